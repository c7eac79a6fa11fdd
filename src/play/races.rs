//! Live races: a lobby, a common start, private boards and a podium.

use jiff::{SignedDuration, Timestamp};
use peg_solver::Board;
use peg_solver::notation::{self, Layout};
use peg_solver::puzzle::Level;

use super::{Answer, Caller, Error, Play, Progress, RaceView, Refusal, View};
use crate::model::{
    Game, Mode, Origin, Phase, Race, RaceAction, RaceId, Racer, Score, Standing, UserId, place,
};

/// Joins within this time share one edit of the lobby.
const LOBBY_BATCH: SignedDuration = SignedDuration::from_secs(1);
/// An edit that has not been confirmed by then is made again.
const EDIT_RETRY: SignedDuration = SignedDuration::from_secs(20);

/// What a race needs sent.
pub struct RaceUpdate {
    pub race: Race,
    pub view: View,
    /// Boards to put into the private messages of those who waited for the start.
    pub boards: Vec<(UserId, String, View)>,
}

impl Play {
    pub(super) async fn new_race(&self, caller: &Caller, board: &str) -> Answer {
        let start = notation::start(board)?;
        let level = if let Layout::Random(level) = start.layout { level } else { Level::Medium };
        let race = self.lobby(caller, start.board, level).await?;
        self.store.create_race(&race).await?;
        Ok(self.race_view(race).await?.publicly())
    }

    async fn lobby(&self, caller: &Caller, board: Board, level: Level) -> Result<Race, Error> {
        let server = caller.server.ok_or(Refusal::ServerOnly)?;
        let opening = self.random_opening(board, level).await?;
        Ok(Race::new((server, caller.channel), caller.user, opening, self.clock.now()))
    }

    /// The first to ask opens a lobby, and the others join it.
    async fn rematch(&self, caller: &Caller, mut last: Race) -> Answer {
        while let Some(next) = self.store.race(last.rematch_id()).await? {
            if matches!(next.phase(self.clock.now()), Phase::Lobby | Phase::Running) {
                return self.join_rematch(caller, next.id).await;
            }
            last = next;
        }
        let level =
            if let Origin::Random(level) = last.opening.origin { level } else { Level::Medium };
        let lobby = self.lobby(caller, last.opening.problem.board(), level).await?;
        let race = Race { id: last.rematch_id(), ..lobby };
        match self.store.create_race(&race).await {
            Ok(()) => Ok(self.race_view(race).await?.publicly()),
            Err(_) if self.store.race(race.id).await?.is_some() => {
                self.join_rematch(caller, race.id).await
            }
            Err(error) => Err(error.into()),
        }
    }

    async fn join_rematch(&self, caller: &Caller, id: RaceId) -> Answer {
        // The message that was pressed is the old podium, which must stay as it is.
        let caller = Caller { message: None, ..caller.clone() };
        self.take_part(&caller, id, RaceAction::Play).await
    }

    pub(super) async fn press_race(
        &self,
        caller: &Caller,
        id: RaceId,
        action: RaceAction,
    ) -> Answer {
        if action != RaceAction::Rematch {
            return self.take_part(caller, id, action).await;
        }
        self.rematch(caller, self.store.race(id).await?.ok_or(Refusal::RaceOver)?).await
    }

    async fn take_part(&self, caller: &Caller, id: RaceId, action: RaceAction) -> Answer {
        let now = self.clock.now();
        let change = |race: &mut Race, racers: &mut Vec<Racer>| {
            race.message = race.message.or(caller.message);
            race.refresh_by(now + LOBBY_BATCH);
            match (race.phase(now), action) {
                (Phase::Over | Phase::Abandoned, _) => Err(Refusal::RaceOver.into()),
                (_, RaceAction::Start) => start(race, racers, caller, now),
                _ => join(race, racers, caller, now),
            }
        };
        let (race, changed) = self.store.change_race(id, change).await?.ok_or(Refusal::RaceOver)?;
        changed?;
        Ok(match (action, race.phase(now)) {
            (RaceAction::Start, _) => self.race_view(race).await?.in_place(),
            (_, Phase::Running) => self.race_board(&race, caller.user).await?.privately(),
            _ => View::WaitingForStart(race).privately(),
        })
    }

