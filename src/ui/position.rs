//! A position as a picture, and in words for those who cannot see that.

use peg_render::{Animation, Captions, Scene};
use peg_solver::{Hole, Jump, Position};

use super::screen::{Drawing, Screen};
use super::{Audience, say, text};
use crate::model::Problem;

pub fn scene(problem: Problem) -> Scene {
    Scene::new(problem.position, problem.goal)
}

pub fn with_board(to: &Audience, screen: Screen, scene: Scene) -> Screen {
    let alt_text = describe(to, &scene);
    screen.picture(Drawing::Board(scene), alt_text)
}

/// Rings show the pegs that can jump, unless a proof or the coach's arrows need the room.
pub fn with_turn(to: &Audience, screen: Screen, scene: Scene) -> Screen {
    if scene.overlay.is_some() || !scene.marks.is_empty() {
        return with_board(to, screen, scene);
    }
    let alt_text = describe(to, &scene);
    screen.picture(Drawing::Turn(scene), alt_text)
}

fn describe(to: &Audience, scene: &Scene) -> String {
    let last = scene.last_jump.map(|jump| say!(to, "alt-last-jump", jump = to.jump(jump)));
    text::sentences([
        Some(alt_text(to, Problem { position: scene.position, goal: scene.goal })),
        last,
    ])
}

pub fn with_animation(to: &Audience, screen: Screen, start: Problem, jumps: &[Jump]) -> Screen {
    let alt_text =
        format!("{} {}", say!(to, "alt-animation", jumps = jumps.len()), alt_text(to, start));
    let captions = Captions {
        start: say!(to, "pegs", pegs = start.position.peg_count()),
        jumps: jumps.iter().map(|&jump| to.jump(jump)).collect(),
    };
    let animation = Animation { start: start.position, goal: start.goal, jumps: jumps.to_vec() };
    screen.picture(Drawing::Animation(animation, captions), alt_text)
}

pub fn alt_text(to: &Audience, Problem { position, goal }: Problem) -> String {
    let (board, finish) = (to.board(position.board()), to.finish(goal));
    say!(
        to,
        "alt-position",
        board,
        finish,
        count = position.peg_count(),
        pegs = position.to_string()
    )
}

/// Row by row, in words that a screen reader speaks well.
pub fn spelled_out(to: &Audience, position: Position) -> String {
    let row = |row: usize| {
        let holes = position.board().holes().filter(|hole| hole.cell().1 + 1 == row);
        let (pegs, gaps): (Vec<Hole>, Vec<Hole>) = holes.partition(|&hole| position.has_peg(hole));
        let (count, is_full) = (pegs.len(), gaps.is_empty());
        let (pegs, gaps) = (to.all_of(pegs), to.all_of(gaps));
        match count {
            0 => say!(to, "row-empty", row, gaps),
            _ if is_full => say!(to, "row-full", row, count, pegs),
            _ => say!(to, "row-mixed", row, count, pegs, gaps),
        }
    };
    (1..=position.board().rows()).map(row).collect::<Vec<_>>().join("\n")
}
