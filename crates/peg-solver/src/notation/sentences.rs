//! Each [`ParseError`] in English.

use std::fmt;

use super::{MAX_TEXT_BYTES, ParseError, jumps};
use crate::{Board, Grid, Hole, Shape};

impl std::error::Error for ParseError {}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&sentences(self, None))
    }
}

/// `meant` is the shape that the error's board stands for.
fn sentences(error: &ParseError, meant: Option<Shape>) -> String {
    use ParseError::*;
    let shape = |&board: &Board| meant.unwrap_or(board.into());
    match error {
        TooLong => format!("That text is too long. Keep it within {MAX_TEXT_BYTES} bytes."),
        Unexpected { found, example } => {
            format!("`{found}` is not understood here. Write it like `{example}`.")
        }
        NoBoard => format!("No board is named. {}", board_names()),
        UnknownBoard { name, suggestion } => {
            format!("There is no board called `{name}`. {}{}", ask(*suggestion), board_names())
        }
        SizeForHole(board) => format!(
            "A number after `triangle` is a hole, from 1 to 15. For the triangle of {} holes, write `{}`.",
            shape(board).hole_count(),
            shape(board)
        ),
        FigureOffBoard(figure) => {
            format!("That figure is on the `english` board only. Write `{}` alone.", figure.name())
        }
        HoleNotWanted => {
            "A figure has no gap, and a random puzzle sets its own finish too. Leave the hole out."
                .into()
        }
        NoHole(board) => format!("No hole is named. {}", hole_names(shape(board))),
        UnknownHole { board, name } => {
            format!("The {} board has no hole `{name}`. {}", shape(board), hole_names(shape(board)))
        }
        RepeatedHole(hole) => format!("Hole {hole} is listed twice. Name each hole once."),
        BadRange(from, to) => {
            format!("The holes from {from} to {to} do not make a range. List them one by one.")
        }
        NoJump(board) => format!(
            "No jump is named. Give a peg and where it lands, like `{}`.",
            jumps::example(shape(board))
        ),
        NoLanding(from) => format!("The jump from {from} has no landing. {}", landings(*from)),
        NotInLine(from, to) => format!(
            "A peg jumps two holes in a straight line, so it cannot go from {from} to {to}. {}",
            landings(*from)
        ),
        NoRoom(from) => format!("No jump from {from} goes that way. {}", landings(*from)),
        NotOver(from, over) => {
            format!("No jump from {from} passes over {over}. {}", landings(*from))
        }
        WrongMiddle(jump, named) => format!(
            "The jump from {} to {} passes over {}, not {named}. Correct that hole or leave it out.",
            jump.from(),
            jump.to(),
            jump.over()
        ),
        InNaming(naming, cause) => format!("The naming is `{}`. {cause}", naming.name()),
        RowCount { board, found } => format!(
            "The {} board has {} rows, but the diagram has {found}. Check the board, and put each row on a line or `/` between rows.",
            shape(board),
            shape(board).rows()
        ),
        SignCount { board, found } => format!(
            "The {} board has {} holes, but the diagram shows {found}. Put `/` between the rows to learn which one is off.",
            shape(board),
            shape(board).hole_count()
        ),
        RowLength { row, found, needed } => format!(
            "Row {row} of the diagram needs {} and has {found}. Give every hole one sign, such as `o` for a peg and `.` for none.",
            signs(*needed)
        ),
        OffBoard { board, row, sign } => format!(
            "Row {row} of the diagram has `{sign}` where the {} board has no hole. Check the board, or draw only its holes.",
            shape(board)
        ),
        ThirdSign { row, sign } => format!(
            "Row {row} of the diagram has a third sign, `{sign}`. Use one sign for pegs and one for empty holes."
        ),
        AmbiguousSigns { signs: [one, other], .. } => format!(
            "It is not clear whether `{one}` or `{other}` is a peg. Draw pegs as `o` and empty holes as `.`."
        ),
        OnShape(shape, cause) => sentences(cause, Some(*shape)),
        NotClassic(shape) => format!(
            "The {shape} board will not do here. Choose from {}.",
            quoted(Board::ALL.iter())
        ),
        NoPuzzles(shape) => format!(
            "There are no random puzzles on the {shape} board. Write `{shape}` alone for a full start."
        ),
        NoDrawing => {
            format!("A custom board needs a drawing as its pegs, like `#o#/oo./#o#`. {LEGEND}")
        }
        ParseError::Shape(cause) => format!("That board cannot be played on: {cause}."),
        UnknownGrid(name) => format!(
            "There is no grid called `{name}`. The grids are {}.",
            quoted(Grid::ALL.iter().map(|it| it.name()))
        ),
        UnknownSign { row, sign } => format!("Row {row} of the drawing has `{sign}`. {LEGEND}"),
        Ragged { row, found, first } => format!(
            "Row {row} of the drawing has {}, and the first has {first}. Make the rows equally long, with `#` where there is no hole.",
            signs(*found)
        ),
        FinishTooLarge { finish, start } => format!(
            "The finish has more pegs than the start, {finish} against {start}. No jump adds a peg, so name fewer."
        ),
    }
}

const LEGEND: &str =
    "Use `o` for a peg, `.` for an empty hole, `#` for no hole and `/` between rows.";

fn ask(suggestion: Option<&str>) -> String {
    suggestion.map(|name| format!("Did you mean `{name}`? ")).unwrap_or_default()
}

fn signs(count: usize) -> String {
    format!("{count} sign{}", if count == 1 { "" } else { "s" })
}

fn quoted(names: impl Iterator<Item: fmt::Display>) -> String {
    let names: Vec<String> = names.map(|name| format!("`{name}`")).collect();
    in_words(names.iter().map(String::as_str).collect(), "and")
}

fn board_names() -> String {
    format!("The boards are {}.", quoted(Shape::all_named()))
}

fn hole_names(shape: Shape) -> String {
    if shape.is_numbered() {
        return format!("Its holes are 1 to {}, counted from the top.", shape.hole_count());
    }
    let Some(example) = shape.holes().nth(shape.hole_count() / 2) else { return String::new() };
    let (last, rows) = (char::from(b'a' + shape.columns() as u8 - 1), shape.rows());
    let is_full = shape.hole_count() == shape.columns() * rows;
    let caveat = if is_full { "" } else { "; not every such place has one" };
    format!("A hole is a column a to {last} and a row 1 to {rows}, like {example}{caveat}.")
}

fn landings(from: Hole) -> String {
    let jumps = from.shape().jumps().filter(|jump| jump.from() == from);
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
