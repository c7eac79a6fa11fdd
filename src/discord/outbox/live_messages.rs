//! Edits a message that has fallen behind its subject.

use crate::discord::{Bot, RestError};
use crate::model::{LiveMessage, MessageId};
use crate::play::{EditOutcome, Error, Redraw};
use crate::ui::Audience;

impl Bot {
    pub(super) async fn redraw(&self, id: MessageId) -> Result<(), Error> {
        let Some(Redraw { claim, view, preferences, language }) =
            self.play.claim_redraw(id).await?
        else {
            return Ok(());
        };
        let LiveMessage { channel, ref address, .. } = claim.message;
        let shown = self.play.shown(&view);
        let outcome = match self
            .edit(
                (channel, id),
                address,
                self.compose(view, Audience::new(preferences, language)).await?,
            )
            .await
        {
            Ok(()) => EditOutcome::Done(shown),
            Err(RestError::Limited(wait)) => EditOutcome::Wait(wait.try_into().unwrap_or_default()),
            Err(error) if error.is_final() => {
                tracing::info!(%channel, message_id = %id, %error, "a message can no longer be kept up to date");
                EditOutcome::Impossible
            }
            Err(error) => {
                tracing::warn!(%channel, message_id = %id, %error, "a message's edit is late");
                EditOutcome::Failed
            }
        };
        self.play.finish_redraw(claim, outcome).await
    }
}
