//! Members and admins do things at random, and the outcome is held against [`Reference`].
//!
//! `PEGBOT_MODEL_SEEDS=100` runs more seeds.

mod reference;

use discord_sim::{Member, Message};
use peg_solver::Board;
use peg_solver::puzzle::{self, Level};
use pegbot::model::{DailyPuzzle, Day, Problem};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use self::reference::Reference;
use super::*;

const STEPS: usize = 500;
const MEMBERS: [(u64, &str); 3] = [(11, "Ann"), (12, "Bob"), (13, "Cyd")];
/// Each channel, and its server.
const CHANNELS: [(u64, u64); 3] = [(300, 200), (301, 200), (401, 201)];
const TIMES: [&str; 4] = ["00:00", "09:00", "17:30", "23:00"];
const ZONES: [&str; 5] = ["UTC", "Los Angeles", "Auckland", "UTC-12", "UTC+14"];
/// What only shows something, and is slow to draw.
const SKIPPED: [&str; 8] =
    ["Replay", "Review", "First", "Previous", "Next", "Last", "Share", "Draw the proof"];

struct Run {
    world: World,
    dice: TestRng,
    reference: Reference,
    /// Every reply and post as it was first seen, which a member may still be looking at.
    seen: Vec<Message>,
}

#[tokio::test]
async fn whatever_members_and_admins_do_the_contests_keep_their_word() {
    let seeds = std::env::var("PEGBOT_MODEL_SEEDS").map_or(3, |seeds| seeds.parse().unwrap());
    let mut checked = 0;
    for seed in 0..seeds {
        println!("seed {seed}");
        let dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let world = World::at(WEDNESDAY).await;
        serve_small_puzzles(&world).await;
        let mut run = Run { world, dice, reference: Reference::default(), seen: Vec::new() };
        for step in 1..=STEPS {
            run.step().await;
            if step % 25 == 0 {
                run.check().await;
            }
        }
        run.world.pass(72 * HOUR).await;
        checked += run.check().await;
    }
    assert!(checked > 15 * usize::from(seeds), "only {checked} rows were there to check");
}

async fn serve_small_puzzles(world: &World) {
    for day in (370..500).map(Day) {
        let made = puzzle::random(Board::Triangle, Level::Easy, day.0 as u64);
        let problem = Problem::of(&made);
        world
            .store
            .keep_puzzle(DailyPuzzle {
                day,
                problem,
                solution: made.solution,
                difficulty: 1.0,
                par: Some(1),
            })
            .await
            .unwrap();
    }
}

impl Run {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.dice.random_range(0..items.len())].clone()
    }

    async fn step(&mut self) {
        let ((id, name), (channel, server)) = (self.pick(&MEMBERS), self.pick(&CHANNELS));
        let at_home = self.world.discord.member(id, name).in_guild(server, channel);
        let member = if self.dice.random_ratio(1, 6) { at_home.in_dm() } else { at_home.clone() };
        match self.dice.random_range(0..100) {
            0..6 => self.command(&member, "/peg daily").await,
            6..8 => self.command(&member, "/peg race triangle random easy").await,
            8 => self.command(&member, "/peg new cross").await,
            9..11 => {
                let line = format!("/peg {}", self.pick(&["undo", "hint", "check"]));
                self.command(&member, &line).await
            }
            11 => self.command(&member, "/peg forget").await,
            12..15 => {
                let (time, zone) = (self.pick(&TIMES), self.pick(&ZONES));
                let line =
                    format!("/peg-admin daily channel:{channel} time:{time} timezone:{zone}");
                self.command(&at_home.admin(), &line).await
            }
            15 => self.command(&at_home.admin(), "/peg-admin off").await,
            16 => self.command(&at_home.admin(), &format!("/peg-admin strike member:{id}")).await,
            17 => self.world.reboot().await,
            18..27 => {
                let seconds = self.pick(&[1, 4, 70, 70, 600, 3 * HOUR, 9 * HOUR, 20 * HOUR]);
                println!("{seconds} s pass");
                self.world.skip(seconds);
                // Half of the time, members get there before the bot has noticed.
                if self.dice.random() {
                    self.world.do_chores().await;
                }
            }
            _ => self.press(&member).await,
        }
        self.world.idle().await;
    }

    async fn command(&mut self, member: &Member, line: &str) {
        println!("{}: {} types {line}", self.world.now(), member.id());
        let reply = member.slash(line).await;
        self.reference.note(&self.world, member.id(), None, &reply).await;
        self.seen.push(reply);
    }

    /// Mostly on a recent message as it is now, and sometimes on any as it once was.
    async fn press(&mut self, member: &Member) {
        let is_recent = self.dice.random_ratio(9, 10);
        let mut messages = if is_recent { self.messages() } else { self.seen.clone() };
        messages.retain(|it| it.is_visible_to(member.id()) && !labels(it).is_empty());
        messages.retain(|it| it.channel == member.channel() || server_of(it.channel).is_some());
        if messages.is_empty() {
            return;
        }
        let message =
            self.pick(&messages[if is_recent { messages.len().saturating_sub(4) } else { 0 }..]);
        let jumps = message.jumps().into_iter().map(String::from).collect::<Vec<_>>();
        let label = match !jumps.is_empty() && self.dice.random_ratio(3, 4) {
            true => self.pick(&jumps),
            false => self.pick(&labels(&message)),
        };
        println!(
            "{}: {} presses {label} on {} in {}",
            self.world.now(),
            member.id(),
            message.id,
            message.channel
        );
        let control = message.controls().find(|control| control.label.as_ref() == Some(&label));
        let press = control.and_then(|it| pegbot::ui::custom_id::read(it.custom_id.as_ref()?));
        let reply = member.press(&message, &label).await;
        self.reference.note(&self.world, member.id(), press, &reply).await;
        self.seen.push(reply);
    }

    fn messages(&self) -> Vec<Message> {
        let direct =
            MEMBERS.map(|(id, name)| self.world.discord.member(id, name).in_dm().channel());
        let channels = CHANNELS.iter().map(|place| place.0).chain(direct);
        let mut all: Vec<Message> =
            channels.flat_map(|channel| self.world.discord.messages(channel)).collect();
        all.sort_by_key(|message| message.id);
        all
    }

    /// Every public message in a server must be true. Returns how many rows of rankings they have.
    async fn check(&mut self) -> usize {
        for seconds in [0, 30, 3] {
            self.world.pass(seconds).await;
        }
        let mut rows = 0;
        for message in self.messages().iter().filter(|message| !message.is_private()) {
            if let Some(server) = server_of(message.channel) {
                rows += self.reference.check(&self.world, server, message).await;
            }
        }
        rows
    }
}

fn server_of(channel: u64) -> Option<u64> {
    CHANNELS.iter().find(|place| place.0 == channel).map(|place| place.1)
}

fn labels(message: &Message) -> Vec<String> {
    let is_stepper = message.controls().any(|control| control.label.as_deref() == Some("First"));
    let labels = message.labels().into_iter().filter(|label| !SKIPPED.contains(label));
    labels.filter(|&label| !is_stepper || label != "Play").map(String::from).collect()
}
