//! What the bot may do in a channel.

use serenity::all::{GuildChannel, Member, PartialGuild, Permissions};
use serenity::http::Route;

use crate::discord::{Bot, RestError};
use crate::model::{ChannelId, Permission, Rights, RoleId, ServerId};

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
        Permission::CreatePublicThreads => Permissions::CREATE_PUBLIC_THREADS,
        Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::MentionEveryone => Permissions::MENTION_EVERYONE,
    }
}

/// What the invite link asks for.
pub(super) fn wanted() -> Permissions {
    Permission::ALL
        .into_iter()
        .filter(|it| it.is_basic())
        .map(bit)
        .fold(ALSO_ASKED_FOR, Permissions::union)
}

impl Bot {
    /// If Discord cannot say, the first post will tell.
    pub(in crate::discord) async fn rights(&self, server: ServerId, channel: ChannelId) -> Rights {
        let (guild_id, channel_id) = ((server.0 as u64).into(), (channel.0 as u64).into());
        let rights = async {
            let channel: GuildChannel = self.rest.get(Route::Channel { channel_id }).await?;
            let guild: PartialGuild = self.rest.get(Route::Guild { guild_id }).await?;
            let me: Member =
                self.rest.get(Route::GuildMember { guild_id, user_id: self.identity.user }).await?;
            let held = guild.user_permissions_in(&channel, &me);
            let mentionable = guild.roles.values().filter(|role| role.mentionable);
            Ok::<_, RestError>(Rights {
                withheld: Permission::ALL
                    .into_iter()
                    .filter(|&it| !held.contains(bit(it)))
                    .collect(),
                mentionable: mentionable.map(|role| RoleId(role.id.into())).collect(),
            })
        };
        rights.await.unwrap_or_else(|error| Rights {
            withheld: Vec::from_iter(error.is_final().then_some(Permission::ViewChannel)),
            ..Rights::default()
        })
    }
}
