//! The rules in the form that the inner loops want: positions as bare bits, jumps as numbers.

use std::ops::BitOr;
use std::sync::OnceLock;

use crate::bits::ByteTable;
use crate::board::PerBoard;
use crate::{Board, Jump};

pub(crate) struct Rules {
    pub board: Board,
    pub jumps: &'static [Jump],
    /// The three holes of each jump.
    pub masks: Vec<u64>,
    /// Every hole.
    pub full: u64,
    roles: ByteTable<Roles>,
    symmetries: OnceLock<Vec<Symmetry>>,
}

/// Sets of jumps: those with a peg to start from, a peg to pass over, and a peg in the way.
type Roles = [u128; 3];

fn join(a: Roles, b: Roles) -> Roles {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2]]
}

/// A rotation or reflection of the board.
pub(crate) struct Symmetry {
    /// Where each hole goes.
    pub holes: &'static [u8],
    sets: ByteTable<u64>,
}

impl Symmetry {
    #[inline]
    pub fn apply(&self, pegs: u64) -> u64 {
        self.sets.get(pegs, u64::bitor)
    }
}

impl Rules {
    pub fn of(board: Board) -> &'static Rules {
        static BUILT: PerBoard<Rules> = PerBoard::new();
        BUILT.get(board, || Rules::new(board))
    }

    fn new(board: Board) -> Rules {
        let jumps = board.jumps();
        let roles = |hole| {
            [Jump::from, Jump::over, Jump::to].map(|role| {
                let playing = (0..jumps.len()).filter(|&jump| role(jumps[jump]).index() == hole);
                playing.map(|jump| 1 << jump).sum()
            })
        };
        Rules {
            board,
            jumps,
            masks: jumps.iter().map(|jump| jump.mask()).collect(),
            full: (1 << board.hole_count()) - 1,
            roles: ByteTable::new(board.hole_count(), roles, join),
            symmetries: OnceLock::new(),
        }
    }

    /// The numbers of the jumps that can be played.
    #[inline]
    pub fn legal(&self, pegs: u64) -> impl Iterator<Item = usize> + use<> {
        let [from, over, to] = self.roles.get(pegs, join);
        let mut legal = from & over & !to;
        std::iter::from_fn(move || {
            let lowest = (legal != 0).then(|| legal.trailing_zeros() as usize);
            legal &= legal.wrapping_sub(1);
            lowest
        })
    }

    /// The numbers of the jumps that can have been played last.
    #[inline]
    pub fn undoable(&self, pegs: u64) -> impl Iterator<Item = usize> + use<> {
        self.legal(pegs ^ self.full)
    }

    /// The board's symmetries, the identity first.
    pub fn symmetries(&self) -> &[Symmetry] {
        let tabulate = |holes: &'static Vec<u8>| Symmetry {
            holes,
            sets: ByteTable::new(holes.len(), |hole| 1 << holes[hole], u64::bitor),
        };
        self.symmetries
            .get_or_init(|| self.board.geometry().symmetries.iter().map(tabulate).collect())
    }
}
