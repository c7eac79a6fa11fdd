//! The phrases that start a game.

use super::text::{self, Token};
use super::words::has;
use super::{ParseError, board_names};
use crate::puzzle::{Figure, Level};
use crate::{Board, Goal, Hole};

const EXAMPLE: &str = "english c1 to c1";

const FILLERS: &str = "the s board puzzle game peg solitaire classic with on in at from start gap \
    hole holes empty brett solitär plateau à de tablero tabuleiro";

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

/// Reads the name of a board, such as `English`, `triangle-21`, `Hi-Q` or `37`.
pub fn board(text: &str) -> Result<Board, ParseError> {
    let text = text::folded(text)?;
    let (board, rest) = board_names::take(&text);
    // As in `Wiegleb-Brett`.
    let rest = rest.replace('-', " ");
    match board {
        Some(board) if significant(&rest).is_empty() => Ok(board),
        None if significant(&rest).is_empty() => Err(ParseError::NoBoard),
        _ => Err(board_names::unknown(text.trim(), board_names::all().map(|(name, _)| name))),
    }
}

/// Reads a start, such as `triangle 5`, `english c1 to c1`, `cross` or `european random easy`.
pub fn start(text: &str) -> Result<Start, ParseError> {
    let (named, rest) = board_names::take(&text::folded(text)?);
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
        let has_room = self.goal.is_none() || self.gap.is_none();
        match token {
            Token::Name(name) if has_room => {
                self.add_hole(start_hole(board.ok_or(ParseError::NoBoard)?, name)?);
            }
            Token::Word(word) if has_room && text::is_centre(word) => {
                self.add_hole(text::centre(board.ok_or(ParseError::NoBoard)?, word)?);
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

    fn add_hole(&mut self, hole: Hole) {
        match (self.awaits_goal, self.gap) {
            (false, None) => self.gap = Some(hole),
            _ => self.finish(Goal::At(hole)),
        }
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
                let names =
                    board_names::all().map(|(name, _)| name).chain(figures).chain(["random"]);
                return Err(board_names::unknown(word, names));
            }
        }
        Ok(())
    }

    fn finish(&mut self, goal: Goal) {
        (self.awaits_goal, self.goal) = (false, Some(goal));
    }
}

fn start_hole(board: Board, name: &str) -> Result<Hole, ParseError> {
    text::hole(board, name).map_err(|error| match board_names::resized(board, name) {
        Some(sized) if sized != board => ParseError::SizeForHole(sized),
        _ => error,
    })
}

fn significant(text: &str) -> Vec<Token<'_>> {
    let mut tokens = text::tokens(text);
    tokens.retain(|token| match token {
        Token::Word(word) => !has(FILLERS, word),
        _ => !token.is_punctuation(),
    });
    tokens
}
