//! Reads text however it was saved: UTF-8 with or without a BOM, or UTF-16 with one.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// `-` is standard input.
pub fn open(path: &Path) -> io::Result<impl BufRead + use<>> {
    let raw: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    Ok(BufReader::new(
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(raw),
    ))
}

/// Stops reading as soon as the text is longer than `limit` bytes.
pub fn read(path: &Path, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(io::Error::other(format!("it is longer than the limit of {limit} bytes")));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("it is not text; save it as UTF-8"))
}
