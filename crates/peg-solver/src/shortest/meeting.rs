//! Settles whether a number of moves is enough, by a search from each end until the two meet.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Outcome;
use super::side::Side;
use crate::Limit;
use crate::budget::Meter;
use crate::layers::{Found, Layer, SHARDS, Scratch, shard_of};
use crate::mirrors::Mirrors;

/// A layer's positions for each one that is tried for a pagoda count, and the most that are.
const POSITIONS_A_SAMPLE: usize = 3000;
const MOST_SAMPLES: usize = 200;

/// The positions that each number of moves first reaches from one end. Each shard is sorted.
type Layers = Vec<Layer<()>>;

/// Looks for a line of `most` moves, given that none has fewer.
pub(super) fn meet(
    sides: &mut [Side; 2],
    mirrors: &Mirrors,
    most: u8,
    meter: Meter,
) -> Result<Outcome, Limit> {
    let first = |side: &Side| -> Result<Layers, Limit> {
        Ok(vec![Layer::of(side.origins.iter().map(|&pegs| (mirrors.least(pegs), ())), meter)?])
    };
    let mut layers = [first(&sides[0])?, first(&sides[1])?];
    let (mut scratch, work) = (Scratch::new(), AtomicUsize::new(0));
    // The moves that each side last tried for one position. The side with less to do goes on.
    let mut branching = [1.0; 2];
    for _ in 0..most {
        let [ahead, behind] = layers.each_ref().map(|layers| layers[layers.len() - 1].len());
        let turn = usize::from(behind as f64 * branching[1] < ahead as f64 * branching[0]);
        let work_before = work.load(Ordering::Relaxed);
        let meter = meter.less(layers.iter().flatten().map(Layer::bytes).sum())?;
        let (side, own) = (&sides[turn], &layers[turn]);
        let left = most - own.len() as u8;
        let finder = || {
            |parents: &[u64], found: &mut Found<()>| {
                let mut outcome = Ok(());
                let keep = &mut |pegs, _| {
                    outcome = outcome.and_then(|()| found.push(mirrors.least(pegs), ()))
                };
                let tried =
                    parents.iter().map(|&parent| side.for_each_move(parent, left, keep)).sum();
                work.fetch_add(tried, Ordering::Relaxed);
                outcome
            }
        };
        let next =
            own[own.len() - 1].next(&mut scratch, finder, |shard| keep_new(shard, own), meter)?;
        branching[turn] = (work.load(Ordering::Relaxed) - work_before) as f64
            / [ahead, behind][turn].max(1) as f64;
        let samples = (next.len() / POSITIONS_A_SAMPLE).min(MOST_SAMPLES);
        sides[turn].learn((0..samples).filter_map(|sample| {
            let shard = next.shard(sample % SHARDS);
            shard.get(shard.len() * sample / samples).copied()
        }));
        layers[turn].push(next);
    }
    let [ahead, behind] = layers.each_ref().map(|layers| &layers[layers.len() - 1]);
    let (fewer, more) = if ahead.len() < behind.len() { (ahead, behind) } else { (behind, ahead) };
    let stops = fewer.entries().find(|&pegs| holds(more, pegs)).map(|middle| {
        let mut stops = way_back(&sides[1], &layers[0], middle, mirrors);
        stops.reverse();
        stops.extend(&way_back(&sides[0], &layers[1], middle, mirrors)[1..]);
        stops
    });
    Ok(Outcome { stops, work: work.into_inner() })
}

/// Sorts a shard, and moves those of its positions that are in no earlier layer to its front.
fn keep_new(shard: &mut [u64], earlier: &Layers) -> usize {
    let Some(number) = shard.first().map(|&pegs| shard_of(pegs)) else { return 0 };
    shard.sort_unstable();
    // A position comes again when a move is split in two, so that is mostly in the next layer.
    earlier.iter().rev().take(2).fold(shard.len(), |len, layer| {
        let (old, mut passed, mut kept) = (layer.shard(number), 0, 0);
        for place in 0..len {
            let pegs = shard[place];
            passed += old[passed..].iter().take_while(|&&it| it < pegs).count();
            shard[kept] = pegs;
            kept += usize::from(old.get(passed) != Some(&pegs));
        }
        kept
    })
}

fn holds(layer: &Layer<()>, pegs: u64) -> bool {
    layer.shard(shard_of(pegs)).binary_search(&pegs).is_ok()
}

/// From a position in the last of `layers` to one in the first, by the `other` side's moves.
fn way_back(other: &Side, layers: &Layers, from: u64, mirrors: &Mirrors) -> Vec<u64> {
    let mut stops = vec![from];
    for layer in layers.iter().rev().skip(1) {
        let found =
            other.find_move(stops[stops.len() - 1], |pegs| holds(layer, mirrors.least(pegs)));
        stops.push(mirrors.least(found.expect("each layer was found from the one before").1));
    }
    stops
}
