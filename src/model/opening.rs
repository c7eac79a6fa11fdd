//! How a game begins.

use peg_solver::notation::{self, Layout, ParseError, Start};
use peg_solver::puzzle::{Figure, Level, Puzzle, sharp};
use peg_solver::{Board, Goal, Hole, Jump, Position};

use super::{ids, is_well_known};

/// A position and where its last peg should end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub position: Position,
    pub goal: Goal,
}

impl Problem {
    pub fn of(puzzle: &Puzzle) -> Problem {
        Problem { position: puzzle.position, goal: puzzle.goal }
    }

    pub fn board(self) -> Board {
        self.position.board()
    }

    /// The one empty hole, if the board is otherwise full.
    pub fn only_gap(self) -> Option<Hole> {
        let gaps = self.position.inverted();
        gaps.pegs().next().filter(|_| gaps.peg_count() == 1)
    }

    /// Where the last peg had best end, if the finish is free: in the gap that the game began with.
    pub fn home(self) -> Option<Hole> {
        self.only_gap().filter(|_| self.goal == Goal::Anywhere)
    }

    /// The same goal, after jumps that are known to be legal.
    pub fn after(self, jumps: &[Jump]) -> Problem {
        let position = self.position.play_all(jumps).expect("the jumps were checked on the way in");
        Problem { position, ..self }
    }
}

/// How a starting position came about.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Origin {
    /// The full board with one gap.
    Classic,
    Figure(Figure),
    Random(Level),
    Custom,
}

impl Origin {
    /// The name in the database and on buttons.
    pub fn name(self) -> &'static str {
        match self {
            Origin::Classic => "classic",
            Origin::Figure(figure) => figure.name().trim_start_matches("english "),
            Origin::Random(level) => level.name(),
            Origin::Custom => "custom",
        }
    }

    pub fn named(name: &str) -> Option<Origin> {
        let figures = Figure::ALL.iter().copied().map(Origin::Figure);
        let levels = Level::ALL.iter().copied().map(Origin::Random);
        let mut all = [Origin::Classic, Origin::Custom].into_iter().chain(figures).chain(levels);
        all.find(|origin| origin.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Opening {
    pub problem: Problem,
    pub origin: Origin,
}

impl Opening {
    /// For a random layout this generates a puzzle, which takes some milliseconds.
    pub fn new(start: Start) -> Opening {
        let classic = |gap| (Position::with_gap(gap), Goal::Anywhere, Origin::Classic);
        let (position, usual_goal, origin) = match start.layout {
            Layout::Default => classic(start.board.default_gap()),
            Layout::Gap(gap) => classic(gap),
            Layout::Figure(figure) => (figure.position(), figure.goal(), Origin::Figure(figure)),
            Layout::Random(level) => {
                let made = sharp::random(start.board, level, ids::fresh() as u64);
                (made.position, made.goal, Origin::Random(level))
            }
        };
        Opening { problem: Problem { position, goal: start.goal.unwrap_or(usual_goal) }, origin }
    }

    pub fn custom(problem: Problem) -> Opening {
        Opening { problem, origin: Origin::Custom }
    }

    /// Whether it is a start that nobody can have copied from a puzzle.
    pub fn is_honest(self) -> bool {
        self.origin != Origin::Custom || is_well_known(self.problem.position)
    }
}

/// Joins a start, which may name a gap and a finish itself, with separate ones, which prevail.
pub fn read_start(
    text: &str,
    gap: Option<&str>,
    finish: Option<&str>,
) -> Result<Start, ParseError> {
    let mut start = notation::start(text)?;
    match (start.layout, gap, finish) {
        (Layout::Figure(_) | Layout::Random(_), Some(_), _) | (Layout::Random(_), _, Some(_)) => {
            return Err(ParseError::HoleNotWanted);
        }
        (_, Some(gap), _) => start.layout = Layout::Gap(notation::hole(start.board, gap)?),
        _ => {}
    }
    if let Some(finish) = finish {
        start.goal = Some(notation::goal(start.board, finish)?);
    }
    Ok(start)
}
