//! What a message shows, in a form that tells when it has gone out of date.

use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::{SignedDuration, Timestamp};

use super::{BoardView, Context, Play, View};
use crate::model::{Contest, Game, Mode, Subject, Token};

/// Too short for a stale press, the redraw that it brings, and a press on that.
const PROMPTLY: SignedDuration = SignedDuration::from_secs(1);

/// What a message shows of its subject.
#[derive(Clone, Copy, Debug)]
pub struct Shown {
    pub subject: Subject,
    pub(super) fingerprint: u64,
    /// When it stops being true by itself.
    pub(super) changes_at: Option<Timestamp>,
    /// A game's, with which the usual press is checked in one query.
    pub(super) version: u32,
    pub(super) revision: u32,
    /// A reply that brings a new board, and arrives by then, cannot have passed a newer one: that
    /// would have had to come from its own buttons.
    pub(super) is_newest_until: Option<Timestamp>,
    pub(super) is_final: bool,
}

impl Shown {
    fn new(subject: Subject, content: impl Hash, changes_at: Option<Timestamp>) -> Shown {
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        Shown {
            subject,
            fingerprint: hasher.finish(),
            changes_at,
            version: 0,
            revision: 0,
            is_newest_until: None,
            is_final: false,
        }
    }

    /// A hint or a verdict is no part of it, and so is never wiped for being out of date.
    pub(super) fn board(game: &Game) -> Shown {
        let open = game.attempt.filter(|attempt| attempt.is_open());
        let deadline = open.map(|attempt| attempt.deadline);
        let shown = Shown::new(Subject::Board(game.id), (game.mode, deadline), deadline);
        Shown {
            version: game.version,
            revision: game.revision,
            is_final: game.mode == Mode::Replaced,
            ..shown
        }
    }

    /// A racer's board becomes that of the next round, if there is one.
    fn board_in_context(view: &BoardView) -> Shown {
        let (game, plain) = (&view.game, Shown::board(&view.game));
        match (game.contest(), view.context) {
            (
                Some(Contest::Race(id, round)),
                Some(Context::Race { rounds, next_change, is_break, .. }),
            ) if round < rounds => {
                let content = (game.id, plain.fingerprint, next_change, is_break);
                Shown {
                    revision: game.revision,
                    ..Shown::new(Subject::Seat(id, game.owner), content, next_change)
                }
            }
            _ => plain,
        }
    }

    /// A private message is worth following only if it will change while its token lasts.
    pub fn needs_following(&self, is_private: bool, now: Timestamp) -> bool {
        let changes_soon = self.changes_at.is_some_and(|moment| moment < now + Token::LIFE);
        !is_private || changes_soon && !matches!(self.subject, Subject::Card(..))
    }
}

impl Play {
    /// `None` for a view that follows nothing.
    pub fn shown(&self, view: &View) -> Option<Shown> {
        let now = self.clock.now();
        Some(match view {
            View::Board(board) => Shown {
                is_newest_until: board.note.is_none().then_some(now + PROMPTLY),
                ..Shown::board_in_context(board)
            },
            View::Card(card) => {
                let subject =
                    Subject::Card(card.server.as_ref().map(|server| server.id), card.puzzle.day);
                Shown::new(subject, (card.closes_at, &card.server), card.closes_at)
            }
            View::Race(view) => {
                Shown::new(Subject::Race(view.race.id), view, view.race.next_change(now))
            }
            View::Seat { race, user, phase } => {
                let content = (race.starts_at, race.has(*user), phase);
                let changes_at = race.next_change(now).filter(|_| race.has(*user));
                Shown::new(Subject::Seat(race.id, *user), content, changes_at)
            }
            _ => return None,
        })
    }
}
