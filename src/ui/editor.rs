//! The set-up editor. Its whole state is in its controls, so it outlives any restart.

use peg_solver::{Board, Goal, Hole, Position};

use super::position::{self, with_board};
use super::screen::{BUTTONS_IN_A_ROW, Button, MenuItem, OPTIONS_IN_A_MENU, Row, Screen};
use super::text::{self, count};
use crate::model::{Opening, Press, Problem};

/// What three rows hold, between the tools and the menu of finishes.
const MOST_HOLE_BUTTONS: usize = 3 * BUTTONS_IN_A_ROW;

pub fn editor(draft: Problem) -> Screen {
    let (position, board) = (draft.position, draft.board());
    let can_jump = position.legal_jumps().next().is_some();
    let advice = match position.peg_count() {
        0 => "The board is empty. Put some pegs in.",
        1 => "One peg is a finished game. Put more in.",
        full if full == board.hole_count() => {
            "The board is full, so nothing can jump. Take a peg out."
        }
        _ if !can_jump => "No peg can jump here, so this game would be over at once.",
        _ => "Change holes until this matches your board, then Play or Solve.",
    };
    let (pegs, finish) = (count(position.peg_count(), "peg"), text::finish(draft.goal));
    let set = |label, position| Button::new(label, Press::Edit(Problem { position, ..draft }));
    let message = Screen::new(format!(
        "### Set up the {}\n{advice}\n-# {pegs} · {finish}",
        text::board(board)
    ));
    with_board(message, position::scene(draft))
        .buttons([
            set("Fill", Position::empty(board).inverted()),
            set("Clear", Position::empty(board)),
            set("Invert", position.inverted()),
            Button::new("Play", play(draft)).green().only_if(can_jump),
            Button::new("Solve", Press::Solve(draft)).green().only_if(can_jump),
        ])
        .rows(hole_rows(draft))
        .rows(finish_rows(draft))
}

fn play(problem: Problem) -> Press {
    Press::Start { opening: Opening::custom(problem), solo: false, replacing: None }
}

fn hole_rows(draft: Problem) -> Vec<Row> {
    let holes = by_name(draft.board());
    if holes.len() > MOST_HOLE_BUTTONS {
        let toggles = |holes: &[Hole]| Row::Toggles {
            prompt: format!("Add or remove pegs: {} … {}", holes[0], holes[holes.len() - 1]),
            draft,
            holes: holes
                .iter()
                .map(|&hole| {
                    (
                        hole,
                        if draft.position.has_peg(hole) {
                            "Take the peg out"
                        } else {
                            "Put a peg in"
                        }
                        .into(),
                    )
                })
                .collect(),
        };
        return evenly(&holes).map(toggles).collect();
    }
    let toggle = |&hole: &Hole| {
        let button = Button::new(
            hole.name(),
            Press::Edit(Problem { position: draft.position.toggled(hole), ..draft }),
        );
        if draft.position.has_peg(hole) { button.blue() } else { button }
    };
    holes
        .chunks(BUTTONS_IN_A_ROW)
        .map(|holes| Row::Buttons(holes.iter().map(toggle).collect()))
        .collect()
}

fn finish_rows(draft: Problem) -> Vec<Row> {
    let goals: Vec<Goal> = [Goal::Anywhere]
        .into_iter()
        .chain(by_name(draft.board()).into_iter().map(Goal::At))
        .collect();
    let name = |goal: Goal| goal.hole().map_or("anywhere", Hole::name);
    let option = |&goal: &Goal| {
        MenuItem::new(text::capitalised(text::finish(goal)), Press::Edit(Problem { goal, ..draft }))
    };
    let menu = |goals: &[Goal]| Row::Menu {
        prompt: format!("Choose the finish: {} … {}", name(goals[0]), name(goals[goals.len() - 1])),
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

pub fn which_sign(readings: [(String, Problem); 2]) -> Screen {
    let choice = |(sign, problem): (String, Problem)| {
        let pegs = count(problem.position.peg_count(), "peg");
        Button::new(format!("{} is a peg ({pegs})", text::clip(&sign, 40)), play(problem)).blue()
    };
    Screen::new("Which sign in that diagram is a peg?").buttons(readings.map(choice))
}
