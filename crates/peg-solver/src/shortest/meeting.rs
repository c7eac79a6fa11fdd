//! Settles whether a number of moves is enough, by a search from each end until the two meet.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Outcome;
use super::side::Side;
use crate::Limit;
use crate::budget::Meter;
use crate::layers::{Found, Layer, Scratch, shard_of};
use crate::mirrors::Mirrors;

/// A position is given up on when its moves alone could take much of the memory.
const BYTES_A_TRY: usize = 64;
const TRIES_A_CHECK: usize = 1 << 18;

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
        let (left, most_tries) = (most - own.len() as u8, meter.memory / BYTES_A_TRY);
        let finder = || {
            |parents: &[u64], found: &mut Found<()>| {
                let (mut outcome, mut tried, mut checked) = (Ok(()), 0, 0);
                for &parent in parents {
                    let keep = |pegs, _| {
                        outcome = outcome.and_then(|()| found.push(mirrors.least(pegs), ()))
                    };
                    let moves = side.for_each_move(parent, left, most_tries, keep);
                    outcome = if moves < most_tries { outcome } else { Err(Limit::Memory) };
                    outcome?;
                    tried += moves;
                    if tried > checked + TRIES_A_CHECK {
                        checked = meter.check().map(|()| tried)?;
                    }
                }
                work.fetch_add(tried, Ordering::Relaxed);
                Ok(())
            }
        };
        let next =
            own[own.len() - 1].next(&mut scratch, finder, |shard| keep_new(shard, own), meter)?;
        branching[turn] = (work.load(Ordering::Relaxed) - work_before) as f64
            / [ahead, behind][turn].max(1) as f64;
        sides[turn].learn(next.samples());
        layers[turn].push(next);
    }
    let [ahead, behind] = layers.each_ref().map(|layers| &layers[layers.len() - 1]);
    let (fewer, more) = if ahead.len() < behind.len() { (ahead, behind) } else { (behind, ahead) };
    let stops = fewer.entries().find(|&pegs| holds(more, pegs)).map(|middle| {
        let is_move = |from, to| sides[0].find_move(from, to).is_some();
        let mut stops = way_back(&layers[0], middle, mirrors, is_move);
        stops.reverse();
        stops.extend(&way_back(&layers[1], middle, mirrors, |to, from| is_move(from, to))[1..]);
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

/// From a position in the last of `layers` to one in the first. `leads` tells whether the second
/// position can be found from the first.
fn way_back(
    layers: &Layers,
    from: u64,
    mirrors: &Mirrors,
    leads: impl Fn(u64, u64) -> bool,
) -> Vec<u64> {
    let mut stops = vec![from];
    for layer in layers.iter().rev().skip(1) {
        let images = mirrors.images(stops[stops.len() - 1]);
        let found = layer.entries().find(|&pegs| images.iter().any(|&image| leads(pegs, image)));
        stops.push(found.expect("each layer was found from the one before"));
    }
    stops
}
