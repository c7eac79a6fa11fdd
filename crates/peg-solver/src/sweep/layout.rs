//! Where each position of a class has its bit.
//!
//! The holes are of three kinds. The *inner* holes choose a lane of a block. The *line* holes are
//! those between which a peg can slide, that is, jump over an inner hole; they fall into groups,
//! and the number of pegs in each group is a pattern's *shape*. The *other* holes and the shape
//! make the key of a *chunk*, which has a block for each pattern of that shape.

use std::ops::BitXor;
use std::sync::{Arc, OnceLock};

use super::block::{Inner, Step};
use super::lines::{SlideLine, lines, rank_patterns};
use super::shape::Shape;
use crate::bits::{ByteTable, ones};
use crate::board::PerBoard;
use crate::buffer::Buffer;
use crate::class::class_of;
use crate::{Board, Jump};

/// This board has so many line holes that each line is a group of its own, not each direction,
/// and that its layout is too large to keep between sweeps.
const SPRAWLING: Board = Board::Wiegleb;

pub(crate) struct BitLayout {
    pub board: Board,
    pub(super) inner: Inner,
    /// The line holes, group after group. A pattern has one bit for each.
    line_holes: Vec<usize>,
    other_holes: Vec<usize>,
    /// The pattern of each line of holes.
    pub(super) lines: Vec<u32>,

    parts: ByteTable<u64>,
    /// Each pattern's shape, and its rank among the patterns of that shape.
    pub(super) places: Buffer<[u16; 2]>,
    /// The patterns by shape and rank, and where those of each shape begin.
    patterns: Buffer<u32>,
    firsts: Vec<usize>,
    shapes: Vec<OnceLock<Shape>>,
    steps: OnceLock<Vec<Step>>,
}

/// A set of holes taken apart by kind, with the bits of each kind side by side.
#[derive(Clone, Copy)]
pub(crate) struct Parts(u64);

/// The place of one position's bit.
#[derive(Clone, Copy)]
pub(crate) struct Address {
    pub key: usize,
    pub rank: usize,
    pub lane: usize,
}

impl Parts {
    const PATTERN: usize = 8;
    const OTHERS: usize = 32;

    pub(super) fn pattern(self) -> u32 {
        self.0 as u32 >> Parts::PATTERN
    }

    pub(super) fn others(self) -> usize {
        (self.0 >> Parts::OTHERS) as usize
    }
}

impl BitXor for Parts {
    type Output = Parts;

    fn bitxor(self, other: Parts) -> Parts {
        Parts(self.0 ^ other.0)
    }
}

impl BitLayout {
    pub fn of(board: Board) -> Arc<BitLayout> {
        static KEPT: PerBoard<Arc<BitLayout>> = PerBoard::new();
        let make = || Arc::new(BitLayout::new(board));
        if board == SPRAWLING { make() } else { KEPT.get(board, make).clone() }
    }

    fn new(board: Board) -> BitLayout {
        let inner = Inner::new(board);
        let lines = lines(board, inner.holes);
        let line_holes: Vec<usize> = lines.iter().flat_map(|line| ones(line.holes)).collect();
        let is_other = |hole: &usize| inner.holes >> hole & 1 == 0 && !line_holes.contains(hole);
        let other_holes: Vec<usize> = (0..board.hole_count()).filter(is_other).collect();
        let kinds =
            [(&inner.free, 0), (&line_holes, Parts::PATTERN), (&other_holes, Parts::OTHERS)];
        let part = |hole| {
            let bit = kinds
                .iter()
                .find_map(|(holes, first)| Some(first + holes.iter().position(|&h| h == hole)?));
            bit.map_or(0, |bit| 1 << bit)
        };
        let parts = ByteTable::new(board.hole_count(), part, u64::bitxor);

        let pattern = |line: &SlideLine| Parts(parts.get(line.holes, u64::bitxor)).pattern();
        let together =
            |a: &SlideLine, b: &SlideLine| board != SPRAWLING && a.direction == b.direction;
        let groups: Vec<u32> =
            lines.chunk_by(together).map(|group| group.iter().map(pattern).sum()).collect();
        let shape_count = groups.iter().map(|group| group.count_ones() as usize + 1).product();
        let (places, patterns, firsts) = rank_patterns(&groups, shape_count, 1 << line_holes.len());
        BitLayout {
            board,
            places,
            patterns,
            firsts,
            lines: lines.iter().map(pattern).collect(),
            shapes: (0..shape_count).map(|_| OnceLock::new()).collect(),
            steps: OnceLock::new(),
            inner,
            line_holes,
            other_holes,
            parts,
        }
    }

