use super::values::Fields;
use super::{Result, Store, Transaction};
use crate::model::{Preferences, RaceRecord, Record, UserId};

impl Store {
    pub async fn preferences(&self, user: UserId) -> Result<Preferences> {
        let query = sql!("SELECT theme, text_board FROM members WHERE user_id = $1", user);
        Ok(match query.fetch_optional(&self.reader).await? {
            Some(row) => {
                Preferences { theme: row.field("theme")?, text_board: row.field("text_board")? }
            }
            None => Preferences::default(),
        })
    }

    pub async fn set_preferences(&self, user: UserId, preferences: Preferences) -> Result<()> {
        let query = sql!(
            "INSERT INTO members (user_id, theme, text_board) VALUES ($1, $2, $3)
             ON CONFLICT (user_id) DO UPDATE SET theme = $2, text_board = $3",
            user,
            preferences.theme,
            preferences.text_board,
        );
        query.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn race_record(&self, user: UserId) -> Result<RaceRecord> {
        let query = sql!("SELECT * FROM race_records WHERE user_id = $1", user);
        Ok(match query.fetch_optional(&self.reader).await? {
            Some(row) => RaceRecord { races: row.field("races")?, wins: row.field("wins")? },
            None => RaceRecord::default(),
        })
    }

    /// The most played first.
    pub async fn records(&self, user: UserId) -> Result<Vec<Record>> {
        let query = sql!(
            "SELECT * FROM records WHERE user_id = $1 ORDER BY wins DESC, board, origin",
            user
        );
        let rows = query.fetch_all(&self.reader).await?;
        rows.iter()
            .map(|row| {
                Ok(Record {
                    board: row.field("board")?,
                    origin: row.field("origin")?,
                    helped: row.field("helped")?,
                    wins: row.field("wins")?,
                    moves: row.field("moves")?,
                    seconds: row.field("seconds")?,
                })
            })
            .collect()
    }
}

pub(super) async fn add_record(tx: &mut Transaction, user: UserId, record: Record) -> Result<()> {
    let query = sql!(
        "INSERT INTO records (user_id, board, origin, helped, wins, moves, seconds)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (user_id, board, origin, helped) DO UPDATE SET
             wins = records.wins + $5,
             moves = CASE WHEN $6 < records.moves THEN $6 ELSE records.moves END,
             seconds = CASE WHEN $7 < records.seconds THEN $7 ELSE records.seconds END",
        user,
        record.board,
        record.origin,
        record.helped,
        record.wins,
        record.moves,
        record.seconds,
    );
    query.execute(&mut **tx).await?;
    Ok(())
}

pub(super) async fn add_race(tx: &mut Transaction, user: UserId, has_won: bool) -> Result<()> {
    let query = sql!(
        "INSERT INTO race_records (user_id, races, wins) VALUES ($1, 1, $2) ON CONFLICT (user_id)
         DO UPDATE SET races = race_records.races + 1, wins = race_records.wins + $2",
        user,
        has_won,
    );
    query.execute(&mut **tx).await?;
    Ok(())
}
