//! The daily card, and a result to share. Neither gives the position away.

use super::screen::{Button, Screen};
use super::text::{self, count};
use crate::model::{DailyAction, DailyPuzzle, Day, Placed, Press, Score, Streak, Tally};
use crate::play::{CardView, ServerDay};

/// Of yesterday's podium, which ties can make long.
const MOST_ON_THE_PODIUM: usize = 5;

pub fn card(CardView { puzzle, closes_at, server }: CardView) -> Screen {
    let day = puzzle.day;
    let kind = if day.is_classic() { ", the Sunday classic" } else { "" };
    let mut text = format!(
        "**{}{kind}** · {} · difficulty {}\n",
        text::board(puzzle.problem.board()),
        count(puzzle.solution.len(), "jump"),
        text::stars(puzzle.stars()),
    );
    text += &match closes_at {
        Some(end) => format!(
            "Play shows the position to you alone, and starts your clock. Fewest pegs win, then fewest \
             hints, then time. Closes {}.",
            text::relative(end),
        ),
        None => "This puzzle has closed. Play it for practice.".into(),
    };
    if let Some(server) = server {
        text += &server_day(&server, closes_at.is_some());
    }
    let solution = match closes_at {
        Some(_) if day == Day::FIRST => None,
        Some(_) => {
            Some(Button::new("Yesterday's solution", Press::Daily(day - 1, DailyAction::Solution)))
        }
        None => Some(Button::new("Solution", Press::Daily(day, DailyAction::Solution))),
    };
    let play = Button::new("Play", Press::Daily(day, DailyAction::Play)).green();
    Screen::titled(format!("Daily #{} · {}", day.0, day.date().strftime("%A %-d %B %Y")), text)
        .buttons([play].into_iter().chain(solution))
}

fn server_day(day: &ServerDay, is_open: bool) -> String {
    let mut text = String::new();
    if day.entrants > 0 {
        text += &format!(
            "\n\n**Standings** · {}{}",
            count(day.entrants, "player"),
            results(&day.standings)
        );
    } else if is_open {
        text += "\n\nNobody has played yet.";
    }
    if !day.yesterdays_podium.is_empty() {
        let podium = &day.yesterdays_podium[..day.yesterdays_podium.len().min(MOST_ON_THE_PODIUM)];
        text += &format!("\n\n**Yesterday's podium**{}", results(podium));
    }
    if day.streak.current > 0 {
        text += &format!("\n\n🔥 Server streak: **{}**", count(day.streak.current, "day"));
    }
    text
}

/// One day's results, each on a new line.
pub fn results(standings: &[Placed<Tally>]) -> String {
    let line = |(place, standing): &Placed<Tally>| {
        format!(
            "\n{} **{}** · {}",
            text::medal(*place),
            text::name(&standing.name),
            text::score(standing.result.as_score())
        )
    };
    standings.iter().map(line).collect()
}

pub fn share(name: &str, puzzle: &DailyPuzzle, score: Score, streak: Streak) -> Screen {
    let pegs = puzzle.problem.position.peg_count();
    let cleared = 10 * (pegs - score.pegs as usize) / (pegs - 1);
    let bar =
        "🟩".repeat(cleared) + &"⬛".repeat(10 - cleared) + if score.solved { "🎉" } else { "" };
    let streak = if streak.current > 1 {
        format!(" · 🔥 {}", count(streak.current, "day"))
    } else {
        String::new()
    };
    let (name, stars) = (text::name(name), text::stars(puzzle.stars()));
    Screen::new(format!(
        "**{name}** · Daily #{} {stars}\n{bar}\n{}{streak}",
        puzzle.day.0,
        text::score(score)
    ))
}
