//! The calendar of puzzles.
//!
//! No generated puzzle repeats within ten years, whatever the secret. Each weekday has its own
//! number of pegs, so only puzzles of one weekday and board could be alike. A keyed hash deals
//! their positions into lots, mirror images into the same one. There is a lot for each time that
//! the weekday meets the board in [`CYCLE_WEEKS`], and each meeting draws from its own.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use super::dice::{Dice, mix};
use super::generate::Recipe;
use super::{Puzzle, classic};
use crate::Board;

/// The triangles come last, and only on Monday and Tuesday: their jumps in six directions forgive too
/// much for a hard puzzle. The two smallest have too few positions for ten years.
const BOARDS: [Board; 6] = [
    Board::English,
    Board::Diamond,
    Board::European,
    Board::Wiegleb,
    Board::Triangle21,
    Board::Triangle28,
];

/// The weeks before a position may come again: over ten years, and a whole number of rotations.
pub(super) const CYCLE_WEEKS: i64 = 528;

/// From Monday to Saturday: the jumps, the difficulty to aim at, and how many [`BOARDS`] take turns.
const WEEK: [(u32, u32, i64); 6] =
    [(8, 7, 6), (9, 8, 6), (10, 10, 4), (11, 11, 4), (12, 13, 4), (14, 15, 4)];

/// The puzzle of a day, counted from 1970-01-01. It cannot be foreseen without the secret, except
/// on a [classic day](is_classic_day).
pub fn daily(secret: &[u8; 32], day: i32) -> Puzzle {
    let (week, weekday) = week_and_weekday(day);
    let Some(&(jumps, difficulty, boards)) = WEEK.get(weekday) else {
        return classic::of_week(week);
    };
    let board = BOARDS[(week + weekday as i64).rem_euclid(boards) as usize];
    let (lot, lots) = (week.rem_euclid(CYCLE_WEEKS) / boards, CYCLE_WEEKS / boards);

    let keys = &mut stream(secret, u64::MAX);
    let (inner, outer) = (keys.next_u64(), keys.next_u64());
    let is_in_lot = |pegs: u64| mix(mix(pegs ^ inner) ^ outer) % lots as u64 == lot as u64;
    let dice = &mut Dice::new(stream(secret, day.cast_unsigned().into()).next_u64());
    Recipe { board, jumps, difficulty, prefers_symmetry: true }.generate(dice, is_in_lot)
}

/// Whether the day is a Sunday, whose puzzle is the full English board and is known to all.
pub fn is_classic_day(day: i32) -> bool {
    week_and_weekday(day).1 == WEEK.len()
}

/// Weeks start on Monday, which is weekday 0. Day 0 was a Thursday.
pub(super) fn week_and_weekday(day: i32) -> (i64, usize) {
    let since_monday = i64::from(day) + 3;
    (since_monday.div_euclid(7), since_monday.rem_euclid(7) as usize)
}

pub(super) fn stream(secret: &[u8; 32], number: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::from_seed(*secret);
    rng.set_stream(number);
    rng
}
