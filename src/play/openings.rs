//! Starting the channel's game.

use peg_solver::Finish;
use peg_solver::notation::{Layout, Setup};

use super::analysis::Solution;
use super::solver_pool::Search;
use super::{Answer, Caller, Error, Impossible, Note, Play, Refusal, View};
use crate::model::{Ending, Game, GameId, MessageId, Mode, Opening, Origin, StartText, UserId};

impl Play {
    pub(super) async fn new_game(
        &self,
        caller: &Caller,
        board: &str,
        gap: Option<String>,
        finish: Option<String>,
        solo: bool,
    ) -> Answer {
        let text = StartText { board, grid: None, gap: gap.as_deref(), finish: finish.as_deref() };
        let opening = self.opening(caller.user, text.read()?).await?;
        Ok(self.begin(caller, opening, solo, None, None).await?.in_a_new_message())
    }

    pub(super) async fn opening(&self, user: UserId, setup: Setup) -> Result<Opening, Error> {
        let opening = match setup.layout {
            Layout::Random(_) => {
                self.solver.compute(Some(user), move || Opening::new(setup)).await?
            }
            _ => Opening::new(setup),
        };
        opening.problem.checked()?;
        Ok(opening)
    }

    /// A fresh puzzle of the same kind, or else the same start.
    pub(super) async fn opening_like(
        &self,
        user: Option<UserId>,
        last: Opening,
    ) -> Result<Opening, Error> {
        let Origin::Random(level) = last.origin else { return Ok(last) };
        let setup =
            Setup { shape: last.problem.board(), layout: Layout::Random(level), finish: None };
        self.solver.compute(user, move || Opening::new(setup)).await
    }

    pub(super) async fn play_again(&self, caller: &Caller, game: Game) -> Answer {
        let opening = match game.ending() {
            Some(Ending::Won) => self.opening_like(Some(caller.user), game.opening).await?,
            _ => game.opening,
        };
        self.begin(caller, opening, game.is_solo(), None, caller.pressed.map(|message| message.id))
            .await
    }

    /// A start from a button. One that the member has not been asked about keeps their game solo.
    pub(super) async fn play_from(
        &self,
        caller: &Caller,
        opening: Opening,
        solo: bool,
        replacing: Option<GameId>,
    ) -> Answer {
        let old = self.store.channel_game(caller.channel).await?;
        let keeps_solo =
            replacing.is_none() && old.is_some_and(|old| old.is_solo() && old.owner == caller.user);
        Ok(self
            .begin(caller, opening, solo || keeps_solo, replacing, None)
            .await?
            .in_a_new_message())
    }

    /// Every game of a channel starts here. `replacing` is one that the caller has agreed to end,
    /// and `reused` a message in which the new one is to be shown.
    pub(super) async fn begin(
        &self,
        caller: &Caller,
        opening: Opening,
        solo: bool,
        replacing: Option<GameId>,
        reused: Option<MessageId>,
    ) -> Answer {
        let Opening { problem, origin } = opening;
        if problem.ending().is_some() {
            return Ok(View::Editor(problem).privately());
        }
        if !opening.is_honest() {
            self.respect_embargo(caller.user, problem, &[]).await?;
        }
        self.note_venue(caller).await?;
        let impossible = self.impossible_from_the_start(caller.user, opening).await;
        let par = match impossible.is_none() && origin != Origin::Custom {
            true => self.pars.find(&self.solver, caller.user, problem).await,
            false => None,
        };
        let mode = Mode::Channel { solo };
        let mut game =
            Game::new(mode, caller.whereabouts(), caller.user, opening, self.clock.now())
                .hopeless_if(impossible.is_some());
        game.learn_par(par);
        loop {
            let old = self.store.channel_game(caller.channel).await?;
            if let Some(old) = old.as_ref().filter(|old| Some(old.id) != replacing)
                && let Some(member) = old.stakeholder_besides(caller.user)
            {
                let game = Box::new(old.clone());
                return Ok(View::ConfirmReplace { game, member, opening, solo }.privately());
            }
            if replacing.zip(old.as_ref()).is_some_and(|(agreed, old)| agreed != old.id) {
                return Err(Refusal::Stale(Mode::Replaced).into());
            }
            if self.store.start_channel_game(&game, old.as_ref(), reused).await? {
                break;
            }
        }
        self.touch(caller.user, caller.channel, &game).await?;
        Ok(self.board(caller.viewer(), game, impossible.map(Note::Impossible)).await.in_place())
    }

    /// A position of the member's own is theirs to judge, or to ask about.
    async fn impossible_from_the_start(
        &self,
        user: UserId,
        Opening { problem, origin }: Opening,
    ) -> Option<Impossible> {
        let winnable = |gap| problem.position.board().winnable_gaps().contains(&gap);
        let needs_no_look = match origin {
            Origin::Classic => {
                problem.goal == Finish::Anywhere && problem.only_gap().is_some_and(winnable)
            }
            Origin::Figure(figure) => problem.goal == figure.goal().into(),
            Origin::Random(_) | Origin::Custom => true,
        };
        if needs_no_look {
            return None;
        }
        match self
            .solver
            .ask_quickly(user, move |search: &Search| search.solution(problem, None, false))
            .await?
        {
            Solution::Impossible(impossible) => Some(impossible),
            Solution::Found(_) => None,
        }
    }
}
