//! Carries a request out, and sends the reply.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::timeout;

use super::Ticket;
use super::delivery::{Arrival, DEFER_AFTER};
use super::sequel::Sequel;
use crate::discord::{Bot, Payload, RestError};
use crate::model::{ChannelId, Presentation, Subject, Token};
use crate::play::{AdminCommand, Caller, Error, Failure, Place, Refusal, Reply, Request, View};
use crate::ui::{self, Audience};

/// Just inside the life of a token. Work that takes longer is waiting for something that has gone.
const GIVE_UP_AFTER: Duration = Duration::from_secs(14 * 60);

/// A reply that is ready to send.
pub struct Prepared {
    pub payload: Payload,
    pub place: Place,
    /// For the metrics.
    outcome: &'static str,
    /// Whether the token is needed to edit the pressed message, which a new message would rule out.
    keeps_pressed: bool,
    sequel: Sequel,
}

impl Bot {
    pub(super) async fn answer(&self, ticket: Ticket, caller: Caller, request: Option<Request>) {
        let token = Token { text: ticket.token.clone(), expires_at: self.play.now() + Token::LIFE };
        let pressed = request.as_ref().and_then(|request| request.pressed_subject(&caller));
        let when_slow =
            request.as_ref().map_or(Place::Private, |request| request.likely_place(&caller));
        let work = async {
            let prepared = match self.carry_out(&caller, request).await {
                Ok(prepared) => prepared,
                Err(error) => Box::pin(self.refuse(&caller, error)).await,
            };
            let needs_redrawing =
                |subject| !matches!(subject, Subject::Board(_)) || prepared.sequel.was_stale;
            Prepared {
                keeps_pressed: !caller.can_edit && pressed.is_some_and(needs_redrawing),
                ..prepared
            }
        };
        let (arrival, sequel) = self.respond(&ticket, when_slow, work).await;
        let revisited = self.revisit(&caller, &token, pressed, arrival, &sequel).await;
        let followed = match arrival {
            Some(arrival) => self.after_reply(&caller, &token, arrival, sequel).await,
            None => Ok(()),
        };
        if let Err(cause) = revisited.and(followed) {
            tracing::warn!(interaction = %ticket.id, ?cause, "a message will be out of date until it is pressed");
        }
    }

    async fn carry_out(
        &self,
        caller: &Caller,
        request: Option<Request>,
    ) -> Result<Prepared, Error> {
        let mut request = request.ok_or(Refusal::UnknownRequest)?;
        if let Request::Admin(AdminCommand::Daily(schedule)) = &mut request
            && let Some(server) =
                caller.venue.server().filter(|_| caller.is_admin && caller.venue.has_bot())
        {
            schedule.rights = Box::pin(self.rights(server, schedule.channel)).await;
        }
        let Reply { view, place, aside } = self.play.handle(caller, request).await?;
        let needs_audience =
            place == Place::Public && matches!(view, View::Race(_) | View::Share(_));
        let presentation = self.play.presentation(caller).await;
        let sequel = Sequel {
            shown: self.play.shown(&view),
            aside,
            needs_audience,
            was_stale: false,
            presentation,
        };
        let thread = if let View::Share(share) = &view { share.thread } else { None };
        let payload =
            self.compose(view, Audience::of(presentation, caller.sees_alone(place))).await?;
        let prepared = Prepared { payload, place, outcome: "done", keeps_pressed: false, sequel };
        match thread {
            Some(thread) => Box::pin(self.divert(prepared, thread)).await,
            None => Ok(prepared),
        }
    }

    /// Posts a public reply in `thread`, and tells the member so. Failing that, it stays a reply.
    async fn divert(&self, reply: Prepared, thread: ChannelId) -> Result<Prepared, Error> {
        if let Err(error) = self.post(thread, reply.payload.clone()).await {
            tracing::info!(%thread, %error, "a share could not go into its thread");
            return Ok(reply);
        }
        let presentation = reply.sequel.presentation;
        let payload = self.compose(View::Shared(thread), Audience::of(presentation, true)).await?;
        let sequel = Sequel { presentation, ..Sequel::default() };
        Ok(Prepared { payload, place: Place::Private, sequel, ..reply })
    }

