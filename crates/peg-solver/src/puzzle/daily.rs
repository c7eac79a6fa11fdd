//! The calendar of puzzles.
//!
//! No generated puzzle repeats within ten years, whatever the secret. Each weekday has its own
//! number of pegs, and meets each board once in six weeks. A keyed hash deals the positions of a
//! board into [`LOTS`] lots, mirror images into the same one, and each meeting draws from the next
//! lot. So a position cannot come again before 6 × 88 weeks have passed.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::generate::Recipe;
use super::rules::scramble;
use super::{Puzzle, classic};
use crate::Board;

/// The two smallest triangles have too few positions for ten years.
const BOARDS: [Board; 6] = [
    Board::English,
    Board::Triangle21,
    Board::European,
    Board::Diamond,
    Board::Triangle28,
    Board::Wiegleb,
];
const LOTS: i64 = 88;

/// The jumps and the difficulty to aim at, from Monday to Saturday.
const WEEK: [(u32, u32); 6] = [(8, 5), (9, 7), (10, 9), (11, 11), (12, 13), (14, 16)];

/// The puzzle of a day, counted from 1970-01-01. It cannot be foreseen without the secret, except
/// on a [classic day](is_classic_day).
pub fn daily(secret: &[u8; 32], day: i32) -> Puzzle {
    let (week, weekday) = week_and_weekday(day);
    let Some(&(jumps, difficulty)) = WEEK.get(weekday) else { return classic::of_week(week) };
    let boards = BOARDS.len() as i64;
    let board = BOARDS[(week + weekday as i64).rem_euclid(boards) as usize];
    let lot = week.div_euclid(boards).rem_euclid(LOTS) as u64;

    let keys = &mut stream(secret, u64::MAX);
    let (inner, outer) = (keys.next_u64(), keys.next_u64());
    let is_in_lot = |pegs: u64| scramble(scramble(pegs ^ inner) ^ outer) % LOTS as u64 == lot;
    let draws = &mut stream(secret, day.cast_unsigned().into());
    Recipe { board, jumps, difficulty }.generate(draws, is_in_lot)
}

/// Whether the day is a Sunday, whose puzzle is the full English board and is known to all.
pub fn is_classic_day(day: i32) -> bool {
    week_and_weekday(day).1 == WEEK.len()
}

/// Weeks start on Monday, which is weekday 0. Day 0 was a Thursday.
fn week_and_weekday(day: i32) -> (i64, usize) {
    let since_monday = i64::from(day) + 3;
    (since_monday.div_euclid(7), since_monday.rem_euclid(7) as usize)
}

fn stream(secret: &[u8; 32], number: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::from_seed(*secret);
    rng.set_stream(number);
    rng
}
