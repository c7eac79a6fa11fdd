//! The rules on bare bit sets, as tables, for the millions of positions that a puzzle is chosen from.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::OnceLock;

use crate::{Board, Hole, Jump, Position};

/// The bytes of a position on the largest board.
const BYTES: usize = 6;

/// A map keyed by the bits of a position.
pub(super) type PegMap<T> = HashMap<u64, T, BuildHasherDefault<PegHasher>>;

pub(super) struct Rules {
    pub board: Board,
    /// For each byte of a position and its value, the jumps that it does not rule out.
    allowed: [[u128; 256]; BYTES],
    /// The holes that each of the board's jumps changes.
    changes: Vec<u64>,
    /// For each rotation and reflection, the bit that each hole goes to.
    pub images: Vec<Vec<u64>>,
}

impl Rules {
    pub fn of(board: Board) -> &'static Rules {
        static BUILT: [OnceLock<Box<Rules>>; Board::ALL.len()] =
            [const { OnceLock::new() }; Board::ALL.len()];
        BUILT[board as usize].get_or_init(|| Box::new(Rules::new(board)))
    }

    fn new(board: Board) -> Rules {
        let allowed_by = |byte: usize, value: usize| {
            let (pegs, known) = ((value as u64) << (8 * byte), 0xff << (8 * byte));
            let fits = |jump: &Jump| (pegs ^ !jump.to().bit()) & jump.mask() & known == 0;
            board.jumps().iter().rev().fold(0, |set, jump| set << 1 | u128::from(fits(jump)))
        };
        let images_of = |hole: Hole| Position::empty(board).toggled(hole).images();
        let image = |n| board.holes().filter_map(move |h| images_of(h).nth(n)).map(Position::bits);
        Rules {
            board,
            allowed: std::array::from_fn(|byte| std::array::from_fn(|v| allowed_by(byte, v))),
            changes: board.jumps().iter().map(|jump| jump.mask()).collect(),
            images: (0..Position::empty(board).images().count())
                .map(|n| image(n).collect())
                .collect(),
        }
    }

    /// The positions after each legal jump, in the order of [`Board::jumps`].
    pub fn successors(&self, pegs: u64) -> impl ExactSizeIterator<Item = u64> {
        let tables = self.allowed.iter().zip(pegs.to_le_bytes());
        let mut legal = tables.fold(u128::MAX, |set, (table, byte)| set & table[usize::from(byte)]);
        (0..legal.count_ones()).map(move |_| {
            let jump = legal.trailing_zeros() as usize;
            legal &= legal - 1;
            pegs ^ self.changes[jump]
        })
    }

    /// The least of the position's rotations and reflections.
    pub fn canonical(&self, pegs: u64) -> u64 {
        self.images.iter().map(|image| union(image, pegs)).fold(pegs, u64::min)
    }

    /// The jumps that lead through these positions.
    pub fn jumps_along(&self, path: &[u64]) -> Vec<Jump> {
        let between = |pair: &[u64]| {
            let changed = pair[0] ^ pair[1];
            let fits = |jump: &Jump| jump.mask() == changed && pair[1] & jump.to().bit() != 0;
            self.board.jumps().iter().copied().find(fits)
        };
        path.windows(2).filter_map(between).collect()
    }
}

/// The indices of the set bits, rising.
pub(super) fn indices(mut bits: u64) -> impl Iterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let index = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        index
    })
}

/// The union of the entries that `per_hole` has for the pegs.
pub(super) fn union(per_hole: &[u64], pegs: u64) -> u64 {
    indices(pegs).fold(0, |all, hole| all | per_hole[hole])
}

/// Spreads every bit over the whole word: the two halves of a wide product, folded together.
pub(super) fn scramble(bits: u64) -> u64 {
    let product = u128::from(bits) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

#[derive(Default)]
pub(super) struct PegHasher(u64);

impl Hasher for PegHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = scramble(self.0 ^ bits);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
