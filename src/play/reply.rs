//! What there is to show, as plain data. The wording and the drawing are done elsewhere.

use jiff::Timestamp;
use peg_solver::{Jump, Limit, Verdict};

use super::{GameReview, Impossible, Loss};
use crate::model::{
    DailyPuzzle, Day, Game, Line, Opening, Period, Phase, Placed, Preferences, Problem, Race,
    Record, Score, Server, Streak, Tally, Topic,
};

pub struct Reply {
    pub view: View,
    pub place: Place,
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
    ConfirmReplace {
        game: Box<Game>,
        opening: Opening,
        solo: bool,
    },
    ConfirmGiveUp(Box<Game>),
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
    WaitingForStart(Race),
    Ranking(RankingView),
    Stats(StatsView),
    Settings(Preferences),
    Help(Topic),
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
        Reply { view: self, place: Place::InPlace }
    }

    pub(super) fn publicly(self) -> Reply {
        Reply { view: self, place: Place::Public }
    }

    pub(super) fn privately(self) -> Reply {
        Reply { view: self, place: Place::Private }
    }

    /// In a new message, seen by those who see the game.
    pub(super) fn beside(self, game: &Game) -> Reply {
        if game.is_private() { self.privately() } else { self.publicly() }
    }
}

impl Reply {
    pub(super) fn in_a_new_message(self) -> Reply {
        if self.place == Place::InPlace { self.view.publicly() } else { self }
    }
}

pub struct BoardView {
    pub game: Game,
    pub ranked: bool,
    pub note: Option<Note>,
    /// The jumps that win, if the coach is on and could tell in time.
    pub winning: Option<Vec<Jump>>,
}

/// What the solver has to say about the board on show.
pub enum Note {
    Hint(Jump),
    Lost(Loss),
    NoHint(Limit),
    Checked(Verdict),
    Impossible(Impossible),
}

pub struct CardView {
    pub puzzle: DailyPuzzle,
    /// `None` once the puzzle has closed.
    pub closes_at: Option<Timestamp>,
    /// `None` in a direct message.
    pub server: Option<ServerDay>,
}

pub struct ServerDay {
    pub standings: Vec<Placed<Tally>>,
    pub entrants: usize,
    pub yesterdays_podium: Vec<Placed<Tally>>,
    pub streak: Streak,
}

pub struct RaceView {
    pub race: Race,
    pub phase: Phase,
    /// The leader first.
    pub racers: Vec<Placed<Progress>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub score: Score,
    pub finished: bool,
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
