//! Random arrangements of pegs that are good to look at.

use std::ops::BitOr;

use super::dice::Dice;
use crate::bits::ByteTable;
use crate::rules::{Rules, Symmetry};
use crate::{Board, Hole};

/// The most holes that are opened in a symmetric cluster.
const MOST_GAPS: usize = 3;
/// The last jumps are taken back in every possible way, which gives many shapes at little cost.
const OPEN_JUMPS: u32 = 3;
/// What a peg that touches no other, and an empty hole that touches a peg, add to a shape's sprawl.
const STRAY_SPRAWL: u32 = 12;
const RIM_SPRAWL: u32 = 4;

/// Draws clusters of pegs on one board.
pub(super) struct Shaper {
    rules: &'static Rules,
    holes: usize,
    /// The most that chance adds to a shape's sprawl, so that the tightest does not always win.
    noise: usize,
    neighbours: ByteTable<u64>,
    remoteness: ByteTable<u32>,
    /// The reflections and turns that a symmetric shape may keep.
    mirrors: Vec<&'static Symmetry>,
}

impl Shaper {
    pub fn new(board: Board) -> Shaper {
        let (rules, holes) = (Rules::of_board(board), board.hole_count());
        let mut neighbours = vec![0; holes];
        for jump in board.jumps() {
            neighbours[jump.from().index()] |= jump.over().bit();
            neighbours[jump.over().index()] |= jump.from().bit();
        }
        // Left for right, which the eye sees first, as often as the diagonal and the half turn.
        let mirrors: &[usize] = if board.is_triangle() { &[1] } else { &[1, 1, 3, 4] };
        Shaper {
            rules,
            holes,
            // A triangle is tight in itself, and has few shapes to spare.
            noise: if board.is_triangle() { 100 } else { 16 },
            neighbours: ByteTable::new(holes, |hole| neighbours[hole], u64::bitor),
            remoteness: ByteTable::new(holes, |at| remoteness(Hole::new(board, at)), |a, b| a + b),
            mirrors: mirrors.iter().map(|&n| &rules.symmetries()[n]).collect(),
        }
    }

    /// A cluster grown from the centre, each peg with its twin, and then opened here and there.
    /// It may well have no win.
    pub fn symmetric(&self, dice: &mut Dice, pegs: u32) -> Option<u64> {
        let mirror = self.mirrors[dice.below(self.mirrors.len())];
        let with_twin = |hole| hole | mirror.apply(hole);
        let grown = pegs + dice.below(MOST_GAPS + 1) as u32;
        let mut shape = with_twin(self.central_hole(dice));
        while shape.count_ones() < grown {
            let rim = self.touching(shape) & !shape;
            let choices = [dice.pick(rim)?, dice.pick(rim)?];
            shape |= with_twin(choices.into_iter().min_by_key(|&hole| self.remoteness(hole))?);
        }
        while shape.count_ones() > pegs {
            shape &= !with_twin(dice.pick(shape)?);
        }
        (shape.count_ones() == pegs && shape & !self.touching(shape) == 0).then_some(shape)
    }

    /// A shape that `is_allowed`, reached by taking jumps back from a lone peg, so it can be won.
    /// Any such shape can come, but tight and central ones are far likelier.
    pub fn unplayed(
        &self,
        dice: &mut Dice,
        pegs: u32,
        is_allowed: impl Fn(u64) -> bool,
    ) -> Option<u64> {
        let mut shapes = vec![self.central_hole(dice)];
        for count in 2..=pegs {
            shapes = shapes.into_iter().flat_map(|shape| self.before(shape)).collect();
            if count + OPEN_JUMPS <= pegs {
                let choices = [(); 12].map(|()| shapes.get(dice.below(shapes.len())).copied());
                shapes = self.tightest(dice, choices.into_iter().flatten()).into_iter().collect();
            }
        }
        self.tightest(dice, shapes.into_iter().filter(|&shape| is_allowed(shape)))
    }

    fn before(&self, shape: u64) -> impl Iterator<Item = u64> {
        self.rules.undoable(shape).map(move |jump| shape ^ self.rules.masks[jump])
    }

    fn tightest(&self, dice: &mut Dice, shapes: impl Iterator<Item = u64>) -> Option<u64> {
        shapes.min_by_key(|&shape| {
            let touching = self.touching(shape);
            self.remoteness(shape)
                + STRAY_SPRAWL * (shape & !touching).count_ones()
                + RIM_SPRAWL * (touching & !shape).count_ones()
                + dice.below(self.noise) as u32
        })
    }

    fn central_hole(&self, dice: &mut Dice) -> u64 {
        let holes = [(); 4].map(|()| 1 << dice.below(self.holes));
        holes.into_iter().min_by_key(|&hole| self.remoteness(hole)).unwrap_or_default()
    }

    fn touching(&self, shape: u64) -> u64 {
        self.neighbours.get(shape, u64::bitor)
    }

    fn remoteness(&self, shape: u64) -> u32 {
        self.remoteness.get(shape, |a, b| a + b)
    }
}

/// The square of the hole's distance from the centre, plus a constant on a triangle.
fn remoteness(hole: Hole) -> u32 {
    let (last, (x, y)) = (hole.board().rows() - 1, hole.cell());
    let square = match hole.board().is_triangle() {
        true => (x.pow(2) + (y - x).pow(2) + (last - y).pow(2)) / 2,
        false => x.abs_diff(last / 2).pow(2) + y.abs_diff(last / 2).pow(2),
    };
    square as u32
}
