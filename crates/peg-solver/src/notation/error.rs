use super::Naming;
use crate::puzzle::Figure;
use crate::{Board, Hole, Jump, Position, Shape, ShapeError};

/// Why a text could not be read.
///
/// It is shown in whole sentences that name the cause and the way out. They quote at most 20
/// characters of the text at a time, always between backticks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is longer than [`MAX_TEXT_BYTES`](super::MAX_TEXT_BYTES).
    TooLong,
    /// A word or mark has no meaning where it stands.
    Unexpected {
        /// The word or mark.
        found: String,
        /// A text that would be read.
        example: String,
    },
    /// No board is named.
    NoBoard,
    /// No board has this name.
    UnknownBoard {
        /// The name as typed.
        name: String,
        /// A name that is spelled nearly so.
        suggestion: Option<&'static str>,
    },
    /// The number after `triangle` is the size of this board, where a hole belongs.
    SizeForHole(Board),
    /// A figure is asked for on another board than its own.
    FigureOffBoard(Figure),
    /// A figure comes with a gap, or a random puzzle with a gap or a finish.
    HoleNotWanted,
    /// No hole is named.
    NoHole(Board),
    /// The board has no hole of this name.
    UnknownHole {
        /// The board.
        board: Board,
        /// The name as typed.
        name: String,
    },
    /// A list has this hole more than once, perhaps in place of another.
    RepeatedHole(Hole),
    /// The holes at the ends of a range are in the wrong order, or not in one row or column.
    BadRange(Hole, Hole),
    /// No jump is named.
    NoJump(Board),
    /// A jump starts in this hole and has no end.
    NoLanding(Hole),
    /// No jump leads from the first hole to the second.
    NotInLine(Hole, Hole),
    /// No jump from this hole goes in the direction that was named.
    NoRoom(Hole),
    /// No jump from the first hole passes over the second.
    NotOver(Hole, Hole),
    /// The jump does not pass over the hole that was named.
    WrongMiddle(Jump, Hole),
    /// The holes are all of another naming, and a jump between them is wrong.
    InNaming(Naming, Box<ParseError>),
    /// A diagram has too many rows or too few.
    RowCount {
        /// The board.
        board: Board,
        /// The rows in the diagram.
        found: usize,
    },
    /// A diagram whose rows are not marked has too many signs or too few.
    SignCount {
        /// The board.
        board: Board,
        /// The signs in the diagram.
        found: usize,
    },
    /// A row of a diagram is too long or too short.
    RowLength {
        /// The row, from 1 at the top.
        row: usize,
        /// The signs in it.
        found: usize,
        /// The signs that it should have.
        needed: usize,
    },
    /// A diagram padded to a square has something other than padding beside the board.
    OffBoard {
        /// The board.
        board: Board,
        /// The row, from 1 at the top.
        row: usize,
        /// The sign.
        sign: String,
    },
    /// A diagram has more than two signs in its holes.
    ThirdSign {
        /// The row, from 1 at the top.
        row: usize,
        /// The rarest sign.
        sign: String,
    },
    /// Either sign of a diagram could be the peg.
    AmbiguousSigns {
        /// The two signs.
        signs: [String; 2],
        /// The position with each of `signs` taken as the peg.
        readings: [Position; 2],
    },
    /// The error is about this shape, and has [`Board::Other`] in its place.
    OnShape(Shape, Box<ParseError>),
    /// This shape is named where only one of the eight boards will do.
    NotClassic(Shape),
    /// A random puzzle is asked for on a shape that is not one of the eight boards.
    NoPuzzles(Shape),
    /// The board is `custom`, and there is no drawing of it.
    NoDrawing,
    /// The holes make no shape.
    Shape(ShapeError),
    /// No grid has this name.
    UnknownGrid(String),
    /// A drawing has a sign that is not for a peg, an empty hole or no hole.
    UnknownSign {
        /// The row, from 1 at the top.
        row: usize,
        /// The sign.
        sign: String,
    },
    /// A row of a drawing is not as long as the first.
    Ragged {
        /// The row, from 1 at the top.
        row: usize,
        /// The signs in it.
        found: usize,
        /// The signs in the first row.
        first: usize,
    },
    /// A finish has more pegs than the start.
    FinishTooLarge {
        /// The pegs of the finish.
        finish: usize,
        /// The pegs of the start.
        start: usize,
    },
}

impl ParseError {
    /// Adds the shape to an error whose board does not tell it.
    pub(super) fn on(shape: Shape) -> impl Fn(ParseError) -> ParseError {
        use ParseError::*;
        move |error| match error {
            SizeForHole(Board::Other)
            | NoHole(Board::Other)
            | NoJump(Board::Other)
            | UnknownHole { board: Board::Other, .. }
            | RowCount { board: Board::Other, .. }
            | SignCount { board: Board::Other, .. }
            | OffBoard { board: Board::Other, .. } => OnShape(shape, Box::new(error)),
            _ => error,
        }
    }
}
