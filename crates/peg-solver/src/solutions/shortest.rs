use super::layer::{Layer, Tally};
use super::walk::{Scratch, Walk};
use crate::budget::Meter;
use crate::{Board, Hole, Jump, Limit, Position};

/// The fewest moves that finish from a position, above the holes where such a line can begin.
#[derive(Clone, Copy)]
struct Moves(u64);

impl Moves {
    const COUNT: u32 = 56;

    /// The moves still needed when the peg in `landed` may carry on for nothing.
    fn after_landing(self, landed: usize) -> u64 {
        (self.0 >> Moves::COUNT) - (self.0 >> landed & 1)
    }
}

impl Tally for Moves {
    const AT_FINISH: Moves = Moves(0);

    fn before(self, jump: Jump, image: &[u8]) -> Moves {
        Moves(
            (self.after_landing(jump.to().index()) + 1) << Moves::COUNT
                | 1 << image[jump.from().index()],
        )
    }

    fn merge(&mut self, other: Moves) {
        let are_equal = (self.0 ^ other.0) >> Moves::COUNT == 0;
        self.0 = if are_equal { self.0 | other.0 } else { self.0.min(other.0) };
    }
}

/// Replaces ever longer endings of a solution by the best there are, until the budget runs out.
/// Returns whether that came to the whole solution, which is then proven shortest.
pub(crate) fn shorten(
    start: Position,
    finishes: u64,
    solution: &mut Vec<Jump>,
    meter: Meter,
) -> bool {
    // Up to the English board the whole is quick, and only a cheap ending is worth having first.
    let longest =
        if start.board() > Board::English { solution.len() } else { solution.len().min(17) };
    for length in (12..longest).step_by(4).chain([solution.len()]) {
        let opening = &solution[..solution.len() - length];
        let pegs = opening.iter().fold(start.bits(), |pegs, jump| pegs ^ jump.mask());
        let landed = opening.last().map(|jump| jump.to());
        let Ok(ending) = fewest_moves(start.board(), pegs, landed, finishes, meter) else {
            return false;
        };
        solution.splice(opening.len().., ending);
    }
    true
}

/// The best line from a solvable position, in which the peg in `landed` has just jumped.
fn fewest_moves(
    board: Board,
    mut pegs: u64,
    mut landed: Option<Hole>,
    finishes: u64,
    mut meter: Meter,
) -> Result<Vec<Jump>, Limit> {
    let walk = Walk::new(board, pegs, finishes, meter)?;
    let (mut layers, mut scratch) = (vec![walk.last_layer::<Moves>()], Scratch::new());
    for _ in 2..pegs.count_ones() {
        let last = &layers[layers.len() - 1];
        let before = walk.layer_before(last, &mut scratch, meter)?;
        meter = meter.less(last.bytes())?;
        layers.push(before);
    }
    let mut line = Vec::new();
    for layer in layers.iter().rev().take(pegs.count_ones() as usize - 1) {
        let options =
            walk.rules.legal(pegs).map(|jump| walk.rules.jumps[jump]).filter_map(|jump| {
                let rest = moves_after(&walk, layer, pegs ^ jump.mask(), jump.to())?;
                Some((rest + u64::from(landed != Some(jump.from())), jump))
            });
        let (_, jump) =
            options.min().expect("a position on a solution has a jump that stays on one");
        pegs ^= jump.mask();
        landed = Some(jump.to());
        line.push(jump);
    }
    Ok(line)
}

fn moves_after(walk: &Walk, layer: &Layer<Moves>, pegs: u64, landed: Hole) -> Option<u64> {
    let (least, _) = walk.least_image(pegs);
    let moves = layer.get(least)?;
    // A symmetric position records only one of the holes that mirror each other.
    let onto_least = walk.symmetries.iter().filter(|symmetry| symmetry.apply(pegs) == least);
    onto_least.map(|symmetry| moves.after_landing(symmetry.holes[landed.index()].into())).min()
}
