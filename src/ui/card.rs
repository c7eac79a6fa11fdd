//! The daily card, and a result to share. Neither gives the position away.

use super::screen::{Button, Screen};
use super::{Audience, rankings, say, text};
use crate::model::{DailyAction, DailyPuzzle, Day, Press, Score, Streak};
use crate::play::{CardView, ServerDay};

/// Of yesterday's podium, which ties can make long.
const MOST_ON_THE_PODIUM: usize = 5;
const SHARE_BAR: usize = 10;

pub fn card(to: &Audience, CardView { puzzle, closes_at, server, may_lag }: CardView) -> Screen {
    let (day, board) = (puzzle.day, to.board(puzzle.problem.board()));
    let about = text::dotted([
        if day.is_classic() {
            say!(to, "card-classic", board)
        } else {
            say!(to, "card-board", board)
        },
        say!(to, "jumps", jumps = puzzle.solution.len()),
        say!(to, "card-difficulty", stars = text::stars(puzzle.stars())),
    ]);
    let rules = match closes_at {
        Some(end) => say!(to, "card-open", when = text::relative(end)),
        None => say!(to, "card-closed"),
    };
    let caveat =
        (may_lag && closes_at.is_some()).then(|| format!("-# {}", say!(to, "card-may-lag")));
    let standings = server.map(|server| server_day(to, &server, closes_at.is_some()));
    let solution = |label, day| Button::new(label, Press::Daily(day, DailyAction::Solution));
    let solution = match closes_at {
        Some(_) if day == Day::FIRST => None,
        Some(_) => Some(solution(say!(to, "button-yesterdays-solution"), day - 1)),
        None => Some(solution(say!(to, "button-solution"), day)),
    };
    let play = Button::new(say!(to, "button-play"), Press::Daily(day, DailyAction::Play)).green();
    let title = say!(to, "card-title", number = day, date = to.date(day));
    Screen::titled(title, text::paragraphs([Some(text::lines([about, rules])), standings, caveat]))
        .buttons([play].into_iter().chain(solution))
}

fn server_day(to: &Audience, day: &ServerDay, is_open: bool) -> String {
    let standings = match day.entrants {
        0 => is_open.then(|| say!(to, "card-nobody")),
        players => Some(text::lines([
            say!(to, "card-standings", players),
            rankings::results(to, &day.standings),
        ])),
    };
    let podium = &day.yesterdays_podium[..day.yesterdays_podium.len().min(MOST_ON_THE_PODIUM)];
    let podium = (!podium.is_empty())
        .then(|| text::lines([say!(to, "card-podium"), rankings::results(to, podium)]));
    let streak =
        (day.streak.current > 0).then(|| say!(to, "card-streak", days = day.streak.current));
    text::paragraphs([standings, podium, streak])
}

pub fn share(
    to: &Audience,
    name: &str,
    puzzle: &DailyPuzzle,
    score: Score,
    streak: Streak,
) -> Screen {
    let (name, stars) = (text::name(name), text::stars(puzzle.stars()));
    let bar =
        text::progress(["🟩", "⬛"], SHARE_BAR, puzzle.problem.position.peg_count(), score.pegs);
    let streak = (streak.current > 1).then(|| say!(to, "share-streak", days = streak.current));
    Screen::new(text::lines([
        say!(to, "share-title", name, number = puzzle.day, stars),
        bar + if score.solved { "🎉" } else { "" },
        text::dotted([Some(to.score(score)), streak]),
    ]))
}
