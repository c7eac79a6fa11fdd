//! The baseline: a serenity bot that acknowledges each press and does nothing else.

use discord_sim::Discord;
use serenity::all::{
    ClientBuilder, Context, EventHandler, GatewayIntents, HttpBuilder, Interaction,
};
use tokio::process::{Child, Command};

/// The argument that makes the benchmark's own program be this bot.
pub const ROLE: &str = "acknowledger";

struct Acknowledge;

#[serenity::async_trait]
impl EventHandler for Acknowledge {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        if let Interaction::Component(press) = interaction {
            press.defer(&context.http).await.unwrap();
        }
    }
}

pub async fn start(discord: &Discord) -> Child {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(ROLE).env("TOKEN", discord.token()).env("API_ROOT", discord.api_root());
    let process = command.kill_on_drop(true).spawn().unwrap();
    discord.ready().await;
    process
}

pub async fn run() {
    let setting = |name| std::env::var(name).unwrap();
    let http = HttpBuilder::new(setting("TOKEN"))
        .proxy(setting("API_ROOT"))
        .ratelimiter_disabled(true)
        .build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(Acknowledge)
        .await
        .unwrap();
    assert!(
        client.ws_url.lock().await.starts_with("ws://127.0.0.1:"),
        "serenity fell back to the real gateway"
    );
    client.start().await.unwrap();
}
