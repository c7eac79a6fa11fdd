//! Hints, checks, reviews and the coach.

use peg_solver::{Jump, Verdict};

use super::solver_pool::Search;
use super::{Answer, Caller, Error, Note, Play, Refusal, View};
use crate::model::{Ending, Game, Mode};

impl Play {
    pub(super) async fn hint(&self, caller: &Caller, mut game: Game) -> Answer {
        self.allow_help(&game).await?;
        let (start, jumps) = (game.opening.problem, game.jumps.clone());
        let question = move |search: &Search| match search.solve(start.after(&jumps))? {
            Some(solution) => Ok(solution.first().copied().map(Note::Hint)),
            None => Ok(Some(Note::Lost(search.loss(start, &jumps)?))),
        };
        let note = self.solver.ask(caller.user, question).await?;
        if note.is_ok() {
            self.count_help(&mut game).await?;
        }
        Ok(self
            .board(game, note.unwrap_or_else(|limit| Some(Note::NoHint(limit))))
            .await
            .in_place())
    }

    pub(super) async fn check(&self, caller: &Caller, mut game: Game) -> Answer {
        self.allow_help(&game).await?;
        let problem = game.current();
        let found =
            self.solver.ask(caller.user, move |search: &Search| search.verdict(problem)).await?;
        if found.is_ok() {
            self.count_help(&mut game).await?;
        }
        let verdict = found.unwrap_or_else(Verdict::Undecided);
        Ok(self.board(game, Some(Note::Checked(verdict))).await.in_place())
    }

    pub(super) async fn review(&self, caller: &Caller, mut game: Game) -> Answer {
        if game.jumps.is_empty() {
            return Err(Refusal::NothingToReview.into());
        }
        self.allow_help(&game).await?;
        let (start, jumps) = (game.opening.problem, game.jumps.clone());
        match self
            .solver
            .ask(caller.user, move |search: &Search| search.review(start, &jumps))
            .await?
        {
            Ok(review) => {
                self.count_help(&mut game).await?;
                Ok(View::Review(Box::new(game.clone()), review).beside(&game))
            }
            Err(limit) => Ok(View::Undecided(limit).beside(&game)),
        }
    }

    /// The jumps that win, if a quick search can tell. A press never waits for a long search.
    pub(super) async fn coach(&self, game: &Game) -> Option<Vec<Jump>> {
        self.allow_help(game).await.ok()?;
        let problem = game.current();
        self.solver.ask_quickly(move |search: &Search| search.winning_jumps(problem)).await
    }

    /// Inside an attempt, help is counted against the score. Elsewhere it would be free.
    pub(super) async fn allow_help(&self, game: &Game) -> Result<(), Error> {
        if game.is_private() { Ok(()) } else { self.respect_embargo(game.current()).await }
    }

    pub(super) async fn count_help(&self, game: &mut Game) -> Result<(), Error> {
        let is_over = game.mode == Mode::Replaced || game.ending() == Some(Ending::Won);
        if is_over || self.store.count_hint(game).await? {
            Ok(())
        } else {
            Err(Refusal::Stale(game.mode).into())
        }
    }
}
