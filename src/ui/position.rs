//! A position in words, for those who cannot see the picture.

use peg_render::{Overlay, Scene};
use peg_solver::{Hole, Jump, Position, Proof};

use super::screen::{Drawing, Screen};
use super::text;
use crate::model::Problem;

pub fn scene(problem: Problem) -> Scene {
    Scene::new(problem.position, problem.goal)
}

pub fn with_board(message: Screen, scene: Scene) -> Screen {
    let last =
        scene.last_jump.map(|jump| format!(" Last jump: {}.", caption(jump))).unwrap_or_default();
    let alt_text = alt_text(Problem { position: scene.position, goal: scene.goal }) + &last;
    message.picture(Drawing::Board(scene), alt_text)
}

pub fn alt_text(Problem { position, goal }: Problem) -> String {
    let pegs = if position.peg_count() == 0 { "none".into() } else { position.to_string() };
    format!("{}, {}. Pegs: {pegs}.", text::board(position.board()), text::finish(goal))
}

pub fn caption(jump: Jump) -> String {
    format!("{} over {} to {}", jump.from(), jump.over(), jump.to())
}

/// Row by row, in words that a screen reader speaks well.
pub fn spelled_out(position: Position) -> String {
    let row = |row| {
        let holes = position.board().holes().filter(|hole| hole.cell().1 == row);
        let (pegs, gaps): (Vec<Hole>, Vec<Hole>) = holes.partition(|&hole| position.has_peg(hole));
        let filled = if pegs.len() == 1 { "a peg in" } else { "pegs in" };
        let parts =
            [(filled, pegs), ("empty", gaps)].into_iter().filter(|(_, holes)| !holes.is_empty());
        let parts: Vec<_> =
            parts.map(|(what, holes)| format!("{what} {}", text::list(holes, "and"))).collect();
        format!("Row {}: {}.", row + 1, parts.join("; "))
    };
    (0..position.board().rows()).map(row).collect::<Vec<_>>().join("\n")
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
