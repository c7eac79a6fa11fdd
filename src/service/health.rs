//! Whether the bot is doing its job: `/healthz`, and the heartbeat from which outages are known.

use std::time::Duration;

use axum::http::StatusCode;
use axum::routing::{MethodRouter, get};
use jiff::Timestamp;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::discord::{Bot, Gateway, ShardStatus};
use crate::model::Shards;
use crate::store::Store;

const HEARTBEAT_EVERY: Duration = Duration::from_secs(60);
/// While a shard is down or the database cannot be written, and at most this often otherwise.
const RECHECK_EVERY: Duration = Duration::from_secs(1);
/// A server that has vanished never answers, and its connection never closes.
const HEARTBEAT_PATIENCE: Duration = Duration::from_secs(15);
const PING_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Health {
    store: Store,
    shards: Shards,
    status: ShardStatus,
    /// Why the last heartbeat could not be written. A full or locked database still reads well.
    write_trouble: watch::Sender<Option<String>>,
}

impl Health {
    pub fn new(store: Store, gateway: &Gateway) -> Health {
        let (shards, status) = (gateway.shards, gateway.status.clone());
        Health { store, shards, status, write_trouble: watch::Sender::new(None) }
    }

    pub fn route(&self) -> MethodRouter {
        let health = self.clone();
        get(move || async move {
            match health.check().await {
                Ok(()) => (StatusCode::OK, "ok\n".into()),
                Err(trouble) => (StatusCode::SERVICE_UNAVAILABLE, trouble + "\n"),
            }
        })
    }

    async fn check(&self) -> Result<(), String> {
        timeout(PING_PATIENCE, self.store.ping())
            .await
            .map_err(|_| "the database is not answering")?
            .map_err(|error| format!("the database is down: {error}"))?;
        if let Some(shard) = self.status.first_down() {
            return Err(format!("shard {shard} is not connected"));
        }
        let trouble = self.write_trouble.borrow().clone();
        trouble.map_or(Ok(()), |cause| Err(format!("the database cannot be written: {cause}")))
    }

    /// Records that the shards are up, for as long as they all are.
    pub async fn keep_heartbeat(&self, bot: &Bot) {
        loop {
            sleep(RECHECK_EVERY).await;
            if self.status.first_down().is_none() && self.beat().await {
                let _ = timeout(HEARTBEAT_EVERY, bot.database_failed()).await;
            }
        }
    }

    /// False if the database cannot be written.
    async fn beat(&self) -> bool {
        let beat = self.store.heartbeat(self.shards, Timestamp::now());
        let trouble = match timeout(HEARTBEAT_PATIENCE, beat).await {
            Ok(written) => written.err().map(|error| error.to_string()),
            Err(_) => Some("it is not answering".into()),
        };
        match (self.write_trouble.send_replace(trouble.clone()), &trouble) {
            (None, Some(error)) => tracing::error!(error, "the database cannot be written"),
            (Some(_), None) => tracing::info!("the database can be written again"),
            _ => {}
        }
        trouble.is_none()
    }
}
