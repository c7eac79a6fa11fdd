//! Starting the channel's game.

use peg_solver::notation::{self, Layout, ParseError, Start};
use peg_solver::puzzle::Level;
use peg_solver::{Board, Goal};

use super::analysis::Solution;
use super::solver_pool::Search;
use super::{Answer, Caller, Error, Impossible, Note, Play, Refusal, View};
use crate::model::{Game, GameId, Mode, Opening, Origin, Problem, read_start};

impl Play {
    pub(super) async fn new_game(
        &self,
        caller: &Caller,
        board: &str,
        gap: Option<String>,
        finish: Option<String>,
        solo: bool,
    ) -> Answer {
        let opening = self.opening(read_start(board, gap.as_deref(), finish.as_deref())?).await?;
        Ok(self.begin(caller, opening, solo, None).await?.in_a_new_message())
    }

    pub(super) async fn set_up(
        &self,
        caller: &Caller,
        board: &str,
        pegs: Option<String>,
        finish: Option<String>,
    ) -> Answer {
        let start = read_start(board, None, finish.as_deref())?;
        let Some(pegs) = pegs else {
            return Ok(View::Editor(self.opening(start).await?.problem).privately());
        };
        let problem = |position| Problem { position, goal: start.goal.unwrap_or_default() };
        match notation::position(start.board, &pegs) {
            Ok(position) => {
                let opening = Opening::custom(problem(position));
                Ok(self.begin(caller, opening, false, None).await?.in_a_new_message())
            }
            Err(ParseError::AmbiguousSigns { signs: [one, other], readings }) => {
                let readings = [(one, problem(readings[0])), (other, problem(readings[1]))];
                Ok(View::WhichSign(readings).privately())
            }
            Err(error) => Err(error.into()),
        }
    }

    pub(super) async fn opening(&self, start: Start) -> Result<Opening, Error> {
        Ok(match start.layout {
            Layout::Random(_) => self.solver.compute(move || Opening::new(start)).await?,
            _ => Opening::new(start),
        })
    }

    pub(super) async fn random_opening(
        &self,
        board: Board,
        level: Level,
    ) -> Result<Opening, Error> {
        self.opening(Start { board, layout: Layout::Random(level), goal: None }).await
    }

    /// `replacing` is a game that the caller has agreed to end.
    pub(super) async fn begin(
        &self,
        caller: &Caller,
        opening: Opening,
        solo: bool,
        replacing: Option<GameId>,
    ) -> Answer {
        if opening.problem.position.legal_jumps().next().is_none()
            && opening.origin == Origin::Custom
        {
            return Ok(View::Editor(opening.problem).privately());
        }
        if opening.origin == Origin::Custom {
            self.respect_embargo(opening.problem).await?;
        }
        let old = self.store.channel_game(caller.channel).await?;
        let old_id = old.as_ref().map(|old| old.id);
        let is_someone_elses = |old: &Game| old.owner != caller.user && old.ending().is_none();
        if let Some(game) = old.filter(|old| is_someone_elses(old) && old_id != replacing) {
            return Ok(View::ConfirmReplace { game: Box::new(game), opening, solo }.privately());
        }
        let mode = Mode::Channel { solo };
        let mut game =
            Game::new(mode, caller.whereabouts(), caller.user, opening, self.clock.now());
        let impossible = self.impossible_from_the_start(opening).await;
        if impossible.is_none() && opening.origin != Origin::Custom {
            game.par = self.pars.find(&self.solver, opening.problem).await;
        }
        if !self.store.start_channel_game(&game, old_id).await? {
            return Err(Refusal::Stale(mode).into());
        }
        Ok(self.board(game, impossible.map(Note::Impossible)).await.in_place())
    }

    /// A position of the member's own is theirs to judge, or to ask about.
    async fn impossible_from_the_start(
        &self,
        Opening { problem, origin }: Opening,
    ) -> Option<Impossible> {
        let winnable = |gap| problem.board().winnable_gaps().contains(&gap);
        let needs_no_look = match origin {
            Origin::Classic => {
                problem.goal == Goal::Anywhere && problem.only_gap().is_some_and(winnable)
            }
            Origin::Figure(figure) => problem.goal == figure.goal(),
            Origin::Random(_) | Origin::Custom => true,
        };
        if needs_no_look {
            return None;
        }
        match self
            .solver
            .ask_quickly(move |search: &Search| search.solution(problem, false))
            .await?
        {
            Solution::Impossible(impossible) => Some(impossible),
            Solution::Found(_) => None,
        }
    }
}
