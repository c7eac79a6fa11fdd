//! The figures of `docs/performance.md`, which describes the options.

mod baseline;
mod cases;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use cases::Case;
use peg_solver::{Board, Budget, Goal, Position, Solver, Verdict};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "the options are --cases DIR, --first N, --baseline PROGRAM and --peer PROGRAM";

#[derive(Default)]
struct Options {
    is_benchmark: bool,
    cases: Option<PathBuf>,
    first: Option<usize>,
    baseline: Option<PathBuf>,
    peer: Option<PathBuf>,
}

fn options() -> Result<Options> {
    let (mut options, mut arguments) = (Options::default(), std::env::args().skip(1));
    options.is_benchmark = std::env::args().any(|argument| argument == "--bench");
    while let Some(name) = arguments.next().filter(|_| options.is_benchmark) {
        let mut value = || arguments.next().filter(|value| value != "--bench").ok_or(USAGE);
        match name.as_str() {
            "--bench" => {}
            "--cases" => options.cases = Some(value()?.into()),
            "--first" => options.first = Some(value()?.parse()?),
            "--baseline" => options.baseline = Some(value()?.into()),
            "--peer" => options.peer = Some(value()?.into()),
            _ => return Err(USAGE.into()),
        }
    }
    Ok(options)
}

fn main() -> Result<()> {
    let options = options()?;
    // `cargo test --benches` runs this too.
    if !options.is_benchmark {
        return Ok(());
    }
    println!("| Work | Time | Compared |\n| --- | --- | --- |");
    whole_board(options.peer.as_deref())?;
    for board in [Board::English, Board::European] {
        let mut cases = match &options.cases {
            Some(directory) => cases::read(directory, board)?,
            None => cases::seeded(board),
        };
        cases.truncate(options.first.unwrap_or(usize::MAX));
        verdicts(board, &cases, options.baseline.as_deref())?;
    }
    full_starts();
    Ok(())
}

fn row(work: &str, time: Duration, compared: &str) {
    println!("| {work} | {:.1} ms | {compared} |", time.as_secs_f64() * 1e3);
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed(), result)
}

fn median(runs: usize, run: impl Fn() -> Result<Duration>) -> Result<Duration> {
    let mut times = (0..runs).map(|_| run()).collect::<Result<Vec<_>>>()?;
    times.sort();
    Ok(times[runs / 2])
}

fn build_time(board: Board) -> Result<Duration> {
    let (directory, goal) = (tempfile::tempdir()?, board.hole("d4").map(Goal::At));
    let solver = Solver::with_tables(directory.path());
    let (time, built) = timed(|| solver.build_tables(board, goal, &Budget::default(), &|_| {}));
    Ok(built.map(|_| time)?)
}

/// The work that visits a whole class of positions.
fn whole_board(peer: Option<&Path>) -> Result<()> {
    let english = median(5, || build_time(Board::English))?;
    row("Build the English d4 table", english, "");
    let beside = |work, time: Duration| {
        row(work, time, &format!("{:.1} times the English table", time.div_duration_f64(english)));
    };
    if let Some(peer) = peer {
        let run = || match timed(|| Command::new(peer).arg("calculate-all").output()) {
            (time, Ok(output)) if output.status.success() => Ok(time),
            _ => Err(format!("{} failed", peer.display()).into()),
        };
        beside("The peer's `calculate-all`", median(5, run)?);
    }
    beside("Build the European d4 table", median(3, || build_time(Board::European))?);

    let (solver, budget, centre) = (Solver::new(), Budget::default(), Board::English.default_gap());
    let (start, goal) = (Position::with_gap(centre), Goal::At(centre));
    let count = || Ok(timed(|| assert!(solver.count(start, goal, &budget).is_ok())).0);
    beside("Count English d4 to d4", median(3, count)?);
    let shortest = || Ok(timed(|| assert!(solver.shortest(start, goal, &budget).proven)).0);
    beside("Shortest English d4 to d4", median(3, shortest)?);
    Ok(())
}

fn modest() -> Budget {
    Budget::default().memory(256 << 20).threads(1)
}

fn verdicts(board: Board, cases: &[Case], program: Option<&Path>) -> Result<()> {
    let (baseline, expected) = timed(|| match program {
        Some(program) => baseline::run(program, cases),
        None => Ok(cases.iter().map(baseline::solve).collect()),
    });
    let expected = expected?;
    let gave_up = expected.iter().filter(|verdict| verdict.is_none()).count();
    row(
        &format!("{} {board} positions: baseline", cases.len()),
        baseline,
        &format!("{gave_up} undecided"),
    );

    let measure = |how: &str, solver: Solver, budget: Budget| {
        let (mut total, mut slowest, mut undecided) = (Duration::ZERO, Duration::ZERO, 0);
        for (case, expected) in cases.iter().zip(&expected) {
            let (time, verdict) = timed(|| solver.solve(case.position, case.goal, &budget));
            (total, slowest) = (total + time, slowest.max(time));
            match verdict {
                Verdict::Undecided(_) => undecided += 1,
                _ => assert_ne!(
                    *expected,
                    Some(!matches!(verdict, Verdict::Solvable(_))),
                    "{case:?}"
                ),
            }
        }
        let speed = baseline.div_duration_f64(total);
        let compared =
            format!("{speed:.0} times as fast; slowest {slowest:.1?}; {undecided} undecided");
        row(&format!("The same: {how}"), total, &compared);
    };
    measure("search", Solver::new(), Budget::default());
    measure("search, one thread and 256 MiB", Solver::new(), modest());
    if board == Board::English {
        let directory = tempfile::tempdir()?;
        Solver::with_tables(directory.path()).build_tables(
            board,
            None,
            &Budget::default(),
            &|_| {},
        )?;
        measure(
            "tables, opening included",
            Solver::with_tables(directory.path()),
            Budget::default(),
        );
    }
    Ok(())
}

fn full_starts() {
    for &board in Board::ALL.iter().filter(|&&board| board >= Board::English) {
        let times = board.winnable_gaps().into_iter().map(|gap| {
            let (time, verdict) =
                timed(|| Solver::new().solve(Position::with_gap(gap), Goal::Anywhere, &modest()));
            assert!(matches!(verdict, Verdict::Solvable(_)), "{board} {gap}");
            time
        });
        row(
            &format!("Slowest winnable {board} start, one thread"),
            times.max().unwrap_or_default(),
            "",
        );
    }
}
