//! Finds where an escape sequence ends, whether or not the program knows what it means.
//!
//! The shapes are those of ECMA-48, with the exceptions that xterm, rxvt and the Linux console
//! make. termina gives up on an unknown sequence halfway, and would read the rest as keys.

use std::ops::Range;

pub const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;

/// A string this long is not typed keys, whatever it holds.
pub const LONG_STRING: usize = 4096;

/// How far the sequence at the start of some bytes reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The sequence is this many bytes long.
    Complete(usize),
    /// The bytes end before the sequence does.
    Incomplete,
    /// This many bytes began like a sequence, but the next one cannot continue it.
    Broken(usize),
}

/// Measures the sequence at the start of `bytes`, whose first byte is Esc.
pub fn extent(bytes: &[u8]) -> Extent {
    match bytes {
        [] | [_] => Extent::Incomplete,
        // The oldest form of a mouse report has three raw bytes after its final letter.
        [_, b'[', b'M', rest @ ..] if rest.len() >= 3 => Extent::Complete(6),
        [_, b'[', b'M', ..] => Extent::Incomplete,
        // The Linux console sends F1 to F5 with a second bracket.
        [_, b'[', b'['] => Extent::Incomplete,
        [_, b'[', b'[', b'A'..=b'E', ..] => Extent::Complete(4),
        [_, b'[', b'[', ..] => Extent::Broken(3),
        [_, b'[' | b'O', ..] => control_extent(bytes),
        [_, b'P' | b']' | b'_' | b'^' | b'X', ..] => string_extent(bytes),
        _ => Extent::Broken(1),
    }
}

/// Measures a sequence of parameters that ends with a final letter.
fn control_extent(bytes: &[u8]) -> Extent {
    for (index, byte) in bytes.iter().enumerate().skip(2) {
        match byte {
            // rxvt ends some keys with `$`, which elsewhere comes before the final letter.
            b'$' if bytes[2..index].iter().all(u8::is_ascii_digit) => {
                return Extent::Complete(index + 1);
            }
            b' '..=b'?' => {}
            b'@'..=b'~' => return Extent::Complete(index + 1),
            _ => return Extent::Broken(index),
        }
    }
    Extent::Incomplete
}

/// Measures a string, which ends with a bell or with Esc and a backslash.
fn string_extent(bytes: &[u8]) -> Extent {
    let mut may_be_keys = true;
    for (index, &byte) in bytes.iter().enumerate().skip(2) {
        match (byte, bytes.get(index + 1)) {
            (BELL, _) => return Extent::Complete(index + 1),
            (ESC, Some(b'\\')) => return Extent::Complete(index + 2),
            (ESC, None) => return Extent::Incomplete,
            (ESC, Some(_)) => return Extent::Broken(index),
            _ if may_be_keys && byte.is_ascii_control() => {
                if !is_unmistakable(&bytes[..index]) {
                    return Extent::Broken(index);
                }
                may_be_keys = false;
            }
            _ => {}
        }
    }
    Extent::Incomplete
}

/// Whether the start of a sequence can only be a sequence, and not Esc followed by other keys.
pub fn is_unmistakable(start: &[u8]) -> bool {
    match start {
        [_, b'[' | b'O', b'0'..=b'?' | b'M', ..] | [_, b'_' | b'^', _, ..] => true,
        [_, b'P' | b']' | b'X', ..] => start.len() >= LONG_STRING || has_marks_of_reply(start),
        _ => false,
    }
}

/// Whether the bytes have the punctuation of a terminal's reply, which no command uses.
pub fn has_marks_of_reply(bytes: &[u8]) -> bool {
    bytes.iter().any(|byte| b";$|\\".contains(byte))
}

/// Finds the first whole report of the terminal's device attributes, such as `Esc [ ? 62 ; 4 c`.
pub fn find_device_attributes(bytes: &[u8]) -> Option<Range<usize>> {
    const START: &[u8] = b"\x1b[?";
    memchr::memmem::find_iter(bytes, START).find_map(|start| {
        let parameters = &bytes[start + START.len()..];
        let length = parameters.iter().position(|byte| !matches!(byte, b'0'..=b'9' | b';'))?;
        (parameters[length] == b'c').then_some(start..start + START.len() + length + 1)
    })
}
