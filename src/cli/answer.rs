//! What `pegbot solve` can be asked about a position, and its answer.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use peg_solver::{Budget, Hole, Jump, Limit, Solver, Verdict};
use serde::Serialize;

use crate::model::{Grouping, Line, Problem};
use crate::play::homeward;

/// Ruling one finish out can take minutes on the large boards.
const TIME_FOR_HOME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Questions {
    /// Find the solution in the fewest moves
    #[arg(long)]
    shortest: bool,
    /// Count the solutions
    #[arg(long)]
    count: bool,
    /// List every first jump that wins
    #[arg(long)]
    winning: bool,
    /// List every hole where a last peg can end
    #[arg(long)]
    finishes: bool,
    /// Find the fewest pegs that can be left
    #[arg(long)]
    fewest: bool,
    /// The time for each question about a position
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    timeout: Duration,
    /// The memory that a search may use
    #[arg(long, value_name = "MIB", default_value_t = 1536, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim()
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 20 or 0.5")
}

#[derive(Default, Serialize)]
pub struct Answer {
    verdict: &'static str,
    jumps: Vec<String>,
    reason: String,
    ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proven: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<usize>,
    /// The flag that kept a solution from being proven shortest.
    #[serde(skip_serializing_if = "Option::is_none")]
    raise: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning: Option<Vec<String>>,
    /// A string, since it may not fit a JSON reader's numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finishes: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest: Option<Fewest>,
    /// The questions that got no answer, and why.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    unanswered: BTreeMap<&'static str, String>,
    /// How the position was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<String>,
    #[serde(skip)]
    pub solution: Option<Vec<Jump>>,
}

#[derive(Serialize)]
struct Fewest {
    pegs: usize,
    jumps: Vec<String>,
}

impl Answer {
    /// The solution ends in `home` if it can.
    pub fn find(
        solver: &Solver,
        problem: Problem,
        home: Option<Hole>,
        asked: &Questions,
    ) -> Answer {
        let Problem { position, goal } = problem;
        let started = Instant::now();
        let budget = &Budget::default()
            .time(asked.timeout)
            .memory((asked.memory as usize).saturating_mul(1 << 20));
        let (verdict, lower_bound, limit) = if asked.shortest {
            let fewest = solver.fewest_moves(position, goal, budget);
            (fewest.verdict, Some(fewest.lower_bound), fewest.limit)
        } else {
            (solver.solve(position, goal, budget), None, None)
        };
        let proven = asked.shortest.then_some(limit.is_none());
        let verdict = match verdict {
            Verdict::Solvable(jumps) => {
                let (grouping, time) = match proven {
                    Some(proven) => (
                        Grouping::Moves { proven },
                        asked.timeout.saturating_sub(started.elapsed()),
                    ),
                    None => (Grouping::Jumps, asked.timeout.min(TIME_FOR_HOME)),
                };
                let line = Line { start: problem, jumps, grouping };
                Verdict::Solvable(homeward(solver, line, home, &budget.clone().time(time)).jumps)
            }
            other => other,
        };
        let mut answer = match verdict {
            Verdict::Solvable(jumps) => Answer {
                verdict: "solvable",
                reason: why_solvable(problem, &jumps),
                jumps: names(&jumps),
                moves: proven.map(|_| peg_solver::moves(&jumps).count()),
                proven,
                lower_bound,
                raise: limit.map(|limit| if limit == Limit::Memory { "memory" } else { "timeout" }),
                solution: Some(jumps),
                ..Answer::default()
            },
            Verdict::Unsolvable(proof) => {
                Answer { verdict: "unsolvable", reason: proof.to_string(), ..Answer::default() }
            }
            Verdict::Undecided(limit) => {
                Answer { verdict: "undecided", reason: limit.to_string(), ..Answer::default() }
            }
        };
        if asked.winning {
            answer.winning = answer
                .part("winning", solver.winning_jumps(position, goal, budget))
                .map(|jumps| names(&jumps));
        }
        if asked.count {
            answer.count = answer
                .part("count", solver.count(position, goal, budget))
                .map(|count| count.to_string());
        }
        if asked.finishes {
            let holes = answer.part("finishes", solver.finishes(position, budget));
            answer.finishes =
                holes.map(|holes| holes.into_iter().map(|hole| hole.name()).collect());
        }
        if asked.fewest {
            let line = answer.part("fewest", solver.fewest_pegs(position, budget));
            answer.fewest = line.map(|jumps| Fewest {
                pegs: position.peg_count() - jumps.len(),
                jumps: names(&jumps),
            });
        }
        Answer { ms: started.elapsed().as_micros() as f64 / 1e3, ..answer }
    }

    pub fn with_remark(self, remark: Option<String>) -> Answer {
        Answer { remark, ..self }
    }

    fn part<T>(&mut self, question: &'static str, found: Result<T, Limit>) -> Option<T> {
        found.map_err(|limit| self.unanswered.insert(question, limit.to_string())).ok()
    }
}

fn why_solvable(problem: Problem, jumps: &[Jump]) -> String {
    let last = problem.after(jumps).position;
    match jumps.len() {
        0 => format!("one peg is left already, in {last}"),
        1 => format!("1 jump leaves one peg, in {last}"),
        many => format!("{many} jumps leave one peg, in {last}"),
    }
}

fn names(jumps: &[Jump]) -> Vec<String> {
    jumps.iter().map(|jump| format!("{jump:#}")).collect()
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arrows = |jumps: &[String]| {
            if jumps.is_empty() { "none".into() } else { jumps.join(" ").replace('-', "→") }
        };
        let verdict = match self.verdict {
            "solvable" => "Solvable",
            "unsolvable" => "Not solvable",
            _ => "Undecided",
        };
        writeln!(f, "{verdict}: {}.", self.reason)?;
        if let (Some(moves), Some(jumps)) = (self.moves, &self.solution) {
            let standing = match self.lower_bound.zip(self.raise) {
                Some((least, flag)) => format!(
                    "the fewest found, not proven; none has fewer than {least}. Raise --{flag}"
                ),
                None => "proven the fewest".into(),
            };
            writeln!(f, "Moves: {moves}, {standing}")?;
            for (number, jumps) in (1..).zip(peg_solver::moves(jumps)) {
                writeln!(f, "{number:3}. {}", arrows(&names(jumps)))?;
            }
        } else if !self.jumps.is_empty() {
            writeln!(f, "{}", arrows(&self.jumps))?;
        }
        let finishes = self
            .finishes
            .as_ref()
            .map(|holes| if holes.is_empty() { "none".into() } else { holes.join(" ") });
        let parts = [
            ("Winning jumps", self.winning.as_deref().map(arrows)),
            ("Solutions", self.count.clone()),
            ("Finishes", finishes),
            (
                "Fewest pegs",
                self.fewest
                    .as_ref()
                    .map(|best| format!("{}; jumps: {}", best.pegs, arrows(&best.jumps))),
            ),
        ];
        for (label, value) in parts {
            value.map_or(Ok(()), |value| writeln!(f, "{label}: {value}"))?;
        }
        self.unanswered
            .iter()
            .try_for_each(|(question, why)| writeln!(f, "No answer to --{question}: {why}."))
    }
}
