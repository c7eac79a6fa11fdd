//! The running bot: its parts put together, kept going, and stopped cleanly.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::Timestamp;
use peg_solver::Solver;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use crate::clock::Clock;
use crate::config::{Config, ConfigError};
use crate::discord::{Bot, Gateway, Identity, Rest};
use crate::metrics::Metrics;
use crate::play::{Play, Thinker};
use crate::store::{Store, StoreError};

const HEARTBEAT_EVERY: Duration = Duration::from_secs(60);
/// While the database cannot be written, and at most this often while it is in doubt.
const RECHECK_EVERY: Duration = Duration::from_secs(1);
/// A server that has vanished never answers, and its connection never closes.
const HEARTBEAT_PATIENCE: Duration = Duration::from_secs(15);
const PRUNE_EVERY: Duration = Duration::from_secs(6 * 3600);
/// At shutdown, searches get this long to finish, and their replies as long again to go out.
const GRACE: Duration = Duration::from_secs(10);

const NO_TOKEN: &str = "there is no Discord token. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token.
  3. Run: DISCORD_TOKEN=the-token pegbot run
  4. Open the invite link that pegbot then logs.
To try the bot with no token, run: pegbot demo";

pub async fn open_store(config: &Config) -> Result<Store> {
    let database = config.database();
    let opened = Store::open(&database).await.map_err(|error| match error {
        StoreError::TooNew(_) => ConfigError(error.to_string()).into(),
        _ => anyhow::Error::from(error),
    });
    opened.with_context(|| format!("cannot use the database {database}"))
}

/// Checks the token with Discord.
pub async fn sign_in(config: &Config, metrics: Arc<Metrics>) -> Result<(Rest, Identity, Gateway)> {
    let token = config.token.as_ref().ok_or_else(|| ConfigError(NO_TOKEN.into()))?;
    let rest = Rest::new(token, config.discord_api.clone(), metrics)?;
    let identity = Identity::fetch(&rest).await.map_err(|error| match error.status() {
        Some(401) => ConfigError(
            "Discord refused the token; copy a new one from the Bot page of the Developer Portal into DISCORD_TOKEN".into(),
        )
        .into(),
        _ => anyhow::Error::from(error).context("cannot reach Discord"),
    })?;
    let gateway = Gateway::find(&rest, config).await.context("cannot find Discord's gateway")?;
    Ok((rest, identity, gateway))
}

/// Runs until `stop` is ready or the gateway gives up, and then finishes the work in flight.
pub async fn run(config: &Config, stop: impl Future<Output = ()>) -> Result<()> {
    let mut stop = pin!(stop);
    let outcome = tokio::select! {
        service = Service::start(config) => service,
        () = &mut stop => return Ok(()),
    };
    let outcome = async { outcome?.run(stop).await }.await;
    // The command line says it too, but not in a form that a reader of JSON would keep.
    if let Some(error) = outcome.as_ref().err().filter(|_| config.json_logs) {
        tracing::error!(error = format!("{error:#}"), "exiting");
    }
    outcome
}

struct Service {
    bot: Arc<Bot>,
    gateway: Gateway,
    store: Store,
    thinker: Thinker,
    metrics: Arc<Metrics>,
}

impl Service {
    async fn start(config: &Config) -> Result<Service> {
        let metrics = Metrics::new();
        let (rest, identity, gateway) = sign_in(config, Arc::clone(&metrics)).await?;
        let (store, shards) = (open_store(config).await?, gateway.shards);
        let thinker = Thinker::new(Solver::with_tables(config.tables_dir()), config.limits);
        if let Some(address) = config.metrics_addr {
            let listener = TcpListener::bind(address).await.with_context(|| {
                format!("cannot listen on {address}; choose another PEGBOT_METRICS_ADDR")
            })?;
            tracing::info!(address = %listener.local_addr()?, "serving /metrics and /healthz");
            tokio::spawn(Arc::clone(&metrics).serve(listener, store.clone(), thinker.clone()));
        }
        let (version, database) = (env!("CARGO_PKG_VERSION"), config.database());
        tracing::info!(version, %shards, %database, "starting");
        tracing::info!(link = %identity.invite_link(), "invite the bot to a server");
        rest.take_share(f64::from(shards.count()) / f64::from(shards.total));
        let play = Play::new(store.clone(), thinker.clone(), Clock::new(Timestamp::now)).await?;
        let bot = Bot::new(play, rest, identity, Arc::clone(&metrics));
        // Before any card or streak is drawn, so that the downtime just past is known.
        store.heartbeat(shards, Timestamp::now()).await.context("cannot write to the database")?;
        if config.build_tables {
            thinker.build_tables();
        }
        Ok(Service { bot, gateway, store, thinker, metrics })
    }

    async fn run(self, stop: impl Future<Output = ()>) -> Result<()> {
        let (shards, work) = (self.gateway.shards, TaskTracker::new());
        // What needs doing once for the whole bot falls to the process that has shard 0.
        let leads = shards.first == 0;
        let outcome = tokio::select! {
            outcome = self.gateway.run(&self.bot, &self.store, &work) => outcome.map_err(anyhow::Error::from),
            () = stop => Ok(()),
            () = self.bot.run_chores(shards, &work) => Ok(()),
            () = self.keep_heartbeat() => Ok(()),
            () = self.keep_pruned(), if leads => Ok(()),
            Err(error) = self.bot.register_commands(), if leads => {
                Err(error).context("cannot register the slash commands")
            }
        };
        self.metrics.expect_shards(shards);
        tracing::info!(in_flight = work.len(), "stopping");
        // Events that were read just now have tasks that are yet to start.
        sleep(Duration::from_millis(100)).await;
        work.close();
        let _ = timeout(GRACE, work.wait()).await;
        self.thinker.stop();
        let _ = timeout(GRACE, async { (work.wait().await, self.store.close().await) }).await;
        outcome
    }

    /// Records that the shards are up, which also shows `/healthz` whether writing works.
    async fn keep_heartbeat(&self) {
        let mut trouble = None;
        loop {
            sleep(RECHECK_EVERY).await;
            if trouble.is_none() {
                let _ = timeout(HEARTBEAT_EVERY, self.metrics.database_in_doubt()).await;
            }
            if self.metrics.check_shards().is_err() {
                continue;
            }
            let beat = self.store.heartbeat(self.gateway.shards, Timestamp::now());
            let found = match timeout(HEARTBEAT_PATIENCE, beat).await {
                Ok(written) => written.err().map(|error| error.to_string()),
                Err(_) => Some("it is not answering".into()),
            };
            match (&trouble, &found) {
                (None, Some(error)) => tracing::error!(error, "the database cannot be written"),
                (Some(_), None) => tracing::info!("the database can be written again"),
                _ => {}
            }
            trouble = found;
            self.metrics.set_write_trouble(trouble.clone());
        }
    }

    async fn keep_pruned(&self) {
        loop {
            if let Ok(Err(error)) = timeout(PRUNE_EVERY, self.store.prune(Timestamp::now())).await {
                tracing::error!(%error, "old data could not be deleted");
            }
            sleep(PRUNE_EVERY).await;
        }
    }
}

/// Ready on Ctrl-C or SIGTERM. It listens from the moment of this call.
#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
