//! Draws shapes until one is about as hard as was asked.

use std::collections::BTreeSet;

use super::Puzzle;
use super::dice::Dice;
use super::odds::Gauge;
use super::shape::Shaper;
use crate::rules::Rules;
use crate::{Board, Goal, Position, class};

/// How many symmetric shapes are drawn, and how many of them measured, before any other.
const SYMMETRIC_DRAWS: usize = 6000;
const SYMMETRIC_TRIES: usize = 3;
/// The tolerated ratio of a puzzle's odds to those asked for, and its growth with each miss.
const TOLERANCE: f64 = 2.5;
const TOLERANCE_GROWTH: f64 = 1.1;

#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub board: Board,
    pub jumps: u32,
    /// The [difficulty](Puzzle::difficulty) to aim at.
    pub difficulty: u32,
    pub prefers_symmetry: bool,
}

impl Recipe {
    /// Makes a puzzle whose position, in its canonical form, `is_allowed`.
    pub fn generate(self, dice: &mut Dice, is_allowed: impl Fn(u64) -> bool) -> Puzzle {
        let (shaper, symmetries) =
            (Shaper::new(self.board), Rules::of_board(self.board).symmetries());
        let canonical =
            |pegs: u64| symmetries.iter().fold(pegs, |least, s| least.min(s.apply(pegs)));
        let is_allowed = |pegs| is_allowed(canonical(pegs));
        let mut judge = Judge { recipe: self, gauge: Gauge::new(self.board), best: None };

        let mut seen = BTreeSet::new();
        let symmetric = (0..if self.prefers_symmetry { SYMMETRIC_DRAWS } else { 0 })
            .filter_map(|_| shaper.symmetric(dice, self.jumps + 1))
            .filter(|&pegs| is_allowed(pegs))
            .filter(|&pegs| class::finishes(self.position(pegs), Goal::Anywhere) != 0)
            .filter(|&pegs| seen.insert(canonical(pegs)));
        let found = symmetric.take(SYMMETRIC_TRIES).find_map(|p| judge.consider(p, TOLERANCE));

        let mut tolerance = TOLERANCE;
        let mut unplayed = (0..).filter_map(|_| shaper.unplayed(dice, self.jumps + 1, is_allowed));
        let found = found.or_else(|| {
            unplayed.find_map(|pegs| {
                tolerance *= TOLERANCE_GROWTH;
                judge.consider(pegs, tolerance)
            })
        });
        found.expect("the draws do not end")
    }

    fn position(self, pegs: u64) -> Position {
        Position::from_bits(self.board, pegs).expect("shapes are drawn on the board")
    }
}

/// Keeps the puzzle that is nearest to the recipe's difficulty.
struct Judge {
    recipe: Recipe,
    gauge: Gauge,
    /// The puzzle, after the ratio by which its odds miss.
    best: Option<(f64, Puzzle)>,
}

impl Judge {
    /// Measures one more shape, and gives the best so far if that is within `tolerance`.
    fn consider(&mut self, pegs: u64, tolerance: f64) -> Option<Puzzle> {
        let odds = self.gauge.odds(pegs)?;
        let wanted = f64::from(1u32 << self.recipe.difficulty);
        let miss = (odds / wanted).max(wanted / odds);
        if self.best.as_ref().is_none_or(|best| miss < best.0) {
            let (position, solution) = (self.recipe.position(pegs), self.gauge.solution(pegs));
            self.best =
                Some((miss, Puzzle::proven(position, Goal::Anywhere, solution, odds.log2())));
        }
        self.best.take_if(|best| best.0 <= tolerance).map(|best| best.1)
    }
}
