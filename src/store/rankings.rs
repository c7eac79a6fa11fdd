//! Reading rankings and results.

use super::values::Fields;
use super::{Result, Store};
use crate::model::{Day, Period, Score, ServerId, Standing, Tally, UserId};

impl Store {
    /// The best `most` of the period that holds `day`, in order.
    pub async fn standings(
        &self,
        server: ServerId,
        period: Period,
        day: Day,
        most: usize,
    ) -> Result<Vec<Standing<Tally>>> {
        let query = match period {
            Period::Today => sql!(
                "SELECT user_id, name, score_solved AS solved, listed AS played, score_pegs AS pegs,
                     score_hints AS hints, score_seconds AS seconds
                 FROM entries WHERE server_id = $1 AND day = $2 AND listed = 1 AND struck = 0
                 ORDER BY score_solved DESC, score_pegs, score_hints, score_seconds, user_id LIMIT $3",
                server,
                day,
                most,
            ),
            _ => sql!(
                "SELECT * FROM standings WHERE server_id = $1 AND period = $2 AND last_day = $3
                 ORDER BY solved DESC, played DESC, pegs, hints, seconds, user_id LIMIT $4",
                server,
                period.name().to_owned(),
                *period.around(day).end(),
                most,
            ),
        };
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
