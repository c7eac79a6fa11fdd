//! Keeps messages true: notes what each one shows, and draws it again when that has changed.
//!
//! Two edits of one message can pass each other on the way to Discord. So whoever has edited one
//! looks at its subject once more, and makes the message due if it has fallen behind.

use jiff::SignedDuration;

use super::request::Viewer;
use super::{Error, Play, Shown, View};
use crate::model::{Address, Language, LiveMessage, MessageId, Preferences, ServerId, Subject};
use crate::store::Claim;

/// An edit that has not been confirmed by then is made again.
const CLAIM: SignedDuration = SignedDuration::from_secs(30);
const LONGEST_RETRY_SECONDS: i64 = 600;

/// A message that is due, and what it should show.
pub struct Redraw {
    pub claim: Claim,
    pub view: View,
    pub preferences: Preferences,
    pub language: Language,
}

pub enum EditOutcome {
    Done(Option<Shown>),
    /// Discord has asked for this pause.
    Wait(SignedDuration),
    Failed,
    /// No edit will ever succeed.
    Impossible,
}

impl Play {
    /// `message` has just been made to show `shown`.
    pub async fn follow(
        &self,
        message: LiveMessage,
        shown: Shown,
        is_private: bool,
    ) -> Result<(), Error> {
        let now = self.clock.now();
        if let (Subject::Board(game), Address::Channel) = (shown.subject, &message.address)
            && self.store.follows_board(message.id, game, shown.version).await?
        {
            return Ok(());
        }
        // Stored before it is checked, so that no change can fall between the two.
        if shown.needs_following(is_private, now) {
            self.store.follow(&message, shown.changes_at).await?;
        }
        let is_newest = shown.is_newest_until.is_some_and(|moment| now < moment);
        if self.has_changed(shown, is_newest).await? {
            self.store.follow(&message, Some(now)).await?;
        }
        Ok(())
    }

    /// `message` has been pressed, and the reply went elsewhere. This renews its address, and
    /// draws it again if it `is_behind` or may have missed something.
    pub async fn revisit(&self, message: LiveMessage, is_behind: bool) -> Result<(), Error> {
        if is_behind || self.store.live_message(message.id).await?.as_ref() != Some(&message) {
            self.store.follow(&message, Some(self.clock.now() + message.subject.batch())).await?;
        }
        Ok(())
    }

    /// Takes on a message that is due, until [`Self::finish_redraw`].
    pub async fn claim_redraw(&self, id: MessageId) -> Result<Option<Redraw>, Error> {
        let now = self.clock.now();
        let Some(claim) = self.store.claim(id, now, now + CLAIM).await? else { return Ok(None) };
        let LiveMessage { subject, server, address, .. } = &claim.message;
        let view = match address.works_at(now) {
            true => self.draw(*subject, *server, *address != Address::Channel).await?,
            false => None,
        };
        let Some(view) = view else { return Ok(self.store.abandon(&claim).await.map(|()| None)?) };
        let preferences = match &view {
            View::Board(board) => self.store.preferences(board.game.owner, None).await?.0,
            _ => Preferences::default(),
        };
        let language = match (address, server) {
            (Address::Channel, Some(server)) => self.store.server(*server).await?.language(),
            _ => claim.message.language,
        };
        Ok(Some(Redraw { claim, view, preferences, language }))
    }

    pub async fn finish_redraw(&self, mut claim: Claim, outcome: EditOutcome) -> Result<(), Error> {
        let now = self.clock.now();
        let due_at = match outcome {
            EditOutcome::Done(Some(shown)) if !shown.is_final => {
                claim.failures = 0;
                let is_behind = self.has_changed(shown, false).await?;
                if is_behind { Some(now + shown.subject.batch()) } else { shown.changes_at }
            }
            EditOutcome::Done(_) | EditOutcome::Impossible => {
                self.store.abandon(&claim).await?;
                // If it is still there, it has been given a new subject or address meanwhile.
                Some(now)
            }
            EditOutcome::Wait(pause) => Some(now + pause),
            EditOutcome::Failed => {
                claim.failures += 1;
                let pause = LONGEST_RETRY_SECONDS.min(1 << (claim.failures - 1).min(10));
                Some(now + SignedDuration::from_secs(pause))
            }
        };
        Ok(self.store.release(&claim, due_at).await?)
    }

    /// A board that `is_newest` in its message is left to the replies to further jumps.
    async fn has_changed(&self, shown: Shown, is_newest: bool) -> Result<bool, Error> {
        let current = match shown.subject {
            // Without the coach's search, which drawing it would take.
            Subject::Board(id) => self.store.game(id).await?.map(|mut game| {
                game.catch_up(self.clock.now());
                Shown::board(&game)
            }),
            subject => self.draw(subject, None, false).await?.and_then(|view| self.shown(&view)),
        };
        Ok(current.is_none_or(|current| {
            current.fingerprint != shown.fingerprint
                || current.revision != shown.revision && !is_newest
        }))
    }

    /// `None` for a race that is no longer kept.
    async fn draw(
        &self,
        subject: Subject,
        server: Option<ServerId>,
        may_lag: bool,
    ) -> Result<Option<View>, Error> {
        Ok(Some(match subject {
            Subject::Card(server, day) => self.card(server, day, may_lag).await?,
            Subject::Board(id) => match self.store.game(id).await? {
                Some(game) => {
                    // An attempt whose time is up is settled first, so that its board can tell its place.
                    let game = self.change(game, |_, _| Ok(())).await?;
                    self.board(Viewer { user: game.owner, server }, game, None).await
                }
                None => View::GameGone,
            },
            Subject::Race(id) | Subject::Seat(id, _) => {
                let Some(race) = self.store.race(id).await? else { return Ok(None) };
                match subject {
                    Subject::Seat(_, user) => self.seat(race, user).await?,
                    _ => self.race_view(race).await?,
                }
            }
        }))
    }
}
