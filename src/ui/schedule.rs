//! A server's schedule, as its admins see it.

use jiff::Timestamp;

use super::screen::Screen;
use super::{Audience, say, text};
use crate::model::Server;

pub fn schedule(to: &Audience, server: &Server, now: Timestamp) -> Screen {
    let Some(channel) = server.channel.map(text::channel) else {
        return Screen::new(say!(to, "schedule-off"));
    };
    let (time, zone) =
        (server.calendar.time.strftime("%H:%M").to_string(), server.calendar.zone_name());
    let state = match (server.next_post_at, server.trouble.clone()) {
        (None, trouble) => say!(to, "schedule-paused", trouble = trouble.unwrap_or_default()),
        (Some(next), Some(trouble)) => {
            say!(to, "schedule-retrying", trouble, when = text::relative(next))
        }
        (Some(next), None) if next <= now || server.sending.is_some() => {
            say!(to, "schedule-going-out")
        }
        (Some(next), None) => say!(to, "schedule-due", when = text::relative(next)),
    };
    let last = server.posted.map(|number| say!(to, "schedule-last", number));
    Screen::new(text::lines([Some(say!(to, "schedule", channel, time, zone)), Some(state), last]))
}
