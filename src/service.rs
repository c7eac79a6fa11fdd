//! The running bot: its parts put together, kept going, and stopped cleanly.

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
use crate::model::Shards;
use crate::play::{Play, Thinker};
use crate::store::Store;

const HEARTBEAT_EVERY: Duration = Duration::from_secs(60);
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
    Store::open(&database).await.with_context(|| format!("cannot use the database {database}"))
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
    let metrics = Metrics::new();
    let (rest, identity, gateway) = sign_in(config, Arc::clone(&metrics)).await?;
    let (store, shards) = (open_store(config).await?, gateway.shards);
    let thinker = Thinker::new(Solver::with_tables(config.tables_dir()), config.limits);
    if let Some(address) = config.metrics_addr {
        let listener = TcpListener::bind(address).await;
        let listener = listener.with_context(|| {
            format!("cannot listen on {address}; choose another PEGBOT_METRICS_ADDR")
        })?;
        tracing::info!(address = %listener.local_addr()?, "serving /metrics and /healthz");
        tokio::spawn(Arc::clone(&metrics).serve(listener, store.clone(), thinker.clone()));
    }
    tracing::info!(version = env!("CARGO_PKG_VERSION"), %shards, database = %config.database(), "starting");
    tracing::info!(link = %identity.invite_link(), "invite the bot to a server");
    rest.take_share(f64::from(shards.count()) / f64::from(shards.total));
    let play = Play::new(store.clone(), thinker.clone(), Clock::new(Timestamp::now)).await?;
    let bot = Bot::new(play, rest, identity, Arc::clone(&metrics));
    bot.register_commands().await.context("cannot register the slash commands")?;
    if config.build_tables {
        thinker.build_tables();
    }

    // Before any card or streak is drawn, so that the downtime just past is known.
    store.heartbeat(shards, Timestamp::now()).await.context("cannot write to the database")?;
    let work = TaskTracker::new();
    let outcome = tokio::select! {
        outcome = gateway.run(&bot, &store, &work) => outcome,
        () = stop => Ok(()),
        () = bot.run_chores(shards, &work) => Ok(()),
        () = keep_heartbeat(&store, shards, &metrics) => Ok(()),
        () = keep_pruned(&store), if shards.first == 0 => Ok(()),
    };
    tracing::info!(in_flight = work.len(), "stopping");
    // Events that were read just now have tasks that are yet to start.
    sleep(Duration::from_millis(100)).await;
    work.close();
    let _ = timeout(GRACE, work.wait()).await;
    thinker.stop();
    let _ = timeout(GRACE, async { (work.wait().await, store.close().await) }).await;
    Ok(outcome?)
}

async fn keep_heartbeat(store: &Store, shards: Shards, metrics: &Metrics) {
    loop {
        sleep(HEARTBEAT_EVERY).await;
        if metrics.check_shards().is_ok()
            && let Err(error) = store.heartbeat(shards, Timestamp::now()).await
        {
            tracing::error!(%error, "the database cannot be written");
        }
    }
}

async fn keep_pruned(store: &Store) {
    loop {
        if let Err(error) = store.prune(Timestamp::now()).await {
            tracing::error!(%error, "old data could not be deleted");
        }
        sleep(PRUNE_EVERY).await;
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
