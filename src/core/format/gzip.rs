//! Decompresses gzip, within the size limit on input.

use std::borrow::Cow;
use std::io::{self, Read};

use flate2::bufread::GzDecoder;

use super::error::ReadErrorKind;
use super::limit::MAX_BYTES;

/// How many bytes are decompressed straight into memory. Longer content is measured first, so that
/// refusing a small file that expands to a huge one takes little memory.
const UNCHECKED_BYTES: u64 = 1 << 26;

/// The bytes that archivers, transfer programs and editors add at the end of a file.
const PADDING: &[u8] = b"\0\x1a\xff \r\n";

/// Whether the bytes start with gzip's magic number.
pub(super) fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// Returns the content of a gzip file, or any other file unchanged. Fails past [`MAX_BYTES`].
pub(super) fn decompress(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadErrorKind> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadErrorKind::TooLarge);
    }
    if !is_gzip(bytes) {
        return Ok(bytes.into());
    }
    let content = inflate(bytes).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => ReadErrorKind::Gzip("it is cut short".into()),
        _ => ReadErrorKind::Gzip(error.to_string()),
    })?;
    content.map(Cow::Owned).ok_or(ReadErrorKind::TooLarge)
}

/// Decompresses a gzip file. Returns `None` if the content is larger than [`MAX_BYTES`].
fn inflate(compressed: &[u8]) -> io::Result<Option<Vec<u8>>> {
    let mut decoder = Members(GzDecoder::new(compressed));
    let mut content = Vec::new();
    decoder.by_ref().take(UNCHECKED_BYTES).read_to_end(&mut content)?;
    // One byte past the limit is enough to show that the content is too large.
    let remaining = io::copy(&mut decoder.take(MAX_BYTES - UNCHECKED_BYTES + 1), &mut io::sink())?;
    if UNCHECKED_BYTES + remaining > MAX_BYTES {
        return Ok(None);
    }
    if remaining > 0 {
        content.clear();
        content.try_reserve_exact((UNCHECKED_BYTES + remaining) as usize)?;
        Members(GzDecoder::new(compressed)).read_to_end(&mut content)?;
    }
    Ok(Some(content))
}

/// Reads the members of a gzip file one after another. Unlike `flate2`'s own reader for several
/// members, this accepts [`PADDING`] after the last.
struct Members<'a>(GzDecoder<&'a [u8]>);

impl Read for Members<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.0.read(buffer)?;
            let rest = *self.0.get_ref();
            if length > 0 || buffer.is_empty() || rest.iter().all(|byte| PADDING.contains(byte)) {
                return Ok(length);
            }
            self.0 = GzDecoder::new(rest);
        }
    }
}
