use std::array;

use super::found::Found;
use super::layer::{Layer, SHARDS, Tally};
use crate::bits::{ByteTable, singles};
use crate::budget::Meter;
use crate::parallel::share;
use crate::rules::{Rules, Symmetry};
use crate::sweep::{Kernel, Parents, Sweep};
use crate::{Board, Limit};

/// The most symmetries that a board has.
const SYMMETRIES: usize = 8;
const TAG_BITS: u32 = SYMMETRIES.ilog2();

type Images = [u64; SYMMETRIES];

#[inline]
fn join(a: Images, b: Images) -> Images {
    array::from_fn(|s| a[s] | b[s])
}

/// A layer smaller than this is not worth a second thread.
const SHARED_BYTES: usize = 1 << 15;

/// Walks back from the finishes over the positions that lie on a solution, one peg at a time.
pub(super) struct Walk {
    pub rules: &'static Rules,
    finishes: u64,
    reached: Sweep,
    /// Those that change neither the start nor the finishes.
    pub symmetries: Vec<&'static Symmetry>,
    /// A position under each of them, over and over, above room for the symmetry's number.
    images: ByteTable<Images>,
}

/// For each thread, the positions that it has found, repeats and all. It is kept for its memory.
pub(super) type Scratch<T> = Vec<Found<T>>;

impl Walk {
    pub fn new(board: Board, start: u64, finishes: u64, meter: Meter) -> Result<Walk, Limit> {
        let mut reached = Sweep::new(board, &[start], Kernel::fastest())?;
        reached.advance_while(meter, Sweep::is_whole)?;
        if !reached.is_whole() {
            return Err(Limit::Memory);
        }
        let rules = Rules::of(board);
        let keeps =
            |symmetry: &&Symmetry| [start, finishes].iter().all(|&set| symmetry.apply(set) == set);
        let symmetries: Vec<_> = rules.symmetries().iter().filter(keeps).collect();
        let images = |hole| {
            array::from_fn(|s| 1_u64 << symmetries[s % symmetries.len()].holes[hole] << TAG_BITS)
        };
        let images = ByteTable::new(board.hole_count(), images, join);
        Ok(Walk { rules, finishes, reached, symmetries, images })
    }

    /// The mirror image that stands for a position, and a symmetry that leads there.
    #[inline]
    pub fn least_image(&self, pegs: u64) -> (u64, &'static Symmetry) {
        if let [identity] = self.symmetries[..] {
            return (pegs, identity);
        }
        let tagged = join(self.images.get(pegs, join), array::from_fn(|s| s as u64));
        let least = tagged.into_iter().fold(u64::MAX, u64::min);
        (least >> TAG_BITS, self.symmetries[least as usize % SYMMETRIES])
    }

    pub fn last_layer<T: Tally>(
        &self,
        scratch: &mut Scratch<T>,
        meter: Meter,
    ) -> Result<Layer<T>, Limit> {
        scratch.resize_with(1, Found::new);
        scratch[0].clear(meter.memory);
        for end in singles(self.finishes).filter(|&end| self.reached.contains(end)) {
            scratch[0].push(self.least_image(end).0, T::AT_FINISH)?;
        }
        Layer::merged(scratch, |shard| shard.len(), meter.alone())
    }

    /// The layer with one peg more, with each shard thinned as in [`Layer::merged`].
    pub fn layer_before<T: Tally>(
        &self,
        layer: &Layer<T>,
        scratch: &mut Scratch<T>,
        thin: impl Fn(&mut [T::Entry]) -> usize + Sync,
        meter: Meter,
    ) -> Result<Layer<T>, Limit> {
        let meter = meter.less(self.reached.bytes() + layer.bytes())?;
        let meter = if layer.bytes() < SHARED_BYTES { meter.alone() } else { meter };
        let each = SHARDS.div_ceil(meter.threads);
        scratch.resize_with(SHARDS.div_ceil(each), Found::new);
        // The new layer needs room too, and has about a quarter as many entries.
        let allowance = meter.memory / 5 * 4 / scratch.len();
        scratch.iter_mut().for_each(|found| found.clear(allowance));
        share(meter, scratch.iter_mut().enumerate().collect(), |(), (part, found)| {
            let mut parents = Parents::new(&self.reached);
            let shards = (part * each..SHARDS).take(each).map(|shard| layer.shard(shard));
            shards.flat_map(|shard| shard.chunks(4096)).try_for_each(|entries| {
                entries.chunks(64).try_for_each(|batch| self.undo(batch, &mut parents, found))?;
                if found.bytes() > allowance { Err(Limit::Memory) } else { meter.check() }
            })
        })?;
        Layer::merged(scratch, thin, meter.less(scratch.iter().map(Found::bytes).sum())?)
    }

    /// Adds to `found` every reachable position that is one jump before one of `entries`.
    fn undo<T: Tally>(
        &self,
        entries: &[T::Entry],
        parents: &mut Parents,
        found: &mut Found<T>,
    ) -> Result<(), Limit> {
        for parent in parents.of(entries.iter().map(|&entry| T::unpack(entry).0)) {
            let ((pegs, tally), jump) =
                (T::unpack(entries[usize::from(parent.child)]), usize::from(parent.jump));
            let (least, symmetry) = self.least_image(pegs ^ self.rules.masks[jump]);
            found.push(least, tally.before(self.rules.jumps[jump], symmetry.holes))?;
        }
        Ok(())
    }
}
