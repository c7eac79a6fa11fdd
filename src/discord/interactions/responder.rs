//! Answers an interaction: at once if the reply is ready in time, and otherwise after a deferral.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use serenity::all::{
    CommandInteraction, CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage, InteractionId,
};
use serenity::http::{LightMethod, Route};

use super::incoming::Options;
use crate::discord::http::Call;
use crate::discord::{Bot, Payload, RestError};
use crate::model::{ChannelId, DailyAction, GameId, Mode, Press, RaceAction};
use crate::play::{AdminCommand, Caller, Command, Error, Failure, Place, Refusal, Reply, Request};
use crate::ui::{self, Audience, autocomplete};

const FIRST_ANSWER_DUE: Duration = Duration::from_secs(3);
/// Half of Discord's 3 seconds, which also have to cover the way here and back.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// Just inside the life of a token. Work that takes longer is waiting for something that has gone.
const GIVE_UP_AFTER: Duration = Duration::from_secs(14 * 60);
/// <https://discord.com/developers/docs/topics/opcodes-and-status-codes#json-json-error-codes>
const ALREADY_ACKNOWLEDGED: u32 = 40060;

/// The right to answer one interaction.
pub struct Ticket {
    pub id: InteractionId,
    pub token: String,
    /// `command`, `press` or `autocomplete`, for the counters.
    pub kind: &'static str,
}

impl Bot {
    pub(super) async fn answer(
        &self,
        ticket: Ticket,
        (caller, request): (Caller, Option<Request>),
    ) {
        let likely = request.as_ref().map_or(Place::Private, likely_place);
        let work = async { self.carry_out(&caller, request.ok_or(Refusal::UnknownRequest)?).await };
        self.respond(ticket, likely, work).await;
    }

    async fn carry_out(
        &self,
        caller: &Caller,
        mut request: Request,
    ) -> Result<(Payload, Place), Error> {
        if let Request::Admin(AdminCommand::Daily { channel, missing, .. }) = &mut request
            && let Some(server) = caller.server.filter(|_| caller.is_admin)
        {
            *missing = Box::pin(self.missing_rights(server, *channel)).await;
        }
        let pressed =
            if let Request::Press(Press::Game { id, .. }) = request { Some(id) } else { None };
        let answer = self.play.handle(caller, request).await;
        if let (Err(Error::Refused(Refusal::Stale(Mode::Channel { .. }))), Some(game)) =
            (&answer, pressed)
        {
            let _ =
                tokio::time::timeout(DEFER_AFTER / 2, Box::pin(self.catch_up(caller, game))).await;
        }
        let Reply { view, place } = answer?;
        Ok((self.compose(view, self.play.preferences(caller.user).await).await?, place))
    }

    /// Redraws a board that has fallen behind, as one does if a reply is lost on the way.
    async fn catch_up(&self, caller: &Caller, game: GameId) -> Option<()> {
        let (message, board) = (caller.message?, self.play.board_of(game).await?);
        let payload = self.compose(board, self.play.preferences(caller.user).await).await.ok()?;
        self.edit(caller.channel, message, payload).await.ok()
    }

