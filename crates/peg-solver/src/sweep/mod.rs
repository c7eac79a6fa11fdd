//! Finds every position that play can reach, 256 at a time and in a single pass.
//!
//! A jump either takes one peg from outside the inner holes, or is a slide, which takes an inner
//! peg and stays within its chunk (see [`layout`]). So the chunks with the same number of outer pegs
//! form a *level* that depends on the level above alone. Only chunks that hold a position are kept.

mod block;
mod kernel;
mod layout;
mod lookup;
mod shape;

use std::sync::{Arc, Mutex};

pub(crate) use block::{Block, has_lane};
pub(crate) use kernel::Kernel;
pub(crate) use layout::BitLayout;
pub(crate) use lookup::Parents;

use crate::bits::ones;
use crate::budget::Meter;
use crate::class::class_of;
use crate::pages::Pages;
use crate::parallel::{lock, share};
use crate::{Board, Limit};
use block::EMPTY;
use kernel::Sources;
use layout::Address;

/// About how many blocks a thread takes on at a time.
const TASK_BLOCKS: usize = 4096;

pub(crate) struct Sweep {
    pub layout: Arc<BitLayout>,
    kernel: Kernel,
    class: usize,
    starts: Vec<u64>,
    /// For each key, one more than the chunk's place in its level, or zero if it is empty.
    directory: Pages<u32>,
    /// By the number of outer pegs. A level is missing if it is still to come, or was forgotten.
    levels: Vec<Option<Level>>,
    /// The lowest level that has been filled.
    lowest: usize,
    /// The number of blocks worked on so far.
    pub work: usize,
}

struct Level {
    /// The keys of the chunks that hold a position, in rising order.
    keys: Vec<u32>,
    blocks: Pages<Block>,
    used: usize,
}

