//! Who the bot is, and what it may do.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, GuildChannel, Member, PartialGuild, Permissions, UserId};
use serenity::http::{LightMethod, Route};

use super::rest::Call;
use super::{Bot, Rest, RestError, commands};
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
const REGISTER_AGAIN: Duration = Duration::from_secs(60);

pub struct Identity {
    pub(super) application: ApplicationId,
    pub(super) user: UserId,
    pub name: String,
}

impl Identity {
    pub async fn fetch(rest: &Rest) -> Result<Identity, RestError> {
        #[derive(Deserialize)]
        struct Application {
            id: ApplicationId,
        }
        #[derive(Deserialize)]
        struct User {
            id: UserId,
            username: String,
        }
        let user: User = rest.get(Route::UserMe).await?;
        let application: Application = rest.get(Route::Oauth2ApplicationCurrent).await?;
        Ok(Identity { application: application.id, user: user.id, name: user.username })
    }

    pub fn invite_link(&self) -> String {
        let rights = TO_POST.iter().fold(ALSO_ASKED_FOR, |rights, &(right, _)| rights | right);
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.application,
            rights.bits(),
        )
    }
}

impl Bot {
    /// Waits out Discord's faults and limits, while the commands of the last run go on working.
    pub async fn register_commands(&self) -> Result<(), RestError> {
        let route = Route::Commands { application_id: self.identity.application };
        let call = Call::new(LightMethod::Put, route).body(&commands::definitions(), None);
        loop {
            let error = match self.rest.insist(&call).await {
                Err(error) if error.is_passing() => error,
                settled => return settled.map(drop),
            };
            tracing::warn!(%error, "the slash commands will be registered later");
            let wait = if let RestError::Limited(wait) = error { wait } else { REGISTER_AGAIN };
            tokio::time::sleep(wait).await;
        }
    }

    /// What the bot lacks to post in `channel`. If Discord cannot say, the first post will tell.
    pub(super) async fn missing_rights(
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
