//! Merson's lower bound on the number of moves.
//!
//! A region is a set of holes such that every jump over one of them starts or lands in another: a
//! corner, two holes along an edge, a square of four. While a region is full, nothing can land in it
//! or jump over it from outside. So it is only ever opened by a move that begins there.

use crate::bits::singles;
use crate::{Board, Jump};

/// Regions that are full at the start, and share no hole.
pub(super) struct Regions(Vec<u64>);

impl Regions {
    pub fn new(board: Board, start: u64) -> Regions {
        let jumps = board.jumps();
        let pairs = jumps.iter().map(|jump| jump.from().bit() | jump.over().bit());
        let squares = board.holes().filter_map(|hole| {
            let (x, y) = hole.cell();
            let cells = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            cells.into_iter().map(|(x, y)| Some(board.hole_at(x, y)?.bit())).sum::<Option<u64>>()
        });
        let (mut regions, mut unused) = (Vec::new(), start);
        for region in singles(start).chain(pairs).chain(squares) {
            let breaks_in = |jump: &Jump| region & jump.mask() == jump.over().bit();
            if region & !unused == 0 && !jumps.iter().any(breaks_in) {
                regions.push(region);
                unused ^= region;
            }
        }
        Regions(regions)
    }

    /// How many moves must have begun, at the least, on the way from the start to `pegs`.
    #[inline]
    pub fn moves_before(&self, pegs: u64) -> u64 {
        self.0.iter().map(|region| u64::from(region & !pegs != 0)).sum()
    }
}
