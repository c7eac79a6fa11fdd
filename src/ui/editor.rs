//! The set-up editor. Its whole state is in its controls, so it outlives any restart.

use peg_solver::{Board, Goal, Hole, Position};

use super::position::{self, with_board};
use super::screen::{BUTTONS_IN_A_ROW, Button, MenuItem, OPTIONS_IN_A_MENU, Row, Screen};
use super::{Audience, say, text};
use crate::model::{Opening, Press, Problem};

/// What three rows hold, between the tools and the menu of finishes.
const MOST_HOLE_BUTTONS: usize = 3 * BUTTONS_IN_A_ROW;

pub fn editor(to: &Audience, draft: Problem) -> Screen {
    let (position, board) = (draft.position, draft.board());
    let can_jump = position.legal_jumps().next().is_some();
    let advice = match position.peg_count() {
        0 => say!(to, "editor-empty"),
        1 => say!(to, "editor-one-peg"),
        full if full == board.hole_count() => say!(to, "editor-full"),
        _ if !can_jump => say!(to, "editor-stuck"),
        _ => say!(to, "editor-ready"),
    };
    let status =
        text::dotted([say!(to, "pegs", pegs = position.peg_count()), to.finish(draft.goal)]);
    let title = say!(to, "editor-title", board = to.board(board));
    let set = |label, position| Button::new(label, Press::Edit(Problem { position, ..draft }));
    with_board(to, Screen::new(format!("{title}\n{advice}\n-# {status}")), position::scene(draft))
        .buttons([
            set(say!(to, "button-fill"), Position::empty(board).inverted()),
            set(say!(to, "button-clear"), Position::empty(board)),
            set(say!(to, "button-invert"), position.inverted()),
            Button::new(say!(to, "button-play"), play(draft)).green().only_if(can_jump),
            Button::new(say!(to, "button-solve"), Press::Solve(draft)).green().only_if(can_jump),
        ])
        .rows(hole_rows(to, draft))
        .rows(finish_rows(to, draft))
}

pub fn play(problem: Problem) -> Press {
    Press::Start { opening: Opening::custom(problem), solo: false, replacing: None }
}

fn hole_rows(to: &Audience, draft: Problem) -> Vec<Row> {
    let holes = by_name(draft.board());
    if holes.len() > MOST_HOLE_BUTTONS {
        let effect = |&hole: &Hole| match draft.position.has_peg(hole) {
            true => (hole, say!(to, "remark-take-out")),
            false => (hole, say!(to, "remark-put-in")),
        };
        let toggles = |holes: &[Hole]| Row::Toggles {
            prompt: say!(to, "menu-holes", first = holes[0], last = holes[holes.len() - 1]),
            draft,
            holes: holes.iter().map(effect).collect(),
        };
        return evenly(&holes).map(toggles).collect();
    }
    let toggle = |&hole: &Hole| {
        let button = Button::new(
            hole.to_string(),
            Press::Edit(Problem { position: draft.position.toggled(hole), ..draft }),
        );
        if draft.position.has_peg(hole) { button.blue() } else { button }
    };
    holes
        .chunks(BUTTONS_IN_A_ROW)
        .map(|holes| Row::Buttons(holes.iter().map(toggle).collect()))
        .collect()
}

fn finish_rows(to: &Audience, draft: Problem) -> Vec<Row> {
    let goals: Vec<Goal> = [Goal::Anywhere]
        .into_iter()
        .chain(by_name(draft.board()).into_iter().map(Goal::At))
        .collect();
    let option = |&goal: &Goal| {
        MenuItem::new(
            say!(to, "option-finish", hole = goal),
            Press::Edit(Problem { goal, ..draft }),
        )
    };
    let menu = |goals: &[Goal]| Row::Menu {
        prompt: say!(to, "menu-finishes", first = goals[0], last = goals[goals.len() - 1]),
        options: goals.iter().map(option).collect(),
    };
    evenly(&goals).map(menu).collect()
}

/// So that the first and the last in a menu tell which holes it has.
fn by_name(board: Board) -> Vec<Hole> {
    let mut holes: Vec<Hole> = board.holes().collect();
    holes.sort_by_key(|hole| (hole.name().len(), hole.name()));
    holes
}

/// In as few menus as will hold them, of like size.
fn evenly<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    items.chunks(items.len().div_ceil(items.len().div_ceil(OPTIONS_IN_A_MENU)))
}
