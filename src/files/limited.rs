//! Reads with a limit on the length, because a pipe or a device may never end.

use std::io::{self, Read};

/// Reads the whole of `input`. Returns `None` if it is longer than `limit` bytes.
pub fn read(input: impl Read, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let is_whole = read_into(&mut bytes, input, limit)?;
    Ok(is_whole.then_some(bytes))
}

/// Adds `input` to `bytes`, and stops one byte past `limit`. Returns whether the input ended within
/// the limit.
pub fn read_into(bytes: &mut Vec<u8>, input: impl Read, limit: u64) -> io::Result<bool> {
    let length = input.take(limit.saturating_add(1)).read_to_end(bytes)?;
    Ok(length as u64 <= limit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_may_be_as_long_as_the_limit_and_no_longer() {
        assert_eq!(read(&b"abc"[..], 3).unwrap(), Some(b"abc".to_vec()));
        assert_eq!(read(&b"abcd"[..], 3).unwrap(), None);
        assert_eq!(read(io::repeat(0), 3).unwrap(), None);
    }
}
