//! Conway's position classes.
//!
//! Colour the diagonals in three colours. A jump touches one hole of each, so it changes all three
//! peg counts by one, and whether two counts agree in parity never changes. A square grid has two
//! such colourings and 16 classes; a triangular grid has one, and 4.

use std::fmt;
use std::ops::BitXor;

use crate::bits::{ByteTable, holes};
use crate::board::PerBoard;
use crate::{Board, Goal, Hole, Position};

/// The number of classes on the boards that have most.
pub(crate) const CLASSES: usize = 16;

fn colour(hole: Hole, colouring: usize) -> usize {
    let (column, row) = hole.cell();
    (column + row * (colouring + 1)) % 3
}

/// The class of some pegs, two bits for each colouring. Classes add by exclusive or.
pub(crate) fn class_of(board: Board, pegs: u64) -> usize {
    static TABLES: PerBoard<ByteTable<u8>> = PerBoard::new();
    let table = TABLES.get(board, || {
        let colourings = 0..if board.is_triangle() { 1 } else { 2 };
        let of_hole = |index| {
            let colours =
                colourings.clone().map(|c| (colour(Hole::new(board, index), c) + 1) << (2 * c));
            colours.sum::<usize>() as u8
        };
        ByteTable::new(board.hole_count(), of_hole, u8::bitxor)
    });
    table.get(pegs, u8::bitxor).into()
}

/// The holes where both the goal and the position's class allow the last peg, as a bit set.
pub(crate) fn finishes(position: Position, goal: Goal) -> u64 {
    let board = position.board();
    let class = class_of(board, position.bits());
    let allowed = |&hole: &Hole| {
        goal.hole().is_none_or(|wanted| wanted == hole) && class_of(board, hole.bit()) == class
    };
    board.holes().filter(allowed).map(Hole::bit).sum()
}

/// A colouring of the board in three colours that shows a goal to be out of reach.
///
/// Every jump changes the number of pegs on each colour by one. So the last peg can only end on a
/// colour whose count differs from both others in being odd or even.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassProof {
    position: Position,
    goal: Goal,
    colouring: usize,
}

impl ClassProof {
    /// The proof for a goal that has no [`finishes`].
    pub(crate) fn new(position: Position, goal: Goal) -> ClassProof {
        let first = ClassProof { position, goal, colouring: 0 };
        let first_shows_it = match (first.last_colour(), goal) {
            (None, _) => true,
            (Some(colour), Goal::At(hole)) => colour != first.colour(hole),
            (Some(_), Goal::Anywhere) => false,
        };
        ClassProof { colouring: usize::from(!first_shows_it), ..first }
    }

    /// A hole's colour: 0, 1 or 2, shown as A, B and C.
    pub fn colour(&self, hole: Hole) -> usize {
        colour(hole, self.colouring)
    }

    /// The number of pegs on each colour.
    pub fn counts(&self) -> [usize; 3] {
        [0, 1, 2].map(|c| self.position.pegs().filter(|&peg| self.colour(peg) == c).count())
    }

    /// The holes where the class allows a last peg, if any. Play may still not get it there.
    pub fn possible_finishes(&self) -> Vec<Hole> {
        holes(self.position.board(), finishes(self.position, Goal::Anywhere)).collect()
    }

    /// The one colour on which a last peg could end, unless the counts are all odd or all even.
    pub fn last_colour(&self) -> Option<usize> {
        let odd = self.counts().map(|count| count % 2);
        (0..3).find(|&c| odd[c] != odd[(c + 1) % 3] && odd[c] != odd[(c + 2) % 3])
    }
}

impl fmt::Display for ClassProof {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NAMES: [char; 3] = ['A', 'B', 'C'];
        let [a, b, c] = self.counts();
        write!(
            f,
            "the position class rules it out: with the holes coloured A, B and C in turn, the \
             colours hold {a}, {b} and {c} pegs, and every jump changes each count by one, so "
        )?;
        match (self.last_colour(), self.goal) {
            (Some(last), Goal::At(hole)) => write!(
                f,
                "a last peg can only end on colour {}, while {hole} has colour {}",
                NAMES[last],
                NAMES[self.colour(hole)]
            ),
            _ => f.write_str("they stay all odd or all even and never come to 1, 0 and 0"),
        }
    }
}
