//! Small tools for sets of holes held as bits.

use crate::{Board, Hole};

/// The indices of the set bits, lowest first.
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The holes of a set, in reading order.
pub(crate) fn holes(board: Board, set: u64) -> impl Iterator<Item = Hole> {
    ones(set).map(move |index| Hole::new(board, index))
}

/// Each hole of a set, as a set of its own.
pub(crate) fn singles(set: u64) -> impl Iterator<Item = u64> {
    ones(set).map(|index| 1 << index)
}

/// Spreads the bits of a key over the high bits of the result.
pub(crate) fn scramble(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// A function of a set of holes that is put together from one look-up for each byte of the set.
pub(crate) struct ByteTable<T>(Box<[[T; 256]; 6]>);

impl<T: Copy + Default> ByteTable<T> {
    /// Tabulates the `join` of `of_hole` over the holes of each byte.
    pub fn new(holes: usize, of_hole: impl Fn(usize) -> T, join: impl Fn(T, T) -> T) -> Self {
        let mut table = Box::new([[T::default(); 256]; 6]);
        for hole in 0..holes {
            let (row, bit, value) = (&mut table[hole / 8], 1 << (hole % 8), of_hole(hole));
            for lower in 0..bit {
                row[bit + lower] = join(row[lower], value);
            }
        }
        ByteTable(table)
    }

    #[inline]
    pub fn get(&self, bits: u64, join: impl Fn(T, T) -> T) -> T {
        let part = |byte: usize| self.0[byte][usize::from((bits >> (8 * byte)) as u8)];
        (1..6).fold(part(0), |joined, byte| join(joined, part(byte)))
    }
}
