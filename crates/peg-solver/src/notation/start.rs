//! The names of boards, and the phrases that start a game.

use super::ParseError;
use super::text::{self, Token};
use crate::puzzle::{Figure, Level};
use crate::{Board, Goal, Hole};

const EXAMPLE: &str = "english c1 to c1";

const ALIASES: [(&str, Board); 8] = [
    ("french", Board::European),
    ("german", Board::Wiegleb),
    ("triangular", Board::Triangle),
    ("triangle15", Board::Triangle),
    ("english33", Board::English),
    ("european37", Board::European),
    ("diamond41", Board::Diamond),
    ("wiegleb45", Board::Wiegleb),
];

const FILLERS: [&str; 13] = [
    "the", "s", "board", "puzzle", "with", "on", "in", "at", "from", "start", "gap", "hole",
    "empty",
];

/// How a game is to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// The board.
    pub board: Board,
    /// Where the pegs stand.
    pub layout: Layout,
    /// The finish, if one was named.
    pub goal: Option<Goal>,
}

/// Where the pegs stand at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Nothing but the board was named.
    Default,
    /// In every hole but this one.
    Gap(Hole),
    /// In a classic figure.
    Figure(Figure),
    /// As in a generated puzzle.
    Random(Level),
}

/// Reads the name of a board, such as `English`, `french` or `triangle-21`.
pub fn board(text: &str) -> Result<Board, ParseError> {
    let text = text::folded(text)?;
    let (board, rest) = take_board(&text);
    match board {
        Some(board) if significant(&rest).is_empty() => Ok(board),
        None if significant(&rest).is_empty() => Err(ParseError::NoBoard),
        _ => Err(unknown_board(text.trim(), boards().map(|(name, _)| name))),
    }
}

/// Reads a start, such as `triangle 5`, `english c1 to c1`, `cross` or `european random easy`.
pub fn start(text: &str) -> Result<Start, ParseError> {
    let (named, rest) = take_board(&text::folded(text)?);
    let mut parts = Parts::default();
    for token in significant(&rest) {
        parts.add(token, named)?;
    }
    let board = named.unwrap_or(Board::English);
    let layout = match parts {
        Parts { figure: Some(_), is_random: true, .. } => {
            return Err(Token::Word("random").unexpected("english random hard"));
        }
        Parts { is_random: true, gap: None, goal: None, level, .. } => {
            Layout::Random(level.unwrap_or(Level::Medium))
        }
        Parts { is_random: true, .. } | Parts { figure: Some(_), gap: Some(_), .. } => {
            return Err(ParseError::HoleNotWanted);
        }
        Parts { figure: Some(figure), .. } if board == Board::English => Layout::Figure(figure),
        Parts { figure: Some(figure), .. } => return Err(ParseError::FigureOffBoard(figure)),
        _ if named.is_none() => return Err(ParseError::NoBoard),
        Parts { awaits_goal: true, .. } => return Err(ParseError::NoHole(board)),
        Parts { gap, .. } => gap.map_or(Layout::Default, Layout::Gap),
    };
    Ok(Start { board, layout, goal: parts.goal })
}

/// What has been said besides the board.
#[derive(Clone, Copy, Default)]
struct Parts {
    figure: Option<Figure>,
    is_random: bool,
    level: Option<Level>,
    gap: Option<Hole>,
    awaits_goal: bool,
    goal: Option<Goal>,
}

impl Parts {
    fn add(&mut self, token: Token, named: Option<Board>) -> Result<(), ParseError> {
        let board = named.or(self.figure.map(|_| Board::English));
        match token {
            Token::Name(name) if self.goal.is_none() || self.gap.is_none() => {
                let hole = start_hole(board.ok_or(ParseError::NoBoard)?, name)?;
                match (self.awaits_goal, self.gap) {
                    (false, None) => self.gap = Some(hole),
                    _ => self.finish(Goal::At(hole)),
                }
            }
            Token::Word("any" | "anywhere") if self.goal.is_none() => self.finish(Goal::Anywhere),
            Token::Word("to" | "finish" | "end" | "goal") if self.goal.is_none() => {
                self.awaits_goal = true;
            }
            // The dash of `english-d4` only joins, so it does not announce a finish.
            Token::Mark('-' | '=') => {}
            _ if token.is_arrow() && self.goal.is_none() => self.awaits_goal = true,
            Token::Word("random") => self.is_random = true,
            Token::Word(word) => self.add_name(word, board)?,
            _ => return Err(token.unexpected(EXAMPLE)),
        }
        Ok(())
    }

