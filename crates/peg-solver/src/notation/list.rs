//! Positions given as a list of the pegs, or of the empty holes.

use super::naming::Names;
use super::text::{self, Token};
use super::{Naming, ParseError};
use crate::{Board, Hole, Position};

const FILLERS: [&str; 11] =
    ["peg", "pegs", "hole", "holes", "in", "at", "on", "and", "for", "the", "only"];
const EVERY: [&str; 4] = ["all", "every", "everything", "full"];
const EXCEPT: [&str; 6] = ["but", "except", "without", "empty", "gap", "gaps"];

/// What heads the list in a picture's description, in each of the bot's languages.
const HEADINGS: [&str; 5] = ["pegs:", "stifte:", "pions :", "fichas:", "pinos:"];

pub(super) fn read(names: &Names, cleaned: &str) -> Result<Position, ParseError> {
    let (board, text) = (names.board, names.fold(cleaned));
    let tokens = names.tokens(without_description(&text));
    let tokens = without_title(names, &tokens);
    if tokens.contains(&Token::Mark('.')) && tokens.iter().all(|token| token.is_punctuation()) {
        return Err(Token::Mark('.').unexpected(example(board)));
    }
    let mut listed = Position::empty(board);
    let (mut says_all, mut says_except, mut says_none) = (false, false, false);
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        rest = after;
        let at_start = listed.peg_count() == 0;
        match *token {
            Token::Name(name) if says_except || !(says_all || says_none) => {
                for hole in holes_from(names, names.hole(name)?, &mut rest)? {
                    if listed.has_peg(hole) {
                        return Err(ParseError::RepeatedHole(hole));
                    }
                    listed = listed.toggled(hole);
                }
            }
            Token::Word(word) if at_start && EVERY.contains(&word) => says_all = true,
            Token::Word(word) if at_start && EXCEPT.contains(&word) => says_except = true,
            Token::Word("none" | "no") if at_start => says_none = true,
            Token::Word(word) if FILLERS.contains(&word) => {}
            Token::Mark('-') => {}
            _ if token.is_punctuation() => {}
            _ => return Err(token.unexpected(example(board))),
        }
    }
    match says_except && listed.peg_count() == 0 && !says_none {
        true if tokens == [Token::Word("empty")] => Ok(listed),
        true => Err(ParseError::NoHole(board)),
        false => Ok(if says_all || says_except { listed.inverted() } else { listed }),
    }
}

/// The sentence `Pegs: 2 3 4 6.` out of a picture's description, or else the whole text.
fn without_description(text: &str) -> &str {
    // After a word, as in `without pegs:`, it may mean something else.
    let opens = |before: &str| !before.trim_end_matches(' ').ends_with(char::is_alphabetic);
    let split = HEADINGS.iter().find_map(|heading| text.split_once(heading));
    let Some((_, list)) = split.filter(|(before, _)| opens(before)) else {
        return text;
    };
    let has_words = |rest| text::tokens(rest).iter().any(|token| matches!(token, Token::Word(_)));
    match list.split_once('.') {
        Some((sentence, rest)) if rest.trim().is_empty() || has_words(rest) => sentence,
        _ => list,
    }
}

/// Drops the first lines while they say nothing about any hole and more follows.
fn without_title<'a>(names: &Names, mut tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let is_idle = |token: &Token| match *token {
        Token::Name(name) => names.hole(name).is_err(),
        Token::Word(word) => !EVERY.contains(&word) && !EXCEPT.contains(&word),
        Token::Mark(_) => true,
    };
    while let Some(end) = tokens.iter().position(|&token| token == Token::Mark('\n')) {
        let (line, rest) = (&tokens[..end], &tokens[end + 1..]);
        let opens_with_name =
            matches!(line.iter().find(|t| !t.is_punctuation()), Some(Token::Name(_)));
        if opens_with_name || !line.iter().all(is_idle) || rest.iter().all(is_idle) {
            break;
        }
        tokens = rest;
    }
    tokens
}

/// Takes what dashes tie to `first`: two holes are a range, and more are just a list.
fn holes_from(names: &Names, first: Hole, rest: &mut &[Token]) -> Result<Vec<Hole>, ParseError> {
    let mut holes = vec![first];
    while let [Token::Mark('-') | Token::Word("to"), Token::Name(name), after @ ..] = *rest {
        holes.push(names.hole(name)?);
        *rest = after;
    }
    let [_, last] = holes[..] else { return Ok(holes) };
    let (column, row) = first.cell();
    let is_counted =
        names.board.is_triangle() || matches!(names.naming, Naming::FromOne | Naming::FromZero);
    let in_line = |hole: Hole| match last.cell() {
        _ if is_counted => true,
        (_, last_row) if last_row == row => hole.cell().1 == row,
        _ => hole.cell().0 == column,
    };
    if first >= last || !in_line(last) {
        return Err(ParseError::BadRange(first, last));
    }
    Ok(first
        .board()
        .holes()
        .filter(|&hole| (first..=last).contains(&hole) && in_line(hole))
        .collect())
}

fn example(board: Board) -> String {
    board.holes().skip(1).take(4).map(Hole::name).collect::<Vec<_>>().join(" ")
}
