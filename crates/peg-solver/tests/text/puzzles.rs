use std::collections::BTreeSet;

use peg_solver::puzzle::{self, Figure, Level, Puzzle};
use peg_solver::{Board, Budget, Goal, Position, Solver, Verdict};

use crate::hole;

#[track_caller]
pub fn assert_wins(puzzle: &Puzzle) {
    let end = puzzle.position.play_all(&puzzle.solution).unwrap();
    assert!(puzzle.goal.is_met_by(end), "{puzzle:?}");
}

#[test]
fn every_figure_finishes_in_the_centre() {
    assert_eq!(Figure::Cross.position().to_string(), "d2 c3 d3 e3 d4 d5");
    for (figure, pegs) in Figure::ALL.iter().zip([6, 9, 11, 16, 17, 24]) {
        let (position, goal) = (figure.position(), figure.goal());
        assert_eq!((position.peg_count(), goal), (pegs, Goal::At(hole(Board::English, "d4"))));
        let Verdict::Solvable(jumps) = Solver::new().solve(position, goal, &Budget::default())
        else {
            panic!("{figure:?} was not solved");
        };
        assert!(goal.is_met_by(position.play_all(&jumps).unwrap()));
    }
}

#[test]
fn random_puzzles_win_vary_and_grow_harder_on_every_board() {
    for &board in Board::ALL {
        let median_difficulty = |&level: &Level| {
            let mut puzzles: Vec<_> = (0..15).map(|s| puzzle::random(board, level, s)).collect();
            puzzles.iter().for_each(assert_wins);
            assert_eq!(puzzles[3], puzzle::random(board, level, 3));
            let positions: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.position).collect();
            assert!(positions.len() > 3, "{board} {level:?}: {positions:?}");
            assert!(positions.iter().all(|position| position.board() == board));
            puzzles.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
            puzzles[7].difficulty
        };
        let medians: Vec<f64> = Level::ALL.iter().map(median_difficulty).collect();
        assert!(
            medians.is_sorted_by(|easier, harder| easier + 0.5 < *harder),
            "{board} {medians:?}"
        );
    }
}

/// The mean of `value` at the ends of all games, each cut off after so many random jumps.
fn expected(position: Position, jumps: usize, value: &dyn Fn(Position) -> f64) -> f64 {
    let next: Vec<_> = position.legal_jumps().map(|jump| position.play(jump).unwrap()).collect();
    if jumps == 0 || next.is_empty() {
        return value(position);
    }
    next.iter().map(|&next| expected(next, jumps - 1, value)).sum::<f64>() / next.len() as f64
}

#[test]
fn difficulty_agrees_with_playing_out_every_game() {
    let chance = |start| expected(start, usize::MAX, &|end| f64::from(end.peg_count() == 1));
    for (&board, seed) in Board::ALL.iter().zip(0..) {
        let Puzzle { position, difficulty, .. } = puzzle::random(board, Level::Easy, seed);
        let survival = expected(position, 3, &|later| f64::from(chance(later) > 0.0));
        assert!((difficulty + (chance(position) * survival).log2()).abs() < 1e-9, "{position:?}");
    }
}

#[test]
fn stars_run_from_one_to_five() {
    assert_eq!([0.0, 7.0, 9.0, 13.0, 16.0, 40.0].map(puzzle::stars), [1, 1, 2, 3, 4, 5]);
}
