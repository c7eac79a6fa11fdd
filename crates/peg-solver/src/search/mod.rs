//! Search without stored tables. Ever wider beams, which find solutions fast, take turns with a
//! sweep, which settles anything in the end.

mod beam;
mod pruner;

use std::collections::VecDeque;

use crate::bits::singles;
use crate::budget::Meter;
use crate::rules::Rules;
use crate::sweep::{Kernel, Sweep};
use crate::{Board, Jump, Limit};
use beam::{Beam, knob};
use pruner::Pruner;

const FIRST_WIDTH: usize = 16;

/// Jumps, and the position that they are played from.
pub(crate) struct Line {
    pub start: u64,
    pub jumps: VecDeque<Jump>,
}

impl Line {
    fn at(end: u64) -> Line {
        Line { start: end, jumps: VecDeque::new() }
    }

    /// Puts one jump in front, from a position that `is_reached`, if there is one.
    fn extend_back(&mut self, rules: &Rules, is_reached: impl Fn(u64) -> bool) -> bool {
        let found =
            rules.undoable(self.start).find(|&jump| is_reached(self.start ^ rules.masks[jump]));
        let Some(jump) = found else { return false };
        self.start ^= rules.masks[jump];
        self.jumps.push_front(rules.jumps[jump]);
        true
    }

    pub fn end(&self) -> u64 {
        self.jumps.iter().fold(self.start, |pegs, jump| pegs ^ jump.mask())
    }
}

/// A line from one of `starts` to one peg in `finishes`, or `None` if there is none.
///
/// The starts all have the same number of pegs, and the class of the finishes.
pub(crate) fn solve(
    board: Board,
    starts: &[u64],
    finishes: u64,
    meter: Meter,
) -> Result<Option<Line>, Limit> {
    if starts.is_empty() || finishes == 0 {
        return Ok(None);
    }
    let rules = Rules::of(board);
    let mut pruner = Pruner::new(rules, finishes);
    let probe = |width, meter: Meter| {
        let beam = Beam::run(rules, starts, width, &pruner, meter)?;
        let end = singles(finishes).find(|end| beam.ends().contains(end));
        if end.is_some() || beam.is_exhaustive {
            return Ok(Some(end.map(|end| beam.line_to(end))));
        }
        if width >= knob("LEARN", 256) as usize {
            pruner.learn(beam.samples(width.ilog2() as usize / knob("SAMP", 4) as usize));
        }
        Ok(None)
    };
    match race(board, starts, meter, probe)? {
        Winner::Beam(line) => Ok(line),
        Winner::Sweep(sweep) => {
            let end = singles(finishes).find(|&end| sweep.contains(end));
            end.map(|end| trace(sweep, starts, end, meter)).transpose()
        }
    }
}

/// A line that leaves the fewest pegs, given that none leaves fewer than `at_least`.
pub(crate) fn fewest_pegs(
    board: Board,
    start: u64,
    at_least: u32,
    meter: Meter,
) -> Result<Line, Limit> {
    let rules = Rules::of(board);
    let probe = |width, meter: Meter| {
        let beam = Beam::run(rules, &[start], width, &Pruner::new(rules, 0), meter)?;
        let end = beam.ends()[0];
        Ok((beam.is_exhaustive || end.count_ones() <= at_least).then(|| beam.line_to(end)))
    };
    let sweep = match race(board, &[start], meter, probe)? {
        Winner::Beam(line) => return Ok(line),
        Winner::Sweep(sweep) => sweep,
    };
    // A level's number counts only some of the pegs, so no later one can hold a better position.
    let (mut best, mut level) = (start, 0);
    while level < best.count_ones() as usize && level <= sweep.layout.level(start) {
        meter.check()?;
        let positions = sweep.positions(level).ok_or(Limit::Memory)?;
        best = positions.chain([best]).min_by_key(|pegs| pegs.count_ones()).unwrap_or(best);
        level += 1;
    }
    trace(sweep, &[start], best, meter)
}

enum Winner<T> {
    Beam(T),
    Sweep(Sweep),
}

/// Calls `probe` with growing widths until it has an answer, or a sweep has been finished.
fn race<T>(
    board: Board,
    starts: &[u64],
    meter: Meter,
    mut probe: impl FnMut(usize, Meter) -> Result<Option<T>, Limit>,
) -> Result<Winner<T>, Limit> {
    let (mut sweep, mut sweep_fits) = (None::<Sweep>, true);
    let mut width = FIRST_WIDTH;
    loop {
        let held = sweep.as_ref().map_or(0, Sweep::bytes);
        let allowance = match meter.less(held).and_then(|meter| probe(width, meter)) {
            Ok(Some(answer)) => return Ok(Winner::Beam(answer)),
            Ok(None) => width * starts[0].count_ones() as usize * knob("SHARE", 64) as usize,
            Err(Limit::Memory) if sweep_fits => usize::MAX,
            Err(limit) => return Err(limit),
        };
        if allowance == usize::MAX || sweep_fits && width >= knob("FIRST", 256) as usize {
            let mut going =
                sweep.take().map_or_else(|| Sweep::new(board, starts, Kernel::fastest()), Ok)?;
            match run(&mut going, meter, |sweep| sweep.work < allowance) {
                Ok(()) if going.remaining() == 0 => return Ok(Winner::Sweep(going)),
                Ok(()) => sweep = Some(going),
                Err(Limit::Memory) => sweep_fits = false,
                Err(limit) => return Err(limit),
            }
        }
        if allowance != usize::MAX {
            width *= 4;
        }
    }
}

fn run(sweep: &mut Sweep, meter: Meter, go_on: impl Fn(&Sweep) -> bool) -> Result<(), Limit> {
    while sweep.remaining() > 0 && go_on(sweep) {
        sweep.advance(meter)?;
    }
    Ok(())
}

/// Follows a position of the sweep back to a start, sweeping again for levels that were forgotten.
fn trace(mut sweep: Sweep, starts: &[u64], end: u64, meter: Meter) -> Result<Line, Limit> {
    let (board, mut line) = (sweep.layout.board, Line::at(end));
    loop {
        while line.extend_back(Rules::of(board), |pegs| sweep.contains(pegs)) {}
        if starts.contains(&line.start) {
            return Ok(line);
        }
        let level = sweep.layout.level(line.start);
        sweep = Sweep::new(board, starts, Kernel::fastest())?;
        run(&mut sweep, meter, |sweep| sweep.remaining() > level)?;
    }
}
