//! Questions about all solutions at once: how many there are, and which takes fewest moves.
//!
//! A sweep finds what the start can reach. Walking back from the finishes within that set then
//! visits just the positions that lie on a solution, one of each set of mirror images.

mod found;
mod layer;
mod regions;
mod shortest;
mod walk;

pub(crate) use shortest::shorten;

use crate::budget::Meter;
use crate::{Board, Jump, Limit};
use layer::Tally;
use walk::{Scratch, Walk};

/// The number of ways to finish from a position and from its mirror images together.
#[derive(Clone, Copy)]
struct Ways(u128);

impl Tally for Ways {
    type Entry = [u64; 3];

    const AT_FINISH: Ways = Ways(1);

    fn pack(self, pegs: u64) -> [u64; 3] {
        [pegs, self.0 as u64, (self.0 >> 64) as u64]
    }

    fn unpack([pegs, low, high]: [u64; 3]) -> (u64, Ways) {
        (pegs, Ways(u128::from(high) << 64 | u128::from(low)))
    }

    fn before(self, _: Jump, _: &[u8]) -> Ways {
        self
    }

    fn merge(&mut self, other: Ways) {
        self.0 += other.0;
    }
}

/// The number of sequences of jumps that lead from `start` to one peg in `finishes`.
pub(crate) fn count(board: Board, start: u64, finishes: u64, meter: Meter) -> Result<u128, Limit> {
    let walk = Walk::new(board, start, finishes, meter)?;
    let mut scratch = Scratch::<Ways>::new();
    let mut layer = walk.last_layer(&mut scratch, meter)?;
    for _ in 1..start.count_ones() {
        layer = walk.layer_before(&layer, &mut scratch, |shard| shard.len(), meter)?;
    }
    Ok(layer.get(start).map_or(0, |ways| ways.0))
}
