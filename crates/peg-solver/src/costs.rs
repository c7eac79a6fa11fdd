//! What beams sort positions by.

use std::ops::{Add, BitXor};

use crate::bits::ByteTable;
use crate::board::PerBoard;
use crate::{Board, Hole};

/// Guesses how hard a position is: pegs should be near the middle, and touch each other.
pub(crate) struct Costs {
    distances: ByteTable<i32>,
    /// The pairs of neighbouring holes of which just one holds a peg.
    borders: ByteTable<u128>,
    /// What each jump does to both.
    changes: Vec<(i32, u128)>,
}

impl Costs {
    pub fn of(board: Board) -> &'static Costs {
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

    #[inline(always)]
    pub fn of_pegs(&self, pegs: u64) -> u32 {
        self.distances.get(pegs, i32::add) as u32
            + self.borders.get(pegs, u128::bitxor).count_ones()
    }

    /// The cost of the position after each jump from `pegs`.
    #[inline(always)]
    pub fn after(&self, pegs: u64) -> impl Fn(usize) -> u64 {
        let (distance, border) =
            (self.distances.get(pegs, i32::add), self.borders.get(pegs, u128::bitxor));
        move |jump| {
            let (moved, flipped) = self.changes[jump];
            (distance + moved + (border ^ flipped).count_ones() as i32) as u64
        }
    }
}
