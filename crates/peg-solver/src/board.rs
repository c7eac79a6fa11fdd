use std::fmt;
use std::sync::OnceLock;

use crate::geometry::Geometry;
use crate::{Goal, Hole, Jump, Position, class};

/// A shape of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Board {
    /// The triangle of 4 rows and 10 holes.
    Triangle10,
    /// The usual triangle, of 5 rows and 15 holes.
    Triangle,
    /// The triangle of 6 rows and 21 holes.
    Triangle21,
    /// The triangle of 7 rows and 28 holes.
    Triangle28,
    /// The cross of 33 holes.
    English,
    /// The European or French board of 37 holes.
    European,
    /// The diamond of 41 holes.
    Diamond,
    /// Wiegleb's cross of 45 holes.
    Wiegleb,
}

impl Board {
    /// Every board, smallest first.
    pub const ALL: &'static [Board] = &[
        Board::Triangle10,
        Board::Triangle,
        Board::Triangle21,
        Board::Triangle28,
        Board::English,
        Board::European,
        Board::Diamond,
        Board::Wiegleb,
    ];

    /// The name that is typed, such as `english`.
    pub fn name(self) -> &'static str {
        match self {
            Board::Triangle10 => "triangle10",
            Board::Triangle => "triangle",
            Board::Triangle21 => "triangle21",
            Board::Triangle28 => "triangle28",
            Board::English => "english",
            Board::European => "european",
            Board::Diamond => "diamond",
            Board::Wiegleb => "wiegleb",
        }
    }

    /// Whether the holes lie on a triangular grid, with jumps in six directions, not four.
    pub fn is_triangle(self) -> bool {
        matches!(self, Board::Triangle10 | Board::Triangle | Board::Triangle21 | Board::Triangle28)
    }

    /// The number of rows, which is also the length of the longest row.
    pub fn rows(self) -> usize {
        match self {
            Board::Triangle10 => 4,
            Board::Triangle => 5,
            Board::Triangle21 => 6,
            Board::Triangle28 | Board::English | Board::European => 7,
            Board::Diamond | Board::Wiegleb => 9,
        }
    }

    /// The number of holes.
    pub fn hole_count(self) -> usize {
        self.geometry().cells.len()
    }

    /// The holes in reading order.
    pub fn holes(self) -> impl ExactSizeIterator<Item = Hole> + DoubleEndedIterator + Clone {
        (0..self.hole_count()).map(move |index| Hole::new(self, index))
    }

    /// The hole with this name, in either letter case.
    pub fn hole(self, name: &str) -> Option<Hole> {
        self.holes().find(|hole| hole.name().eq_ignore_ascii_case(name))
    }

    /// The hole in this column and row, as [`Hole::cell`] counts them.
    pub fn hole_at(self, column: usize, row: usize) -> Option<Hole> {
        self.holes().find(|hole| hole.cell() == (column, row))
    }

    /// The customary hole to leave empty at the start. A game from there can be won.
    pub fn default_gap(self) -> Hole {
        let name = match self {
            Board::Triangle | Board::Triangle21 => "1",
            Board::Triangle10 | Board::Triangle28 => "2",
            Board::English => "d4",
            Board::European => "c1",
            Board::Diamond => "d2",
            Board::Wiegleb => "e5",
        };
        self.hole(name).expect("the default gap is on the board")
    }

    /// The gaps from which a full board can be played down to one peg, in reading order.
    pub fn winnable_gaps(self) -> Vec<Hole> {
        // Position class decides all but these and their mirror images, which search refutes.
        let lost: &[&str] = match self {
            Board::Triangle10 => &["5"],
            Board::Diamond => &["e1", "e4"],
            _ => &[],
        };
        let lost = lost.iter().filter_map(|name| self.hole(name));
        let lost: Vec<Position> = lost.flat_map(|gap| Position::with_gap(gap).images()).collect();
        let is_winnable =
            |start| class::finishes(start, Goal::Anywhere) != 0 && !lost.contains(&start);
        self.holes().filter(|&gap| is_winnable(Position::with_gap(gap))).collect()
    }

    /// Every jump that the board has room for, ordered by start and then by landing.
    pub fn jumps(self) -> &'static [Jump] {
        &self.geometry().jumps
    }

    pub(crate) fn geometry(self) -> &'static Geometry {
        Geometry::of(self)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A value for each board, made when it is first needed.
pub(crate) struct PerBoard<T>([OnceLock<T>; Board::ALL.len()]);

impl<T> PerBoard<T> {
    pub const fn new() -> PerBoard<T> {
        PerBoard([const { OnceLock::new() }; Board::ALL.len()])
    }

    #[inline]
    pub fn get(&self, board: Board, make: impl FnOnce() -> T) -> &T {
        self.0[board as usize].get_or_init(make)
    }
}
