//! `pegbot doctor`.

use discord_sim::{CHANNEL, Permission};

use super::operator::*;
use crate::support::Reading;

fn verdicts(report: &str) -> Vec<String> {
    let checks = report.lines().filter(|line| line.ends_with(" ms)"));
    checks
        .map(|line| {
            line.split(':').next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
        })
        .collect()
}

#[tokio::test]
async fn doctor_proves_the_first_contact_beside_a_running_bot() {
    let bot = install().await;
    bot.discord.configure(|settings| {
        settings.privacy_policy_url = Some("https://example.org/privacy".into())
    });
    let bot = bot.started().await;
    let report =
        bot.tool(&["doctor", "--channel", "https://discord.com/channels/200/300"], 0).await;
    let checks = "settings, data directory, database, token, gateway, commands, install types, privacy policy, post, edit, delete";
    assert_eq!(
        verdicts(&report),
        Vec::from_iter(checks.split(", ").map(|check| format!("ok {check}")))
    );
    assert_eq!(bot.discord.identifies().len(), 2);
    for method in ["PATCH", "DELETE"] {
        assert_eq!(bot.discord.requests(method, "/channels/*/messages/*").len(), 1);
    }
    assert!(bot.discord.messages(CHANNEL).is_empty());
    assert_eq!(bot.ann().slash("/peg new triangle").await.peg_count(), 14);
    assert_says(&bot.ann().slash("/peg help").await.text(), "<https://example.org/privacy>");
}

#[tokio::test]
async fn before_the_first_start_doctor_says_what_is_left_to_do_and_stores_nothing() {
    let bot = install().await;
    bot.discord.configure(|settings| settings.user_installs = false);
    let report = bot.tool(&["doctor"], 0).await;
    let left: Vec<_> = verdicts(&report).into_iter().filter(|it| it.starts_with("todo")).collect();
    assert_eq!(
        left,
        ["todo database", "todo commands", "todo install types", "todo privacy policy"]
    );
    assert_eq!(bot.data_dir().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn each_failure_with_discord_comes_with_its_remedy() {
    let bot = install().await;
    bot.discord.deny(CHANNEL, &[Permission::AttachFiles]);
    bot.discord.configure(|settings| settings.refuse_identifies = Some(4004));
    let report = bot.tool(&["doctor", "--channel", "<#300>"], 1).await;
    assert_says(&report, "FAIL  gateway: Discord refused the login");
    assert_says(&report, "Attach Files in the channel");
    assert_eq!(bot.discord.take_violations().len(), 1);

    bot.discord.configure(|settings| settings.remaining_identifies = 10);
    assert_says(&bot.tool(&["doctor"], 1).await, "logins are nearly used up");
    assert_eq!(bot.discord.identifies().len(), 1);
    assert_says(&bot.tool(&["doctor", "--channel", "general"], 2).await, "Copy Channel ID");
}

#[tokio::test]
async fn doctor_names_every_fault_at_once() {
    let bot = install().await.with("DISCORD_TOKEN", "not.the.token");
    std::fs::write(bot.database_file(), "not a database\n".repeat(500)).unwrap();
    let report = bot.tool(&["doctor"], 1).await;
    assert_says(&report, "FAIL  token: Discord refused the token");
    assert_says(&report, "FAIL  database: cannot use the database");
    assert_says(&report, "2 of 4 checks failed");

    let blocked = bot.twin().with("PEGBOT_DATA_DIR", &bot.database_file());
    assert_says(&blocked.tool(&["doctor"], 1).await, "FAIL  data directory: cannot write to");
    bot.discord.take_violations();
}
