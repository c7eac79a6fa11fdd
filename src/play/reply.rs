//! What there is to show, as plain data. The wording and the drawing are done elsewhere.

use jiff::Timestamp;
use peg_solver::{Jump, Limit, Verdict};

use super::{GameReview, Impossible, Loss};
use crate::model::{
    Attempt, Contest, DailyPuzzle, Day, Game, Line, Opening, Period, Phase, Placed, Preferences,
    Problem, Race, RaceId, Record, Score, Server, ServerId, Streak, Tally, Topic, UserId,
};

pub struct Reply {
    pub view: View,
    pub place: Place,
    /// A second message, for the caller alone.
    pub aside: Option<View>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// Instead of the message that was pressed.
    InPlace,
    Public,
    Private,
}

pub enum View {
    Board(Box<BoardView>),
    /// In place of a board whose game has been deleted.
    GameGone,
    ConfirmReplace {
        game: Box<Game>,
        /// Who would lose something.
        member: UserId,
        opening: Opening,
        solo: bool,
    },
    ConfirmGiveUp(Box<Game>),
    GaveUp {
        contest: Contest,
        attempt: Attempt,
        solution: Box<View>,
    },
    /// The puzzle has closed here, but the member could still be ranked on it elsewhere.
    ConfirmForfeit {
        day: Day,
        wants_solution: bool,
    },
    /// The race is under way, and the member is not in it.
    ConfirmJoin(RaceId),
    /// Discord has made a reply private that was meant for all.
    OnlyYouSeeIt,
    Editor(Problem),
    /// A diagram can be read in two ways, each with the sign that it takes for a peg.
    WhichSign([(String, Problem); 2]),
    /// A line as an animation, or after `step` jumps.
    Line {
        line: Line,
        step: Option<usize>,
        /// Whether people are being ranked on its start, so that it must not reach a channel.
        is_secret: bool,
    },
    Impossible(Box<Impossible>),
    Undecided(Limit),
    Review(Box<Game>, GameReview),
    Card(Box<CardView>),
    Share {
        name: String,
        puzzle: DailyPuzzle,
        score: Score,
        streak: Streak,
    },
    Race(Box<RaceView>),
    /// A member's private message about a race, while it has no board to show.
    Seat {
        race: Race,
        user: UserId,
        phase: Phase,
    },
    Ranking(RankingView),
    Stats(StatsView),
    Settings(Preferences),
    Help {
        topic: Topic,
        privacy_policy: Option<String>,
    },
    ConfirmForget,
    Forgotten,
    Schedule {
        server: Box<Server>,
        now: Timestamp,
    },
    Struck {
        name: String,
        day: Day,
    },
}

impl View {
    pub(super) fn in_place(self) -> Reply {
        Reply { view: self, place: Place::InPlace, aside: None }
    }

    pub(super) fn publicly(self) -> Reply {
        Reply { view: self, place: Place::Public, aside: None }
    }

    pub(super) fn privately(self) -> Reply {
        Reply { view: self, place: Place::Private, aside: None }
    }

    /// In a new message, seen by those who see the game.
    pub(super) fn beside(self, game: &Game) -> Reply {
        if game.is_private() { self.privately() } else { self.publicly() }
    }
}

impl Reply {
    /// For a request that has no message of its own to change. A private board stays private.
    pub(super) fn in_a_new_message(self) -> Reply {
        match (self.place, &self.view) {
            (Place::InPlace, View::Board(board)) if board.game.is_private() => {
                self.view.privately()
            }
            (Place::InPlace, _) => self.view.publicly(),
            _ => self,
        }
    }

    pub(super) fn and_privately(self, aside: View) -> Reply {
        Reply { aside: Some(aside), ..self }
    }
}

pub struct BoardView {
    pub game: Game,
    pub note: Option<Note>,
    /// The jumps that win, if the coach is on and could tell in time.
    pub winning: Option<Vec<Jump>>,
}

/// What there is to say about the board on show.
pub enum Note {
    Hint(Jump),
    Lost(Loss),
    NoHint(Limit),
    Checked(Verdict),
    Impossible(Impossible),
    /// It is practice, because the member had their attempt before they were forgotten.
    Spent,
}

pub struct CardView {
    pub puzzle: DailyPuzzle,
    /// `None` once the puzzle has closed.
    pub closes_at: Option<Timestamp>,
    /// `None` in a direct message.
    pub server: Option<ServerDay>,
    /// Whether the bot can edit it only for a while after each press.
    pub may_lag: bool,
}

#[derive(Hash)]
pub struct ServerDay {
    pub id: ServerId,
    pub standings: Vec<Placed<Tally>>,
    pub entrants: usize,
    pub yesterdays_podium: Vec<Placed<Tally>>,
    pub streak: Streak,
}

#[derive(Hash)]
pub struct RaceView {
    pub race: Race,
    pub phase: Phase,
    /// The leader first.
    pub racers: Vec<Placed<RaceResult>>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct RaceResult {
    /// The best so far.
    pub score: Score,
    /// Whether the racer has won or given up.
    pub has_finished: bool,
}

pub struct RankingView {
    pub period: Period,
    pub day: Day,
    /// From 0.
    pub page: usize,
    pub rows: Vec<Placed<Tally>>,
    pub has_more: bool,
}

pub struct StatsView {
    pub name: String,
    pub results: Vec<(Day, Score)>,
    pub streak: Streak,
    pub records: Vec<Record>,
    /// From a Monday to today.
    pub recent_days: Vec<(Day, peg_render::Day)>,
}
