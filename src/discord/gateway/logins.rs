//! Discord's limits on logging in: so many at once, whatever the process, and so many in a day.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serenity::all::BotGateway;
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, timeout};

use super::session::End;
use crate::discord::{Rest, RestError};
use crate::store::Store;

/// Discord resets the token of a bot that uses up its day's logins. These are left for a human.
const SPARE_LOGINS: u64 = 10;
/// How often a shard that waits for another process asks again.
const ASK_EVERY: Duration = Duration::from_millis(250);
const DATABASE_PATIENCE: Duration = Duration::from_secs(15);
/// In spacings. It covers connecting, after which the turn is cut to its proper length.
const TURN_WHILE_CONNECTING: u32 = 3;

pub struct Logins {
    spacing: Duration,
    /// This process's shards queue here, so that only the next in each bucket asks for a turn.
    buckets: Vec<Mutex<()>>,
    /// Shared by the shards, since Discord's limit on asking for it is tight.
    advice: Mutex<(BotGateway, Instant)>,
}

impl Logins {
    pub fn new(advice: BotGateway, spacing: Duration) -> Logins {
        let buckets = 0..advice.session_start_limit.max_concurrency.max(1);
        Logins {
            spacing,
            buckets: buckets.map(|_| Mutex::default()).collect(),
            advice: Mutex::new((advice, Instant::now())),
        }
    }

    /// How many shards Discord last advised.
    pub async fn advised_shards(&self) -> u32 {
        self.advice.lock().await.0.shards
    }

    /// How many of the day's logins Discord last said are left, if more than the spare ones are.
    pub async fn left_today(&self) -> Option<u64> {
        Some(self.advice.lock().await.0.session_start_limit.remaining)
            .filter(|&left| left > SPARE_LOGINS)
    }

    /// Runs `log_in` once the limits allow it.
    pub async fn in_turn<T>(
        &self,
        shard: u32,
        (rest, store): (&Rest, &Store),
        log_in: impl Future<Output = Result<T, End>>,
    ) -> Result<T, End> {
        let bucket = shard % self.buckets.len() as u32;
        let _next_in_line = self.buckets[bucket as usize].lock().await;
        self.spend_one(rest).await.map_err(|error| match error.status() {
            Some(401) => End::Refused(error.to_string()),
            _ => End::Lost(error.to_string()),
        })?;
        while !self.take_turn(store, bucket).await? {
            sleep(ASK_EVERY).await;
        }
        let session = log_in.await;
        // The extra tenth allows for the greeting that comes before the login. If the write fails,
        // the turn merely lasts longer.
        let free_at = Timestamp::now() + self.spacing.mul_f64(1.1);
        let _ = timeout(DATABASE_PATIENCE, store.free_login(bucket, free_at)).await;
        session
    }

    async fn take_turn(&self, store: &Store, bucket: u32) -> Result<bool, End> {
        let hold = SignedDuration::try_from(self.spacing * TURN_WHILE_CONNECTING);
        let taking = store.take_login(bucket, hold.unwrap_or_default(), Timestamp::now());
        let failed =
            |cause: &dyn std::error::Error| End::Lost(format!("the database failed: {cause}"));
        timeout(DATABASE_PATIENCE, taking).await.map_err(|e| failed(&e))?.map_err(|e| failed(&e))
    }

    /// Takes one of the day's logins, and waits for the next day's if too few are left.
    async fn spend_one(&self, rest: &Rest) -> Result<(), RestError> {
        let (advice, asked_at) = &mut *self.advice.lock().await;
        loop {
            if asked_at.elapsed() >= self.spacing {
                (*advice, *asked_at) = (rest.get(Route::GatewayBot).await?, Instant::now());
            }
            let limit = &mut advice.session_start_limit;
            // Each bucket may have a login under way that Discord has not counted yet.
            if limit.remaining > SPARE_LOGINS + self.buckets.len() as u64 {
                limit.remaining -= 1;
                return Ok(());
            }
            let wait = Duration::from_millis(limit.reset_after).max(Duration::from_secs(1));
            tracing::error!(
                ?wait,
                "today's logins are nearly used up; waiting for Discord to renew them"
            );
            sleep(wait).await;
        }
    }
}
