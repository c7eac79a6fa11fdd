//! The daily cards whose standings are kept up to date.

use jiff::{SignedDuration, Timestamp};

use super::values::Fields;
use super::{Result, Store, Transaction};
use crate::model::{Card, Day, ServerId, Shards};

/// Changes within this time share one edit, far inside Discord's limit for a channel.
const BATCH: SignedDuration = SignedDuration::from_secs(3);
/// Of the cards that members call up in one server, this many of the newest stay live.
const MOST_CALLED_UP: usize = 2;

impl Store {
    /// Keeps `card` up to date from now on.
    pub async fn follow_card(&self, card: Card, scheduled: bool, now: Timestamp) -> Result<()> {
        let known = sql!("SELECT day FROM cards WHERE message_id = $1", card.message);
        if !scheduled && known.fetch_optional(&self.reader).await?.is_some() {
            return Ok(());
        }
        let mut tx = self.begin().await?;
        let insert = sql!(
            "INSERT INTO cards (message_id, server_id, channel_id, day, scheduled, refresh_at)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (message_id) DO UPDATE SET scheduled = 1 WHERE $5 = 1",
            card.message,
            card.server,
            card.channel,
            card.day,
            scheduled,
            (!scheduled).then_some(now + BATCH),
        );
        insert.execute(&mut *tx).await?;
        let trim = sql!(
            "DELETE FROM cards WHERE server_id = $1 AND day = $2 AND scheduled = 0
             AND message_id NOT IN (
                 SELECT message_id FROM cards WHERE server_id = $1 AND day = $2 AND scheduled = 0
                 ORDER BY message_id DESC LIMIT $3)",
            card.server,
            card.day,
            MOST_CALLED_UP,
        );
        trim.execute(&mut *tx).await?;
        Ok(tx.commit().await?)
    }

    pub async fn outdated_cards(
        &self,
        shards: Shards,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<Card>> {
        let rows = self.due("cards", "refresh_at", shards, now, most).await?;
        rows.iter()
            .map(|row| {
                Ok(Card {
                    server: row.field("server_id")?,
                    channel: row.field("channel_id")?,
                    message: row.field("message_id")?,
                    day: row.field("day")?,
                })
            })
            .collect()
    }

    /// Leaves the card alone until `retry_at`, by when an edit should have been confirmed.
    pub async fn begin_card_edit(&self, card: Card, retry_at: Timestamp) -> Result<()> {
        let query =
            sql!("UPDATE cards SET refresh_at = $2 WHERE message_id = $1", card.message, retry_at);
        query.execute(&self.writer).await?;
        Ok(())
    }

    /// A result that came in meanwhile has moved the time, and so keeps its claim to an edit.
    pub async fn confirm_card_edit(&self, card: Card, retry_at: Timestamp) -> Result<()> {
        let query = sql!(
            "UPDATE cards SET refresh_at = NULL WHERE message_id = $1 AND refresh_at = $2",
            card.message,
            retry_at,
        );
        query.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn drop_card(&self, card: Card) -> Result<()> {
        sql!("DELETE FROM cards WHERE message_id = $1", card.message).execute(&self.writer).await?;
        Ok(())
    }
}

/// The next day's card is marked too, since it carries this day's podium.
pub(super) async fn mark_outdated(
    tx: &mut Transaction,
    server: ServerId,
    day: Day,
    now: Timestamp,
) -> Result<()> {
    let query = sql!(
        "UPDATE cards SET refresh_at = $3
         WHERE server_id = $1 AND day BETWEEN $2 AND $2 + 1 AND (refresh_at IS NULL OR refresh_at > $3)",
        server,
        day,
        now + BATCH,
    );
    query.execute(&mut **tx).await?;
    Ok(())
}