enum Task<'a> {
    Chore(&'a mut (dyn FnMut(&Sweep) + Send)),
    Fill(&'a [u32]),
}

/// What one thread holds while it fills chunks.
#[derive(Default)]
struct Worker {
    /// A block more than is needed, so that the chunk can start where no block spans two cache lines.
    scratch: Vec<u64>,
    /// Key and place of each chunk kept.
    kept: Vec<(u32, u32)>,
}

impl Sweep {
    /// Begins a sweep from some positions, which are all of one class.
    pub fn new(board: Board, starts: &[u64], kernel: Kernel) -> Result<Sweep, Limit> {
        let layout = BitLayout::of(board);
        let lowest = starts.iter().map(|&pegs| layout.level(pegs) + 1).max().unwrap_or(0);
        Ok(Sweep {
            kernel,
            class: starts.first().map_or(0, |&pegs| class_of(board, pegs)),
            starts: starts.to_vec(),
            directory: Pages::sparse(layout.key_count())?,
            levels: (0..=lowest).map(|_| None).collect(),
            lowest,
            work: 0,
            layout,
        })
    }

    /// The number of levels still to fill.
    pub fn remaining(&self) -> usize {
        self.lowest
    }

    pub fn bytes(&self) -> usize {
        let levels = self.levels.iter().flatten();
        let levels =
            levels.map(|level| level.blocks.bytes_for(level.used) + size_of_val(&*level.keys));
        levels.sum::<usize>() + size_of_val(&*self.directory) + self.layout.passing_bytes()
    }

    /// Whether no level has been forgotten.
    pub fn is_whole(&self) -> bool {
        self.levels[self.lowest..self.levels.len() - 1].iter().all(Option::is_some)
    }

    /// Forgets the highest level, unless the next is to be filled from it.
    pub fn forget_oldest(&mut self) -> bool {
        self.levels.iter_mut().skip(self.lowest + 1).rev().find_map(Option::take).is_some()
    }

    /// Fills levels until none is left or `go_on` fails.
    pub fn advance_while(
        &mut self,
        meter: Meter,
        go_on: impl Fn(&Sweep) -> bool,
    ) -> Result<(), Limit> {
        while self.remaining() > 0 && go_on(self) {
            self.advance(meter, &mut |_| {})?;
        }
        Ok(())
    }

    /// Fills the next level, forgetting older ones if memory is short. One of the threads first
    /// does a `chore` with the levels so far.
    pub fn advance(
        &mut self,
        meter: Meter,
        chore: &mut (dyn FnMut(&Sweep) + Send),
    ) -> Result<(), Limit> {
        meter.check()?;
        let is_here = |&&pegs: &&u64| self.layout.level(pegs) + 1 == self.lowest;
        let address = |&pegs| self.layout.address(self.layout.parts(pegs));
        let starts: Vec<Address> = self.starts.iter().filter(is_here).map(address).collect();
        let keys = self.next_keys(&starts);
        let most: usize = keys.iter().map(|&key| self.layout.chunk_len(key as usize)).sum();
        let room = |sweep: &Sweep| meter.memory.saturating_sub(sweep.bytes()) / size_of::<Block>();
        while room(self) < most && self.forget_oldest() {}

        let mut blocks = Pages::dense(most.min(room(self)).min(u32::MAX as usize))?;
        let batches = keys.chunks((keys.len() * TASK_BLOCKS).div_ceil(most.max(1)).max(1));
        let tasks: Vec<Task> =
            [Task::Chore(chore)].into_iter().chain(batches.map(Task::Fill)).collect();
        let meter = if most < TASK_BLOCKS { meter.alone() } else { meter };
        let free = Mutex::new((0, &mut *blocks));
        let workers = share(meter, tasks, |worker, task| match task {
            Task::Chore(chore) => {
                chore(self);
                Ok(())
            }
            Task::Fill(keys) => {
                keys.iter().try_for_each(|&key| self.fill(key, &starts, worker, &free))
            }
        })?;
        let used = lock(&free).0;

        let mut keys = keys;
        for (key, place) in workers.into_iter().flat_map(|worker| worker.kept) {
            self.directory[key as usize] = place + 1;
        }
        let directory = &*self.directory;
        keys.retain(|&key| directory[key as usize] != 0);
        self.work += most;
        self.lowest -= 1;
        self.levels[self.lowest] = Some(Level { keys, blocks, used });
        Ok(())
    }

    /// The chunks of the next level that may hold a position.
    fn next_keys(&self, starts: &[Address]) -> Vec<u32> {
        let mut marked = vec![0_u64; self.layout.key_count().div_ceil(64)];
        let mut mark = |key: usize| marked[key / 64] |= 1 << (key % 64);
        starts.iter().for_each(|start| mark(start.key));
        for &key in self.levels[self.lowest].iter().flat_map(|level| &level.keys) {
            let (shape, others) = self.layout.split(key as usize);
            let exits = self.layout.shape(shape).exits.iter();
            exits.filter_map(|exit| exit.follow(&self.layout, others)).for_each(&mut mark);
        }
        let words = marked.into_iter().enumerate();
        words.flat_map(|(word, bits)| ones(bits).map(move |bit| (64 * word + bit) as u32)).collect()
    }

    /// Works out one chunk and, unless it is empty, copies it to the front of the `free` blocks.
    fn fill(
        &self,
        key: u32,
        starts: &[Address],
        worker: &mut Worker,
        free: &Mutex<(usize, &mut [Block])>,
    ) -> Result<(), Limit> {
        let len = self.layout.chunk_len(key as usize);
        worker.scratch.clear();
        worker.scratch.resize(4 * (len + 1), 0);
        let skip = worker.scratch.as_ptr().addr().wrapping_neg() % size_of::<Block>() / 8;
        let chunk = &mut worker.scratch[skip..].as_chunks_mut().0[..len];
        for start in starts.iter().filter(|start| start.key == key as usize) {
            chunk[start.rank][start.lane / 64] |= 1 << (start.lane % 64);
        }
        let level_above = self.blocks(self.lowest);
        let sources = Sources {
            layout: &self.layout,
            class: self.class,
            directory: &self.directory,
            level_above,
        };
        self.kernel.fill(&sources, key as usize, chunk);
        if chunk.iter().all(|block| *block == EMPTY) {
            return Ok(());
        }
        let mut free = lock(free);
        let claimed = free.1.split_off_mut(..len).ok_or(Limit::Memory)?;
        worker.kept.push((key, free.0 as u32));
        free.0 += len;
        drop(free);
        claimed.copy_from_slice(chunk);
        Ok(())
    }

    fn blocks(&self, level: usize) -> &[Block] {
        self.levels.get(level).and_then(Option::as_ref).map_or(&[], |level| &level.blocks)
    }
}
