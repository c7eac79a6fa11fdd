use std::sync::atomic::{AtomicBool, Ordering};

use super::layer::{Layer, Tally};
use super::regions::Regions;
use super::walk::{Scratch, Walk};
use crate::budget::Meter;
use crate::{Board, Hole, Jump, Limit, Position, moves};

/// The fewest moves that finish from a position, above the holes where such a line can begin.
#[derive(Clone, Copy)]
struct Moves(u64);

impl Moves {
    const COUNT: u32 = 56;

    fn count(self) -> u64 {
        self.0 >> Moves::COUNT
    }

    /// The moves still needed when the peg in `landed` may carry on for nothing.
    fn after_landing(self, landed: usize) -> u64 {
        self.count() - (self.0 >> landed & 1)
    }
}

impl Tally for Moves {
    type Entry = [u64; 2];

    const AT_FINISH: Moves = Moves(0);

    fn pack(self, pegs: u64) -> [u64; 2] {
        [pegs, self.0]
    }

    fn unpack([pegs, moves]: [u64; 2]) -> (u64, Moves) {
        (pegs, Moves(moves))
    }

    fn before(self, jump: Jump, image: &[u8]) -> Moves {
        Moves(
            (self.after_landing(jump.to().index()) + 1) << Moves::COUNT
                | 1 << image[jump.from().index()],
        )
    }

    fn merge(&mut self, other: Moves) {
        self.0 = if self.count() == other.count() { self.0 | other.0 } else { self.0.min(other.0) };
    }
}

/// How many positions of each shard a walk keeps, in turn. The narrow walks find a short solution,
/// against which the last has little left to rule out.
const WIDTHS: [usize; 3] = [16, 256, usize::MAX];

/// Makes a solution as short as the budget allows. Returns whether none is shorter.
pub(crate) fn shorten(
    start: Position,
    finishes: u64,
    solution: &mut Vec<Jump>,
    meter: Meter,
) -> bool {
    // Beyond the English board the whole may be out of reach, so ever longer endings come first.
    let endings = (12..solution.len()).step_by(3).filter(|_| start.board() > Board::English);
    let endings =
        endings.map(|length| (length, &WIDTHS[..2])).chain([(solution.len(), &WIDTHS[..])]);
    for (length, widths) in endings {
        let mut ending = solution.split_off(solution.len() - length);
        let pegs = solution.iter().fold(start.bits(), |pegs, jump| pegs ^ jump.mask());
        let outcome = improve(start.board(), pegs, finishes, &mut ending, widths, meter);
        solution.append(&mut ending);
        if outcome.is_err() {
            return false;
        }
    }
    true
}

/// Replaces `line` whenever a walk of one of the `widths` finds one of fewer moves.
fn improve(
    board: Board,
    start: u64,
    finishes: u64,
    line: &mut Vec<Jump>,
    widths: &[usize],
    meter: Meter,
) -> Result<(), Limit> {
    let (walk, regions) = (Walk::new(board, start, finishes, meter)?, Regions::new(board, start));
    let mut scratch = Scratch::new();
    for &width in widths {
        let (to_beat, was_cut) = (moves(line).count() as u64, AtomicBool::new(false));
        // One move may both begin before a position and carry on after it, and so count twice.
        let at_least =
            |[pegs, rest]: [u64; 2]| regions.moves_before(pegs) + Moves(rest).count() - 1;
        let thin = |shard: &mut [[u64; 2]]| {
            let mut kept = 0;
            for place in 0..shard.len() {
                shard[kept] = shard[place];
                kept += usize::from(at_least(shard[place]) < to_beat);
            }
            if kept > width {
                shard[..kept].sort_by_cached_key(|&entry| (at_least(entry), entry[0]));
                was_cut.store(true, Ordering::Relaxed);
            }
            kept.min(width)
        };
        let (mut layers, mut meter) = (vec![walk.last_layer(&mut scratch, meter)?], meter);
        while layers.len() < line.len() {
            let last = &layers[layers.len() - 1];
            let before = walk.layer_before(last, &mut scratch, thin, meter)?;
            meter = meter.less(last.bytes())?;
            layers.push(before);
        }
        if let Some(found) =
            best_line(&walk, start, &layers).filter(|found| moves(found).count() < to_beat as usize)
        {
            *line = found;
        }
        if !was_cut.into_inner() {
            break;
        }
    }
    Ok(())
}

/// The best line from `pegs` through the layers, which begin at the finish, if they hold one.
fn best_line(walk: &Walk, mut pegs: u64, layers: &[Layer<Moves>]) -> Option<Vec<Jump>> {
    let mut line: Vec<Jump> = Vec::new();
    for layer in layers.iter().rev() {
        let landed = line.last().map(|jump| jump.to());
        let options =
            walk.rules.legal(pegs).map(|jump| walk.rules.jumps[jump]).filter_map(|jump| {
                let rest = moves_after(walk, layer, pegs ^ jump.mask(), jump.to())?;
                Some((rest + u64::from(landed != Some(jump.from())), jump))
            });
        let (_, jump) = options.min()?;
        pegs ^= jump.mask();
        line.push(jump);
    }
    Some(line)
}

fn moves_after(walk: &Walk, layer: &Layer<Moves>, pegs: u64, landed: Hole) -> Option<u64> {
    let (least, _) = walk.least_image(pegs);
    let moves = layer.get(least)?;
    // A symmetric position records only one of the holes that mirror each other.
    let onto_least = walk.symmetries.iter().filter(|symmetry| symmetry.apply(pegs) == least);
    onto_least.map(|symmetry| moves.after_landing(symmetry.holes[landed.index()].into())).min()
}
