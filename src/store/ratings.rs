//! The pool of rated puzzles, and how members have fared with puzzles on demand.

use jiff::Timestamp;
use peg_solver::puzzle::sharp;
use sqlx::any::AnyRow;
use sqlx::{AnyExecutor, AssertSqlSafe};

use super::values::{Fields, finish, pegs};
use super::{Result, Store, Transaction};
use crate::model::{PuzzleMode, PuzzleRecord, RatedPuzzle, Rating, ServerId, UserId};

impl Store {
    pub async fn puzzle_record(&self, user: UserId) -> Result<PuzzleRecord> {
        record(&self.reader, user).await
    }

    pub async fn rated_puzzle(&self, number: u32) -> Result<Option<RatedPuzzle>> {
        let query = sql!("SELECT * FROM rated_puzzles WHERE number = $1", number);
        query.fetch_optional(&self.reader).await?.as_ref().map(puzzle).transpose()
    }

    /// Of the puzzles that the member has no result for, the nearest to `rating`.
    pub async fn unseen_puzzle(&self, user: UserId, rating: i32) -> Result<Option<RatedPuzzle>> {
        let mut nearest = Vec::new();
        for side in [">= $2 ORDER BY rating", "< $2 ORDER BY rating DESC"] {
            let text = format!(
                "SELECT * FROM rated_puzzles WHERE NOT EXISTS (
                     SELECT 1 FROM rated_results WHERE user_id = $1 AND number = rated_puzzles.number)
                 AND rating {side} LIMIT 1"
            );
            let row = sql!(AssertSqlSafe(text), user, rating).fetch_optional(&self.reader).await?;
            nearest.extend(row.as_ref().map(puzzle).transpose()?);
        }
        Ok(nearest.into_iter().min_by_key(|puzzle| (puzzle.rating.points - rating).abs()))
    }

    pub async fn pool_size(&self) -> Result<u32> {
        let query = sql!("SELECT COALESCE(MAX(number), 0) AS size FROM rated_puzzles");
        query.fetch_one(&self.reader).await?.field("size")
    }

    /// False, with nothing done, if the pool has a puzzle of that number or shape.
    pub async fn add_to_pool(
        &self,
        RatedPuzzle { number, problem, rating }: RatedPuzzle,
    ) -> Result<bool> {
        let query = sql!(
            "INSERT INTO rated_puzzles
                 (number, shape, board, pegs, finish, rating, deviation_millionths, volatility_millionths)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
            number,
            sharp::shape(problem.position).cast_signed(),
            problem.board(),
            pegs(problem.position),
            finish(problem.goal),
            rating.points,
            rating.deviation,
            rating.volatility,
        );
        Ok(query.execute(&self.writer).await?.rows_affected() == 1)
    }

    /// Puts the member into the server's ranking of ratings, under this name.
    pub async fn list_rating(&self, server: ServerId, user: UserId, name: &str) -> Result<()> {
        let query = sql!(
            "INSERT INTO rated_members (user_id, server_id, name) VALUES ($1, $2, $3)
             ON CONFLICT (user_id, server_id) DO UPDATE SET name = $3 WHERE rated_members.name <> $3",
            user,
            server,
            name.to_owned(),
        );
        query.execute(&self.writer).await?;
        Ok(())
    }

    /// The member's rating before and after one puzzle.
    pub async fn rating_change(&self, user: UserId, number: u32) -> Result<Option<(i32, i32)>> {
        let query =
            sql!("SELECT * FROM rated_results WHERE user_id = $1 AND number = $2", user, number);
        query.fetch_optional(&self.reader).await?.as_ref().map(change).transpose()
    }

    /// The rating before the last `most` puzzles, and after each.
    pub async fn rating_history(&self, user: UserId, most: usize) -> Result<Vec<i32>> {
        let query = sql!(
            "SELECT * FROM rated_results WHERE user_id = $1 ORDER BY serial DESC LIMIT $2",
            user,
            most
        );
        let changes = query
            .fetch_all(&self.reader)
            .await?
            .iter()
            .rev()
            .map(change)
            .collect::<Result<Vec<_>>>()?;
        Ok(changes
            .first()
            .map(|it| it.0)
            .into_iter()
            .chain(changes.iter().map(|it| it.1))
            .collect())
    }
}

/// The member has been locked.
pub(super) async fn settle(
    tx: &mut Transaction,
    user: UserId,
    (mode, number): (PuzzleMode, u32),
    has_won: bool,
    now: Timestamp,
) -> Result<()> {
    let mut record = record(&mut **tx, user).await?;
    match mode {
        PuzzleMode::Rated => rate(tx, (user, &mut record), number, has_won, now).await?,
        PuzzleMode::Streak => record.extend_streak(has_won),
    }
    let query = sql!(
        "INSERT INTO puzzle_records (user_id, rating, deviation_millionths, volatility_millionths,
             played, solved, streak, best_streak)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (user_id) DO UPDATE
         SET rating = $2, deviation_millionths = $3, volatility_millionths = $4,
             played = $5, solved = $6, streak = $7, best_streak = $8",
        user,
        record.rating.points,
        record.rating.deviation,
        record.rating.volatility,
        record.played,
        record.solved,
        record.streak,
        record.best_streak,
    );
    query.execute(&mut **tx).await?;
    Ok(())
}

async fn rate(
    tx: &mut Transaction,
    (user, record): (UserId, &mut PuzzleRecord),
    number: u32,
    has_won: bool,
    now: Timestamp,
) -> Result<()> {
    let lock =
        sql!("UPDATE rated_puzzles SET rating = rating WHERE number = $1 RETURNING *", number);
    let (before, mut rating): (_, Rating) =
        (record.rating, lock.fetch_one(&mut **tx).await?.rating()?);
    record.rate(&mut rating, has_won);
    let puzzle = sql!(
        "UPDATE rated_puzzles SET rating = $2, deviation_millionths = $3, volatility_millionths = $4
         WHERE number = $1",
        number,
        rating.points,
        rating.deviation,
        rating.volatility,
    );
    puzzle.execute(&mut **tx).await?;
    let result = sql!(
        "INSERT INTO rated_results (user_id, number, serial, settled_at, rating_before, rating_after)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        user,
        number,
        record.played,
        now,
        before.points,
        record.rating.points,
    );
    result.execute(&mut **tx).await?;
    Ok(())
}

async fn record(database: impl AnyExecutor<'_>, user: UserId) -> Result<PuzzleRecord> {
    let query = sql!("SELECT * FROM puzzle_records WHERE user_id = $1", user);
    let Some(row) = query.fetch_optional(database).await? else {
        return Ok(PuzzleRecord::default());
    };
    Ok(PuzzleRecord {
        rating: row.rating()?,
        played: row.field("played")?,
        solved: row.field("solved")?,
        streak: row.field("streak")?,
        best_streak: row.field("best_streak")?,
    })
}

fn puzzle(row: &AnyRow) -> Result<RatedPuzzle> {
    Ok(RatedPuzzle { number: row.field("number")?, problem: row.problem()?, rating: row.rating()? })
}

fn change(row: &AnyRow) -> Result<(i32, i32)> {
    Ok((row.field("rating_before")?, row.field("rating_after")?))
}
