//! A line of play, animated or step by step.

use peg_render::Scene;

use super::position::{self, with_animation, with_board};
use super::screen::{Button, Screen};
use super::{Audience, proof, say};
use crate::model::{Grouping, Line, Opening, Press};
use crate::play::Impossible;

pub fn line(to: &Audience, line: Line, step: Option<usize>, is_secret: bool) -> Screen {
    let total = line.jumps.len();
    let shown = line.start.after(&line.jumps[..step.unwrap_or(0)]);
    let last_jump = step.and_then(|step| step.checked_sub(1)).map(|index| line.jumps[index]);
    let caption = step.map(|number| match last_jump {
        Some(jump) => say!(to, "step", number, total, jump = to.jump(jump)),
        None => say!(to, "step-start"),
    });
    let headline =
        caption.as_ref().map_or_else(|| summary(to, &line), |caption| format!("**{caption}**"));
    let screen = Screen::new(format!("{headline}\n{}", listing(&line, step)));
    if total == 0 {
        return with_board(to, screen, position::scene(shown));
    }
    let screen = match step {
        Some(_) => with_board(to, screen, Scene { last_jump, caption, ..position::scene(shown) }),
        None => with_animation(to, screen, line.start, &line.jumps),
    };
    let go = |label, target: usize| {
        Button::new(label, Press::Step(line.clone(), Some(target))).only_if(step != Some(target))
    };
    let from_here = Press::Start { opening: Opening::custom(shown), solo: false, replacing: None };
    let from_here = Button::new(say!(to, "button-play-from-here"), from_here);
    screen
        .buttons([
            go(say!(to, "button-first"), 0),
            go(say!(to, "button-previous"), step.unwrap_or(total).saturating_sub(1)),
            go(say!(to, "button-next"), total.min(step.unwrap_or(0) + 1)).blue(),
            go(say!(to, "button-last"), total),
            Button::new(say!(to, "button-animate"), Press::Step(line.clone(), None)),
        ])
        .buttons((!is_secret).then(|| from_here.green().only_if(step != Some(total))))
}

fn summary(to: &Audience, line: &Line) -> String {
    let end = line.start.after(&line.jumps).position;
    let (pegs, hole, jumps) = (end.peg_count(), end.to_string(), line.jumps.len());
    match line.grouping {
        _ if jumps == 0 => say!(to, "line-empty", pegs, hole),
        Grouping::Jumps => say!(to, "line-jumps", jumps, pegs, hole),
        Grouping::Moves { proven } => {
            let moves = peg_solver::moves(&line.jumps).count();
            let standing = if proven { say!(to, "line-proven") } else { say!(to, "line-unproven") };
            format!("{} {standing}", say!(to, "line-moves", moves, jumps, hole))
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

/// The proof, above the nearest thing to a solution if there is one to animate.
pub fn impossible(to: &Audience, impossible: Impossible) -> Screen {
    let why = proof::why_not(to, &impossible);
    let overlay = proof::overlay(impossible.problem.position, &impossible.proof);
    match impossible.nearest_line() {
        Some(nearest) => {
            let drawn =
                Button::new(say!(to, "button-draw-proof"), Press::Proof(impossible.problem));
            line(to, nearest.clone(), None, false).headed_by(why).buttons(overlay.map(|_| drawn))
        }
        None => {
            let screen = Screen::new(why).buttons(proof::offers(to, &impossible, false));
            with_board(to, screen, Scene { overlay, ..position::scene(impossible.problem) })
        }
    }
}
