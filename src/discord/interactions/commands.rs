//! The slash commands as Discord lists them.

use peg_render::Theme;
use peg_solver::notation::MAX_TEXT_BYTES;
use serenity::all::{
    ChannelType, CommandOptionType as Kind, CreateCommand, CreateCommandOption as Opt,
    InteractionContext, Permissions,
};

use crate::model::{Period, Topic};
use crate::ui::text::capitalised;
use crate::ui::topic_title;

pub const ADMIN_RIGHT: Permissions = Permissions::MANAGE_GUILD;
const SHORT_TEXT: u16 = 100;

pub fn definitions() -> [CreateCommand; 2] {
    let peg = CreateCommand::new("peg").description("Play peg solitaire");
    let admin = CreateCommand::new("peg-admin").description("Run the daily peg solitaire puzzle");
    [
        peg.contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
            .set_options(game_commands().into_iter().chain(social_commands()).collect()),
        admin
            .contexts(vec![InteractionContext::Guild])
            .default_member_permissions(ADMIN_RIGHT)
            .set_options(admin_commands()),
    ]
}

fn game_commands() -> Vec<Opt> {
    let finish = || suggested("finish", "The hole for the last peg; anywhere if left out");
    let long = MAX_TEXT_BYTES as u16;
    vec![
        command(
            "new",
            "Start a game in this channel",
            [
                suggested("board", "Such as: triangle 5, english c1 to c1, cross, random hard")
                    .required(true),
                suggested("gap", "The hole that starts empty"),
                finish(),
                Opt::new(Kind::Boolean, "solo", "Let nobody else play this game"),
            ],
        ),
        command(
            "move",
            "Play one or more jumps",
            [suggested("jumps", "Such as: 4-1, d2 to d4, 4-1-6, or a whole list")
                .max_length(long)
                .required(true)],
        ),
        command("undo", "Take the last jump back", []),
        command("show", "Post the board again", []),
        command("hint", "Show a jump that wins", []),
        command("check", "Can this still be solved?", []),
        command(
            "solve",
            "Animate a solution",
            [
                suggested("board", "A start to solve; this channel's position if left out"),
                finish(),
                Opt::new(Kind::Boolean, "shortest", "Use the fewest moves"),
            ],
        ),
        command(
            "setup",
            "Set up any position, such as your real board",
            [
                suggested("board", "The board").required(true),
                Opt::new(
                    Kind::String,
                    "pegs",
                    "A list, \"all but 1 5\" or a diagram; leave out to press holes",
                )
                .max_length(long),
                finish(),
            ],
        ),
        command("review", "See where the game was lost, and what would have won", []),
    ]
}

fn social_commands() -> Vec<Opt> {
    let periods = Period::ALL.map(|period| (period.title().into(), period.name()));
    let themes = Theme::ALL.iter().map(|theme| (capitalised(theme.name()), theme.name()));
    let topics = Topic::ALL.map(|topic| (topic_title(topic).into(), topic.name()));
    vec![
        command(
            "daily",
            "Today's puzzle",
            [Opt::new(Kind::Integer, "number", "A past puzzle, to play unranked").min_int_value(1)],
        ),
        command(
            "race",
            "Race your friends on a fresh puzzle",
            [suggested("board", "The board, and perhaps a level").required(true)],
        ),
        command(
            "leaderboard",
            "This server's daily puzzle rankings",
            [choice("period", "Today if left out", periods)],
        ),
        command(
            "stats",
            "Streaks and records",
            [Opt::new(Kind::User, "member", "You if left out")],
        ),
        command(
            "settings",
            "Choose how boards are shown to you",
            [
                choice("theme", "The look of the pictures", themes),
                Opt::new(Kind::Boolean, "text", "Also spell each board out, for screen readers"),
            ],
        ),
        command(
            "help",
            "Rules, strategy and commands",
            [choice("topic", "The rules if left out", topics)],
        ),
        command("forget", "Delete everything that pegbot knows about you", []),
    ]
}

fn admin_commands() -> Vec<Opt> {
    vec![
        command(
            "daily",
            "Post the daily puzzle every day",
            [
                Opt::new(Kind::Channel, "channel", "Where to post it")
                    .channel_types(vec![ChannelType::Text, ChannelType::News])
                    .required(true),
                Opt::new(Kind::String, "time", "When, such as 09:00 or 9am")
                    .max_length(SHORT_TEXT)
                    .required(true),
                suggested("timezone", "Such as Europe/Berlin; UTC if left out"),
            ],
        ),
        command("off", "Stop the daily post", []),
        command("status", "Show the schedule and the last error", []),
        command(
            "strike",
            "Remove a member's result from today's ranking",
            [Opt::new(Kind::User, "member", "Whose result").required(true)],
        ),
    ]
}

fn command(name: &str, description: &str, options: impl IntoIterator<Item = Opt>) -> Opt {
    Opt::new(Kind::SubCommand, name, description).set_sub_options(options)
}

fn suggested(name: &str, description: &str) -> Opt {
    Opt::new(Kind::String, name, description).max_length(SHORT_TEXT).set_autocomplete(true)
}

fn choice(
    name: &str,
    description: &str,
    choices: impl IntoIterator<Item = (String, &'static str)>,
) -> Opt {
    let option = Opt::new(Kind::String, name, description);
    choices
        .into_iter()
        .fold(option, |option, (label, value)| option.add_string_choice(label, value))
}
