//! What is a member's own: their settings, their help page, and their right to be forgotten.

use super::{Answer, Caller, Error, Play, Settings, View};
use crate::model::{Preferences, Presentation, Topic};

impl Play {
    /// A reply is worth sending in the default style if the settings cannot be read.
    pub async fn presentation(&self, caller: &Caller) -> Presentation {
        let stored = self.store.preferences(caller.user, caller.venue.server()).await;
        let (preferences, admins_choice) = stored.unwrap_or_default();
        Presentation::new(caller.locales, preferences, admins_choice)
    }

    pub(super) async fn settings(&self, caller: &Caller, asked: Settings) -> Answer {
        let (old, _) = self.store.preferences(caller.user, None).await?;
        let new = Preferences {
            theme: asked.theme.unwrap_or(old.theme),
            text_board: asked.text_board.unwrap_or(old.text_board),
            language: asked.language.unwrap_or(old.language),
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
