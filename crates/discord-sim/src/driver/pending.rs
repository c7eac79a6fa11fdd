//! Waiting for the bot's answer.

use std::pin::Pin;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use super::Error;
use crate::commands::Choice;
use crate::interactions::Progress;
use crate::state::State;
use crate::{Discord, Message};

/// An interaction that has been sent.
///
/// Awaiting it gives the message of its [`Answer`], and panics with the cause if there is none.
#[must_use = "the interaction has been sent, but nothing checks that it is answered"]
pub struct Pending {
    discord: Discord,
    what: String,
    progress: Result<watch::Receiver<Progress>, Error>,
    first_answer_due: Instant,
    patience: Duration,
}

/// The bot's real answer: its reply or update, or after a deferral the first edit or follow-up.
/// An edit that leaves a deferred reply with only "…" does not count.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The message made or changed, as that answer left it.
    pub message: Message,
    /// The time from sending to the first answer, which may have been a deferral.
    pub first_answer: Duration,
    /// Whether it was.
    pub deferred: bool,
}

impl Pending {
    pub(super) fn send(
        discord: &Discord,
        what: &str,
        send: impl FnOnce(&mut State) -> Result<watch::Receiver<Progress>, Error>,
    ) -> Self {
        let mut state = discord.state();
        Self {
            discord: discord.clone(),
            what: what.to_owned(),
            progress: send(&mut state),
            first_answer_due: Instant::now() + state.settings.first_answer_within,
            patience: state.settings.patience,
        }
    }

    /// Waits for the first answer, even a deferral, and returns how long it took.
    pub async fn acknowledged(&mut self) -> Result<Duration, Error> {
        self.wait(self.first_answer_due, |progress| progress.first_answer)
            .await?
            .ok_or(Error::NoAnswer)
    }

    /// Waits for the real answer.
    pub async fn answer(mut self) -> Result<Answer, Error> {
        let first_answer = self.acknowledged().await?;
        let answer = |progress: &Progress| {
            Some(Answer {
                message: progress.message.clone()?,
                first_answer,
                deferred: progress.deferred,
            })
        };
        self.wait(Instant::now() + self.patience, answer).await?.ok_or(Error::Abandoned)
    }

    pub(crate) async fn choices(mut self) -> Result<Vec<Choice>, Error> {
        let choices = |progress: &Progress| progress.first_answer.map(|_| progress.choices.clone());
        self.wait(self.first_answer_due, choices).await?.ok_or(Error::NoAnswer)
    }

    async fn wait<T>(
        &mut self,
        until: Instant,
        look: impl Fn(&Progress) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let progress = self.progress.as_mut().map_err(|error| error.clone())?;
        loop {
            let found = look(&progress.borrow_and_update());
            if found.is_some() || !matches!(timeout_at(until, progress.changed()).await, Ok(Ok(())))
            {
                return Ok(found);
            }
        }
    }
}

impl IntoFuture for Pending {
    type Output = Message;
    type IntoFuture = Pin<Box<dyn Future<Output = Message> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        let (discord, what) = (self.discord.clone(), self.what.clone());
        Box::pin(async move {
            self.answer().await.unwrap_or_else(|error| explain(&discord, &what, &error)).message
        })
    }
}

pub fn explain(discord: &Discord, what: &str, error: &Error) -> ! {
    panic!("{what}: {error} Violations: {:#?}", discord.violations())
}
