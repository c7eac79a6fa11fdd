//! Reads boards, holes, jumps and positions as people type them.
//!
//! ```
//! use peg_solver::{Board, notation};
//!
//! let start = notation::position(Board::Triangle, "all but 1")?;
//! let jumps = notation::jumps(Board::Triangle, "from 4 to 1, then 6→4")?;
//! let drawn = notation::position(Board::Triangle, "o / .o / o.. / oooo / ooooo")?;
//! assert_eq!(start.play_all(&jumps)?, drawn);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrays;
mod board_names;
mod diagram;
mod drawing;
mod error;
mod jumps;
mod labels;
mod legend;
mod list;
mod marks;
mod naming;
mod readings;
mod sentences;
mod setup;
mod sheet;
mod signs;
mod start;
mod text;
mod trimmings;
mod words;

pub use diagram::diagram;
pub use drawing::{drawing, grid};
pub use error::ParseError;
pub use jumps::jumps;
pub use naming::Naming;
pub use readings::{
    Reading, Readings, jump_readings, listed_position, named_jumps, position_readings,
};
pub use setup::{Setup, setup, shape};
pub use start::{Layout, Start, board, start};

use crate::{Board, Finish, Goal, Hole, Position, Shape};
use naming::Names;
use sheet::Sheet;
use text::Token;

/// The longest text that is read. Anything longer is refused at once.
pub const MAX_TEXT_BYTES: usize = 4096;

/// Reads the name of one hole, such as `D4`, `13` or `centre`.
pub fn hole(board: Board, text: &str) -> Result<Hole, ParseError> {
    hole_in(board.into(), text)
}

/// [`hole`], in any shape.
pub fn hole_in(shape: Shape, text: &str) -> Result<Hole, ParseError> {
    let text = text::folded(text)?;
    let read = match meaningful(&text)[..] {
        [Token::Name(name)] => text::hole(shape, name),
        [Token::Word(word)] if text::is_centre(word) => text::centre(shape, word),
        [] => Err(ParseError::NoHole(shape.board())),
        _ => Err(ParseError::UnknownHole { board: shape.board(), name: text::excerpt(&text) }),
    };
    read.map_err(ParseError::on(shape))
}

/// Reads where the last peg has to end: a hole, `any` or `anywhere`.
pub fn goal(board: Board, text: &str) -> Result<Goal, ParseError> {
    if is_anywhere(text)? { Ok(Goal::Anywhere) } else { hole(board, text).map(Goal::At) }
}

/// Reads what [`goal`] does, or else a pattern of pegs as [`position`] does.
pub fn finish(shape: Shape, text: &str) -> Result<Finish, ParseError> {
    if is_anywhere(text)? {
        return Ok(Finish::Anywhere);
    }
    hole_in(shape, text).map(Finish::at).or_else(|not_a_hole| {
        let cleaned = text::cleaned(text)?;
        match own_position(shape, &cleaned) {
            Ok(read) if read.value.peg_count() > 0 => Ok(Finish::Exactly(read.value)),
            Err(error) if meaningful(&cleaned).len() > 1 => Err(ParseError::on(shape)(error)),
            _ => Err(not_a_hole),
        }
    })
}

fn is_anywhere(text: &str) -> Result<bool, ParseError> {
    Ok(matches!(meaningful(&text::folded(text)?)[..], [Token::Word("any" | "anywhere")]))
}

/// Reads a position: a list of pegs, `all but` a list of holes, or a diagram.
///
/// A blank text is the board without a peg, as [`Position`] shows it. For text from elsewhere there
/// is [`position_readings`].
pub fn position(board: Board, text: &str) -> Result<Position, ParseError> {
    Ok(own_position(board.into(), &text::cleaned(text)?)?.value)
}

fn own_position(board: Shape, cleaned: &str) -> Result<Reading<Position>, ParseError> {
    let listed = || readings::listed(&Names::new(board, Naming::Own), cleaned);
    // On a narrow board, a few names have as many signs as a diagram.
    let mut words = cleaned.split([' ', ',']).filter(|word| !word.is_empty());
    if !board.is_numbered() && words.all(|word| board.hole(word).is_some()) {
        return listed();
    }
    let array = arrays::bare(cleaned);
    let sheet = Sheet::new(array.as_deref().unwrap_or(cleaned), board);
    let is_drawn = sheet.looks_drawn();
    match diagram::read(board, sheet, cleaned) {
        Err(error) if !is_drawn && !matches!(error, ParseError::AmbiguousSigns { .. }) => listed(),
        drawn => drawn,
    }
}

/// The tokens of a one-word answer, without the wrapping.
fn meaningful(text: &str) -> Vec<Token<'_>> {
    let mut tokens = text::tokens(text);
    tokens.retain(|token| !token.is_punctuation() && !matches!(token, Token::Word("hole" | "the")));
    tokens
}
