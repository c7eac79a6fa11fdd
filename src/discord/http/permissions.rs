//! What the bot may do in a channel.

use serenity::all::{GuildChannel, Member, PartialGuild, Permissions};
use serenity::http::Route;

use crate::discord::{Bot, RestError};
use crate::model::{ChannelId, ServerId};

const TO_POST: [(Permissions, &str); 4] = [
    (Permissions::VIEW_CHANNEL, "View Channel"),
    (Permissions::SEND_MESSAGES, "Send Messages"),
    (Permissions::EMBED_LINKS, "Embed Links"),
    (Permissions::ATTACH_FILES, "Attach Files"),
];
/// Reading history lets the bot see whether a card that it could not record has arrived.
const ALSO_ASKED_FOR: Permissions =
    Permissions::SEND_MESSAGES_IN_THREADS.union(Permissions::READ_MESSAGE_HISTORY);

/// What the invite link asks for.
pub(super) fn wanted() -> Permissions {
    TO_POST.iter().fold(ALSO_ASKED_FOR, |all, &(permission, _)| all | permission)
}

impl Bot {
    /// What the bot lacks to post in `channel`. If Discord cannot say, the first post will tell.
    pub(in crate::discord) async fn missing_rights(
        &self,
        server: ServerId,
        channel: ChannelId,
    ) -> Vec<&'static str> {
        let (guild_id, channel_id) = ((server.0 as u64).into(), (channel.0 as u64).into());
        let held = async {
            let channel: GuildChannel = self.rest.get(Route::Channel { channel_id }).await?;
            let guild: PartialGuild = self.rest.get(Route::Guild { guild_id }).await?;
            let me: Member =
                self.rest.get(Route::GuildMember { guild_id, user_id: self.identity.user }).await?;
            Ok::<_, RestError>(guild.user_permissions_in(&channel, &me))
        };
        match held.await {
            Ok(held) => TO_POST
                .iter()
                .filter(|(right, _)| !held.contains(*right))
                .map(|&(_, name)| name)
                .collect(),
            Err(error) if error.is_final() => vec![TO_POST[0].1],
            Err(_) => Vec::new(),
        }
    }
}
