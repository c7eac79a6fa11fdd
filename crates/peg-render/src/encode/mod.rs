//! Canvases as files.

mod film;

pub use film::Film;

use crate::paint::Canvas;

const IN_MEMORY: &str = "a valid picture can be written to memory";

/// Few boards are larger than this at the fastest level of compression.
const LARGE_BYTES: usize = 58_000;

/// An indexed PNG. Level 2 saves a fifth of the bytes, but would add a quarter to the processor
/// time of a press, so only a large picture gets it.
pub fn png(canvas: Canvas) -> Vec<u8> {
    let quick = deflated(&canvas, 1);
    if quick.len() < LARGE_BYTES { quick } else { deflated(&canvas, 2) }
}

fn deflated(canvas: &Canvas, level: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(canvas.palette().bytes());
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    // Holes are drawn exactly alike, and every filter makes those repeats cost more.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    writer.write_image_data(canvas.pixels()).expect(IN_MEMORY);
    writer.finish().expect(IN_MEMORY);
    file
}
