//! A beam search: it plays all lines in step, and keeps only the most promising positions.

use std::ops::{Add, BitXor, Range};

use super::Route;
use super::pruner::Pruner;
use crate::bits::{ByteTable, scramble};
use crate::board::PerBoard;
use crate::budget::Meter;
use crate::buffer::Buffer;
use crate::rules::Rules;
use crate::{Board, Hole, Limit};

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
