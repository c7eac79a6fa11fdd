use crate::Jump;
use crate::bits::scramble;

/// A layer is split by hash into parts that each fit a core's cache.
pub(super) const SHARDS: usize = 128;

/// What is known about the ways to finish from a position.
pub(super) trait Tally: Copy + Send + Sync {
    const AT_FINISH: Self;

    /// The tally of the position before `jump`, which is kept with its holes moved to `image`.
    fn before(self, jump: Jump, image: &[u8]) -> Self;

    fn merge(&mut self, other: Self);
}

/// Positions and their tallies, sorted into shards.
pub(super) struct Layer<T> {
    pub shards: Vec<Vec<(u64, T)>>,
}

impl<T: Tally> Layer<T> {
    pub fn new() -> Layer<T> {
        Layer { shards: vec![Vec::new(); SHARDS] }
    }

    #[inline]
    pub fn push(&mut self, pegs: u64, tally: T) {
        self.shards[shard(pegs)].push((pegs, tally));
    }

    pub fn get(&self, pegs: u64) -> Option<T> {
        self.shards[shard(pegs)].iter().find(|entry| entry.0 == pegs).map(|entry| entry.1)
    }

    pub fn bytes(&self) -> usize {
        self.shards.iter().map(Vec::capacity).sum::<usize>() * size_of::<(u64, T)>()
    }
}

fn shard(pegs: u64) -> usize {
    (scramble(pegs) >> (64 - SHARDS.ilog2())) as usize
}

/// One shard of several layers, with the tallies of each position merged.
pub(super) fn merge<T: Tally>(layers: &[Layer<T>], shard: usize) -> Vec<(u64, T)> {
    let total: usize = layers.iter().map(|layer| layer.shards[shard].len()).sum();
    // A hash table of places in `merged`, which always has a slot to spare.
    let mut slots = vec![u32::MAX; (total + 2).next_power_of_two()];
    let mut merged: Vec<(u64, T)> = Vec::with_capacity(total / 4);
    for &(pegs, tally) in layers.iter().flat_map(|layer| &layer.shards[shard]) {
        let mut slot = (scramble(pegs) << SHARDS.ilog2() >> (64 - slots.len().ilog2())) as usize;
        loop {
            match merged.get_mut(slots[slot] as usize) {
                Some((known, sum)) if *known == pegs => break sum.merge(tally),
                Some(_) => slot = (slot + 1) & (slots.len() - 1),
                None => {
                    slots[slot] = merged.len() as u32;
                    break merged.push((pegs, tally));
                }
            }
        }
    }

    merged
}
