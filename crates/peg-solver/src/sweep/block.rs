//! Blocks of 256 positions that differ only in the inner holes, and what a jump does to one.

use std::array;

use crate::bits::ones;
use crate::bits::singles;
use crate::class::{CLASSES, class_of};
use crate::{Board, Jump};

/// One bit, or lane, for each way to fill the inner holes within one class.
pub(crate) type Block = [u64; 4];

pub(crate) const EMPTY: Block = [0; 4];

pub(crate) fn has_lane(block: &Block, lane: usize) -> bool {
    block[lane / 64] >> (lane % 64) & 1 != 0
}

pub(super) fn lanes(block: Block) -> impl Iterator<Item = usize> {
    (0..4).flat_map(move |word| ones(block[word]).map(move |bit| 64 * word + bit))
}

/// The inner holes: every second hole of every second row. Up to eight of them are free, and spell
/// a lane's number. The class then settles the rest.
pub(super) struct Inner {
    pub holes: u64,
    pub free: Vec<usize>,
    /// The pegs that each lane stands for, by the class of the inner holes.
    pub pegs: Vec<Vec<u64>>,
}

/// A jump, as done to all lanes of a block at once: keep those in which the inner holes allow it,
/// then move them to the lanes that they become.
///
/// A jump between two inner holes joins the same blocks as its opposite, so one step does both.
#[repr(C, align(64))]
pub(super) struct Step {
    /// By the class of the inner holes, the lanes that move up and those that move down.
    pub allowed: [[Block; 2]; CLASSES],
    /// Whether the jump leaves the inner holes alone, and so every lane where it is.
    pub is_plain: bool,
    /// The free holes in the low six bits of a lane's number shift it within its word.
    pub shift: u32,
    /// Those in the high two bits swap words: the index of a word changes by this exclusive or.
    pub swap: usize,
}

impl Inner {
    pub fn new(board: Board) -> Inner {
        // The larger boards have too many holes on the even rows and columns.
        let parity = usize::from(board.rows() > 7);
        let inner =
            board.holes().filter(|hole| hole.cell().0 % 2 == parity && hole.cell().1 % 2 == parity);
        let holes = inner.map(|hole| hole.bit()).sum();

        // For each class, the one way to make it from the holes that are not free.
        let mut settled = vec![(0, 0)];
        let mut free = Vec::new();
        for hole in singles(holes) {
            let own = class_of(board, hole);
            if settled.iter().any(|&(class, _)| class == own) {
                free.push(hole.trailing_zeros() as usize);
            } else {
                settled.extend(
                    settled.clone().iter().map(|&(class, pegs)| (class ^ own, pegs | hole)),
                );
            }
        }
        settled.sort_unstable();

        let of_class = |&(_, first): &(usize, u64)| {
            free.iter().fold(vec![first], |mut lanes, &hole| {
                let change = 1 << hole | settled[class_of(board, 1 << hole)].1;
                lanes.extend(lanes.clone().iter().map(|pegs| pegs ^ change));
                lanes
            })
        };
        Inner { holes, pegs: settled.iter().map(of_class).collect(), free }
    }

    /// For each class, the lanes whose pegs pass `test`.
    pub fn select(&self, test: impl Fn(u64) -> bool) -> [Block; CLASSES] {
        let mut blocks = [EMPTY; CLASSES];
        for (block, lanes) in blocks.iter_mut().zip(&self.pegs) {
            for (word, lanes) in block.iter_mut().zip(lanes.chunks(64)) {
                *word = lanes.iter().rfold(0, |word, &pegs| word << 1 | u64::from(test(pegs)));
            }
        }
        blocks
    }

    pub fn step(&self, jump: Jump) -> Step {
        let (touched, filled) = (jump.mask() & self.holes, jump.to().bit() & self.holes);
        let in_lane = |holes: u64| -> u32 {
            self.free
                .iter()
                .enumerate()
                .map(|(bit, hole)| ((holes >> hole & 1) as u32) << bit)
                .sum()
        };
        let (gained, lost) = (in_lane(filled) % 64, in_lane(touched ^ filled) % 64);
        let forth = self.select(|pegs| pegs & touched == touched ^ filled);
        let back = self.select(|pegs| self.holds_ends(jump) && pegs & touched == filled);
        let (up, down) = if gained > lost { (forth, back) } else { (back, forth) };
        Step {
            allowed: array::from_fn(|class| [up[class], down[class]]),
            is_plain: touched == 0,
            shift: gained.abs_diff(lost),
            swap: in_lane(touched) as usize / 64,
        }
    }

    /// Whether a jump is between two inner holes.
    pub fn holds_ends(&self, jump: Jump) -> bool {
        self.holes & jump.from().bit() != 0
    }
}

impl Step {
    /// Adds to `target` what the jump makes of the allowed lanes of `source`.
    #[inline(always)]
    pub fn apply(&self, source: Block, [up, down]: [Block; 2], target: Block) -> Block {
        let moved: Block = array::from_fn(|word| {
            (source[word] & up[word]) << self.shift | (source[word] & down[word]) >> self.shift
        });
        array::from_fn(|word| target[word] | moved[(word ^ self.swap) % 4])
    }
}
