//! Keeps this process's shards logged in, within Discord's limits on logging in.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use jiff::{SignedDuration, Timestamp};
use serenity::all::{BotGateway, ShardId, ShardInfo};
use serenity::http::Route;
use tokio::time::{Instant, sleep};
use tokio_util::task::TaskTracker;
use url::Url;

use super::session::{End, Session, Status};
use super::{Bot, Rest, RestError};
use crate::config::Config;
use crate::model::Shards;
use crate::store::Store;

/// Logins in a row that may come to nothing before the process exits for its supervisor.
const MOST_FAILURES: u32 = 6;
/// A session that lasts this long has not come to nothing.
const SETTLED: Duration = Duration::from_secs(30);
/// Discord resets the token of a bot that uses up its day's logins. These are left for a human.
const SPARE_LOGINS: u64 = 10;
/// How often a shard that waits its turn asks again.
const ASK_EVERY: Duration = Duration::from_millis(250);
/// Covers connecting, after which the turn is cut to its proper length.
const TURN_WHILE_CONNECTING: SignedDuration = SignedDuration::from_secs(12);

#[derive(Debug, thiserror::Error)]
pub enum GatewayError {
    #[error(transparent)]
    Rest(#[from] RestError),
    #[error(
        "PEGBOT_DISCORD_API is set, but the gateway that it names, {0}, is on another host; \
         if that is meant, name it in PEGBOT_GATEWAY_URL"
    )]
    OtherHost(String),
    #[error("Discord refused the login ({0}); check DISCORD_TOKEN")]
    Refused(String),
    #[error("Discord now wants {0} shards; restart with PEGBOT_SHARDS unset or of that total")]
    Outgrown(u32),
    #[error("shard {shard} failed {MOST_FAILURES} logins in a row, the last because {cause}")]
    Stuck { shard: u32, cause: String },
}

pub struct Gateway {
    pub shards: Shards,
    url: String,
    login_spacing: Duration,
    patience: Duration,
}

impl Gateway {
    /// Asks Discord where the gateway is. There is no fallback, so a stand-in is never bypassed.
    pub async fn find(rest: &Rest, config: &Config) -> Result<Gateway, GatewayError> {
        let advice: BotGateway = rest.get(Route::GatewayBot).await?;
        let host =
            |url: &str| Url::parse(url).ok().and_then(|url| url.host_str().map(str::to_owned));
        let url = match (&config.gateway_url, &config.discord_api) {
            (Some(chosen), _) => chosen.clone(),
            (None, Some(api)) if host(api) != host(&advice.url) => {
                return Err(GatewayError::OtherHost(advice.url));
            }
            (None, _) => advice.url,
        };
        let shards = config.shards.unwrap_or(Shards::all(advice.shards));
        Ok(Gateway {
            shards,
            url,
            login_spacing: config.login_spacing,
            patience: config.gateway_timeout,
        })
    }

    /// Runs until a shard cannot go on. Dropping it disconnects them all.
    pub async fn run(
        &self,
        bot: &Arc<Bot>,
        store: &Store,
        work: &TaskTracker,
    ) -> Result<(), GatewayError> {
        bot.metrics.expect_shards(self.shards);
        let keep_up = |id| {
            self.keep_up(bot, store, work, ShardInfo { id: ShardId(id), total: self.shards.total })
        };
        try_join_all(self.shards.ids().map(keep_up)).await.map(drop)
    }

    async fn keep_up(
        &self,
        bot: &Arc<Bot>,
        store: &Store,
        work: &TaskTracker,
        shard: ShardInfo,
    ) -> Result<(), GatewayError> {
        let mut failures = 0;
        loop {
            let (end, connected_at) = match self.log_in(bot, store, work, shard, failures).await? {
                Ok(session) => self.watch(bot, session, shard).await,
                Err(end) => (end, None),
            };
            bot.metrics.set_shard_up(shard.id.0, false);
            let cause = match end {
                End::Refused(cause) => return Err(GatewayError::Refused(cause)),
                End::Lost(cause) => cause,
            };
            failures = if connected_at.is_some_and(|at| at.elapsed() > SETTLED) {
                0
            } else {
                failures + 1
            };
            if failures == MOST_FAILURES {
                return Err(GatewayError::Stuck { shard: shard.id.0, cause });
            }
            let pause = self.login_spacing / 5 * (1 << failures);
            tracing::warn!(shard = shard.id.0, cause, ?pause, "the shard will log in again");
            sleep(pause).await;
        }
    }

    async fn log_in(
        &self,
        bot: &Arc<Bot>,
        store: &Store,
        work: &TaskTracker,
        shard: ShardInfo,
        failures: u32,
    ) -> Result<Result<Session, End>, GatewayError> {
        let advice = match advice_with_logins_left(&bot.rest).await {
            Ok(advice) => advice,
            Err(error) if error.status() == Some(401) => {
                return Err(GatewayError::Refused(error.to_string()));
            }
            Err(error) => return Ok(Err(End::Lost(error.to_string()))),
        };
        // serenity keeps close code 4011 to itself. Discord advises a shard for each 1,000 servers
        // and insists on one for each 2,500, so this is what such a refusal looks like from here.
        if failures > 1 && advice.shards > 2 * shard.total {
            return Err(GatewayError::Outgrown(advice.shards));
        }
        let bucket = shard.id.0 % (advice.session_start_limit.max_concurrency.max(1) as u32);
        loop {
            match store.take_login(bucket, TURN_WHILE_CONNECTING, Timestamp::now()).await {
                Ok(true) => break,
                Ok(false) => sleep(ASK_EVERY).await,
                Err(error) => return Ok(Err(End::Lost(format!("the database failed: {error}")))),
            }
        }
        bot.metrics.logged_in();
        let session = Session::open(bot, &self.url, shard, work).await;
        // The extra tenth allows for the greeting that comes before the login. If the write fails,
        // the turn merely lasts longer.
        let _ = store.free_login(bucket, Timestamp::now() + self.login_spacing.mul_f64(1.1)).await;
        Ok(session)
    }

    /// How the session ended, and when it first stood if it ever did.
    async fn watch(
        &self,
        bot: &Bot,
        mut session: Session,
        shard: ShardInfo,
    ) -> (End, Option<Instant>) {
        let mut connected_at = None;
        loop {
            let is_up = match session.watch(self.patience).await {
                Ok(status) => matches!(status, Status::Connected),
                Err(end) => return (end, connected_at),
            };
            bot.metrics.set_shard_up(shard.id.0, is_up);
            if is_up && connected_at.is_none() {
                connected_at = Some(Instant::now());
                tracing::info!(shard = shard.id.0, of = shard.total, "connected");
            }
        }
    }
}

async fn advice_with_logins_left(rest: &Rest) -> Result<BotGateway, RestError> {
    loop {
        let advice: BotGateway = rest.get(Route::GatewayBot).await?;
        if advice.session_start_limit.remaining > SPARE_LOGINS {
            return Ok(advice);
        }
        let wait = Duration::from_millis(advice.session_start_limit.reset_after)
            .max(Duration::from_secs(1));
        tracing::error!(
            ?wait,
            "today's logins are nearly used up; waiting for Discord to renew them"
        );
        sleep(wait).await;
    }
}
