//! What the bot may do in a channel.

use serenity::all::{GuildChannel, Member, PartialGuild, Permissions};
use serenity::http::Route;

use crate::discord::{Bot, RestError};
use crate::model::{ChannelId, Permission, ServerId};

/// To edit a message of its own by the channel, pictures and all.
pub const TO_EDIT: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::EMBED_LINKS).union(Permissions::ATTACH_FILES);
/// Reading history lets the bot see whether a card that it could not record has arrived.
const ALSO_ASKED_FOR: Permissions =
    Permissions::SEND_MESSAGES_IN_THREADS.union(Permissions::READ_MESSAGE_HISTORY);

fn bit(permission: Permission) -> Permissions {
    match permission {
        Permission::ViewChannel => Permissions::VIEW_CHANNEL,
        Permission::SendMessages => Permissions::SEND_MESSAGES,
        Permission::EmbedLinks => Permissions::EMBED_LINKS,
        Permission::AttachFiles => Permissions::ATTACH_FILES,
    }
}

/// What the invite link asks for.
pub(super) fn wanted() -> Permissions {
    Permission::ALL.into_iter().map(bit).fold(ALSO_ASKED_FOR, Permissions::union)
}

impl Bot {
    /// What the bot lacks to post in `channel`. If Discord cannot say, the first post will tell.
    pub(in crate::discord) async fn missing_permissions(
        &self,
        server: ServerId,
        channel: ChannelId,
    ) -> Vec<Permission> {
        let (guild_id, channel_id) = ((server.0 as u64).into(), (channel.0 as u64).into());
        let held = async {
            let channel: GuildChannel = self.rest.get(Route::Channel { channel_id }).await?;
            let guild: PartialGuild = self.rest.get(Route::Guild { guild_id }).await?;
            let me: Member =
                self.rest.get(Route::GuildMember { guild_id, user_id: self.identity.user }).await?;
            Ok::<_, RestError>(guild.user_permissions_in(&channel, &me))
        };
        match held.await {
            Ok(held) => Permission::ALL.into_iter().filter(|&it| !held.contains(bit(it))).collect(),
            Err(error) if error.is_final() => vec![Permission::ViewChannel],
            Err(_) => Vec::new(),
        }
    }
}
