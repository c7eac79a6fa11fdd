//! Canvases as files.

mod deflate;
mod film;
mod huffman;

pub use film::Film;

use crate::paint::Canvas;

const IN_MEMORY: &str = "a valid picture can be written to memory";

/// An indexed PNG. It is smallest when the picture repeats itself every `period` columns.
pub fn png(canvas: &Canvas, period: usize) -> Vec<u8> {
    let pixels = deflate::zlib(&scanlines(canvas), [1, period, 2 * period, canvas.width() + 1]);
    let mut file = Vec::with_capacity(pixels.len() + 1024);
    let mut encoder = png::Encoder::new(&mut file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(canvas.palette().bytes());
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    writer.write_chunk(png::chunk::IDAT, &pixels).expect(IN_MEMORY);
    writer.finish().expect(IN_MEMORY);
    file
}

/// Each pixel less the one to its left. Neighbouring shades are neighbours in the palette, so
/// most differences are small.
fn scanlines(canvas: &Canvas) -> Vec<u8> {
    const SUB_FILTER: u8 = 1;
    let mut scanlines = Vec::with_capacity((canvas.width() + 1) * canvas.height());
    for row in canvas.pixels().chunks_exact(canvas.width()) {
        scanlines.extend([SUB_FILTER, row[0]]);
        scanlines.extend(row[1..].iter().zip(row).map(|(pixel, &left)| pixel.wrapping_sub(left)));
    }
    scanlines
}
