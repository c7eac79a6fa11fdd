use jiff::{SignedDuration, Timestamp};

use super::{ChannelId, MessageId, Opening, RaceId, ServerId, UserId, ids};

/// Inside the 15 minutes for which a waiting racer's private message can still be edited.
const LOBBY_TIME: SignedDuration = SignedDuration::from_mins(10);
const RACE_TIME: SignedDuration = SignedDuration::from_mins(10);
const COUNTDOWN: SignedDuration = SignedDuration::from_secs(3);
/// How long latecomers have once there are two to race.
const LAST_CALL: SignedDuration = SignedDuration::from_secs(60);

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub id: RaceId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The public message, known from the first press on it.
    pub message: Option<MessageId>,
    pub host: Option<UserId>,
    pub opening: Opening,
    pub starts_at: Option<Timestamp>,
    /// When the lobby gives up waiting or, once a start is set, when the race stops.
    pub ends_at: Timestamp,
    /// When the public message next needs redrawing.
    pub refresh_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Racer {
    pub user: UserId,
    pub name: String,
    /// Lets the board be put into the member's private message at the start.
    pub reply_token: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Lobby,
    Running,
    Over,
    /// Nobody started it.
    Abandoned,
}

impl Race {
    pub const MOST_RACERS: usize = 20;

    pub fn new(
        (server, channel): (ServerId, ChannelId),
        host: UserId,
        opening: Opening,
        now: Timestamp,
    ) -> Race {
        Race {
            id: RaceId(ids::fresh()),
            server,
            channel,
            message: None,
            host: Some(host),
            opening,
            starts_at: None,
            ends_at: now + LOBBY_TIME,
            refresh_at: None,
        }
    }

    /// Known beforehand, so that all who ask for a rematch meet in one. Other ids are random.
    pub fn rematch_id(&self) -> RaceId {
        RaceId(self.id.0.checked_add(1).unwrap_or(0))
    }

    pub fn phase(&self, now: Timestamp) -> Phase {
        match self.starts_at {
            None if now >= self.ends_at => Phase::Abandoned,
            Some(_) if now >= self.ends_at => Phase::Over,
            Some(start) if now >= start => Phase::Running,
            _ => Phase::Lobby,
        }
    }

    pub fn count_down(&mut self, now: Timestamp) {
        self.start_by(now + COUNTDOWN);
    }

    pub fn call_latecomers(&mut self, now: Timestamp) {
        self.start_by(now + LAST_CALL);
    }

    fn start_by(&mut self, latest: Timestamp) {
        let start = self.starts_at.map_or(latest, |planned| planned.min(latest));
        self.starts_at = Some(start);
        self.ends_at = start + RACE_TIME;
    }

    /// When time runs out, even if everybody has finished before that.
    pub fn latest_end(&self) -> Timestamp {
        self.starts_at.map_or(self.ends_at, |start| start + RACE_TIME)
    }

    /// When the phase next changes by itself.
    pub fn next_change(&self, now: Timestamp) -> Option<Timestamp> {
        self.starts_at.into_iter().chain([self.ends_at]).find(|&moment| moment > now)
    }

    pub fn refresh_by(&mut self, latest: Timestamp) {
        self.refresh_at = Some(self.refresh_at.map_or(latest, |planned| planned.min(latest)));
    }
}
