//! Guilds, channels, users and permissions.

mod json;
mod permissions;

use std::collections::{BTreeMap, HashMap};

pub use self::json::{channel_name, guild_json, roles_json};
pub use self::permissions::Permission;
use crate::refusal::{Checked, Code};
use crate::{CHANNEL, GUILD};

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
}
