//! The calendar of sharp puzzles.
//!
//! `catalogue.txt` has a column for each weekday and a line for each week of the cycle, and no
//! shape twice. A secret shuffles each column, and turns each puzzle.

use std::collections::HashSet;
use std::sync::LazyLock;

use chacha20::rand_core::Rng;

use super::candidate::Candidate;
use super::shape;
use crate::puzzle::daily::{CYCLE_WEEKS, stream, week_and_weekday};
use crate::puzzle::dice::Dice;
use crate::puzzle::{Puzzle, classic, is_classic_day};
use crate::rules::{Rules, Symmetry};
use crate::{Board, Goal, Hole, Position};

const CATALOGUE: &str = include_str!("catalogue.txt");

/// The puzzle of a day, counted from 1970-01-01. No shape comes twice in 528 weeks. Which comes
/// when cannot be foreseen without the secret, except on a [classic day](is_classic_day).
pub fn daily(secret: &[u8; 32], day: i32) -> Puzzle {
    let (week, weekday) = week_and_weekday(day);
    if is_classic_day(day) {
        let puzzle = classic::of_week(week);
        return Puzzle { par: Some(classic::par(puzzle.position)), ..puzzle };
    }
    let dice = |number: u64| Dice::new(stream(secret, number).next_u64());
    let mut lines: Vec<&str> = CATALOGUE.lines().collect();
    dice(u64::MAX - weekday as u64).shuffle(&mut lines);
    let entry = lines[week.rem_euclid(CYCLE_WEEKS) as usize].split(' ').nth(weekday);
    let (position, goal) = entry.and_then(read).expect("the catalogue is whole");
    let (position, goal) = turned(position, goal, &mut dice(day.cast_unsigned().into()));
    Candidate::if_sharp(position, goal).expect("the catalogue's puzzles are sharp").into_puzzle()
}

pub(super) fn has_shape(wanted: u64) -> bool {
    static SHAPES: LazyLock<HashSet<u64>> = LazyLock::new(|| {
        CATALOGUE.split_whitespace().filter_map(read).map(|(position, _)| shape(position)).collect()
    });
    SHAPES.contains(&wanted)
}

/// Reads the board, the pegs' bits and any finish, as in `english:1c70e0:d4`.
fn read(entry: &str) -> Option<(Position, Goal)> {
    let mut fields = entry.split(':');
    let (name, bits, finish) = (fields.next()?, fields.next()?, fields.next()?);
    let board = *Board::ALL.iter().find(|board| board.name() == name)?;
    let position = Position::from_bits(board, u64::from_str_radix(bits, 16).ok()?)?;
    Some((position, board.hole(finish).map_or(Goal::Anywhere, Goal::At)))
}

/// A shape that is the same from left to right stays so, since the eye sees that first.
fn turned(position: Position, goal: Goal, dice: &mut Dice) -> (Position, Goal) {
    let (board, pegs) = (position.board(), position.bits());
    let symmetries = Rules::of_board(board).symmetries();
    let is_upright = |pegs: u64| symmetries[1].apply(pegs) == pegs;
    let suits = |turn: &&Symmetry| !is_upright(pegs) || is_upright(turn.apply(pegs));
    let turns: Vec<&Symmetry> = symmetries.iter().filter(suits).collect();
    let turn = turns[dice.below(turns.len())];
    let finish = goal.hole().map(|hole| Hole::new(board, turn.holes[hole.index()].into()));
    let position = Position::from_bits(board, turn.apply(pegs)).expect("a turn keeps the board");
    (position, finish.map_or(Goal::Anywhere, Goal::At))
}
