use std::array;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::bits::{scramble, singles};
use crate::budget::Meter;
use crate::parallel::{lock, share};
use crate::rules::{Rules, Symmetry};
use crate::sweep::{Kernel, Sweep};
use crate::{Board, Jump, Limit};

/// A layer is split by hash, so that threads can add to it at once.
const SHARDS: usize = 64;

/// The most symmetries that a board has.
const SYMMETRIES: usize = 8;

/// What is known about the ways to finish from a position.
pub(super) trait Tally: Copy + Send + Sync {
    const AT_FINISH: Self;

    /// The tally of the position before `jump`, which is kept with its holes moved to `image`.
    fn before(self, jump: Jump, image: &[u8]) -> Self;

    fn merge(&mut self, other: Self);
}

/// The positions on a solution that have one number of pegs.
pub(super) struct Layer<T>(Vec<Vec<(u64, T)>>);

impl<T: Tally> Layer<T> {
    pub fn get(&self, pegs: u64) -> Option<T> {
        self.0[shard(pegs)].iter().find(|entry| entry.0 == pegs).map(|entry| entry.1)
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|shard| size_of_val(&**shard)).sum()
    }
}

pub(super) struct Walk {
    pub rules: &'static Rules,
    finishes: u64,
    reached: Sweep,
    /// Those that change neither the start nor the finishes.
    pub symmetries: Vec<&'static Symmetry>,
    /// Each jump's holes under those symmetries, which repeat to fill the array.
    jump_images: Vec<[u64; SYMMETRIES]>,
}

impl Walk {
    pub fn new(board: Board, start: u64, finishes: u64, meter: Meter) -> Result<Walk, Limit> {
        let mut reached = Sweep::new(board, &[start], Kernel::fastest())?;
        while reached.remaining() > 0 {
            reached.advance(meter)?;
            if !reached.is_whole() {
                return Err(Limit::Memory);
            }
        }
        let rules = Rules::of(board);
        let keeps =
            |symmetry: &&Symmetry| [start, finishes].iter().all(|&set| symmetry.apply(set) == set);
        let symmetries: Vec<_> = rules.symmetries().iter().filter(keeps).collect();
        let jump_images = rules.masks.iter().map(|&mask| images(&symmetries, mask)).collect();
        Ok(Walk { rules, finishes, reached, symmetries, jump_images })
    }

    /// The mirror image that stands for a position.
    pub fn least_image(&self, pegs: u64) -> u64 {
        images(&self.symmetries, pegs).into_iter().fold(pegs, u64::min)
    }

    pub fn last_layer<T: Tally>(&self) -> Layer<T> {
        let mut shards = vec![Shard::default(); SHARDS];
        for end in singles(self.finishes).filter(|&end| self.reached.contains(end)) {
            let end = self.least_image(end);
            add(&mut shards[shard(end)], end, T::AT_FINISH);
        }
        Layer(shards.into_iter().map(Vec::from_iter).collect())
    }

    /// The layer with one peg more.
    pub fn layer_before<T: Tally>(
        &self,
        layer: &Layer<T>,
        meter: Meter,
    ) -> Result<Layer<T>, Limit> {
        let meter = meter.less(self.reached.bytes() + layer.bytes())?;
        let expected = layer.0[0].len();
        let shards: Vec<Mutex<Shard<T>>> = (0..SHARDS)
            .map(|_| Mutex::new(Shard::with_capacity_and_hasher(expected, Default::default())))
            .collect();
        let capacity = AtomicUsize::new(expected * SHARDS);
        let tasks: Vec<_> = layer.0.iter().flat_map(|shard| shard.chunks(2048)).collect();
        let meter = if layer.bytes() < 1 << 14 { meter.alone() } else { meter };
        share(meter, tasks.into_iter(), |found: &mut Vec<Vec<(u64, T)>>, entries| {
            found.resize_with(SHARDS, Vec::new);
            self.undo_all(entries, found);
            for (shard, found) in shards.iter().zip(found).filter(|(_, found)| !found.is_empty()) {
                let mut shard = lock(shard);
                let before = shard.capacity();
                found.drain(..).for_each(|(pegs, tally)| add(&mut shard, pegs, tally));
                capacity.fetch_add(shard.capacity() - before, Ordering::Relaxed);
            }
            // A hash table takes a quarter more than its entries.
            meter.less(capacity.load(Ordering::Relaxed) * size_of::<(u64, T)>() * 5 / 4).map(drop)
        })?;
        Ok(Layer(
            shards
                .iter()
                .map(|shard| std::mem::take(&mut *lock(shard)).into_iter().collect())
                .collect(),
        ))
    }

    /// Sorts into shards every reachable position that is one jump before one of `entries`.
    fn undo_all<T: Tally>(&self, entries: &[(u64, T)], found: &mut [Vec<(u64, T)>]) {
        let mut reached = [0; 128];
        for &(pegs, tally) in entries {
            // No branch waits on a look-up, so that their cache misses overlap.
            let mut count = 0;
            for jump in self.rules.undoable(pegs) {
                reached[count % 128] = jump as u8;
                count += usize::from(self.reached.contains(pegs ^ self.rules.masks[jump]));
            }
            let own = images(&self.symmetries, pegs);
            for jump in reached[..count].iter().map(|&jump| usize::from(jump)) {
                let tagged =
                    (0..SYMMETRIES).map(|s| (own[s] ^ self.jump_images[jump][s]) << 3 | s as u64);
                let least = tagged.fold(u64::MAX, u64::min);
                let (before, symmetry) = (least >> 3, self.symmetries[least as usize % 8]);
                found[shard(before)]
                    .push((before, tally.before(self.rules.jumps[jump], symmetry.holes)));
            }
        }
    }
}

fn images(symmetries: &[&Symmetry], pegs: u64) -> [u64; SYMMETRIES] {
    array::from_fn(|s| symmetries.get(s).map_or(pegs, |symmetry| symmetry.apply(pegs)))
}

type Shard<T> = HashMap<u64, T, BuildHasherDefault<PegHasher>>;

fn shard(pegs: u64) -> usize {
    (scramble(pegs) >> 50) as usize % SHARDS
}

#[inline]
fn add<T: Tally>(shard: &mut Shard<T>, pegs: u64, tally: T) {
    shard.entry(pegs).and_modify(|known| known.merge(tally)).or_insert(tally);
}

#[derive(Clone, Default)]
struct PegHasher(u64);

impl Hasher for PegHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, pegs: u64) {
        self.0 = scramble(self.0 ^ pegs);
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
