//! No request makes the real handlers panic, so these tests bring their own.

use discord_sim::{Discord, Message, Pending};
use jiff::Timestamp;
use peg_solver::Solver;
use pegbot::discord::{Bot, Payload, Ticket};
use pegbot::ui;

use pegbot::model::Clock;
use pegbot::play::{Error, Place, Play, Refusal, SolverPool};
use pegbot::service::{Config, open_store, sign_in};

#[tokio::test]
async fn a_panic_costs_one_request_and_its_member_is_told_privately() {
    let (discord, data) = (Discord::start(0).await.unwrap(), tempfile::tempdir().unwrap());
    discord.configure(|settings| settings.first_answer_within = settings.patience);
    let config = Config {
        token: Some(discord.token().into()),
        discord_api: Some(discord.api_root()),
        data_dir: data.path().into(),
        ..Config::from("", &|_| None).unwrap()
    };
    let (rest, identity, _) = sign_in(&config, Default::default()).await.unwrap();
    let solver = SolverPool::new(Solver::new(), config.limits);
    let play = Play::new(open_store(&config).await.unwrap(), solver, Clock::new(Timestamp::now));
    let bot = Bot::new(play.await.unwrap(), rest, identity, Default::default());

    let at_once =
        answer(&bot, discord.member(1, "Ann").hand_over(), async { panic!("on purpose") });
    let after_deferring = answer(&bot, discord.member(2, "Ben").hand_over(), async {
        let deferred = || discord.requests("POST", "/interactions/*/*/callback").len() == 2;
        discord.until("the answer is deferred", deferred).await;
        panic!("on purpose")
    });
    for apology in [at_once.await, after_deferring.await] {
        assert!(apology.is_private() && apology.text().contains("went wrong inside the bot"));
    }
    let fine = async {
        Ok((
            Payload::new(ui::error(Refusal::NoGame.into(), &ui::Audience::everybody()), None),
            Place::Public,
        ))
    };
    assert!(!answer(&bot, discord.member(1, "Ann").hand_over(), fine).await.is_private());
    assert_eq!(discord.messages(discord_sim::CHANNEL).len(), 3, "a placeholder was left behind");
    assert_eq!(discord.violations(), []);
}

async fn answer(
    bot: &Bot,
    (id, token, pending): (u64, String, Pending),
    work: impl Future<Output = Result<(Payload, Place), Error>>,
) -> Message {
    bot.respond(Ticket { id: id.into(), token, kind: "command" }, Place::Public, work).await;
    pending.await
}
