//! The interactions whose tokens the bot may still use.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use crate::commands::Choice;
use crate::messages::Cause;
use crate::{Message, limits};

/// How many finished interactions stay usable. Remembering every token for its 15 minutes would
/// take hundreds of megabytes under load.
const REMEMBERED: usize = 20_000;

/// What a bot fills a placeholder of the wrong privacy with, before it follows up.
const FILLER: &str = "…";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Command,
    Press { message: u64 },
    Autocomplete { option_kind: u8 },
}

impl Kind {
    /// The interaction's `type`.
    pub fn code(self) -> u8 {
        match self {
            Self::Command => 2,
            Self::Press { .. } => 3,
            Self::Autocomplete { .. } => 4,
        }
    }
}

/// How far the bot has got with its answer.
#[derive(Default)]
pub struct Progress {
    pub first_answer: Option<Duration>,
    pub deferred: bool,
    pub message: Option<Message>,
    pub choices: Vec<Choice>,
}

pub struct Interaction {
    pub cause: Cause,
    pub channel: u64,
    pub sent: Instant,
    pub answered: bool,
    /// Whether every new message is private, whatever the bot asks for.
    pub forced_private: bool,
    pub follow_ups: usize,
    /// Whether the bot deleted its placeholder while that was still loading.
    pub placeholder_deleted: bool,
    /// The message that `@original` names.
    pub original: Option<u64>,
    /// Dropped with the real answer, so that no message is held here.
    pub progress: Option<watch::Sender<Progress>>,
}

impl Interaction {
    pub fn report(&self, change: impl FnOnce(&mut Progress)) {
        if let Some(progress) = &self.progress {
            progress.send_modify(change);
        }
    }

    /// Hands the member the real answer, unless they have had one.
    pub fn finish(&mut self, message: Message) {
        self.report(|progress| progress.message = Some(message));
        self.progress = None;
    }

    /// Whether the message is this interaction's own placeholder, holding nothing but filler.
    pub fn is_filler(&self, message: &Message) -> bool {
        let Message { content, embeds, attachments, rows, cause, .. } = message;
        let is_own =
            cause.as_ref().is_some_and(|cause| cause.interaction == self.cause.interaction);
        is_own
            && content == FILLER
            && embeds.is_empty()
            && attachments.is_empty()
            && rows.is_empty()
    }

    /// An empty new message that answers this interaction.
    pub fn reply(&self, id: u64, private: bool) -> Message {
        let private_to = (private || self.forced_private).then_some(self.cause.user);
        Message {
            id,
            channel: self.channel,
            private_to,
            cause: Some(self.cause.clone()),
            ..Message::default()
        }
    }

    fn is_awaited(&self) -> bool {
        self.progress.as_ref().is_some_and(|progress| !progress.is_closed())
    }
}

#[derive(Default)]
pub struct Interactions {
    by_id: HashMap<u64, Interaction>,
    order: VecDeque<u64>,
    expired_before: u64,
}

impl Interactions {
    pub fn token(id: u64) -> String {
        format!("interaction-token-{id}")
    }

    pub fn insert(&mut self, interaction: Interaction) {
        // Two out for each one in, so the backlog shrinks again after a burst of slow answers.
        for _ in 0..2 {
            if self.order.len() >= REMEMBERED
                && let Some(oldest) = self.order.pop_front()
            {
                if self.by_id[&oldest].is_awaited() {
                    self.order.push_back(oldest);
                } else {
                    self.by_id.remove(&oldest);
                }
            }
        }
        self.order.push_back(interaction.cause.interaction);
        self.by_id.insert(interaction.cause.interaction, interaction);
    }

    /// `None` if the token is unknown or has expired.
    pub fn get(&mut self, token: &str) -> Option<&mut Interaction> {
        let id = token
            .strip_prefix("interaction-token-")?
            .parse()
            .ok()
            .filter(|&id| id >= self.expired_before)?;
        self.by_id
            .get_mut(&id)
            .filter(|interaction| interaction.sent.elapsed() < limits::TOKEN_LIFE)
    }

    pub fn expire_before(&mut self, id: u64) {
        self.expired_before = id;
    }
}
