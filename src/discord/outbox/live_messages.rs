//! Keeps public messages up to date: a card's standings, and a race's progress.

use futures_util::future::join_all;
use serenity::http::{LightMethod, Route};

use crate::discord::http::Call;
use crate::discord::{Bot, Payload, RestError};
use crate::model::{Card, ChannelId, MessageId, Preferences, RaceId};
use crate::play::{Error, Refusal, View};

impl Bot {
    pub(super) async fn update_card(&self, card: Card) -> Result<(), Error> {
        let receipt = self.play.claim_card(card).await?;
        let view = match self.play.card(Some(card.server), card.day).await {
            // The server's days have been moved back past this card.
            Err(Error::Refused(Refusal::NoSuchPuzzle { .. })) => {
                return Ok(self.play.card_lost(card).await?);
            }
            view => view?,
        };
        match self.edit(card.channel, card.message, self.for_everyone(view).await?).await {
            Ok(()) => self.play.card_updated(card, receipt).await?,
            Err(error) if error.is_final() => self.play.card_lost(card).await?,
            Err(error) => {
                tracing::warn!(server = %card.server, %error, "a card's standings are late")
            }
        }
        Ok(())
    }

    pub(super) async fn update_race(&self, id: RaceId) -> Result<(), Error> {
        let Some(update) = self.play.update_race(id).await? else { return Ok(()) };
        // A racer whose board does not arrive gets it by pressing Play.
        join_all(update.boards.into_iter().map(|(user, token, board)| async move {
            let payload = self.compose(board, self.play.preferences(user).await).await.ok()?;
            self.edit_reply(&token, payload).await.ok()
        }))
        .await;
        if let Some(message) = update.race.message
            && let Err(error) =
                self.edit(update.race.channel, message, self.for_everyone(update.view).await?).await
            && !error.is_final()
        {
            tracing::warn!(race = %id, %error, "a race's progress is late");
            return Ok(());
        }
        self.play.race_updated(&update.race).await
    }

    /// An interaction's token lasts 15 minutes. A public message can be edited this way for ever.
    pub(in crate::discord) async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        payload: Payload,
    ) -> Result<(), RestError> {
        let route = Route::ChannelMessage {
            channel_id: (channel.0 as u64).into(),
            message_id: (message.0 as u64).into(),
        };
        self.rest
            .send(&Call::new(LightMethod::Patch, route).body(&payload.body, payload.file))
            .await
            .map(drop)
    }

    pub(super) async fn for_everyone(&self, view: View) -> Result<Payload, Error> {
        Ok(self.compose(view, Preferences::default()).await?)
    }
}
