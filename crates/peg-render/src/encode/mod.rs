//! Canvases as files.

mod deflate;
mod film;
mod huffman;
mod repeats;

use wide::u8x16;

pub use film::Film;

use crate::paint::Canvas;

const IN_MEMORY: &str = "a valid picture can be written to memory";

/// An indexed PNG. It is smallest when the picture repeats itself every `period` columns.
pub fn png(canvas: Canvas, period: usize) -> Vec<u8> {
    let (width, height, palette) = (canvas.width(), canvas.height(), canvas.palette());
    let distances = [1, period, 2 * period, 3 * period, width + 1];
    let pixels = deflate::zlib(&scanlines(canvas), distances);
    let mut file = Vec::with_capacity(pixels.len() + 1024);
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.bytes());
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    writer.write_chunk(png::chunk::IDAT, &pixels).expect(IN_MEMORY);
    writer.finish().expect(IN_MEMORY);
    file
}

/// Each pixel less the one to its left. Neighbouring shades are neighbours in the palette, so
/// most differences are small.
fn scanlines(canvas: Canvas) -> Vec<u8> {
    const SUB_FILTER: u8 = 1;
    let (width, height) = (canvas.width(), canvas.height());
    // Working in place, from the bottom up, spares the page faults of a second large buffer.
    let mut bytes = canvas.into_pixels();
    bytes.reserve_exact(height);
    bytes.resize((width + 1) * height, 0);
    // The row lies between zeros: one to its left, and enough to its right to fill a vector.
    let mut row = vec![0; 1 + width.next_multiple_of(16)];
    let mut line = vec![SUB_FILTER; row.len()];
    for y in (0..height).rev() {
        row[1..=width].copy_from_slice(&bytes[y * width..][..width]);
        let pairs = vectors(&row[1..]).zip(vectors(&row));
        for (differences, (pixels, lefts)) in line[1..].as_chunks_mut().0.iter_mut().zip(pairs) {
            *differences = (pixels - lefts).to_array();
        }
        bytes[y * (width + 1)..][..=width].copy_from_slice(&line[..=width]);
    }
    bytes
}

/// The whole sixteens of `bytes`.
fn vectors(bytes: &[u8]) -> impl Iterator<Item = u8x16> {
    bytes.as_chunks::<16>().0.iter().map(|&chunk| u8x16::from(chunk))
}
