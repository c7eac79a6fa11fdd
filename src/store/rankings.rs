//! Daily results, and the standings that are kept in step with them.

use jiff::Timestamp;

use super::values::Fields;
use super::{Result, Store, Transaction, cards, servers};
use crate::model::{Day, Period, Score, ServerId, Standing, Tally, UserId};

impl Store {
    /// Makes the member's result for `day` count in `server`, whenever it comes.
    pub async fn enter(
        &self,
        server: ServerId,
        (user, name): (UserId, &str),
        day: Day,
        now: Timestamp,
    ) -> Result<()> {
        let mut tx = self.begin().await?;
        lock_attempt(&mut tx, user, day).await?;
        let query = sql!(
            "INSERT INTO entries (user_id, day, server_id, name, struck) VALUES ($1, $2, $3, $4, 0)
             ON CONFLICT DO NOTHING",
            user,
            day,
            server,
            name.to_owned(),
        );
        if query.execute(&mut *tx).await?.rows_affected() == 1 {
            servers::note_activity(&mut tx, server).await?;
            add_up(&mut tx, server, user, day, now).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Takes the member's result for `day` out of `server`'s rankings. False if they have not played.
    pub async fn strike(
        &self,
        server: ServerId,
        user: UserId,
        day: Day,
        now: Timestamp,
    ) -> Result<bool> {
        let mut tx = self.begin().await?;
        lock_attempt(&mut tx, user, day).await?;
        let query = sql!(
            "UPDATE entries SET struck = 1 WHERE user_id = $1 AND day = $2 AND server_id = $3",
            user,
            day,
            server,
        );
        if query.execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(false);
        }
        sql!("DELETE FROM server_wins WHERE server_id = $1 AND day = $2", server, day)
            .execute(&mut *tx)
            .await?;
        add_up(&mut tx, server, user, day, now).await?;
        tx.commit().await?;
        Ok(true)
    }

    /// The best `most` of the period that holds `day`, in order.
    pub async fn standings(
        &self,
        server: ServerId,
        period: Period,
        day: Day,
        most: usize,
    ) -> Result<Vec<Standing<Tally>>> {
        let query = sql!(
            "SELECT * FROM standings WHERE server_id = $1 AND period = $2 AND last_day = $3
             ORDER BY solved DESC, played DESC, pegs, hints, seconds, user_id LIMIT $4",
            server,
            period.name().to_owned(),
            *period.around(day).end(),
            most,
        );
        let rows = query.fetch_all(&self.reader).await?;
        rows.iter()
            .map(|row| {
                let result = Tally {
                    solved: row.field("solved")?,
                    played: row.field("played")?,
                    pegs: row.field("pegs")?,
                    hints: row.field("hints")?,
                    seconds: row.field("seconds")?,
                };
                Ok(Standing { user: row.field("user_id")?, name: row.field("name")?, result })
            })
            .collect()
    }

    /// How many members of `server` have started on the puzzle of `day`.
    pub async fn entrants(&self, server: ServerId, day: Day) -> Result<usize> {
        let query = sql!(
            "SELECT COUNT(*) AS entrants FROM entries WHERE server_id = $1 AND day = $2 AND struck = 0",
            server,
            day,
        );
        query.fetch_one(&self.reader).await?.field("entrants")
    }

    /// The oldest first.
    pub async fn results(&self, user: UserId) -> Result<Vec<(Day, Score)>> {
        let query = sql!("SELECT * FROM results WHERE user_id = $1 ORDER BY day", user);
        let rows = query.fetch_all(&self.reader).await?;
        rows.iter().map(|row| Ok((row.field("day")?, row.score()?))).collect()
    }

    /// The days on which somebody in `server` solved the puzzle, the oldest first.
    pub async fn server_wins(&self, server: ServerId) -> Result<Vec<Day>> {
        let query = sql!("SELECT day FROM server_wins WHERE server_id = $1 ORDER BY day", server);
        query.fetch_all(&self.reader).await?.iter().map(|row| row.field("day")).collect()
    }
}

/// Waits for a result that is being written, which PostgreSQL would otherwise hide from the sums.
async fn lock_attempt(tx: &mut Transaction, user: UserId, day: Day) -> Result<()> {
    let query = sql!("UPDATE games SET hints = hints WHERE user_id = $1 AND day = $2", user, day);
    query.execute(&mut **tx).await?;
    Ok(())
}

pub(super) async fn set_result(
    tx: &mut Transaction,
    user: UserId,
    day: Day,
    score: Score,
    now: Timestamp,
) -> Result<()> {
    let query = sql!(
        "INSERT INTO results (user_id, day, score_solved, score_pegs, score_hints, score_seconds)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (user_id, day) DO UPDATE
         SET score_solved = $3, score_pegs = $4, score_hints = $5, score_seconds = $6",
        user,
        day,
        score.solved,
        score.pegs,
        score.hints,
        score.seconds,
    );
    query.execute(&mut **tx).await?;
    let entered = sql!(
        "SELECT server_id FROM entries WHERE user_id = $1 AND day = $2 ORDER BY server_id",
        user,
        day,
    );
    for row in entered.fetch_all(&mut **tx).await? {
        add_up(tx, row.field("server_id")?, user, day, now).await?;
    }
    Ok(())
}

/// Rebuilds all that follows in `server` from the member's result for `day`.
async fn add_up(
    tx: &mut Transaction,
    server: ServerId,
    user: UserId,
    day: Day,
    now: Timestamp,
) -> Result<()> {
    for period in Period::ALL {
        let (name, (first, last)) = (period.name().to_owned(), period.around(day).into_inner());
        let clear = sql!(
            "DELETE FROM standings
             WHERE user_id = $1 AND server_id = $2 AND period = $3 AND last_day = $4",
            user,
            server,
            name.clone(),
            last,
        );
        clear.execute(&mut **tx).await?;
        // CROSS JOIN makes SQLite start from the member's results, not from the server's entries.
        let sum = sql!(
            "INSERT INTO standings
                 (user_id, server_id, period, last_day, name, solved, played, pegs, hints, seconds)
             SELECT $1, $2, $3, $4,
                 (SELECT name FROM entries WHERE user_id = $1 AND day = $6 AND server_id = $2),
                 SUM(score_solved), COUNT(*), SUM(score_pegs), SUM(score_hints), SUM(score_seconds)
             FROM results CROSS JOIN entries
             WHERE results.user_id = $1 AND results.day BETWEEN $5 AND $4
                 AND entries.user_id = $1 AND entries.day = results.day
                 AND entries.server_id = $2 AND entries.struck = 0
             GROUP BY results.user_id",
            user,
            server,
            name,
            last,
            first,
            day,
        );
        sum.execute(&mut **tx).await?;
    }
    let win = sql!(
        "INSERT INTO server_wins (server_id, day)
         SELECT server_id, last_day FROM standings
         WHERE server_id = $1 AND period = 'today' AND last_day = $2 AND solved = 1 LIMIT 1
         ON CONFLICT DO NOTHING",
        server,
        day,
    );
    win.execute(&mut **tx).await?;
    cards::mark_outdated(tx, server, day, now).await
}