    /// The memory that lasts only as long as a sweep.
    pub(super) fn passing_bytes(&self) -> usize {
        let shapes = self.shapes.iter().filter_map(OnceLock::get).map(Shape::bytes);
        if self.board == SPRAWLING { 8 * self.places.len() + shapes.sum::<usize>() } else { 0 }
    }

    /// What [`passing_bytes`](Self::passing_bytes) may rise by while the chunks of `keys` are filled.
    pub(super) fn coming_bytes(&self, keys: &[u32]) -> usize {
        if self.board != SPRAWLING {
            return 0;
        }
        let shape = |&key: &u32| self.split(key as usize).0;
        let shapes = keys.chunk_by(|a, b| shape(a) == shape(b)).map(|run| shape(&run[0]));
        let unmade = shapes.filter(|&shape| self.shapes[shape].get().is_none());
        unmade.map(|shape| Shape::expected_bytes(self, shape)).sum()
    }

    /// The number of blocks that a whole class takes.
    pub fn block_count(&self) -> usize {
        self.places.len() << self.other_holes.len()
    }

    pub fn key_count(&self) -> usize {
        self.shapes.len() << self.other_holes.len()
    }

    #[inline]
    pub(super) fn key(&self, shape: usize, others: usize) -> usize {
        shape << self.other_holes.len() | others
    }

    /// The shape and the pegs in the other holes.
    #[inline]
    pub(super) fn split(&self, key: usize) -> (usize, usize) {
        (key >> self.other_holes.len(), key & ((1 << self.other_holes.len()) - 1))
    }

    /// The number of blocks in a chunk.
    #[inline]
    pub(super) fn chunk_len(&self, key: usize) -> usize {
        let shape = self.split(key).0;
        self.firsts[shape + 1] - self.firsts[shape]
    }

    /// The patterns of a shape, in rising order.
    pub(super) fn patterns(&self, shape: usize) -> &[u32] {
        &self.patterns[self.firsts[shape]..self.firsts[shape + 1]]
    }

    /// The number of pegs outside the inner holes.
    #[inline]
    pub fn level(&self, pegs: u64) -> usize {
        (pegs & !self.inner.holes).count_ones() as usize
    }

    #[inline]
    pub fn parts(&self, pegs: u64) -> Parts {
        Parts(self.parts.get(pegs, u64::bitxor))
    }

    #[inline]
    pub fn address(&self, parts: Parts) -> Address {
        self.addresses()(parts)
    }

    /// [`address`](Self::address) for an inner loop, with what it reads fetched once.
    #[inline]
    pub(super) fn addresses(&self) -> impl Fn(Parts) -> Address {
        let places = &*self.places;
        move |parts| {
            let [shape, rank] = places[parts.pattern() as usize];
            let key = self.key(shape.into(), parts.others());
            Address { key, rank: rank.into(), lane: parts.0 as usize % 256 }
        }
    }

    /// The pegs outside the inner holes.
    pub(super) fn outer_pegs(&self, pattern: u32, others: usize) -> u64 {
        let spread = |bits, holes: &[usize]| ones(bits).map(|bit| 1 << holes[bit]).sum::<u64>();
        spread(pattern.into(), &self.line_holes) | spread(others as u64, &self.other_holes)
    }

    pub(super) fn outer_class(&self, pattern: u32, others: usize) -> usize {
        class_of(self.board, self.outer_pegs(pattern, others))
    }

    pub(super) fn shape(&self, shape: usize) -> &Shape {
        self.shapes[shape].get_or_init(|| Shape::new(self, shape))
    }

    /// What each of the board's jumps does to a block.
    pub(super) fn steps(&self) -> &[Step] {
        self.steps
            .get_or_init(|| self.board.jumps().iter().map(|&jump| self.inner.step(jump)).collect())
    }

    pub(super) fn is_slide(&self, jump: Jump) -> bool {
        self.inner.holes & jump.over().bit() != 0
    }
}
