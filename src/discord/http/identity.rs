//! Who the bot is.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, UserId};
use serenity::http::Route;

use super::{Rest, RestError, permissions};

const USER_INSTALL: &str = "1";

pub struct Identity {
    pub(in crate::discord) application: ApplicationId,
    pub(in crate::discord) user: UserId,
    pub name: String,
    /// Whether the application lets members install it for themselves.
    pub has_user_installs: bool,
    pub privacy_policy: Option<String>,
}

impl Identity {
    pub async fn fetch(rest: &Rest) -> Result<Identity, RestError> {
        #[derive(Deserialize)]
        struct Application {
            id: ApplicationId,
            integration_types_config: Option<HashMap<String, IgnoredAny>>,
            privacy_policy_url: Option<String>,
        }
        #[derive(Deserialize)]
        struct User {
            id: UserId,
            username: String,
        }
        let user: User = rest.get(Route::UserMe).await?;
        let application: Application = rest.get(Route::Oauth2ApplicationCurrent).await?;
        Ok(Identity {
            application: application.id,
            user: user.id,
            name: user.username,
            has_user_installs: application
                .integration_types_config
                .is_some_and(|it| it.contains_key(USER_INSTALL)),
            privacy_policy: application.privacy_policy_url.filter(|url| !url.is_empty()),
        })
    }

    pub fn user_install_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=applications.commands&integration_type={USER_INSTALL}",
            self.application,
        )
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.application,
            permissions::wanted().bits(),
        )
    }
}
