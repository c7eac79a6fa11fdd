use peg_render::Theme;

use crate::model::{ChannelId, MessageId, Period, Press, ServerId, Topic, UserId};

/// Who is asking, and where.
#[derive(Clone)]
pub struct Caller {
    pub user: UserId,
    pub name: String,
    pub is_admin: bool,
    /// `None` in a direct message.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// The public message that was pressed, if one was.
    pub message: Option<MessageId>,
    /// Lets the reply be edited later.
    pub reply_token: String,
}

impl Caller {
    pub(super) fn whereabouts(&self) -> (Option<ServerId>, ChannelId) {
        (self.server, self.channel)
    }
}

#[derive(Clone, Debug)]
pub enum Request {
    Command(Command),
    Admin(AdminCommand),
    Press(Press),
}

/// A `/peg` command, with its text as it was typed.
#[derive(Clone, Debug)]
pub enum Command {
    New { board: String, gap: Option<String>, finish: Option<String>, solo: bool },
    Move { jumps: String },
    Undo,
    Show,
    Hint,
    Check,
    Solve { board: Option<String>, finish: Option<String>, shortest: bool },
    Setup { board: String, pegs: Option<String>, finish: Option<String> },
    Review,
    Daily { number: Option<i64> },
    Race { board: String },
    Leaderboard { period: Period },
    Stats { member: Option<(UserId, String)> },
    Settings { theme: Option<Theme>, text_board: Option<bool> },
    Help { topic: Topic },
    Forget,
}

#[derive(Clone, Debug)]
pub enum AdminCommand {
    /// `missing` names the permissions that the bot lacks in the channel.
    Daily {
        channel: ChannelId,
        time: String,
        zone: Option<String>,
        missing: Vec<&'static str>,
    },
    Off,
    Status,
    Strike {
        member: (UserId, String),
    },
}
