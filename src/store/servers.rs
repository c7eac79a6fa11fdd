use jiff::Timestamp;
use jiff::civil::Time;
use sqlx::any::AnyRow;

use super::values::Fields;
use super::{Result, Store, StoreError, Transaction};
use crate::model::{Calendar, Day, Sending, Server, ServerId, Shards, parse_zone};

impl Store {
    pub async fn server(&self, id: ServerId) -> Result<Server> {
        let query = sql!("SELECT * FROM servers WHERE server_id = $1", id);
        query.fetch_optional(&self.reader).await?.as_ref().map_or(Ok(Server::new(id)), server)
    }

    /// Applies `change` while no other process can.
    pub async fn change_server<T>(
        &self,
        id: ServerId,
        change: impl FnOnce(&mut Server) -> T,
    ) -> Result<T> {
        let mut tx = self.begin().await?;
        let lock = sql!(
            "INSERT INTO servers (server_id) VALUES ($1)
             ON CONFLICT (server_id) DO UPDATE SET failures = servers.failures RETURNING *",
            id,
        );
        let mut server = server(&lock.fetch_one(&mut *tx).await?)?;
        let answer = change(&mut server);
        let time = server.calendar.time;
        let save = sql!(
            "UPDATE servers SET channel_id = $2, post_minute = $3, time_zone = $4, earliest_day = $5,
                 posted_day = $6, next_post_at = $7, sending_day = $8, sending_channel_id = $9,
                 sending_since = $10, failures = $11, trouble = $12
             WHERE server_id = $1",
            id,
            server.channel,
            60 * i64::from(time.hour()) + i64::from(time.minute()),
            server.calendar.zone_name().to_owned(),
            server.calendar.earliest,
            server.posted,
            server.next_post_at,
            server.sending.map(|sending| sending.day),
            server.sending.map(|sending| sending.channel),
            server.sending.map(|sending| sending.since),
            server.failures,
            server.trouble,
        );
        save.execute(&mut *tx).await?;
        tx.commit().await?;
        Ok(answer)
    }

    /// Servers whose card is due, the longest waiting first.
    pub async fn servers_due(
        &self,
        shards: Shards,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<ServerId>> {
        let rows = self.due("servers", "next_post_at", shards, now, most).await?;
        rows.iter().map(|row| row.field("server_id")).collect()
    }

    /// The servers of one shard that have data, and whether the bot was last known to be in each.
    pub async fn servers_of_shard(&self, shard: u32, total: u32) -> Result<Vec<(ServerId, bool)>> {
        let query = sql!(
            "SELECT server_id, left_at FROM servers WHERE (server_id >> 22) % $1 = $2",
            total,
            shard
        );
        let presence = |row: AnyRow| {
            Ok((row.field("server_id")?, row.field::<Option<Timestamp>>("left_at")?.is_none()))
        };
        query.map(presence).fetch_all(&self.reader).await?.into_iter().collect()
    }

    /// Records when the server removed the bot or, with `None`, that the bot is there.
    pub async fn set_left(&self, id: ServerId, left_at: Option<Timestamp>) -> Result<()> {
        let query = sql!("UPDATE servers SET left_at = $2 WHERE server_id = $1", id, left_at);
        query.execute(&self.writer).await?;
        Ok(())
    }
}

/// Every server with data has a row, so that the data can be found when the server leaves.
pub(super) async fn note_activity(tx: &mut Transaction, id: ServerId) -> Result<()> {
    let query = sql!(
        "INSERT INTO servers (server_id) VALUES ($1)
         ON CONFLICT (server_id) DO UPDATE SET left_at = NULL WHERE servers.left_at IS NOT NULL",
        id,
    );
    query.execute(&mut **tx).await?;
    Ok(())
}

fn server(row: &AnyRow) -> Result<Server> {
    let minute: i64 = row.field("post_minute")?;
    let time = Time::new((minute / 60) as i8, (minute % 60) as i8, 0, 0);
    let sending = |day| -> Result<Sending> {
        Ok(Sending {
            day,
            channel: row.field("sending_channel_id")?,
            since: row.field("sending_since")?,
        })
    };
    Ok(Server {
        id: row.field("server_id")?,
        calendar: Calendar {
            time: time.map_err(|_| StoreError::Damaged("post_minute"))?,
            zone: parse_zone(&row.field::<String>("time_zone")?)
                .ok_or(StoreError::Damaged("time_zone"))?,
            earliest: row.field("earliest_day")?,
        },
        channel: row.field("channel_id")?,
        posted: row.field("posted_day")?,
        next_post_at: row.field("next_post_at")?,
        sending: row.field::<Option<Day>>("sending_day")?.map(sending).transpose()?,
        failures: row.field("failures")?,
        trouble: row.field("trouble")?,
    })
}
