//! The jumps into, within and out of the chunks of one shape, worked out once as lists of blocks.

use super::layout::BitLayout;
use crate::class::class_of;

pub(super) struct Shape {
    /// The jumps that lead here from the level above.
    pub entries: Vec<Entry>,
    /// The slides, which stay within a chunk, in an order in which one pass finds all they reach.
    pub slides: Vec<Transfer>,
    pub exits: Vec<Link>,
}

/// How the key of a chunk differs from that of a chunk one jump away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    shape: usize,
    /// Which of the other holes the jump changes, and which of those hold a peg on this side.
    changed: usize,
    pegs: usize,
}

pub(super) struct Entry {
    pub source: Link,
    pub transfer: Transfer,
}

/// One jump, between all the pairs of blocks that it joins.
pub(super) struct Transfer {
    pub jump: usize,
    pub pairs: Vec<Pair>,
}

#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub source: u16,
    pub target: u16,
    /// The class of the source's inner holes, if the target's other holes make up the whole class.
    pub class: u8,
}

impl Link {
    /// The key of the chunk at the far end, if the pegs in the other holes allow the jump.
    #[inline]
    pub fn follow(&self, layout: &BitLayout, others: usize) -> Option<usize> {
        (others & self.changed == self.pegs).then(|| layout.key(self.shape, others ^ self.changed))
    }
}

impl Shape {
    pub fn new(layout: &BitLayout, shape: usize) -> Shape {
        let patterns = &layout.patterns[shape];
        let classes: Vec<usize> =
            patterns.iter().map(|&pattern| layout.outer_class(pattern, 0)).collect();
        let (mut entries, mut slides, mut exits) = (Vec::new(), Vec::new(), Vec::new());
        for (number, &jump) in layout.board.jumps().iter().enumerate() {
            if layout.inner.holds_ends(jump) && jump.from() > jump.to() {
                continue;
            }
            let (changed, after) = (layout.parts(jump.mask()), layout.parts(jump.to().bit()));
            let outer_change = class_of(layout.board, jump.mask() & !layout.inner.holes);
            let across = |rank: usize| layout.places[(patterns[rank] ^ changed.pattern()) as usize];
            let holding = |pegs: u32| {
                (0..patterns.len()).filter(move |&rank| patterns[rank] & changed.pattern() == pegs)
            };
            let link =
                |rank, pegs| Link { shape: across(rank).0.into(), changed: changed.others(), pegs };
            let pair = |rank| Pair {
                source: across(rank).1,
                target: rank as u16,
                class: (classes[rank] ^ outer_change) as u8,
            };

            let mut targets = holding(after.pattern()).peekable();
            if layout.is_slide(jump) {
                // A slide forwards raises its line's pattern, and one backwards lowers it. Slides
                // on two lines, or opposite ways on one, share no hole in any real sequence, so
                // each line and way can be done in turn.
                let line = layout.lines.iter().find(|&line| line & changed.pattern() != 0);
                let line = *line.expect("a slide is on a line");
                let forwards = jump.from() < jump.to();
                let order = |rank: usize| {
                    (line, forwards, line & if forwards { patterns[rank] } else { !patterns[rank] })
                };
                slides.extend(targets.map(|rank| (order(rank), number, pair(rank))));
                continue;
            }
            if let Some(&first) = targets.peek() {
                let transfer = Transfer { jump: number, pairs: targets.map(pair).collect() };
                entries.push(Entry { source: link(first, after.others()), transfer });
            }
            let before = changed ^ after;
            exits.extend(holding(before.pattern()).next().map(|rank| link(rank, before.others())));
        }
        entries.sort_by_key(|entry| entry.source);
        exits.sort_unstable();
        exits.dedup();
        slides.sort_by_key(|&(order, jump, _)| (order, jump));
        let slides = slides.chunk_by(|a, b| a.1 == b.1).map(|run| Transfer {
            jump: run[0].1,
            pairs: run.iter().map(|&(_, _, pair)| pair).collect(),
        });
        Shape { entries, slides: slides.collect(), exits }
    }

    pub fn bytes(&self) -> usize {
        let transfers = self.entries.iter().map(|entry| &entry.transfer).chain(&self.slides);
        transfers
            .map(|transfer| size_of::<Entry>() + transfer.pairs.capacity() * size_of::<Pair>())
            .sum()
    }
}
