//! Steps that the tests of several topics take.

use std::io::Cursor;
use std::process::Stdio;

use discord_sim::{Member, Message};
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use jiff::Timestamp;
use jiff::civil::Weekday;
use peg_solver::{Budget, Goal, Jump, Position, Solver, Verdict, notation};
use serde_json::Value;
use tokio::io::AsyncWriteExt;

use crate::support::{Bot, Reading};

/// From the triangle's gap 1, as people paste it.
pub const TIP_TO_TIP: &str = "from 4 to 1, from 6 to 4, from 15 to 6, from 3 to 10, from 13 to 6, \
    from 11 to 13, from 14 to 12, from 12 to 5, from 10 to 3, from 7 to 2, from 1 to 4, \
    from 4 to 6 and from 6 to 1";
/// From the triangle's gap 1.
pub const LOST_AT_THE_THIRD: &str = "4-1 6-4 13-6 4-13";

/// A running bot, and two members in one channel.
pub async fn table() -> (Bot, Member, Member) {
    let bot = Bot::new().await.with("PEGBOT_SOLVES_PER_MINUTE", "1000").started().await;
    let (alice, bob) = (bot.discord.member(1, "Alice"), bot.discord.member(2, "Bob"));
    (bot, alice, bob)
}

pub trait Checks {
    /// Also prints the message, so that a failure comes with the story so far.
    fn says(&self, words: &str) -> &Self;
    fn offers(&self, labels: &[&str]) -> &Self;
    fn tells_privately(&self, words: &str) -> &Self;
    /// The position and the goal, from the alt text.
    fn problem(&self) -> (Position, Goal);
    /// The jumps that the text names, in order.
    fn named_jumps(&self) -> Vec<Jump>;
    fn picture(&self) -> &[u8];
}

impl Checks for Message {
    #[track_caller]
    fn says(&self, words: &str) -> &Message {
        println!("{}\n{:?}\n", self.text(), self.labels());
        assert!(self.text().contains(words), "the last message does not say {words:?}");
        self
    }

    #[track_caller]
    fn offers(&self, labels: &[&str]) -> &Message {
        let offered = self.labels();
        assert!(labels.iter().all(|label| offered.contains(label)), "{labels:?} in {offered:?}");
        self
    }

    #[track_caller]
    fn tells_privately(&self, words: &str) -> &Message {
        assert!(self.says(words).is_private(), "the last message is public");
        self
    }

    fn problem(&self) -> (Position, Goal) {
        let alt_text = self.attachments[0].alt_text.as_deref().unwrap();
        let (board, rest) = alt_text.split_once(", finish ").unwrap();
        let board = board.rsplit(". ").next().unwrap().trim_end_matches(" board");
        let board = match board.strip_suffix("-hole triangle") {
            Some("15") => notation::board("triangle"),
            Some(holes) => notation::board(&format!("triangle{holes}")),
            None => notation::board(board),
        };
        let (board, goal) = (board.unwrap(), rest.split('.').next().unwrap());
        let position = notation::position(board, self.pegs().unwrap()).unwrap();
        (position, notation::goal(board, goal.trim_start_matches("in ")).unwrap())
    }

    fn named_jumps(&self) -> Vec<Jump> {
        let (text, board) = (self.text(), self.problem().0.board());
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '→');
        let jumps = words.filter(|word| word.contains('→'));
        jumps.flat_map(|word| notation::jumps(board, word).unwrap()).collect()
    }

    fn picture(&self) -> &[u8] {
        assert_eq!(self.attachments.len(), 1, "a message has one picture");
        &self.attachments[0].bytes
    }
}

/// Found without asking the bot, which would count as help.
pub fn solution(board: &Message) -> Vec<Jump> {
    let (position, goal) = board.problem();
    match Solver::new().solve(position, goal, &Budget::default()) {
        Verdict::Solvable(jumps) => jumps,
        other => panic!("{position} has no solution: {other:?}"),
    }
}

pub async fn press_all(member: &Member, board: &Message, jumps: &[Jump]) -> Message {
    let mut board = board.clone();
    for jump in jumps {
        board = member.press(&board, &jump.to_string()).await;
    }
    board
}

pub async fn win(member: &Member, board: &Message) -> Message {
    press_all(member, board, &solution(board)).await
}

/// Presses Solve on a ranked attempt, and confirms.
pub async fn give_up(member: &Member, board: &Message) -> Message {
    member.press(&member.press(board, "Solve").await, "Give up").await
}

/// Has the card posted in the member's channel, in a zone where the puzzle is a generated one
/// and the day is not about to end.
pub async fn weekday_card(bot: &Bot, member: &Member) -> Message {
    let suits = |zone: &String| {
        let local = Timestamp::now().in_tz(zone).unwrap();
        local.weekday() != Weekday::Sunday && local.hour() < 22
    };
    let zone = (-14..=12).map(|hours| format!("Etc/GMT{hours:+}")).find(suits).unwrap();
    post_card(bot, member, &zone).await
}

pub async fn post_card(bot: &Bot, member: &Member, zone: &str) -> Message {
    let channel = member.channel();
    let earlier = bot.discord.posts(channel).len();
    let line = format!("/peg-admin daily channel:{channel} time:00:00 timezone:{zone}");
    member.admin().slash(&line).await.tells_privately(zone);
    bot.discord.wait_for_post(channel, earlier + 1).await
}

/// The first frames only, since decoding is slow in a test.
pub fn is_animation(bytes: &[u8]) -> bool {
    GifDecoder::new(Cursor::new(bytes)).is_ok_and(|gif| gif.into_frames().take(2).count() == 2)
}

/// How a run of the command line ended.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub output: String,
    pub errors: String,
}

impl Run {
    pub fn json_lines(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn prints(&self, words: &str) -> &Run {
        assert!(self.code == 0 && self.output.contains(words), "{words:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub fn fails(&self, code: i32, words: &str) -> &Run {
        assert!(self.code == code && self.errors.contains(words), "{words:?} in {self:#?}");
        self
    }
}

/// Runs in the data directory, with `line` split at its spaces.
pub async fn run(bot: &Bot, line: &str) -> Run {
    run_with_input(bot, line, b"").await
}

pub async fn run_with_input(bot: &Bot, line: &str, input: &[u8]) -> Run {
    let mut command = bot.command(&line.split(' ').collect::<Vec<_>>());
    command.current_dir(bot.data_dir());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    let mut pipe = process.stdin.take().unwrap();
    // Input past a limit is refused before it has all been written.
    let write = async move { drop(pipe.write_all(input).await) };
    let ended = tokio::join!(write, process.wait_with_output()).1.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: ended.status.code().unwrap(),
        output: text(ended.stdout),
        errors: text(ended.stderr),
    }
}

/// As editors and shells on any system save it.
pub fn saved_in_every_way(text: &str) -> [Vec<u8>; 4] {
    let windows = format!("\u{feff}{}\r\n", text.replace('\n', " \r\n\r\n"));
    [
        text.into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}
