//! Pictures of games that end with one peg, in English. Each converts into its general form.

use peg_solver::{Goal, Jump, Position};

use crate::{Captions, Mark, Overlay, Replay, Report, ReportLabels, Step, Still, Theme};

/// A [`Still`] whose finish is a [`Goal`].
#[derive(Clone, Debug)]
pub struct Scene {
    /// The board and its pegs.
    pub position: Position,
    /// Where the last peg has to end.
    pub goal: Goal,
    /// The jump that led here.
    pub last_jump: Option<Jump>,
    /// Jumps to draw as arrows.
    pub marks: Vec<(Jump, Mark)>,
    /// A proof to draw on the holes.
    pub overlay: Option<Overlay>,
    /// Text below the board.
    pub caption: Option<String>,
}

impl Scene {
    /// The position with nothing pointed out but its finish.
    pub fn new(position: Position, goal: Goal) -> Scene {
        Scene { position, goal, last_jump: None, marks: Vec::new(), overlay: None, caption: None }
    }

    /// The picture, at least 480 pixels wide.
    pub fn png(&self, theme: Theme) -> Vec<u8> {
        Still::from(self.clone()).png(theme)
    }
}

impl From<Scene> for Still {
    fn from(Scene { position, goal, last_jump, marks, overlay, caption }: Scene) -> Still {
        Still { last_jump, marks, overlay, caption, ..Still::new(position, goal.into()) }
    }
}

/// A [`Replay`] whose finish is a [`Goal`].
#[derive(Clone, Debug)]
pub struct Animation {
    /// The position before the first jump.
    pub start: Position,
    /// Where the last peg has to end.
    pub goal: Goal,
    /// The jumps. The animation ends before one that is not legal.
    pub jumps: Vec<Jump>,
}

impl Animation {
    /// A looping GIF, at least 480 pixels wide, that captions each jump and holds on the end.
    pub fn gif(&self, theme: Theme) -> Vec<u8> {
        Replay::from(self.clone()).gif(theme)
    }
}

impl From<Animation> for Replay {
    fn from(Animation { start, goal, jumps }: Animation) -> Replay {
        Replay { start, finish: goal.into(), captions: Captions::english(start, &jumps), jumps }
    }
}

/// A [`Report`] whose finish is a [`Goal`].
#[derive(Clone, Debug)]
pub struct Review {
    /// The position before the mistake.
    pub turning_point: Scene,
    /// The choice before each jump of the game.
    pub steps: Vec<Step>,
    /// The index of the step at which the game was lost.
    pub lost_at: Option<usize>,
}

impl Review {
    /// The picture, at least 480 pixels wide.
    pub fn png(&self, theme: Theme) -> Vec<u8> {
        Report::from(self.clone()).png(theme)
    }
}

impl From<Review> for Report {
    fn from(Review { turning_point, steps, lost_at }: Review) -> Report {
        let [heading, winning, legal, lost] =
            ["Winning jumps at each step", "winning", "all jumps", "lost here"].map(String::from);
        let labels = ReportLabels { heading, winning, legal, lost };
        Report { turning_point: turning_point.into(), steps, lost_at, labels }
    }
}
