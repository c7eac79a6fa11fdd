//! A zlib stream (RFC 1950 and 1951) for data that repeats at a few known distances.

use super::huffman::{self, Bits};
use super::repeats::{Distances, LONGEST_COPY, TOKENS, tokenise};

const END_OF_BLOCK: usize = 256;
const LENGTH_SYMBOLS: usize = 286;
const DISTANCE_SYMBOLS: usize = 30;
const WORD: usize = size_of::<u64>();

pub fn zlib(data: &[u8], distances: Distances) -> Vec<u8> {
    let tokens = tokenise(data, distances);
    let mut frequencies = [0; TOKENS];
    tokens.iter().for_each(|&token| frequencies[usize::from(token)] += 1);
    let code = Code::new(&frequencies, distances);

    let header = code.header();
    let body_bits = code.tokens.iter().zip(frequencies).map(|(bits, times)| bits.count * times);
    let bits = header.iter().map(|bits| bits.count).chain(body_bits).sum::<u32>();
    let end = code.lengths[END_OF_BLOCK];
    let mut stream = vec![0; (bits + end.count).div_ceil(8) as usize + WORD];
    let mut writer = Writer { bytes: &mut stream, at: 0, pending: Bits::default() };
    header.into_iter().for_each(|bits| writer.write(bits));
    tokens.iter().for_each(|&token| writer.write(code.tokens[usize::from(token)]));
    writer.write(end);
    stream.truncate(stream.len() - WORD);
    stream.extend(simd_adler32::adler32(&data).to_be_bytes());
    stream
}

/// The prefix codes of the stream's one block.
struct Code {
    lengths: Vec<Bits>,
    distances: Vec<Bits>,
    /// All the bits of each token.
    tokens: Vec<Bits>,
}

impl Code {
    fn new(frequencies: &[u32; TOKENS], distances: Distances) -> Code {
        let copies = || {
            let lengths = || (0..=LONGEST_COPY).map(length_symbol);
            let symbols = distances.map(distance_symbol).into_iter();
            symbols.flat_map(move |distance| lengths().map(move |length| (length, distance)))
        };
        let mut of_lengths = [0; LENGTH_SYMBOLS];
        let mut of_distances = [0; DISTANCE_SYMBOLS];
        of_lengths[..256].copy_from_slice(&frequencies[..256]);
        of_lengths[END_OF_BLOCK] = 1;
        for (((length, _), (distance, _)), times) in copies().zip(&frequencies[256..]) {
            of_lengths[length] += times;
            of_distances[distance] += times;
        }

        let (lengths, distances) = (huffman::codes(&of_lengths), huffman::codes(&of_distances));
        let mut tokens = lengths[..256].to_vec();
        tokens.extend(copies().map(|((length, longer), (distance, further))| {
            lengths[length].then(longer).then(distances[distance]).then(further)
        }));
        Code { lengths, distances, tokens }
    }

    /// The headers of the stream and of the block (section 3.2.7), with four bits to a code length.
    fn header(&self) -> Vec<Bits> {
        let mut header = vec![
            Bits::new(0x0178, 16), // deflate, with a window of 32 KiB
            Bits::new(0b101, 3),   // the last block, with codes of its own
            Bits::new(LENGTH_SYMBOLS - 257, 5),
            Bits::new(DISTANCE_SYMBOLS - 1, 5),
            Bits::new(19 - 4, 4),
            Bits::new(0, 3 * 3), // the three symbols for runs of lengths are not used
        ];
        header.extend([Bits::new(4, 3); 16]);
        let nibbles = huffman::canonical(&[4; 16]);
        let codes = self.lengths.iter().chain(&self.distances);
        header.extend(codes.map(|code| nibbles[code.count as usize]));
        header
    }
}

/// The symbol and the extra bits for a length (section 3.2.5). Those below 3 are never used.
fn length_symbol(length: usize) -> (usize, Bits) {
    let (symbol, extra) = logarithmic(length.saturating_sub(3), 2);
    (END_OF_BLOCK + 1 + symbol, extra)
}

fn distance_symbol(distance: usize) -> (usize, Bits) {
    logarithmic(distance - 1, 1)
}

/// Splits `value` into a symbol, with `1 << precision` of them to each doubling, and the rest.
fn logarithmic(value: usize, precision: u32) -> (usize, Bits) {
    let extra = value.max(1).ilog2().saturating_sub(precision);
    let symbol = ((extra as usize) << precision) + (value >> extra);
    (symbol, Bits::new(value & ((1 << extra) - 1), extra))
}

/// Joins bits into bytes a word at a time, for which `bytes` has a word to spare.
struct Writer<'a> {
    bytes: &'a mut [u8],
    at: usize,
    pending: Bits,
}

impl Writer<'_> {
    fn write(&mut self, bits: Bits) {
        let Bits { value, count } = self.pending.then(bits);
        self.bytes[self.at..self.at + WORD].copy_from_slice(&value.to_le_bytes());
        self.at += count as usize / 8;
        self.pending = Bits { value: value >> (count & !7), count: count & 7 };
    }
}

#[cfg(test)]
mod tests {
    use miniz_oxide::inflate::decompress_to_vec_zlib;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::zlib;

    /// Stretches that are new, or that repeat what lies one of the `distances` back.
    fn repetitive(stretches: &[(usize, usize, u8)], distances: &[usize]) -> Vec<u8> {
        let mut data = Vec::new();
        for &(choice, length, seed) in stretches {
            for step in 0..length {
                let source = distances.get(choice).and_then(|&back| data.len().checked_sub(back));
                data.push(source.map_or(seed.wrapping_mul(step as u8), |source| data[source]));
            }
        }
        data
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn another_decoder_gets_the_data_back(
            stretches in vec((0..7_usize, prop_oneof![0..12_usize, 0..600_usize], any::<u8>()), 0..300),
            distances in (1..4_usize, 1..80_usize, 1..700_usize, 1..5000_usize, 1..=32_768_usize),
        ) {
            let distances: [usize; 5] = distances.into();
            let data = repetitive(&stretches, &distances);
            prop_assert_eq!(decompress_to_vec_zlib(&zlib(&data, distances)).unwrap(), data);
        }
    }

    #[test]
    fn very_rare_bytes_still_get_codes_short_enough() {
        let data: Vec<u8> =
            (1..1_u32 << 18).map(|count| count.trailing_zeros() as u8 + 2).collect();
        assert_eq!(decompress_to_vec_zlib(&zlib(&data, [1; 5])).unwrap(), data);
    }
}
