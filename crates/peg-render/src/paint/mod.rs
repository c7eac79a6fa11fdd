//! Drawing on a palette. Nothing here knows of pegs.

mod canvas;
mod colour;
mod palette;
mod point;
mod shape;
mod sprite;
pub mod text;

pub use canvas::{Canvas, Patch};
pub use colour::{Colour, Ramp};
pub use palette::Palette;
pub use point::Point;
pub use shape::Shape;
pub use sprite::{Mask, Sprite};

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// How much of a pixel a shape covers, when the pixel's centre is `depth` pixels inside it.
pub fn coverage(depth: f32) -> f32 {
    (depth + 0.5).clamp(0.0, 1.0)
}

/// A number from 0 to 1 that looks random but depends on the arguments alone.
pub fn scatter(first: i32, second: i32) -> f32 {
    let seed = (first as u32).wrapping_mul(0x9E37_79B1) ^ (second as u32).wrapping_mul(0x85EB_CA77);
    let mixed = (seed ^ seed >> 15).wrapping_mul(0x2C1B_3C6D);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297A_2D39) >> 16) as f32 / 65535.0
}
