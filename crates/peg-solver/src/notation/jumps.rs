//! Jumps, chains of jumps and lists of both.

use super::ParseError;
use super::text::{self, Token};
use crate::{Board, Hole, Jump};

const FILLERS: [&str; 13] = [
    "from", "jump", "jumps", "move", "moves", "step", "peg", "hole", "the", "in", "at", "please",
    "solution",
];

/// What stands between a hole and the one before it, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    Space,
    /// A comma, a line end, `and` or `then`.
    Pause,
    /// A dash, an arrow or `to`.
    To,
    /// The `x` of `4x2`, which names the peg taken, or of `4x1`, which names the landing.
    Takes,
    Over,
}

type Stop = (Link, Hole);

/// Reads one or more jumps, such as `4-1`, `D2 over D3 to D4`, `4-1-6` or a pasted list.
///
/// The result is never empty. Each jump fits the board; whether it is legal in a position is for
/// [`Position::play`](crate::Position::play) to say.
pub fn jumps(board: Board, text: &str) -> Result<Vec<Jump>, ParseError> {
    let stops = stops(board, &without_bullets(&text::folded(text)?))?;
    let chains: Vec<&[Stop]> = stops.chunk_by(|_, next| next.0 >= Link::To).collect();
    let mut jumps = Vec::new();
    for group in chains.chunk_by(|one, next| one.len() == 1 && next.len() == 1) {
        jumps.extend(match group {
            [chain] => follow(chain)?,
            lone_holes => pair_up(&lone_holes.concat())?,
        });
    }
    if jumps.is_empty() { Err(ParseError::NoJump(board)) } else { Ok(jumps) }
}

/// A dash would join the items of a bulleted list into one chain, even after its line ends have
/// become spaces.
fn without_bullets(text: &str) -> String {
    let spaced = format!(" {}", text.replace('\n', ", "));
    let starts_item = |bullet| text.lines().any(|line| line.trim_start().starts_with(bullet));
    match ["- ", "> "].into_iter().find(|&bullet| starts_item(bullet)) {
        Some(bullet) if text.contains('\n') => spaced.replace(&format!(", {bullet}"), ", "),
        Some(bullet) => spaced.replace(&format!(" {bullet}"), ", "),
        None => spaced,
    }
}

fn stops(board: Board, text: &str) -> Result<Vec<Stop>, ParseError> {
    let tokens = text::tokens(text);
    let mut stops: Vec<Stop> = Vec::new();
    let mut link = Link::Space;
    // The number that the next item has, if the list is numbered.
    let mut next_item = None;
    for (at, &token) in tokens.iter().enumerate() {
        let found = match token {
            Token::Name(name) => {
                let is_marked = matches!(tokens.get(at + 1), Some(Token::Mark('.' | ')' | ':')));
                let is_due = |&n: &u16| stops.is_empty() || next_item == Some(n) && link < Link::To;
                match name.parse().ok().filter(|number| is_marked && is_due(number)) {
                    Some(number) => next_item = number.checked_add(1),
                    None => stops.push((link, text::hole(board, name)?)),
                }
                link = Link::Space;
                continue;
            }
            Token::Word("to" | "into" | "onto") => Link::To,
            Token::Word("x") | Token::Mark('×') => Link::Takes,
            Token::Word("over") => Link::Over,
            Token::Word("and" | "then" | "next" | "finally") => Link::Pause,
            Token::Word(word) if FILLERS.contains(&word) => Link::Space,
            _ if token.is_arrow() => Link::To,
            _ if token.is_punctuation() => Link::Pause,
            _ => return Err(token.unexpected(format!("{:#}", board.jumps()[0]))),
        };
        link = link.max(found);
    }
    match stops.last() {
        Some(&(_, last)) if link >= Link::To => Err(ParseError::NoLanding(last)),
        _ => Ok(stops),
    }
}

/// Reads holes with nothing but spaces and pauses between them.
fn pair_up(stops: &[Stop]) -> Result<Vec<Jump>, ParseError> {
    let phrases: Vec<&[Stop]> = stops.chunk_by(|_, next| next.0 == Link::Space).collect();
    if phrases.len() > 1 && phrases.iter().all(|phrase| phrase.len() > 1) {
        return Ok(phrases.into_iter().map(pair_up).collect::<Result<Vec<_>, _>>()?.concat());
    }
    let in_groups_of = |size| {
        let groups: Result<Vec<_>, _> = stops.chunks(size).map(follow).collect();
        groups.map(|groups| groups.concat())
    };
    // `4 1 6 4` is two jumps before it is a chain of three.
    in_groups_of(2).or_else(|error| {
        let triples = in_groups_of(3).ok().filter(|jumps| jumps.len() * 3 == stops.len());
        let chain = || follow(stops).ok().filter(|_| stops.len() % 2 == 1);
        triples.or_else(chain).ok_or(error)
    })
}

/// Follows one peg. A hole next to it can only be one that it passes over, and a hole two away
/// only a landing, so `4-2-1` and `4-1-6` cannot be confused.
fn follow(chain: &[Stop]) -> Result<Vec<Jump>, ParseError> {
    let (mut peg, mut rest) = (chain[0].1, &chain[1..]);
    let mut jumps = Vec::new();
    while !rest.is_empty() {
        let (jump, stops_used) = next_jump(peg, rest)?;
        jumps.push(jump);
        (peg, rest) = (jump.to(), &rest[stops_used..]);
    }
    if jumps.is_empty() { Err(ParseError::NoLanding(peg)) } else { Ok(jumps) }
}

fn next_jump(from: Hole, stops: &[Stop]) -> Result<(Jump, usize), ParseError> {
    let landing = |to| Jump::between(from, to).map_err(|_| ParseError::NotInLine(from, to));
    let checked = |over, to| match landing(to)? {
        jump if jump.over() == over => Ok((jump, 2)),
        jump => Err(ParseError::WrongMiddle(jump, over)),
    };
    let (link, hole) = stops[0];
    let passing = from.board().jumps().iter().find(|j| j.from() == from && j.over() == hole);
    match (link, &stops[1..], passing) {
        (Link::Over, &[(Link::To, to), ..], _) => checked(hole, to),
        (Link::To, &[(Link::Over, over)], None) => checked(over, hole),
        (_, &[(_, to), ..], Some(&jump)) if jump.to() == to => Ok((jump, 2)),
        (Link::Takes, &[(Link::To, to), ..], Some(_)) => checked(hole, to),
        (Link::Over | Link::Takes, _, Some(&jump)) => Ok((jump, 1)),
        (Link::Over, _, None) => Err(ParseError::NotOver(from, hole)),
        _ => Ok((landing(hole)?, 1)),
    }
}
