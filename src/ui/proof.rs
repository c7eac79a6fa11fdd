//! Why a goal cannot be reached, and the nearest games that can be won.

use peg_render::Overlay;
use peg_solver::{ClassProof, Goal, Hole, Limit, Position, Proof};

use super::screen::Button;
use super::{Audience, say};
use crate::model::{Opening, Origin, Press, Problem};
use crate::play::{Alternative, Impossible};

const MOST_GAPS_OFFERED: usize = 3;

pub fn words(to: &Audience, goal: Goal, proof: &Proof) -> String {
    match proof {
        Proof::NoPegs => say!(to, "proof-no-pegs"),
        Proof::NoJumps => say!(to, "proof-no-jumps"),
        Proof::Class(class) => by_class(to, goal, class),
        Proof::Pagoda(pagoda) => {
            say!(to, "proof-pagoda", total = pagoda.total(), needed = pagoda.needed())
        }
        Proof::Table => say!(to, "proof-table"),
        _ => say!(to, "proof-search"),
    }
}

fn by_class(to: &Audience, goal: Goal, class: &ClassProof) -> String {
    const NAMES: [char; 3] = ['A', 'B', 'C'];
    let conclusion = match (class.last_colour(), goal) {
        (Some(last), Goal::At(hole)) => {
            say!(
                to,
                "proof-class-colour",
                last = NAMES[last],
                hole,
                colour = NAMES[class.colour(hole)]
            )
        }
        _ => say!(to, "proof-class-parity"),
    };
    let [a, b, c] = class.counts();
    format!("{} {conclusion}", say!(to, "proof-class", a, b, c))
}

/// The colours or weights that show `proof`, if it is of a kind that can be drawn.
pub fn overlay(position: Position, proof: &Proof) -> Option<Overlay> {
    let holes = position.board().holes();
    match proof {
        Proof::Class(class) => {
            Some(Overlay::Colours(holes.map(|hole| class.colour(hole)).collect()))
        }
        Proof::Pagoda(pagoda) => {
            Some(Overlay::Weights(holes.map(|hole| pagoda.weight(hole)).collect()))
        }
        _ => None,
    }
}

pub fn why_not(to: &Audience, Impossible { problem, proof, alternative }: &Impossible) -> String {
    let why = format!(
        "{} {}",
        say!(to, "impossible", hole = problem.goal),
        words(to, problem.goal, proof)
    );
    let instead = match alternative {
        Some(Alternative::Finish { holes, .. }) => {
            say!(to, "instead-finishes", holes = to.one_of(holes))
        }
        Some(Alternative::Gaps(gaps)) => {
            let mut gaps = gaps.clone();
            gaps.sort();
            say!(to, "instead-gaps", holes = to.one_of(gaps))
        }
        Some(Alternative::Fewest(_)) => say!(to, "instead-fewest"),
        None => return why,
    };
    format!("{why}\n{instead}")
}

/// Buttons that start the nearest games that can be won.
pub fn offers(to: &Audience, impossible: &Impossible, solo: bool) -> Vec<Button> {
    let start = |label: String, problem: Problem| {
        let origin = if problem.only_gap().is_some() { Origin::Classic } else { Origin::Custom };
        let opening = Opening { problem, origin };
        Button::new(label, Press::Start { opening, solo, replacing: None }).green()
    };
    match &impossible.alternative {
        Some(Alternative::Finish { line, .. }) if !line.jumps.is_empty() => {
            vec![start(say!(to, "button-finish-instead", hole = line.start.goal), line.start)]
        }
        Some(Alternative::Gaps(gaps)) => {
            let from = |&hole: &Hole| {
                let problem = Problem { position: Position::with_gap(hole), goal: Goal::Anywhere };
                start(say!(to, "button-start-with-gap", hole), problem)
            };
            gaps.iter().take(MOST_GAPS_OFFERED).map(from).collect()
        }
        _ => Vec::new(),
    }
}

pub fn undecided(to: &Audience, limit: Limit) -> String {
    let limit = match limit {
        Limit::Memory => "memory",
        Limit::Cancelled => "cancelled",
        _ => "time",
    };
    say!(to, "undecided", limit)
}
