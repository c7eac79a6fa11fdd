use jiff::{SignedDuration, Timestamp};
use sqlx::AnyExecutor;
use sqlx::any::AnyRow;

use super::puzzles::least_image;
use super::values::{Fields, finish, pegs};
use super::{Result, Store, Transaction, servers};
use crate::model::{Race, RaceId, Racer, Shards, UserId};

/// Jumps within this time share one edit of the public message.
const BATCH: SignedDuration = SignedDuration::from_secs(2);

impl Store {
    pub async fn create_race(&self, race: &Race) -> Result<()> {
        let (mut tx, start) = (self.begin().await?, race.opening.problem);
        let query = sql!(
            "INSERT INTO races (id, server_id, channel_id, host_id, board, pegs, finish, origin, ends_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            race.id,
            race.server,
            race.channel,
            race.host,
            start.board(),
            pegs(start.position),
            finish(start.goal),
            race.opening.origin,
            race.ends_at,
        );
        query.execute(&mut *tx).await?;
        servers::note_activity(&mut tx, race.server).await?;
        Ok(tx.commit().await?)
    }

    pub async fn race(&self, id: RaceId) -> Result<Option<Race>> {
        let query = sql!("SELECT * FROM races WHERE id = $1", id);
        query.fetch_optional(&self.reader).await?.as_ref().map(race).transpose()
    }

    pub async fn racers(&self, id: RaceId) -> Result<Vec<Racer>> {
        racers(&self.reader, id).await
    }

    /// Applies `change` while no other process can. It may add and alter racers.
    pub async fn change_race<T>(
        &self,
        id: RaceId,
        change: impl FnOnce(&mut Race, &mut Vec<Racer>) -> T,
    ) -> Result<Option<(Race, T)>> {
        let mut tx = self.begin().await?;
        let Some(mut race) = lock(&mut tx, id).await? else { return Ok(None) };
        let before = racers(&mut *tx, id).await?;
        let mut after = before.clone();
        let answer = change(&mut race, &mut after);
        for racer in after.into_iter().filter(|racer| !before.contains(racer)) {
            let query = sql!(
                "INSERT INTO racers (race_id, user_id, name, reply_token) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (race_id, user_id) DO UPDATE SET name = $3, reply_token = $4",
                id,
                racer.user,
                racer.name,
                racer.reply_token,
            );
            query.execute(&mut *tx).await?;
        }
        save(&mut tx, &race).await?;
        tx.commit().await?;
        Ok(Some((race, answer)))
    }

    pub async fn outdated_races(
        &self,
        shards: Shards,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<RaceId>> {
        let rows = self.due("races", "refresh_at", shards, now, most).await?;
        rows.iter().map(|row| row.field("id")).collect()
    }
}

/// Asks for the public message to be redrawn, and ends the race if nobody is still in it.
pub(super) async fn note_progress(tx: &mut Transaction, id: RaceId, now: Timestamp) -> Result<()> {
    let Some(mut race) = lock(tx, id).await? else { return Ok(()) };
    let still_racing = sql!(
        "SELECT user_id FROM racers WHERE race_id = $1
         AND user_id NOT IN (SELECT user_id FROM games WHERE race_id = $1 AND settled = 1) LIMIT 1",
        id,
    );
    if still_racing.fetch_optional(&mut **tx).await?.is_none() {
        race.ends_at = race.ends_at.min(now);
        let position = race.opening.problem.position;
        let lift = sql!(
            "DELETE FROM embargoes WHERE board = $1 AND pegs = $2 AND ends_at <= $3",
            position.board(),
            least_image(position),
            race.latest_end(),
        );
        lift.execute(&mut **tx).await?;
    }
    race.refresh_by(now + BATCH);
    save(tx, &race).await
}

async fn lock(tx: &mut Transaction, id: RaceId) -> Result<Option<Race>> {
    let query = sql!("UPDATE races SET ends_at = ends_at WHERE id = $1 RETURNING *", id);
    query.fetch_optional(&mut **tx).await?.as_ref().map(race).transpose()
}

async fn save(tx: &mut Transaction, race: &Race) -> Result<()> {
    let query = sql!(
        "UPDATE races SET message_id = $2, starts_at = $3, ends_at = $4, refresh_at = $5 WHERE id = $1",
        race.id,
        race.message,
        race.starts_at,
        race.ends_at,
        race.refresh_at,
    );
    query.execute(&mut **tx).await?;
    Ok(())
}

async fn racers(database: impl AnyExecutor<'_>, id: RaceId) -> Result<Vec<Racer>> {
    let query = sql!("SELECT * FROM racers WHERE race_id = $1 ORDER BY user_id", id);
    let racer = |row: &AnyRow| {
        let user: UserId = row.field("user_id")?;
        Ok(Racer { user, name: row.field("name")?, reply_token: row.field("reply_token")? })
    };
    query.fetch_all(database).await?.iter().map(racer).collect()
}

fn race(row: &AnyRow) -> Result<Race> {
    Ok(Race {
        id: row.field("id")?,
        server: row.field("server_id")?,
        channel: row.field("channel_id")?,
        message: row.field("message_id")?,
        host: row.field("host_id")?,
        opening: row.opening()?,
        starts_at: row.field("starts_at")?,
        ends_at: row.field("ends_at")?,
        refresh_at: row.field("refresh_at")?,
    })
}
