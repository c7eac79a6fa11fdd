//! Builds and dispatches `INTERACTION_CREATE`.

use std::sync::Arc;
use std::time::Instant;

use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::{Error, Member, Pending};
use crate::interactions::{Interaction, Interactions, Kind, Progress};
use crate::messages::{Cause, Wire};
use crate::state::State;
use crate::world::Place;
use crate::{BOT, Message, Permission, limits};

pub struct Action<'a> {
    pub kind: Kind,
    pub data: Value,
    pub command: Option<Arc<str>>,
    /// The message pressed, as the member sees it.
    pub message: Option<&'a Message>,
}

#[derive(Serialize)]
struct Event<'a> {
    #[serde(flatten)]
    fields: Value,
    data: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Wire<'a>>,
}

pub fn locate(state: &State, channel: u64) -> Result<Place, Error> {
    match state.world.place(channel) {
        None => Err(Error::NotSent(format!("Channel {channel} has been deleted."))),
        Some(place) if place.guild().is_some_and(|guild| !state.world.has_joined(guild)) => {
            Err(Error::NotSent("The bot has been removed from this guild.".to_owned()))
        }
        Some(place) => Ok(place),
    }
}

impl Member {
    pub(super) fn interact(
        &self,
        state: &mut State,
        action: Action<'_>,
    ) -> Result<watch::Receiver<Progress>, Error> {
        let Action { kind, data, command, message } = action;
        let channel = message.map_or(self.channel, |message| message.channel);
        let place = locate(state, channel)?;
        let id = state.ids.next();

        let mut fields = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind.code(), "version": 1,
            "token": Interactions::token(id), "locale": "en-US", "entitlements": [],
            "channel_id": channel.to_string(), "context": u8::from(place.guild().is_none()),
            "app_permissions": state.world.bot_permissions(channel).to_string(),
            "attachment_size_limit": limits::FILE_BYTES,
            "authorizing_integration_owners": { "0": place.guild().unwrap_or(0).to_string() },
        });
        fields["channel"] = state.world.channel_json(channel, place);
        if let Some(guild) = place.guild() {
            fields["guild_id"] = json!(guild.to_string());
            fields["member"] = state.world.member_json(self.id);
            fields["member"]["permissions"] = json!(Permission::of_member(self.admin).to_string());
        } else {
            fields["user"] = state.world.user_json(self.id);
        }
        state.garble(&mut fields["locale"]);
        // However stale the member's view, Discord sends the message as it is now.
        let message = message.map(|seen| state.messages.get(seen.id).unwrap_or(seen).wire());
        if !state.sessions.dispatch(
            place.guild(),
            "INTERACTION_CREATE",
            &Event { fields, data, message },
        ) {
            return Err(Error::Offline);
        }

        Ok(self.await_answer(state, id, kind, command, channel))
    }

    /// Begins a command that no gateway carries, for a test that calls a bot's handler itself.
    /// Returns the interaction's id and token too.
    pub fn hand_over(&self) -> (u64, String, Pending) {
        let id = self.discord.state().ids.next();
        let begin =
            |state: &mut State| Ok(self.await_answer(state, id, Kind::Command, None, self.channel));
        (id, Interactions::token(id), Pending::send(&self.discord, "a command", begin))
    }

    fn await_answer(
        &self,
        state: &mut State,
        id: u64,
        kind: Kind,
        command: Option<Arc<str>>,
        channel: u64,
    ) -> watch::Receiver<Progress> {
        let (sender, receiver) = watch::channel(Progress::default());
        state.interactions.insert(Interaction {
            kind,
            cause: Cause { interaction: id, user: self.id, command },
            channel,
            sent: Instant::now(),
            answered: false,
            original: None,
            progress: Some(sender),
        });
        receiver
    }
}
