//! A beam search: it plays all lines in step, and keeps only the most promising positions.

use std::ops::Range;

use super::Route;
use crate::Limit;
use crate::bits::scramble;
use crate::budget::Meter;
use crate::buffer::Buffer;
use crate::costs::Costs;
use crate::pruner::Pruner;
use crate::rules::Rules;

/// A candidate holds its pegs below this bit and its cost above, so that it sorts by cost.
const COST: u32 = 48;

/// The positions that a beam kept after each number of jumps. No level is empty.
pub(super) struct Beam {
    rules: &'static Rules,
    positions: Buffer<u64>,
    /// Where each level lies in `positions`.
    levels: Vec<Range<usize>>,
    /// Whether nothing was left out but what a pagoda function had refuted.
    pub is_exhaustive: bool,
}

impl Beam {
    /// Runs from `starts`, of which there is at least one, all with the same number of pegs.
    pub fn run(
        rules: &'static Rules,
        starts: &[u64],
        width: usize,
        pruner: &Pruner,
        meter: Meter,
    ) -> Result<Beam, Limit> {
        // Twice the width is gathered between trims, and a table of twice that finds most repeats.
        let slots = (4 * width).next_power_of_two();
        meter.less(8 * (slots + width * (2 + starts[0].count_ones() as usize)))?;
        let costs = Costs::of(rules.board);
        let most = starts.len() + width * starts[0].count_ones() as usize;
        let positions = Buffer::with_capacity(most)?;
        let mut beam = Beam { rules, positions, levels: Vec::new(), is_exhaustive: true };
        beam.add_level(starts.iter().copied());
        let mut working = Buffer::zeroed(slots + 2 * width)?;
        let (seen, next) = working.split_at_mut(slots);
        loop {
            let (mut bar, mut gathered) = (u64::MAX, 0);
            for parents in beam.ends().chunks(1024) {
                meter.check()?;
                for &pegs in parents {
                    let (cost_after, is_viable) = (costs.after(pegs), pruner.filter(pegs));
                    for jump in rules.legal(pegs) {
                        let child = pegs ^ rules.masks[jump];
                        let candidate = cost_after(jump) << COST | child;
                        let slot = (scramble(child) >> (64 - slots.ilog2())) as usize;
                        if candidate >= bar || !is_viable(jump) || seen[slot] == child {
                            continue;
                        }
                        seen[slot] = child;
                        next[gathered] = candidate;
                        gathered += 1;
                        if gathered == next.len() {
                            bar = *next.select_nth_unstable(width).1;
                            gathered = width;
                        }
                    }
                }
            }
            if gathered == 0 {
                return Ok(beam);
            }
            next[..gathered].sort_unstable();
            let mut distinct = next[..gathered].chunk_by(u64::eq).map(|same| same[0] % (1 << COST));
            beam.add_level(distinct.by_ref().take(width));
            beam.is_exhaustive &= bar == u64::MAX && distinct.next().is_none();
        }
    }

    fn add_level(&mut self, positions: impl Iterator<Item = u64>) {
        let start = self.positions.len();
        self.positions.extend(positions);
        self.levels.push(start..self.positions.len());
    }

    fn levels(&self) -> impl DoubleEndedIterator<Item = &[u64]> {
        self.levels.iter().map(|level| &self.positions[level.clone()])
    }

    /// The positions with the fewest pegs.
    pub fn ends(&self) -> &[u64] {
        self.levels().next_back().unwrap_or_default()
    }

    /// The line that led to one of the [`ends`](Self::ends).
    pub fn route_to(&self, end: u64) -> Route {
        let mut line = Route::at(end);
        for level in self.levels().rev().skip(1) {
            let pegs = line.start;
            let undone: Vec<u64> =
                self.rules.undoable(pegs).map(|jump| pegs ^ self.rules.masks[jump]).collect();
            let parent = level.iter().find(|parent| undone.contains(parent));
            line.extend_back(self.rules, |before| Some(&before) == parent);
        }
        line
    }

    /// A few positions of each level, from the start onwards.
    pub fn samples(&self, each: usize) -> impl Iterator<Item = u64> {
        self.levels()
            .flat_map(move |level| level.iter().copied().step_by(level.len().div_ceil(each)))
    }
}
