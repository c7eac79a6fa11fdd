//! Keeps requests within Discord's rate limits.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serenity::http::{LightMethod, RatelimitingBucket};
use tokio::time::{Instant, sleep_until};

/// A tenth under <https://discord.com/developers/docs/topics/rate-limits#global-rate-limit>.
const REQUESTS_A_SECOND: f64 = 45.0;
/// A longer pause is reported and not waited out, since the caller may hold a claim on a card.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

pub type Bucket = (RatelimitingBucket, LightMethod);

pub struct RateLimiter {
    /// Keeps requests in their order of arrival.
    queue: tokio::sync::Mutex<()>,
    times: Mutex<Times>,
}

struct Times {
    spacing: Duration,
    next_request: Instant,
    paused_until: Instant,
    /// Routes that are used up, and until when.
    exhausted: HashMap<Bucket, Instant>,
}

impl RateLimiter {
    pub fn new() -> RateLimiter {
        let (now, spacing) = (Instant::now(), spacing(1.0));
        let times =
            Times { spacing, next_request: now, paused_until: now, exhausted: HashMap::new() };
        RateLimiter { queue: tokio::sync::Mutex::default(), times: Mutex::new(times) }
    }

    pub fn take_share(&self, share: f64) {
        self.times().spacing = spacing(share);
    }

    /// Waits until a request may leave, or says how long it has to stay away.
    pub async fn turn(&self, bucket: Bucket) -> Result<(), Duration> {
        let _first_in_line = self.queue.lock().await;
        loop {
            let free_at = {
                let (mut times, now) = (self.times(), Instant::now());
                if let Some(&until) = times.exhausted.get(&bucket).filter(|&&until| until > now) {
                    return Err(until - now);
                }
                if times.paused_until > now + LONGEST_PAUSE {
                    return Err(times.paused_until - now);
                }
                let free_at = times.next_request.max(times.paused_until);
                if free_at <= now {
                    times.next_request = now + times.spacing;
                    return Ok(());
                }
                free_at
            };
            sleep_until(free_at).await;
        }
    }

    /// Holds back every route.
    pub fn pause(&self, wait: Duration) {
        let mut times = self.times();
        times.paused_until = times.paused_until.max(Instant::now() + wait);
    }

    pub fn exhaust(&self, bucket: Bucket, wait: Duration) {
        let (mut times, now) = (self.times(), Instant::now());
        times.exhausted.retain(|_, until| *until > now);
        times.exhausted.insert(bucket, now + wait);
    }

    fn times(&self) -> MutexGuard<'_, Times> {
        self.times.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn spacing(share: f64) -> Duration {
    Duration::from_secs_f64(1.0 / (REQUESTS_A_SECOND * share))
}

#[cfg(test)]
mod tests {
    use serenity::http::Route;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn channel(id: u64) -> Bucket {
        (Route::ChannelMessages { channel_id: id.into() }.ratelimiting_bucket(), LightMethod::Post)
    }

    #[tokio::test(start_paused = true)]
    async fn a_process_keeps_to_its_share_of_fifty_requests_a_second() {
        for (share, allowed) in [(1.0, 40..50), (0.25, 10..13)] {
            let (limiter, start, mut sent) = (RateLimiter::new(), Instant::now(), 0);
            limiter.take_share(share);
            while limiter.turn(channel(1)).await.is_ok() && start.elapsed() < SECOND {
                sent += 1;
            }
            assert!(allowed.contains(&sent), "{sent} requests at a share of {share}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_short_pause_is_waited_out_and_a_long_one_is_reported() {
        let (limiter, start) = (RateLimiter::new(), Instant::now());
        limiter.pause(SECOND);
        assert_eq!((limiter.turn(channel(1)).await, start.elapsed()), (Ok(()), SECOND));
        limiter.pause(60 * SECOND);
        assert_eq!(limiter.turn(channel(2)).await, Err(60 * SECOND));
    }

    #[tokio::test(start_paused = true)]
    async fn a_spent_route_holds_up_no_other_and_is_then_forgotten() {
        let limiter = RateLimiter::new();
        for id in 1..100 {
            limiter.exhaust(channel(id), SECOND);
            assert_eq!(limiter.turn(channel(id)).await, Err(SECOND));
            assert_eq!(limiter.turn(channel(id + 1)).await, Ok(()));
            tokio::time::advance(SECOND).await;
        }
        assert_eq!(limiter.times().exhausted.len(), 1);
    }
}
