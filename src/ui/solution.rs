//! Solutions, and why there is none.

use peg_render::{Animation, Scene};
use peg_solver::{Goal, Hole, Limit, Position};

use super::position::{self, with_board};
use super::screen::{Button, Drawing, Screen};
use super::text::{self, count};
use crate::model::{Grouping, Line, Opening, Origin, Press, Problem};
use crate::play::{Alternative, Impossible};

pub fn line(line: Line, step: Option<usize>, is_secret: bool) -> Screen {
    let total = line.jumps.len();
    let shown = line.start.after(&line.jumps[..step.unwrap_or(0)]);
    let last_jump = step.and_then(|step| step.checked_sub(1)).map(|index| line.jumps[index]);
    let caption = step.map(|step| match last_jump {
        Some(jump) => format!("Jump {step} of {total}: {}", position::caption(jump)),
        None => "The start".into(),
    });
    let headline =
        caption.clone().map_or_else(|| summary(&line), |caption| format!("**{caption}**"));
    let message = Screen::new(format!("{headline}\n{}", listing(&line, step)));
    if total == 0 {
        return with_board(message, position::scene(shown));
    }
    let message = match step {
        Some(_) => with_board(message, Scene { last_jump, caption, ..position::scene(shown) }),
        None => with_animation(message, line.start, &line.jumps),
    };
    let go = |label, to: usize| {
        Button::new(label, Press::Step(line.clone(), Some(to))).only_if(step != Some(to))
    };
    let from_here = Press::Start { opening: Opening::custom(shown), solo: false, replacing: None };
    let from_here = Button::new("Play from here", from_here).green().only_if(step != Some(total));
    message
        .buttons([
            go("First", 0),
            go("Previous", step.unwrap_or(total).saturating_sub(1)),
            go("Next", total.min(step.unwrap_or(0) + 1)).blue(),
            go("Last", total),
            Button::new("Play", Press::Step(line.clone(), None)),
        ])
        .buttons((!is_secret).then_some(from_here))
}

pub fn with_animation(message: Screen, start: Problem, jumps: &[peg_solver::Jump]) -> Screen {
    let alt_text = format!(
        "An animation of {} from this start. {}",
        count(jumps.len(), "jump"),
        position::alt_text(start)
    );
    message.picture(
        Drawing::Animation(Animation {
            start: start.position,
            goal: start.goal,
            jumps: jumps.to_vec(),
        }),
        alt_text,
    )
}

fn summary(line: &Line) -> String {
    let end = line.start.after(&line.jumps).position;
    let left = if end.peg_count() == 1 {
        format!("one peg, in {end}")
    } else {
        count(end.peg_count(), "peg")
    };
    let (jumps, moves) =
        (count(line.jumps.len(), "jump"), count(peg_solver::moves(&line.jumps).count(), "move"));
    match line.grouping {
        _ if line.jumps.is_empty() => format!("**Nothing to play**: the board has {left}."),
        Grouping::Jumps => format!("**{jumps}** to leave {left}:"),
        Grouping::Moves { proven: true } => {
            format!("**{moves}** ({jumps}) to leave {left}. No solution has fewer moves:")
        }
        Grouping::Moves { proven: false } => {
            format!(
                "**{moves}** ({jumps}) to leave {left}. That is the fewest found in time, and is not proven:"
            )
        }
    }
}

/// Every jump once, in order, with that of `step` in bold.
fn listing(line: &Line, step: Option<usize>) -> String {
    let mut shown = (1..).zip(&line.jumps).map(|(number, jump)| match step == Some(number) {
        true => format!("**{jump}**"),
        false => jump.to_string(),
    });
    let mut next = |jumps: usize| shown.by_ref().take(jumps).collect::<Vec<_>>().join(", ");
    match line.grouping {
        Grouping::Jumps => next(line.jumps.len()),
        Grouping::Moves { .. } => {
            let moves = (1..).zip(peg_solver::moves(&line.jumps));
            moves
                .map(|(number, jumps)| format!("{number}. {}", next(jumps.len())))
                .collect::<Vec<_>>()
                .join("\n")
        }
    }
}

pub fn impossible(impossible: Impossible) -> Screen {
    let why = why_not(&impossible);
    let overlay = position::overlay(impossible.problem.position, &impossible.proof);
    match impossible.alternative {
        Some(Alternative::Finish { line: nearest, .. } | Alternative::Fewest(nearest))
            if !nearest.jumps.is_empty() =>
        {
            let message = line(nearest, None, false);
            let drawn = Button::new("Draw the proof", Press::Proof(impossible.problem));
            Screen { text: format!("{why}\n{}", message.text), ..message }
                .buttons(overlay.map(|_| drawn))
        }
        _ => {
            let message = Screen::new(why).buttons(offers(&impossible, false));
            with_board(message, Scene { overlay, ..position::scene(impossible.problem) })
        }
    }
}

pub fn why_not(Impossible { problem, proof, alternative }: &Impossible) -> String {
    let goal = problem.goal.hole().map_or("One peg cannot be reached".into(), |hole| {
        format!("The last peg cannot end in {hole}")
    });
    let instead = match alternative {
        Some(Alternative::Finish { holes, .. }) => {
            format!("\nIt can end in {}.", text::list(holes, "or"))
        }
        Some(Alternative::Gaps(gaps)) => {
            let mut gaps = gaps.clone();
            gaps.sort();
            format!("\nOne peg can be left if the gap at the start is {}.", text::list(gaps, "or"))
        }
        Some(Alternative::Fewest(_)) => "\nThis is the best that can be done.".into(),
        None => String::new(),
    };
    format!("**{goal}.** {}.{instead}", text::capitalised(proof))
}

/// Buttons that start the nearest games that can be won.
pub fn offers(impossible: &Impossible, solo: bool) -> Vec<Button> {
    let start = |label: String, problem: Problem| {
        let opening = Opening {
            problem,
            origin: if problem.only_gap().is_some() { Origin::Classic } else { Origin::Custom },
        };
        Button::new(label, Press::Start { opening, solo, replacing: None }).green()
    };
    match &impossible.alternative {
        Some(Alternative::Finish { line, .. }) if !line.jumps.is_empty() => {
            vec![start(
                format!("{} instead", text::capitalised(text::finish(line.start.goal))),
                line.start,
            )]
        }
        Some(Alternative::Gaps(gaps)) => {
            let from = |&gap: &Hole| {
                start(
                    format!("Start with gap {gap}"),
                    Problem { position: Position::with_gap(gap), goal: Goal::Anywhere },
                )
            };
            gaps.iter().take(3).map(from).collect()
        }
        _ => Vec::new(),
    }
}

pub fn undecided(limit: Limit) -> String {
    format!(
        "**Undecided**: {limit} before it found a win or a proof that there is none. Ask again a jump or two later."
    )
}
