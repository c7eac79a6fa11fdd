//! The private board that a member last touched in a channel. No row stands for the channel's game.

use jiff::Timestamp;

use super::values::Fields;
use super::{Result, Store};
use crate::model::{ChannelId, GameId, UserId};

impl Store {
    pub async fn last_board(
        &self,
        user: UserId,
        channel: ChannelId,
    ) -> Result<Option<(GameId, Timestamp)>> {
        let query = sql!(
            "SELECT game_id, touched_at FROM last_boards WHERE user_id = $1 AND channel_id = $2",
            user,
            channel,
        );
        let row = query.fetch_optional(&self.reader).await?;
        row.map(|row| Ok((row.field("game_id")?, row.field("touched_at")?))).transpose()
    }

    pub async fn set_last_board(
        &self,
        user: UserId,
        channel: ChannelId,
        touched: Option<(GameId, Timestamp)>,
    ) -> Result<()> {
        let query = match touched {
            Some((game, at)) => sql!(
                "INSERT INTO last_boards (user_id, channel_id, game_id, touched_at) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (user_id, channel_id) DO UPDATE SET game_id = $3, touched_at = $4",
                user,
                channel,
                game,
                at,
            ),
            None => sql!("DELETE FROM last_boards WHERE user_id = $1 AND channel_id = $2", user, channel),
        };
        query.execute(&self.writer).await?;
        Ok(())
    }
}
