//! Why a request was refused, and the way out.

use super::screen::{Button, Screen};
use super::text;
use crate::model::{DailyAction, Mode, Press, Race, RaceAction};
use crate::play::{Error, Failure, Refusal};

pub fn error(error: Error) -> Screen {
    match error {
        Error::Refused(why) => refusal(why),
        Error::Failed(failure) => Screen::new(match failure {
            Failure::Busy => {
                "The solver is busy with other people's positions. Please try again in 30 s."
            }
            Failure::Database(_) => {
                "The bot cannot reach its database just now. Your game is safe; please try again shortly."
            }
            Failure::Bug => {
                "Something went wrong inside the bot, and it has been logged. `/peg show` posts the board as it stands."
            }
        }),
    }
}

fn refusal(refusal: Refusal) -> Screen {
    let way_out = match refusal {
        Refusal::Stale(Mode::Daily(day)) => {
            Some(Button::new("Show my board", Press::Daily(day, DailyAction::Play)))
        }
        Refusal::Stale(Mode::Race(race)) => {
            Some(Button::new("Show my board", Press::Race(race, RaceAction::Play)))
        }
        Refusal::Stale(_) => Some(Button::new("Show the board", Press::Show)),
        _ => None,
    };
    Screen::new(words(refusal)).buttons(way_out.map(Button::blue))
}

fn words(refusal: Refusal) -> String {
    let fixed = match refusal {
        Refusal::Unreadable(error) => return error.to_string(),
        Refusal::Illegal { jump, rule, place: None } => {
            return format!(
                "{jump} is not legal: {rule}. The buttons under the board are the legal jumps."
            );
        }
        Refusal::Illegal { jump, rule, place: Some(place) } => {
            return format!(
                "Jump {place} of that list, {jump}, is not legal: {rule}. None of the list was played."
            );
        }
        Refusal::NoSuchPuzzle { today } => {
            return format!("The puzzles here go from #1 to today's, #{}.", today.0);
        }
        Refusal::UnknownZone { suggestions } => {
            let names = suggestions.iter().map(|name| format!("`{name}`"));
            return format!(
                "There is no such time zone. Did you mean {}? The name of a large city works too.",
                text::list(names, "or")
            );
        }
        Refusal::MissingRights(channel, missing) => {
            let missing = text::list(missing, "and");
            return format!(
                "In <#{channel}> the bot lacks **{missing}**. Grant that, or choose another channel."
            );
        }
        Refusal::RaceFull => {
            return format!(
                "This race is full, with {} racers. Start another with `/peg race`.",
                Race::MOST_RACERS
            );
        }
        Refusal::TooFast { wait_seconds } => {
            return format!(
                "That is a lot of solving and animating. Please try again in {wait_seconds} s."
            );
        }
        Refusal::NoGame => {
            "There is no game here yet. Start one with `/peg new`, such as `/peg new triangle 5`."
        }
        Refusal::GameExpired => "That game is no longer kept. Start a new one with `/peg new`.",
        Refusal::Stale(Mode::Replaced) => {
            "A newer game has replaced that one, so nothing was changed."
        }
        Refusal::Stale(_) => "The board has moved on since that was shown, so nothing was changed.",
        Refusal::UnknownRequest => {
            "This version of pegbot does not know that control. `/peg show` posts a fresh board."
        }
        Refusal::NotYours => {
            "That is somebody else's solo game. Start yours with `/peg new`, in a thread or a direct message."
        }
        Refusal::NothingToUndo => "No jump has been played yet, so there is nothing to undo.",
        Refusal::NothingToReview => {
            "No jump has been played yet. Ask for a review once the game is under way."
        }
        Refusal::Embargoed => {
            "People are still competing on that position, in the daily puzzle or a race. \
             Ask again when it has closed."
        }
        Refusal::NothingToShare => {
            "You have no result for that puzzle yet. Play it to the end first."
        }
        Refusal::ServerOnly => {
            "That works in a server only. Here you can play with `/peg new` and `/peg daily`."
        }
        Refusal::AdminOnly => {
            "That needs the Manage Server permission. Ask an admin, or use `/peg daily`."
        }
        Refusal::BadTime => "That is not a time of day. Write it like `09:00`, `9am` or `21.30`.",
        Refusal::NothingToStrike => "That member has not played today's puzzle in this server.",
        Refusal::RaceOver => "That race is over. Start another with `/peg race`.",
        Refusal::HostOnly => {
            "Only the host can start early. The race starts by itself a minute after two have joined."
        }
        Refusal::NoRacers => "Nobody has joined yet. Press Play first.",
    };
    fixed.into()
}
