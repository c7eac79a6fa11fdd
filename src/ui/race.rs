//! A race's public message, from lobby to podium, and a racer's wait for the start.

use super::screen::{Button, Screen};
use super::{Audience, rankings, say, text};
use crate::model::{Phase, Placed, Press, Race, RaceAction};
use crate::play::{Progress, RaceView};

const TRACK: usize = 10;

pub fn race(to: &Audience, RaceView { race, phase, racers }: RaceView) -> Screen {
    let button = |label, action| Button::new(label, Press::Race(race.id, action));
    let play = button(say!(to, "button-play"), RaceAction::Play).green();
    let rematch = button(say!(to, "button-rematch"), RaceAction::Rematch).blue();
    let (text, buttons) = match phase {
        Phase::Lobby => {
            let start = button(say!(to, "button-start"), RaceAction::Start).blue();
            (lobby(to, &race, &racers), vec![play, start])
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

fn lobby(to: &Audience, race: &Race, racers: &[Placed<Progress>]) -> String {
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

fn track(to: &Audience, race: &Race, racers: &[Placed<Progress>]) -> String {
    let lane = |(_, racer): &Placed<Progress>| {
        let Progress { score, finished } = racer.result;
        let state = match finished {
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

fn podium(to: &Audience, racers: &[Placed<Progress>]) -> String {
    let result = |Progress { score, finished }| match finished {
        true => to.score(score),
        false => say!(to, "race-timed-out", pegs = score.pegs),
    };
    text::lines([say!(to, "race-podium"), rankings::placed(racers, result)])
}

pub fn waiting(to: &Audience, race: &Race) -> Screen {
    let text = match race.starts_at.map(text::relative) {
        Some(when) => say!(to, "race-waiting-until", when),
        None => say!(to, "race-waiting"),
    };
    Screen::new(text)
        .buttons([Button::new(say!(to, "button-play"), Press::Race(race.id, RaceAction::Play))])
}
