//! `/peg race`.

use discord_sim::Message;

use super::helpers::*;
use crate::support::{Bot, Reading};

async fn edited_to_say(bot: &Bot, message: &Message, words: &str) -> Message {
    let edited = bot.discord.wait_for_edit(message, |now| now.text().contains(words)).await;
    edited.says(words).clone()
}

#[tokio::test]
async fn a_race_runs_from_lobby_to_podium_and_rematch_across_a_kill() {
    let (mut bot, alice, bob) = table().await;
    let lobby = alice.slash("/peg race english random easy").await;
    assert!(lobby.says("0 racers").says("when <@1> presses Start").attachments.is_empty());
    alice.press(&lobby, "Start").await.tells_privately("Press Play first");
    let (hers, his) = (alice.press(&lobby, "Play").await, bob.press(&lobby, "Play").await);
    assert!(hers.tells_privately("You are in").attachments.is_empty());
    bob.press(&lobby, "Start").await.tells_privately("Only the host");
    alice.press(&lobby, "Start").await.says("It starts").says("2 racers");

    let hers = edited_to_say(&bot, &hers, "Race · English").await;
    let his = edited_to_say(&bot, &his, "Race · English").await;
    assert!(hers.is_private() && hers.pegs() == his.pegs());
    let copy = format!("/peg setup english pegs:{}", his.pegs().unwrap());
    bob.slash(&copy).await.tells_privately("competing");
    let begun = press_all(&bob, &his, &solution(&his)[..2]).await;
    let his_row = format!("**\u{2068}Bob\u{2069}** · {} pegs", begun.peg_count());
    edited_to_say(&bot, &lobby, &his_row).await;

    bot.restart().await;
    win(&alice, &hers).await.says("Your result");
    let resumed = bob.press(&lobby, "Play").await;
    assert_eq!(resumed.pegs(), begun.pegs());
    give_up(&bob, &resumed).await;
    let podium = edited_to_say(&bot, &lobby, "The podium").await;
    podium.says("🥇 **\u{2068}Alice\u{2069}** · 1 peg").says(&format!("🥈 {his_row}"));
    assert_eq!(bob.press(&podium, "Solution").await.pegs(), his.pegs());
    bob.press(&lobby, "Play").await.tells_privately("You gave up");
    bot.discord.member(3, "Late").press(&lobby, "Play").await.tells_privately("That race is over");

    let (one, other) = (alice.press(&podium, "Rematch"), bob.press(&podium, "Rematch"));
    let mut answers = [one.await, other.await];
    answers.sort_by_key(Message::is_private);
    assert!(!answers[0].says("random easy").offers(&["Play", "Start"]).is_private());
    answers[1].tells_privately("You are in");
    bot.discord.message(podium.id).unwrap().says("The podium");
}
