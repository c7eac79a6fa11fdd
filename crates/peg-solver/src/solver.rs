use std::fmt;
use std::path::PathBuf;

use crate::bits::holes;
use crate::budget::Meter;
use crate::tables::{Oracle, Store};
use crate::{
    Board, Budget, ClassProof, FewestMoves, Goal, Hole, Jump, Limit, PagodaProof, Position, Proof,
    Shortest, TableError, TableInfo, Verdict, class, count, search, shortest,
};

/// Answers questions about positions, exactly. One solver can serve many threads at once.
///
/// A [`Goal`] in a hole of another board can never be met: the verdict is [`Proof::OtherBoard`],
/// no jump wins and the count is zero.
#[derive(Default)]
pub struct Solver {
    store: Option<Store>,
}

impl Solver {
    /// A solver that answers by search. It touches no disk and keeps no positions between calls.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// A solver that uses the tables in `directory`, whenever and by whomever they are built.
    ///
    /// A query builds a missing table of a triangle, and rebuilds any that it finds damaged, if the
    /// first half of its time is enough for that. The rest come from
    /// [`build_tables`](Self::build_tables). Where a table is missing, it searches.
    pub fn with_tables(directory: impl Into<PathBuf>) -> Solver {
        Solver { store: Some(Store::new(directory.into())) }
    }

    /// Finds a solution, or a proof that there is none.
    ///
    /// ```
    /// use peg_solver::{Board, Budget, Goal, Position, Proof, Solver, Verdict};
    ///
    /// let start = Position::with_gap(Board::European.hole("d4").unwrap());
    /// let verdict = Solver::new().solve(start, Goal::Anywhere, &Budget::default());
    /// assert!(matches!(verdict, Verdict::Unsolvable(Proof::Class(_))));
    /// ```
    pub fn solve(&self, position: Position, goal: Goal, budget: &Budget) -> Verdict {
        self.decide(position, goal, budget.start()).unwrap_or_else(Verdict::Undecided)
    }

    /// Every jump after which the goal can still be reached, in the order of [`Board::jumps`].
    ///
    /// ```
    /// use peg_solver::{Board, Budget, Goal, Position, Solver};
    ///
    /// let start = Position::with_gap(Board::Triangle.default_gap());
    /// let jumps = Solver::new().winning_jumps(start, Goal::Anywhere, &Budget::default())?;
    /// assert_eq!(format!("{jumps:?}"), "[4-1, 6-1]");
    /// # Ok::<(), peg_solver::Limit>(())
    /// ```
    pub fn winning_jumps(
        &self,
        position: Position,
        goal: Goal,
        budget: &Budget,
    ) -> Result<Vec<Jump>, Limit> {
        let (board, meter) = (position.board(), budget.start());
        let after = |jump: &Jump| position.bits() ^ jump.mask();
        let mut losers: Vec<u64> = position.legal_jumps().map(|jump| after(&jump)).collect();
        let mut untabled = 0;
        for finish in holes(board, class::finishes(position, goal)) {
            match self.ask(finish, meter, |table| table.losers(&losers)) {
                Some(fewer) => losers = fewer,
                None => untabled |= finish.bit(),
            }
        }
        // One search from all that are in doubt finds another winner, or refutes them together.
        let is_in_doubt =
            |&pegs: &u64| untabled != 0 && PagodaProof::find(board, pegs, untabled).is_none();
        let mut in_doubt: Vec<u64> = losers.iter().copied().filter(is_in_doubt).collect();
        while let Some(line) = search::solve(board, &in_doubt, untabled, meter)? {
            in_doubt.retain(|&pegs| pegs != line.start);
            losers.retain(|&pegs| pegs != line.start);
        }
        Ok(position.legal_jumps().filter(|jump| !losers.contains(&after(jump))).collect())
    }

    /// The holes where play can leave a last peg, in reading order.
    pub fn finishes(&self, position: Position, budget: &Budget) -> Result<Vec<Hole>, Limit> {
        let (board, pegs, meter) = (position.board(), position.bits(), budget.start());
        let (mut reached, mut open) = (0, 0);
        for finish in holes(board, class::finishes(position, Goal::Anywhere)) {
            match self.ask(finish, meter, |table| table.wins(pegs)) {
                Some(true) => reached |= finish.bit(),
                None if PagodaProof::find(board, pegs, finish.bit()).is_none() => {
                    open |= finish.bit()
                }
                _ => {}
            }
        }
        while let Some(line) = search::solve(board, &[pegs], open, meter)? {
            reached |= line.end();
            open ^= line.end();
        }
        Ok(holes(board, reached).collect())
    }

