//! A member's settings and data, and a server's schedule.

use jiff::Timestamp;

use super::screen::{Button, Screen};
use super::text;
use crate::model::{Day, Preferences, Press, Server};

pub fn settings(preferences: Preferences) -> Screen {
    Screen::new(format!(
        "Theme: **{}**. Text board: **{}**.\nThey apply to every board that you call up or play on. \
         Change them with the options of `/peg settings`.",
        preferences.theme.name(),
        if preferences.text_board { "on" } else { "off" },
    ))
}

pub fn confirm_forget() -> Screen {
    Screen::new(
        "This deletes your games, results, streaks, records and settings, in every server. It cannot be undone.",
    )
    .buttons([Button::new("Delete my data", Press::Forget).red()])
}

pub fn forgotten() -> Screen {
    Screen::new("Everything that pegbot knew about you has been deleted.")
}

pub fn schedule(server: &Server, now: Timestamp) -> Screen {
    let Some(channel) = server.channel else {
        return Screen::new(
            "The daily post is **off**, and `/peg daily` goes by the UTC day. `/peg-admin daily` turns it on.",
        );
    };
    let (time, zone) = (server.calendar.time.strftime("%H:%M"), server.calendar.zone_name());
    let state = match (server.next_post_at, &server.trouble) {
        (None, trouble) => format!(
            "⚠️ It is **paused**, because {}. Put that right, then run `/peg-admin daily` again.",
            trouble.as_deref().unwrap_or("it could not be posted"),
        ),
        (Some(next), Some(trouble)) => {
            format!("⚠️ The last try failed, and the next is {}: {trouble}.", text::relative(next))
        }
        (Some(next), None) if next <= now || server.sending.is_some() => {
            "Today's card is going out now.".into()
        }
        (Some(next), None) => format!("The next card is due {}.", text::relative(next)),
    };
    let last = server
        .posted
        .map(|day| format!("\nThe last card posted was #{}.", day.0))
        .unwrap_or_default();
    Screen::new(format!(
        "The daily card goes to <#{channel}> at **{time}**, `{zone}`.\n{state}{last}"
    ))
}

pub fn struck(name: &str, day: Day) -> Screen {
    Screen::new(format!(
        "The result of **{}** for #{} no longer counts in this server.",
        text::name(name),
        day.0
    ))
}
