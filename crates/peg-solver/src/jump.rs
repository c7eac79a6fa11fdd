use std::fmt;

use crate::Hole;

/// Three holes in a line: a peg leaves the first, removes the second and lands in the third.
///
/// It is shown as `4→1`, and as `4-1` with the alternate flag, `{:#}`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    from: Hole,
    over: Hole,
    to: Hole,
}

/// The rule that a jump breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalJump {
    /// The two holes are not two apart in a straight line.
    #[error("a peg lands two holes away in a straight line, and {1} is not that from {0}")]
    NotInLine(Hole, Hole),
    /// The starting hole is empty.
    #[error("there is no peg in {0} to jump with")]
    NoPeg(Hole),
    /// The middle hole is empty.
    #[error("a jump must pass over a peg, and {0} is empty")]
    NothingToJump(Hole),
    /// The landing hole is taken.
    #[error("a peg must land in an empty hole, and {0} is taken")]
    Occupied(Hole),
}

impl Jump {
    pub(crate) fn new(from: Hole, over: Hole, to: Hole) -> Jump {
        Jump { from, over, to }
    }

    /// The jump from one hole to another, if the board has one.
    pub fn between(from: Hole, to: Hole) -> Result<Jump, IllegalJump> {
        let found = from.board().jumps().iter().find(|jump| jump.from == from && jump.to == to);
        found.copied().ok_or(IllegalJump::NotInLine(from, to))
    }

    /// Where the peg starts.
    pub fn from(self) -> Hole {
        self.from
    }

    /// The hole whose peg is removed.
    pub fn over(self) -> Hole {
        self.over
    }

    /// Where the peg lands.
    pub fn to(self) -> Hole {
        self.to
    }

    /// The three holes that the jump changes.
    pub(crate) fn mask(self) -> u64 {
        self.from.bit() | self.over.bit() | self.to.bit()
    }
}

/// Groups jumps into moves. A move is a run of jumps by one peg.
pub fn moves(jumps: &[Jump]) -> impl Iterator<Item = &[Jump]> {
    jumps.chunk_by(|earlier, later| earlier.to == later.from)
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let link = if f.alternate() { '-' } else { '→' };
        write!(f, "{}{link}{}", self.from, self.to)
    }
}

impl fmt::Debug for Jump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self:#}")
    }
}
