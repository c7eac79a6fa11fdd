use std::path::Path;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use peg_solver::{Board, Goal, Position, notation};

use crate::Result;

#[derive(Debug)]
pub struct Case {
    pub position: Position,
    pub goal: Goal,
}

/// Games played at random from a winnable gap until 16 to 25 pegs are left.
pub fn seeded(board: Board) -> Vec<Case> {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut below = |bound: usize| random.next_u32() as usize % bound.max(1);
    let gaps = board.winnable_gaps();
    let case = |number: usize| {
        let mut position = Position::with_gap(gaps[below(gaps.len())]);
        while position.peg_count() > 16 + number % 10
            && let Some(jump) = position.legal_jumps().nth(below(position.legal_jumps().count()))
        {
            position = position.play(jump).expect("the jump is legal");
        }
        Case { position, goal: Goal::Anywhere }
    };
    (0..30).map(case).collect()
}

/// Reads `BOARD.jsonl`, whose lines have `pegs` and `finish`.
pub fn read(directory: &Path, board: Board) -> Result<Vec<Case>> {
    let path = directory.join(format!("{board}.jsonl"));
    let text =
        std::fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let case = |line| {
        let line: serde_json::Value = serde_json::from_str(line)?;
        Ok(Case {
            position: notation::position(
                board,
                line["pegs"].as_str().ok_or("a line has no pegs")?,
            )?,
            goal: notation::goal(board, line["finish"].as_str().unwrap_or("any"))?,
        })
    };
    text.lines().filter(|line| !line.trim().is_empty()).map(case).collect()
}
