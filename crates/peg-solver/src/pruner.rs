//! Pagoda functions that a search has learnt from its own dead ends.

use std::array;
use std::ops::BitOr;

use crate::bits::ByteTable;
use crate::pagoda::Target;
use crate::rules::Rules;
use crate::{Hole, PagodaProof};

const CAPACITY: usize = 32;

/// A number for each pagoda function. They are all worked on at once.
pub(crate) type Weights = [i16; CAPACITY];

#[inline(always)]
fn add(a: Weights, b: Weights) -> Weights {
    array::from_fn(|i| a[i] + b[i])
}

#[inline(always)]
pub(crate) fn subtract(a: &Weights, b: &Weights) -> Weights {
    array::from_fn(|i| a[i] - b[i])
}

#[inline(always)]
pub(crate) fn is_enough(spare: &Weights) -> bool {
    const SIGNS: u64 = 0x8000_8000_8000_8000;
    bytemuck::cast::<Weights, [u64; CAPACITY / 4]>(*spare).into_iter().fold(0, u64::bitor) & SIGNS
        == 0
}

pub(crate) struct Pruner {
    rules: &'static Rules,
    target: Target,
    known: Vec<PagodaProof>,
    tables: Option<Tables>,
}

struct Tables {
    totals: ByteTable<Weights>,
    less_needed: Weights,
    /// What each jump takes from the totals.
    losses: Vec<Weights>,
}

impl Pruner {
    pub fn new(rules: &'static Rules, target: Target) -> Pruner {
        Pruner { rules, target, known: Vec::new(), tables: None }
    }

    /// Tells which jumps from a position leave enough weight to finish.
    #[inline(always)]
    pub fn filter(&self, pegs: u64) -> impl Fn(usize) -> bool {
        let spare = self.tables.as_ref().map(|tables| (tables, self.spare(pegs)));
        move |jump| {
            spare
                .as_ref()
                .is_none_or(|(tables, spare)| is_enough(&subtract(spare, &tables.losses[jump])))
        }
    }

    /// By how much the pegs outweigh the finish.
    #[inline(always)]
    pub fn spare(&self, pegs: u64) -> Weights {
        match &self.tables {
            Some(tables) => add(tables.totals.get(pegs, add), tables.less_needed),
            None => [0; CAPACITY],
        }
    }

    /// What a jump takes from that.
    pub fn loss(&self, jump: usize) -> Weights {
        self.tables.as_ref().map_or([0; CAPACITY], |tables| tables.losses[jump])
    }

    /// Looks for functions that would have cut off some of `samples`, the earliest first. Up to half
    /// of the places go to new ones, for which the oldest make way.
    pub fn learn(&mut self, samples: impl Iterator<Item = u64>) {
        let mut fresh: Vec<PagodaProof> = Vec::new();
        for pegs in samples {
            if fresh.len() < CAPACITY / 2 && !fresh.iter().any(|pagoda| pagoda.rules_out(pegs)) {
                fresh.extend(PagodaProof::against(self.rules.board, pegs, self.target));
            }
        }
        if !fresh.is_empty() {
            self.known.splice(..0, fresh);
            self.known.truncate(CAPACITY);
            self.tables = Some(self.tabulate());
        }
    }

    fn tabulate(&self) -> Tables {
        let each = |number: &dyn Fn(&PagodaProof) -> i32| -> Weights {
            array::from_fn(|i| self.known.get(i).map_or(0, |pagoda| number(pagoda) as i16))
        };
        let board = self.rules.board;
        let of_hole = |hole| each(&|pagoda| pagoda.weight(Hole::new(board, hole)));
        Tables {
            totals: ByteTable::new(board.hole_count(), of_hole, add),
            less_needed: each(&|pagoda| -pagoda.needed()),
            losses: board.jumps().iter().map(|&jump| each(&|pagoda| pagoda.loss(jump))).collect(),
        }
    }
}
