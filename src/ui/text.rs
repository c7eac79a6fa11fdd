//! Small pieces of wording, and making other people's text safe to show.

use std::fmt::Display;

use jiff::Timestamp;
use peg_solver::{Board, Goal};

use crate::model::{Opening, Origin, Score};

/// Discord's own limit on a display name.
const NAME_LENGTH: usize = 32;

/// A member's name as plain text: no formatting, mention or link, and no say in the direction of
/// the line around it.
pub fn name(name: &str) -> String {
    let is_directional = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let mut shown = String::from('\u{2068}');
    for c in name.chars().filter(|&c| !is_break(c) && !is_directional(c)).take(NAME_LENGTH) {
        match c {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | ':' => {
                shown.extend(['\\', c])
            }
            '@' | '/' => shown.extend([c, '\u{200b}']),
            _ => shown.push(c),
        }
    }
    shown + "\u{2069}"
}

/// Cuts `text` to at most `limit` UTF-16 units, the strictest way that Discord may count.
pub fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut room = limit - 1;
    let fits = |c: &char| room.checked_sub(c.len_utf16()).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

/// `1 peg`, `2 pegs`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `a`, `a or b`, `a, b or c`.
pub fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `1:05`, `2:01:05`.
pub fn duration(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Shown to each reader as "in 5 minutes".
pub fn relative(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.as_second())
}

pub fn stars(count: u8) -> String {
    (1..=5).map(|star| if star <= count { '★' } else { '☆' }).collect()
}

pub fn medal(place: usize) -> String {
    ["🥇", "🥈", "🥉"].get(place - 1).map_or_else(|| format!("`{place}.`"), |&medal| medal.into())
}

pub fn board(board: Board) -> String {
    match board.is_triangle() {
        true => format!("{}-hole triangle", board.hole_count()),
        false => format!("{} board", capitalised(board)),
    }
}

/// The kind of game, such as `English board, cross`.
pub fn kind(on: Board, origin: Origin) -> String {
    match origin {
        Origin::Classic => board(on),
        Origin::Figure(_) => format!("{}, {}", board(on), origin.name()),
        Origin::Random(_) => format!("{}, random {}", board(on), origin.name()),
        Origin::Custom => format!("{}, own position", board(on)),
    }
}

pub fn opening(opening: Opening) -> String {
    kind(opening.problem.board(), opening.origin)
}

pub fn finish(goal: Goal) -> String {
    goal.hole().map_or("finish anywhere".into(), |hole| format!("finish in {hole}"))
}

/// `1 peg · no hints · 1:05`.
pub fn score(score: Score) -> String {
    let pegs = count(score.pegs, "peg")
        + if score.pegs == 1 && !score.solved { ", wrong hole" } else { "" };
    format!("{pegs} · {} · {}", hints(score.hints), duration(score.seconds))
}

pub fn hints(hints: u32) -> String {
    if hints == 0 { "no hints".into() } else { count(hints, "hint") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_format_mention_link_or_turn_the_line() {
        let inner =
            |text| name(text).trim_matches(['\u{2068}', '\u{2069}']).replace('\u{200b}', "·");
        assert_eq!(inner("**@everyone"), r"\*\*@·everyone");
        assert_eq!(inner("<@1> [a](b)"), r"\<@·1\> \[a\](b)");
        assert_eq!(inner("http://x\n# y"), r"http\:/·/·x\# y");
        assert_eq!(name("a\u{2069}\u{202e}שלום🎉"), "\u{2068}aשלום🎉\u{2069}");
    }

    #[test]
    fn clipping_counts_as_discord_does() {
        assert_eq!(clip("abcd", 4), "abcd");
        assert_eq!(clip("abcde", 4), "abc…");
        assert_eq!(clip("🎉🎉🎉", 4), "🎉…");
    }
}
