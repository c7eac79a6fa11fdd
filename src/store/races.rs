use jiff::Timestamp;
use peg_solver::Position;
use sqlx::AnyExecutor;
use sqlx::any::AnyRow;

use super::live_messages::Outdated;
use super::values::{Fields, NO_SERVER, finish, pegs};
use super::{Result, Store, Transaction};
use crate::model::{Attempt, Race, RaceId, Racer, Subject, UserId};

impl Store {
    /// False if there is a race of that id already.
    pub async fn create_race(&self, race: &Race) -> Result<bool> {
        let (mut tx, start) = (self.begin().await?, race.opening.problem);
        let query = sql!(
            "INSERT INTO races (id, server_id, channel_id, host_id, board, pegs, finish, origin, ends_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING",
            race.id,
            race.server.unwrap_or(NO_SERVER),
            race.channel,
            race.host,
            start.board(),
            pegs(start.position),
            finish(start.goal),
            race.opening.origin,
            race.ends_at,
        );
        if query.execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(false);
        }
        save_racers(&mut tx, race, &[]).await?;
        tx.commit().await?;
        Ok(true)
    }

    pub async fn race(&self, id: RaceId) -> Result<Option<Race>> {
        read(&self.reader, id).await
    }

    /// The positions of the races that are under way.
    pub async fn positions_raced_on(&self, now: Timestamp) -> Result<Vec<Position>> {
        let query = sql!("SELECT * FROM races WHERE ends_at > $1 AND starts_at <= $1", now);
        query.fetch_all(&self.reader).await?.iter().map(|row| Ok(row.problem()?.position)).collect()
    }

    /// Applies `change` while no other process can.
    pub async fn change_race<T>(
        &self,
        id: RaceId,
        now: Timestamp,
        change: impl FnOnce(&mut Race) -> T,
    ) -> Result<Option<(Race, T)>> {
        let (mut tx, mut outdated) = (self.begin().await?, Outdated::default());
        let changed = self::change(&mut tx, &mut outdated, id, change).await?;
        outdated.commit(tx, now).await?;
        Ok(changed)
    }
}

pub(super) async fn note_progress(
    tx: &mut Transaction,
    outdated: &mut Outdated,
    id: RaceId,
    attempt: Attempt,
    now: Timestamp,
) -> Result<()> {
    outdated.add(Subject::Race(id));
    if !attempt.is_open() {
        change(tx, outdated, id, |race| race.end_if_all_are_done(now)).await?;
    }
    Ok(())
}

pub(super) async fn change<T>(
    tx: &mut Transaction,
    outdated: &mut Outdated,
    id: RaceId,
    change: impl FnOnce(&mut Race) -> T,
) -> Result<Option<(Race, T)>> {
    sql!("UPDATE races SET ends_at = ends_at WHERE id = $1", id).execute(&mut **tx).await?;
    let Some(before) = read(&mut **tx, id).await? else { return Ok(None) };
    let mut race = before.clone();
    let answer = change(&mut race);
    if race != before {
        let query = sql!(
            "UPDATE races SET host_id = $2, starts_at = $3, ends_at = $4 WHERE id = $1",
            id,
            race.host,
            race.starts_at,
            race.ends_at,
        );
        query.execute(&mut **tx).await?;
        save_racers(tx, &race, &before.racers).await?;
        outdated.add(Subject::Race(id));
    }
    let is_moved = race.starts_at != before.starts_at;
    if let Some(racer) = before.racers.iter().find(|racer| is_moved || !race.has(racer.user)) {
        outdated.add(Subject::Seat(id, racer.user));
    }
    Ok(Some((race, answer)))
}

async fn save_racers(tx: &mut Transaction, race: &Race, before: &[Racer]) -> Result<()> {
    for gone in before.iter().filter(|racer| !race.has(racer.user)) {
        let query =
            sql!("DELETE FROM racers WHERE race_id = $1 AND user_id = $2", race.id, gone.user);
        query.execute(&mut **tx).await?;
    }
    for new in race.racers.iter().filter(|racer| !before.contains(racer)) {
        let query = sql!(
            "INSERT INTO racers (race_id, user_id, name) VALUES ($1, $2, $3)",
            race.id,
            new.user,
            new.name.clone(),
        );
        query.execute(&mut **tx).await?;
    }
    Ok(())
}

async fn read(database: impl AnyExecutor<'_>, id: RaceId) -> Result<Option<Race>> {
    let query = sql!(
        "SELECT races.*, racers.user_id, racers.name, games.settled FROM races
         LEFT JOIN racers ON racers.race_id = races.id
         LEFT JOIN games ON games.race_id = races.id AND games.user_id = racers.user_id
         WHERE races.id = $1 ORDER BY racers.user_id",
        id,
    );
    let rows = query.fetch_all(database).await?;
    let Some(row) = rows.first() else { return Ok(None) };
    Ok(Some(Race {
        id,
        server: row.server()?,
        channel: row.field("channel_id")?,
        host: row.field("host_id")?,
        opening: row.opening()?,
        starts_at: row.field("starts_at")?,
        ends_at: row.field("ends_at")?,
        racers: rows.iter().filter_map(|row| racer(row).transpose()).collect::<Result<_>>()?,
    }))
}

fn racer(row: &AnyRow) -> Result<Option<Racer>> {
    let Some(user) = row.field::<Option<UserId>>("user_id")? else { return Ok(None) };
    let is_done = row.field::<Option<bool>>("settled")? == Some(true);
    Ok(Some(Racer { user, name: row.field("name")?, is_done }))
}