    fn add_name(&mut self, word: &str, board: Option<Board>) -> Result<(), ParseError> {
        let figure = Figure::ALL.iter().find(|f| f.name().rsplit(' ').next() == Some(word));
        let level = Level::ALL.iter().find(|level| level.name() == word);
        match (figure, level) {
            (Some(&figure), _) if self.figure.is_none() => self.figure = Some(figure),
            (_, Some(&level)) if self.level.is_none() => {
                (self.is_random, self.level) = (true, Some(level));
            }
            _ if self.is_random => return Err(Token::Word(word).unexpected("english random hard")),
            _ if board.is_some() => return Err(Token::Word(word).unexpected(EXAMPLE)),
            _ => {
                let figures = Figure::ALL.iter().map(|figure| figure.name());
                let names = boards().map(|(name, _)| name).chain(figures).chain(["random"]);
                return Err(unknown_board(word, names));
            }
        }
        Ok(())
    }

    fn finish(&mut self, goal: Goal) {
        (self.awaits_goal, self.goal) = (false, Some(goal));
    }
}

fn start_hole(board: Board, name: &str) -> Result<Hole, ParseError> {
    text::hole(board, name).map_err(|error| match named_board(&format!("{board}{name}")) {
        Some(sized) if sized != board => ParseError::SizeForHole(sized),
        _ => error,
    })
}

fn significant(text: &str) -> Vec<Token<'_>> {
    let mut tokens = text::tokens(text);
    tokens.retain(|token| match token {
        Token::Word(word) => !FILLERS.contains(word),
        _ => !token.is_punctuation(),
    });
    tokens
}

fn boards() -> impl Iterator<Item = (&'static str, Board)> {
    Board::ALL.iter().map(|&board| (board.name(), board)).chain(ALIASES)
}

fn named_board(name: &str) -> Option<Board> {
    boards().find(|&(known, _)| known == name).map(|(_, board)| board)
}

/// The first board that the text names, and the text without that name. A size is part of the
/// name only when no space comes before it.
fn take_board(text: &str) -> (Option<Board>, String) {
    let starts_word = |&at: &usize| !text[..at].ends_with(char::is_alphabetic);
    let found = text.char_indices().map(|(at, _)| at).filter(starts_word).find_map(|at| {
        let after_word = text[at..].trim_start_matches(char::is_alphabetic);
        let word = &text[at..text.len() - after_word.len()];
        let plain = named_board(word)?;
        let size = after_word.strip_prefix(['-', '_']).unwrap_or(after_word);
        let after_size = size.trim_start_matches(|c: char| c.is_ascii_digit());
        let sized = named_board(&format!("{plain}{}", &size[..size.len() - after_size.len()]));
        let (board, rest) = sized.map_or((plain, after_word), |sized| (sized, after_size));
        Some((Some(board), format!("{} {rest}", &text[..at])))
    });
    found.unwrap_or_else(|| (None, text.to_owned()))
}

fn unknown_board(typed: &str, names: impl Iterator<Item = &'static str>) -> ParseError {
    let name = text::excerpt(typed);
    let slips = |known: &str| match name.len() >= 3 && known.starts_with(&name) {
        true => 1,
        false => strsim::osa_distance(&name, known),
    };
    let nearest = names.min_by_key(|known| (slips(known), known.len()));
    let suggestion = nearest.filter(|known| slips(known) <= known.len() / 3);
    ParseError::UnknownBoard { name, suggestion }
}
