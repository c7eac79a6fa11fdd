//! The boards to choose from, for a member who has named none that is known.

use peg_render::{Gallery, Scene};
use peg_solver::{Board, Goal, Position};

use super::screen::{Button, Drawing, Row, Screen};
use super::{Audience, say};
use crate::model::{Opening, Origin, Press, Problem};
use crate::play::Purpose;

/// As in the picture.
const COLUMNS: usize = 3;

/// Each goes by the name that is typed.
pub fn with_boards(to: &Audience, screen: Screen, purpose: Option<Purpose>) -> Screen {
    let start = |board: Board| Problem {
        position: Position::with_gap(board.default_gap()),
        goal: Goal::Anywhere,
    };
    let scene = |board: Board| Scene {
        caption: Some(board.name().into()),
        ..super::position::scene(start(board))
    };
    let button = |purpose, board: Board| {
        let press = match purpose {
            Purpose::Play { solo } => {
                let opening = Opening { problem: start(board), origin: Origin::Classic };
                Press::Start { opening, solo, replacing: None }
            }
            Purpose::SetUp => Press::Edit(start(board)),
            Purpose::Solve => Press::Solve(start(board)),
        };
        Button::new(board.name().into(), press).blue()
    };
    let boards = commonest_first();
    let rows = purpose.into_iter().flat_map(|purpose| {
        let row = move |boards: &[Board]| {
            Row::Buttons(boards.iter().map(|&it| button(purpose, it)).collect())
        };
        boards.chunks(COLUMNS).map(row)
    });
    let alt_text =
        say!(to, "alt-boards", boards = to.all_of(boards.iter().map(|&it| to.board(it))));
    screen
        .picture(
            Drawing::Gallery(Gallery { scenes: boards.iter().map(|&it| scene(it)).collect() }),
            alt_text,
        )
        .rows(rows)
}

pub fn commonest_first() -> Vec<Board> {
    let mut boards = Board::ALL.to_vec();
    boards
        .sort_by_key(|board| !matches!(board, Board::Triangle | Board::English | Board::European));
    boards
}
