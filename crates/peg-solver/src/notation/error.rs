use super::{MAX_TEXT_BYTES, Naming};
use crate::puzzle::Figure;
use crate::{Board, Hole, Jump, Position};

/// Why a text could not be read.
///
/// It is shown in whole sentences that name the cause and the way out. They quote at most 20
/// characters of the text at a time, always between backticks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is longer than [`MAX_TEXT_BYTES`].
    #[error("That text is too long. Keep it within {MAX_TEXT_BYTES} bytes.")]
    TooLong,
    /// A word or mark has no meaning where it stands.
    #[error("`{found}` is not understood here. Write it like `{example}`.")]
    Unexpected {
        /// The word or mark.
        found: String,
        /// A text that would be read.
        example: String,
    },
    /// No board is named.
    #[error("No board is named. The boards are {}.", board_names())]
    NoBoard,
    /// No board has this name.
    #[error("There is no board called `{name}`. {}The boards are {}.", ask(*suggestion), board_names())]
    UnknownBoard {
        /// The name as typed.
        name: String,
        /// A name that is spelled nearly so.
        suggestion: Option<&'static str>,
    },
    /// The number after `triangle` is the size of this board, where a hole belongs.
    #[error(
        "A number after `triangle` is a hole, from 1 to 15. For the triangle of {} holes, write `{}`.",
        .0.hole_count(), .0.name()
    )]
    SizeForHole(Board),
    /// A figure is asked for on another board than its own.
    #[error("That figure is on the `english` board only. Write `{}` alone.", .0.name())]
    FigureOffBoard(Figure),
    /// A figure comes with a gap, or a random puzzle with a gap or a finish.
    #[error(
        "A figure has no gap, and a random puzzle sets its own finish too. Leave the hole out."
    )]
    HoleNotWanted,
    /// No hole is named.
    #[error("No hole is named. {}", hole_names(*.0))]
    NoHole(Board),
    /// The board has no hole of this name.
    #[error("The {board} board has no hole `{name}`. {}", hole_names(*board))]
    UnknownHole {
        /// The board.
        board: Board,
        /// The name as typed.
        name: String,
    },
    /// A list has this hole more than once, perhaps in place of another.
    #[error("Hole {0} is listed twice. Name each hole once.")]
    RepeatedHole(Hole),
    /// The holes at the ends of a range are in the wrong order, or not in one row or column.
    #[error("The holes from {0} to {1} do not make a range. List them one by one.")]
    BadRange(Hole, Hole),
    /// No jump is named.
    #[error("No jump is named. Give a peg and where it lands, like `{:#}`.", .0.jumps()[0])]
    NoJump(Board),
    /// A jump starts in this hole and has no end.
    #[error("The jump from {0} has no landing. {ways}", ways = landings(*.0))]
    NoLanding(Hole),
    /// No jump leads from the first hole to the second.
    #[error(
        "A peg jumps two holes in a straight line, so it cannot go from {0} to {1}. {ways}",
        ways = landings(*.0)
    )]
    NotInLine(Hole, Hole),
    /// No jump from this hole goes in the direction that was named.
    #[error("No jump from {0} goes that way. {ways}", ways = landings(*.0))]
    NoRoom(Hole),
    /// No jump from the first hole passes over the second.
    #[error("No jump from {0} passes over {1}. {ways}", ways = landings(*.0))]
    NotOver(Hole, Hole),
    /// The jump does not pass over the hole that was named.
    #[error(
        "The jump from {} to {} passes over {}, not {}. Correct that hole or leave it out.",
        .0.from(), .0.to(), .0.over(), .1.name()
    )]
    WrongMiddle(Jump, Hole),
    /// The holes are all of another naming, and a jump between them is wrong.
    #[error("The naming is `{}`. {}", .0.name(), .1)]
    InNaming(Naming, Box<ParseError>),
    /// A diagram has too many rows or too few.
    #[error(
        "The {board} board has {} rows, but the diagram has {found}. Check the board, and put each row on a line or `/` between rows.",
        board.rows()
    )]
    RowCount {
        /// The board.
        board: Board,
        /// The rows in the diagram.
        found: usize,
    },
    /// A diagram whose rows are not marked has too many signs or too few.
    #[error(
        "The {board} board has {} holes, but the diagram shows {found}. Put `/` between the rows to learn which one is off.",
        board.hole_count()
    )]
    SignCount {
        /// The board.
        board: Board,
        /// The signs in the diagram.
        found: usize,
    },
    /// A row of a diagram is too long or too short.
    #[error(
        "Row {row} of the diagram needs {needed} and has {found}. Give every hole one sign, such as `o` for a peg and `.` for none.",
        needed = signs(*needed)
    )]
    RowLength {
        /// The row, from 1 at the top.
        row: usize,
        /// The signs in it.
        found: usize,
        /// The signs that it should have.
        needed: usize,
    },
    /// A diagram padded to a square has something other than padding beside the board.
    #[error(
        "Row {row} of the diagram has `{sign}` where the {board} board has no hole. Check the board, or draw only its holes."
    )]
    OffBoard {
        /// The board.
        board: Board,
        /// The row, from 1 at the top.
        row: usize,
        /// The sign.
        sign: String,
    },
    /// A diagram has more than two signs in its holes.
    #[error(
        "Row {row} of the diagram has a third sign, `{sign}`. Use one sign for pegs and one for empty holes."
    )]
    ThirdSign {
        /// The row, from 1 at the top.
        row: usize,
        /// The rarest sign.
        sign: String,
    },
    /// Either sign of a diagram could be the peg.
    #[error(
        "It is not clear whether `{}` or `{}` is a peg. Draw pegs as `o` and empty holes as `.`.",
        signs[0], signs[1]
    )]
    AmbiguousSigns {
        /// The two signs.
        signs: [String; 2],
        /// The position with each of `signs` taken as the peg.
        readings: [Position; 2],
    },
}

fn ask(suggestion: Option<&str>) -> String {
    suggestion.map(|name| format!("Did you mean `{name}`? ")).unwrap_or_default()
}

fn signs(count: usize) -> String {
    format!("{count} sign{}", if count == 1 { "" } else { "s" })
}

fn board_names() -> String {
    let names: Vec<String> = Board::ALL.iter().map(|board| format!("`{board}`")).collect();
    in_words(names.iter().map(String::as_str).collect(), "and")
}

fn hole_names(board: Board) -> String {
    if board.is_triangle() {
        return format!("Its holes are 1 to {}, counted from the tip.", board.hole_count());
    }
    let (rows, example) = (board.rows(), board.default_gap());
    let last = char::from(b'a' + rows as u8 - 1);
    format!(
        "A hole is a column a to {last} and a row 1 to {rows}, like {example}; the corners have none."
    )
}

fn landings(from: Hole) -> String {
    let jumps = from.board().jumps().iter().filter(|jump| jump.from() == from);
    match jumps.map(|jump| jump.to().name()).collect::<Vec<_>>() {
        names if names.is_empty() => format!("A peg in {from} can never jump."),
        names => format!("From {from} a peg can land in {}.", in_words(names, "or")),
    }
}

fn in_words(names: Vec<&str>, conjunction: &str) -> String {
    match &names[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => names.concat(),
    }
}
