//! A position, as `solve` and `render` are given one.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use peg_solver::notation::{self, MAX_TEXT_BYTES, Naming, Reading, Readings};
use peg_solver::{Grid, Position, Shape};

use super::BadInput;
use crate::model::{Opening, Problem, StartText};
use crate::text_file;

#[derive(clap::Args, Default)]
pub struct PositionArgs {
    /// A board, perhaps with a gap and a finish: `english`, `triangle 5`, `6x6 b2 to b2`, `cross`; or `custom`
    pub board: Vec<String>,
    /// The lines along which pegs jump: square, diagonal or triangular
    #[arg(long, value_parser = notation::grid)]
    pub grid: Option<Grid>,
    /// The hole that starts empty
    #[arg(long, value_name = "HOLE", conflicts_with_all = ["pegs", "pegs_file"])]
    pub gap: Option<String>,
    /// A list of pegs, "all but 1 5", or a diagram, such as "#o#/oo./#o#" for `custom`; `-` reads standard input
    #[arg(long, conflicts_with = "pegs_file", allow_hyphen_values = true)]
    pub pegs: Option<String>,
    /// A file that holds what --pegs takes
    #[arg(long, value_name = "FILE")]
    pub pegs_file: Option<PathBuf>,
    /// The sign that a diagram has for a peg, where that is in doubt
    #[arg(long, value_name = "SIGN", allow_hyphen_values = true)]
    pub peg_sign: Option<String>,
    /// What a list calls the holes, where that is in doubt, such as from-0 or column-row
    #[arg(long, value_parser = naming, conflicts_with = "peg_sign")]
    pub naming: Option<Naming>,
    /// The hole for the last peg, several holes for a pattern, or `any`
    #[arg(long, value_name = "HOLES")]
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
        let (problem, remark) = self.parse()?;
        remark.map_or(Ok(()), |remark| writeln!(io::stderr(), "pegbot: {remark}"))?;
        Ok(problem)
    }

    /// With the problem comes a remark on how it was read, if there is anything to tell.
    pub fn parse(self) -> Result<(Problem, Option<String>)> {
        let (board, gap, finish) =
            (&self.board.join(" "), self.gap.as_deref(), self.finish.as_deref());
        let text = StartText { board, grid: self.grid, gap, finish };
        let Some(pegs) = &self.pegs else {
            return Ok((Opening::new(text.read()?).problem.checked()?, None));
        };
        if let Some(problem) = text.read_drawing(pegs)? {
            return Ok((problem, None));
        }
        let setup = text.read()?;
        if setup.layout != notation::Layout::Default {
            let advice = "the pegs are given twice; name the board alone, or leave the pegs out";
            return Err(BadInput(advice.into()).into());
        }
        let Reading { value: position, naming, dropped, .. } = self.reading(setup.shape, pegs)?;
        let guessed = (self.naming.is_none() && naming != Naming::Own)
            .then(|| format!("the holes were read in the naming {}", naming.name()));
        let dropped = dropped.map(|mark| format!("the mark in `{mark}` was passed over"));
        let remark =
            guessed.into_iter().chain(dropped).reduce(|all, next| format!("{all}; {next}"));
        Ok((Problem { position, goal: setup.finish.unwrap_or_default() }.checked()?, remark))
    }

    fn reading(&self, board: Shape, pegs: &str) -> Result<Reading<Position>> {
        if let Some(naming) = self.naming {
            return Ok(notation::listed_position(board, naming, pegs)?);
        }
        let (readings, is_sure) = match notation::position_readings(board, pegs)? {
            Readings::Sure(reading) => (vec![reading], true),
            Readings::Unsure(readings) => (readings, false),
        };
        let first = readings[0].clone();
        let is = |sign: &String| self.peg_sign.as_ref().is_some_and(|given| given.trim() == sign);
        let resembles = |sign: &String| {
            self.peg_sign.as_ref().is_some_and(|given| given.trim().eq_ignore_ascii_case(sign))
        };
        match &first.signs {
            Some([peg, empty]) if is(empty) || resembles(empty) && !is(peg) => Ok(first.swapped()),
            Some([peg, _]) if resembles(peg) => Ok(first),
            Some([peg, empty]) if !is_sure || self.peg_sign.is_some() => Err(BadInput(format!(
                "either `{peg}` or `{empty}` may be the peg; say which with --peg-sign, or `peg_sign` in a batch"
            ))
            .into()),
            _ if is_sure => Ok(first),
            _ => {
                let names: Vec<_> = readings.iter().map(|reading| reading.naming.name()).collect();
                Err(BadInput(format!(
                    "those are not the board's own names for its holes; if they are {}, say so with --naming, or `naming` in a batch",
                    names.join(" or ")
                ))
                .into())
            }
        }
    }
}

pub(super) fn naming(name: &str) -> Result<Naming, String> {
    let name = name.trim().to_lowercase().replace([' ', '_'], "-");
    let names: Vec<_> = Naming::ALL.iter().map(|naming| naming.name()).collect();
    Naming::named(&name).ok_or_else(|| format!("a naming is one of {}", names.join(", ")))
}

pub(super) fn unreadable(file: &Path, error: &io::Error) -> BadInput {
    BadInput(format!("cannot read {}: {error}", file.display()))
}
