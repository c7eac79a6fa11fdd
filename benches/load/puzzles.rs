//! How soon a puzzle on demand appears, from an empty pool up to the hardest.

use std::time::Instant;

use crate::crowd::{self, Timings};
use crate::steps::{losing_jump, solution};
use crate::support::Bot;

const MEMBERS: u64 = 10;
const PUZZLES_EACH: u64 = 100;

/// Member `n` wins `n + 1` puzzles in ten, so the last ones ask for the hardest that there are.
pub async fn measure() {
    let bot = Bot::start().await;
    println!(
        "\nFrom the command to the board, for {MEMBERS} members with {PUZZLES_EACH} puzzles each"
    );
    for mode in ["rated", "streak"] {
        let (mut puzzles, mut plain) = (Vec::new(), Vec::new());
        for (turn, number) in
            (0..PUZZLES_EACH).flat_map(|turn| (0..MEMBERS).map(move |it| (turn, it)))
        {
            let member = crowd::member(&bot.discord, number);
            let start = Instant::now();
            member.slash("/peg new english").await;
            plain.push(start.elapsed());
            let start = Instant::now();
            let board = member.slash(&format!("/peg puzzle mode:{mode}")).await;
            puzzles.push(start.elapsed());
            let jumps =
                if turn % MEMBERS <= number { solution(&board) } else { vec![losing_jump(&board)] };
            let list: String = jumps.iter().map(|jump| format!(" {jump}")).collect();
            member.slash(&format!("/peg move{list}")).await;
        }
        let (puzzles, plain) = (Timings::of(puzzles), Timings::of(plain));
        println!("  {mode}: {puzzles}\n  a new game: {plain}");
        println!("  ratio: 99% {:.1}", puzzles.percentile_ms(99) / plain.percentile_ms(99));
    }
}
