//! Texts from elsewhere, which may be in another naming or mean more than one thing.

use std::cmp::Reverse;

use super::naming::Names;
use super::text::{self, Token};
use super::{Naming, ParseError, diagram, jumps, legend, list, marks, own_position};
use crate::{Jump, Position, Shape};

/// A list of up to this many jumps may be legal in another naming by chance.
const LONGEST_SLIP: usize = 3;

/// What a text may mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Readings<T> {
    /// There is no doubt.
    Sure(Reading<T>),
    /// Its writer should be asked. There may be just one, if the text could as well be a slip.
    Unsure(Vec<Reading<T>>),
}

/// One thing that a text may mean, and how it was read to mean that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<T> {
    /// The position or the jumps.
    pub value: T,
    /// What the holes are called.
    pub naming: Naming,
    /// In a diagram of two signs, the peg and the empty hole.
    pub signs: Option<[String; 2]>,
    /// A mark that singles a hole out, such as `(o)`, and has had no effect.
    pub dropped: Option<String>,
}

impl<T> Reading<T> {
    pub(super) fn new(value: T, naming: Naming) -> Reading<T> {
        Reading { value, naming, signs: None, dropped: None }
    }
}

impl Reading<Position> {
    /// The same diagram with its signs the other way round.
    pub fn swapped(&self) -> Reading<Position> {
        let signs = self.signs.clone().map(|[peg, empty]| [empty, peg]);
        Reading { value: self.value.inverted(), signs, ..self.clone() }
    }
}

/// Reads jumps that are to be played from `start`, in whichever naming makes them all legal.
///
/// The board's own names come first. If no naming does, the reading is the one that gets furthest,
/// and playing it shows where it fails.
///
/// ```
/// use peg_solver::notation::{self, Naming, Readings};
/// use peg_solver::{Board, Position};
///
/// let start = Position::with_gap(Board::English.default_gap());
/// let Readings::Sure(read) = notation::jump_readings(start, "ex, lj")? else { panic!() };
/// assert_eq!((format!("{:?}", read.value), read.naming), ("[d2-d4, f3-d3]".into(), Naming::Wikipedia));
/// # Ok::<(), notation::ParseError>(())
/// ```
pub fn jump_readings(start: Position, text: &str) -> Result<Readings<Vec<Jump>>, ParseError> {
    jumps_from(start, text).map_err(ParseError::on(start.shape()))
}

fn jumps_from(start: Position, text: &str) -> Result<Readings<Vec<Jump>>, ParseError> {
    let (board, cleaned) = (start.shape(), text::cleaned(text)?);
    let read = |names: Names| Ok(Reading::new(jumps::read(&names, &cleaned)?, names.naming));
    let is_legal = |reading: &Reading<Vec<Jump>>| start.play_all(&reading.value).is_ok();
    let own: Result<_, ParseError> = read(Names::new(board, Naming::Own));
    if own.as_ref().is_ok_and(is_legal) {
        return own.map(Readings::Sure);
    }
    let legal = Names::foreign(board).flat_map(read).filter(is_legal).collect();
    if let Some(readings) =
        choose(legal, |it| it.naming.resembles_own(board) && it.value.len() <= LONGEST_SLIP)
    {
        return Ok(readings);
    }
    own.map(Readings::Sure).or_else(|error| furthest(start, &cleaned).unwrap_or(Err(error)))
}

/// The reading, or the error, of the foreign naming in which most of the first jumps are legal.
fn furthest(start: Position, cleaned: &str) -> Option<Result<Readings<Vec<Jump>>, ParseError>> {
    let attempt = |names: Names| {
        let mut jumps = Vec::new();
        let outcome = jumps::read_into(&names, cleaned, &mut jumps);
        let play =
            |position: &mut Position, &jump| position.play(jump).ok().map(|next| *position = next);
        let played = jumps.iter().scan(start, play).count();
        let by_chance = if names.naming.resembles_own(names.board) { LONGEST_SLIP } else { 0 };
        let read = outcome.map(|()| Readings::Sure(Reading::new(jumps, names.naming)));
        (played > by_chance).then_some((Reverse(played), read))
    };
    Names::foreign(start.shape()).filter_map(attempt).min_by_key(|it| it.0).map(|it| it.1)
}

/// Reads jumps as [`jumps`](super::jumps()) does, but on any shape and in the given naming.
pub fn named_jumps(
    board: impl Into<Shape>,
    naming: Naming,
    text: &str,
) -> Result<Vec<Jump>, ParseError> {
    let board = board.into();
    jumps::read(&Names::new(board, naming), &text::cleaned(text)?).map_err(ParseError::on(board))
}

