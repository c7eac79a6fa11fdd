//! The gateway's WebSocket connections.

mod login;
mod sessions;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;

pub use self::login::Identify;
pub(crate) use self::sessions::Sessions;
use crate::Discord;
use crate::state::State;

/// The path of `resume_gateway_url`.
pub const RESUME_PATH: &str = "/resume";

// https://discord.com/developers/docs/topics/opcodes-and-status-codes#gateway
mod op {
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const PRESENCE: u8 = 3;
    pub const VOICE_STATE: u8 = 4;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const REQUEST_MEMBERS: u8 = 8;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
    pub const HEARTBEAT_ACK: u8 = 11;
}

mod close {
    pub const UNKNOWN_OPCODE: u16 = 4001;
    pub const DECODE_ERROR: u16 = 4002;
    pub const AUTHENTICATION_FAILED: u16 = 4004;
    pub const ALREADY_AUTHENTICATED: u16 = 4005;
    pub const INVALID_SEQUENCE: u16 = 4007;
    pub const SESSION_TIMED_OUT: u16 = 4009;
    pub const INVALID_SHARD: u16 = 4010;
    pub const SHARDING_REQUIRED: u16 = 4011;
    pub const DISALLOWED_INTENTS: u16 = 4014;
}

/// Something to do to the open gateway connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GatewayFault {
    /// Closes with this code. After 4007 and 4009 the session cannot be resumed.
    Close(u16),
    /// Cuts the TCP connection without a close frame.
    Drop,
    /// Keeps the connection open, but sends no more events or heartbeat acknowledgements.
    Silence,
    /// Asks the bot to reconnect and resume (op 7).
    Reconnect,
    /// Sends an `INTERACTION_CREATE` that no client can decode.
    UndecodableEvent,
}

enum Order {
    Send(Utf8Bytes),
    Close(u16),
    Drop,
    Silence,
}

/// The way to one connection's task.
#[derive(Clone)]
struct Link {
    orders: mpsc::UnboundedSender<Order>,
    at_resume_url: bool,
}

impl Link {
    fn order(&self, order: Order) {
        // A connection that has ended needs no orders; its events wait in the session.
        let _ = self.orders.send(order);
    }

    fn send(&self, op: u8, data: Value) {
        self.order(Order::Send(json!({ "op": op, "d": data }).to_string().into()));
    }
}

#[derive(Deserialize)]
struct Packet {
    op: u8,
    #[serde(default)]
    d: Value,
}

pub(crate) async fn serve(discord: Discord, mut socket: WebSocket, at_resume_url: bool) {
    let (sender, mut orders) = mpsc::unbounded_channel();
    let link = Link { orders: sender, at_resume_url };
    let interval = discord.state().settings.heartbeat_interval;
    link.send(op::HELLO, json!({ "heartbeat_interval": interval.as_millis() as u64 }));

    let mut mute = false;
    loop {
        tokio::select! {
            Some(order) = orders.recv(), if !mute => {
                let frame = match order {
                    Order::Send(text) => Message::Text(text),
                    Order::Close(code) => Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() })),
                    Order::Drop => break,
                    Order::Silence => {
                        mute = true;
                        continue;
                    }
                };
                // After closing, read on: dropping unread input would reset the connection.
                mute = matches!(frame, Message::Close(_));
                if socket.send(frame).await.is_err() {
                    break;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Message::Text(text))) if !mute => discord.change(|state| state.receive(&link, &text)),
                Some(Ok(Message::Close(Some(CloseFrame { code: 1000 | 1001, .. })))) => {
                    discord.change(|state| state.sessions.end(&link));
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
        }
    }
    discord.change(|state| state.sessions.detach(&link));
}

impl State {
    fn receive(&mut self, link: &Link, text: &str) {
        let outcome =
            serde_json::from_str(text).map_err(login::undecodable).and_then(|Packet { op, d }| {
                match op {
                    op::HEARTBEAT => {
                        link.send(op::HEARTBEAT_ACK, Value::Null);
                        Ok(())
                    }
                    op::IDENTIFY => self.identify(link, d),
                    op::RESUME => self.resume(link, d),
                    op::PRESENCE | op::VOICE_STATE | op::REQUEST_MEMBERS => Ok(()),
                    _ => Err((close::UNKNOWN_OPCODE, format!("unknown opcode {op}"))),
                }
            });
        if let Err((code, why)) = outcome {
            self.gateway_violation(code.into(), &why);
            self.sessions.detach(link);
            link.order(Order::Close(code));
        }
    }

    fn gateway_violation(&mut self, code: u32, why: &str) {
        self.violations
            .push(crate::Violation { code: Some(code), detail: format!("gateway: {why}") });
    }
}
