//! One login that does nothing else, to prove that it works.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serenity::all::{Context, Event, RawEventHandler, ShardId, ShardInfo};
use tokio::sync::mpsc;

use super::Gateway;
use super::session::{End, Session};
use crate::discord::Rest;

const PATIENCE: Duration = Duration::from_secs(15);

/// Passes on how many servers a login lists. Interactions are left to the running bot.
struct Listener(mpsc::UnboundedSender<usize>);

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(event) = event {
            let _ = self.0.send(event.ready.guilds.len());
        }
    }
}

impl Gateway {
    pub async fn try_login(&self, rest: &Rest) -> Result<String> {
        let Some(left) = self.logins.left_today().await else {
            bail!(
                "today's logins are nearly used up; stop whatever keeps restarting the bot, and wait a day"
            );
        };
        let shard = ShardInfo { id: ShardId(self.shards.first), total: self.shards.total };
        let (listener, mut listed) = mpsc::unbounded_channel();
        let log_in = async {
            let url = Arc::new(self.url.clone().into());
            let mut session =
                Session::open(url, rest.authorization(), shard, Listener(listener)).await?;
            loop {
                session.watch(PATIENCE).await?;
                if let Ok(servers) = listed.try_recv() {
                    return Ok(servers);
                }
            }
        };
        let servers = log_in.await.map_err(|end| match end {
            End::Refused(cause) => anyhow!("Discord refused the login ({cause}); check DISCORD_TOKEN"),
            End::Lost(cause) => anyhow!(
                "no login at {} ({cause}); allow WebSocket connections to it, or try again if the bot has just logged in",
                self.url,
            ),
        })?;
        Ok(format!(
            "shard {} of {} logged in; servers on it: {servers}; logins left today: {}",
            shard.id,
            shard.total,
            left - 1
        ))
    }
}
