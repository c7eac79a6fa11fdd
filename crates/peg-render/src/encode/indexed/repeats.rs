//! Splits data into literal bytes and copies from a few known distances.
//!
//! A general compressor spends its time searching for repeats. In a picture of a board they lie
//! one pixel back, one row up or a few holes to the left, so only those places are compared: all
//! at once and ahead, into sets of bits. What is left is counting bits, with hardly a branch.

use wide::u16x16;

use super::vectors;

/// How far back a repeat may lie. None may exceed 32,768.
pub type Distances = [usize; CHOICES];
const CHOICES: usize = 5;

/// How many bytes are compared ahead: few enough for the bits to stay in the fastest cache.
const STRIP: usize = 1 << 14;
/// A token has one byte for the length.
pub const LONGEST_COPY: usize = 255;
/// How many literals are written at a time.
const BATCH: usize = 32;

/// A literal is its byte. A copy has its length in the low byte, and above that its place among
/// the distances, from 1.
pub type Token = u16;
pub const TOKENS: usize = 256 * (1 + CHOICES);

pub fn tokenise(data: &[u8], distances: Distances) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(data.len() / 6);
    for start in (0..data.len()).step_by(STRIP) {
        let data = &data[..data.len().min(start + STRIP)];
        let repeats = distances.map(|distance| Places::repeating(data, start, distance));
        tokenise_strip(&data[start..], &repeats, &mut tokens);
    }
    tokens
}

/// Takes the longest copy wherever one starts.
fn tokenise_strip(strip: &[u8], repeats: &[Places; CHOICES], tokens: &mut Vec<Token>) {
    let mut at = 0;
    while let Some(batch) = strip[at..].first_chunk::<BATCH>() {
        let starts = repeats.iter().fold(1 << BATCH, |starts, places| starts | places.runs(at));
        let literals = starts.trailing_zeros() as usize;
        // Writing a whole batch and taking some back is faster than a loop of unknown length.
        for bytes in vectors(batch) {
            tokens.extend_from_slice(&u16x16::from(bytes).to_array());
        }
        tokens.truncate(tokens.len() - BATCH + literals);
        at += literals;
        if literals < BATCH {
            let (choice, length) = longest_copy(repeats, at);
            tokens.push((256 * (choice + 1) + length) as Token);
            at += length;
        }
    }
    tokens.extend(strip[at..].iter().map(|&byte| Token::from(byte)));
}

/// Which distance gives the longest copy at `start`, and how long that is. The first wins a tie.
fn longest_copy(repeats: &[Places; CHOICES], start: usize) -> (usize, usize) {
    let mut unbroken = [u64::MAX; CHOICES];
    let mut length = 0;
    loop {
        // Bit `i` of a run says that the copy can take the first `i + 1` bytes of the window.
        let runs: [u64; CHOICES] = std::array::from_fn(|choice| {
            let window = repeats[choice].window(start + length) & unbroken[choice];
            window & !(window + 1)
        });
        let longest = runs.iter().fold(0, |longest, run| longest | run);
        length += longest.trailing_ones() as usize;
        if longest != Places::FULL_WINDOW || length >= LONGEST_COPY {
            let winners =
                runs.iter().rev().fold(0, |set, &run| set << 1 | u32::from(run == longest));
            // If the last window added nothing, the broken runs tie with the others.
            let allowed = unbroken.iter().rev().fold(0, |set, &mask| set << 1 | mask as u32 & 1);
            return ((winners & allowed).trailing_zeros() as usize, length.min(LONGEST_COPY));
        }
        unbroken = runs.map(|run| if run == longest { run } else { 0 });
    }
}

/// A set of places in a strip, a bit for each, with room to read past the end.
struct Places([u8; STRIP / 8 + 16]);

impl Places {
    /// The bits of a word that are still whole after a shift of up to 7.
    const FULL_WINDOW: u64 = u64::MAX >> 8;

    /// The places from `start` on whose byte equals the one `distance` before. A few at the ends of
    /// the data are left out.
    fn repeating(data: &[u8], start: usize, distance: usize) -> Places {
        let mut bits = [0; _];
        let first = start.max(distance.next_multiple_of(64));
        if first < data.len() {
            let blocks = |from: usize| data[from..].as_chunks::<64>().0;
            let pairs = blocks(first).iter().zip(blocks(first - distance));
            for (bits, (new, old)) in
                bits[(first - start) / 8..].as_chunks_mut().0.iter_mut().zip(pairs)
            {
                let masks =
                    vectors(new).zip(vectors(old)).map(|(new, old)| new.simd_eq(old).to_bitmask());
                let word =
                    masks.enumerate().fold(0, |word, (i, mask)| word | u64::from(mask) << (16 * i));
                *bits = word.to_le_bytes();
            }
        }
        Places(bits)
    }

    /// The places in the window at `at` that start five in a row. Fewer are cheaper as literals.
    fn runs(&self, at: usize) -> u64 {
        let ones = self.window(at);
        let twos = ones & ones >> 1;
        twos & twos >> 2 & ones >> 4
    }

    /// The 56 places from `at`, the first in the lowest bit.
    fn window(&self, at: usize) -> u64 {
        let word = self.0[at / 8..at / 8 + 8].try_into().expect("eight bytes");
        u64::from_le_bytes(word) >> (at % 8) & Self::FULL_WINDOW
    }
}
