//! What the boards are called: by us, in shops, and in other languages.

use super::ParseError;
use super::text;
use crate::Board;

/// A space in a name may be left out, or be a dash.
const OTHER_NAMES: [(Board, &str); 5] = [
    (Board::Triangle, "triangular,cracker barrel,iq tester,dreieck,triángulo,triangulo,triângulo"),
    (
        Board::English,
        "hi q,brainvita,brain vita,marbles,marble,british,senku,resta um,resta 1,solohalma,\
         englisch,englisches,anglais,inglés,ingles,inglês",
    ),
    (
        Board::European,
        "french,français,francais,francés,francês,französisch,europäisch,europäisches,européen,europeen,europeo,europeu",
    ),
    (Board::Diamond, "raute,rautenbrett,losange,rombo,losango,diamant,diamante"),
    (Board::Wiegleb, "german"),
];

pub(super) fn all() -> impl Iterator<Item = (&'static str, Board)> {
    let others =
        |(board, names): (Board, &'static str)| names.split(',').map(move |it| (it, board));
    let own = Board::ALL.iter().map(|&board| (board.name(), board));
    own.chain(OTHER_NAMES.into_iter().flat_map(others))
}

/// The board that is like `board` and has `size` holes, as `triangle21` is for `triangle` and `21`.
pub(super) fn resized(board: Board, size: &str) -> Option<Board> {
    with_holes(size).filter(|&sized| is_like(board, sized))
}

fn is_like(named: Board, sized: Board) -> bool {
    sized == named || sized.is_triangle() && named == Board::Triangle
}

fn with_holes(size: &str) -> Option<Board> {
    Board::ALL.iter().copied().find(|board| board.hole_count().to_string() == size)
}

/// The board that the text names, and the text without its names.
pub(super) fn take(text: &str) -> (Option<Board>, String) {
    if let Some((sized, rest)) = take_hole_count(text) {
        let named = take_name(&rest);
        if named.as_ref().is_none_or(|(board, _)| is_like(*board, sized)) {
            return (Some(sized), named.map_or(rest, |(_, shorter)| shorter));
        }
    }
    let Some((board, mut rest)) = take_name(text).or_else(|| take_size(text)) else {
        return (None, text.to_owned());
    };
    // As in `cracker barrel triangle`.
    while let Some((_, shorter)) = take_name(&rest).filter(|&(again, _)| again == board) {
        rest = shorter;
    }
    // On a triangle a lone number is a hole.
    let sized = take_size(&rest).filter(|&(again, _)| again == board && !board.is_triangle());
    (Some(board), sized.map_or(rest, |(_, shorter)| shorter))
}

/// A size is part of the name only when no space comes before it.
fn take_name(text: &str) -> Option<(Board, String)> {
    let starts_word = |&at: &usize| !text[..at].ends_with(char::is_alphabetic);
    text.char_indices().map(|(at, _)| at).filter(starts_word).find_map(|at| {
        let mut plain = all()
            .filter(|(name, board)| *name != board.name() || !name.ends_with(char::is_numeric));
        let (board, after) =
            plain.find_map(|(name, board)| Some((board, after_name(&text[at..], name)?)))?;
        let (size, after_size) = split_number(after.strip_prefix(['-', '_']).unwrap_or(after));
        let (board, rest) =
            resized(board, size).map_or((board, after), |sized| (sized, after_size));
        Some((board, format!("{} {rest}", &text[..at])))
    })
}

fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut parts = name.split(' ');
    let after_first = text.strip_prefix(parts.next()?)?;
    let next = |rest: &'a str, part| rest.trim_start_matches([' ', '-', '_']).strip_prefix(part);
    parts.try_fold(after_first, next).filter(|rest| !rest.starts_with(char::is_alphabetic))
}

/// The size in `21-hole triangle` or `triangle à 21 trous`.
fn take_hole_count(text: &str) -> Option<(Board, String)> {
    let starts_number = |&at: &usize| !text[..at].ends_with(char::is_alphanumeric);
    text.char_indices().map(|(at, _)| at).filter(starts_number).find_map(|at| {
        let (size, after) = split_number(&text[at..]);
        let nouns = ["holes", "loch", "trous", "huecos", "casas"]
            .into_iter()
            .chain(after.starts_with('-').then_some("hole"));
        let rest = nouns
            .filter_map(|noun| after_name(after.trim_start_matches([' ', '-']), noun))
            .next()?;
        Some((with_holes(size)?, format!("{} {}", &text[..at], rest.trim_start_matches('-'))))
    })
}

/// A bare number of holes at the start of the text, as in `37`.
fn take_size(text: &str) -> Option<(Board, String)> {
    let (size, rest) = split_number(text.trim_start_matches([' ', '(']).trim_start_matches("the "));
    Some((with_holes(size)?, rest.trim_start_matches('-').to_owned()))
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

pub(super) fn unknown(typed: &str, names: impl Iterator<Item = &'static str>) -> ParseError {
    let name = text::excerpt(typed);
    let slips = |known: &str| match name.len() >= 3 && known.starts_with(&name) {
        true => 1,
        false => strsim::osa_distance(&name, known),
    };
    let nearest = names.min_by_key(|known| (slips(known), known.len()));
    let suggestion = nearest.filter(|known| slips(known) <= known.len() / 3);
    ParseError::UnknownBoard { name, suggestion }
}
