//! What the solver is compared with. A verdict is whether the case is solvable, if that was found.

use std::collections::HashSet;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use peg_solver::{Goal, Hole, Position};

use crate::Result;
use crate::cases::Case;

/// Depth-first search that remembers dead positions, and gives up after five seconds.
pub fn solve(case: &Case) -> Option<bool> {
    search(case.position, case.goal, &mut HashSet::new(), Instant::now() + Duration::from_secs(5))
}

fn search(
    position: Position,
    goal: Goal,
    seen: &mut HashSet<u64>,
    deadline: Instant,
) -> Option<bool> {
    if !seen.insert(position.bits()) {
        return Some(false);
    }
    if seen.len().is_multiple_of(4096) && Instant::now() > deadline {
        return None;
    }
    for jump in position.legal_jumps() {
        if search(position.play(jump).ok()?, goal, seen, deadline)? {
            return Some(true);
        }
    }
    Some(goal.is_met_by(position))
}

/// Runs a program that takes its limit in seconds as an argument, reads lines of
/// `BOARD FINISH|any PEG…`, and starts each answer with the verdict.
pub fn run(program: &Path, cases: &[Case]) -> Result<Vec<Option<bool>>> {
    let mut input = tempfile::tempfile()?;
    for Case { position, goal } in cases {
        writeln!(
            input,
            "{} {} {position}",
            position.board(),
            goal.hole().map_or("any", Hole::name)
        )?;
    }
    input.rewind()?;
    let output = String::from_utf8(Command::new(program).arg("20").stdin(input).output()?.stdout)?;
    if output.lines().count() != cases.len() {
        return Err(format!("{} did not answer every case", program.display()).into());
    }
    let verdict =
        |line: &str| (!line.starts_with("undecided")).then(|| line.starts_with("solvable"));
    Ok(output.lines().map(verdict).collect())
}
