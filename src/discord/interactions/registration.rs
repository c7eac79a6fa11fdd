//! Tells Discord which commands there are.

use std::time::Duration;

use serenity::http::{LightMethod, Route};

use super::commands;
use crate::discord::http::Call;
use crate::discord::{Bot, RestError};

const REGISTER_AGAIN: Duration = Duration::from_secs(60);

impl Bot {
    /// Waits out Discord's faults and limits, while the commands of the last run go on working.
    pub async fn register_commands(&self) -> Result<(), RestError> {
        let route = Route::Commands { application_id: self.identity.application };
        let call = Call::new(LightMethod::Put, route).body(&commands::definitions(), None);
        loop {
            let error = match self.rest.send_with_retries(&call).await {
                Err(error) if error.is_passing() => error,
                settled => return settled.map(drop),
            };
            tracing::warn!(%error, "the slash commands will be registered later");
            let wait = if let RestError::Limited(wait) = error { wait } else { REGISTER_AGAIN };
            tokio::time::sleep(wait).await;
        }
    }
}
