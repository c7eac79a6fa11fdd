use jiff::Timestamp;
use peg_solver::{IllegalJump, Jump};

use super::{ChannelId, Day, GameId, Opening, Problem, RaceId, Score, ServerId, UserId, ids};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// The channel's game. If `solo`, only its owner plays.
    Channel { solo: bool },
    /// Once the channel's game, until another took its place.
    Replaced,
    /// One member's private attempt at a daily puzzle.
    Daily(Day),
    /// One member's private board in a race.
    Race(RaceId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won,
    WrongHole,
    DeadEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    /// Counts changes. A button works only on the revision that it was drawn for.
    pub revision: u32,
    pub mode: Mode,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub owner: UserId,
    pub opening: Opening,
    pub jumps: Vec<Jump>,
    /// Hints, checks, reviews and solutions asked for.
    pub hints: u32,
    /// Whether the coach or another player has had a hand in it.
    pub assisted: bool,
    pub coach: bool,
    /// The fewest moves that win, where that is proven.
    pub par: Option<u32>,
    pub started_at: Timestamp,
    /// When a ranked attempt stops counting.
    pub deadline: Option<Timestamp>,
    /// The best that was reached while it counted.
    pub score: Option<Score>,
    /// Whether it was won or given up. Play may go on, as practice.
    pub settled: bool,
}

impl Game {
    pub fn new(
        mode: Mode,
        (server, channel): (Option<ServerId>, ChannelId),
        owner: UserId,
        opening: Opening,
        now: Timestamp,
    ) -> Game {
        Game {
            id: GameId(ids::fresh()),
            revision: 0,
            mode,
            server,
            channel,
            owner,
            opening,
            jumps: Vec::new(),
            hints: 0,
            assisted: false,
            coach: false,
            par: None,
            started_at: now,
            deadline: None,
            score: None,
            settled: false,
        }
    }

    /// What is left to solve.
    pub fn current(&self) -> Problem {
        self.opening.problem.after(&self.jumps)
    }

    pub fn ending(&self) -> Option<Ending> {
        let Problem { position, goal } = self.current();
        match position.legal_jumps().next() {
            Some(_) => None,
            None if goal.is_met_by(position) => Some(Ending::Won),
            None if position.peg_count() == 1 => Some(Ending::WrongHole),
            None => Some(Ending::DeadEnd),
        }
    }

    /// Plays all of `jumps` or none. The error says which one is illegal, counting from 0.
    pub fn play(&mut self, by: UserId, jumps: &[Jump]) -> Result<(), (usize, IllegalJump)> {
        let mut position = self.current().position;
        for (index, &jump) in jumps.iter().enumerate() {
            position = position.play(jump).map_err(|rule| (index, rule))?;
        }
        self.jumps.extend(jumps);
        self.assisted |= by != self.owner;
        Ok(())
    }

    pub fn is_private(&self) -> bool {
        matches!(self.mode, Mode::Daily(_) | Mode::Race(_))
    }

    pub fn is_open_to(&self, user: UserId) -> bool {
        user == self.owner || matches!(self.mode, Mode::Channel { solo: false } | Mode::Replaced)
    }

    pub fn is_ranked(&self, now: Timestamp) -> bool {
        !self.settled && self.deadline.is_some_and(|deadline| now < deadline)
    }

    pub fn is_helped(&self) -> bool {
        self.assisted || self.hints > 0
    }

    pub fn moves(&self) -> u32 {
        peg_solver::moves(&self.jumps).count() as u32
    }

    /// What the game would score if it stopped now.
    pub fn score_at(&self, now: Timestamp) -> Score {
        let Problem { position, goal } = self.current();
        Score {
            solved: goal.is_met_by(position),
            pegs: position.peg_count() as u32,
            hints: self.hints,
            seconds: now.duration_since(self.started_at).as_secs().clamp(0, u32::MAX.into()) as u32,
        }
    }

    /// The better of the score so far and what stopping now would give.
    pub fn best_score(&self, now: Timestamp) -> Score {
        let present = self.score_at(now);
        self.score.map_or(present, |earlier| earlier.min(present))
    }
}
