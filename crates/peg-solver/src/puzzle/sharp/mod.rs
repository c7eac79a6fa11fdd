//! Puzzles with an idea in them.
//!
//! A puzzle is *sharp* if it has at most four solutions that differ in more than order, at most
//! half of its first jumps win, and a player who just keeps the pegs together wins under a tenth
//! of the time. Each comes with a solution in the fewest moves.
//!
//! ```
//! use peg_solver::Board;
//! use peg_solver::puzzle::{Level, sharp};
//!
//! let puzzle = sharp::random(Board::English, Level::Medium, 7);
//! let measures = sharp::Measures::of(puzzle.position, puzzle.goal).unwrap();
//! assert!(measures.is_sharp() && puzzle.par.is_some());
//! ```

mod calendar;
mod candidate;
mod catalogue;
mod distances;
mod growth;
mod measures;
mod players;
mod wins;

use std::ops::RangeInclusive;

pub use self::calendar::daily;
pub use self::catalogue::new_catalogue;
use self::distances::Distances;
use self::growth::Recipe;
pub use self::measures::Measures;
use super::dice::Dice;
use super::{Level, Puzzle};
use crate::{Board, Position};

/// The grades that [`graded`] can aim at.
pub const GRADES: RangeInclusive<f64> = 0.0..=18.0;

/// A puzzle on `board`, the same for the same seed. The last peg may end anywhere.
pub fn random(board: Board, level: Level, seed: u64) -> Puzzle {
    // The two smallest boards have so few that a level has several sizes.
    let (pegs, grade) = match board {
        Board::Triangle10 => [(5..=6, 2.0), (6..=7, 4.0), (7..=8, 6.0)],
        Board::Triangle => [(6..=7, 3.0), (7..=9, 6.0), (8..=10, 9.0)],
        Board::Triangle21 | Board::Triangle28 => [(7..=7, 4.0), (9..=9, 8.0), (10..=10, 12.0)],
        _ => [(7..=8, 4.0), (11..=11, 10.0), (13..=13, 16.0)],
    }[level as usize]
        .clone();
    let recipe = Recipe { board, pegs, grade, names_finish: false, breadth: 3 };
    recipe.grow_near(&mut Dice::new(seed), is_no_daily).into_puzzle()
}

/// A puzzle of about this [grade](Measures::grade), on the smallest board that suits it. The last
/// peg may end anywhere.
pub fn graded(grade: f64, seed: u64) -> Puzzle {
    let dice = &mut Dice::new(seed);
    let grade = grade.clamp(*GRADES.start(), *GRADES.end());
    let fewest = (6 + (grade / 2.5) as u32).min(11);
    // There are few small shapes on a square grid, and few large sharp ones on a triangle.
    let board = if fewest < 8 && dice.below(2) == 0 { Board::Triangle28 } else { Board::European };
    let recipe =
        Recipe { board, pegs: fewest..=fewest + 1, grade, names_finish: false, breadth: 2 };
    recipe.grow_near(dice, is_no_daily).on_smallest_board().into_puzzle()
}

/// So that nobody meets a daily puzzle before its day.
fn is_no_daily(position: Position) -> bool {
    !calendar::has_shape(shape(position))
}

/// A number that is the same for the same pattern of pegs, whatever its board, place or turn.
/// Different patterns seldom share one.
pub fn shape(position: Position) -> u64 {
    Distances::of(position.board()).shape(position.bits())
}
