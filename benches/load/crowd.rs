//! Many members, each with an English game in a channel of their own.

use std::fmt;
use std::ops::Range;
use std::time::Duration;

use discord_sim::{Discord, Member, Message, Pending};
use futures_util::{StreamExt, stream};

use crate::support::Reading;

const GAMES_IN_A_SERVER: u64 = 10;
const FIRST_ID: u64 = 1_000_000;

pub struct Player {
    pub member: Member,
    pub board: Message,
}

impl Player {
    /// Plays a jump that varies from game to game, or starts again at a dead end.
    pub fn press(&self) -> Pending {
        let jumps = self.board.jumps();
        let choice = (self.board.id >> 22) as usize + 7 * self.board.edits as usize;
        self.member
            .press(&self.board, jumps.get(choice % jumps.len().max(1)).unwrap_or(&"Play again"))
    }
}

pub fn member(discord: &Discord, number: u64) -> Member {
    let server = FIRST_ID + number / GAMES_IN_A_SERVER;
    discord.member(FIRST_ID + number, "Player").in_guild(server, 10 * FIRST_ID + number)
}

pub async fn gather(discord: &Discord, numbers: Range<u64>) -> Vec<Player> {
    let start = async |number| {
        let member = member(discord, number);
        Player { board: member.slash("/peg new english").await, member }
    };
    stream::iter(numbers).map(start).buffered(8).collect().await
}

pub struct Timings(Vec<Duration>);

impl Timings {
    pub fn of(mut times: Vec<Duration>) -> Timings {
        times.sort();
        Timings(times)
    }

    pub fn percentile_ms(&self, percent: usize) -> f64 {
        self.0[(self.0.len() - 1) * percent / 100].as_secs_f64() * 1e3
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [median, most, all] = [50, 99, 100].map(|percent| self.percentile_ms(percent));
        write!(f, "median {median:.2} ms, 99% within {most:.1} ms, slowest {all:.0} ms")
    }
}
