//! Who leads a round, and a race of several.

use std::cmp::Reverse;

use super::ranking::place_by;
use super::{Contest, Game, Placed, Race, Score, Settlement, Standing, UserId, place};

/// By place in a round. Everybody further down who has jumped gets 1.
const POINTS: [u32; 7] = [10, 8, 6, 5, 4, 3, 2];

#[derive(Clone, Copy, Debug, Hash)]
pub struct RaceResult {
    /// The best so far.
    pub score: Score,
    pub has_jumped: bool,
    /// Whether the racer has won or given up.
    pub has_finished: bool,
}

/// In all of these, `games` are the race's.
impl Race {
    /// The leader first.
    pub fn standings(&self, round: u32, games: &[Game]) -> Vec<Placed<RaceResult>> {
        let is_of_round = |game: &&Game| game.contest() == Some(Contest::Race(self.id, round));
        let games: Vec<&Game> = games.iter().filter(is_of_round).collect();
        let start =
            Score::at_start(games.first().map_or(self.opening, |game| game.opening).problem);
        let mut standings = self.each_racer(|user| {
            let attempt =
                games.iter().find(|game| game.owner == user).and_then(|game| game.attempt);
            let score = attempt.map(|attempt| attempt.best).filter(|best| best.pegs < start.pegs);
            let settlement = attempt.and_then(|attempt| attempt.settlement);
            RaceResult {
                score: score.unwrap_or(start),
                has_jumped: score.is_some(),
                has_finished: matches!(settlement, Some(Settlement::Won | Settlement::GaveUp)),
            }
        });
        standings.retain(|it| it.result.has_jumped || self.has(it.user));
        let key = |result: RaceResult| (!result.has_jumped, result.score);
        standings.sort_by_key(|standing| key(standing.result));
        place_by(standings, key)
    }

    /// The points of the first so many rounds, the most first.
    pub fn points(&self, rounds: u32, games: &[Game]) -> Vec<Placed<u32>> {
        let results: Vec<_> = (1..=rounds).flat_map(|round| self.standings(round, games)).collect();
        let mut standings = self.each_racer(|user| {
            let own = results.iter().filter(|(_, it)| it.user == user && it.result.has_jumped);
            own.map(|&(place, _)| POINTS.get(place - 1).copied().unwrap_or(1)).sum::<u32>()
        });
        standings.sort_by_key(|standing| Reverse(standing.result));
        place(standings)
    }

    /// Those who have jumped, and whether each has won. Nobody, if they had no rival.
    pub fn outcome(&self, games: &[Game]) -> Vec<(UserId, bool)> {
        let scorers = self.points(self.round, games).into_iter().filter(|(_, it)| it.result > 0);
        let outcome: Vec<_> = scorers.map(|(place, racer)| (racer.user, place == 1)).collect();
        if outcome.len() > 1 { outcome } else { Vec::new() }
    }

    fn each_racer<R>(&self, result: impl Fn(UserId) -> R) -> Vec<Standing<R>> {
        let racers = self.racers.iter();
        racers
            .map(|it| Standing { user: it.user, name: it.name.clone(), result: result(it.user) })
            .collect()
    }
}
