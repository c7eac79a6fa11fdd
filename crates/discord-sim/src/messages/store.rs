//! Keeps messages, and applies the bot's requests to them.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Instant;

use axum::body::Bytes;
use serde::Deserialize;
use serde_json::Value;

use super::parts::Row;
use super::{Attachment, EPHEMERAL, Embed, Message, check};
use crate::interactions::Interactions;
use crate::limits;
use crate::refusal::{Checked, Code, check_length};
use crate::state::{Log, State};

/// The body of a request to create or edit a message. What it omits stays as it was.
#[derive(Default, Deserialize)]
pub struct Draft {
    content: Option<String>,
    embeds: Option<Vec<Embed>>,
    components: Option<Vec<Row>>,
    attachments: Option<Vec<Listed>>,
    allowed_mentions: Option<AllowedMentions>,
    flags: Option<u64>,
    nonce: Option<Value>,
    pub enforce_nonce: Option<bool>,
}

/// An attachment to keep, by its id, or an upload, by its index.
#[derive(Deserialize)]
struct Listed {
    id: Value,
    description: Option<String>,
}

#[derive(Deserialize)]
struct AllowedMentions {
    #[serde(default)]
    parse: Vec<String>,
    #[serde(default)]
    roles: Vec<String>,
}

pub struct Upload {
    pub index: u64,
    pub filename: String,
    pub bytes: Bytes,
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

impl Draft {
    pub fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags & EPHEMERAL != 0)
    }

    pub fn has_embeds(&self) -> bool {
        self.embeds.as_ref().is_some_and(|embeds| !embeds.is_empty())
    }

    pub fn nonce(&self) -> Checked<Option<String>> {
        let nonce = self.nonce.as_ref().map(plain);
        check_length("nonce", nonce.as_deref().unwrap_or_default(), ..=limits::NONCE)?;
        Ok(nonce)
    }

    /// Those that the text mentions and `allowed_mentions` names.
    pub fn mentioned_roles(&self) -> impl Iterator<Item = u64> {
        let allowed = self.allowed_mentions.iter().flat_map(|allowed| &allowed.roles);
        let is_mentioned = |id: &&String| {
            self.content.as_ref().is_some_and(|it| it.contains(&format!("<@&{id}>")))
        };
        allowed.filter(is_mentioned).filter_map(|id| id.parse().ok())
    }

    fn could_ping(&self) -> bool {
        self.content.as_ref().is_some_and(|content| content.contains('@'))
            && self.allowed_mentions.as_ref().is_none_or(|allowed| !allowed.parse.is_empty())
    }
}

#[derive(Default)]
pub struct Store {
    by_id: HashMap<u64, Message>,
    by_channel: HashMap<u64, BTreeSet<u64>>,
    /// Private messages do not last on Discord either, so only the latest are kept.
    private: Log<u64>,
    nonces: HashMap<String, (u64, Instant)>,
    nonce_order: Log<String>,
}

impl Store {
    pub fn get(&self, id: u64) -> Checked<&Message> {
        Ok(self.by_id.get(&id).ok_or(Code::UNKNOWN_MESSAGE)?)
    }

    /// Oldest first.
    pub fn in_channel(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.by_channel.get(&channel).into_iter().flatten().map(|id| &self.by_id[id])
    }

    pub fn put(&mut self, message: Message) {
        let (id, channel, private) = (message.id, message.channel, message.is_private());
        if self.by_id.insert(id, message).is_none() {
            self.by_channel.entry(channel).or_default().insert(id);
            if private && let Some(oldest) = self.private.push(id) {
                self.remove(oldest);
            }
        }
    }

    pub fn remove(&mut self, id: u64) {
        if let Some(message) = self.by_id.remove(&id) {
            self.by_channel.entry(message.channel).or_default().remove(&id);
        }
    }

    pub fn clear_channel(&mut self, channel: u64) {
        for id in self.by_channel.remove(&channel).unwrap_or_default() {
            self.by_id.remove(&id);
        }
    }

