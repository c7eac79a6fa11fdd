//! Ranked play. Every rule of scoring is here.

use jiff::{SignedDuration, Timestamp};

use super::{Day, Problem, RaceId, Score};

/// What members are ranked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contest {
    Daily(Day),
    Race(RaceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Settlement {
    Won,
    GaveUp,
    TimeUp,
}

/// What the solver has told a member about one position. A hint tells all that a check does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Check,
    Hint,
}

/// A member's one ranked go at a contest. Once it is settled, nothing changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt(AttemptState);

/// An attempt's values, which anybody may read and only [`Attempt`] changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttemptState {
    pub started_at: Timestamp,
    pub deadline: Timestamp,
    pub hints: u32,
    /// The help that has been paid for at the position on the board.
    pub help: Option<Help>,
    /// The best position ever reached, with the hints and the time that it took to get there.
    pub best: Score,
    pub settlement: Option<Settlement>,
}

impl std::ops::Deref for Attempt {
    type Target = AttemptState;

    fn deref(&self) -> &AttemptState {
        &self.0
    }
}

impl Attempt {
    pub fn new(start: Problem, started_at: Timestamp, deadline: Timestamp) -> Attempt {
        let best = Score::of(start, 0, 0);
        Attempt(AttemptState { started_at, deadline, hints: 0, help: None, best, settlement: None })
    }

    /// An attempt as it was stored.
    pub fn restore(state: AttemptState) -> Attempt {
        Attempt(state)
    }

    pub fn is_open(&self) -> bool {
        self.settlement.is_none()
    }

    /// Settles the attempt if its deadline has passed. Every other change does this first.
    pub fn catch_up(&mut self, now: Timestamp) {
        if self.is_open() && now >= self.deadline {
            self.0.settlement = Some(Settlement::TimeUp);
        }
    }

    /// The board has changed to `position`, by a jump or by going back.
    pub fn reach(&mut self, position: Problem, now: Timestamp) {
        self.change(now, |attempt| {
            let seconds = seconds_between(attempt.started_at, now);
            attempt.best = attempt.best.min(Score::of(position, attempt.hints, seconds));
            attempt.help = None;
            attempt.settlement = attempt.best.solved.then_some(Settlement::Won);
        });
    }

    /// Being told the same thing again is free.
    pub fn take_help(&mut self, help: Help, now: Timestamp) {
        self.change(now, |attempt| {
            if attempt.help < Some(help) {
                (attempt.hints, attempt.help) = (attempt.hints + 1, Some(help));
            }
        });
    }

    pub fn give_up(&mut self, now: Timestamp) {
        self.change(now, |attempt| attempt.settlement = Some(Settlement::GaveUp));
    }

    /// A deadline never moves earlier.
    pub fn extend(&mut self, deadline: Timestamp, now: Timestamp) {
        self.change(now, |attempt| attempt.deadline = attempt.deadline.max(deadline));
    }

    /// The last moment, up to `now`, at which play could still count.
    pub fn counted_until(&self, now: Timestamp) -> Timestamp {
        now.min(self.deadline - SignedDuration::from_millis(1))
    }

    fn change(&mut self, now: Timestamp, change: impl FnOnce(&mut AttemptState)) {
        self.catch_up(now);
        if self.is_open() {
            change(&mut self.0);
        }
    }
}

/// In whole seconds, and never negative.
pub(super) fn seconds_between(start: Timestamp, end: Timestamp) -> u32 {
    end.duration_since(start).as_secs().clamp(0, u32::MAX.into()) as u32
}

#[cfg(test)]
mod tests {
    use peg_solver::{Board, Goal, notation};

    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    fn pegs(text: &str) -> Problem {
        Problem {
            position: notation::position(Board::Triangle, text).unwrap(),
            goal: Goal::Anywhere,
        }
    }

    fn attempt() -> Attempt {
        Attempt::new(pegs("all but 1"), at(0), at(600))
    }

    #[test]
    fn the_best_position_counts_with_what_it_took_to_reach_it() {
        let mut attempt = attempt();
        attempt.reach(pegs("1 2 3"), at(20));
        attempt.reach(pegs("all but 1"), at(30));
        attempt.take_help(Help::Hint, at(40));
        attempt.reach(pegs("4 5 6"), at(50));
        attempt.give_up(at(60));
        assert_eq!(attempt.best, Score { solved: false, pegs: 3, hints: 0, seconds: 20 });
    }

    #[test]
    fn help_is_paid_for_once_at_each_position() {
        let mut attempt = attempt();
        let hints = [Help::Check, Help::Check, Help::Hint, Help::Hint, Help::Check].map(|help| {
            attempt.take_help(help, at(1));
            attempt.hints
        });
        assert_eq!(hints, [1, 1, 2, 2, 2]);
        attempt.reach(pegs("1 2 3"), at(2));
        attempt.take_help(Help::Check, at(3));
        assert_eq!(attempt.hints, 3);
    }

    #[test]
    fn nothing_changes_a_settled_attempt() {
        let settlings: [(fn(&mut Attempt), _); 3] = [
            (|attempt| attempt.reach(pegs("1"), at(599)), Settlement::Won),
            (|attempt| attempt.give_up(at(599)), Settlement::GaveUp),
            (|attempt| attempt.reach(pegs("1"), at(600)), Settlement::TimeUp),
        ];
        for (settle, settlement) in settlings {
            let mut attempt = attempt();
            settle(&mut attempt);
            let settled = attempt;
            attempt.take_help(Help::Hint, at(5));
            attempt.reach(pegs("1"), at(5));
            attempt.extend(at(9000), at(5));
            attempt.give_up(at(5));
            attempt.catch_up(at(9001));
            assert_eq!((attempt, attempt.settlement), (settled, Some(settlement)));
            assert_eq!(attempt.best.solved, settlement == Settlement::Won);
        }
    }
}
