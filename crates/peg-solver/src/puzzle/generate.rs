//! Draws shapes until one is about as hard as was asked.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;

use super::Puzzle;
use super::odds::Meter;
use super::rules::Rules;
use super::shape::{Shaper, below};
use crate::{Board, Goal, Position};

/// The first draws are symmetric, until there have been this many or [`SYMMETRIC_TRIES`] measured.
const SYMMETRIC_DRAWS: u32 = 1500;
const SYMMETRIC_TRIES: u32 = 5;
/// The gaps that a shape may have at first. Every [`DRAWS_PER_GAP`] draws allow one more, until any
/// position at all can be drawn, so the search ends if there is anything to find.
const GAPS: u32 = 4;
const DRAWS_PER_GAP: u32 = 4000;
/// The tolerated ratio of a puzzle's odds to those asked for, and its growth with each miss.
const TOLERANCE: f64 = 2.0;
const TOLERANCE_GROWTH: f64 = 1.1;

#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub board: Board,
    pub jumps: u32,
    /// The [difficulty](Puzzle::difficulty) to aim at.
    pub difficulty: u32,
}

impl Recipe {
    /// Makes a puzzle whose position, in its canonical form, `is_allowed`.
    pub fn generate(self, rng: &mut ChaCha8Rng, is_allowed: impl Fn(u64) -> bool) -> Puzzle {
        let rules = Rules::of(self.board);
        let (shaper, classes) = (Shaper::new(rules), Classes::new(self.board));
        let mut meter = Meter::new(rules);
        let peg_count = self.jumps + 1;
        let spare_holes = self.board.hole_count() as u32 - peg_count;
        let wanted = f64::from(1u32 << self.difficulty);
        let miss = |odds: f64| (odds / wanted).max(wanted / odds);

        let mut measured = BTreeSet::new();
        let mut best: Option<(f64, Puzzle)> = None;
        let mut tolerance = TOLERANCE;
        for draw in 0.. {
            let is_symmetric = draw < SYMMETRIC_DRAWS && measured.len() < SYMMETRIC_TRIES as usize;
            let gaps = below(rng, spare_holes.min(GAPS + draw / DRAWS_PER_GAP) + 1) as u32;
            let pegs = shaper.shape(rng, peg_count, gaps, is_symmetric);
            if pegs.count_ones() != peg_count || !classes.allow_a_win(pegs) {
                continue;
            }
            let canonical = rules.canonical(pegs);
            if !is_allowed(canonical) {
                continue;
            }
            let odds = if measured.insert(canonical) { meter.odds(pegs) } else { None };
            let is_nearer = |&odds: &f64| best.as_ref().is_none_or(|best| miss(odds) < best.0);
            if let Some(odds) = odds.filter(is_nearer) {
                let position = Position::from_bits(self.board, pegs).expect("drawn on the board");
                let puzzle = Puzzle::proven(position, Goal::Anywhere, meter.solution(pegs), odds);
                best = Some((miss(odds), puzzle));
            }
            if let Some((_, puzzle)) = best.take_if(|best| best.0 <= tolerance) {
                return puzzle;
            }
            if !is_symmetric {
                tolerance *= TOLERANCE_GROWTH;
            }
        }
        unreachable!("the draws do not end")
    }
}

/// Colours the board's diagonals in threes, to pass over shapes whose position class has no win.
struct Classes(Vec<[u64; 3]>);

impl Classes {
    fn new(board: Board) -> Classes {
        let colouring = |slope: usize| {
            let mut colours = [0; 3];
            for hole in board.holes() {
                colours[(hole.cell().0 + slope * hole.cell().1) % 3] |= hole.bit();
            }
            colours
        };
        Classes((1..=if board.is_triangle() { 1 } else { 2 }).map(colouring).collect())
    }

    /// A jump flips the parity of all three colours, and a lone peg's parities are not all alike.
    fn allow_a_win(&self, pegs: u64) -> bool {
        self.0.iter().all(|colours| {
            let [a, b, c] = colours.map(|colour| (pegs & colour).count_ones() % 2);
            a != b || b != c
        })
    }
}
