//! Permission bits, and the sets that members and the app hold.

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
    pub(super) const EVERYONE: u64 = Self::ViewChannel as u64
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
