//! `backup` and `restore`, within and between the two kinds of database.

use discord_sim::{CHANNEL, Message};

use super::operator::*;
use crate::support::{Bot, Postgres};

/// A game under way, and a card that is posted and recorded.
async fn in_use(bot: &Bot) -> Message {
    schedule(&bot.ann()).await;
    bot.counts("SELECT COUNT(posted_day) FROM servers", 1).await;
    jump(&bot.ann(), &bot.ann().slash("/peg new english").await).await
}

/// Backs `from` up while it runs, and starts `to` on the copy.
async fn move_house(mut from: Bot, to: Bot) -> Bot {
    let file = to.data_dir().join("a backup.sqlite");
    let file = file.to_str().unwrap();
    from.tool(&["backup", file], 0).await;
    from.kill().await;
    to.tool(&["restore", file], 0).await;
    let puzzles = ["daily", "--days", "7", "--json"];
    assert_eq!(to.tool(&puzzles, 0).await, from.tool(&puzzles, 0).await);
    to.started().await
}

async fn carries_on(bot: &Bot, board: &Message) -> Message {
    assert_says(&bot.ann().admin().slash("/peg-admin status").await.text(), "The last card posted");
    assert_eq!(bot.discord.posts(CHANNEL).len(), 1);
    jump(&bot.ann(), board).await
}

#[tokio::test]
async fn a_backup_made_during_play_restores_games_schedules_and_puzzles() {
    let bot = running().await;
    let board = in_use(&bot).await;
    let busy = bot.ann().in_channel(301);
    let playing =
        tokio::spawn(async move { while busy.slash("/peg new cross").answer().await.is_ok() {} });
    let fresh = bot.twin();
    let restored = move_house(bot, fresh).await;
    playing.abort();
    carries_on(&restored, &board).await;
    restored.tool(&["doctor"], 0).await;
}

#[tokio::test]
async fn an_install_moves_to_postgresql_and_back() {
    let Some(postgres) = Postgres::start() else { return };
    let bot = running().await;
    let board = in_use(&bot).await;
    let (there, back) = (bot.twin().with("PEGBOT_DATABASE_URL", &postgres.url()), bot.twin());
    let there = move_house(bot, there).await;
    let board = carries_on(&there, &board).await;
    there.tool(&["doctor"], 0).await;
    carries_on(&move_house(there, back).await, &board).await;
}

#[tokio::test]
async fn neither_tool_overwrites_anything() {
    let bot = install().await;
    let file = bot.data_dir().join("backup.sqlite");
    let file = file.to_str().unwrap();
    assert_says(&bot.tool(&["backup", file], 2).await, "there is no database");
    assert_says(&bot.tool(&["restore", file], 2).await, "there is no file");

    let bot = bot.started().await;
    bot.tool(&["backup", file], 0).await;
    let board = in_use(&bot).await;
    assert_says(&bot.tool(&["backup", file], 2).await, "exists already");
    assert_says(&bot.tool(&["restore", file], 1).await, "already holds data");
    carries_on(&bot, &board).await;

    std::fs::write(file, "a shopping list").unwrap();
    let untouched = bot.twin();
    assert_says(&untouched.tool(&["restore", file], 1).await, "not a pegbot database");
}
