//! Permission bits, and the sets that members and the app hold.

const USE_EXTERNAL_EMOJIS: u64 = 1 << 18;
const USE_COMMANDS: u64 = 1 << 31;
pub const USE_EXTERNAL_APPS: u64 = 1 << 50;

/// A channel [permission](https://discord.com/developers/docs/topics/permissions) of the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u64)]
pub enum Permission {
    ViewChannel = 1 << 10,
    SendMessages = 1 << 11,
    EmbedLinks = 1 << 14,
    AttachFiles = 1 << 15,
    ReadMessageHistory = 1 << 16,
    MentionEveryone = 1 << 17,
    CreatePublicThreads = 1 << 35,
    SendMessagesInThreads = 1 << 38,
}

impl Permission {
    pub(super) const EVERYONE: u64 = Self::ViewChannel as u64
        | Self::SendMessages as u64
        | Self::EmbedLinks as u64
        | Self::AttachFiles as u64
        | Self::ReadMessageHistory as u64
        | Self::SendMessagesInThreads as u64
        | Self::MentionEveryone as u64
        | Self::CreatePublicThreads as u64
        | USE_EXTERNAL_EMOJIS
        | USE_COMMANDS
        | USE_EXTERNAL_APPS;
    const ADMINISTRATOR: u64 = ((1 << 47) - 1) | USE_EXTERNAL_APPS;

    // https://discord.com/developers/docs/interactions/receiving-and-responding#interaction-object
    pub(super) const APP_IN_GROUP: u64 =
        Self::EmbedLinks as u64 | Self::AttachFiles as u64 | Self::MentionEveryone as u64;
    pub(super) const APP_IN_DM: u64 = Self::APP_IN_GROUP | USE_EXTERNAL_EMOJIS;
    /// Without its bot, an app has what `@everyone` has of the permissions that a reply can use.
    pub(super) const APP_AS_GUEST: u64 = Self::EVERYONE & Self::APP_IN_DM;

    /// Nothing can be denied to an administrator.
    pub(crate) fn of_member(admin: bool, denied: u64) -> u64 {
        if admin { Self::ADMINISTRATOR } else { Self::EVERYONE & !denied }
    }
}
