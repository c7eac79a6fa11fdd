//! The only code that names serenity: commands and presses in, messages out.

mod autocomplete;
mod chores;
mod commands;
pub mod custom_id;
mod daily_post;
mod events;
mod gateway;
mod incoming;
mod live_edits;
mod logins;
pub mod message;
mod pace;
pub mod responder;
mod rest;
mod rights;
mod session;
mod studio;
mod text;
pub mod view;

use std::sync::Arc;

pub use gateway::{Gateway, GatewayError};
pub use rest::{Rest, RestError};
pub use rights::Identity;

use crate::metrics::Metrics;
use crate::play::Play;
use studio::Studio;

/// All that answering an interaction or sending a message takes.
pub struct Bot {
    pub play: Play,
    rest: Rest,
    identity: Identity,
    studio: Studio,
    metrics: Arc<Metrics>,
}

impl Bot {
    pub fn new(play: Play, rest: Rest, identity: Identity, metrics: Arc<Metrics>) -> Arc<Bot> {
        Arc::new(Bot { play, rest, identity, studio: Studio::new(), metrics })
    }
}
