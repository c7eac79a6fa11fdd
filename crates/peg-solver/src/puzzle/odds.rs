//! Measures a position exactly: how likely is a player who picks each jump at random to win?

use super::rules::{PegMap, Rules};
use crate::Jump;

/// The jumps within which a trap counts as early.
const OPENING_JUMPS: usize = 3;

/// Knows the chance of a win from every position that can follow the last one measured.
pub(super) struct Meter {
    rules: &'static Rules,
    chances: PegMap<f64>,
}

impl Meter {
    pub fn new(rules: &'static Rules) -> Meter {
        Meter { rules, chances: PegMap::default() }
    }

    /// Two to the power of the position's difficulty, or `None` if it cannot be won.
    pub fn odds(&mut self, pegs: u64) -> Option<f64> {
        self.chances.clear();
        let chance = self.chance(pegs);
        (chance > 0.0).then(|| 1.0 / (chance * self.survival(pegs, OPENING_JUMPS)))
    }

    /// A way to win from a position that has [`odds`](Self::odds).
    pub fn solution(&mut self, pegs: u64) -> Vec<Jump> {
        let rules = self.rules;
        let winning = |&pegs: &u64| rules.successors(pegs).find(|&next| self.chance(next) > 0.0);
        rules.jumps_along(&std::iter::successors(Some(pegs), winning).collect::<Vec<_>>())
    }

    /// The chance that random play leaves one peg.
    fn chance(&mut self, pegs: u64) -> f64 {
        if let Some(&known) = self.chances.get(&pegs) {
            return known;
        }
        let chance = self.mean(pegs, Meter::chance);
        self.chances.insert(pegs, chance);
        chance
    }

    /// The chance that the game can still be won after so many random jumps.
    fn survival(&mut self, pegs: u64, jumps: usize) -> f64 {
        match jumps {
            0 => f64::from(self.chance(pegs) > 0.0),
            _ => self.mean(pegs, |meter, next| meter.survival(next, jumps - 1)),
        }
    }

    /// The mean of `value` over the next positions. At the end of a game it is 1 for a win, else 0.
    fn mean(&mut self, pegs: u64, mut value: impl FnMut(&mut Meter, u64) -> f64) -> f64 {
        let successors = self.rules.successors(pegs);
        match successors.len() {
            0 => f64::from(pegs.is_power_of_two()),
            count => successors.map(|next| value(self, next)).sum::<f64>() / count as f64,
        }
    }
}
