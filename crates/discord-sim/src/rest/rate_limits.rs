//! [Rate limits](https://discord.com/developers/docs/topics/rate-limits) and their headers.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use serde_json::json;

use crate::limits::{CHANNEL_RATE, GLOBAL_RATE};

#[derive(Default)]
pub struct RateLimits {
    global: Window,
    /// By channel and method.
    channels: HashMap<(u64, String), Window>,
}

impl RateLimits {
    /// Counts a request and returns its headers. Unless `enforced`, a bucket never runs down.
    pub(super) fn admit(
        &mut self,
        method: &str,
        channel: Option<u64>,
        enforced: bool,
    ) -> Result<HeaderMap, Limited> {
        if enforced {
            self.global.take(GLOBAL_RATE).map_err(|wait| Limited { wait, global: true })?;
        }
        let Some(channel) = channel else { return Ok(HeaderMap::new()) };
        let mut fresh = Window::default();
        let window = if enforced {
            self.channels.entry((channel, method.to_owned())).or_default()
        } else {
            &mut fresh
        };
        let reset_after =
            window.take(CHANNEL_RATE).map_err(|wait| Limited { wait, global: false })?;
        Ok(bucket_headers(window.remaining, reset_after))
    }
}

#[derive(Default)]
struct Window {
    ends: Option<Instant>,
    remaining: u32,
}

impl Window {
    /// Either way, returns the time until the window ends.
    fn take(&mut self, (limit, length): (u32, Duration)) -> Result<Duration, Duration> {
        let now = Instant::now();
        let ends = self.ends.filter(|&ends| ends > now).unwrap_or_else(|| {
            self.remaining = limit;
            now + length
        });
        self.ends = Some(ends);
        self.remaining = self.remaining.checked_sub(1).ok_or(ends - now)?;
        Ok(ends - now)
    }
}

/// Rounded up to a millisecond, so that a client that waits exactly this long is not early.
fn seconds(time: Duration) -> f64 {
    time.as_nanos().div_ceil(1_000_000) as f64 / 1000.0
}

fn bucket_headers(remaining: u32, reset_after: Duration) -> HeaderMap {
    let since_epoch = Timestamp::now().as_duration().unsigned_abs();
    let time =
        |time| HeaderValue::try_from(format!("{:.3}", seconds(time))).expect("digits are valid");
    let mut headers = HeaderMap::new();
    headers.insert("x-ratelimit-bucket", HeaderValue::from_static("channel"));
    headers.insert("x-ratelimit-limit", CHANNEL_RATE.0.into());
    headers.insert("x-ratelimit-remaining", remaining.into());
    headers.insert("x-ratelimit-reset", time(since_epoch + reset_after));
    headers.insert("x-ratelimit-reset-after", time(reset_after));
    headers
}

/// A 429.
pub struct Limited {
    pub wait: Duration,
    pub global: bool,
}

impl IntoResponse for Limited {
    fn into_response(self) -> Response {
        let Self { wait, global } = self;
        let mut headers = if global { HeaderMap::new() } else { bucket_headers(0, wait) };
        if global {
            headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
        }
        headers.insert(
            "x-ratelimit-scope",
            HeaderValue::from_static(if global { "global" } else { "user" }),
        );
        headers.insert("retry-after", (seconds(wait).ceil() as u64).into());
        let body = json!({ "message": "You are being rate limited.", "retry_after": seconds(wait), "global": global });
        (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fifty_first_request_in_a_second_meets_the_global_limit() {
        let mut limits = RateLimits::default();
        assert!((0..50).all(|channel| limits.admit("POST", Some(channel), true).is_ok()));
        assert!(limits.admit("GET", None, true).is_err_and(|limited| limited.global));
        assert!(limits.admit("GET", None, false).is_ok());
    }
}
