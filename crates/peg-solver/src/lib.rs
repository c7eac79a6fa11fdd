//! An exact peg solitaire solver.
#![warn(missing_docs)]

mod bits;
mod board;
mod budget;
mod class;
mod geometry;
mod hole;
mod jump;
pub mod notation;
mod pagoda;
mod position;
pub mod puzzle;
mod rules;
mod simplex;
mod solver;
mod verdict;

pub use board::Board;
pub use budget::{Budget, Limit};
pub use class::ClassProof;
pub use hole::Hole;
pub use jump::{IllegalJump, Jump, moves};
pub use pagoda::PagodaProof;
pub use position::{Goal, Position};
pub use solver::{Solver, TableError, TableInfo};
pub use verdict::{Proof, Shortest, Verdict};