    /// Nonces belong to the author, not to a channel.
    pub fn with_nonce(&self, nonce: &str) -> Option<&Message> {
        let (id, at) = self.nonces.get(nonce)?;
        self.by_id.get(id).filter(|_| at.elapsed() < limits::NONCE_LIFE)
    }

    pub fn remember_nonce(&mut self, nonce: String, message: u64) {
        if self.nonces.insert(nonce.clone(), (message, Instant::now())).is_none()
            && let Some(oldest) = self.nonce_order.push(nonce)
        {
            self.nonces.remove(&oldest);
        }
    }

    pub fn forget_nonces(&mut self) {
        self.nonces.clear();
        self.nonce_order.take();
    }
}

impl State {
    pub fn edit_message(&mut self, id: u64, draft: Draft, uploads: &[Upload]) -> Checked<Message> {
        let mut message = self.messages.get(id)?.clone();
        message.edits += u32::from(!message.loading);
        self.write_message(message, draft, uploads)
    }

    pub fn delete_as_bot(&mut self, id: u64) {
        if let Ok(Message { loading: true, cause: Some(cause), .. }) = self.messages.get(id)
            && let Some(interaction) =
                self.interactions.get(&Interactions::token(cause.interaction))
        {
            interaction.placeholder_deleted = true;
        }
        self.messages.remove(id);
    }

    /// Applies the draft to `message` and stores the result; or refuses, and changes nothing.
    pub fn write_message(
        &mut self,
        mut message: Message,
        draft: Draft,
        uploads: &[Upload],
    ) -> Checked<Message> {
        self.world.place(message.channel).ok_or(Code::UNKNOWN_CHANNEL)?;
        let could_ping = draft.could_ping();
        let piles_up =
            draft.attachments.is_none() && !uploads.is_empty() && !message.attachments.is_empty();

        let listed = |id: u64| {
            draft.attachments.iter().flatten().find(|listed| plain(&listed.id) == id.to_string())
        };
        message.attachments.retain(|old| draft.attachments.is_none() || listed(old.id).is_some());
        for upload in uploads {
            let alt_text = listed(upload.index).and_then(|listed| listed.description.clone());
            message.attachments.push(self.attach(message.id, upload, alt_text));
        }
        message.content = draft.content.unwrap_or(message.content);
        message.embeds = draft.embeds.unwrap_or(message.embeds);
        message.rows = draft.components.unwrap_or(message.rows);
        message.loading = false;
        check::message(&message)?;

        if could_ping {
            self.frown(format!(
                "text could ping, as allowed_mentions permits it: {:?}",
                message.content
            ));
        }
        if piles_up {
            self.frown("an edit piles uploads onto the old ones, as it has no `attachments` list");
        }
        self.inspect_files(&message);
        self.messages.put(message.clone());
        Ok(message)
    }

    fn attach(&mut self, message: u64, upload: &Upload, alt_text: Option<String>) -> Attachment {
        let id = self.ids.next();
        let url = format!("http://{}/attachments/{message}/{id}", self.address);
        Attachment {
            id,
            filename: upload.filename.clone(),
            alt_text,
            size: upload.bytes.len(),
            bytes: if self.settings.keep_files {
                Arc::from(&*upload.bytes)
            } else {
                Arc::default()
            },
            proxy_url: url.clone(),
            url,
        }
    }

    fn inspect_files(&mut self, message: &Message) {
        for file in &message.attachments {
            if file.alt_text.as_ref().is_none_or(|text| text.trim().is_empty()) {
                self.frown(format!("{} has no alt text", file.filename));
            }
        }
        let pictures = message.embeds.iter().flat_map(Embed::pictures);
        for name in pictures.filter_map(|url| url.strip_prefix("attachment://")) {
            if !message.attachments.iter().any(|file| file.filename == name) {
                self.frown(format!("an embed shows {name}, which is not attached"));
            }
        }
    }
}
