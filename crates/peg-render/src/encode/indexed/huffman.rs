//! Prefix codes as RFC 1951 has them.

use std::collections::VecDeque;

const LONGEST_CODE: u32 = 15;

/// Up to 56 bits, the first in the lowest place.
#[derive(Clone, Copy, Default)]
pub struct Bits {
    pub value: u64,
    pub count: u32,
}

impl Bits {
    pub fn new(value: usize, count: u32) -> Bits {
        Bits { value: value as u64, count }
    }

    pub fn then(self, next: Bits) -> Bits {
        Bits { value: self.value | next.value << self.count, count: self.count + next.count }
    }
}

/// A code for each symbol, given how often it occurs. One that never does may get no bits.
pub fn codes(frequencies: &[u32]) -> Vec<Bits> {
    let mut frequencies = frequencies.to_vec();
    // A code is only complete with two symbols or more.
    frequencies[..2].iter_mut().for_each(|frequency| *frequency += 1);
    loop {
        let lengths = optimal_lengths(&frequencies);
        if lengths.iter().all(|&length| length <= LONGEST_CODE) {
            return canonical(&lengths);
        }
        frequencies.iter_mut().for_each(|frequency| *frequency = frequency.div_ceil(4));
    }
}

/// The codes that a decoder derives from their lengths (section 3.2.2).
pub fn canonical(lengths: &[u32]) -> Vec<Bits> {
    let mut codes = vec![Bits::default(); lengths.len()];
    let mut next = 0_u64;
    for count in 1..=LONGEST_CODE {
        for (code, _) in codes.iter_mut().zip(lengths).filter(|&(_, &length)| length == count) {
            *code = Bits { value: next.reverse_bits() >> (64 - count), count };
            next += 1;
        }
        next *= 2;
    }
    codes
}

fn optimal_lengths(frequencies: &[u32]) -> Vec<u32> {
    let used = frequencies.iter().copied().zip(0..).filter(|&(frequency, _)| frequency > 0);
    let mut leaves: Vec<(u32, usize)> = used.collect();
    leaves.sort_unstable_by_key(|&(frequency, _)| frequency);
    let mut parents = vec![None; frequencies.len()];
    // Trees are made in order of weight, so the lightest is at the front of one of the two queues.
    let mut queues = [VecDeque::from(leaves), VecDeque::new()];
    while queues[0].len() + queues[1].len() > 1 {
        let (tree, mut weight) = (parents.len(), 0);
        parents.push(None);
        for _ in 0..2 {
            let lightest =
                queues.iter_mut().min_by_key(|queue| queue.front().map_or(u32::MAX, |node| node.0));
            let (frequency, child) = lightest.and_then(VecDeque::pop_front).expect("two are left");
            parents[child] = Some(tree);
            weight += frequency;
        }
        queues[1].push_back((weight, tree));
    }
    let mut depths = vec![0; parents.len()];
    for node in (0..parents.len()).rev() {
        depths[node] = parents[node].map_or(0, |parent| depths[parent] + 1);
    }
    depths.truncate(frequencies.len());
    depths
}
