//! What the bot does with each gateway event.

use serenity::all::{Event, Interaction, InteractionId, UnknownEvent};

use super::responder::Ticket;
use super::{Bot, incoming};
use crate::model::ServerId;
use crate::play::{Place, Refusal};
use crate::store::StoreError;

impl Bot {
    pub(super) async fn handle(&self, event: Event) {
        let recorded = match event {
            Event::InteractionCreate(event) => return self.interact(event.interaction).await,
            Event::Unknown(event) => self.unreadable(event).await,
            Event::Ready(event) => {
                let shard = event.ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
                let present =
                    event.ready.guilds.iter().map(|guild| ServerId(guild.id.into())).collect();
                self.play.roll_call(shard, &present).await
            }
            Event::GuildCreate(event) => {
                let server = ServerId(event.guild.id.into());
                // Thousands arrive at once after a login, and each is large.
                drop(event);
                self.play.joined(server).await
            }
            // An unavailable server is having an outage, and has not removed the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.play.removed_from(ServerId(event.guild.id.into())).await
            }
            _ => Ok(()),
        };
        if let Err(error) = recorded {
            tracing::error!(%error, "a server's coming or going could not be recorded");
        }
    }

    async fn interact(&self, interaction: Interaction) {
        let ticket =
            |kind| Ticket { id: interaction.id(), token: interaction.token().into(), kind };
        let (ticket, asked) = match &interaction {
            Interaction::Command(command) => (ticket("command"), incoming::from_command(command)),
            Interaction::Component(press) => (ticket("press"), incoming::from_press(press)),
            Interaction::Autocomplete(typing) => {
                return self.suggest(ticket("autocomplete"), typing).await;
            }
            _ => return,
        };
        drop(interaction);
        self.answer(ticket, asked).await;
    }

    /// serenity passes an event that it cannot parse off as one of an unknown kind.
    async fn unreadable(
        &self,
        UnknownEvent { kind, value, .. }: UnknownEvent,
    ) -> Result<(), StoreError> {
        if !matches!(
            kind.as_str(),
            "INTERACTION_CREATE" | "READY" | "GUILD_CREATE" | "GUILD_DELETE"
        ) {
            return Ok(());
        }
        self.metrics.event_unreadable();
        tracing::warn!(kind, "an event from Discord could not be read; pegbot may need upgrading");
        let Some(id) = value["id"].as_str().and_then(|id| id.parse::<InteractionId>().ok()) else {
            return Ok(());
        };
        if let Some(token) = value["token"].as_str() {
            let ticket = Ticket { id, token: token.into(), kind: "unreadable" };
            self.respond(ticket, Place::Private, async { Err(Refusal::UnknownRequest) }).await;
        } else if kind == "GUILD_CREATE" {
            // Otherwise a server that has taken the bot back would still lose its data.
            self.play.joined(ServerId(id.into())).await?;
        }
        Ok(())
    }
}
