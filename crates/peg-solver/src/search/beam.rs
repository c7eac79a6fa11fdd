//! A beam search: it plays all lines in step, and keeps only the most promising positions.

use std::ops::{Add, BitXor};

use super::Route;
use super::pruner::Pruner;
use crate::bits::{ByteTable, scramble};
use crate::board::PerBoard;
use crate::budget::Meter;
use crate::rules::Rules;
use crate::{Board, Hole, Limit};

/// A candidate holds its pegs below this bit and its cost above, so that it sorts by cost.
const COST: u32 = 48;

/// The positions that a beam kept after each number of jumps. No level is empty.
pub(super) struct Beam {
    rules: &'static Rules,
    levels: Vec<Vec<u64>>,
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
        let mut beam = Beam { rules, levels: vec![starts.to_vec()], is_exhaustive: true };
        let (mut seen, mut next) = (vec![0; slots], Vec::with_capacity(2 * width));
        loop {
            let mut bar = u64::MAX;
            for parents in beam.levels[beam.levels.len() - 1].chunks(1024) {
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
                        next.push(candidate);
                        if next.len() == 2 * width {
                            bar = *next.select_nth_unstable(width).1;
                            next.truncate(width);
                        }
                    }
                }
            }
            next.sort_unstable();
            next.dedup();
            beam.is_exhaustive &= bar == u64::MAX && next.len() <= width;
            if next.is_empty() {
                return Ok(beam);
            }
            beam.levels.push(
                next.drain(..).take(width).map(|candidate| candidate % (1 << COST)).collect(),
            );
        }
    }

    /// The positions with the fewest pegs.
    pub fn ends(&self) -> &[u64] {
        &self.levels[self.levels.len() - 1]
    }

    /// The line that led to one of the [`ends`](Self::ends).
    pub fn route_to(&self, end: u64) -> Route {
        let mut line = Route::at(end);
        for level in self.levels.iter().rev().skip(1) {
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
        self.levels
            .iter()
            .flat_map(move |level| level.iter().copied().step_by(level.len().div_ceil(each)))
    }
}

/// Guesses how hard a position is: pegs should be near the middle, and touch each other.
struct Costs {
    distances: ByteTable<i32>,
    /// The pairs of neighbouring holes of which just one holds a peg.
    borders: ByteTable<u128>,
    /// What each jump does to both.
    changes: Vec<(i32, u128)>,
}

impl Costs {
    fn of(board: Board) -> &'static Costs {
        static BUILT: PerBoard<Costs> = PerBoard::new();
        BUILT.get(board, || Costs::new(board))
    }

    fn new(board: Board) -> Costs {
        let last = board.rows() as i32 - 1;
        let distance = |hole: Hole| {
            let (x, y) = (hole.cell().0 as i32, hole.cell().1 as i32);
            match board.is_triangle() {
                true => {
                    [x, y - x, last - y].map(|side| (3 * side - last).pow(2)).iter().sum::<i32>()
                        / 18
                }
                false => (x - last / 2).pow(2) + (y - last / 2).pow(2),
            }
        };
        let mut pairs: Vec<u64> =
            board.jumps().iter().map(|jump| jump.from().bit() | jump.over().bit()).collect();
        pairs.sort_unstable();
        pairs.dedup();
        let touching = |hole: usize| {
            (0..pairs.len()).map(|pair| u128::from(pairs[pair] >> hole & 1) << pair).sum()
        };
        let borders = ByteTable::new(board.hole_count(), touching, u128::bitxor);
        let changes = board.jumps().iter().map(|jump| {
            let moved = distance(jump.to()) - distance(jump.from()) - distance(jump.over());
            (moved, borders.get(jump.mask(), u128::bitxor))
        });
        Costs {
            distances: ByteTable::new(
                board.hole_count(),
                |hole| distance(Hole::new(board, hole)),
                i32::add,
            ),
            changes: changes.collect(),
            borders,
        }
    }

    /// The cost of the position after each jump from `pegs`.
    #[inline]
    fn after(&self, pegs: u64) -> impl Fn(usize) -> u64 {
        let (distance, border) =
            (self.distances.get(pegs, i32::add), self.borders.get(pegs, u128::bitxor));
        move |jump| {
            let (moved, flipped) = self.changes[jump];
            (distance + moved + (border ^ flipped).count_ones() as i32) as u64
        }
    }
}