    async fn race_board(&self, race: &Race, user: UserId) -> Result<View, Error> {
        self.store.embargo(race.opening.problem.position, race.ends_at).await?;
        let start = race.starts_at.ok_or(Refusal::RaceOver)?;
        let fresh = Game::new(
            Mode::Race(race.id),
            (Some(race.server), race.channel),
            user,
            race.opening,
            start,
        );
        let game =
            self.store.resume_or_start(&Game { deadline: Some(race.ends_at), ..fresh }).await?;
        Ok(self.board(game, None).await)
    }

    async fn race_view(&self, race: Race) -> Result<View, Error> {
        let now = self.clock.now();
        let games = self.store.race_games(race.id).await?;
        let untouched = Score {
            solved: false,
            pegs: race.opening.problem.position.peg_count() as u32,
            hints: 0,
            seconds: 0,
        };
        let phase = race.phase(now);
        let progress = |game: &Game| match game.score.filter(|_| game.settled) {
            Some(score) => Progress { score, finished: true },
            None if phase == Phase::Over => {
                Progress { score: game.best_score(race.ends_at), finished: false }
            }
            None => Progress { score: Score { seconds: 0, ..game.score_at(now) }, finished: false },
        };
        let standing = |Racer { user, name, .. }| {
            let game = games.iter().find(|game| game.owner == user);
            let result = game.map_or(Progress { score: untouched, finished: false }, progress);
            Standing { user, name, result }
        };
        let mut racers: Vec<_> =
            self.store.racers(race.id).await?.into_iter().map(standing).collect();
        racers.sort_by_key(|racer| racer.result.score);
        Ok(View::Race(Box::new(RaceView { race, phase, racers: place(racers) })))
    }

    /// Takes on the redrawing of a race, until [`Play::race_updated`] confirms it.
    pub async fn update_race(&self, id: RaceId) -> Result<Option<RaceUpdate>, Error> {
        let now = self.clock.now();
        let claim = |race: &mut Race, racers: &mut Vec<Racer>| {
            race.refresh_at = race.next_change(now);
            race.refresh_by(now + EDIT_RETRY);
            let waiting = racers.iter_mut().filter(|_| race.phase(now) != Phase::Lobby);
            waiting
                .filter_map(|racer| Some((racer.user, racer.reply_token.take()?)))
                .collect::<Vec<_>>()
        };
        let Some((race, waiting)) = self.store.change_race(id, claim).await? else {
            return Ok(None);
        };
        let mut boards = Vec::new();
        if race.phase(now) == Phase::Running {
            for (user, reply_token) in waiting {
                boards.push((user, reply_token, self.race_board(&race, user).await?));
            }
        }
        Ok(Some(RaceUpdate { view: self.race_view(race.clone()).await?, race, boards }))
    }

    /// `drawn` is the race as [`Play::update_race`] gave it. News since then keeps its turn.
    pub async fn race_updated(&self, drawn: &Race) -> Result<(), Error> {
        let Some(claimed_until) = drawn.refresh_at else { return Ok(()) };
        let confirm = |race: &mut Race, _: &mut Vec<Racer>| {
            if race.refresh_at == drawn.refresh_at {
                race.refresh_at = race.next_change(claimed_until - SignedDuration::from_millis(1));
            }
        };
        self.store.change_race(drawn.id, confirm).await?;
        Ok(())
    }
}

fn join(
    race: &mut Race,
    racers: &mut Vec<Racer>,
    caller: &Caller,
    now: Timestamp,
) -> Result<(), Error> {
    let in_lobby = race.phase(now) == Phase::Lobby;
    let reply_token = in_lobby.then(|| caller.reply_token.clone());
    racers.retain(|racer| racer.user != caller.user);
    if racers.len() >= Race::MOST_RACERS {
        return Err(Refusal::RaceFull.into());
    }
    racers.push(Racer { user: caller.user, name: caller.name.clone(), reply_token });
    if in_lobby && racers.len() > 1 {
        race.call_latecomers(now);
    }
    Ok(())
}

fn start(race: &mut Race, racers: &[Racer], caller: &Caller, now: Timestamp) -> Result<(), Error> {
    if race.host.is_some_and(|host| host != caller.user) {
        return Err(Refusal::HostOnly.into());
    }
    if racers.is_empty() {
        return Err(Refusal::NoRacers.into());
    }
    race.count_down(now);
    Ok(())
}
