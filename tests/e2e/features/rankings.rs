//! Leaderboards.

use discord_sim::Message;
use futures_util::future::join_all;

use super::helpers::*;

/// Each row's place, name and result.
fn rows(ranking: &Message) -> Vec<[String; 3]> {
    let row = |line: &str| {
        let (place, rest) = line.split_once(" **\u{2068}")?;
        let (name, result) = rest.split_once("\u{2069}** · ")?;
        Some([place, name, result].map(String::from))
    };
    ranking.text().lines().filter_map(row).collect()
}

#[tokio::test]
async fn equal_results_share_a_place_across_pages() {
    let (bot, alice, _) = table().await;
    let card = todays_card(&bot, &alice).await;
    let members = (10..22).map(|id| bot.discord.member(id, &"*".repeat(32)));
    join_all(members.map(async |member| {
        give_up(&member, &member.press(&card, "Play").await).await;
    }))
    .await;

    let first = alice.slash("/peg leaderboard").await;
    let second = alice.press(&first, "Next").await;
    assert!(!second.says("page 2").labels().contains(&"Next"));
    assert_eq!(alice.press(&second, "Previous").await.text(), first.text());
    let all = [rows(&first), rows(&second)].concat();
    let ties = all.windows(2).filter(|pair| pair[0][2] == pair[1][2]).count();
    assert!(all.len() == 12 && ties > 0, "{all:?}");
    assert!(all.windows(2).all(|pair| (pair[0][2] == pair[1][2]) == (pair[0][0] == pair[1][0])));
}

/// The stand-in also objects to any message that could ping.
#[tokio::test]
async fn a_name_stays_text_wherever_it_is_shown() {
    let (bot, alice, _) = table().await;
    let card = todays_card(&bot, &alice).await;
    let prankster = bot.discord.member(9, "**@everyone <@1> \u{202e}שלום 🎉`");
    let won = win(&prankster, &prankster.press(&card, "Play").await).await;
    let lobby = alice.slash("/peg race triangle").await;
    prankster.press(&lobby, "Play").await;
    let has_name = |message: &Message| message.text().contains("שלום");
    for message in [
        prankster.press(&won, "Share").await,
        prankster.slash("/peg stats").await,
        alice.slash("/peg leaderboard period:week").await,
        bot.discord.wait_for_edit(&card, has_name).await,
        bot.discord.wait_for_edit(&lobby, has_name).await,
        alice.admin().slash("/peg-admin strike member:9").await,
    ] {
        message.says("\u{2068}\\*\\*@\u{200b}everyone \\<@\u{200b}1\\> שלום 🎉\\`\u{2069}");
    }
}
