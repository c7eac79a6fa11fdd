//! `/peg-admin`.

use discord_sim::{CHANNEL, Permission};

use super::helpers::*;
use crate::support::Bot;

#[tokio::test]
async fn only_an_admin_is_obeyed() {
    let bot = Bot::start().await;
    let alice = bot.discord.member(1, "Alice");
    for command in ["daily channel:310 time:00:00", "off", "status", "strike member:2"] {
        alice.slash(&format!("/peg-admin {command}")).await.tells_privately("Manage Server");
    }
    alice.admin().slash("/peg-admin status").await.tells_privately("**off**");
}

#[tokio::test]
async fn times_and_zones_are_read_as_people_write_them() {
    let (bot, alice, _) = table().await;
    let admin = alice.in_channel(311).admin();
    bot.discord.deny(311, &[Permission::EmbedLinks]);
    for (options, words) in [
        ("channel:310 time:9:00", "<#310> at **09:00**, `UTC`"),
        ("channel:310 time:9am timezone:europe/berlin", "**09:00**, `Europe/Berlin`"),
        ("channel:310 time:21.30 timezone:New York", "**21:30**, `America/New_York`"),
        ("channel:310 time:25:00", "like `09:00`"),
        ("channel:310 time:9 timezone:Europe/Berln", "Did you mean `Europe/Berlin`"),
        ("channel:311 time:9", "lacks **Embed Links**"),
    ] {
        admin.slash(&format!("/peg-admin daily {options}")).await.tells_privately(words);
    }
    admin.slash("/peg-admin status").await.tells_privately("<#310> at **21:30**");
    admin.slash("/peg-admin off").await.tells_privately("**off**");
}

#[tokio::test]
async fn a_card_goes_out_once_however_often_it_is_scheduled() {
    let (mut bot, alice, _) = table().await;
    let schedule = format!("/peg-admin daily channel:{CHANNEL} time:midnight");
    let answer = alice.admin().slash(&schedule).await.text();
    assert!(answer.contains("going out now") || answer.contains("last card posted"), "{answer}");
    bot.discord.wait_for_post(CHANNEL, 1).await;
    bot.restart().await;
    bot.discord.forget_nonces();
    alice.admin().slash(&schedule).await;
    // Another server's card shows that the bot has looked for due cards since.
    todays_card(&bot, &alice.in_guild(201, 401)).await;
    assert_eq!(bot.discord.posts(CHANNEL).len(), 1);
}

#[tokio::test]
async fn a_strike_removes_a_result_from_this_server_only() {
    let (bot, alice, bob) = table().await;
    let abroad = bob.in_guild(201, 401);
    let (card, other_card) = (todays_card(&bot, &alice).await, todays_card(&bot, &abroad).await);
    alice.admin().slash("/peg-admin strike member:@Bob").await.tells_privately("has not played");
    win(&bob, &bob.press(&card, "Play").await).await;
    abroad.press(&other_card, "Play").await;

    alice.admin().slash("/peg-admin strike member:@Bob").await.tells_privately("no longer counts");
    bob.press(&card, "Play").await;
    for period in ["today", "all"] {
        alice.slash(&format!("/peg leaderboard {period}")).await.says("no results");
    }
    abroad.slash("/peg leaderboard").await.says("Bob");
}
