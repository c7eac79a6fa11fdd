//! The start of a game on one of the eight boards.

use super::{ParseError, Setup, setup, shape};
use crate::puzzle::{Figure, Level};
use crate::{Board, Goal, Hole, Shape};

/// How a game is to begin. [`Setup`] has any shape and finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// The board.
    pub board: Board,
    /// Where the pegs stand.
    pub layout: Layout,
    /// The finish, if one was named.
    pub goal: Option<Goal>,
}

/// Where the pegs stand at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Nothing but the board was named.
    Default,
    /// In every hole but this one.
    Gap(Hole),
    /// In a classic figure.
    Figure(Figure),
    /// As in a generated puzzle.
    Random(Level),
}

/// Reads the name of one of the eight boards, such as `English`, `triangle-21`, `Hi-Q` or `37`.
pub fn board(text: &str) -> Result<Board, ParseError> {
    one_of_the_eight(shape(text)?)
}

/// Reads a start, such as `triangle 5`, `english c1 to c1`, `cross` or `european random easy`.
pub fn start(text: &str) -> Result<Start, ParseError> {
    let Setup { shape, layout, finish } = setup::read(text, false)?;
    let goal = finish.map(|finish| finish.hole().map_or(Goal::Anywhere, Goal::At));
    Ok(Start { board: one_of_the_eight(shape)?, layout, goal })
}

fn one_of_the_eight(shape: Shape) -> Result<Board, ParseError> {
    match shape.board() {
        Board::Other => Err(ParseError::NotClassic(shape)),
        board => Ok(board),
    }
}
