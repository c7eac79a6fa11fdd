//! Reads an interaction as a request.

use serenity::all::{
    self as discord, CommandData, CommandDataOption, CommandDataOptionValue as Value,
    CommandInteraction, ComponentInteraction, ComponentInteractionDataKind, Member, MessageFlags,
    User,
};

use super::commands::ADMIN_RIGHT;
use crate::model::{ChannelId, MessageId, Period, ServerId, Topic, UserId, theme_named};
use crate::play::{AdminCommand, Caller, Command, Request};
use crate::ui::custom_id;

pub fn from_command(command: &CommandInteraction) -> (Caller, Option<Request>) {
    let place = (command.guild_id, command.channel_id);
    let caller = caller(&command.user, command.member.as_deref(), place, &command.token);
    let request = Options::of(&command.data).and_then(|options| match command.data.name.as_str() {
        "peg" => member_command(&options).map(Request::Command),
        "peg-admin" => admin_command(&options).map(Request::Admin),
        _ => None,
    });
    (caller, request)
}

pub fn from_press(press: &ComponentInteraction) -> (Caller, Option<Request>) {
    let mut caller = caller(
        &press.user,
        press.member.as_ref(),
        (press.guild_id, press.channel_id),
        &press.token,
    );
    let is_private =
        press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    caller.message = (!is_private).then(|| MessageId(press.message.id.into()));
    let chosen = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.as_slice(),
        _ => &[],
    };
    (caller, custom_id::read_choice(&press.data.custom_id, chosen).map(Request::Press))
}

fn caller(
    user: &User,
    member: Option<&Member>,
    (server, channel): (Option<discord::GuildId>, discord::ChannelId),
    token: &str,
) -> Caller {
    let rights = member.and_then(|member| member.permissions).unwrap_or_default();
    Caller {
        user: UserId(user.id.into()),
        name: display_name(user, member.and_then(|member| member.nick.as_deref())),
        is_admin: rights.administrator() || rights.contains(ADMIN_RIGHT),
        server: server.map(|id| ServerId(id.into())),
        channel: ChannelId(channel.into()),
        message: None,
        reply_token: token.into(),
    }
}

/// PostgreSQL refuses text with a NUL in it.
fn display_name(user: &User, nickname: Option<&str>) -> String {
    nickname.unwrap_or(user.display_name()).replace('\0', "")
}

fn member_command(options: &Options) -> Option<Command> {
    let (board, finish) = (options.board(), options.text("finish"));
    Some(match options.command {
        "new" => Command::New {
            board: board?,
            gap: options.text("gap"),
            finish,
            solo: options.flag("solo") == Some(true),
        },
        "move" => Command::Move { jumps: options.text("jumps")? },
        "undo" => Command::Undo,
        "show" => Command::Show,
        "hint" => Command::Hint,
        "check" => Command::Check,
        "solve" => {
            Command::Solve { board, finish, shortest: options.flag("shortest") == Some(true) }
        }
        "setup" => Command::Setup { board: board?, pegs: options.text("pegs"), finish },
        "review" => Command::Review,
        "daily" => Command::Daily { number: options.value("number").and_then(Value::as_i64) },
        "race" => Command::Race { board: board? },
        "leaderboard" => Command::Leaderboard {
            period: options
                .text("period")
                .map_or(Some(Period::Today), |name| Period::named(&name))?,
        },
        "stats" => Command::Stats { member: options.member() },
        "settings" => Command::Settings {
            theme: options.text("theme").and_then(|name| theme_named(&name)),
            text_board: options.flag("text"),
        },
        "help" => Command::Help {
            topic: options.text("topic").map_or(Some(Topic::Rules), |name| Topic::named(&name))?,
        },
        "forget" => Command::Forget,
        _ => return None,
    })
}

fn admin_command(options: &Options) -> Option<AdminCommand> {
    Some(match options.command {
        "daily" => AdminCommand::Daily {
            channel: ChannelId(options.value("channel")?.as_channel_id()?.into()),
            time: options.text("time")?,
            zone: options.text("timezone"),
            missing: Vec::new(),
        },
        "off" => AdminCommand::Off,
        "status" => AdminCommand::Status,
        "strike" => AdminCommand::Strike { member: options.member()? },
        _ => return None,
    })
}

/// A subcommand and what was filled in for it.
pub struct Options<'a> {
    pub command: &'a str,
    given: &'a [CommandDataOption],
    data: &'a CommandData,
}

impl<'a> Options<'a> {
    pub fn of(data: &'a CommandData) -> Option<Options<'a>> {
        let CommandDataOption { name, value: Value::SubCommand(given), .. } =
            data.options.first()?
        else {
            return None;
        };
        Some(Options { command: name, given, data })
    }

    fn value(&self, name: &str) -> Option<&'a Value> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    /// Discord sends a suggestion's label for its value once the line has been edited or recalled,
    /// so the description in brackets is dropped.
    pub fn board(&self) -> Option<String> {
        let text = self.text("board")?;
        let described = text.split_once(" (").filter(|(_, description)| description.contains(", "));
        Some(described.map_or(text.as_str(), |(start, _)| start).to_owned())
    }

    fn text(&self, name: &str) -> Option<String> {
        self.value(name)?.as_str().map(str::to_owned)
    }

    fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    fn member(&self) -> Option<(UserId, String)> {
        let (id, known) = (self.value("member")?.as_user_id()?, &self.data.resolved);
        let nickname = known.members.get(&id).and_then(|member| member.nick.as_deref());
        let name = known
            .users
            .get(&id)
            .map_or_else(|| format!("member {id}"), |user| display_name(user, nickname));
        Some((UserId(id.into()), name))
    }
}
