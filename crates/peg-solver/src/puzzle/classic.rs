//! The English classic: a full board but for one gap, and the last peg in that gap.

use std::sync::OnceLock;
use std::time::Duration;

use super::Puzzle;
use crate::{Board, Budget, Goal, Hole, Jump, Position, Solver, Verdict};

const HOLES: usize = 33;
/// Shares no factor with [`HOLES`], so the gap visits them all, far apart from week to week.
const STRIDE: i64 = 14;

/// The difficulty of each gap, up to symmetry, to the nearest bit. Estimating it takes the gap's
/// complete table, so the test `the_classics_are_as_hard_as_they_claim` does that.
const DIFFICULTIES: [(&str, u8); 7] =
    [("c1", 19), ("d1", 30), ("c2", 18), ("d2", 26), ("c3", 14), ("d3", 19), ("d4", 26)];

/// Proving these takes gigabytes, so the test `the_classics_pars_are_the_fewest_moves` does that.
const PARS: [(&str, u8); 7] =
    [("c1", 16), ("d1", 18), ("c2", 16), ("d2", 19), ("c3", 15), ("d3", 16), ("d4", 18)];

pub(super) fn of_week(week: i64) -> Puzzle {
    static MADE: [OnceLock<Puzzle>; HOLES] = [const { OnceLock::new() }; HOLES];
    let index = (week * STRIDE).rem_euclid(HOLES as i64) as usize;
    MADE[index].get_or_init(|| of_gap(Hole::new(Board::English, index))).clone()
}

/// The fewest moves that win a classic.
pub(super) fn par(position: Position) -> u32 {
    look_up(&PARS, position).into()
}

fn look_up(table: &[(&str, u8)], position: Position) -> u8 {
    let is_twin = |name| position.inverted().images().any(|image| image.to_string() == name);
    table.iter().find(|&&(name, _)| is_twin(name)).expect("every gap mirrors one of the seven").1
}

fn of_gap(gap: Hole) -> Puzzle {
    let position = Position::with_gap(gap);
    let difficulty = look_up(&DIFFICULTIES, position);
    Puzzle::proven(position, Goal::At(gap), solution(position, Goal::At(gap)), difficulty.into())
}

fn solution(position: Position, goal: Goal) -> Vec<Jump> {
    // The search takes a moment. The hour only keeps a stalled machine from ending it.
    let budget = Budget::default().time(Duration::from_secs(3600)).threads(1);
    match Solver::new().solve(position, goal, &budget) {
        Verdict::Solvable(jumps) => jumps,
        verdict => unreachable!("every gap of the English board can be won, not {verdict:?}"),
    }
}
