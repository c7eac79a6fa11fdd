//! Counts of the traffic with Discord, for Prometheus.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

const ANSWER_BUCKETS: [f64; 10] = [0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.0, 3.0];

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct Counters {
    interactions: Family<Labels<2>, Counter>,
    first_answers: Family<Labels<1>, Histogram>,
    replies_lost: Counter,
    unreadable_events: Counter,
    discord_requests: Family<[(&'static str, u16); 1], Counter>,
    cards: Family<Labels<1>, Counter>,
    logins: Counter,
}

impl Default for Counters {
    fn default() -> Counters {
        Counters {
            interactions: Family::default(),
            first_answers: Family::new_with_constructor(|| Histogram::new(ANSWER_BUCKETS)),
            replies_lost: Counter::default(),
            unreadable_events: Counter::default(),
            discord_requests: Family::default(),
            cards: Family::default(),
            logins: Counter::default(),
        }
    }
}

impl Counters {
    #[rustfmt::skip]
    pub fn register(&self, to: &mut Registry) {
        to.register("interactions", "Interactions by kind and outcome", self.interactions.clone());
        to.register("first_answer_seconds", "Time until Discord has the first answer", self.first_answers.clone());
        to.register("replies_lost", "Replies that Discord did not take", self.replies_lost.clone());
        to.register("unreadable_events", "Gateway events that did not parse", self.unreadable_events.clone());
        to.register("discord_requests", "Requests by status; 0 is no answer", self.discord_requests.clone());
        to.register("daily_cards", "Attempts to post a daily card", self.cards.clone());
        to.register("logins", "Gateway logins", self.logins.clone());
    }

    pub(super) fn interaction(&self, kind: &'static str, outcome: &'static str) {
        self.interactions.get_or_create(&[("kind", kind), ("outcome", outcome)]).inc();
    }

    pub(super) fn first_answer(&self, kind: &'static str, took: Duration) {
        self.first_answers.get_or_create(&[("kind", kind)]).observe(took.as_secs_f64());
    }

    pub(super) fn reply_lost(&self) {
        self.replies_lost.inc();
    }

    pub(super) fn event_unreadable(&self) {
        self.unreadable_events.inc();
    }

    pub(super) fn discord_answered(&self, status: Option<u16>) {
        self.discord_requests.get_or_create(&[("status", status.unwrap_or(0))]).inc();
    }

    pub(super) fn card_sent(&self, arrived: bool) {
        self.cards.get_or_create(&[("outcome", if arrived { "posted" } else { "failed" })]).inc();
    }

    pub(super) fn logged_in(&self) {
        self.logins.inc();
    }
}