    /// A line of play that leaves as few pegs as any can.
    ///
    /// ```
    /// use peg_solver::{Board, Budget, Position, Solver};
    ///
    /// let start = Position::with_gap(Board::European.hole("d4").unwrap());
    /// let line = Solver::new().fewest_pegs(start, &Budget::default())?;
    /// assert_eq!(start.play_all(&line)?.peg_count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fewest_pegs(&self, position: Position, budget: &Budget) -> Result<Vec<Jump>, Limit> {
        let meter = budget.start();
        match self.decide(position, Goal::Anywhere, meter)? {
            Verdict::Solvable(jumps) => Ok(jumps),
            _ => Ok(search::fewest_pegs(position.board(), position.bits(), meter)?.jumps.into()),
        }
    }

    /// The number of solutions, as sequences of jumps. A position that is already won has one.
    ///
    /// ```
    /// use peg_solver::{Board, Budget, Goal, Position, Solver};
    ///
    /// let start = Position::with_gap(Board::Triangle.default_gap());
    /// assert_eq!(Solver::new().count(start, Goal::Anywhere, &Budget::default()), Ok(29_760));
    /// ```
    pub fn count(&self, position: Position, goal: Goal, budget: &Budget) -> Result<u128, Limit> {
        let meter = budget.start();
        match self.decide(position, goal, meter)? {
            Verdict::Solvable(_) => count::count(
                position.board(),
                position.bits(),
                class::finishes(position, goal),
                meter,
            ),
            _ => Ok(0),
        }
    }

    /// The solution in the fewest [moves](crate::moves), or the best that the budget allows.
    ///
    /// ```
    /// use peg_solver::{Board, Budget, Goal, Position, Solver, Verdict, moves};
    ///
    /// let start = Position::with_gap(Board::Triangle.default_gap());
    /// let shortest = Solver::new().shortest(start, Goal::Anywhere, &Budget::default());
    /// assert!(shortest.proven);
    /// assert!(matches!(shortest.verdict, Verdict::Solvable(jumps) if moves(&jumps).count() == 10));
    /// ```
    pub fn shortest(&self, position: Position, goal: Goal, budget: &Budget) -> Shortest {
        self.fewest_moves(position, goal, budget).into()
    }

    /// [`shortest`](Self::shortest), with a lower bound and the limit that kept it from a proof.
    pub fn fewest_moves(&self, position: Position, goal: Goal, budget: &Budget) -> FewestMoves {
        let meter = budget.start();
        let mut verdict = self.decide(position, goal, meter).unwrap_or_else(Verdict::Undecided);
        let (lower_bound, limit) = match &mut verdict {
            Verdict::Solvable(jumps) => {
                shortest::shorten(position, class::finishes(position, goal), jumps, meter)
            }
            _ => (0, None),
        };
        FewestMoves { verdict, lower_bound, limit }
    }

    /// Builds, or finds already whole, the table for one finish. With `None` or
    /// [`Goal::Anywhere`] it does so for all of the board's finishes, up to symmetry.
    ///
    /// An English table takes up to 64 MiB and a European one up to 1 GiB; a third of that is needed
    /// in memory while it is built. The budget's time is ignored. `progress` is called with
    /// fractions that rise to 1.
    ///
    /// A table is built only if it leaves 256 MiB of the disk free, or 64 MiB for a triangle's. On
    /// one thread, an English or European table is synced in small slices: that is slower, but does
    /// not hold up other writers to the disk.
    ///
    /// ```
    /// use peg_solver::{Board, Budget, Solver};
    ///
    /// let directory = tempfile::tempdir()?;
    /// let solver = Solver::with_tables(directory.path());
    /// let tables = solver.build_tables(Board::Triangle, None, &Budget::default(), &|_| {})?;
    /// assert_eq!(tables.len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn build_tables(
        &self,
        board: Board,
        goal: Option<Goal>,
        budget: &Budget,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Vec<TableInfo>, TableError> {
        let store = self.store.as_ref().ok_or(TableError::NoDirectory)?;
        store.build(board, goal.unwrap_or_default(), budget.start().untimed(), progress)
    }

    /// The verdict, which is never [`Verdict::Undecided`].
    fn decide(&self, position: Position, goal: Goal, meter: Meter) -> Result<Verdict, Limit> {
        if let Some(verdict) = at_a_glance(position, goal) {
            return Ok(verdict);
        }
        let (board, pegs, finishes) =
            (position.board(), position.bits(), class::finishes(position, goal));
        let mut untabled = 0;
        for finish in holes(board, finishes) {
            let solution = |table: &Oracle| {
                if table.wins(pegs)? { table.solution(pegs).map(Some) } else { Some(None) }
            };
            match self.ask(finish, meter, solution) {
                Some(Some(jumps)) => return Ok(Verdict::Solvable(jumps)),
                Some(None) => {}
                None => untabled |= finish.bit(),
            }
        }
        if let Some(proof) = PagodaProof::find(board, pegs, finishes) {
            return Ok(Verdict::Unsolvable(Proof::Pagoda(proof)));
        }
        Ok(match search::solve(board, &[pegs], untabled, meter)? {
            Some(line) => Verdict::Solvable(line.jumps.into()),
            None if untabled == 0 => Verdict::Unsolvable(Proof::Table),
            None => Verdict::Unsolvable(Proof::Exhaustion),
        })
    }

    fn ask<T>(
        &self,
        finish: Hole,
        meter: Meter,
        question: impl Fn(&Oracle) -> Option<T>,
    ) -> Option<T> {
        self.store.as_ref()?.ask(finish, meter, question)
    }
}

/// The verdicts that need neither a table nor a search.
fn at_a_glance(position: Position, goal: Goal) -> Option<Verdict> {
    let proof = if goal.is_met_by(position) {
        return Some(Verdict::Solvable(Vec::new()));
    } else if goal.hole().is_some_and(|hole| hole.board() != position.board()) {
        Proof::OtherBoard
    } else if position.peg_count() == 0 {
        Proof::NoPegs
    } else if position.legal_jumps().next().is_none() {
        Proof::NoJumps
    } else if class::finishes(position, goal) == 0 {
        Proof::Class(ClassProof::new(position, goal))
    } else {
        return None;
    };
    Some(Verdict::Unsolvable(proof))
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tables = self.store.as_ref().map(|store| &store.directory);
        f.debug_struct("Solver").field("tables", &tables).finish()
    }
}
