//! Playing a game: jumps, taking them back, and what an ending is worth.

use jiff::Timestamp;
use peg_solver::{Jump, Position, notation};

use super::{Answer, BoardView, Caller, Error, Note, Play, Refusal, View};
use crate::model::{ChannelId, Ending, Game, GameAction, GameId, Mode, Origin, Record, UserId};
use crate::store::Outcome;

impl Play {
    pub(super) async fn channel_game(&self, caller: &Caller) -> Result<Game, Error> {
        self.store.channel_game(caller.channel).await?.ok_or(Refusal::NoGame.into())
    }

    /// The position of the channel's game, for suggestions while a command is typed.
    pub async fn position_in(&self, channel: ChannelId) -> Option<Position> {
        Some(self.store.channel_game(channel).await.ok()??.current().position)
    }

    /// A channel's game as it stands.
    pub async fn board_of(&self, id: GameId) -> Option<View> {
        let game = self.store.game(id).await.ok()?.filter(|game| !game.is_private())?;
        Some(self.board(game, None).await)
    }

    pub(super) async fn game_at(&self, id: GameId, revision: u32) -> Result<Game, Error> {
        let game = self.store.game(id).await?.ok_or(Refusal::GameExpired)?;
        if game.revision == revision { Ok(game) } else { Err(Refusal::Stale(game.mode).into()) }
    }

    pub(super) async fn show(&self, caller: &Caller) -> Answer {
        Ok(self.board(self.channel_game(caller).await?, None).await.publicly())
    }

    pub(super) async fn play_typed(&self, caller: &Caller, text: &str) -> Answer {
        let game = self.channel_game(caller).await?;
        require_player(&game, caller)?;
        let jumps = notation::jumps(game.opening.problem.board(), text)?;
        Ok(self.jump(caller, game, &jumps).await?.in_a_new_message())
    }

    pub(super) async fn act(&self, caller: &Caller, mut game: Game, action: GameAction) -> Answer {
        if game.is_private() || !matches!(action, GameAction::Replay | GameAction::PlayAgain) {
            require_player(&game, caller)?;
        }
        match action {
            GameAction::Jump(jump) => self.jump(caller, game, &[jump]).await,
            GameAction::Undo => {
                game.jumps.pop().ok_or(Refusal::NothingToUndo)?;
                self.commit(caller, game).await
            }
            GameAction::Rewind(kept) => {
                game.jumps.truncate(kept);
                self.commit(caller, game).await
            }
            GameAction::Coach if game.is_private() => Err(Refusal::UnknownRequest.into()),
            GameAction::Coach => {
                (game.coach, game.assisted) = (!game.coach, true);
                self.commit(caller, game).await
            }
            GameAction::PlayAgain => Box::pin(self.play_again(caller, game)).await,
            GameAction::Hint => Box::pin(self.hint(caller, game)).await,
            GameAction::Check => Box::pin(self.check(caller, game)).await,
            GameAction::Review => Box::pin(self.review(caller, game)).await,
            GameAction::Solve => Box::pin(self.solve_game(caller, game)).await,
            GameAction::GiveUp => Box::pin(self.give_up(caller, game)).await,
            GameAction::Replay => Box::pin(self.replay(caller, &game)).await,
        }
    }

    async fn jump(&self, caller: &Caller, mut game: Game, jumps: &[Jump]) -> Answer {
        game.play(caller.user, jumps).map_err(|(index, rule)| Refusal::Illegal {
            jump: jumps[index],
            rule,
            place: (jumps.len() > 1).then_some(index + 1),
        })?;
        self.commit(caller, game).await
    }

    async fn play_again(&self, caller: &Caller, mut game: Game) -> Answer {
        if game.is_private() {
            game.jumps.clear();
            return self.commit(caller, game).await;
        }
        let opening = match game.opening.origin {
            Origin::Random(level) if game.ending() == Some(Ending::Won) => {
                self.random_opening(game.opening.problem.board(), level).await?
            }
            _ => game.opening,
        };
        self.begin(caller, opening, game.mode == Mode::Channel { solo: true }, None).await
    }

    /// Stores the changed game, and only then shows it.
    async fn commit(&self, caller: &Caller, mut game: Game) -> Answer {
        let now = self.clock.now();
        // The podium is read from unfinished boards as they stand, so they stay as they are.
        if matches!(game.mode, Mode::Race(_)) && !game.settled && !game.is_ranked(now) {
            return Err(Refusal::RaceOver.into());
        }
        let outcome = judge(&mut game, caller.user, now);
        if !game.is_private() && game.opening.origin != Origin::Custom {
            game.par = game.par.or_else(|| self.pars.known(game.opening.problem));
        }
        self.save(&mut game, outcome).await?;
        Ok(self.board(game, None).await.in_place())
    }

    pub(super) async fn save(
        &self,
        game: &mut Game,
        outcome: Option<Outcome>,
    ) -> Result<(), Error> {
        match self.store.save(game, outcome, self.clock.now()).await? {
            true => Ok(()),
            false => Err(Refusal::Stale(game.mode).into()),
        }
    }

    pub(super) async fn board(&self, game: Game, note: Option<Note>) -> View {
        let winning = if game.coach { Box::pin(self.coach(&game)).await } else { None };
        View::Board(Box::new(BoardView {
            ranked: game.is_ranked(self.clock.now()),
            game,
            note,
            winning,
        }))
    }
}

pub(super) fn require_player(game: &Game, caller: &Caller) -> Result<(), Refusal> {
    if game.is_open_to(caller.user) { Ok(()) } else { Err(Refusal::NotYours) }
}

/// Scores the game if it has just ended. A dead end scores too, and can still be bettered.
fn judge(game: &mut Game, player: UserId, now: Timestamp) -> Option<Outcome> {
    let ending = game.ending();
    let won = ending == Some(Ending::Won);
    if game.is_private() {
        game.is_ranked(now).then_some(())?;
        if ending.is_some() {
            (game.score, game.settled) = (Some(game.best_score(now)), won);
        }
        return match game.mode {
            Mode::Race(race) => Some(Outcome::RaceProgress(race)),
            Mode::Daily(day) => ending.and(game.score).map(|score| Outcome::Daily(day, score)),
            Mode::Channel { .. } | Mode::Replaced => None,
        };
    }
    won.then_some(())?;
    let score = game.score_at(now);
    let record = Record {
        board: game.opening.problem.board(),
        origin: game.opening.origin,
        helped: game.is_helped(),
        // Undoing the last jump and playing it again is not another win.
        wins: u32::from(!game.settled),
        moves: game.moves(),
        seconds: score.seconds,
    };
    (game.score, game.settled) = (Some(score), true);
    // A repeat can better a record but not open one, and only without help is it sure to have one.
    let counts = record.wins > 0 || !record.helped;
    (counts && record.origin != Origin::Custom).then_some(Outcome::Win(player, record))
}
