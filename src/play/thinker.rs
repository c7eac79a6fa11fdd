//! Shares the solver out.
//!
//! Every question first gets a glance on the quick lane, which settles nearly all of them. Only
//! the rest queue for a long search, so one hard position never holds up other people's hints.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use peg_solver::{Board, Budget, Limit, Solver, Verdict};

use super::Refusal;
use super::fair_use::FairUse;
use crate::lane::{Lane, LaneError, Priority, cores};
use crate::model::{Problem, UserId};

const GLANCE: Duration = Duration::from_millis(250);
const QUICK_QUEUE: usize = 64;
const SLOW_QUEUE: usize = 16;
const BACKGROUND_QUEUE: usize = 8;
const MOST_PARS: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub search_time: Duration,
    pub search_memory: usize,
    pub solves_per_minute: u32,
}

#[derive(Clone)]
pub struct Thinker(Arc<Shared>);

struct Shared {
    solver: Solver,
    limits: Limits,
    stopping: Arc<AtomicBool>,
    quick: Lane,
    slow: Lane,
    background: Lane,
    fair_use: FairUse,
    /// `None` while a par is being worked out, and if it could not be proven.
    pars: Mutex<HashMap<Problem, Option<u32>>>,
}

/// The solver, and the time that one question has left.
pub struct Effort<'a> {
    pub solver: &'a Solver,
    /// Whether no longer try follows, so that half an answer is better than none.
    pub is_last: bool,
    budget: Budget,
    deadline: Instant,
}

impl Effort<'_> {
    pub fn budget(&self) -> Budget {
        self.budget.clone().time(self.deadline.saturating_duration_since(Instant::now()))
    }
}

pub trait Question<T>: Fn(&Effort) -> Result<T, Limit> + Clone + Send + 'static {}

impl<T, F: Fn(&Effort) -> Result<T, Limit> + Clone + Send + 'static> Question<T> for F {}

impl Thinker {
    pub fn new(solver: Solver, limits: Limits) -> Thinker {
        Thinker(Arc::new(Shared {
            solver,
            limits,
            stopping: Arc::default(),
            quick: Lane::new("glance", cores().min(4), QUICK_QUEUE, Priority::Soon),
            slow: Lane::new("search", (cores() / 2).min(4), SLOW_QUEUE, Priority::Patient),
            background: Lane::new("background", 1, BACKGROUND_QUEUE, Priority::Idle),
            fair_use: FairUse::new(limits.solves_per_minute),
            pars: Mutex::default(),
        }))
    }

    /// Takes one solution or GIF from the member's allowance.
    pub(super) fn charge(&self, user: UserId) -> Result<(), Refusal> {
        self.0.fair_use.spend(user, Instant::now())
    }

    /// A glance and, if that is not enough, a long search.
    pub(super) async fn think<T: Send + 'static>(
        &self,
        user: UserId,
        question: impl Question<T>,
    ) -> Result<Result<T, Limit>, Refusal> {
        let glance = self.0.quick.offer(self.job(question.clone(), GLANCE, false))?;
        if let Ok(answer) = glance.await? {
            return Ok(Ok(answer));
        }
        let time = self.0.limits.search_time;
        let _seat = self.0.fair_use.begin_search(user, time, Instant::now())?;
        Ok(self.0.slow.offer(self.job(question, time, true))?.await?)
    }

    /// A glance only, for what is nice to know.
    pub(super) async fn glance<T: Send + 'static>(&self, question: impl Question<T>) -> Option<T> {
        self.0.quick.offer(self.job(question, GLANCE, true)).ok()?.await.ok()?.ok()
    }

    /// Work that is short and must be done, such as making a puzzle.
    pub(super) async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, LaneError> {
        self.0.quick.run(work).await
    }

    fn job<T, Q: Question<T>>(
        &self,
        question: Q,
        time: Duration,
        is_last: bool,
    ) -> impl FnOnce() -> Result<T, Limit> + Send + use<T, Q> {
        let (shared, budget) = (Arc::clone(&self.0), self.budget());
        move || {
            question(&Effort {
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

    pub(super) fn known_par(&self, start: Problem) -> Option<u32> {
        self.pars().get(&start).copied().flatten()
    }

    /// The fewest moves that win, if a glance proves it. If not, it may become known later.
    pub(super) async fn par(&self, start: Problem) -> Option<u32> {
        if let Some(&known) = self.pars().get(&start) {
            return known;
        }
        self.remember_par(start, None);
        let thinker = self.clone();
        let prove = move |effort: &Effort| {
            let shortest = effort.solver.shortest(start.position, start.goal, &effort.budget());
            match shortest.verdict {
                Verdict::Solvable(jumps) if shortest.proven => {
                    thinker.remember_par(start, Some(peg_solver::moves(&jumps).count() as u32));
                    Ok(())
                }
                Verdict::Unsolvable(_) => Ok(()),
                _ => Err(Limit::Time),
            }
        };
        // On the larger boards a proof is out of reach.
        if self.glance(prove.clone()).await.is_none() && start.board() <= Board::English {
            let _ = self.0.background.offer(self.job(prove, self.0.limits.search_time, true));
        }
        self.known_par(start)
    }

    fn remember_par(&self, start: Problem, par: Option<u32>) {
        let mut pars = self.pars();
        if pars.len() >= MOST_PARS {
            pars.clear();
        }
        pars.insert(start, par);
    }

    fn pars(&self) -> MutexGuard<'_, HashMap<Problem, Option<u32>>> {
        self.0.pars.lock().unwrap_or_else(PoisonError::into_inner)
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
