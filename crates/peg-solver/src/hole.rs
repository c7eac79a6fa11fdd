use std::fmt;

use crate::Board;

/// A hole of one particular board. It is shown by its name, such as `d4` or `13`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole {
    board: Board,
    index: u8,
}

impl Hole {
    pub(crate) fn new(board: Board, index: usize) -> Hole {
        Hole { board, index: index as u8 }
    }

    /// The board that the hole is in.
    pub fn board(self) -> Board {
        self.board
    }

    /// The hole's place in reading order, from 0.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// The hole's name, such as `d4` or `13`.
    pub fn name(self) -> &'static str {
        &self.board.geometry().names[self.index()]
    }

    /// Column and row, from 0 at the top left. Every row of a triangle starts at column 0.
    pub fn cell(self) -> (usize, usize) {
        let (column, row) = self.board.geometry().cells[self.index()];
        (column as usize, row as usize)
    }

    pub(crate) fn bit(self) -> u64 {
        1 << self.index
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
