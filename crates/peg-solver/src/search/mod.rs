//! Search without stored tables. Ever wider beams, which find solutions fast, take turns with a
//! sweep, which settles anything in the end.

mod beam;

use std::collections::VecDeque;

use crate::bits::singles;
use crate::budget::Meter;
use crate::pagoda::Target;
use crate::pruner::Pruner;
use crate::rules::Rules;
use crate::sweep::{Kernel, Sweep};
use crate::{Board, Jump, Limit};
use beam::Beam;

const FIRST_WIDTH: usize = 16;
const GROWTH: usize = 4;

/// Narrower beams than this are over in less time than it takes to learn from them or to sweep.
const SERIOUS_WIDTH: usize = 256;

/// The blocks that the sweep may fill for each position of a beam. It gets most of the time,
/// since a position that the first beams fail on is probably lost.
const SWEEP_SHARE: usize = 32;

/// Jumps, and the position that they are played from.
pub(crate) struct Route {
    pub start: u64,
    pub jumps: VecDeque<Jump>,
}

impl Route {
    fn at(end: u64) -> Route {
        Route { start: end, jumps: VecDeque::new() }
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
) -> Result<Option<Route>, Limit> {
    if starts.is_empty() || finishes == 0 {
        return Ok(None);
    }
    let rules = Rules::of(board);
    let mut pruner = Pruner::new(rules, Target::OneOf(finishes));
    let probe = |width, meter: Meter| {
        let beam = Beam::run(rules, starts, width, &pruner, meter)?;
        let end = singles(finishes).find(|end| beam.ends().contains(end));
        if end.is_some() || beam.is_exhaustive {
            return Ok(Some(end.map(|end| beam.route_to(end))));
        }
        if width >= SERIOUS_WIDTH {
            pruner.learn(beam.samples(width.ilog2() as usize / 4));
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

/// A line that leaves the fewest pegs, from a start that cannot come down to one.
pub(crate) fn fewest_pegs(board: Board, start: u64, meter: Meter) -> Result<Route, Limit> {
    let rules = Rules::of(board);
    let probe = |width, meter: Meter| {
        let beam = Beam::run(rules, &[start], width, &Pruner::new(rules, Target::OneOf(0)), meter)?;
        let end = beam.ends()[0];
        Ok((beam.is_exhaustive || end.count_ones() <= 2).then(|| beam.route_to(end)))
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
    let mut width = FIRST_WIDTH;
    let mut sweep: Option<Sweep> = None;
    loop {
        let held = sweep.as_ref().map_or(0, Sweep::bytes);
        let allowance = match meter.less(held).and_then(|meter| probe(width, meter)) {
            Ok(Some(answer)) => return Ok(Winner::Beam(answer)),
            Ok(None) => {
                width *= GROWTH;
                width / GROWTH * starts[0].count_ones() as usize * SWEEP_SHARE
            }
            Err(Limit::Memory) => usize::MAX,
            Err(limit) => return Err(limit),
        };
        if width <= SERIOUS_WIDTH && allowance < usize::MAX {
            continue;
        }
        let mut going = sweep.map_or_else(|| Sweep::new(board, starts, Kernel::fastest()), Ok)?;
        match going.advance_while(meter, |sweep| sweep.work < allowance) {
            Ok(()) if going.remaining() == 0 => return Ok(Winner::Sweep(going)),
            Ok(()) => sweep = Some(going),
            Err(Limit::Memory) => break,
            Err(limit) => return Err(limit),
        }
    }
    // The sweep does not fit, so the beams have all the memory.
    loop {
        match probe(width, meter)? {
            Some(answer) => return Ok(Winner::Beam(answer)),
            None => width *= GROWTH,
        }
    }
}

/// Follows a position of the sweep back to a start, sweeping again for levels that were forgotten.
fn trace(mut sweep: Sweep, starts: &[u64], end: u64, meter: Meter) -> Result<Route, Limit> {
    let (board, mut line) = (sweep.layout.board, Route::at(end));
    loop {
        while line.extend_back(Rules::of(board), |pegs| sweep.contains(pegs)) {}
        if starts.contains(&line.start) {
            return Ok(line);
        }
        let level = sweep.layout.level(line.start);
        drop(sweep);
        sweep = Sweep::new(board, starts, Kernel::fastest())?;
        sweep.advance_while(meter, |sweep| sweep.remaining() > level)?;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::bits::scramble;
    use crate::{Budget, Goal, Position, class};

    #[test]
    fn a_line_is_traced_through_levels_that_were_forgotten() {
        let gap = Board::Triangle28.default_gap();
        let starts = [Position::with_gap(gap).bits()];
        let budget = Budget::default().memory(4 << 20);
        let meter = budget.start().untimed();
        let mut sweep = Sweep::new(gap.board(), &starts, Kernel::fastest()).unwrap();
        sweep.advance_while(meter, |_| true).unwrap();
        assert!(!sweep.is_whole());

        let end = singles(class::finishes(Position::with_gap(gap), Goal::Anywhere))
            .find(|&end| sweep.contains(end))
            .unwrap();
        let jumps = Vec::from(trace(sweep, &starts, end, meter).unwrap().jumps);
        assert_eq!(Position::with_gap(gap).play_all(&jumps).unwrap().bits(), end);
    }

    /// Most positions never get past the beams, so the sweep is checked by itself too.
    #[test]
    fn a_sweep_holds_just_what_play_reaches_on_every_board() {
        for &board in Board::ALL {
            let (rules, budget) = (Rules::of(board), Budget::default());
            let scattered =
                (1..).map(|seed| scramble(seed) & scramble(scramble(seed) >> 7) >> 9 & rules.full);
            for start in scattered.filter(|pegs| (6..16).contains(&pegs.count_ones())).take(8) {
                let (mut reached, mut open) = (BTreeSet::new(), vec![start]);
                while let Some(pegs) = open.pop() {
                    if reached.insert(pegs) {
                        open.extend(rules.legal(pegs).map(|jump| pegs ^ rules.masks[jump]));
                    }
                }
                let mut sweep = Sweep::new(board, &[start], Kernel::fastest()).unwrap();
                sweep.advance_while(budget.start().untimed(), |_| true).unwrap();
                let swept = (0..).map_while(|level| sweep.positions(level)).flatten();
                assert!(swept.collect::<BTreeSet<u64>>() == reached, "{board} {start:x}");
            }
        }
    }
}
