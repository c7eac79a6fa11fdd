//! The English classic: a full board but for one gap, and the last peg in that gap.
//!
//! Hundreds of millions of positions can follow such a start, so the chance that random play wins
//! is estimated. It is carried forward jump by jump over a sample of the positions, and any line
//! of the sample that reaches the goal is a solution.

use std::sync::OnceLock;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Puzzle;
use super::rules::{PegMap, Rules, indices, union};
use super::shape::remoteness;
use crate::{Board, Goal, Position};

const HOLES: usize = 33;
/// Shares no factor with [`HOLES`], so the gap visits them all, far apart from week to week.
const STRIDE: i64 = 14;
const SAMPLE_SIZE: usize = 8000;

/// A won game from one gap, as its positions, and the estimated chance of any.
struct Survey {
    path: Vec<u64>,
    chance: f64,
}

#[derive(Clone, Copy)]
struct Reached {
    pegs: u64,
    /// The place in the previous sample of a position that leads here.
    parent: usize,
    chance: f64,
}

pub(super) fn of_week(week: i64) -> Puzzle {
    static SURVEYS: [OnceLock<Survey>; HOLES] = [const { OnceLock::new() }; HOLES];
    let rules = Rules::of(Board::English);
    let index = (week * STRIDE).rem_euclid(HOLES as i64) as usize;
    let gap = rules.board.holes().nth(index).expect("the board has that many holes");

    // Gaps that are mirror images share one survey.
    let twin = rules.canonical(gap.bit());
    let survey = SURVEYS[twin.trailing_zeros() as usize].get_or_init(|| survey(rules, twin));
    let image = rules.images.iter().find(|image| union(image, twin) == gap.bit());
    let image = image.expect("a symmetry can be undone");
    let path: Vec<u64> = survey.path.iter().map(|&pegs| union(image, pegs)).collect();
    let solution = rules.jumps_along(&path);
    Puzzle::proven(Position::with_gap(gap), Goal::At(gap), solution, 1.0 / survey.chance)
}

fn survey(rules: &Rules, gap: u64) -> Survey {
    let mut sizes = std::iter::successors(Some(SAMPLE_SIZE), |size| size.checked_mul(2));
    sizes.find_map(|size| sample_games(rules, gap, size)).expect("every gap can be won")
}

fn sample_games(rules: &Rules, gap: u64, size: usize) -> Option<Survey> {
    let mut rng = ChaCha8Rng::seed_from_u64(gap);
    // Pegs left far out rarely get home, so the sample favours positions without them.
    let promise: Vec<f64> =
        rules.board.holes().map(|hole| 1.0 / (1.0 + remoteness(hole) as f64 / 4.0)).collect();
    let start = ((1 << HOLES) - 1) ^ gap;
    let mut samples = vec![vec![Reached { pegs: start, parent: 0, chance: 1.0 }]];
    for jump in 0..HOLES - 2 {
        let reached = after_a_jump(rules, &samples[jump]);
        samples.push(thinned(reached, size, &promise, &mut rng));
    }
    let mut at = samples.last()?.iter().position(|end| end.pegs == gap)?;
    let chance = samples.last()?[at].chance;
    let mut path = Vec::new();
    for sample in samples.iter().rev() {
        path.insert(0, sample[at].pegs);
        at = sample[at].parent;
    }
    Some(Survey { path, chance })
}

fn after_a_jump(rules: &Rules, sample: &[Reached]) -> Vec<Reached> {
    let mut places: PegMap<usize> = PegMap::default();
    let mut reached = Vec::new();
    for (parent, from) in sample.iter().enumerate() {
        let successors = rules.successors(from.pegs);
        let share = from.chance / successors.len() as f64;
        for pegs in successors {
            let place = *places.entry(pegs).or_insert_with(|| {
                reached.push(Reached { pegs, parent, chance: 0.0 });
                reached.len() - 1
            });
            reached[place].chance += share;
        }
    }
    reached
}

/// Priority sampling (Duffield, Lund and Thorup): a position that was lucky to be kept stands for
/// those that were not, which leaves the estimate unbiased.
fn thinned(
    reached: Vec<Reached>,
    size: usize,
    promise: &[f64],
    rng: &mut ChaCha8Rng,
) -> Vec<Reached> {
    if reached.len() <= size {
        return reached;
    }
    let weight = |one: &Reached| indices(one.pegs).fold(one.chance, |w, peg| w * promise[peg]);
    let priorities: Vec<f64> =
        reached.iter().map(|one| weight(one) / (f64::from(rng.next_u32()) + 1.0)).collect();
    let cut = *priorities.clone().select_nth_unstable_by(size, |a, b| b.total_cmp(a)).1;
    let sure_weight = cut * (f64::from(u32::MAX) + 1.0);
    let kept = reached.into_iter().zip(priorities).filter(|&(_, priority)| priority > cut);
    kept.map(|(one, _)| Reached {
        chance: one.chance * (sure_weight / weight(&one)).max(1.0),
        ..one
    })
    .collect()
}
