//! A position, as `solve` and `render` are given one.

use std::path::{Path, PathBuf};

use anyhow::Result;
use peg_solver::notation::{self, MAX_TEXT_BYTES};

use super::BadInput;
use crate::model::{Opening, Problem, read_start};
use crate::text_file;

#[derive(clap::Args, Default)]
pub struct PositionArgs {
    /// A board, perhaps with a gap and a finish: `english`, `triangle 5`, `english c1 to c1`, `cross`
    pub board: Vec<String>,
    /// The hole that starts empty
    #[arg(long, value_name = "HOLE", conflicts_with_all = ["pegs", "pegs_file"])]
    pub gap: Option<String>,
    /// A list of pegs, "all but 1 5", or a diagram; `-` reads standard input
    #[arg(long, conflicts_with = "pegs_file", allow_hyphen_values = true)]
    pub pegs: Option<String>,
    /// A file that holds what --pegs takes
    #[arg(long, value_name = "FILE")]
    pub pegs_file: Option<PathBuf>,
    /// The hole for the last peg, or `any`
    #[arg(long, value_name = "HOLE")]
    pub finish: Option<String>,
}

impl PositionArgs {
    pub fn read(mut self) -> Result<Problem> {
        let from_stdin = self.pegs.take_if(|pegs| pegs == "-").map(PathBuf::from);
        if let Some(file) = self.pegs_file.take().or(from_stdin) {
            let text = text_file::read(&file, MAX_TEXT_BYTES);
            let text = text.map_err(|error| unreadable(&file, &error))?;
            if text.trim().is_empty() {
                let file = file.display();
                return Err(
                    BadInput(format!("{file} is empty; list the pegs, or draw them")).into()
                );
            }
            self.pegs = Some(text);
        }
        self.parse()
    }

    pub fn parse(self) -> Result<Problem> {
        let start = read_start(&self.board.join(" "), self.gap.as_deref(), self.finish.as_deref())?;
        Ok(match self.pegs {
            None => Opening::new(start).problem,
            Some(_) if start.layout != notation::Layout::Default => {
                return Err(BadInput(
                    "the pegs are given twice; name the board alone, or leave the pegs out".into(),
                )
                .into());
            }
            Some(pegs) => Problem {
                position: notation::position(start.board, &pegs)?,
                goal: start.goal.unwrap_or_default(),
            },
        })
    }
}

pub(super) fn unreadable(file: &Path, error: &std::io::Error) -> BadInput {
    BadInput(format!("cannot read {}: {error}", file.display()))
}
