//! What is left to do once a reply has been sent: further messages, and keeping them all true.

use super::delivery::Arrival;
use crate::discord::Bot;
use crate::model::{Address, LiveMessage, Presentation, Subject, Token};
use crate::play::{Caller, Error, MessageRef, Shown, View};
use crate::ui::Audience;

#[derive(Default)]
pub struct Sequel {
    pub shown: Option<Shown>,
    pub aside: Option<View>,
    /// Whether the reply is of no use unless others see it.
    pub needs_audience: bool,
    /// Whether the pressed message showed a board that has moved on.
    pub was_stale: bool,
    pub presentation: Presentation,
}

impl Bot {
    /// Looks after a public message that was pressed and did not get the reply.
    pub(super) async fn revisit(
        &self,
        caller: &Caller,
        token: &Token,
        subject: Option<Subject>,
        arrival: Option<Arrival>,
        sequel: &Sequel,
    ) -> Result<(), Error> {
        let Some((subject, pressed)) = subject.zip(caller.pressed) else { return Ok(()) };
        let is_behind = sequel.was_stale || arrival.is_none();
        let address = match arrival {
            Some(Arrival::InPlace) => return Ok(()),
            // The press may have been on a review, which must not turn into a board unasked.
            _ if matches!(subject, Subject::Board(_)) && !is_behind => return Ok(()),
            _ if caller.can_edit => Address::Channel,
            Some(Arrival::BesidePressed(_)) => Address::Original(token.clone()),
            _ => return Ok(()),
        };
        let live = live_message(caller, sequel.presentation, pressed, subject, address);
        self.play.revisit(live, is_behind).await
    }

    pub(super) async fn after_reply(
        &self,
        caller: &Caller,
        token: &Token,
        arrival: Arrival,
        sequel: Sequel,
    ) -> Result<(), Error> {
        let Sequel { shown, aside, needs_audience, presentation, .. } = sequel;
        let message = self.follow(caller, presentation, token, arrival, shown).await?;
        let is_unseen = needs_audience && message.is_some_and(|message| message.is_private);
        for view in aside.into_iter().chain(is_unseen.then_some(View::OnlyYouSeeIt)) {
            let shown = self.play.shown(&view);
            let payload = self.compose(view, Audience::of(presentation, true)).await?;
            match self.follow_up(&token.text, payload, true).await {
                Ok(sent) => drop(
                    self.follow(caller, presentation, token, Arrival::FollowUp(sent), shown)
                        .await?,
                ),
                Err(error) => self.note_lost(&error),
            }
        }
        Ok(())
    }

    /// Has the message that a reply arrived in follow its subject, and returns that message.
    async fn follow(
        &self,
        caller: &Caller,
        presentation: Presentation,
        token: &Token,
        arrival: Arrival,
        shown: Option<Shown>,
    ) -> Result<Option<MessageRef>, Error> {
        let message = match arrival {
            Arrival::InPlace => caller.pressed,
            Arrival::Original(Some(sent))
            | Arrival::BesidePressed(sent)
            | Arrival::FollowUp(sent) => Some(sent.into()),
            Arrival::Original(None) if shown.is_none() => None,
            Arrival::Original(None) => self.fetch_original(&token.text).await.ok().map(Into::into),
        };
        if let Some((message, shown)) = message.zip(shown) {
            let address = match arrival {
                _ if caller.can_edit && !message.is_private => Address::Channel,
                Arrival::InPlace | Arrival::Original(_) => Address::Original(token.clone()),
                Arrival::BesidePressed(_) | Arrival::FollowUp(_) => {
                    Address::FollowUp(token.clone())
                }
            };
            let live = live_message(caller, presentation, message, shown.subject, address);
            self.play.follow(live, shown, message.is_private).await?;
        }
        Ok(message)
    }
}

fn live_message(
    caller: &Caller,
    presentation: Presentation,
    MessageRef { id, is_private }: MessageRef,
    subject: Subject,
    address: Address,
) -> LiveMessage {
    let (server, language) = (caller.venue.server(), presentation.language(is_private));
    LiveMessage { id, server, channel: caller.channel, subject, address, language }
}
