//! An exact peg solitaire solver.
#![warn(missing_docs)]

mod board;
mod geometry;
mod hole;
mod jump;
mod position;

pub use board::Board;
pub use hole::Hole;
pub use jump::{IllegalJump, Jump, moves};
pub use position::{Goal, Position};
