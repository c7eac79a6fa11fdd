use std::cmp::{Ordering, Reverse};

use super::{Problem, UserId};

/// The result of one attempt. The better score is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    /// One peg in the wrong hole is not solved, and ranks between a win and two pegs.
    pub solved: bool,
    pub pegs: u32,
    pub hints: u32,
    pub seconds: u32,
}

impl Score {
    pub fn of(Problem { position, goal }: Problem, hints: u32, seconds: u32) -> Score {
        Score {
            solved: goal.is_met_by(position),
            pegs: position.peg_count() as u32,
            hints,
            seconds,
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        let key = |s: &Score| (Reverse(s.solved), s.pegs, s.hints, s.seconds);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A member's scores over a period, added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    pub solved: u32,
    pub played: u32,
    pub pegs: u32,
    pub hints: u32,
    pub seconds: u32,
}

impl Tally {
    /// The score, for a tally of one day.
    pub fn as_score(self) -> Score {
        Score { solved: self.solved > 0, pegs: self.pegs, hints: self.hints, seconds: self.seconds }
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Standing<R> {
    pub user: UserId,
    pub name: String,
    pub result: R,
}

/// A standing and its place, from 1.
pub type Placed<R> = (usize, Standing<R>);

/// Gives places to standings that are in order. Equal results share one: 1, 2, 2, 4.
pub fn place<R: Copy + PartialEq>(standings: Vec<Standing<R>>) -> Vec<Placed<R>> {
    place_by(standings, |result| result)
}

/// The same, where only `key` of a result counts.
pub fn place_by<R: Copy, K: PartialEq>(
    standings: Vec<Standing<R>>,
    key: impl Fn(R) -> K,
) -> Vec<Placed<R>> {
    let mut placed: Vec<Placed<R>> = Vec::with_capacity(standings.len());
    for standing in standings {
        let tie = placed.last().filter(|(_, above)| key(above.result) == key(standing.result));
        placed.push((tie.map_or(placed.len() + 1, |&(place, _)| place), standing));
    }
    placed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pegs_come_before_hints_and_hints_before_time() {
        let score = |solved, pegs, hints, seconds| Score { solved, pegs, hints, seconds };
        let best_first = [
            score(true, 1, 0, 10),
            score(true, 1, 0, 900),
            score(true, 1, 1, 5),
            score(false, 1, 0, 5),
            score(false, 2, 0, 1),
        ];
        assert!(best_first.is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn equal_results_share_a_place() {
        let standing = |result| Standing { user: UserId(1), name: String::new(), result };
        let placed = place([5, 7, 7, 9].map(standing).to_vec());
        assert_eq!(placed.iter().map(|(place, _)| *place).collect::<Vec<_>>(), [1, 2, 2, 4]);
    }
}
