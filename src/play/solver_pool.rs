//! Shares the solver out.
//!
//! Every question first gets a quick search, which settles nearly all of them. Only the rest queue
//! for a long one, so one hard position never holds up other people's hints.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use peg_solver::{Board, Budget, Limit, Solver};

use super::Error;
use super::fair_use::FairUse;
use crate::model::UserId;
use crate::workers::{Priority, WorkerPool, cores};

const QUICK_TIME: Duration = Duration::from_millis(250);
const QUICK_QUEUE: usize = 64;
const SLOW_QUEUE: usize = 16;
const BACKGROUND_QUEUE: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub search_time: Duration,
    pub search_memory: usize,
    pub solves_per_minute: u32,
}

#[derive(Clone)]
pub struct SolverPool(Arc<Shared>);

struct Shared {
    solver: Solver,
    limits: Limits,
    stopping: Arc<AtomicBool>,
    quick: WorkerPool,
    slow: WorkerPool,
    background: WorkerPool,
    fair_use: FairUse,
}

/// The solver, and the time that one question has left.
pub struct Search<'a> {
    pub solver: &'a Solver,
    /// Whether no longer try follows, so that half an answer is better than none.
    pub is_last: bool,
    budget: Budget,
    deadline: Instant,
}

impl Search<'_> {
    pub fn budget(&self) -> Budget {
        self.budget.clone().time(self.deadline.saturating_duration_since(Instant::now()))
    }
}

pub trait Question<T>: Fn(&Search) -> Result<T, Limit> + Clone + Send + 'static {}

impl<T, F: Fn(&Search) -> Result<T, Limit> + Clone + Send + 'static> Question<T> for F {}

impl SolverPool {
    pub fn new(solver: Solver, limits: Limits) -> SolverPool {
        SolverPool(Arc::new(Shared {
            solver,
            limits,
            stopping: Arc::default(),
            quick: WorkerPool::new("quick search", cores().min(4), QUICK_QUEUE, Priority::Soon),
            slow: WorkerPool::new(
                "long search",
                (cores() / 2).min(4),
                SLOW_QUEUE,
                Priority::Patient,
            ),
            background: WorkerPool::new("background", 1, BACKGROUND_QUEUE, Priority::Idle),
            fair_use: FairUse::new(limits.solves_per_minute),
        }))
    }

    /// Takes one solution or GIF from the member's allowance.
    pub(super) fn charge(&self, user: UserId) -> Result<(), Error> {
        Ok(self.0.fair_use.spend(user, Instant::now())?)
    }

    /// A quick search and, if that is not enough, a long one.
    pub(super) async fn ask<T: Send + 'static>(
        &self,
        user: UserId,
        question: impl Question<T>,
    ) -> Result<Result<T, Limit>, Error> {
        if let Ok(answer) =
            self.in_turn(user, self.job(question.clone(), QUICK_TIME, false)).await?
        {
            return Ok(Ok(answer));
        }
        let time = self.0.limits.search_time;
        let _seat = self.0.fair_use.begin_search(user, time, Instant::now())?;
        Ok(self.0.slow.offer(self.job(question, time, true))?.await?)
    }

    /// A quick search only, for what is nice to know.
    pub(super) async fn ask_quickly<T: Send + 'static>(
        &self,
        user: UserId,
        question: impl Question<T>,
    ) -> Option<T> {
        self.in_turn(user, self.job(question, QUICK_TIME, true)).await.ok()?.ok()
    }

    /// Short work that is no search, such as making a puzzle. The bot's own is never turned away.
    pub(super) async fn compute<T: Send + 'static>(
        &self,
        user: Option<UserId>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        match user {
            Some(user) => self.in_turn(user, work).await,
            None => Ok(self.0.quick.run(work).await?),
        }
    }

    /// A member has one place in the quick queue at a time, and their other work waits outside it.
    async fn in_turn<T: Send + 'static>(
        &self,
        user: UserId,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let turns = self.0.fair_use.queue(user, Instant::now())?;
        let _turn = turns.lock().await;
        Ok(self.0.quick.offer(work)?.await?)
    }

    fn job<T, Q: Question<T>>(
        &self,
        question: Q,
        time: Duration,
        is_last: bool,
    ) -> impl FnOnce() -> Result<T, Limit> + Send + use<T, Q> {
        let (shared, budget) = (Arc::clone(&self.0), self.budget());
        move || {
            question(&Search {
                solver: &shared.solver,
                is_last,
                budget,
                deadline: Instant::now() + time,
            })
        }
    }

    fn budget(&self) -> Budget {
        let budget = Budget::default().threads(1).memory(self.0.limits.search_memory);
        budget.cancelled_by(Arc::clone(&self.0.stopping))
    }

    /// A long search when there is time to spare. Nobody waits for it.
    pub(super) fn ask_later(&self, question: impl Question<()>) {
        let _ = self.0.background.offer(self.job(question, self.0.limits.search_time, true));
    }

    /// Builds the English tables when there is time to spare. Until then, search answers.
    pub fn build_tables(&self) {
        let (shared, budget) = (Arc::clone(&self.0), self.budget());
        let _ = self.0.background.offer(move || {
            match shared.solver.build_tables(Board::English, None, &budget, &|_| ()) {
                Ok(tables) => tracing::info!(tables = tables.len(), "the English tables are ready"),
                Err(error) => tracing::warn!(%error, "no English tables, so search will answer"),
            }
        });
    }

    pub fn waiting(&self) -> usize {
        self.0.quick.waiting() + self.0.slow.waiting()
    }

    /// Makes every search, now and later, give up.
    pub fn stop(&self) {
        self.0.stopping.store(true, Ordering::Relaxed);
    }
}
