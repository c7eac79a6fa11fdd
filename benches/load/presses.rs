//! Steady presses over many live games: time to answer, processor time and memory.

use std::collections::VecDeque;
use std::time::Duration;

use discord_sim::Discord;
use futures_util::future::join_all;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::crowd::{self, Player, Timings};
use crate::support::Bot;
use crate::{acknowledger, process};

const GAMES: u64 = 10_000;
const PRESSES_A_SECOND: u32 = 500;
const PRESSES: u32 = 30 * PRESSES_A_SECOND;
const SOLVERS: u64 = 10;
/// Each runs until its time is up.
const HARD_SOLVE: &str = "/peg solve board:wiegleb e5 to e5 shortest:true";
const SOAK_ROUNDS: usize = 10;
const SOAK_INTERACTIONS: usize = 1_000_000;

pub async fn measure(database: &str, bot: Bot) {
    bot.discord.configure(|settings| {
        (settings.keep_files, settings.patience) = (false, Duration::from_secs(600))
    });
    let mut bot = bot.started().await;
    let id = bot.process_id();
    sleep(Duration::from_secs(1)).await;
    println!("\n{PRESSES_A_SECOND} presses a second over {GAMES} games, on {database}");
    println!("  resident when idle: {:.0} MiB", process::resident_mib(id));
    let mut players = crowd::gather(&bot.discord, 0..GAMES).await.into();

    process::reset_peak(id);
    let cpu_before = process::cpu_ms(id);
    let plain = press_steadily(&mut players, PRESSES, true).await;
    let cpu = (process::cpu_ms(id) - cpu_before) / f64::from(PRESSES);
    println!(
        "  pegbot: {plain}; {cpu:.2} ms of CPU a press; peak {:.0} MiB",
        process::peak_mib(id)
    );

    let solving = tokio::spawn(keep_solving(bot.discord.clone()));
    let contended = press_steadily(&mut players, PRESSES, true).await;
    solving.abort();
    println!("  beside {SOLVERS} hard solves: {contended}; peak {:.0} MiB", process::peak_mib(id));

    bot.kill().await;
    let baseline = acknowledger::start(&bot.discord).await;
    let bare = press_steadily(&mut players, PRESSES, false).await;
    let id = baseline.id().unwrap();
    let bare_cpu = process::cpu_ms(id) / f64::from(PRESSES);
    println!(
        "  only acknowledging: {bare}; {bare_cpu:.2} ms of CPU a press; peak {:.0} MiB",
        process::peak_mib(id)
    );
    let [median, most] =
        [50, 99].map(|percent| plain.percentile_ms(percent) / bare.percentile_ms(percent));
    println!("  ratio to that: median {median:.1}, 99% {most:.1}, CPU {:.1}", cpu / bare_cpu);
}

/// The same presses from a start that builds no tables, and from one that builds the English ones.
pub async fn first_start(name: &str, bot: Bot) {
    bot.discord.configure(|settings| settings.keep_files = false);
    let mut bot = bot.started().await;
    let mut players = crowd::gather(&bot.discord, 0..GAMES / 10).await.into();
    // A start is slow for a moment, with or without tables, so both runs begin with one.
    bot.restart().await;
    let usual = press_steadily(&mut players, PRESSES / 2, true).await;
    bot.kill().await;
    let bot = bot.with("PEGBOT_BUILD_TABLES", "true").started().await;
    let building = press_steadily(&mut players, PRESSES / 2, true).await;
    let files = bot.data_dir().join("tables").read_dir().unwrap().flatten();
    let written: u64 = files.map(|file| file.metadata().map_or(0, |it| it.len())).sum();
    println!("\nA first start of {name}\n  without tables: {usual}");
    println!("  while writing {} MiB of them: {building}", written >> 20);
    println!("  ratio: 99% {:.1}", building.percentile_ms(99) / usual.percentile_ms(99));
}

/// Presses on schedule however slow the answers are, and times each from when it was due.
async fn press_steadily(
    players: &mut VecDeque<Player>,
    presses: u32,
    expect_board: bool,
) -> Timings {
    let (start, mut waiting, mut times) = (Instant::now(), JoinSet::new(), Vec::new());
    for number in 0..presses {
        let due = start + Duration::from_secs(1) * number / PRESSES_A_SECOND;
        sleep_until(due).await;
        let mut player = players.pop_front().expect("answers keep up with presses");
        let mut pressed = player.press();
        waiting.spawn(async move {
            match expect_board {
                true => player.board = pressed.await,
                false => drop(pressed.acknowledged().await.unwrap()),
            }
            assert!(!player.board.is_private(), "{}", player.board.text());
            (player, due.elapsed())
        });
        let is_last = number + 1 == presses;
        while let Some(done) =
            if is_last { waiting.join_next().await } else { waiting.try_join_next() }
        {
            let (player, took) = done.unwrap();
            players.push_back(player);
            times.push(took);
        }
    }
    Timings::of(times)
}

async fn keep_solving(discord: Discord) {
    join_all((GAMES..GAMES + SOLVERS).map(|number| {
        let member = crowd::member(&discord, number);
        async move {
            while member.slash(HARD_SOLVE).answer().await.is_ok() {
                sleep(Duration::from_secs(1)).await;
            }
        }
    }))
    .await;
}

/// As fast as they are answered: of every four, two presses, a suggestion and a refusal.
pub async fn soak() {
    let bot = Bot::start().await;
    bot.discord.configure(|settings| settings.keep_files = false);
    let mut players = crowd::gather(&bot.discord, 0..GAMES).await;
    println!("\nResident memory over {SOAK_INTERACTIONS} interactions");
    let each_round = SOAK_INTERACTIONS / SOAK_ROUNDS;
    for round in 1..=SOAK_ROUNDS {
        let (start, teams) = (Instant::now(), players.chunks_mut(GAMES as usize / 20));
        join_all(teams.map(async |team| {
            for turn in 0..each_round / 20 / 4 {
                let player = &mut team[(round * each_round / 80 + turn) % (GAMES as usize / 20)];
                for _ in 0..2 {
                    player.board = player.press().await;
                }
                player.member.autocomplete("/peg move jumps:d").await;
                assert!(player.member.slash("/peg move jumps:z9").await.is_private());
            }
        }))
        .await;
        let (resident, rate) = (
            process::resident_mib(bot.process_id()),
            each_round as f64 / start.elapsed().as_secs_f64(),
        );
        println!("  after {}: {resident:.1} MiB, at {rate:.0} a second", round * each_round);
    }
}
