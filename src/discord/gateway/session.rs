//! One shard's session, from a login until the next is needed, run by serenity.
//!
//! serenity resumes well. But left to itself it also logs in again without limit, waits for ever
//! on a resume that hangs, and spins on a socket that has ended. So its runner gets a manager
//! that can start nothing, a thread of its own, and a watchdog.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ConnectionStage, GatewayIntents, Http, RawEventHandler, Shard, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerMessage,
    ShardRunnerOptions,
};
use tokio::sync::{Mutex, oneshot, watch};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const WATCH_EVERY: Duration = Duration::from_millis(100);
/// A runner that has not yielded for this many watches is spinning. They are counted and not
/// timed, so that a pause of the whole machine does not end every session.
const SPIN: u32 = 30;
const GOING_AWAY: u16 = 1001;

pub struct Session {
    shard: ShardInfo,
    manager: Arc<ShardManager>,
    messenger: ShardMessenger,
    ended: oneshot::Receiver<serenity::Result<()>>,
    pulse: watch::Receiver<()>,
    missed_pulses: u32,
    halt: CancellationToken,
    heard_at: Instant,
    connected_at: Instant,
}

pub enum Status {
    Connected,
    Connecting,
}

pub enum End {
    /// Discord has refused the token or the intents. Trying again would not help.
    Refused(String),
    Lost(String),
}

impl Session {
    /// Connects and starts to log in.
    /// `url` is also where it resumes, and may be changed meanwhile.
    pub async fn open(
        url: Arc<Mutex<String>>,
        token: &str,
        shard: ShardInfo,
        handler: impl RawEventHandler + 'static,
    ) -> Result<Session, End> {
        let lost = |cause: &dyn std::error::Error| End::Lost(cause.to_string());
        let connecting = Shard::new(url, token, shard, GatewayIntents::GUILDS, None);
        let connected = timeout(CONNECT_TIMEOUT, connecting)
            .await
            .map_err(|e| lost(&e))?
            .map_err(|e| lost(&e))?;
        // serenity wants a client to hand to event handlers. It has no token and is never used.
        let http = Arc::new(Http::new(""));
        let manager = idle_manager(Arc::clone(&http)).map_err(|e| lost(&e))?;
        // A restart waits for this notice, which would otherwise never come.
        manager.shutdown_finished(shard.id);
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(handler)],
            manager: Arc::clone(&manager),
            shard: connected,
            http,
        });
        let messenger = ShardMessenger::new(&runner);
        let info = ShardRunnerInfo {
            latency: None,
            runner_tx: messenger.clone(),
            stage: ConnectionStage::Handshake,
        };
        manager.runners.lock().await.insert(shard.id, info);

        let now = Instant::now();
        let ((report, ended), (beat, pulse)) = (oneshot::channel(), watch::channel(()));
        let (halt, runtime) = (CancellationToken::new(), tokio::runtime::Handle::current());
        let halted = halt.clone();
        let run = async move {
            let beating = async {
                while beat.send(()).is_ok() {
                    sleep(WATCH_EVERY).await;
                }
            };
            tokio::select! {
                result = runner.run() => drop(report.send(result)),
                () = halted.cancelled() => {}
                () = beating => {}
            }
        };
        let thread = std::thread::Builder::new().name(format!("shard {}", shard.id));
        thread.spawn(move || runtime.block_on(Box::pin(run))).map_err(|e| lost(&e))?;
        Ok(Session {
            shard,
            manager,
            messenger,
            ended,
            pulse,
            missed_pulses: 0,
            halt,
            heard_at: now,
            connected_at: now,
        })
    }

    /// Watches for a moment. The session has ended if it has been silent or connecting for `patience`.
    pub async fn watch(&mut self, patience: Duration) -> Result<Status, End> {
        match timeout(WATCH_EVERY, &mut self.ended).await {
            Ok(Ok(Err(refusal))) => return Err(End::Refused(refusal.to_string())),
            Ok(_) => return Err(End::Lost("the connection ended and could not be resumed".into())),
            Err(_) => {}
        }
        let has_yielded = self.pulse.borrow_and_update().has_changed();
        self.missed_pulses = if has_yielded { 0 } else { self.missed_pulses + 1 };
        if self.missed_pulses > SPIN {
            return Err(End::Lost("Discord closed the connection".into()));
        }
        // The runner posts its stage here, and a latency with each heartbeat's answer.
        let mut runners = self.manager.runners.lock().await;
        let Some(info) = runners.get_mut(&self.shard.id) else { return Ok(Status::Connecting) };
        let (now, connected) = (Instant::now(), info.stage == ConnectionStage::Connected);
        if info.latency.take().is_some() {
            self.heard_at = now;
        }
        if connected {
            self.connected_at = now;
        }
        if now - self.heard_at.min(self.connected_at) > patience {
            return Err(End::Lost(format!("it was stuck for {} s", patience.as_secs())));
        }
        Ok(if connected { Status::Connected } else { Status::Connecting })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // Failing to send this is the one thing that gets a runner out of its spin.
        self.messenger.send_to_shard(ShardRunnerMessage::Close(GOING_AWAY, None));
        self.halt.cancel();
    }
}

/// A manager spawns the task that starts shards. That is left on a runtime that never runs.
fn idle_manager(http: Arc<Http>) -> std::io::Result<Arc<ShardManager>> {
    let never_run = tokio::runtime::Builder::new_current_thread().build()?;
    let entered = never_run.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url: Arc::default(),
        http,
        intents: GatewayIntents::GUILDS,
        presence: None,
    });
    drop(entered);
    never_run.shutdown_background();
    Ok(manager)
}
