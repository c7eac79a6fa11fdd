//! Positions drawn as text.

use std::cmp::Reverse;

use super::sheet::Sheet;
use super::text::excerpt;
use super::{Naming, ParseError, Reading, labels, marks, signs};
use crate::{Grid, Hole, Position, Shape};

/// A sign of a diagram, with its row from 1.
type Placed<'a> = (usize, &'a str);

/// Draws a position in aligned rows, with `o` for a peg and `.` for an empty hole.
///
/// ```
/// use peg_solver::{Board, Position, notation};
///
/// let start = Position::with_gap(Board::Triangle10.default_gap());
/// assert_eq!(notation::diagram(start), "   o\n  . o\n o o o\no o o o");
/// ```
pub fn diagram(position: Position) -> String {
    let board = position.shape();
    // A column takes two characters, and on a triangular grid each row starts one further left.
    let lean =
        |row: usize| if board.grid() == Grid::Triangular { board.rows() - 1 - row } else { 0 };
    let place = |hole: Hole| 2 * hole.cell().0 + lean(hole.cell().1);
    let margin = board.holes().map(place).min().unwrap_or(0);
    let line = |row: &Vec<Hole>| {
        row.iter().fold(String::new(), |line, &hole| {
            format!(
                "{line:width$}{}",
                if position.has_peg(hole) { 'o' } else { '.' },
                width = place(hole) - margin
            )
        })
    };
    rows_of(board).iter().map(line).collect::<Vec<_>>().join("\n")
}

fn rows_of(board: Shape) -> Vec<Vec<Hole>> {
    let row = |row| board.holes().filter(|hole| hole.cell().1 == row).collect();
    (0..board.rows()).map(row).collect()
}

pub(super) fn row_lengths(board: Shape) -> Vec<usize> {
    rows_of(board).iter().map(Vec::len).collect()
}

/// Reads the sheet made of `text`: as it stands if it can, and otherwise without its trimmings, or
/// without its rows' headings.
pub(super) fn read(
    board: Shape,
    sheet: Sheet,
    text: &str,
) -> Result<Reading<Position>, ParseError> {
    let is_read =
        |result: &Result<_, _>| matches!(result, Ok(_) | Err(ParseError::AmbiguousSigns { .. }));
    let whole = read_rows(board, sheet.clone(), text);
    if is_read(&whole) {
        return whole;
    }
    let bare_rows = labels::without_headings(text, board);
    let others = [Some(sheet.trimmed()), bare_rows.as_deref().map(|rows| Sheet::new(rows, board))];
    let mut readings = others.into_iter().flatten().map(|sheet| read_rows(board, sheet, text));
    readings.find(is_read).unwrap_or(whole)
}

pub(super) fn reading(
    position: Position,
    signs: Option<[String; 2]>,
    text: &str,
) -> Reading<Position> {
    Reading { signs, dropped: marks::bracketed(text), ..Reading::new(position, Naming::Own) }
}

fn read_rows(board: Shape, sheet: Sheet, text: &str) -> Result<Reading<Position>, ParseError> {
    let (in_holes, padding) = place(board, &sheet.rows()?)?;
    let mut kinds = by_frequency(&in_holes, str::eq_ignore_ascii_case);
    let mut same: fn(&str, &str) -> bool = str::eq_ignore_ascii_case;
    let mut odd_case = marks::odd_case(&Vec::from_iter(in_holes.iter().map(|placed| placed.1)));
    if kinds.len() == 1 {
        // `O` and `o` are two signs only when there is no other.
        same = |one, other| one == other;
        (kinds, odd_case) = (by_frequency(&in_holes, same), None);
    }
    let pads = by_frequency(&padding, same);
    let off_board =
        |(row, sign)| ParseError::OffBoard { board: board.board(), row, sign: excerpt(sign) };
    let pegs_as = |peg| {
        let holes = board.holes().zip(&in_holes).filter(|(_, placed)| same(placed.1, peg));
        holes.fold(board.empty(), |position, (hole, _)| position.toggled(hole))
    };
    let [peg, empty] = match (&kinds[..], &pads[..]) {
        (_, &[_, .., stray]) => return Err(off_board(stray)),
        (&[_, _, .., (row, sign)], _) => {
            return Err(ParseError::ThirdSign { row, sign: excerpt(sign) });
        }
        (&[(_, one), (_, other)], _) => {
            // Padding is never a peg, which settles what custom does not.
            let pad = pads.first().filter(|pad| same(pad.1, one) || same(pad.1, other));
            let is_peg = match (signs::is_peg_beside(one, other), pad) {
                (Some(is_peg), Some(&pad)) if is_peg == same(pad.1, one) => {
                    return Err(off_board(pad));
                }
                (Some(is_peg), _) => is_peg,
                (None, Some(pad)) => same(pad.1, other),
                (None, None) => {
                    let (signs, readings) = ([one, other].map(excerpt), [one, other].map(pegs_as));
                    return Err(ParseError::AmbiguousSigns { signs, readings });
                }
            };
            if is_peg { [one, other] } else { [other, one] }
        }
        (&[(_, only)], _) if signs::is_peg_alone(only) => {
            return Ok(reading(pegs_as(only), None, text));
        }
        _ => return Ok(reading(board.empty(), None, text)),
    };
    let read = reading(pegs_as(peg), Some([peg, empty].map(excerpt)), text);
    Ok(Reading { dropped: read.dropped.clone().or(odd_case), ..read })
}

/// Sorts the signs into those in holes, in reading order, and those that pad the rows to a rectangle.
///
/// Either every row is padded or none is, so that a sign too many is never taken for padding.
fn place<'a>(
    board: Shape,
    rows: &[Vec<&'a str>],
) -> Result<(Vec<Placed<'a>>, Vec<Placed<'a>>), ParseError> {
    let lengths = row_lengths(board);
    let square = rows.iter().filter(|row| row.len() == board.columns()).count();
    let bare = rows.iter().zip(&lengths).filter(|&(row, &length)| row.len() == length).count();
    let is_padded = square > bare;
    let (mut in_holes, mut padding) = (Vec::new(), Vec::new());
    for ((row, signs), length) in (1..).zip(rows).zip(lengths) {
        let needed = if is_padded { board.columns() } else { length };
        if signs.len() != needed {
            return Err(ParseError::RowLength { row, found: signs.len(), needed });
        }
        for (column, &sign) in signs.iter().enumerate() {
            match is_padded && board.hole_at(column, row - 1).is_none() {
                true => padding.push((row, sign)),
                false => in_holes.push((row, sign)),
            }
        }
    }
    Ok((in_holes, padding))
}

/// The first of each kind of sign, commonest kind first.
fn by_frequency<'a>(signs: &[Placed<'a>], same: fn(&str, &str) -> bool) -> Vec<Placed<'a>> {
    let mut kinds: Vec<Placed> = Vec::new();
    for &placed in signs {
        if !kinds.iter().any(|kind| same(kind.1, placed.1)) {
            kinds.push(placed);
        }
    }
    kinds.sort_by_key(|kind| Reverse(signs.iter().filter(|sign| same(sign.1, kind.1)).count()));
    kinds
}
