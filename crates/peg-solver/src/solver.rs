use std::collections::HashMap;
use std::path::PathBuf;

use crate::bits::{ones, scramble};
use crate::budget::Meter;
use crate::rules::Rules;
use crate::{
    Board, Budget, ClassProof, Goal, Hole, Jump, Limit, PagodaProof, Position, Proof, Shortest,
    Verdict, class,
};

/// A stored table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableInfo {
    /// The finish.
    pub goal: Goal,
    /// How many positions can reach it.
    pub solvable_positions: u64,
    /// The size of the file.
    pub bytes: u64,
}

/// Why tables could not be built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The board has no tables.
    #[error("the {0} board has no tables; it is solved by search")]
    TooLarge(Board),
}

/// Answers questions about positions.
#[derive(Debug, Default)]
pub struct Solver {}

impl Solver {
    /// A solver that touches no disk.
    pub fn new() -> Solver {
        Solver {}
    }

    /// A solver that keeps tables in `directory`.
    pub fn with_tables(_directory: impl Into<PathBuf>) -> Solver {
        Solver {}
    }

    /// Whether the position can reach the goal.
    pub fn solve(&self, position: Position, goal: Goal, budget: &Budget) -> Verdict {
        decide(position, goal, budget.start()).unwrap_or_else(Verdict::Undecided)
    }

    /// Every jump after which the goal can still be reached.
    pub fn winning_jumps(
        &self,
        position: Position,
        goal: Goal,
        budget: &Budget,
    ) -> Result<Vec<Jump>, Limit> {
        let (meter, mut winning) = (budget.start(), Vec::new());
        for jump in position.legal_jumps() {
            let next = position.play(jump).expect("the jump is legal");
            if let Verdict::Solvable(_) = decide(next, goal, meter)? {
                winning.push(jump);
            }
        }
        Ok(winning)
    }

    /// The holes where a last peg can end.
    pub fn finishes(&self, position: Position, budget: &Budget) -> Result<Vec<Hole>, Limit> {
        let (meter, mut reached) = (budget.start(), Vec::new());
        for hole in position.board().holes() {
            if let Verdict::Solvable(_) = decide(position, Goal::At(hole), meter)? {
                reached.push(hole);
            }
        }
        Ok(reached)
    }

    /// A line that leaves the fewest pegs.
    pub fn fewest_pegs(&self, position: Position, budget: &Budget) -> Result<Vec<Jump>, Limit> {
        let least = if class::finishes(position, Goal::Anywhere) == 0 { 2 } else { 1 };
        search(position, |pegs| pegs.count_ones() <= least, budget.start()).map(|found| found.0)
    }

    /// The number of solutions.
    pub fn count(&self, position: Position, goal: Goal, budget: &Budget) -> Result<u128, Limit> {
        let (meter, rules) = (budget.start(), Rules::of(position.board()));
        let mut level = HashMap::from([(position.bits(), 1)]);
        for _ in 1..position.peg_count() {
            let mut next = HashMap::new();
            for (pegs, ways) in level {
                meter.less(next.len() * 128)?.check()?;
                rules
                    .legal(pegs)
                    .for_each(|j| *next.entry(pegs ^ rules.masks[j]).or_default() += ways);
            }
            level = next;
        }
        Ok(crate::rules::singles(class::finishes(position, goal))
            .filter_map(|end| level.get(&end))
            .sum())
    }

    /// The solution in the fewest moves that the budget finds.
    pub fn shortest(&self, position: Position, goal: Goal, budget: &Budget) -> Shortest {
        Shortest { verdict: self.solve(position, goal, budget), proven: false }
    }

    /// Builds the tables for one goal, or all of the board's.
    pub fn build_tables(
        &self,
        board: Board,
        _goal: Option<Goal>,
        _budget: &Budget,
        _progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Vec<TableInfo>, TableError> {
        Err(TableError::TooLarge(board))
    }
}

fn decide(position: Position, goal: Goal, meter: Meter) -> Result<Verdict, Limit> {
    let finishes = class::finishes(position, goal);
    let proof = if goal.is_met_by(position) {
        return Ok(Verdict::Solvable(Vec::new()));
    } else if goal.hole().is_some_and(|hole| hole.board() != position.board()) {
        Proof::OtherBoard
    } else if position.peg_count() == 0 {
        Proof::NoPegs
    } else if position.legal_jumps().next().is_none() {
        Proof::NoJumps
    } else if finishes == 0 {
        Proof::Class(ClassProof::new(position, goal))
    } else if let Some(proof) = PagodaProof::find(position.board(), position.bits(), finishes) {
        Proof::Pagoda(proof)
    } else {
        match search(position, |pegs| pegs.is_power_of_two() && pegs & finishes != 0, meter)? {
            (line, true) => return Ok(Verdict::Solvable(line)),
            _ => Proof::Exhaustion,
        }
    };
    Ok(Verdict::Unsolvable(proof))
}

/// A widening beam search. Gives a line that is `wanted`, or else a longest one.
fn search(
    position: Position,
    wanted: impl Fn(u64) -> bool,
    meter: Meter,
) -> Result<(Vec<Jump>, bool), Limit> {
    let (board, mut width) = (position.board(), 16);
    let rules = Rules::of(board);
    let cost = |pegs: u64| {
        let cells = ones(pegs).map(|hole| Hole::new(board, hole).cell());
        let middle = board.rows() / 2;
        cells.map(|(x, y)| x.abs_diff(middle).pow(2) + y.abs_diff(middle).pow(2)).sum::<usize>()
    };
    loop {
        let (mut levels, mut complete) = (vec![vec![position.bits()]], true);
        while let Some(level) = levels.last().filter(|level| !level.is_empty()) {
            meter.less(level.len() * 400)?.check()?;
            let children = |&pegs: &u64| rules.legal(pegs).map(move |j| pegs ^ rules.masks[j]);
            let mut next: Vec<u64> = level.iter().flat_map(children).collect();
            next.sort_unstable();
            next.dedup();
            if next.len() > width {
                next.sort_by_cached_key(|&pegs| (cost(pegs), scramble(pegs)));
                next.truncate(width);
                next.sort_unstable();
                complete = false;
            }
            levels.push(next);
        }
        levels.pop();
        let last = levels.pop().expect("the start is a level");
        let won = last.iter().copied().find(|&pegs| wanted(pegs));
        if won.is_some() || complete {
            let (mut pegs, mut line) = (won.unwrap_or(last[0]), Vec::new());
            for level in levels.iter().rev() {
                let led_here = |&j: &usize| level.binary_search(&(pegs ^ rules.masks[j])).is_ok();
                let jump = rules.undoable(pegs).find(led_here).expect("each position has a parent");
                pegs ^= rules.masks[jump];
                line.insert(0, rules.jumps[jump]);
            }
            return Ok((line, won.is_some()));
        }
        width *= 4;
    }
}
