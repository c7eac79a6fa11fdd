//! The words, picture and controls for each thing that there is to show.

mod account;
pub mod autocomplete;
mod board;
mod card;
mod controls;
pub mod custom_id;
mod editor;
mod help;
mod position;
mod race;
mod rankings;
mod refusal;
mod renderer;
mod review;
mod screen;
mod solution;
pub mod text;

pub use help::topic_title;
pub use refusal::error;

pub use renderer::{File, Renderer};
pub use screen::{Button, Colour, Drawing, MenuItem, Row, Screen};
pub use text::clip;

use crate::play::View;

/// With `text_board`, a board in the picture is also spelled out.
pub fn screen(view: View, text_board: bool) -> Screen {
    let mut message = match view {
        View::Board(view) => board::board(*view),
        View::ConfirmReplace { game, opening, solo } => {
            board::confirm_replace(&game, opening, solo)
        }
        View::ConfirmGiveUp(game) => board::confirm_give_up(&game),
        View::Editor(draft) => editor::editor(draft),
        View::WhichSign(readings) => editor::which_sign(readings),
        View::Line { line, step, is_secret } => solution::line(line, step, is_secret),
        View::Impossible(impossible) => solution::impossible(*impossible),
        View::Undecided(limit) => Screen::new(solution::undecided(limit)),
        View::Review(game, found) => review::review(&game, found),
        View::Card(view) => card::card(*view),
        View::Share { name, puzzle, score, streak } => card::share(&name, &puzzle, score, streak),
        View::Race(view) => race::race(*view),
        View::WaitingForStart(waiting) => race::waiting(&waiting),
        View::Ranking(view) => rankings::leaderboard(view),
        View::Stats(view) => rankings::stats(view),
        View::Settings(preferences) => account::settings(preferences),
        View::Help(topic) => help::help(topic),
        View::ConfirmForget => account::confirm_forget(),
        View::Forgotten => account::forgotten(),
        View::Schedule { server, now } => account::schedule(&server, now),
        View::Struck { name, day } => account::struck(&name, day),
    };
    let shown = message.picture.as_ref().and_then(|picture| match &picture.drawing {
        Drawing::Board(scene) => Some(scene.position),
        Drawing::Review(review) => Some(review.turning_point.position),
        Drawing::Animation(animation) => Some(animation.start),
        Drawing::Calendar(_) => None,
    });
    if let Some(shown) = shown.filter(|_| text_board) {
        message.text = format!("{}\n{}", message.text, position::spelled_out(shown));
    }
    message
}
