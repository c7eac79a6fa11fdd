//! The values that the bot deals in, and the rules that need no database, Discord or solver.

mod calendar;
mod clock;
mod day;
mod game;
mod ids;
mod member;
mod opening;
mod press;
mod race;
mod score;
mod server;
mod shards;
mod streak;

pub use calendar::{Calendar, parse_time, parse_zone, zones_like};
pub use clock::Clock;
pub use day::{DailyPuzzle, Day, Period};
pub use game::{Ending, Game, Mode};
pub use ids::{ChannelId, GameId, MessageId, RaceId, ServerId, UserId};
pub use member::{Preferences, Record, theme_named};
pub use opening::{Opening, Origin, Problem, read_start};
pub use press::{DailyAction, GameAction, Grouping, Line, Press, RaceAction, Topic};
pub use race::{Phase, Race, Racer};
pub use score::{Placed, Score, Standing, Tally, place};
pub use server::{Card, Post, Sending, Server};
pub use shards::Shards;
pub use streak::{Outage, Streak};
