//! Every item at the crate's root in version 0.1.0. If this needs a change, so do the crate's users.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use peg_solver::{
    Board, Budget, ClassProof, Goal, Hole, IllegalJump, Jump, Limit, PagodaProof, Position, Proof,
    Shortest, Solver, TableError, TableInfo, Verdict, moves,
};

use crate::{games, hole, pegs, unhurried};

const ANY: Goal = Goal::Anywhere;

fn at(name: &str) -> Hole {
    hole(Board::Triangle, name)
}

fn jump(from: &str, to: &str) -> Jump {
    Jump::between(at(from), at(to)).unwrap()
}

// The signatures and traits are checked by compiling.
const _: () = {
    const fn shared<T: Debug + Send + Sync + Unpin + 'static>() {}
    const fn data<T: Clone + Eq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn key<T: Copy + Ord + Hash + Display>() {}
    const fn error<T: Error>() {}
    const fn copied<T: Copy>() {}
    const fn shown<T: Display>() {}
    const fn made<T: Default + UnwindSafe + RefUnwindSafe>() {}
    const fn hashed<T: Hash>() {}
    let _ = [key::<Board>, key::<Hole>, key::<Jump>, key::<Position>, hashed::<Goal>];
    let _ = [data::<Board>, data::<Hole>, data::<Jump>, data::<Position>, data::<Goal>];
    let _ = [data::<Limit>, data::<IllegalJump>, data::<TableInfo>, data::<Verdict>];
    let _ = [data::<Proof>, data::<Shortest>, data::<ClassProof>, data::<PagodaProof>];
    let _ = [copied::<Goal>, copied::<Limit>, copied::<IllegalJump>, copied::<TableInfo>];
    let _ = [error::<Limit>, error::<IllegalJump>, error::<TableError>];
    let _ = [shown::<Proof>, shown::<ClassProof>, shown::<PagodaProof>];
    let _ = [shared::<Solver>, shared::<Budget>, shared::<TableError>];
    let _ = [made::<Solver>, made::<Budget>, made::<Goal>];

    let _: fn(Board) -> &'static str = Board::name;
    let _: fn(Board) -> bool = Board::is_triangle;
    let _: [fn(Board) -> usize; 2] = [Board::rows, Board::hole_count];
    let _: fn(Board, &str) -> Option<Hole> = Board::hole;
    let _: fn(Board, usize, usize) -> Option<Hole> = Board::hole_at;
    let _: fn(Board) -> Hole = Board::default_gap;
    let _: fn(Board) -> Vec<Hole> = Board::winnable_gaps;
    let _: fn(Board) -> &'static [Jump] = Board::jumps;
    let _: fn(Hole) -> Board = Hole::board;
    let _: fn(Hole) -> usize = Hole::index;
    let _: fn(Hole) -> &'static str = Hole::name;
    let _: fn(Hole) -> (usize, usize) = Hole::cell;
    let _: fn(Hole, Hole) -> Result<Jump, IllegalJump> = Jump::between;
    let _: [fn(Jump) -> Hole; 3] = [Jump::from, Jump::over, Jump::to];
    let _: fn(Goal) -> Option<Hole> = Goal::hole;
    let _: fn(Goal, Position) -> bool = Goal::is_met_by;
    let _: fn(Board) -> Position = Position::empty;
    let _: fn(Hole) -> Position = Position::with_gap;
    let _: fn(Board, u64) -> Option<Position> = Position::from_bits;
    let _: fn(Position) -> u64 = Position::bits;
    let _: fn(Position) -> Board = Position::board;
    let _: fn(Position) -> usize = Position::peg_count;
    let _: fn(Position, Hole) -> bool = Position::has_peg;
    let _: fn(Position, Hole) -> Position = Position::toggled;
    let _: fn(Position) -> Position = Position::inverted;
    let _: fn(Position, Jump) -> Result<Position, IllegalJump> = Position::play;
    let _: fn(Position, &[Jump]) -> Result<Position, IllegalJump> = Position::play_all;
    let _: fn(&Budget) -> Budget = Budget::clone;
    let _: fn(Budget, Duration) -> Budget = Budget::time;
    let _: [fn(Budget, usize) -> Budget; 2] = [Budget::memory, Budget::threads];
    let _: fn(Budget, Arc<AtomicBool>) -> Budget = Budget::cancelled_by;
    let _: fn(&ClassProof, Hole) -> usize = ClassProof::colour;
    let _: fn(&ClassProof) -> [usize; 3] = ClassProof::counts;
    let _: fn(&ClassProof) -> Vec<Hole> = ClassProof::possible_finishes;
    let _: fn(&PagodaProof, Hole) -> i32 = PagodaProof::weight;
    let _: [fn(&PagodaProof) -> i32; 2] = [PagodaProof::total, PagodaProof::needed];

    type WithGoal<T> = fn(&Solver, Position, Goal, &Budget) -> T;
    type WithoutGoal<T> = fn(&Solver, Position, &Budget) -> Result<Vec<T>, Limit>;
    type Progress<'a> = &'a (dyn Fn(f64) + Sync);
    type Built = Result<Vec<TableInfo>, TableError>;
    let _: fn() -> Solver = Solver::new;
    let _: fn(PathBuf) -> Solver = Solver::with_tables;
    let _: fn(&'static str) -> Solver = Solver::with_tables;
    let _: WithGoal<Verdict> = Solver::solve;
    let _: WithGoal<Result<Vec<Jump>, Limit>> = Solver::winning_jumps;
    let _: WithGoal<Result<u128, Limit>> = Solver::count;
    let _: WithGoal<Shortest> = Solver::shortest;
    let _: WithoutGoal<Hole> = Solver::finishes;
    let _: WithoutGoal<Jump> = Solver::fewest_pegs;
    let _: fn(&Solver, Board, Option<Goal>, &Budget, Progress) -> Built = Solver::build_tables;
};

#[test]
fn boards_and_holes_keep_their_numbers_and_names() {
    use Board::*;
    let all: &'static [Board] = Board::ALL;
    let boards =
        [Triangle10, Triangle, Triangle21, Triangle28, English, European, Diamond, Wiegleb];
    assert_eq!(all[..8], boards);
    assert!(boards.is_sorted());
    assert_eq!(boards.map(|board| board as usize), [0, 1, 2, 3, 4, 5, 6, 7]);
    let names = "triangle10 triangle triangle21 triangle28 english european diamond wiegleb";
    assert_eq!(boards.map(Board::name).join(" "), names);
    assert_eq!(boards.map(|board| board.to_string()).join(" "), names);
    assert_eq!(boards.map(Board::is_triangle), boards.map(|board| board < English));
    assert_eq!(boards.map(Board::rows), [4, 5, 6, 7, 7, 7, 9, 9]);
    assert_eq!(boards.map(Board::hole_count), [10, 15, 21, 28, 33, 37, 41, 45]);
    assert_eq!(format!("{:?}", boards.map(Board::default_gap)), "[2, 1, 1, 2, d4, c1, d2, e5]");
    assert_eq!(format!("{:?}", Triangle10.winnable_gaps()), "[2, 3, 4, 6, 8, 9]");
    assert_eq!(English.jumps().len(), 76);

    let holes = English.holes();
    assert_eq!((holes.len(), holes.clone().next_back()), (33, English.hole("E7")));
    let d2: Hole = English.hole_at(3, 1).unwrap();
    assert_eq!((d2.board(), d2.index(), d2.name(), d2.cell()), (English, 4, "d2", (3, 1)));
    assert_eq!(d2.to_string(), "d2");
}

#[test]
fn positions_and_jumps_keep_their_rules() {
    let (start, first) = (Position::with_gap(at("1")), jump("4", "1"));
    assert_eq!((first.from(), first.over(), first.to()), (at("4"), at("2"), at("1")));
    assert_eq!(format!("{first} {first:#} {first:?}"), "4→1 4-1 4-1");
    assert_eq!((start.board(), start.bits(), start.peg_count()), (Board::Triangle, 0x7ffe, 14));
    assert_eq!(Position::from_bits(Board::Triangle, 0x7ffe), Some(start));
    assert_eq!(Position::from_bits(Board::Triangle, 0x8000), None);
    assert_eq!(Position::empty(Board::Triangle).toggled(at("1")), start.inverted());
    assert!(start.has_peg(at("2")) && !start.has_peg(at("1")));
    assert_eq!(start.pegs().clone().next(), Some(at("2")));
    assert_eq!(Vec::from_iter(start.legal_jumps().clone()), [first, jump("6", "1")]);
    assert_eq!((start.images().next(), start.images().count()), (Some(start), 6));
    assert_eq!(start.play(first).unwrap().inverted().to_string(), "2 4");
    assert_eq!(start.play_all(&[first, first]), Err(IllegalJump::NoPeg(at("4"))));
    assert_eq!(start.play(jump("4", "6")), Err(IllegalJump::Occupied(at("6"))));
    assert_eq!(pegs(Board::Triangle, "4").play(first), Err(IllegalJump::NothingToJump(at("2"))));
    assert_eq!(Jump::between(at("1"), at("2")), Err(IllegalJump::NotInLine(at("1"), at("2"))));
    let chain = [first, jump("1", "6"), first];
    assert_eq!(Vec::<&[Jump]>::from_iter(moves(&chain)), [&chain[..2], &chain[2..]]);

    for goal in [Goal::default(), Goal::At(at("1"))] {
        match goal {
            Goal::Anywhere => assert_eq!(goal.hole(), None),
            Goal::At(hole) => assert_eq!(goal.hole(), Some(hole)),
        }
        assert!(goal.is_met_by(start.inverted()) && !goal.is_met_by(start));
    }
}

#[test]
fn the_solver_keeps_its_answers() {
    let (solver, budget) = (Solver::default(), &unhurried().memory(64 << 20).threads(1));
    let start = Position::with_gap(at("1"));
    assert_eq!(solver.winning_jumps(start, ANY, budget), Ok(start.legal_jumps().collect()));
    assert_eq!(solver.finishes(start, budget), Ok(["1", "7", "10", "13"].map(at).into()));
    assert_eq!(solver.fewest_pegs(start, budget).map(|jumps| jumps.len()), Ok(13));
    assert_eq!(solver.count(start, ANY, budget), Ok(29_760));
    let verdict = Verdict::Solvable(vec![jump("1", "4")]);
    let shortest = solver.shortest(pegs(Board::Triangle, "1 2"), ANY, budget);
    assert_eq!(shortest, Shortest { verdict, proven: true });

    let english = Position::with_gap(Board::English.default_gap());
    let cancelled = unhurried().cancelled_by(Arc::new(AtomicBool::new(true)));
    assert_eq!(solver.solve(english, ANY, &cancelled), Verdict::Undecided(Limit::Cancelled));
    assert_eq!(solver.count(english, ANY, &unhurried().time(Duration::ZERO)), Err(Limit::Time));
    assert_eq!(solver.count(english, ANY, &unhurried().memory(0)), Err(Limit::Memory));
    assert_eq!([Limit::Time, Limit::Memory, Limit::Cancelled].map(|limit| limit as u8), [0, 1, 2]);
}

#[test]
fn lost_positions_keep_their_proofs() {
    let proof = |solver: &Solver, position, goal| match solver.solve(position, goal, &unhurried()) {
        Verdict::Unsolvable(proof) => proof,
        other @ (Verdict::Solvable(_) | Verdict::Undecided(_)) => panic!("{other:?}"),
    };
    let (solver, start) = (&Solver::new(), Position::with_gap(at("1")));
    assert_eq!(proof(solver, Position::empty(Board::Triangle), ANY), Proof::NoPegs);
    assert_eq!(proof(solver, pegs(Board::Triangle, "1 15"), ANY), Proof::NoJumps);
    assert_eq!(proof(solver, start, Goal::At(Board::English.default_gap())), Proof::OtherBoard);
    assert_eq!(proof(solver, start, Goal::At(at("5"))), Proof::Exhaustion);
    let directory = tempfile::tempdir().unwrap();
    let tabled = Solver::with_tables(directory.path());
    assert_eq!(proof(&tabled, start, Goal::At(at("5"))), Proof::Table);

    let Proof::Class(class) = proof(solver, start, Goal::At(at("2"))) else { panic!("no class") };
    assert_eq!((class.counts(), class.colour(at("2"))), ([4, 5, 5], 1));
    assert_eq!(class.possible_finishes(), ["1", "5", "7", "10", "13"].map(at));

    let weighed = |(position, goal)| match solver.solve(position, goal, &unhurried()) {
        Verdict::Unsolvable(Proof::Pagoda(pagoda)) => Some((position, pagoda)),
        _ => None,
    };
    let (light, pagoda) = games(Board::English, 8).take(100).find_map(weighed).unwrap();
    assert_eq!(light.pegs().map(|peg| pagoda.weight(peg)).sum::<i32>(), pagoda.total());
    assert!(pagoda.total() < pagoda.needed());
}

#[test]
fn tables_keep_their_descriptions_and_errors() {
    let directory = tempfile::tempdir().unwrap();
    let solver = Solver::with_tables(directory.path());
    let build =
        |solver: &Solver, board, goal| solver.build_tables(board, goal, &unhurried(), &drop);
    let goal = Goal::At(at("1"));
    let built = build(&solver, Board::Triangle, Some(goal)).unwrap();
    let bytes: u64 = directory.path().join("triangle-1.v1.table").metadata().unwrap().len();
    assert_eq!(built, [TableInfo { goal, solvable_positions: 3016_u64, bytes }]);

    assert!(matches!(build(&Solver::new(), Board::Triangle, None), Err(TableError::NoDirectory)));
    let too_large = build(&solver, Board::Diamond, None);
    assert!(matches!(too_large, Err(TableError::TooLarge(Board::Diamond))));
    assert!(matches!(build(&solver, Board::English, Some(goal)), Err(TableError::OtherBoard)));
    assert!(matches!(TableError::from(Limit::Memory), TableError::Memory));
    assert!(matches!(TableError::from(Limit::Cancelled), TableError::Cancelled));
    let failed = TableError::Io { path: PathBuf::from("here"), cause: io::Error::other("why") };
    assert_eq!(failed.to_string(), "cannot write here: why");
}
