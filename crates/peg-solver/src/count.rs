//! Counts the solutions.
//!
//! A sweep finds what the start can reach. Walking back from the finishes within that set then
//! visits just the positions that lie on a solution, one of each set of mirror images.

use crate::bits::singles;
use crate::budget::Meter;
use crate::layers::{Found, Layer, Scratch, Tally};
use crate::mirrors::Mirrors;
use crate::rules::Rules;
use crate::sweep::{Kernel, Parents, Sweep};
use crate::{Board, Limit};

/// The number of ways to finish from a position and from its mirror images together.
#[derive(Clone, Copy)]
struct Ways(u128);

impl Tally for Ways {
    type Entry = [u64; 3];

    fn pack(self, pegs: u64) -> [u64; 3] {
        [pegs, self.0 as u64, (self.0 >> 64) as u64]
    }

    fn unpack([pegs, low, high]: [u64; 3]) -> (u64, Ways) {
        (pegs, Ways(u128::from(high) << 64 | u128::from(low)))
    }

    fn merge(&mut self, other: Ways) {
        self.0 += other.0;
    }
}

/// The number of sequences of jumps that lead from `start` to one peg in `finishes`.
pub(crate) fn count(board: Board, start: u64, finishes: u64, meter: Meter) -> Result<u128, Limit> {
    let mut reached = Sweep::new(board, &[start], Kernel::fastest())?;
    reached.advance_while(meter, Sweep::is_whole)?;
    if !reached.is_whole() {
        return Err(Limit::Memory);
    }
    let (rules, meter) = (Rules::of(board), meter.less(reached.bytes())?);
    let mirrors = &Mirrors::keeping(rules, [start, finishes]);
    let undo = || {
        let mut parents = Parents::new(&reached);
        move |entries: &[[u64; 3]], found: &mut Found<Ways>| {
            for batch in entries.chunks(64) {
                for parent in parents.of(batch.iter().map(|entry| entry[0])) {
                    let (pegs, ways) = Ways::unpack(batch[usize::from(parent.child)]);
                    found
                        .push(mirrors.least(pegs ^ rules.masks[usize::from(parent.jump)]), ways)?;
                }
            }
            Ok(())
        }
    };
    let ends = singles(finishes).filter(|&end| reached.contains(end));
    let mut layer = Layer::of(ends.map(|end| (mirrors.least(end), Ways(1))), meter)?;
    let mut scratch = Scratch::new();
    for _ in 1..start.count_ones() {
        layer = layer.next(&mut scratch, undo, |shard| shard.len(), meter.less(layer.bytes())?)?;
    }
    Ok(layer.get(start).map_or(0, |ways| ways.0))
}
