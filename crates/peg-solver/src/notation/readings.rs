//! Texts from elsewhere, which may be in another naming or mean more than one thing.

use super::naming::Names;
use super::{Naming, ParseError, diagram, jumps, list, marks, own_position, text};
use crate::{Board, Jump, Position};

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
    let (board, cleaned) = (start.board(), text::cleaned(text)?);
    let read = |names: Names| Ok(Reading::new(jumps::read(&names, &cleaned)?, names.naming));
    let is_legal = |reading: &Reading<Vec<Jump>>| start.play_all(&reading.value).is_ok();
    let own: Result<_, ParseError> = read(Names::new(board, Naming::Own));
    if own.as_ref().is_ok_and(is_legal) {
        return own.map(Readings::Sure);
    }
    let (legal, illegal): (Vec<_>, Vec<_>) =
        Names::foreign(board).flat_map(read).partition(is_legal);
    if let Some(readings) =
        choose(legal, |it| it.naming.resembles_own(board) && it.value.len() <= LONGEST_SLIP)
    {
        return Ok(readings);
    }
    let played = |reading: &Reading<Vec<Jump>>| {
        let play =
            |position: &mut Position, &jump| position.play(jump).ok().map(|next| *position = next);
        reading.value.iter().scan(start, play).count()
    };
    let is_likely = |it: &Reading<_>| {
        played(it) > if it.naming.resembles_own(board) { LONGEST_SLIP } else { 0 }
    };
    let furthest = illegal.into_iter().rev().filter(is_likely).max_by_key(played);
    own.or_else(|error| furthest.ok_or(error)).map(Readings::Sure)
}

/// Reads a position as [`position`](super::position) does, or else as a list in another naming.
///
/// A diagram in which nothing can jump is unsure if it can be played the other way round.
pub fn position_readings(board: Board, text: &str) -> Result<Readings<Position>, ParseError> {
    let cleaned = text::cleaned(text)?;
    let can_jump = |position: Position| position.legal_jumps().next().is_some();
    match own_position(board, &cleaned) {
        Ok(read)
            if read.signs.is_some() && !can_jump(read.value) && can_jump(read.value.inverted()) =>
        {
            Ok(Readings::Unsure(vec![read.swapped(), read]))
        }
        Ok(read) => Ok(Readings::Sure(read)),
        Err(ParseError::AmbiguousSigns { signs, readings: [first, _] }) => {
            let read = diagram::reading(first, Some(signs), &cleaned);
            Ok(Readings::Unsure(vec![read.clone(), read.swapped()]))
        }
        Err(error) => {
            // Otherwise any word would spell holes, and any digits would pair up.
            let lengths = || cleaned.split(|c: char| !c.is_alphanumeric()).map(str::len);
            let fits = |names: &Names| match names.naming {
                naming if naming.is_lettered() => lengths().filter(|&it| it == 1).count() > 1,
                naming if naming.has_coordinates() => {
                    cleaned.contains(['(', '[']) || lengths().all(|it| it != 1)
                }
                _ => true,
            };
            let lists =
                Names::foreign(board).filter(fits).flat_map(|names| listed(&names, &cleaned));
            choose(lists.collect(), |it| it.naming.resembles_own(board)).ok_or(error)
        }
    }
}

/// Reads a list of pegs, or `all but` a list of holes, in the given naming.
pub fn listed_position(
    board: Board,
    naming: Naming,
    text: &str,
) -> Result<Reading<Position>, ParseError> {
    listed(&Names::new(board, naming), &text::cleaned(text)?)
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