    /// `likely` is where the reply will probably go, which a deferral has to settle in advance.
    pub async fn respond(
        &self,
        ticket: Ticket,
        likely: Place,
        work: impl Future<Output = Result<(Payload, Place), Error>>,
    ) {
        let received = Instant::now();
        let mut work = pin!(async {
            let done = tokio::time::timeout(GIVE_UP_AFTER, AssertUnwindSafe(work).catch_unwind())
                .await
                .inspect_err(
                    |_| tracing::error!(interaction = %ticket.id, "a request never ended"),
                );
            let done = done.ok().and_then(Result::ok).unwrap_or(Err(Error::Failed(Failure::Bug)));
            if let Err(Error::Failed(Failure::Database(error))) = &done {
                tracing::error!(%error, "the database failed");
                self.database_failure.notify_one();
            }
            self.counters.interaction(ticket.kind, outcome(done.as_ref().err()));
            done.unwrap_or_else(|error| {
                (Payload::new(ui::error(error, &Audience::everybody()), None), Place::Private)
            })
        });
        let sent = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
            Ok((Payload { body, file }, place)) => {
                let response = match place {
                    Place::InPlace => Response::UpdateMessage(body),
                    _ => Response::Message(body.ephemeral(place == Place::Private)),
                };
                self.acknowledge(&ticket, received, callback(&ticket).body(&response, file)).await
            }
            Err(_) => {
                let deferral = match likely {
                    Place::InPlace => Response::Acknowledge,
                    _ => Response::Defer(
                        CreateInteractionResponseMessage::new().ephemeral(likely == Place::Private),
                    ),
                };
                let deferring =
                    self.acknowledge(&ticket, received, callback(&ticket).body(&deferral, None));
                match tokio::join!(deferring, work) {
                    (Ok(()), (payload, place)) => {
                        self.follow_up(&ticket.token, likely, payload, place).await
                    }
                    (failed, _) => failed,
                }
            }
        };
        if let Err(error) = sent {
            self.counters.reply_lost();
            tracing::warn!(interaction = %ticket.id, %error, "a reply could not be delivered");
        }
    }

    async fn acknowledge(
        &self,
        ticket: &Ticket,
        received: Instant,
        call: Call<'_>,
    ) -> Result<(), RestError> {
        let time_left = FIRST_ANSWER_DUE.saturating_sub(received.elapsed());
        let sent = self.rest.send_until(&call, time_left).await;
        self.counters.first_answer(ticket.kind, received.elapsed());
        match sent {
            // An earlier try arrived, and only its receipt was lost.
            Ok(_) | Err(RestError::Status { code: ALREADY_ACKNOWLEDGED, .. }) => Ok(()),
            Err(error) => Err(error),
        }
    }

    async fn follow_up(
        &self,
        token: &str,
        deferred: Place,
        payload: Payload,
        place: Place,
    ) -> Result<(), RestError> {
        if place == deferred {
            return self.edit_reply(token, payload).await;
        }
        let application_id = self.identity.application;
        if deferred != Place::InPlace {
            // The placeholder's privacy is fixed, and is the wrong one.
            let placeholder = Route::WebhookOriginalInteractionResponse { application_id, token };
            match self.rest.send_with_retries(&Call::new(LightMethod::Delete, placeholder)).await {
                Err(error) if !error.is_final() => return Err(error),
                _ => {}
            }
        }
        let call =
            Call::new(LightMethod::Post, Route::WebhookFollowupMessages { application_id, token });
        self.rest
            .send_with_retries(
                &call.body(&payload.body.ephemeral(place == Place::Private), payload.file),
            )
            .await
            .map(drop)
    }

    pub(in crate::discord) async fn edit_reply(
        &self,
        token: &str,
        payload: Payload,
    ) -> Result<(), RestError> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.identity.application,
            token,
        };
        self.rest
            .send_with_retries(
                &Call::new(LightMethod::Patch, route).body(&payload.body, payload.file),
            )
            .await
            .map(drop)
    }

    pub(super) async fn suggest(&self, ticket: Ticket, typing: &CommandInteraction) {
        let received = Instant::now();
        let position = self.play.position_in(ChannelId(typing.channel_id.into()));
        let position = tokio::time::timeout(DEFER_AFTER, position).await.ok().flatten();
        let choices = Options::of(&typing.data).zip(typing.data.autocomplete()).map_or(
            Vec::new(),
            |(options, focus)| {
                let (command, board) = (options.command, options.board());
                autocomplete::choices(
                    &Audience::everybody(),
                    autocomplete::Typing { command, option: focus.name, text: focus.value, board },
                    position,
                )
            },
        );
        let add =
            |all: CreateAutocompleteResponse, (label, value)| all.add_string_choice(label, value);
        let response = Response::Autocomplete(
            choices.into_iter().fold(CreateAutocompleteResponse::new(), add),
        );
        self.counters.interaction(ticket.kind, outcome(None));
        // The next keystroke brings another chance.
        let _ = self.acknowledge(&ticket, received, callback(&ticket).body(&response, None)).await;
    }
}

fn callback(ticket: &Ticket) -> Call<'_> {
    Call::new(
        LightMethod::Post,
        Route::InteractionResponse { interaction_id: ticket.id, token: &ticket.token },
    )
}

fn likely_place(request: &Request) -> Place {
    match request {
        Request::Admin(_)
        | Request::Command(
            Command::Setup { pegs: None, .. }
            | Command::Daily { number: Some(_) }
            | Command::Settings { .. }
            | Command::Help { .. }
            | Command::Forget,
        )
        | Request::Press(Press::Daily(_, DailyAction::Play) | Press::Race(_, RaceAction::Play)) => {
            Place::Private
        }
        Request::Command(_) => Place::Public,
        // Deferring an update shows nothing, and leaves a follow-up free to be either.
        Request::Press(_) => Place::InPlace,
    }
}

fn outcome(error: Option<&Error>) -> &'static str {
    match error {
        None => "done",
        Some(Error::Failed(Failure::Database(_))) => "database_error",
        Some(Error::Failed(Failure::Bug)) => "panic",
        Some(Error::Failed(Failure::Busy) | Error::Refused(Refusal::TooFast { .. })) => "limited",
        Some(Error::Refused(_)) => "refused",
    }
}
