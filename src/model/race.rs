//! A live race: its lobby, its start and its end.

use jiff::{SignedDuration, Timestamp};

use super::{ChannelId, Opening, RaceId, ServerId, UserId, ids};

/// Inside the 15 minutes for which a waiting racer's private message can still be edited.
const LOBBY_TIME: SignedDuration = SignedDuration::from_mins(10);
/// With the last call and the race itself, this fits into the life of one token.
const SHORT_LOBBY_TIME: SignedDuration = SignedDuration::from_mins(3);
const RACE_TIME: SignedDuration = SignedDuration::from_mins(10);
const COUNTDOWN: SignedDuration = SignedDuration::from_secs(3);
/// How long latecomers have once there are two to race.
const LAST_CALL: SignedDuration = SignedDuration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Race {
    pub id: RaceId,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// Without one, anybody may start the race.
    pub host: Option<UserId>,
    pub opening: Opening,
    pub starts_at: Option<Timestamp>,
    /// When the lobby gives up waiting or, once a start is set, when the race stops.
    pub ends_at: Timestamp,
    /// In the order of their ids.
    pub racers: Vec<Racer>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Racer {
    pub user: UserId,
    pub name: String,
    /// Whether their attempt is settled.
    pub is_done: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Phase {
    Lobby,
    Running,
    Over,
    /// Nobody started it.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceError {
    Over,
    Full,
    HostOnly,
    NoRacers,
    NotIn,
    /// It is too late to leave, though not to give up.
    UnderWay,
}

impl Race {
    pub const MOST_RACERS: usize = 20;

    pub fn new(
        (server, channel): (Option<ServerId>, ChannelId),
        host: UserId,
        opening: Opening,
        now: Timestamp,
    ) -> Race {
        Race {
            id: RaceId(ids::fresh()),
            server,
            channel,
            host: Some(host),
            opening,
            starts_at: None,
            ends_at: now + LOBBY_TIME,
            racers: Vec::new(),
        }
    }

    /// For a lobby that can be edited only by the token that made it.
    pub fn shorten_lobby(&mut self, now: Timestamp) {
        self.ends_at = now + SHORT_LOBBY_TIME;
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

    /// When the phase next changes by itself.
    pub fn next_change(&self, now: Timestamp) -> Option<Timestamp> {
        self.starts_at.into_iter().chain([self.ends_at]).find(|&moment| moment > now)
    }

    pub fn has(&self, user: UserId) -> bool {
        self.racers.iter().any(|racer| racer.user == user)
    }

    pub fn join(&mut self, user: UserId, name: &str, now: Timestamp) -> Result<(), RaceError> {
        let phase = self.open_phase(now)?;
        if let Err(place) = self.racers.binary_search_by_key(&user, |racer| racer.user) {
            if self.racers.len() >= Race::MOST_RACERS {
                return Err(RaceError::Full);
            }
            self.racers.insert(place, Racer { user, name: name.into(), is_done: false });
        }
        if phase == Phase::Lobby && self.racers.len() > 1 {
            self.start_by(now + LAST_CALL);
        }
        Ok(())
    }

    pub fn start(&mut self, by: UserId, now: Timestamp) -> Result<(), RaceError> {
        self.open_phase(now)?;
        if self.host.is_some_and(|host| host != by) {
            return Err(RaceError::HostOnly);
        }
        if self.racers.is_empty() {
            return Err(RaceError::NoRacers);
        }
        self.start_by(now + COUNTDOWN);
        Ok(())
    }

    pub fn leave(&mut self, user: UserId, now: Timestamp) -> Result<(), RaceError> {
        match self.open_phase(now)? {
            _ if !self.has(user) => Err(RaceError::NotIn),
            Phase::Running => Err(RaceError::UnderWay),
            _ => {
                self.remove(user, now);
                Ok(())
            }
        }
    }

    /// Takes a member out in any phase.
    pub fn remove(&mut self, user: UserId, now: Timestamp) {
        let was_in = self.has(user);
        self.racers.retain(|racer| racer.user != user);
        self.host = self.host.filter(|&host| host != user);
        let is_counting_down = self.phase(now) == Phase::Lobby && self.starts_at.is_some();
        if was_in && is_counting_down && self.racers.len() < 2 {
            self.starts_at = None;
            self.shorten_lobby(now);
        }
        self.end_if_all_are_done(now);
    }

    pub fn end_if_all_are_done(&mut self, now: Timestamp) {
        if self.phase(now) == Phase::Running && self.racers.iter().all(|racer| racer.is_done) {
            self.ends_at = now;
        }
    }

    fn open_phase(&self, now: Timestamp) -> Result<Phase, RaceError> {
        match self.phase(now) {
            Phase::Over | Phase::Abandoned => Err(RaceError::Over),
            open => Ok(open),
        }
    }

    fn start_by(&mut self, latest: Timestamp) {
        let start = self.starts_at.map_or(latest, |planned| planned.min(latest));
        self.starts_at = Some(start);
        self.ends_at = start + RACE_TIME;
    }
}
