//! The server's half of the chat page: one channel, shared by two players.

mod complete;

use axum::extract::ws::{Message as Frame, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{CHANNEL, Discord, GUILD, Member, Message};

pub const INDEX: &str = include_str!("../../page/index.html");
const MESSAGES_SHOWN: usize = 60;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Player {
    One = 1,
    Two = 2,
}

/// The locale that the page is switched to.
#[derive(Deserialize)]
struct Language(String);

impl Player {
    fn is_admin(self) -> bool {
        self == Self::One
    }

    fn member(self, discord: &Discord) -> Member {
        let member = discord
            .member(self as u64, if self == Self::One { "Player One" } else { "Player Two" });
        if self.is_admin() { member.admin() } else { member }
    }
}

pub fn routes() -> Router<Discord> {
    Router::new()
        .route("/page/{file}", get(file))
        .route("/players/{player}/live", get(live))
        .route("/players/{player}/{language}/act", post(act))
        .route("/players/{player}/{language}/complete", post(complete::serve))
}

async fn file(Path(name): Path<String>) -> Response {
    const SCRIPT: &str = "text/javascript; charset=utf-8";
    let (content_type, body) = match name.as_str() {
        "chat.css" => ("text/css; charset=utf-8", include_str!("../../page/chat.css")),
        "message.css" => ("text/css; charset=utf-8", include_str!("../../page/message.css")),
        "icon.svg" => ("image/svg+xml", include_str!("../../page/icon.svg")),
        "chat.js" => (SCRIPT, include_str!("../../page/chat.js")),
        "composer.js" => (SCRIPT, include_str!("../../page/composer.js")),
        "controls.js" => (SCRIPT, include_str!("../../page/controls.js")),
        "dom.js" => (SCRIPT, include_str!("../../page/dom.js")),
        "focus.js" => (SCRIPT, include_str!("../../page/focus.js")),
        "markdown.js" => (SCRIPT, include_str!("../../page/markdown.js")),
        "message.js" => (SCRIPT, include_str!("../../page/message.js")),
        "settings.js" => (SCRIPT, include_str!("../../page/settings.js")),
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    ([(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, "no-cache")], body)
        .into_response()
}

async fn live(
    State(discord): State<Discord>,
    Path(player): Path<Player>,
    upgrade: WebSocketUpgrade,
) -> Response {
    for player in [Player::One, Player::Two] {
        player.member(&discord);
    }
    upgrade.on_upgrade(move |socket| send_views(discord, player, socket))
}

async fn send_views(discord: Discord, player: Player, mut socket: WebSocket) {
    let mut changes = discord.changes.subscribe();
    let mut shown = Value::Null;
    loop {
        let view = view(&discord, player);
        if view != shown && socket.send(Frame::text(view.to_string())).await.is_err() {
            return;
        }
        shown = view;
        tokio::select! {
            _ = changes.changed() => {}
            frame = socket.recv() => if !matches!(frame, Some(Ok(_))) { return },
        }
    }
}

/// All that the player can see; `View` in `page/types.d.ts`.
fn view(discord: &Discord, player: Player) -> Value {
    let state = discord.state();
    let visible = state
        .messages
        .in_channel(CHANNEL)
        .rev()
        .filter(|message| message.is_visible_to(player as u64));
    let mut messages: Vec<_> = visible.take(MESSAGES_SHOWN).map(shown_message).collect();
    messages.reverse();
    json!({
        "user": (player as u64).to_string(), "online": state.is_ready(),
        "examples": state.examples, "names": state.world.names, "messages": messages,
    })
}

fn shown_message(message: &Message) -> Value {
    let mut shown = json!(message.wire());
    shown["private"] = json!(message.is_private());
    shown["loading"] = json!(message.loading);
    if let Some(cause) = &message.cause {
        shown["cause"] =
            json!({ "user": cause.user.to_string(), "command": cause.command.as_deref() });
    }
    shown
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Action {
    Send { line: String },
    Press { message: String, custom_id: String, values: Option<Vec<String>> },
    Dismiss { message: String },
}

async fn act(
    State(discord): State<Discord>,
    Path((player, Language(locale))): Path<(Player, Language)>,
    Json(action): Json<Action>,
) -> Json<Value> {
    // The server's too, or public replies would not follow the switch.
    discord.set_locale(GUILD, &locale);
    let member = player.member(&discord).speaking(&locale);
    Json(json!({ "error": perform(&discord, member, action).await.err() }))
}

async fn perform(discord: &Discord, member: Member, action: Action) -> Result<(), String> {
    let find = |id: &str| {
        id.parse().ok().and_then(|id| discord.message(id)).ok_or("That message is gone.")
    };
    let mut pending = match action {
        Action::Send { line } => member.slash(&line),
        Action::Press { message, custom_id, values } => {
            let values: Option<Vec<_>> =
                values.as_ref().map(|values| values.iter().map(String::as_str).collect());
            member.use_control(&find(&message)?, &custom_id, values.as_deref())
        }
        Action::Dismiss { message } => {
            let message = find(&message)?;
            if message.private_to != Some(member.id()) {
                return Err("Only your own private messages can be dismissed.".to_owned());
            }
            discord.delete_message(message.id);
            return Ok(());
        }
    };
    pending.acknowledged().await.map(drop).map_err(|error| error.to_string())
}
