//! A race's public message, from lobby to podium, and a racer's wait for the start.

use super::screen::{Button, Screen};
use super::{Audience, rankings, say, text};
use crate::model::{Phase, Placed, Press, Race, RaceAction, UserId};
use crate::play::{RaceResult, RaceView};

const TRACK: usize = 10;

pub fn race(to: &Audience, RaceView { race, phase, racers }: RaceView) -> Screen {
    let button = |label, action| Button::new(label, Press::Race(race.id, action));
    let play = button(say!(to, "button-play"), RaceAction::Play).green();
    let rematch = button(say!(to, "button-rematch"), RaceAction::Rematch).blue();
    let (text, buttons) = match phase {
        Phase::Lobby => {
            let start = button(say!(to, "button-start"), RaceAction::Start).blue();
            (
                lobby(to, &race, &racers),
                vec![play, start, button(say!(to, "button-leave"), RaceAction::Leave)],
            )
        }
        Phase::Running => (track(to, &race, &racers), vec![play]),
        Phase::Over => {
            let solution =
                Button::new(say!(to, "button-solution"), Press::Solve(race.opening.problem));
            (podium(to, &racers), vec![rematch, solution])
        }
        Phase::Abandoned => (say!(to, "race-abandoned"), vec![rematch]),
    };
    Screen::titled(say!(to, "race-title", game = to.opening(race.opening)), text).buttons(buttons)
}

fn lobby(to: &Audience, race: &Race, racers: &[Placed<RaceResult>]) -> String {
    let invitation =
        say!(to, "race-invitation", jumps = race.opening.problem.position.peg_count() - 1);
    let when = text::relative(race.starts_at.unwrap_or(race.ends_at));
    let start = match (race.starts_at, race.host) {
        (Some(_), _) => say!(to, "race-starts", when),
        (None, Some(host)) => say!(to, "race-awaits-host", member = text::mention(host), when),
        (None, None) => say!(to, "race-awaits-anybody", when),
    };
    let names = racers.iter().map(|(_, racer)| format!("• {}", text::name(&racer.name)));
    let roll = text::lines([say!(to, "race-racers", racers = racers.len()), text::lines(names)]);
    text::paragraphs([text::lines([invitation, start]), roll])
}

fn track(to: &Audience, race: &Race, racers: &[Placed<RaceResult>]) -> String {
    let lane = |(_, racer): &Placed<RaceResult>| {
        let RaceResult { score, has_finished } = racer.result;
        let state = match has_finished {
            true => format!("🏁 {}", to.score(score)),
            false => say!(to, "pegs", pegs = score.pegs),
        };
        let bar = text::progress(
            ["▰", "▱"],
            TRACK,
            race.opening.problem.position.peg_count(),
            score.pegs,
        );
        format!("{bar} **{}** · {state}", text::name(&racer.name))
    };
    let heading = say!(to, "race-running", when = text::relative(race.ends_at));
    text::paragraphs([heading, text::lines(racers.iter().map(lane))])
}

fn podium(to: &Audience, racers: &[Placed<RaceResult>]) -> String {
    let result = |RaceResult { score, has_finished }| match has_finished {
        true => to.score(score),
        false => text::dotted([to.score(score), say!(to, "race-timed-out")]),
    };
    text::lines([say!(to, "race-podium"), rankings::placed(racers, result)])
}

pub fn seat(to: &Audience, race: &Race, user: UserId, phase: Phase) -> Screen {
    let text = match (phase, race.starts_at.map(text::relative)) {
        _ if !race.has(user) => return Screen::new(say!(to, "race-left")),
        (Phase::Abandoned, _) => return Screen::new(say!(to, "race-abandoned")),
        (Phase::Over, _) => return Screen::new(say!(to, "race-over")),
        (_, Some(when)) => say!(to, "race-waiting-until", when),
        (_, None) => say!(to, "race-waiting"),
    };
    let button = |label, action| Button::new(label, Press::Race(race.id, action));
    Screen::new(text).buttons([
        button(say!(to, "button-play"), RaceAction::Play),
        button(say!(to, "button-leave"), RaceAction::Leave),
    ])
}
