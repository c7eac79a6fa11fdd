//! `kill -9` at random moments, while members play and daily cards go out.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::crowd::{self, Player};
use crate::support::{Bot, Reading};

const KILLS: u64 = 200;
const PLAYERS: u64 = 8;
/// Long enough for the bot to have found the new cards due, and to be sending them in some kills.
const LONGEST_LIFE_MS: u64 = 500;
const CARDS_A_LIFE: u64 = 5;

pub async fn measure() {
    let mut bot = Bot::start().await;
    let discord = bot.discord.clone();
    let mut players = crowd::gather(&discord, 0..PLAYERS).await;
    let (mut acknowledged, mut lost, mut channels) = (0, 0, Vec::new());
    for kill in 0..KILLS {
        for number in 0..CARDS_A_LIFE {
            let admin = crowd::member(&discord, 1000 + 10 * (kill * CARDS_A_LIFE + number)).admin();
            admin.slash(&format!("/peg-admin daily channel:{} time:00:00", admin.channel())).await;
            channels.push(admin.channel());
        }
        let before: u32 = players.iter().map(|player| player.board.edits).sum();
        let mut dice = DefaultHasher::new();
        kill.hash(&mut dice);
        tokio::select! {
            _ = join_all(players.iter_mut().map(keep_playing)) => {}
            () = async { sleep(Duration::from_millis(dice.finish() % LONGEST_LIFE_MS)).await; bot.kill().await } => {}
        }
        acknowledged += players.iter().map(|player| player.board.edits).sum::<u32>() - before;
        discord.forget_nonces();
        bot.launch();
        discord.ready().await;
        for player in &mut players {
            let shown = discord.message(player.board.id).unwrap();
            player.board = player.member.slash("/peg show").await;
            // One more press may have been stored, and its answer cut off.
            let next = if shown.jumps().is_empty() { 32 } else { shown.peg_count() - 1 };
            lost +=
                u32::from(player.board.pegs() != shown.pegs() && player.board.peg_count() != next);
        }
    }
    discord
        .until("every card is out", || {
            channels.iter().all(|&channel| !discord.posts(channel).is_empty())
        })
        .await;
    // Until every post that was cut off has been taken up again.
    sleep(Duration::from_secs(20)).await;
    let doubled = channels.iter().filter(|&&channel| discord.posts(channel).len() > 1).count();
    let recovered = discord.requests("GET", "/channels/*/messages").len();
    println!(
        "\n{KILLS} kills: {lost} of {acknowledged} acknowledged presses lost; {doubled} of {} cards doubled",
        channels.len()
    );
    println!(
        "  among the last requests, {recovered} looked for a card whose post had been cut off"
    );
    assert_eq!((lost, doubled), (0, 0));
}

async fn keep_playing(player: &mut Player) {
    while let Ok(answer) = player.press().answer().await {
        player.board = answer.message;
    }
    std::future::pending().await
}
