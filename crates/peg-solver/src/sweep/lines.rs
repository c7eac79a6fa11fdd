//! The lines along which pegs slide, and the patterns of pegs on them.

use crate::buffer::Buffer;
use crate::{Board, Hole, Jump};

/// Each pattern's shape and rank, the patterns in that order, and where each shape begins there.
pub(super) fn rank_patterns(
    groups: &[u32],
    shape_count: usize,
    pattern_count: usize,
) -> (Buffer<[u16; 2]>, Buffer<u32>, Vec<usize>) {
    let (mut places, mut firsts) = (Buffer::mapped(pattern_count), vec![0; shape_count + 1]);
    for pattern in 0..pattern_count as u32 {
        let shape = shape_of(groups, pattern);
        places.push([shape as u16, firsts[shape + 1] as u16]);
        firsts[shape + 1] += 1;
    }
    (0..shape_count).for_each(|shape| firsts[shape + 1] += firsts[shape]);
    let mut patterns = Buffer::mapped(pattern_count);
    patterns.extend(std::iter::repeat_n(0, pattern_count));
    let ranked = &mut *patterns;
    for (pattern, &[shape, rank]) in (0..).zip(places.iter()) {
        ranked[firsts[usize::from(shape)] + usize::from(rank)] = pattern;
    }
    (places, patterns, firsts)
}

/// Numbers a shape by its groups' peg counts.
fn shape_of(groups: &[u32], pattern: u32) -> usize {
    let digit =
        |shape, group: &u32| shape * (group.count_ones() + 1) + (pattern & group).count_ones();
    groups.iter().fold(0, digit) as usize
}

/// Holes that slides join. No hole is on two lines.
pub(super) struct SlideLine {
    pub direction: (usize, usize),
    pub holes: u64,
}

pub(super) fn lines(board: Board, inner: u64) -> Vec<SlideLine> {
    let mut lines: Vec<SlideLine> = Vec::new();
    let is_forward_slide = |jump: &&Jump| inner & jump.over().bit() != 0 && jump.from() < jump.to();
    for jump in board.jumps().iter().filter(is_forward_slide) {
        let [from, to] = [jump.from(), jump.to()].map(Hole::cell);
        match lines.iter_mut().find(|line| line.holes & jump.from().bit() != 0) {
            Some(line) => line.holes |= jump.to().bit(),
            None => lines.push(SlideLine {
                direction: (to.0 - from.0, to.1 - from.1),
                holes: jump.from().bit() | jump.to().bit(),
            }),
        }
    }
    lines.sort_by_key(|line| line.direction);
    lines
}
