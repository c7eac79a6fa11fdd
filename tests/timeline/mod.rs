//! Tests of what takes minutes or years: the real bot and stand-in, on a clock that the test turns.

mod deadlines;
mod panics;
mod year;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use discord_sim::Discord;
use jiff::{SignedDuration, Timestamp};
use peg_solver::Solver;
use tempfile::TempDir;

use pegbot::discord::{Bot, Counters, Identity, Rest};
use pegbot::model::{
    ChannelId, Clock, DailyAction, Day, GameAction, Press, ServerId, Shards, UserId,
};
use pegbot::play::{AdminCommand, Caller, Limits, Play, Request, SolverPool, View};
use pegbot::store::{Database, Store};
use pegbot::ui;

struct World {
    discord: Discord,
    store: Store,
    bot: Arc<Bot>,
    time: Arc<Mutex<Timestamp>>,
    _directory: TempDir,
}

impl World {
    async fn at(start: &str) -> World {
        // In memory where that can be had, since a year is tens of thousands of durable writes.
        let directory = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
        let store =
            Store::open(&Database::Sqlite(directory.path().join("pegbot.sqlite"))).await.unwrap();
        let (discord, time) =
            (Discord::start(0).await.unwrap(), Arc::new(Mutex::new(start.parse().unwrap())));
        World {
            bot: boot(&discord, &store, &time).await,
            discord,
            store,
            time,
            _directory: directory,
        }
    }

    async fn reboot(&mut self) {
        self.bot = boot(&self.discord, &self.store, &self.time).await;
    }

    fn now(&self) -> Timestamp {
        *self.time.lock().unwrap()
    }

    fn wait(&self, seconds: i64) {
        *self.time.lock().unwrap() += SignedDuration::from_secs(seconds);
    }

    async fn do_chores(&self) {
        for chore in self.bot.play.chores(Shards::all(1), 100).await.unwrap() {
            assert!(self.bot.do_chore(chore).await, "{chore:?}");
        }
    }

    async fn ask(&self, caller: &Caller, request: Request) -> View {
        self.bot.play.handle(caller, request).await.unwrap().view
    }

    /// The words of the answer, be it a reply or a refusal.
    async fn read(&self, caller: &Caller, request: Request) -> String {
        match self.bot.play.handle(caller, request).await {
            Ok(reply) => ui::screen(reply.view, &ui::Audience::everybody()).text,
            Err(error) => ui::error(error, &ui::Audience::everybody()).text,
        }
    }

    async fn schedule(&self, server: i64, time: &str, zone: &str) {
        self.discord.member(1, "Admin").in_guild(server as u64, channel_of(server));
        let channel = ChannelId(channel_of(server) as i64);
        let daily = AdminCommand::Daily {
            channel,
            time: time.into(),
            zone: Some(zone.into()),
            missing: Vec::new(),
        };
        self.ask(&member(1, server), Request::Admin(daily)).await;
    }

    /// Presses Play, and returns the press of the jump that would win.
    async fn play_all_but_the_last(&self, caller: &Caller, day: Day) -> Request {
        let View::Board(board) =
            self.ask(caller, Request::Press(Press::Daily(day, DailyAction::Play))).await
        else {
            panic!("Play shows a board");
        };
        let mut game = board.game;
        game.jumps = self.store.puzzle(day).await.unwrap().unwrap().solution;
        let action = GameAction::Jump(game.jumps.pop().unwrap());
        assert!(self.store.save(&mut game, None, self.now()).await.unwrap());
        Request::Press(Press::Game { id: game.id, revision: game.revision, action })
    }
}

async fn boot(discord: &Discord, store: &Store, time: &Arc<Mutex<Timestamp>>) -> Arc<Bot> {
    let (metrics, time) = (Arc::<Counters>::default(), Arc::clone(time));
    let rest =
        Rest::new(&discord.token().into(), Some(discord.api_root()), Arc::clone(&metrics)).unwrap();
    // Requests are paced by the real clock, on which a day passes in a moment.
    rest.take_share(1e6);
    let limits = Limits {
        search_time: Duration::from_secs(20),
        search_memory: 256 << 20,
        solves_per_minute: 1000,
    };
    let clock = Clock::new(move || *time.lock().unwrap());
    let play =
        Play::new(store.clone(), SolverPool::new(Solver::new(), limits), clock).await.unwrap();
    let identity = Identity::fetch(&rest).await.unwrap();
    Bot::new(play, rest, identity, metrics)
}

fn channel_of(server: i64) -> u64 {
    server as u64 + 1000
}

fn member(user: i64, server: i64) -> Caller {
    Caller {
        user: UserId(user),
        name: format!("member {user}"),
        is_admin: true,
        server: Some(ServerId(server)),
        channel: ChannelId(channel_of(server) as i64),
        message: None,
        reply_token: "expired".into(),
    }
}
