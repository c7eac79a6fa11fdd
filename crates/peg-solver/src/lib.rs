#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod bits;
mod board;
mod budget;
mod buffer;
mod class;
mod costs;
mod count;
mod geometry;
mod hole;
mod jump;
mod layers;
mod mirrors;
pub mod notation;
mod pages;
mod pagoda;
mod parallel;
mod position;
mod pruner;
pub mod puzzle;
mod rules;
mod search;
mod shortest;
mod simplex;
mod solver;
mod sweep;
mod tables;
mod verdict;

pub use board::Board;
pub use budget::{Budget, Limit};
pub use class::ClassProof;
pub use hole::Hole;
pub use jump::{IllegalJump, Jump, moves};
pub use pagoda::PagodaProof;
pub use position::{Goal, Position};
pub use solver::Solver;
pub use tables::{TableError, TableInfo};
pub use verdict::{FewestMoves, Proof, Shortest, Verdict};
