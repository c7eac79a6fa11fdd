//! Random arrangements of pegs that are good to look at.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

use super::rules::{Rules, indices, union};
use crate::{Board, Hole};

/// Grows clusters of pegs on one board.
pub(super) struct Shaper {
    neighbours: Vec<u64>,
    /// The square of each hole's distance from the centre, in some unit.
    remoteness: Vec<usize>,
    /// The holes nearest the centre, where a cluster starts.
    core: u64,
    /// What a symmetric shape keeps: left for right, and on square boards the diagonal and the
    /// half turn too. Each gives every hole's twin.
    mirrors: Vec<&'static [u64]>,
}

impl Shaper {
    pub fn new(rules: &'static Rules) -> Shaper {
        let board = rules.board;
        let mut neighbours = vec![0; board.hole_count()];
        for jump in board.jumps() {
            neighbours[jump.from().index()] |= jump.over().bit();
            neighbours[jump.over().index()] |= jump.from().bit();
        }
        let remoteness: Vec<usize> = board.holes().map(remoteness).collect();
        let mut by_remoteness = remoteness.clone();
        by_remoteness.sort_unstable();
        let is_central = |hole: &Hole| remoteness[hole.index()] <= by_remoteness[4];
        let core = board.holes().filter(is_central).map(Hole::bit).sum();
        // Left for right is the one that the eye sees first, so it is drawn twice as often.
        let chosen: &[usize] = if board.is_triangle() { &[1] } else { &[1, 1, 3, 4] };
        let mirrors = chosen.iter().map(|&n| &rules.images[n][..]).collect();
        Shaper { neighbours, remoteness, core, mirrors }
    }

    /// A cluster of `pegs + gaps` pegs with `gaps` taken out again. A symmetric one may miss the
    /// count by a peg, since pegs come and go with their twins.
    pub fn shape(&self, rng: &mut ChaCha8Rng, pegs: u32, gaps: u32, is_symmetric: bool) -> u64 {
        let mirror = is_symmetric.then(|| self.mirrors[below(rng, self.mirrors.len() as u32)]);
        let with_twin = |hole: usize| 1 << hole | mirror.map_or(0, |twins| twins[hole]);
        let (mut shape, mut reach) = (0u64, 0);
        while shape.count_ones() < pegs + gaps {
            let rim = if shape == 0 { self.core } else { reach & !shape };
            let (one, other) = (pick(rng, rim), pick(rng, rim));
            let added = with_twin(std::cmp::min_by_key(one, other, |&hole| self.remoteness[hole]));
            shape |= added;
            reach |= union(&self.neighbours, added);
        }
        while shape.count_ones() > pegs {
            shape &= !with_twin(pick(rng, shape));
        }
        shape
    }
}

pub(super) fn remoteness(hole: Hole) -> usize {
    let (board, (x, y)): (Board, _) = (hole.board(), hole.cell());
    let last = board.rows() - 1;
    match board.is_triangle() {
        true => x.pow(2) + (y - x).pow(2) + (last - y).pow(2),
        false => x.abs_diff(last / 2).pow(2) + y.abs_diff(last / 2).pow(2),
    }
}

/// A random number less than `bound`.
pub(super) fn below(rng: &mut ChaCha8Rng, bound: u32) -> usize {
    ((u64::from(rng.next_u32()) * u64::from(bound)) >> 32) as usize
}

fn pick(rng: &mut ChaCha8Rng, holes: u64) -> usize {
    indices(holes).nth(below(rng, holes.count_ones())).expect("there is a hole to pick")
}