    async fn refuse(&self, caller: &Caller, error: Error) -> Prepared {
        let presentation = match error {
            Error::Failed(Failure::Database(_)) => {
                Presentation::new(caller.locales, Default::default(), None)
            }
            _ => self.play.presentation(caller).await,
        };
        let prepared = self.prepare_error(error, Audience::of(presentation, true)).await;
        Prepared { sequel: Sequel { presentation, ..prepared.sequel }, ..prepared }
    }

    pub async fn prepare_error(&self, error: Error, to: Audience) -> Prepared {
        let outcome = match &error {
            Error::Failed(Failure::Database(error)) => {
                tracing::error!(%error, "the database failed");
                self.database_failure.notify_one();
                "database_error"
            }
            Error::Failed(Failure::Bug) => "panic",
            Error::Failed(Failure::Busy) | Error::Refused(Refusal::TooFast { .. }) => "limited",
            Error::Refused(_) => "refused",
        };
        let was_stale = matches!(error, Error::Refused(Refusal::Stale(_) | Refusal::GameExpired));
        let mut screen = ui::error(error, &to);
        // The words are enough if the picture cannot be drawn.
        let file = match screen.picture.take() {
            Some(picture) => self.renderer.draw(picture, to.preferences.theme).await.ok(),
            None => None,
        };
        let payload = Payload::new(screen, file);
        let sequel = Sequel { was_stale, ..Sequel::default() };
        Prepared { payload, place: Place::Private, outcome, keeps_pressed: false, sequel }
    }

    /// `when_slow` is where the reply will probably go, which a deferral has to settle in advance.
    /// There is no arrival if the reply was lost.
    pub async fn respond(
        &self,
        ticket: &Ticket,
        when_slow: Place,
        work: impl Future<Output = Prepared>,
    ) -> (Option<Arrival>, Sequel) {
        let mut work = pin!(async {
            let done = timeout(GIVE_UP_AFTER, AssertUnwindSafe(work).catch_unwind()).await;
            let done = done.inspect_err(
                |_| tracing::error!(interaction = %ticket.id, "a request never ended"),
            );
            let prepared = match done {
                Ok(Ok(prepared)) => prepared,
                _ => {
                    let to = Audience::everybody(ticket.language);
                    Box::pin(self.prepare_error(Error::Failed(Failure::Bug), to)).await
                }
            };
            self.counters.interaction(ticket.kind, prepared.outcome);
            prepared
        });
        let (deferral, Prepared { payload, place, sequel, .. }) =
            match timeout(DEFER_AFTER, &mut work).await {
                Ok(ready) => match self.deferral_for(ticket, &ready) {
                    Some(place) => (Some((place, self.defer(ticket, place).await)), ready),
                    None => (None, ready),
                },
                Err(_) => {
                    let (deferred, prepared) = tokio::join!(self.defer(ticket, when_slow), work);
                    (Some((when_slow, deferred)), prepared)
                }
            };
        let arrival = match deferral {
            None => self.reply(ticket, payload, place).await,
            Some((deferred, Ok(()))) => {
                self.reply_after_deferring(&ticket.token, deferred, (payload, place)).await
            }
            Some((_, Err(error))) => Err(error),
        };
        (arrival.inspect_err(|error| self.note_lost(error)).ok(), sequel)
    }

    fn deferral_for(&self, ticket: &Ticket, ready: &Prepared) -> Option<Place> {
        if ready.keeps_pressed && ready.place != Place::InPlace {
            return Some(Place::InPlace);
        }
        (!self.fits_first_answer(ticket, &ready.payload)).then_some(ready.place)
    }

    pub(super) fn note_lost(&self, error: &RestError) {
        self.counters.reply_lost();
        tracing::warn!(%error, "a reply could not be delivered");
    }
}
