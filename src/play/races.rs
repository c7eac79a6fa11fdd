//! Live races: a lobby, a common start, private boards and a podium.

use peg_solver::Board;
use peg_solver::notation::{self, Layout};
use peg_solver::puzzle::Level;

use super::{Answer, Caller, Error, Play, RaceResult, RaceView, Refusal, View};
use crate::model::{
    Contest, Game, Mode, Origin, Phase, Race, RaceAction, RaceError, RaceId, Racer, Score,
    Settlement, Standing, UserId, place_by,
};

impl Play {
    pub(super) async fn new_race(&self, caller: &Caller, board: &str) -> Answer {
        let start = notation::start(board)?;
        let level = if let Layout::Random(level) = start.layout { level } else { Level::Medium };
        let race = self.lobby(caller, start.board, level).await?;
        self.store.create_race(&race).await?;
        Ok(self.race_view(race).await?.publicly())
    }

    async fn lobby(&self, caller: &Caller, board: Board, level: Level) -> Result<Race, Error> {
        self.solver.charge(caller.user)?;
        self.note_venue(caller).await?;
        let opening = self.random_opening(caller.user, board, level).await?;
        Ok(Race::new(caller.whereabouts(), caller.user, opening, self.clock.now()))
    }

    pub(super) async fn press_race(
        &self,
        caller: &Caller,
        id: RaceId,
        action: RaceAction,
    ) -> Answer {
        let race = self.store.race(id).await?.ok_or(RaceError::Over)?;
        let (user, now) = (caller.user, self.clock.now());
        match (action, race.phase(now)) {
            (RaceAction::Play, Phase::Running) if !race.has(user) => {
                self.ask_latecomer(caller, id).await
            }
            (RaceAction::Play, Phase::Over) if race.has(user) => {
                Ok(self.seat(race, user).await?.privately())
            }
            (RaceAction::Play | RaceAction::Join, _) => self.join(caller, id).await,
            (RaceAction::Rematch, _) => self.rematch(caller, race).await,
            (RaceAction::Leave, Phase::Running) if race.has(user) => {
                match self.race_game(&race, user).await? {
                    game if game.is_ranked() => Ok(View::ConfirmGiveUp(Box::new(game)).privately()),
                    _ => Err(RaceError::UnderWay.into()),
                }
            }
            (RaceAction::Leave, _) => {
                let seat = self
                    .seat(self.change_race(id, |race| race.leave(user, now)).await?, user)
                    .await?;
                let is_own = caller.pressed.is_some_and(|message| message.is_private);
                Ok(if is_own { seat.in_place() } else { seat.privately() })
            }
            (RaceAction::Start, _) => {
                let race = self.change_race(id, |race| race.start(user, now)).await?;
                Ok(self.race_view(race).await?.in_place())
            }
        }
    }

    async fn change_race(
        &self,
        id: RaceId,
        change: impl FnOnce(&mut Race) -> Result<(), RaceError>,
    ) -> Result<Race, Error> {
        let changed = self.store.change_race(id, self.clock.now(), change).await?;
        let (race, allowed) = changed.ok_or(RaceError::Over)?;
        Ok(allowed.map(|()| race)?)
    }

    async fn require_attempt(&self, user: UserId, id: RaceId) -> Result<(), Error> {
        match self.store.is_spent(user, Contest::Race(id), &self.secret).await? {
            true => Err(Refusal::AttemptSpent.into()),
            false => Ok(()),
        }
    }

    async fn ask_latecomer(&self, caller: &Caller, id: RaceId) -> Answer {
        self.require_attempt(caller.user, id).await?;
        Ok(View::ConfirmJoin(id).privately())
    }

    async fn join(&self, caller: &Caller, id: RaceId) -> Answer {
        self.require_attempt(caller.user, id).await?;
        let join = |race: &mut Race| race.join(caller.user, &caller.name, self.clock.now());
        Ok(self.seat(self.change_race(id, join).await?, caller.user).await?.privately())
    }

    /// The first to ask opens a lobby. All who ask are in it.
    async fn rematch(&self, caller: &Caller, mut last: Race) -> Answer {
        let level =
            if let Origin::Random(level) = last.opening.origin { level } else { Level::Medium };
        loop {
            while let Some(next) = self.store.race(last.rematch_id()).await? {
                match next.phase(self.clock.now()) {
                    Phase::Running if !next.has(caller.user) => {
                        return self.ask_latecomer(caller, next.id).await;
                    }
                    Phase::Lobby | Phase::Running => return self.join(caller, next.id).await,
                    Phase::Over | Phase::Abandoned => last = next,
                }
            }
            let lobby = self.lobby(caller, last.opening.problem.board(), level).await?;
            let (mut race, now) = (Race { id: last.rematch_id(), ..lobby }, self.clock.now());
            // The others join from the old podium, with tokens that cannot edit this lobby.
            if !caller.can_edit {
                race.shorten_lobby(now);
            }
            race.join(caller.user, &caller.name, now)?;
            if self.store.create_race(&race).await? {
                let seat = self.seat(race.clone(), caller.user).await?;
                return Ok(self.race_view(race).await?.publicly().and_privately(seat));
            }
        }
    }

    /// What a member sees of a race in private: the wait, and from the start their board.
    pub(super) async fn seat(&self, race: Race, user: UserId) -> Result<View, Error> {
        let phase = race.phase(self.clock.now());
        let game = match phase {
            Phase::Running if race.has(user) => Some(self.race_game(&race, user).await?),
            Phase::Over => self.store.private_game(user, Contest::Race(race.id)).await?,
            _ => None,
        };
        Ok(match game {
            Some(game) => self.board(user, game, None).await,
            None => View::Seat { race, user, phase },
        })
    }

    /// Everybody's clock runs from the start of the race.
    async fn race_game(&self, race: &Race, user: UserId) -> Result<Game, Error> {
        let (mode, start) =
            (Mode::Private(Contest::Race(race.id)), race.starts_at.ok_or(RaceError::Over)?);
        let fresh = Game::new(mode, (race.server, race.channel), user, race.opening, start);
        let game = self.store.start_private_game(fresh.ranked_until(race.ends_at)).await?;
        self.touch(user, race.channel, &game).await?;
        Ok(game)
    }

    pub(super) async fn race_view(&self, race: Race) -> Result<View, Error> {
        let games = self.store.race_games(race.id).await?;
        let standing = |Racer { user, name, .. }| {
            let attempt =
                games.iter().find(|game| game.owner == user).and_then(|game| game.attempt);
            let score =
                attempt.map_or(Score::of(race.opening.problem, 0, 0), |attempt| attempt.best);
            let settlement = attempt.and_then(|attempt| attempt.settlement);
            let has_finished = matches!(settlement, Some(Settlement::Won | Settlement::GaveUp));
            Standing { user, name, result: RaceResult { score, has_finished } }
        };
        let mut racers: Vec<_> = race.racers.iter().cloned().map(standing).collect();
        racers.sort_by_key(|racer| racer.result.score);
        let racers = place_by(racers, |result| result.score);
        Ok(View::Race(Box::new(RaceView { phase: race.phase(self.clock.now()), race, racers })))
    }
}
