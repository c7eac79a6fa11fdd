//! Who the bot is.

use serde::Deserialize;
use serenity::all::{ApplicationId, UserId};
use serenity::http::Route;

use super::{Rest, RestError, permissions};

pub struct Identity {
    pub(in crate::discord) application: ApplicationId,
    pub(in crate::discord) user: UserId,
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
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.application,
            permissions::wanted().bits(),
        )
    }
}
