//! Boards whose shape comes from their diagram.

use super::ParseError;
use super::text::{self, excerpt};
use super::words::has;
use crate::{Grid, Position, Shape};

const PEGS: &str = "oO●";
const EMPTY_HOLES: &str = ".·_○";
const NO_HOLES: &str = "#";

const GRIDS: [(Grid, &str); 3] = [
    (Grid::Square, "square orthogonal rectangular"),
    (Grid::Diagonal, "diagonal diagonals"),
    (Grid::Triangular, "triangular triangle hexagonal hexagon hex"),
];

/// Reads the name of a grid, such as `Square`.
pub fn grid(text: &str) -> Result<Grid, ParseError> {
    let name = text::folded(text)?;
    let found = GRIDS.into_iter().find(|(_, names)| has(names, name.trim()));
    found.map(|it| it.0).ok_or_else(|| ParseError::UnknownGrid(excerpt(&name)))
}

/// Reads a board and its pegs from rows of `o` for a peg, `.` for an empty hole and `#` for no hole.
///
/// A `/` or a line end comes between two rows. Where there is neither, spaces do.
///
/// ```
/// use peg_solver::{Grid, notation};
///
/// let start = notation::drawing(Grid::Square, "#o# / oo. / #o#")?;
/// assert_eq!((start.shape().hole_count(), start.to_string()), (5, "b1 a2 b2 b3".into()));
/// # Ok::<(), notation::ParseError>(())
/// ```
pub fn drawing(grid: Grid, text: &str) -> Result<Position, ParseError> {
    let text =
        text::cleaned(text)?.replace('…', "...").replace(['`', '"', '\'', '[', ']', ','], " ");
    let rows = rows(&text)?;
    let (mut holes, mut pegs) = (Vec::new(), Vec::new());
    for (row, signs) in rows.iter().enumerate() {
        for (column, &sign) in signs.iter().enumerate().filter(|it| !NO_HOLES.contains(*it.1)) {
            if !PEGS.contains(sign) && !EMPTY_HOLES.contains(sign) {
                return Err(ParseError::UnknownSign {
                    row: row + 1,
                    sign: excerpt(&sign.to_string()),
                });
            }
            holes.push((column, row));
            pegs.push(PEGS.contains(sign));
        }
        if signs.len() != rows[0].len() {
            return Err(ParseError::Ragged {
                row: row + 1,
                found: signs.len(),
                first: rows[0].len(),
            });
        }
    }
    let shape = Shape::new(grid, holes).map_err(ParseError::Shape)?;
    Ok(shape
        .holes()
        .zip(pegs)
        .filter(|it| it.1)
        .fold(shape.empty(), |position, it| position.toggled(it.0)))
}

fn rows(text: &str) -> Result<Vec<Vec<char>>, ParseError> {
    let signs = |row: &str| row.chars().filter(|&c| c != ' ').collect::<Vec<_>>();
    let split = |marks: &[char]| {
        text.split(marks).map(signs).filter(|row| !row.is_empty()).collect::<Vec<_>>()
    };
    let (marked, spaced) = (split(&['/', '\n']), split(&[' ', '/', '\n']));
    match marked.len() {
        0 => Err(ParseError::NoDrawing),
        // Discord turns line ends into spaces. Signs that all stand apart are one row.
        1 if spaced.iter().any(|row| row.len() > 1) => Ok(spaced),
        _ => Ok(marked),
    }
}
