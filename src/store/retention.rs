//! Deleting: what a member asks to have forgotten, and what has grown old. `docs/privacy.md`
//! promises these times.

use jiff::{SignedDuration, Timestamp};

use super::values::{Fields, Stored};
use super::{Result, Store, cards};
use crate::model::{Calendar, UserId};

const fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

const KEEP_CHANNEL_GAME: SignedDuration = days(365);
const KEEP_OTHER_GAME: SignedDuration = days(30);
const KEEP_RACE: SignedDuration = days(30);
const KEEP_DEPARTED_SERVER: SignedDuration = days(30);
/// Days after which a card is no longer edited and a past period's ranking is dropped.
const KEEP_RANKING_DAYS: i32 = 7;

/// Deletions in one transaction: few enough that a press waits only briefly behind them.
const BATCH: usize = 100;

const MEMBER_DATA: &[&str] = &[
    "DELETE FROM games WHERE user_id = $1",
    "DELETE FROM members WHERE user_id = $1",
    "DELETE FROM records WHERE user_id = $1",
    "DELETE FROM results WHERE user_id = $1",
    "DELETE FROM entries WHERE user_id = $1",
    "DELETE FROM standings WHERE user_id = $1",
    "UPDATE races SET refresh_at = 0 WHERE id IN (SELECT race_id FROM racers WHERE user_id = $1)",
    "DELETE FROM racers WHERE user_id = $1",
    "UPDATE races SET host_id = NULL WHERE host_id = $1",
];

/// Daily results and records belong to members, who may play elsewhere, and stay.
const SERVER_DATA: &[&str] = &[
    "DELETE FROM games WHERE server_id = $1",
    "DELETE FROM entries WHERE server_id = $1",
    "DELETE FROM standings WHERE server_id = $1",
    "DELETE FROM server_wins WHERE server_id = $1",
    "DELETE FROM cards WHERE server_id = $1",
    "DELETE FROM racers WHERE race_id IN (SELECT id FROM races WHERE server_id = $1)",
    "DELETE FROM races WHERE server_id = $1",
    "DELETE FROM servers WHERE server_id = $1",
];

impl Store {
    pub async fn forget(&self, user: UserId, now: Timestamp) -> Result<()> {
        let mut tx = self.begin().await?;
        let named_on = sql!(
            "SELECT server_id, day FROM entries WHERE user_id = $1 ORDER BY day DESC LIMIT 100",
            user,
        );
        for row in named_on.fetch_all(&mut *tx).await? {
            cards::mark_outdated(&mut tx, row.field("server_id")?, row.field("day")?, now).await?;
        }
        for &statement in MEMBER_DATA {
            sql!(statement, user).execute(&mut *tx).await?;
        }
        Ok(tx.commit().await?)
    }

    pub async fn prune(&self, now: Timestamp) -> Result<()> {
        let ago = |kept: SignedDuration| (now - kept).store();
        let old_day = (Calendar::default().today(now) - KEEP_RANKING_DAYS).store();
        let game = ["DELETE FROM games WHERE id = $1"];
        let race = ["DELETE FROM racers WHERE race_id = $1", "DELETE FROM races WHERE id = $1"];
        let card = ["DELETE FROM cards WHERE message_id = $1"];
        let sweeps: [(&str, i64, &[&str]); 5] = [
            (
                "SELECT server_id AS id FROM servers WHERE left_at < $1",
                ago(KEEP_DEPARTED_SERVER),
                SERVER_DATA,
            ),
            ("SELECT id FROM games WHERE played_at < $1", ago(KEEP_CHANNEL_GAME), &game),
            (
                "SELECT id FROM games WHERE played_at < $1 AND mode <> 'channel'",
                ago(KEEP_OTHER_GAME),
                &game,
            ),
            ("SELECT id FROM races WHERE ends_at < $1", ago(KEEP_RACE), &race),
            ("SELECT message_id AS id FROM cards WHERE day < $1", old_day, &card),
        ];
        for (find, before, deletions) in sweeps {
            for batch in self.ids(find, before).await?.chunks(BATCH / deletions.len()) {
                let mut tx = self.begin().await?;
                for &id in batch {
                    for &statement in deletions {
                        sql!(statement, id).execute(&mut *tx).await?;
                    }
                }
                tx.commit().await?;
            }
        }
        let ranked = "SELECT DISTINCT server_id AS id FROM standings WHERE last_day < $1";
        for server in self.ids(ranked, old_day).await? {
            let past = sql!(
                "DELETE FROM standings WHERE server_id = $1 AND last_day < $2",
                server,
                old_day
            );
            past.execute(&self.writer).await?;
        }
        sql!("DELETE FROM embargoes WHERE ends_at < $1", now).execute(&self.writer).await?;
        Ok(())
    }

    /// The scan runs on a reader, so that only the deletions hold up play.
    async fn ids(&self, find: &'static str, before: i64) -> Result<Vec<i64>> {
        let ids = sql!(find, before).map(|row| row.field("id")).fetch_all(&self.reader).await?;
        ids.into_iter().collect()
    }
}
