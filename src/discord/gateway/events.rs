//! What the bot does with each gateway event.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use serenity::all::{Context, Event, GuildId, InteractionId, RawEventHandler, UnknownEvent};
use tokio_util::task::TaskTracker;

use crate::discord::{Bot, Ticket};
use crate::model::ServerId;
use crate::play::{Place, Refusal};
use crate::store::StoreError;

/// Hands one session's events to the bot, and tracks their handling.
pub struct Relay {
    bot: Arc<Bot>,
    work: TaskTracker,
    /// The servers that the login listed, and that Discord has yet to announce one by one.
    listed: Mutex<HashSet<GuildId>>,
}

impl Relay {
    pub fn new(bot: &Arc<Bot>, work: &TaskTracker) -> Relay {
        Relay { bot: Arc::clone(bot), work: work.clone(), listed: Mutex::default() }
    }

    /// The login's list has covered those thousands of announcements, and presses should not queue
    /// for the database behind them.
    fn is_news(&self, event: &Event) -> bool {
        let listed = || self.listed.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            Event::GuildCreate(event) => return !listed().remove(&event.guild.id),
            Event::GuildDelete(event) => drop(listed().remove(&event.guild.id)),
            Event::Ready(event) => listed().extend(event.ready.guilds.iter().map(|guild| guild.id)),
            _ => {}
        }
        true
    }
}

#[serenity::async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, _: Context, event: Event) {
        if self.is_news(&event) {
            // Boxed, so that an event that is dropped never pays for the state of one that is not.
            self.work.track_future(Box::pin(self.bot.handle(event))).await;
        }
    }
}

impl Bot {
    async fn handle(&self, event: Event) {
        let recorded = match event {
            Event::InteractionCreate(event) => return self.interact(event.interaction).await,
            Event::Unknown(event) => self.unreadable(event).await,
            Event::Ready(event) => {
                let shard = event.ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
                let present =
                    event.ready.guilds.iter().map(|guild| ServerId(guild.id.into())).collect();
                self.play.sync_servers(shard, &present).await
            }
            Event::GuildCreate(event) => self.play.joined(ServerId(event.guild.id.into())).await,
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
        self.counters.event_unreadable();
        tracing::warn!(kind, "an event from Discord could not be read; pegbot may need upgrading");
        let Some(id) = value["id"].as_str().and_then(|id| id.parse::<InteractionId>().ok()) else {
            return Ok(());
        };
        if let Some(token) = value["token"].as_str() {
            let ticket = Ticket { id, token: token.into(), kind: "unreadable" };
            self.respond(ticket, Place::Private, async { Err(Refusal::UnknownRequest.into()) })
                .await;
        } else if kind == "GUILD_CREATE" {
            // Otherwise a server that has taken the bot back would still lose its data.
            self.play.joined(ServerId(id.into())).await?;
        }
        Ok(())
    }
}
