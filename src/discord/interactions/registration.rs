//! Tells Discord which commands there are.

use std::time::Duration;

use serde_json::{Map, Value};
use serenity::http::{LightMethod, Route};

use super::commands;
use crate::discord::http::{Call, json};
use crate::discord::{Bot, Identity, Rest, RestError};

const REGISTER_AGAIN: Duration = Duration::from_secs(60);
/// The type of the command that Discord adds to an application with an Activity.
const ENTRY_POINT: u8 = 4;

pub type Registered = Map<String, Value>;

/// The commands that Discord has now.
pub async fn registered(rest: &Rest, identity: &Identity) -> Result<Vec<Registered>, RestError> {
    let call =
        Call::new(LightMethod::Get, Route::Commands { application_id: identity.application });
    json(&rest.send_with_retries(&call.query(vec![("with_localizations", "true".into())])).await?)
}

impl Bot {
    /// Waits out Discord's faults and limits, while the commands of the last run go on working.
    pub async fn register_commands(&self) -> Result<(), RestError> {
        loop {
            let error = match self.overwrite_commands().await {
                Err(error) if error.is_passing() => error,
                settled => return settled,
            };
            tracing::warn!(%error, "the slash commands will be registered later");
            let wait = if let RestError::Limited(wait) = error { wait } else { REGISTER_AGAIN };
            tokio::time::sleep(wait).await;
        }
    }

    /// Discord refuses a list that leaves an Activity's entry command out.
    async fn overwrite_commands(&self) -> Result<(), RestError> {
        let mut all = Vec::from(commands::definitions(self.identity.has_user_installs));
        for mut command in registered(&self.rest, &self.identity).await? {
            if command.get("type").is_some_and(|kind| kind == ENTRY_POINT) {
                command.retain(|key, value| {
                    !value.is_null() && !matches!(key.as_str(), "application_id" | "version")
                });
                all.push(command.into());
            }
        }
        let route = Route::Commands { application_id: self.identity.application };
        self.rest
            .send_with_retries(&Call::new(LightMethod::Put, route).body(&all, None))
            .await
            .map(drop)
    }
}
