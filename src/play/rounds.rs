//! A race once it has started: the racers' boards, the standings, and the end of each round.

use super::request::Viewer;
use super::{Error, Play, RaceView, View};
use crate::model::{Contest, Game, Mode, Phase, Race, RaceError, RaceId, UserId};

impl Play {
    /// What a member sees of a race in private: the wait, and from the start their latest board.
    pub(super) async fn seat(&self, race: Race, user: UserId) -> Result<View, Error> {
        let now = self.clock.now();
        let (phase, latest) = (race.phase(now), Contest::Race(race.id, race.latest_round(now)));
        let game = match phase {
            _ if !race.has(user) => None,
            Phase::Running => Some(self.race_game(&race, user).await?),
            Phase::Break | Phase::Over => self.store.private_game(user, latest).await?,
            Phase::Lobby | Phase::Abandoned => None,
        };
        Ok(match game {
            Some(game) => self.board(Viewer { user, server: race.server }, game, None).await,
            None => View::Seat { race, user, phase },
        })
    }

    /// Everybody's clock runs from the start of the round.
    pub(super) async fn race_game(&self, race: &Race, user: UserId) -> Result<Game, Error> {
        let (round, contest) = (race.round, Contest::Race(race.id, race.round));
        if let Some(game) = self.store.private_game(user, contest).await? {
            return self.touch(user, race.channel, &game).await.map(|()| game);
        }
        let make = |race: &Race| {
            let start = race.starts_at.filter(|_| race.round == round && race.has(user))?;
            let fresh = Game::new(
                Mode::Private(contest),
                (race.server, race.channel),
                user,
                race.opening,
                start,
            );
            Some(fresh.ranked_until(race.ends_at))
        };
        self.store.start_race_game(race.id, make).await?;
        let game = self.store.private_game(user, contest).await?.ok_or(RaceError::Over)?;
        self.touch(user, race.channel, &game).await.map(|()| game)
    }

    pub(super) async fn race_view(&self, race: Race) -> Result<View, Error> {
        let (games, now) = (self.store.race_games(race.id).await?, self.clock.now());
        let (phase, round) = (race.phase(now), race.latest_round(now));
        let points = match phase {
            Phase::Break | Phase::Over if race.rounds > 1 => race.points(round, &games),
            _ => Vec::new(),
        };
        let racers = race.standings(round, &games);
        // No message shows that.
        let race = Race { is_recorded: false, ..race };
        Ok(View::Race(Box::new(RaceView { race, phase, round, racers, points })))
    }

    /// Calls the next round, or records the race. A round in which nobody jumped is the last.
    pub(super) async fn close_round(&self, id: RaceId) -> Result<(), Error> {
        let now = self.clock.now();
        let Some(race) = self.store.race(id).await?.filter(|race| race.ends_at <= now) else {
            return Ok(());
        };
        let games = self.store.race_games(id).await?;
        let was_played =
            race.standings(race.round, &games).iter().any(|(_, it)| it.result.has_jumped);
        if race.round == race.rounds || !was_played {
            return Ok(self.store.record_race(id, race.outcome(&games), now).await?);
        }
        let (ended, opening) = (race.round, self.opening_like(None, race.opening).await?);
        self.store.change_race(id, now, |race| race.next_round(ended, opening, now)).await?;
        Ok(())
    }
}
