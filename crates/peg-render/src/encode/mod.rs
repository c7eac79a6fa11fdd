//! Canvases as files.

mod film;
mod indexed;

pub use film::Film;

use crate::paint::Canvas;

const IN_MEMORY: &str = "a valid picture can be written to memory";

/// An indexed PNG. It is smallest when the picture repeats itself every `period` columns.
pub fn png(canvas: Canvas, period: usize) -> Vec<u8> {
    let (width, palette) = (canvas.width(), canvas.palette().bytes());
    indexed::png(canvas.into_pixels(), width, &palette, period).expect(IN_MEMORY)
}
