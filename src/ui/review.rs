//! A game's review.

use peg_render::{Mark, Review, Scene, Step};

use super::screen::{Drawing, Screen};
use super::text;
use super::{controls, position};
use crate::model::{Ending, Game, Mode};
use crate::play::{GameReview, Loss};

pub fn review(game: &Game, GameReview { loss, better, steps }: GameReview) -> Screen {
    let start = game.opening.problem;
    let (headline, scene, lost_at) = match loss {
        Some(Loss::AtJump(index)) => {
            let (played, before) = (game.jumps[index], start.after(&game.jumps[..index]));
            let headline = format!(
                "**The game was lost at jump {}**, {played}. There, {} would have kept the win.",
                index + 1,
                text::list(&better, "or"),
            );
            let marks = better
                .iter()
                .map(|&jump| (jump, Mark::Winning))
                .chain([(played, Mark::Losing)])
                .collect();
            let caption = Some(format!("Before jump {}", index + 1));
            (headline, Scene { marks, caption, ..position::scene(before) }, Some(index))
        }
        Some(Loss::FromTheStart) => (
            "**No jump was to blame**: this goal was out of reach from the start.".into(),
            position::scene(start),
            None,
        ),
        None if game.ending() == Some(Ending::Won) => (
            "**No mistakes**: every jump kept the win.".into(),
            position::scene(game.current()),
            None,
        ),
        None => (
            "**No mistakes so far**: the game can still be won.".into(),
            position::scene(game.current()),
            None,
        ),
    };
    let share = |step: &Step| {
        format!("{}/{}", step.winning.map_or("?".into(), |wins| wins.to_string()), step.legal)
    };
    let shares = steps.iter().map(share).collect::<Vec<_>>().join(" ");
    let shown = crate::model::Problem { position: scene.position, goal: scene.goal };
    let alt_text = format!(
        "A review, with a chart of the winning jumps at each step. {}",
        position::alt_text(shown)
    );
    Screen::new(format!("{headline}\n-# Winning jumps out of legal jumps, step by step: {shares}"))
        .picture(Drawing::Review(Review { turning_point: scene, steps, lost_at }), alt_text)
        .buttons(
            loss.filter(|_| game.mode != Mode::Replaced)
                .and_then(|loss| controls::rewind(game, loss)),
        )
}
