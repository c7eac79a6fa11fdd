//! Every item of `notation` and `puzzle` in version 0.1.0. If this needs a change, so do their users.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use peg_solver::notation::{self, Layout, MAX_TEXT_BYTES, ParseError, Start};
use peg_solver::puzzle::{self, Figure, Level, Puzzle};
use peg_solver::{Board, Goal, Hole, Jump, Position};

use crate::hole;

// The signatures and traits are checked by compiling.
const _: () = {
    const fn data<T: Clone + PartialEq + Debug + Send + Sync + Unpin + 'static>() {}
    const fn copied<T: Copy + Eq>() {}
    const fn key<T: Copy + Ord + Hash>() {}
    const fn error<T: Error + Eq>() {}
    let _ = [data::<Start>, data::<Layout>, data::<ParseError>, data::<Puzzle>];
    let _ = [data::<Figure>, data::<Level>, key::<Figure>, key::<Level>];
    let _ = [copied::<Start>, copied::<Layout>, error::<ParseError>];

    type Reader<T> = fn(Board, &str) -> Result<T, ParseError>;
    let _: Reader<Hole> = notation::hole;
    let _: Reader<Goal> = notation::goal;
    let _: Reader<Position> = notation::position;
    let _: Reader<Vec<Jump>> = notation::jumps;
    let _: fn(&str) -> Result<Board, ParseError> = notation::board;
    let _: fn(&str) -> Result<Start, ParseError> = notation::start;
    let _: fn(Position) -> String = notation::diagram;
    let _: fn(Board, Level, u64) -> Puzzle = puzzle::random;
    let _: fn(&[u8; 32], i32) -> Puzzle = puzzle::daily;
    let _: fn(i32) -> bool = puzzle::is_classic_day;
    let _: fn(f64) -> u8 = puzzle::stars;
    let _: fn(Level) -> &'static str = Level::name;
    let _: fn(Figure) -> &'static str = Figure::name;
    let _: fn(Figure) -> Position = Figure::position;
    let _: fn(Figure) -> Goal = Figure::goal;
    let _: (&'static [Level], &'static [Figure]) = (Level::ALL, Figure::ALL);
};

#[test]
fn texts_keep_their_meaning() {
    let board = Board::Triangle10;
    let at = |name| hole(board, name);
    assert_eq!(MAX_TEXT_BYTES, 4096_usize);
    assert_eq!(notation::board("french"), Ok(Board::European));
    assert_eq!(notation::hole(board, "2"), Ok(at("2")));
    assert_eq!(notation::goal(board, "any"), Ok(Goal::Anywhere));
    assert_eq!(notation::position(board, "all but 2"), Ok(Position::with_gap(at("2"))));
    assert_eq!(notation::jumps(board, "7-2"), Ok(vec![Jump::between(at("7"), at("2")).unwrap()]));
    assert_eq!(notation::diagram(Position::with_gap(at("2"))), "   o\n  . o\n o o o\no o o o");

    let start = Start { board, layout: Layout::Gap(at("2")), goal: Some(Goal::At(at("3"))) };
    assert_eq!(notation::start("triangle10 2 to 3"), Ok(start));
    for text in ["english", "english d4", "english cross", "english hard"] {
        let named = match notation::start(text).unwrap().layout {
            Layout::Default => "",
            Layout::Gap(gap) => gap.name(),
            Layout::Figure(figure) => figure.name(),
            Layout::Random(level) => level.name(),
        };
        assert_eq!(format!("english {named}").trim(), text);
    }
}

#[test]
fn parse_errors_keep_their_fields() {
    use ParseError::*;
    let (board, text) = (Board::Triangle, || "zz".to_owned());
    let [one, four, six] = ["1", "4", "6"].map(|name| hole(board, name));
    let readings = [Position::empty(board); 2];
    let errors = [
        (TooLong, "4096 bytes"),
        (Unexpected { found: text(), example: "4-1".to_owned() }, "`zz` is not understood"),
        (NoBoard, "No board"),
        (UnknownBoard { name: text(), suggestion: Some("english") }, "mean `english`"),
        (SizeForHole(Board::Triangle21), "write `triangle21`"),
        (FigureOffBoard(Figure::Cross), "`cross` alone"),
        (HoleNotWanted, "Leave the hole out"),
        (NoHole(board), "No hole"),
        (UnknownHole { board, name: text() }, "no hole `zz`"),
        (RepeatedHole(one), "Hole 1 is listed twice"),
        (BadRange(four, one), "from 4 to 1"),
        (NoJump(board), "No jump is named"),
        (NoLanding(one), "from 1 has no landing"),
        (NotInLine(one, four), "from 1 to 4"),
        (NotOver(one, six), "from 1 passes over 6"),
        (WrongMiddle(Jump::between(four, one).unwrap(), six), "over 2, not 6"),
        (RowCount { board, found: 3_usize }, "diagram has 3"),
        (SignCount { board, found: 3_usize }, "diagram shows 3"),
        (RowLength { row: 2_usize, found: 3_usize, needed: 2_usize }, "needs 2 signs and has 3"),
        (OffBoard { board, row: 2_usize, sign: text() }, "Row 2 of the diagram has `zz`"),
        (ThirdSign { row: 2_usize, sign: text() }, "third sign, `zz`"),
        (AmbiguousSigns { signs: [text(), "y".to_owned()], readings }, "`zz` or `y`"),
    ];
    for (error, words) in errors {
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn levels_and_figures_keep_their_numbers_and_names() {
    let level = |&level: &Level| match level {
        Level::Easy | Level::Medium | Level::Hard => (level as usize, level.name()),
    };
    let levels = Vec::from_iter(Level::ALL.iter().map(level));
    assert_eq!(levels, [(0, "easy"), (1, "medium"), (2, "hard")]);

    assert_eq!(Figure::ALL.len(), 6);
    for &figure in Figure::ALL {
        let expected = match figure {
            Figure::Cross => (0, "cross", 6),
            Figure::Plus => (1, "plus", 9),
            Figure::Fireplace => (2, "fireplace", 11),
            Figure::Pyramid => (3, "pyramid", 16),
            Figure::Arrow => (4, "arrow", 17),
            Figure::Diamond => (5, "english diamond", 24),
        };
        assert_eq!((figure as usize, figure.name(), figure.position().peg_count()), expected);
        assert_eq!(figure.goal(), Goal::At(hole(Board::English, "d4")));
    }
}

#[test]
fn a_seed_and_a_day_keep_their_puzzles() {
    let Puzzle { position, goal, solution, difficulty, .. } =
        puzzle::random(Board::English, Level::Easy, 7);
    let _: (Position, Goal, &Vec<Jump>, f64) = (position, goal, &solution, difficulty);
    assert!(goal.is_met_by(position.play_all(&solution).unwrap()));
    let daily = puzzle::daily(&[7; 32], 20_000).position;
    assert_eq!(format!("{position:?}"), "english [f3 d4 e4 f4 g4 e5 f5]");
    assert_eq!(format!("{daily:?}"), "diamond [b4 c4 e4 g4 h4 d5 e5 f5 d6 e6 f6 d7 f7]");
    assert_eq!([7.9, 8.0, 11.0, 14.0, 17.0].map(puzzle::stars), [1, 2, 3, 4, 5]);
    assert_eq!([2, 3, 4].map(puzzle::is_classic_day), [false, true, false]);
}
