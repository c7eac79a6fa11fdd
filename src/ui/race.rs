//! A race's public message, from lobby to podium.

use super::screen::{Button, Screen};
use super::text::{self, count};
use crate::model::{Phase, Placed, Press, Race, RaceAction};
use crate::play::{Progress, RaceView};

const TRACK: usize = 10;

pub fn race(RaceView { race, phase, racers }: RaceView) -> Screen {
    let button = |label, action| Button::new(label, Press::Race(race.id, action));
    let pegs = race.opening.problem.position.peg_count();
    let lines = |line: &dyn Fn(usize, String, Progress) -> String| -> String {
        let line = |(place, racer): &Placed<Progress>| {
            format!("\n{}", line(*place, text::name(&racer.name), racer.result))
        };
        racers.iter().map(line).collect()
    };
    let (text, buttons) = match phase {
        Phase::Lobby => {
            let when = match race.starts_at {
                Some(start) => format!("**It starts {}.**", text::relative(start)),
                None => format!(
                    "It starts when {} presses Start, or a minute after the second racer joins. The lobby closes {}.",
                    race.host.map_or("anybody".into(), |host| format!("<@{host}>")),
                    text::relative(race.ends_at),
                ),
            };
            let text = format!(
                "Everybody gets the same fresh puzzle of {}, in private and at the same moment. Press Play to join.\n{when}\n\n**{}**{}",
                count(pegs - 1, "jump"),
                count(racers.len(), "racer"),
                lines(&|_, name, _| format!("• {name}")),
            );
            (
                text,
                vec![
                    button("Play", RaceAction::Play).green(),
                    button("Start", RaceAction::Start).blue(),
                ],
            )
        }
        Phase::Running => {
            let line = |_, name, Progress { score, finished }| {
                let done = TRACK * (pegs - score.pegs as usize) / (pegs - 1);
                let state = if finished {
                    format!("🏁 {}", text::score(score))
                } else {
                    count(score.pegs, "peg")
                };
                format!("{}{} **{name}** · {state}", "▰".repeat(done), "▱".repeat(TRACK - done))
            };
            let text = format!(
                "Under way, and ends {}. Play opens your board.\n{}",
                text::relative(race.ends_at),
                lines(&line)
            );
            (text, vec![button("Play", RaceAction::Play).green()])
        }
        Phase::Over => {
            let line = |place, name, Progress { score, finished }| {
                let result = if finished {
                    text::score(score)
                } else {
                    format!("{} when time ran out", count(score.pegs, "peg"))
                };
                format!("{} **{name}** · {result}", text::medal(place))
            };
            (
                format!("**The podium**{}", lines(&line)),
                vec![
                    button("Rematch", RaceAction::Rematch).blue(),
                    Button::new("Solution", Press::Solve(race.opening.problem)),
                ],
            )
        }
        Phase::Abandoned => (
            "Nobody started this race in time.".into(),
            vec![button("Rematch", RaceAction::Rematch).blue()],
        ),
    };
    Screen::titled(format!("🏁 Race · {}", text::opening(race.opening)), text).buttons(buttons)
}

pub fn waiting(race: &Race) -> Screen {
    let when = race.starts_at.map_or("at the start".into(), text::relative);
    Screen::new(format!(
        "**You are in.** Your board appears here {when}. If it does not, press Play."
    ))
    .buttons([Button::new("Play", Press::Race(race.id, RaceAction::Play))])
}