/// Reads a position as [`position`](super::position) does, or else as a list in another naming.
///
/// A legend, such as `o = peg`, settles a diagram's signs. Without one, a diagram in which nothing
/// can jump is unsure if it can be played the other way round.
pub fn position_readings(
    board: impl Into<Shape>,
    text: &str,
) -> Result<Readings<Position>, ParseError> {
    let (board, cleaned) = (board.into(), text::cleaned(text)?);
    let can_jump = |position: Position| position.legal_jumps().next().is_some();
    let (read, is_clear) = match own_position(board, &cleaned) {
        Err(ParseError::AmbiguousSigns { signs, readings: [first, _] }) => {
            (diagram::reading(first, Some(signs), &cleaned), false)
        }
        Err(error) => {
            return foreign_list(board, &cleaned).ok_or(error).map_err(ParseError::on(board));
        }
        Ok(read) if read.signs.is_none() && is_in_pairs(&cleaned) => {
            let error = Token::Mark('(').unexpected(list::example(board));
            return foreign_list(board, &cleaned).ok_or(error);
        }
        Ok(read) => (read, true),
    };
    let Some(signs) = &read.signs else { return Ok(Readings::Sure(read)) };
    Ok(match legend::first_is_peg(signs, &cleaned) {
        Some(true) => Readings::Sure(read),
        Some(false) => Readings::Sure(read.swapped()),
        None if !is_clear => Readings::Unsure(vec![read.clone(), read.swapped()]),
        None if !can_jump(read.value) && can_jump(read.value.inverted()) => {
            Readings::Unsure(vec![read.swapped(), read])
        }
        None => Readings::Sure(read),
    })
}

fn foreign_list(board: Shape, cleaned: &str) -> Option<Readings<Position>> {
    // Otherwise any word would spell holes, and any digits would pair up.
    let lengths = || cleaned.split(|c: char| !c.is_alphanumeric()).map(str::len);
    let fits = |names: &Names| match names.naming {
        naming if is_in_pairs(cleaned) => naming.has_coordinates(),
        naming if naming.is_lettered() => lengths().filter(|&it| it == 1).count() > 1,
        naming if naming.has_coordinates() => {
            cleaned.contains(['(', '[']) || lengths().all(|it| it != 1)
        }
        _ => true,
    };
    let lists = Names::foreign(board).filter(fits).flat_map(|names| listed(&names, cleaned));
    let lists = lists.filter(|it| it.value.peg_count() > 0);
    choose(lists.collect(), |it| it.naming.resembles_own(board))
}

/// Whether it has several pairs in brackets, and no other digit: `(3, 1), (4, 2)`.
fn is_in_pairs(text: &str) -> bool {
    let is_pair = |part: &&str| {
        let numbers =
            part.split(|c: char| !c.is_alphanumeric()).filter(|it| it.contains(char::is_numeric));
        numbers.map(str::len).eq([1, 1])
    };
    let parts: Vec<&str> =
        text.split([')', ']']).filter(|it| it.contains(char::is_numeric)).collect();
    parts.len() > 1 && parts.iter().all(is_pair)
}

/// Reads a list of pegs, or `all but` a list of holes, in the given naming.
pub fn listed_position(
    board: impl Into<Shape>,
    naming: Naming,
    text: &str,
) -> Result<Reading<Position>, ParseError> {
    let board = board.into();
    listed(&Names::new(board, naming), &text::cleaned(text)?).map_err(ParseError::on(board))
}

pub(super) fn listed(names: &Names, cleaned: &str) -> Result<Reading<Position>, ParseError> {
    let reading = Reading::new(list::read(names, cleaned)?, names.naming);
    Ok(Reading {
        dropped: marks::starred(cleaned).or_else(|| marks::bracketed(cleaned)),
        ..reading
    })
}

/// `None` if there is no reading. Namings that agree count as one.
fn choose<T: PartialEq>(
    found: Vec<Reading<T>>,
    may_be_slip: impl Fn(&Reading<T>) -> bool,
) -> Option<Readings<T>> {
    let mut different: Vec<Reading<T>> = Vec::new();
    for reading in found {
        if different.iter().all(|known| known.value != reading.value) {
            different.push(reading);
        }
    }
    match &different[..] {
        [] => None,
        [only] if !may_be_slip(only) => different.pop().map(Readings::Sure),
        _ => Some(Readings::Unsure(different)),
    }
}
