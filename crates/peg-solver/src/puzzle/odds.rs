//! Measures a position exactly: how likely is a player who picks each jump at random to win?

use super::dice::PegMap;
use crate::rules::Rules;
use crate::{Board, Jump};

/// The jumps within which a trap counts as early.
const OPENING_JUMPS: usize = 3;

/// Knows the chance of a win from every position that can follow the last one measured.
pub(super) struct Gauge {
    rules: &'static Rules,
    chances: PegMap<f64>,
}

impl Gauge {
    pub fn new(board: Board) -> Gauge {
        Gauge { rules: Rules::of_board(board), chances: PegMap::default() }
    }

    /// Two to the power of the position's difficulty, or `None` if it cannot be won.
    pub fn odds(&mut self, pegs: u64) -> Option<f64> {
        self.chances.clear();
        let chance = self.chance(pegs);
        (chance > 0.0).then(|| 1.0 / (chance * self.survival(pegs, OPENING_JUMPS)))
    }

    /// A way to win from a position that has [`odds`](Self::odds).
    pub fn solution(&mut self, mut pegs: u64) -> Vec<Jump> {
        let rules = self.rules;
        let winning_jump = || {
            let jump = rules.legal(pegs).find(|&j| self.chance(pegs ^ rules.masks[j]) > 0.0)?;
            pegs ^= rules.masks[jump];
            Some(rules.jumps[jump])
        };
        std::iter::from_fn(winning_jump).collect()
    }

    /// The chance that random play leaves one peg.
    fn chance(&mut self, pegs: u64) -> f64 {
        if let Some(&known) = self.chances.get(&pegs) {
            return known;
        }
        let chance = self.mean(pegs, Gauge::chance);
        self.chances.insert(pegs, chance);
        chance
    }

    /// The chance that the game can still be won after so many random jumps.
    fn survival(&mut self, pegs: u64, jumps: usize) -> f64 {
        match jumps {
            0 => f64::from(self.chance(pegs) > 0.0),
            _ => self.mean(pegs, |gauge, next| gauge.survival(next, jumps - 1)),
        }
    }

    /// The mean of `value` over the next positions. At the end of a game it is 1 for a win, else 0.
    fn mean(&mut self, pegs: u64, mut value: impl FnMut(&mut Gauge, u64) -> f64) -> f64 {
        let (mut sum, mut count) = (0.0, 0u32);
        for jump in self.rules.legal(pegs) {
            sum += value(self, pegs ^ self.rules.masks[jump]);
            count += 1;
        }
        if count == 0 { f64::from(pegs.is_power_of_two()) } else { sum / f64::from(count) }
    }
}
