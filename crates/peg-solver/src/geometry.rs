//! Where each board's holes lie, and the jumps and symmetries that follow from that.

use crate::board::PerBoard;
use crate::{Board, Hole, Jump};

type Cell = (i8, i8);

pub(crate) struct Geometry {
    /// Column and row of each hole, in reading order.
    pub cells: Vec<Cell>,
    pub names: Vec<String>,
    pub jumps: Vec<Jump>,
    /// For each rotation and reflection, where every hole goes. The identity is first.
    pub symmetries: Vec<Vec<u8>>,
}

impl Geometry {
    pub fn of(board: Board) -> &'static Geometry {
        static BUILT: PerBoard<Geometry> = PerBoard::new();
        BUILT.get(board, || Geometry::new(board))
    }

    fn new(board: Board) -> Geometry {
        let rows = board.rows() as i8;
        let cells: Vec<Cell> = (0..rows)
            .flat_map(|y| (0..rows).map(move |x| (x, y)))
            .filter(|&cell| has_hole(board, cell))
            .collect();
        let names = (1..).zip(&cells).map(|(number, &(x, y))| match board.is_triangle() {
            true => format!("{number}"),
            false => format!("{}{}", char::from(b'a' + x as u8), y + 1),
        });
        Geometry {
            names: names.collect(),
            jumps: jumps(board, &cells),
            symmetries: symmetries(board, &cells),
            cells,
        }
    }
}

fn has_hole(board: Board, (x, y): Cell) -> bool {
    let centre = board.rows() as i8 / 2;
    let (across, down) = ((x - centre).abs(), (y - centre).abs());
    match board {
        Board::Triangle10 | Board::Triangle | Board::Triangle21 | Board::Triangle28 => x <= y,
        Board::English | Board::Wiegleb => across.min(down) <= 1,
        Board::European | Board::Diamond => across + down <= 4,
    }
}

fn jumps(board: Board, cells: &[Cell]) -> Vec<Jump> {
    let steps: &[Cell] = match board.is_triangle() {
        true => &[(-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1)],
        false => &[(0, -1), (-1, 0), (1, 0), (0, 1)],
    };
    let hole = |cell| cells.iter().position(|&c| c == cell).map(|index| Hole::new(board, index));
    let jump = |(x, y): Cell, (dx, dy): Cell| {
        Some(Jump::new(hole((x, y))?, hole((x + dx, y + dy))?, hole((x + 2 * dx, y + 2 * dy))?))
    };
    cells.iter().flat_map(|&cell| steps.iter().filter_map(move |&step| jump(cell, step))).collect()
}

fn symmetries(board: Board, cells: &[Cell]) -> Vec<Vec<u8>> {
    let last = board.rows() as i8 - 1;
    let mirror = |(x, y): Cell| if board.is_triangle() { (y - x, y) } else { (last - x, y) };
    let turn =
        |(x, y): Cell| if board.is_triangle() { (last - y, last - y + x) } else { (last - y, x) };
    let indices = |image: &[Cell]| -> Vec<u8> {
        image
            .iter()
            .filter_map(|cell| cells.iter().position(|c| c == cell))
            .map(|i| i as u8)
            .collect()
    };
    let mut turned = cells.to_vec();
    let mut all = Vec::new();
    for _ in 0..if board.is_triangle() { 3 } else { 4 } {
        all.push(indices(&turned));
        all.push(indices(&turned.iter().copied().map(mirror).collect::<Vec<_>>()));
        turned = turned.into_iter().map(turn).collect();
    }
    all
}
