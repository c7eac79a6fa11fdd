//! A zlib stream (RFC 1950 and 1951) for data that repeats at a few known distances.
//!
//! A general compressor spends its time searching for repeats. In a picture of a board they lie
//! one pixel back, one row up or a hole or two to the left, so only those places are compared.

use super::huffman::{self, Bits};

/// How far back a repeat may lie. None may exceed 32,768.
pub type Distances = [usize; 4];

const SHORTEST_COPY: usize = 3;
const LONGEST_COPY: usize = 258;
const END_OF_BLOCK: usize = 256;
const LENGTH_SYMBOLS: usize = 286;
const DISTANCE_SYMBOLS: usize = 30;
const WORD: usize = size_of::<u64>();
/// How many bytes have to repeat for a copy to be tried.
const PROBE: usize = 4;

/// Below 256 a literal byte. Then 256 lengths of copy for each distance in turn.
type Token = u16;
const TOKENS: usize = 256 * 5;

pub fn zlib(data: &[u8], distances: Distances) -> Vec<u8> {
    let tokens = tokenise(data, distances);
    let mut frequencies = [0; TOKENS];
    tokens.iter().for_each(|&token| frequencies[usize::from(token)] += 1);
    let code = Code::new(&frequencies, distances);

    let header = code.header();
    let body_bits = code.tokens.iter().zip(frequencies).map(|(bits, times)| bits.count * times);
    let bits = header.iter().map(|bits| bits.count).chain(body_bits).sum::<u32>();
    let body = tokens.iter().map(|&token| code.tokens[usize::from(token)]);
    let end = code.lengths[END_OF_BLOCK];
    let mut stream = pack(header.into_iter().chain(body).chain([end]), bits + end.count);
    stream.extend(simd_adler32::adler32(&data).to_be_bytes());
    stream
}

/// Looks for a repeat at every fourth byte only, and then grows it in both directions.
fn tokenise(data: &[u8], distances: Distances) -> Vec<Token> {
    let probe = |at: usize| data.get(at..).and_then(<[u8]>::first_chunk::<PROBE>);
    let mut tokens = Vec::with_capacity(data.len() / 4);
    let (mut at, mut literals_from) = (0, 0);
    while let Some(here) = probe(at) {
        let repeats = distances.map(|distance| probe(at.wrapping_sub(distance)) == Some(here));
        if repeats == [false; _] {
            tokens.extend(here.map(Token::from));
            at += PROBE;
            continue;
        }
        let (mut choice, mut length) = (0, 0);
        for candidate in (0..distances.len()).filter(|&candidate| repeats[candidate]) {
            let equal = common_length(&data[at - distances[candidate]..], &data[at..]);
            if equal > length {
                (choice, length) = (candidate, equal);
            }
        }
        let distance = distances[choice];
        while at > literals_from.max(distance)
            && length < LONGEST_COPY
            && data[at - 1] == data[at - 1 - distance]
        {
            tokens.pop();
            (at, length) = (at - 1, length + 1);
        }
        tokens.push((256 * (choice + 1) + length - SHORTEST_COPY) as Token);
        at += length;
        literals_from = at;
    }
    tokens.extend(data[at..].iter().map(|&byte| Token::from(byte)));
    tokens
}

/// How many bytes the two start with in common, as far as one copy can reach.
fn common_length(source: &[u8], rest: &[u8]) -> usize {
    let words =
        |bytes| <[u8]>::as_chunks::<WORD>(bytes).0.iter().map(|&word| u64::from_le_bytes(word));
    let mut length = 0;
    for (old, new) in words(source).zip(words(rest)).take(LONGEST_COPY / WORD) {
        if old != new {
            return length + (old ^ new).trailing_zeros() as usize / 8;
        }
        length += WORD;
    }
    length.max(PROBE)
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
            let lengths = || (SHORTEST_COPY..=LONGEST_COPY).map(length_symbol);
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

/// The symbol and the extra bits for a length (section 3.2.5).
fn length_symbol(length: usize) -> (usize, Bits) {
    if length == LONGEST_COPY {
        return (LENGTH_SYMBOLS - 1, Bits::default());
    }
    let (symbol, extra) = logarithmic(length - SHORTEST_COPY, 2);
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

/// Joins `pieces`, of `total` bits in all, into bytes.
fn pack(pieces: impl Iterator<Item = Bits>, total: u32) -> Vec<u8> {
    let length = total.div_ceil(8) as usize;
    let mut bytes = vec![0; length + WORD];
    pieces.fold((0, Bits::default()), |(at, pending), piece| {
        let Bits { value, count } = pending.then(piece);
        bytes[at..at + WORD].copy_from_slice(&value.to_le_bytes());
        (at + count as usize / 8, Bits { value: value >> (count & !7), count: count & 7 })
    });
    bytes.truncate(length);
    bytes
}
