//! Steps that the tests of several topics take.

use std::io::Cursor;
use std::process::Stdio;

use discord_sim::{Member, Message};
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use jiff::Timestamp;
use serde_json::Value;
use tokio::io::AsyncWriteExt;

pub use crate::steps::*;
use crate::support::Bot;

/// A running bot, and two members in one channel.
pub async fn table() -> (Bot, Member, Member) {
    let bot = Bot::new().await.with("PEGBOT_SOLVES_PER_MINUTE", "1000").started().await;
    let (alice, bob) = (bot.discord.member(1, "Alice"), bot.discord.member(2, "Bob"));
    (bot, alice, bob)
}

/// Has the card posted in the member's channel, in a zone where the day is not about to end.
pub async fn todays_card(bot: &Bot, member: &Member) -> Message {
    // Ahead of UTC, because a server's day never goes back.
    let zone =
        if Timestamp::now().in_tz("UTC").unwrap().hour() < 22 { "UTC" } else { "Asia/Dubai" };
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
