//! How long a file would take to reach Discord, behind those that are on their way.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

/// In bytes a second. The link is taken to be this slow until it has been measured.
const FIRST_GUESS: f64 = 125_000.0;
/// An upload is given up if the link is slower still.
const SLOWEST: f64 = 16_000.0;

pub struct Uplink(Mutex<Traffic>);

struct Traffic {
    on_their_way: usize,
    arrived: usize,
    /// When an upload last arrived, or began on an idle link.
    moved_at: Instant,
    bytes_a_second: f64,
}

/// Bytes that are on their way until this is dropped.
pub struct Upload<'a> {
    link: &'a Uplink,
    bytes: usize,
    began_at: Instant,
    arrived_before: usize,
    /// The time that it may take, on top of what any request may.
    pub allowance: Duration,
}

impl Uplink {
    pub fn new() -> Uplink {
        let moved_at = Instant::now();
        Uplink(Mutex::new(Traffic {
            on_their_way: 0,
            arrived: 0,
            moved_at,
            bytes_a_second: FIRST_GUESS,
        }))
    }

    pub fn time_for(&self, bytes: usize) -> Duration {
        let traffic = self.traffic();
        let by_size =
            Duration::from_secs_f64((traffic.on_their_way + bytes) as f64 / traffic.bytes_a_second);
        // A link that has just slowed down has not been measured yet, but it has stopped moving.
        let stall =
            if traffic.on_their_way > 0 { traffic.moved_at.elapsed() } else { Duration::ZERO };
        by_size + 2 * stall
    }

    pub fn begin(&self, bytes: usize) -> Upload<'_> {
        let (mut traffic, began_at) = (self.traffic(), Instant::now());
        if traffic.on_their_way == 0 {
            traffic.moved_at = began_at;
        }
        traffic.on_their_way += bytes;
        let allowance = Duration::from_secs_f64(traffic.on_their_way as f64 / SLOWEST);
        Upload { link: self, bytes, began_at, arrived_before: traffic.arrived, allowance }
    }

    fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Upload<'_> {
    /// Measures the link by all that arrived meanwhile. Bad news is believed at once, good slowly.
    pub fn arrive(self) {
        let mut traffic = self.link.traffic();
        traffic.arrived = traffic.arrived.wrapping_add(self.bytes);
        traffic.moved_at = Instant::now();
        let seconds = self.began_at.elapsed().as_secs_f64().max(1e-4);
        let measured = traffic.arrived.wrapping_sub(self.arrived_before) as f64 / seconds;
        traffic.bytes_a_second = measured.min(2.0 * traffic.bytes_a_second).max(SLOWEST);
    }
}

impl Drop for Upload<'_> {
    fn drop(&mut self) {
        self.link.traffic().on_their_way -= self.bytes;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    async fn upload(link: &Uplink, bytes: usize, time: Duration) {
        let upload = link.begin(bytes);
        tokio::time::advance(time).await;
        upload.arrive();
    }

    #[tokio::test(start_paused = true)]
    async fn a_file_waits_behind_the_others_at_the_speed_last_measured() {
        let link = Uplink::new();
        upload(&link, 50_000, SECOND).await;
        assert_eq!(link.time_for(50_000), SECOND);
        let ahead = link.begin(100_000);
        assert_eq!(link.time_for(50_000), 3 * SECOND);
        drop(ahead);
        upload(&link, 50_000, SECOND / 100).await;
        assert_eq!(link.time_for(50_000), SECOND / 2, "one fast upload at most doubles the speed");
    }

    #[tokio::test(start_paused = true)]
    async fn a_link_that_has_stopped_moving_is_slow_however_fast_it_was() {
        let link = Uplink::new();
        for _ in 0..20 {
            upload(&link, 50_000, SECOND / 1000).await;
        }
        let _stuck = link.begin(50_000);
        assert!(link.time_for(50_000) < SECOND / 100);
        tokio::time::advance(SECOND).await;
        assert!(link.time_for(50_000) > 2 * SECOND);
    }
}
