//! Whole solutions, and stepping through them.

use peg_solver::{Verdict, notation};

use super::analysis::Solution;
use super::solver_pool::Search;
use super::turns::require_player;
use super::{Answer, Caller, Error, Impossible, Play, Refusal, View};
use crate::model::{Game, Line, Mode, Problem, read_start};
use crate::store::Outcome;

impl Play {
    pub(super) async fn solve_typed(
        &self,
        caller: &Caller,
        board: Option<String>,
        finish: Option<String>,
        shortest: bool,
    ) -> Answer {
        if let Some(board) = board {
            let opening = self.opening(read_start(&board, None, finish.as_deref())?).await?;
            return self.solve_aside(caller, opening.problem, shortest).await;
        }
        let game = self.channel_game(caller).await?;
        require_player(&game, caller)?;
        let mut problem = game.current();
        if let Some(finish) = finish {
            problem.goal = notation::goal(problem.board(), &finish)?;
        }
        self.solve_as_help(caller, game, problem, shortest).await
    }

    /// Solves for a channel's game, which from then on counts as helped.
    async fn solve_as_help(
        &self,
        caller: &Caller,
        mut game: Game,
        problem: Problem,
        shortest: bool,
    ) -> Answer {
        let reply = self.solve_aside(caller, problem, shortest).await?;
        // The solution is worth showing even if the game has moved on meanwhile.
        self.store.count_hint(&mut game).await?;
        Ok(reply)
    }

    /// Solves a position that is not the caller's own attempt.
    pub(super) async fn solve_aside(
        &self,
        caller: &Caller,
        problem: Problem,
        shortest: bool,
    ) -> Answer {
        self.respect_embargo(problem).await?;
        Ok(self.solution(caller, problem, shortest).await?.publicly())
    }

    pub(super) async fn solve_game(&self, caller: &Caller, game: Game) -> Answer {
        if game.is_ranked(self.clock.now()) {
            return Ok(View::ConfirmGiveUp(Box::new(game)).privately());
        }
        if game.is_private() {
            return Ok(self.give_up(caller, game).await?.view.privately());
        }
        let problem = game.current();
        self.solve_as_help(caller, game, problem, false).await
    }

    /// Ends an attempt with the best that it reached, and shows how it could have been won.
    pub(super) async fn give_up(&self, caller: &Caller, mut game: Game) -> Answer {
        if !game.is_private() {
            return Err(Refusal::UnknownRequest.into());
        }
        let view = self.solution(caller, game.opening.problem, false).await?;
        self.settle(&mut game).await?;
        Ok(view.in_place())
    }

    /// Nothing counts after a solution has been seen.
    pub(super) async fn settle(&self, game: &mut Game) -> Result<(), Error> {
        if game.settled {
            return Ok(());
        }
        let now = self.clock.now();
        let score = game.is_ranked(now).then(|| game.best_score(now));
        let outcome = score.and_then(|score| match game.mode {
            Mode::Daily(day) => Some(Outcome::Daily(day, score)),
            Mode::Race(race) => Some(Outcome::RaceProgress(race)),
            Mode::Channel { .. } | Mode::Replaced => None,
        });
        let at_the_bell = game.deadline.filter(|_| matches!(game.mode, Mode::Race(_)));
        game.score = score.or(at_the_bell.map(|end| game.best_score(end))).or(game.score);
        game.settled = true;
        self.save(game, outcome).await
    }

    async fn solution(
        &self,
        caller: &Caller,
        problem: Problem,
        shortest: bool,
    ) -> Result<View, Error> {
        self.solver.charge(caller.user)?;
        let question = move |search: &Search| search.solution(problem, shortest);
        Ok(match self.solver.ask(caller.user, question).await? {
            Ok(Solution::Found(line)) => self.line(line, None).await?,
            Ok(Solution::Impossible(impossible)) => View::Impossible(Box::new(impossible)),
            Err(limit) => View::Undecided(limit),
        })
    }

    pub(super) async fn proof(&self, caller: &Caller, problem: Problem) -> Answer {
        self.respect_embargo(problem).await?;
        let question = move |search: &Search| search.verdict(problem);
        let view = match self.solver.ask(caller.user, question).await? {
            Ok(Verdict::Unsolvable(proof)) => {
                View::Impossible(Box::new(Impossible { problem, proof, alternative: None }))
            }
            Ok(_) => return Err(Refusal::UnknownRequest.into()),
            Err(limit) => View::Undecided(limit),
        };
        Ok(view.privately())
    }

    pub(super) async fn line(&self, line: Line, step: Option<usize>) -> Result<View, Error> {
        Ok(View::Line { is_secret: self.is_embargoed(line.start).await?, line, step })
    }

    pub(super) async fn step(&self, caller: &Caller, line: Line, step: Option<usize>) -> Answer {
        if step.is_none() {
            self.solver.charge(caller.user)?;
        }
        Ok(self.line(line, step).await?.in_place())
    }

    pub(super) async fn replay(&self, caller: &Caller, game: &Game) -> Answer {
        self.solver.charge(caller.user)?;
        let line = Line::new(game.opening.problem, game.jumps.clone());
        Ok(self.line(line, None).await?.beside(game))
    }
}
