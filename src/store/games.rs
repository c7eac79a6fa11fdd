use jiff::Timestamp;
use sqlx::AnyExecutor;
use sqlx::any::AnyRow;

use super::values::{Fields, finish, jump_list, pegs};
use super::{Result, Store, StoreError, members, races, rankings, servers};
use crate::model::{ChannelId, Day, Game, GameId, Mode, RaceId, Record, Score, UserId};

/// What else changes with a game, in the same transaction.
#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    Win(UserId, Record),
    Daily(Day, Score),
    RaceProgress(RaceId),
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        let row =
            sql!("SELECT * FROM games WHERE id = $1", id).fetch_optional(&self.reader).await?;
        row.as_ref().map(game).transpose()
    }

    pub async fn channel_game(&self, channel: ChannelId) -> Result<Option<Game>> {
        let query = sql!("SELECT * FROM games WHERE channel_id = $1 AND mode = 'channel'", channel);
        query.fetch_optional(&self.reader).await?.as_ref().map(game).transpose()
    }

    pub async fn race_games(&self, race: RaceId) -> Result<Vec<Game>> {
        let query = sql!("SELECT * FROM games WHERE race_id = $1", race);
        query.fetch_all(&self.reader).await?.iter().map(game).collect()
    }

    /// Makes `new` its channel's game. False if the game there is no longer `old`.
    pub async fn start_channel_game(&self, new: &Game, old: Option<GameId>) -> Result<bool> {
        let mut tx = self.begin().await?;
        sql!("UPDATE games SET mode = 'replaced' WHERE id = $1", old).execute(&mut *tx).await?;
        if !insert(&mut *tx, new).await? {
            return Ok(false);
        }
        if let Some(server) = new.server {
            servers::note_activity(&mut tx, server).await?;
        }
        tx.commit().await?;
        Ok(true)
    }

    /// The member's attempt at the same puzzle or race if there is one, or else `fresh`.
    pub async fn resume_or_start(&self, fresh: &Game) -> Result<Game> {
        let (day, race) = contest(fresh.mode);
        insert(&self.writer, fresh).await?;
        let query = sql!(
            "SELECT * FROM games WHERE (user_id = $1 AND day = $2) OR (race_id = $3 AND user_id = $1)",
            fresh.owner,
            day,
            race,
        );
        game(&query.fetch_one(&self.reader).await?)
    }

    /// Stores `game` as its next revision. False, with nothing changed, if another got in first.
    pub async fn save(
        &self,
        game: &mut Game,
        outcome: Option<Outcome>,
        now: Timestamp,
    ) -> Result<bool> {
        let saved = match outcome {
            None => update(&self.writer, game, now).await?,
            Some(outcome) => self.save_with(game, outcome, now).await?,
        };
        game.revision += u32::from(saved);
        Ok(saved)
    }

    async fn save_with(&self, game: &Game, outcome: Outcome, now: Timestamp) -> Result<bool> {
        let mut tx = self.begin().await?;
        if !update(&mut *tx, game, now).await? {
            return Ok(false);
        }
        match outcome {
            Outcome::Win(user, record) => members::add_record(&mut tx, user, record).await?,
            Outcome::Daily(day, score) => {
                rankings::set_result(&mut tx, game.owner, day, score, now).await?;
            }
            Outcome::RaceProgress(race) => races::note_progress(&mut tx, race, now).await?,
        }
        tx.commit().await?;
        Ok(true)
    }

    /// Counts a hint. The revision stays, so every button still works. False if the game has moved on.
    pub async fn count_hint(&self, game: &mut Game) -> Result<bool> {
        let query = sql!(
            "UPDATE games SET hints = hints + 1 WHERE id = $1 AND revision = $2",
            game.id,
            game.revision,
        );
        let counted = query.execute(&self.writer).await?.rows_affected() == 1;
        game.hints += u32::from(counted);
        Ok(counted)
    }
}

fn contest(mode: Mode) -> (Option<Day>, Option<RaceId>) {
    match mode {
        Mode::Daily(day) => (Some(day), None),
        Mode::Race(race) => (None, Some(race)),
        Mode::Channel { .. } | Mode::Replaced => (None, None),
    }
}

async fn insert(database: impl AnyExecutor<'_>, game: &Game) -> Result<bool> {
    let mode = match game.mode {
        Mode::Channel { .. } => "channel",
        Mode::Replaced => "replaced",
        Mode::Daily(_) => "daily",
        Mode::Race(_) => "race",
    };
    let ((day, race), start) = (contest(game.mode), game.opening.problem);
    let query = sql!(
        "INSERT INTO games (id, mode, solo, day, race_id, server_id, channel_id, user_id, board, pegs,
             finish, origin, par, started_at, played_at, deadline, settled,
             revision, jumps, hints, assisted, coach)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $14, $15, $16,
             0, '', 0, $17, $18)
         ON CONFLICT DO NOTHING",
        game.id,
        mode.to_owned(),
        game.mode == Mode::Channel { solo: true },
        day,
        race,
        game.server,
        game.channel,
        game.owner,
        start.board(),
        pegs(start.position),
        finish(start.goal),
        game.opening.origin,
        game.par,
        game.started_at,
        game.deadline,
        game.settled,
        game.assisted,
        game.coach,
    );
    Ok(query.execute(database).await?.rows_affected() == 1)
}

async fn update(database: impl AnyExecutor<'_>, game: &Game, now: Timestamp) -> Result<bool> {
    let query = sql!(
        "UPDATE games SET revision = revision + 1, jumps = $3, assisted = $4, coach = $5, par = $6,
             played_at = $7, deadline = $8, settled = $9,
             score_solved = $10, score_pegs = $11, score_hints = $12, score_seconds = $13
         WHERE id = $1 AND revision = $2 AND mode <> 'replaced'",
        game.id,
        game.revision,
        jump_list(&game.jumps),
        game.assisted,
        game.coach,
        game.par,
        now,
        game.deadline,
        game.settled,
        game.score.map(|score| score.solved),
        game.score.map(|score| score.pegs),
        game.score.map(|score| score.hints),
        game.score.map(|score| score.seconds),
    );
    Ok(query.execute(database).await?.rows_affected() == 1)
}

fn game(row: &AnyRow) -> Result<Game> {
    let opening = row.opening()?;
    Ok(Game {
        id: row.field("id")?,
        revision: row.field("revision")?,
        mode: match row.field::<String>("mode")?.as_str() {
            "channel" => Mode::Channel { solo: row.field("solo")? },
            "replaced" => Mode::Replaced,
            "daily" => Mode::Daily(row.field("day")?),
            "race" => Mode::Race(row.field("race_id")?),
            _ => return Err(StoreError::Damaged("mode")),
        },
        server: row.field("server_id")?,
        channel: row.field("channel_id")?,
        owner: row.field("user_id")?,
        opening,
        jumps: row.jumps("jumps", opening.problem.position)?,
        hints: row.field("hints")?,
        assisted: row.field("assisted")?,
        coach: row.field("coach")?,
        par: row.field("par")?,
        started_at: row.field("started_at")?,
        deadline: row.field("deadline")?,
        score: row.field::<Option<u32>>("score_pegs")?.map(|_| row.score()).transpose()?,
        settled: row.field("settled")?,
    })
}
