//! Par: the fewest moves that win a start, where that can be proven.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use peg_solver::{Board, Limit, Verdict};

use super::solver_pool::{Search, SolverPool};
use crate::model::{Problem, UserId};

const MOST_REMEMBERED: usize = 4096;

/// A par is `None` while it is being worked out, and if it could not be proven.
#[derive(Clone, Default)]
pub struct Pars(Arc<Mutex<HashMap<Problem, Option<u32>>>>);

impl Pars {
    pub fn known(&self, start: Problem) -> Option<u32> {
        self.all().get(&start).copied().flatten()
    }

    /// The par, if a quick search proves it. If not, it may become known later.
    pub async fn find(&self, solver: &SolverPool, user: UserId, start: Problem) -> Option<u32> {
        if let Some(&known) = self.all().get(&start) {
            return known;
        }
        self.remember(start, None);
        let pars = self.clone();
        let prove = move |search: &Search| {
            let shortest = search.solver.shortest(start.position, start.goal, &search.budget());
            match shortest.verdict {
                Verdict::Solvable(jumps) if shortest.proven => {
                    pars.remember(start, Some(peg_solver::moves(&jumps).count() as u32));
                    Ok(())
                }
                Verdict::Unsolvable(_) => Ok(()),
                _ => Err(Limit::Time),
            }
        };
        // On the larger boards a proof is out of reach.
        if solver.ask_quickly(user, prove.clone()).await.is_none()
            && start.board() <= Board::English
        {
            solver.ask_later(prove);
        }
        self.known(start)
    }

    fn remember(&self, start: Problem, par: Option<u32>) {
        let mut pars = self.all();
        if pars.len() >= MOST_REMEMBERED {
            pars.clear();
        }
        pars.insert(start, par);
    }

    fn all(&self) -> MutexGuard<'_, HashMap<Problem, Option<u32>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
