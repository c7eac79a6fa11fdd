//! An indexed PNG. This module uses nothing else of the crate, so the benchmark can time it alone.

mod deflate;
mod huffman;
mod repeats;

use wide::u8x16;

/// The file of `pixels`, in rows of `width`. It is smallest when they repeat every `period` columns.
pub fn png(
    pixels: Vec<u8>,
    width: usize,
    palette: &[u8],
    period: usize,
) -> Result<Vec<u8>, png::EncodingError> {
    let height = pixels.len() / width;
    let distances = [1, period, 2 * period, 3 * period, width + 1];
    let pixels = deflate::zlib(&scanlines(pixels, width, height), distances);
    let mut file = Vec::with_capacity(pixels.len() + 1024);
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &pixels)?;
    writer.finish()?;
    Ok(file)
}

/// Each pixel less the one to its left. Neighbouring shades are neighbours in the palette, so
/// most differences are small.
fn scanlines(mut bytes: Vec<u8>, width: usize, height: usize) -> Vec<u8> {
    const SUB_FILTER: u8 = 1;
    // Working in place, from the bottom up, spares the page faults of a second large buffer.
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
