//! Guilds, channels, users and permissions, and their JSON forms.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use crate::refusal::{Checked, Code};
use crate::{BOT, CHANNEL, GUILD};

const JOINED_AT: &str = "2024-01-01T00:00:00Z";
const OWNER: u64 = BOT + 1;
const USE_COMMANDS: u64 = 1 << 31;

/// A channel [permission](https://discord.com/developers/docs/topics/permissions) of the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u64)]
pub enum Permission {
    ViewChannel = 1 << 10,
    SendMessages = 1 << 11,
    EmbedLinks = 1 << 14,
    AttachFiles = 1 << 15,
    ReadMessageHistory = 1 << 16,
    SendMessagesInThreads = 1 << 38,
}

impl Permission {
    const EVERYONE: u64 = Self::ViewChannel as u64
        | Self::SendMessages as u64
        | Self::EmbedLinks as u64
        | Self::AttachFiles as u64
        | Self::ReadMessageHistory as u64
        | Self::SendMessagesInThreads as u64
        | USE_COMMANDS;
    const ADMINISTRATOR: u64 = (1 << 47) - 1;

    pub(crate) fn of_member(admin: bool) -> u64 {
        if admin { Self::ADMINISTRATOR } else { Self::EVERYONE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Text { guild: u64 },
    Thread { guild: u64, parent: u64 },
    Direct { user: u64 },
}

impl Place {
    pub fn guild(self) -> Option<u64> {
        match self {
            Self::Text { guild } | Self::Thread { guild, .. } => Some(guild),
            Self::Direct { .. } => None,
        }
    }
}

struct Channel {
    place: Place,
    denied: u64,
    deleted: bool,
}

#[derive(Default)]
struct Guild {
    channels: Vec<u64>,
    left: bool,
}

pub struct World {
    guilds: BTreeMap<u64, Guild>,
    channels: HashMap<u64, Channel>,
    pub names: HashMap<u64, String>,
}

impl Default for World {
    fn default() -> Self {
        let mut world =
            Self { guilds: BTreeMap::new(), channels: HashMap::new(), names: HashMap::new() };
        world.add_channel(CHANNEL, Place::Text { guild: GUILD });
        world
    }
}

impl World {
    pub fn set_joined(&mut self, guild: u64, joined: bool) {
        self.guilds.entry(guild).or_default().left = !joined;
    }

    pub fn knows(&self, guild: u64) -> bool {
        self.guilds.contains_key(&guild)
    }

    pub fn has_joined(&self, guild: u64) -> bool {
        self.guilds.get(&guild).is_some_and(|guild| !guild.left)
    }

    pub fn guilds(&self) -> impl Iterator<Item = u64> {
        self.guilds.iter().filter(|(_, guild)| !guild.left).map(|(&id, _)| id)
    }

    /// Does nothing if the id is taken, so a deleted channel stays deleted.
    pub fn add_channel(&mut self, id: u64, place: Place) {
        self.channels.entry(id).or_insert_with(|| {
            if let Place::Text { guild } = place {
                self.guilds.entry(guild).or_default().channels.push(id);
            }
            Channel { place, denied: 0, deleted: false }
        });
    }

    pub fn delete_channel(&mut self, id: u64) {
        self.expect_channel(id).deleted = true;
    }

    pub fn deny(&mut self, id: u64, permissions: &[Permission]) {
        self.expect_channel(id).denied = permissions.iter().fold(0, |bits, &one| bits | one as u64);
    }

    fn expect_channel(&mut self, id: u64) -> &mut Channel {
        self.channels
            .get_mut(&id)
            .unwrap_or_else(|| panic!("no channel {id}: make it with `Member::in_channel`"))
    }

    pub fn place(&self, channel: u64) -> Option<Place> {
        self.channels.get(&channel).filter(|channel| !channel.deleted).map(|channel| channel.place)
    }

    fn denied(&self, channel: u64) -> u64 {
        self.channels.get(&channel).map_or(0, |channel| match channel.place {
            Place::Thread { parent, .. } => channel.denied | self.denied(parent),
            _ => channel.denied,
        })
    }

    pub fn bot_permissions(&self, channel: u64) -> u64 {
        Permission::EVERYONE & !self.denied(channel)
    }

    pub fn allows(&self, channel: u64, permission: Permission) -> bool {
        self.bot_permissions(channel) & permission as u64 != 0
    }

    pub fn require(&self, channel: u64, permission: Permission) -> Checked {
        if self.allows(channel, permission) {
            return Ok(());
        }
        let code = if permission == Permission::ViewChannel {
            Code::MISSING_ACCESS
        } else {
            Code::MISSING_PERMISSIONS
        };
        Err(code.because(format_args!("the bot lacks {permission:?}")))
    }

    /// The channel, if the bot can see it.
    pub fn visible(&self, channel: u64) -> Checked<Place> {
        let place = self.place(channel).ok_or(Code::UNKNOWN_CHANNEL)?;
        if place.guild().is_some_and(|guild| !self.has_joined(guild)) {
            return Err(Code::MISSING_ACCESS.because("the bot has left that guild"));
        }
        self.require(channel, Permission::ViewChannel)?;
        Ok(place)
    }

    pub fn user_json(&self, id: u64) -> Value {
        let username = if id == BOT { "bot".to_owned() } else { format!("user{id}") };
        json!({ "id": id.to_string(), "username": username, "global_name": self.names.get(&id), "bot": id == BOT })
    }

    pub fn member_json(&self, id: u64) -> Value {
        json!({
            "user": self.user_json(id), "roles": [], "joined_at": JOINED_AT,
            "deaf": false, "mute": false, "flags": 0,
        })
    }

    pub fn channel_json(&self, id: u64, place: Place) -> Value {
        let (number, name) = (id.to_string(), channel_name(id));
        match place {
            Place::Direct { user } => {
                json!({ "id": number, "type": 1, "recipients": [self.user_json(user)] })
            }
            Place::Thread { guild, parent } => json!({
                "id": number, "type": 11, "name": name, "guild_id": guild.to_string(), "parent_id": parent.to_string(),
            }),
            Place::Text { guild } => {
                let denied = self.denied(id);
                let overwrite = (denied != 0)
                    .then(|| json!({ "id": BOT.to_string(), "type": 1, "allow": "0", "deny": denied.to_string() }));
                json!({
                    "id": number, "type": 0, "name": name, "guild_id": guild.to_string(), "position": 0,
                    "permission_overwrites": overwrite.as_slice(),
                })
            }
        }
    }

    /// The guild as `GUILD_CREATE` gives it.
    pub fn joined_guild_json(&self, id: u64) -> Value {
        let channels = self.guilds.get(&id).into_iter().flat_map(|guild| &guild.channels);
        let mut guild = guild_json(id);
        guild["channels"] = channels
            .filter_map(|&channel| Some(self.channel_json(channel, self.place(channel)?)))
            .collect();
        guild["members"] = json!([self.member_json(BOT)]);
        guild["member_count"] = json!(1);
        guild["joined_at"] = json!(JOINED_AT);
        guild["large"] = json!(false);
        for list in
            ["voice_states", "threads", "presences", "stage_instances", "guild_scheduled_events"]
        {
            guild[list] = json!([]);
        }
        guild
    }
}

pub fn channel_name(id: u64) -> String {
    if id == CHANNEL { "general".to_owned() } else { format!("channel-{id}") }
}

pub fn roles_json(guild: u64) -> Value {
    json!([{
        "id": guild.to_string(), "name": "@everyone", "permissions": Permission::EVERYONE.to_string(),
        "position": 0, "color": 0, "colors": { "primary_color": 0 }, "flags": 0,
        "hoist": false, "managed": false, "mentionable": false,
    }])
}

pub fn guild_json(id: u64) -> Value {
    json!({
        "id": id.to_string(), "name": format!("Guild {id}"), "owner_id": OWNER.to_string(),
        "roles": roles_json(id), "emojis": [], "stickers": [], "features": [], "preferred_locale": "en-US",
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "system_channel_flags": 0,
        "premium_tier": 0, "premium_progress_bar_enabled": false,
    })
}
