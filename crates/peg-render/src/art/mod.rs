//! What things look like. Lengths are in pitches, the distance from one hole to the next.

pub mod arrow;
pub mod confetti;
mod kit;
pub mod marble;
pub mod wood;

pub use kit::{Kit, Scale, Tint};

use crate::paint::Point;

/// The direction that the light comes from.
const LIGHT: Point = Point::new(-0.5, -0.866);
