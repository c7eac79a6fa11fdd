//! Leaderboards and a member's statistics.

use peg_render::{Calendar, CalendarLabels, Day as Mark};

use super::screen::{Button, Drawing, Screen};
use super::{Audience, say, text};
use crate::model::{Day, Period, Placed, Press, Record, Tally};
use crate::play::{RankingView, StatsView};

const MOST_RECORDS: usize = 10;

pub fn leaderboard(to: &Audience, view: RankingView) -> Screen {
    let RankingView { period, day, page, rows, has_more } = view;
    let total = |Tally { solved, played, hints, seconds, .. }: Tally| {
        let solved = say!(to, "ranking-solved", solved, played);
        text::dotted([solved, say!(to, "hints", hints), text::duration(seconds)])
    };
    let text = match period {
        _ if rows.is_empty() => say!(to, "ranking-empty"),
        Period::Today => results(to, &rows),
        _ => placed(&rows, total),
    };
    let title = match period {
        Period::Today => say!(to, "ranking-title-day", number = day),
        Period::Week => say!(to, "ranking-title-week", date = to.day_and_month(day.monday())),
        Period::Month => {
            let date =
                say!(to, "month-and-year", month = day.date().month(), year = day.date().year());
            say!(to, "ranking-title-month", date)
        }
        Period::AllTime => say!(to, "ranking-title-all"),
    };
    let turn = |label, page| Button::new(label, Press::Ranking { period, day, page });
    let pages = [
        turn(say!(to, "button-previous"), page.saturating_sub(1)).only_if(page > 0),
        turn(say!(to, "button-next"), page + 1).only_if(has_more),
    ];
    let tab = |tab: Period| {
        let label = say!(to, "period", period = tab.name());
        let button = Button::new(label, Press::Ranking { period: tab, day, page: 0 });
        if tab == period { button.blue() } else { button }
    };
    let is_paged = page > 0 || has_more;
    let which = is_paged.then(|| say!(to, "ranking-page", page = page + 1));
    Screen::titled(text::dotted([Some(title), which]), text)
        .buttons(Period::ALL.map(tab))
        .buttons(pages.into_iter().filter(|_| is_paged))
}

/// One day's results, a line for each.
pub fn results(to: &Audience, standings: &[Placed<Tally>]) -> String {
    placed(standings, |tally| to.score(tally.as_score()))
}

pub fn placed<R: Copy>(standings: &[Placed<R>], result: impl Fn(R) -> String) -> String {
    text::lines(standings.iter().map(|(place, standing)| {
        let (medal, name) = (text::medal(*place), text::name(&standing.name));
        format!("{medal} **{name}** · {}", result(standing.result))
    }))
}

pub fn stats(to: &Audience, view: StatsView) -> Screen {
    let StatsView { name, results, streak, records, recent_days } = view;
    let wins = results.iter().map(|(_, score)| score).filter(|score| score.solved);
    let fastest = wins.clone().filter(|score| score.hints == 0).map(|score| score.seconds).min();
    let (solved, played) = (wins.count(), results.len());
    let summary = text::lines([
        format!("**{}**", text::name(&name)),
        say!(to, "stats-streak", days = streak.current, best = streak.best),
        match fastest.map(text::duration) {
            Some(time) => say!(to, "stats-daily-fastest", solved, played, time),
            None => say!(to, "stats-daily", solved, played),
        },
    ]);
    let section = |heading: String, helped| {
        let kept = records.iter().filter(|record| record.helped == helped).take(MOST_RECORDS);
        let lines = text::lines(kept.map(|kept| record(to, kept)));
        (!lines.is_empty()).then(|| text::lines([heading, lines]))
    };
    let (own, helped) =
        (section(say!(to, "stats-records"), false), section(say!(to, "stats-helped"), true));
    let screen =
        Screen::titled(say!(to, "stats-title"), text::paragraphs([Some(summary), own, helped]));
    with_calendar(to, screen, &recent_days)
}

fn record(to: &Audience, &Record { board, origin, wins, moves, seconds, .. }: &Record) -> String {
    say!(
        to,
        "stats-record",
        game = to.kind(board, origin),
        wins,
        moves,
        time = text::duration(seconds)
    )
}

fn with_calendar(to: &Audience, screen: Screen, days: &[(Day, Mark)]) -> Screen {
    let [first, last] = [days[0], days[days.len() - 1]].map(|(day, _)| to.day_and_month(day));
    let won = days.iter().filter(|(_, mark)| matches!(mark, Mark::Solved | Mark::Helped));
    let won: Vec<String> = won.map(|&(day, _)| to.day_and_month(day)).collect();
    let alt_text = say!(to, "alt-calendar", first, last, count = won.len(), days = to.all_of(&won));
    let calendar = Calendar {
        title: say!(to, "picture-calendar-title", first, last),
        first_weekday: 0,
        days: days.iter().map(|&(day, mark)| (day.date().day() as u8, mark)).collect(),
    };
    let labels = CalendarLabels {
        weekdays: std::array::from_fn(|index| say!(to, "picture-weekday", weekday = index + 1)),
        solved: say!(to, "picture-calendar-solved"),
        helped: say!(to, "picture-calendar-helped"),
        played: say!(to, "picture-calendar-played"),
        missed: say!(to, "picture-calendar-missed"),
    };
    screen.picture(Drawing::Calendar(calendar, Box::new(labels)), alt_text)
}
