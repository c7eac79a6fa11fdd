//! Leaderboards and a member's statistics.

use peg_render::{Calendar, Day as Mark};

use super::card;
use super::screen::{Button, Drawing, Screen};
use super::text::{self, count};
use crate::model::{Period, Placed, Press, Record, Tally};
use crate::play::{RankingView, StatsView};

const MOST_RECORDS: usize = 10;

pub fn leaderboard(RankingView { period, day, page, rows, has_more }: RankingView) -> Screen {
    let total = |(place, standing): &Placed<Tally>| {
        let Tally { solved, played, hints, seconds, .. } = standing.result;
        let (medal, name) = (text::medal(*place), text::name(&standing.name));
        format!(
            "\n{medal} **{name}** · {solved} of {played} solved · {} · {}",
            text::hints(hints),
            text::duration(seconds)
        )
    };
    let text = match period {
        _ if rows.is_empty() => "No results yet. `/peg daily` has today's puzzle.".into(),
        Period::Today => card::results(&rows),
        _ => rows.iter().map(total).collect(),
    };
    let span = match period {
        Period::Today => format!("daily #{}", day.0),
        Period::Week => format!("week of {}", day.monday().date().strftime("%-d %B")),
        Period::Month => day.date().strftime("%B %Y").to_string(),
        Period::AllTime => "all time".into(),
    };
    let turn = |label, page| Button::new(label, Press::Ranking { period, day, page });
    let pages = [
        turn("Previous", page.saturating_sub(1)).only_if(page > 0),
        turn("Next", page + 1).only_if(has_more),
    ];
    let tab = |tab: Period| {
        let button = Button::new(tab.title(), Press::Ranking { period: tab, day, page: 0 });
        if tab == period { button.blue() } else { button }
    };
    let which = if page > 0 || has_more { format!(" · page {}", page + 1) } else { String::new() };
    Screen::titled(format!("🏆 Leaderboard · {span}{which}"), text.trim_start())
        .buttons(Period::ALL.map(tab))
        .buttons(pages.into_iter().filter(|_| page > 0 || has_more))
}

pub fn stats(StatsView { name, results, streak, records, recent_days }: StatsView) -> Screen {
    let solved = results.iter().filter(|(_, score)| score.solved);
    let fastest =
        solved.clone().filter(|(_, score)| score.hints == 0).map(|(_, score)| score.seconds).min();
    let mut text = format!(
        "**{}**\n🔥 Streak: **{}** (best {})\nDaily puzzles: {} solved of {} played",
        text::name(&name),
        count(streak.current, "day"),
        streak.best,
        solved.count(),
        results.len(),
    );
    text.extend(
        fastest
            .map(|seconds| format!(", the fastest without hints in {}", text::duration(seconds))),
    );
    for (helped, heading) in [(false, "Records"), (true, "With help")] {
        let lines: String =
            records.iter().filter(|r| r.helped == helped).take(MOST_RECORDS).map(record).collect();
        text.extend((!lines.is_empty()).then(|| format!("\n\n**{heading}**{lines}")));
    }
    let date = |index: usize| recent_days[index].0.date().strftime("%-d %B");
    let title = format!("{} to {}", date(0), date(recent_days.len() - 1));
    let won = recent_days.iter().filter(|(_, mark)| matches!(mark, Mark::Solved | Mark::Helped));
    let won = text::list(won.map(|(day, _)| day.date().strftime("%-d %b")), "and");
    let alt_text =
        format!("A calendar of {title}. Solved: {}.", if won.is_empty() { "none" } else { &won });
    let days = recent_days.iter().map(|&(day, mark)| (day.date().day() as u8, mark)).collect();
    Screen::titled("📊 Stats", text)
        .picture(Drawing::Calendar(Calendar { title, first_weekday: 0, days }), alt_text)
}

fn record(record: &Record) -> String {
    format!(
        "\n{}: {} · fewest moves {} · fastest {}",
        text::kind(record.board, record.origin),
        count(record.wins, "win"),
        record.moves,
        text::duration(record.seconds),
    )
}
