//! When a query builds a table, and when it leaves that to another.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use peg_solver::{Board, Goal, Position, Solver};

use crate::{hole, is_solvable, unhurried};

fn game(board: Board, gap: &str, finish: &str) -> (Position, Goal) {
    (Position::with_gap(hole(board, gap)), Goal::At(hole(board, finish)))
}

#[test]
fn a_short_query_leaves_a_missing_table_to_a_longer_one() {
    let (directory, (start, goal)) =
        (tempfile::tempdir().unwrap(), game(Board::Triangle28, "3", "2"));
    let short = unhurried().time(Duration::from_millis(100));
    let solver = Solver::with_tables(directory.path());
    solver.solve(start, goal, &short);
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 0, "not even the lock is made");

    assert!(is_solvable(&solver, start, goal));
    assert!(directory.path().join("triangle28-2.v1.table").exists());
}

#[test]
fn a_short_query_leaves_a_damaged_table_to_a_longer_one() {
    let (directory, (start, goal)) =
        (tempfile::tempdir().unwrap(), game(Board::English, "d4", "d4"));
    let (solver, path) =
        (Solver::with_tables(directory.path()), directory.path().join("english-d4.v1.table"));
    fs::write(&path, "damaged").unwrap();
    solver.solve(start, goal, &unhurried().time(Duration::from_millis(250)));
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1, "not even the lock is made");

    assert!(is_solvable(&solver, start, goal));
    assert!(fs::metadata(&path).unwrap().len() > 1 << 20);
}

#[test]
fn a_budget_that_ran_out_does_not_keep_the_next_query_from_building() {
    let (start, goal) = game(Board::Triangle28, "3", "2");
    let budgets = [
        unhurried().time(Duration::ZERO),
        unhurried().cancelled_by(Arc::new(AtomicBool::new(true))),
        unhurried().memory(0),
        // Enough to begin a build, but not to finish it.
        unhurried().memory(3 << 20),
    ];
    for budget in budgets {
        let directory = tempfile::tempdir().unwrap();
        let solver = Solver::with_tables(directory.path());
        let table = directory.path().join("triangle28-2.v1.table");
        solver.solve(start, goal, &budget);
        assert!(!table.exists(), "{budget:?}");
        solver.solve(start, goal, &unhurried());
        assert!(table.exists(), "{budget:?}");
    }
}
