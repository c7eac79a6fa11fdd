//! What is a member's own: their settings, their help page, and their right to be forgotten.

use peg_render::Theme;

use super::{Answer, Caller, Error, Play, View};
use crate::model::{Preferences, Topic, UserId};

impl Play {
    /// A reply is worth sending in the default style if the settings cannot be read.
    pub async fn preferences(&self, user: UserId) -> Preferences {
        self.store.preferences(user).await.unwrap_or_default()
    }

    pub(super) async fn settings(
        &self,
        caller: &Caller,
        theme: Option<Theme>,
        text_board: Option<bool>,
    ) -> Answer {
        let old = self.store.preferences(caller.user).await?;
        let new = Preferences {
            theme: theme.unwrap_or(old.theme),
            text_board: text_board.unwrap_or(old.text_board),
        };
        if new != old {
            self.store.set_preferences(caller.user, new).await?;
        }
        Ok(View::Settings(new).privately())
    }

    pub(super) fn help(&self, caller: &Caller, topic: Topic) -> Result<View, Error> {
        self.solver.charge(caller.user)?;
        Ok(View::Help { topic, privacy_policy: self.privacy_policy.clone() })
    }

    pub(super) async fn forget(&self, caller: &Caller) -> Answer {
        self.store.forget(caller.user, &self.secret, self.clock.now()).await?;
        Ok(View::Forgotten.in_place())
    }
}
