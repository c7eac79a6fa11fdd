use peg_solver::notation::ParseError;
use peg_solver::{IllegalJump, Jump};

use crate::model::{ChannelId, Day, Mode};
use crate::store::StoreError;
use crate::workers::WorkError;

/// Why a request was not carried out. Nothing has changed.
#[derive(Debug)]
pub enum Refusal {
    Unreadable(ParseError),
    /// `place` is the jump's number in a list of several.
    Illegal {
        jump: Jump,
        rule: IllegalJump,
        place: Option<usize>,
    },
    NoGame,
    GameExpired,
    /// The game has moved on since the button was drawn.
    Stale(Mode),
    UnknownRequest,
    NotYours,
    NothingToUndo,
    NothingToReview,
    Embargoed,
    NoSuchPuzzle {
        today: Day,
    },
    NothingToShare,
    ServerOnly,
    AdminOnly,
    BadTime,
    UnknownZone {
        suggestions: Vec<String>,
    },
    MissingRights(ChannelId, Vec<&'static str>),
    NothingToStrike,
    RaceOver,
    RaceFull,
    HostOnly,
    NoRacers,
    TooFast {
        wait_seconds: u64,
    },
    Busy,
    Database(StoreError),
    Bug,
}

impl From<ParseError> for Refusal {
    fn from(error: ParseError) -> Refusal {
        Refusal::Unreadable(error)
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Refusal {
        Refusal::Database(error)
    }
}

impl From<WorkError> for Refusal {
    fn from(error: WorkError) -> Refusal {
        match error {
            WorkError::Full => Refusal::Busy,
            WorkError::Panicked => Refusal::Bug,
        }
    }
}
