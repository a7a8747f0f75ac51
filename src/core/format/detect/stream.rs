//! Finds where a pattern ends in a stream.

use std::io::{self, BufRead};

use super::signature;
use crate::format::{Format, MAX_BYTES, gzip, text};

/// Takes the bytes of one pattern from a stream that may stay open, such as a terminal.
///
/// Reading stops after the line with xdot's `=` or RLE's `!`, or else at the end of the stream.
pub fn read_pattern_bytes(mut input: impl BufRead) -> io::Result<Vec<u8>> {
    // No one types more lines than this. The rest of a longer stream is read in one go, which is
    // faster.
    const MAX_SCANNED_LINES: usize = 1 << 20;
    let mut bytes = Vec::new();
    let mut format = None;
    for _ in 0..MAX_SCANNED_LINES {
        let length = input.read_until(b'\n', &mut bytes)?;
        let line = &bytes[bytes.len() - length..];
        // Compressed, UTF-16 and oversized input cannot be scanned line by line.
        if gzip::is_gzip(&bytes) || line.contains(&0) || bytes.len() as u64 > MAX_BYTES {
            break;
        }
        let mut is_closed = false;
        for clean_line in text::decode(line).iter().flat_map(|decoded| text::lines(decoded)) {
            format = format
                .or_else(|| signature::header(clean_line))
                .or_else(|| signature::rle_in(clean_line).map(|_| Format::Rle));
            is_closed = match format {
                Some(Format::Rle) => signature::after_rle(clean_line).is_some(),
                Some(_) => false,
                None => signature::closes_xdot(clean_line),
            };
        }
        if is_closed || !line.ends_with(b"\n") {
            return Ok(bytes);
        }
    }
    input.read_to_end(&mut bytes)?;
    Ok(bytes)
}
