//! Pagoda functions: weights for the holes under which no jump makes the pegs heavier.

use std::fmt;

use crate::bits::ones;
use crate::simplex::Simplex;
use crate::{Board, Hole, Jump};

/// The heaviest weight that is tried. Larger ones make a proof that nobody can check by eye.
const MAX_WEIGHT: i32 = 99;

/// Weights for the holes that show a goal to be out of reach.
///
/// In every jump, the two holes that are emptied weigh at least as much as the one that is filled.
/// So the pegs' [total](Self::total) never rises, and it is already less than is
/// [needed](Self::needed).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PagodaProof {
    board: Board,
    weights: Vec<i32>,
    total: i32,
    needed: i32,
}

impl PagodaProof {
    /// Looks for weights under which `pegs` are lighter than each hole of `finishes`.
    ///
    /// By Farkas's lemma they exist just when no non-negative mix of jumps turns the pegs into a
    /// mix of finishes. Floating point only suggests them: they are checked as integers.
    pub(crate) fn find(board: Board, pegs: u64, finishes: u64) -> Option<PagodaProof> {
        // One equation for each hole, and a last one that makes the finishes add up to one peg.
        let holes = board.hole_count();
        let jumps = board.jumps().iter().map(|jump| {
            [(jump.from().index(), 1.0), (jump.over().index(), 1.0), (jump.to().index(), -1.0)]
        });
        let ends = ones(finishes).map(|hole| [(hole, 1.0), (holes, 1.0), (hole, 0.0)]);
        let wanted: Vec<f64> =
            (0..holes).map(|hole| (pegs >> hole & 1) as f64).chain([1.0]).collect();
        let columns: Vec<_> = jumps.chain(ends).collect();
        let mut exact = Simplex::new(&columns, &wanted).refute()?;
        exact.truncate(holes);
        let heaviest = exact.iter().fold(f64::MIN_POSITIVE, |most, weight| weight.abs().max(most));
        (1..=MAX_WEIGHT).find_map(|scale| {
            let scaled = exact.iter().map(|weight| weight / heaviest * f64::from(scale));
            let weights = scaled.map(|weight| weight.round() as i32).collect();
            PagodaProof::checked(board, weights, pegs, finishes)
        })
    }

    fn checked(board: Board, weights: Vec<i32>, pegs: u64, finishes: u64) -> Option<PagodaProof> {
        let total = ones(pegs).map(|hole| weights[hole]).sum();
        let needed = ones(finishes).map(|hole| weights[hole]).min()?;
        let proof = PagodaProof { board, weights, total, needed };
        let never_rises = board.jumps().iter().all(|&jump| proof.loss(jump) >= 0);
        (never_rises && total < needed).then_some(proof)
    }

    /// What a jump takes from the total.
    pub(crate) fn loss(&self, jump: Jump) -> i32 {
        self.weight(jump.from()) + self.weight(jump.over()) - self.weight(jump.to())
    }

    /// Whether the same weights refute other pegs too.
    pub(crate) fn rules_out(&self, pegs: u64) -> bool {
        ones(pegs).map(|hole| self.weights[hole]).sum::<i32>() < self.needed
    }

    /// A hole's weight, which may be negative. A hole of another board weighs nothing.
    pub fn weight(&self, hole: Hole) -> i32 {
        if hole.board() == self.board { self.weights[hole.index()] } else { 0 }
    }

    /// The weight of all holes that hold a peg.
    pub fn total(&self) -> i32 {
        self.total
    }

    /// The weight of the lightest finish that both the goal and the position class allow.
    pub fn needed(&self) -> i32 {
        self.needed
    }
}

impl fmt::Display for PagodaProof {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "a pagoda count rules it out: with the holes weighted so that no jump raises the \
             total, the pegs add up to {}, and any finish open to them needs at least {}",
            self.total, self.needed
        )
    }
}
