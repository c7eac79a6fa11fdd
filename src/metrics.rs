//! What an operator can see from outside: `/metrics` for Prometheus, and `/healthz`.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio::sync::{Notify, watch};

use crate::model::Shards;
use crate::play::Thinker;
use crate::store::Store;

const ANSWER_BUCKETS: [f64; 10] = [0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.0, 3.0];
const DATABASE_PATIENCE: Duration = Duration::from_secs(2);

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct Metrics {
    registry: Registry,
    shards: OnceLock<Shards>,
    database_doubt: Notify,
    /// Why the last heartbeat could not be written. A full or locked database still reads well.
    write_trouble: watch::Sender<Option<String>>,
    interactions: Family<Labels<2>, Counter>,
    first_answers: Family<Labels<1>, Histogram>,
    replies_lost: Counter,
    unreadable_events: Counter,
    discord_requests: Family<[(&'static str, u16); 1], Counter>,
    cards: Family<Labels<1>, Counter>,
    logins: Counter,
    shard_up: Family<[(&'static str, u32); 1], Gauge>,
    solver_queue: Gauge,
}

impl Metrics {
    pub fn new() -> Arc<Metrics> {
        fn add<M: prometheus_client::registry::Metric + Clone>(
            to: &mut Registry,
            name: &str,
            help: &str,
            metric: M,
        ) -> M {
            to.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("pegbot");
        let all = &mut registry;
        let timings: Family<Labels<1>, Histogram> =
            Family::new_with_constructor(|| Histogram::new(ANSWER_BUCKETS));
        Arc::new(Metrics {
            interactions: add(
                all,
                "interactions",
                "Interactions by kind and outcome",
                Family::default(),
            ),
            first_answers: add(
                all,
                "first_answer_seconds",
                "Time until Discord has the first answer",
                timings,
            ),
            replies_lost: add(
                all,
                "replies_lost",
                "Replies that Discord did not take",
                Counter::default(),
            ),
            unreadable_events: add(
                all,
                "unreadable_events",
                "Gateway events that did not parse",
                Counter::default(),
            ),
            discord_requests: add(
                all,
                "discord_requests",
                "Requests by status; 0 is no answer",
                Family::default(),
            ),
            cards: add(all, "daily_cards", "Attempts to post a daily card", Family::default()),
            logins: add(all, "logins", "Gateway logins", Counter::default()),
            shard_up: add(all, "shard_up", "Whether a shard is connected", Family::default()),
            solver_queue: add(
                all,
                "solver_queue",
                "Questions waiting for the solver",
                Gauge::default(),
            ),
            shards: OnceLock::new(),
            database_doubt: Notify::new(),
            write_trouble: watch::Sender::new(None),
            registry,
        })
    }

    pub fn interaction(&self, kind: &'static str, outcome: &'static str) {
        self.interactions.get_or_create(&[("kind", kind), ("outcome", outcome)]).inc();
    }

    pub fn first_answer(&self, kind: &'static str, took: Duration) {
        self.first_answers.get_or_create(&[("kind", kind)]).observe(took.as_secs_f64());
    }

    pub fn reply_lost(&self) {
        self.replies_lost.inc();
    }

    pub fn event_unreadable(&self) {
        self.unreadable_events.inc();
    }

    pub fn discord_answered(&self, status: Option<u16>) {
        self.discord_requests.get_or_create(&[("status", status.unwrap_or(0))]).inc();
    }

    pub fn card_sent(&self, arrived: bool) {
        self.cards.get_or_create(&[("outcome", if arrived { "posted" } else { "failed" })]).inc();
    }

    pub fn logged_in(&self) {
        self.logins.inc();
    }

    pub fn doubt_database(&self) {
        self.database_doubt.notify_one();
    }

    /// Ready once a request has met a fault in the database.
    pub async fn database_in_doubt(&self) {
        self.database_doubt.notified().await;
    }

    pub fn set_write_trouble(&self, trouble: Option<String>) {
        self.write_trouble.send_replace(trouble);
    }

    /// Marks them all as down.
    pub fn expect_shards(&self, shards: Shards) {
        self.shards.get_or_init(|| shards).ids().for_each(|shard| self.set_shard_up(shard, false));
    }

    pub fn set_shard_up(&self, shard: u32, is_up: bool) {
        self.shard_up.get_or_create(&[("shard", shard)]).set(is_up.into());
    }

    /// Says what is wrong unless every shard is connected.
    pub fn check_shards(&self) -> Result<(), String> {
        let mut ids = self.shards.get().ok_or("the bot is starting")?.ids();
        let down = ids.find(|&shard| self.shard_up.get_or_create(&[("shard", shard)]).get() == 0);
        down.map_or(Ok(()), |shard| Err(format!("shard {shard} is not connected")))
    }

    async fn check_health(&self, store: &Store) -> Result<(), String> {
        tokio::time::timeout(DATABASE_PATIENCE, store.ping())
            .await
            .map_err(|_| "the database is not answering")?
            .map_err(|error| format!("the database is down: {error}"))?;
        self.check_shards()?;
        let trouble = self.write_trouble.borrow().clone();
        trouble.map_or(Ok(()), |cause| Err(format!("the database cannot be written: {cause}")))
    }

    pub async fn serve(
        self: Arc<Self>,
        listener: TcpListener,
        store: Store,
        thinker: Thinker,
    ) -> std::io::Result<()> {
        let metrics = Arc::clone(&self);
        let report = move || async move {
            metrics.solver_queue.set(thinker.waiting() as i64);
            let mut text = String::new();
            prometheus_client::encoding::text::encode(&mut text, &metrics.registry)
                .expect("a string has room");
            (
                [(
                    header::CONTENT_TYPE,
                    "application/openmetrics-text; version=1.0.0; charset=utf-8",
                )],
                text,
            )
        };
        let health = move || async move {
            match self.check_health(&store).await {
                Ok(()) => (StatusCode::OK, "ok\n".into()),
                Err(trouble) => (StatusCode::SERVICE_UNAVAILABLE, trouble + "\n"),
            }
        };
        axum::serve(
            listener,
            Router::new().route("/metrics", get(report)).route("/healthz", get(health)),
        )
        .await
    }
}
