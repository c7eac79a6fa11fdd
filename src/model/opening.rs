//! How a game begins.

use peg_solver::notation::{self, Layout, ParseError, Setup};
use peg_solver::puzzle::{Figure, Level, sharp};
use peg_solver::{Finish, Grid, Hole, Shape};

use super::{Problem, ids, is_well_known};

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
    pub fn new(setup: Setup) -> Opening {
        let Opening { problem, origin } = match setup.layout {
            Layout::Default => Opening::of(Problem::with_gap(setup.shape.default_gap())),
            Layout::Gap(gap) => Opening::of(Problem::with_gap(gap)),
            Layout::Figure(figure) => Opening {
                problem: Problem { position: figure.position(), goal: figure.goal().into() },
                origin: Origin::Figure(figure),
            },
            Layout::Random(level) => Opening {
                problem: Problem::of(&sharp::random(
                    setup.shape.board(),
                    level,
                    ids::fresh() as u64,
                )),
                origin: Origin::Random(level),
            },
        };
        Opening {
            problem: Problem { goal: setup.finish.unwrap_or(problem.goal), ..problem },
            origin,
        }
    }

    /// A classic start if it is one, and otherwise a member's own.
    pub fn of(problem: Problem) -> Opening {
        let is_classic = problem.only_gap().is_some() && !problem.board().is_custom();
        Opening { problem, origin: if is_classic { Origin::Classic } else { Origin::Custom } }
    }

    pub fn custom(problem: Problem) -> Opening {
        Opening { problem, origin: Origin::Custom }
    }

    /// Whether nobody can have copied its start, or its finish, from a puzzle.
    pub fn is_honest(self) -> bool {
        self.problem.pattern().is_none()
            && (self.origin != Origin::Custom || is_well_known(self.problem.position))
    }
}

/// The words that name a start. `board` may name a gap and a finish too, but the others prevail.
#[derive(Clone, Copy, Default)]
pub struct StartText<'a> {
    pub board: &'a str,
    pub grid: Option<Grid>,
    pub gap: Option<&'a str>,
    pub finish: Option<&'a str>,
}

impl StartText<'_> {
    pub fn read(self) -> Result<Setup, ParseError> {
        let mut setup = notation::setup(self.board)?;
        if let Some(grid) = self.grid.filter(|&grid| grid != setup.shape.grid()) {
            setup = on_grid(setup, grid)?;
        }
        match (setup.layout, self.gap, self.finish) {
            (Layout::Figure(_) | Layout::Random(_), Some(_), _)
            | (Layout::Random(_), _, Some(_)) => {
                return Err(ParseError::HoleNotWanted);
            }
            (_, Some(gap), _) => setup.layout = Layout::Gap(notation::hole_in(setup.shape, gap)?),
            _ => {}
        }
        Ok(Setup { finish: self.finish_on(setup.shape)?.or(setup.finish), ..setup })
    }

    /// What `pegs` is a drawing of, if the board is `custom`.
    pub fn read_drawing(self, pegs: &str) -> Result<Option<Problem>, ParseError> {
        if notation::shape(self.board) != Err(ParseError::NoDrawing) {
            return Ok(None);
        }
        let position = notation::drawing(self.grid.unwrap_or_default(), pegs)?;
        let goal = self.finish_on(position.shape())?.unwrap_or_default();
        Problem { position, goal }.checked().map(Some)
    }

    fn finish_on(self, shape: Shape) -> Result<Option<Finish>, ParseError> {
        self.finish.map(|text| notation::finish(shape, text)).transpose()
    }
}

/// The same holes, with the jumps of another grid.
fn on_grid(Setup { shape, layout, finish }: Setup, grid: Grid) -> Result<Setup, ParseError> {
    let shape = Shape::new(grid, shape.holes().map(Hole::cell)).map_err(ParseError::Shape)?;
    let layout = match layout {
        Layout::Default => layout,
        Layout::Gap(gap) => shape.holes().nth(gap.index()).map_or(layout, Layout::Gap),
        Layout::Figure(figure) => return Err(ParseError::FigureOffBoard(figure)),
        Layout::Random(_) => return Err(ParseError::NoPuzzles(shape)),
    };
    let moved = |finish: Finish| {
        finish.pegs().and_then(|pegs| shape.position(pegs.bits())).map_or(finish, Finish::Exactly)
    };
    Ok(Setup { shape, layout, finish: finish.map(moved) })
}
