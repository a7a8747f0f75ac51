//! Recognises a file's bytes again without keeping them.

use std::fmt;
use std::io::{self, Read};

use flate2::{Crc, CrcReader};
use serde::{Deserialize, Serialize};

/// The length and the checksum of some bytes. Autosaves store fingerprints, so the checksum must be
/// the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: usize,
    crc32: u32,
}

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut crc = Crc::new();
        crc.update(bytes);
        Self { length: bytes.len(), crc32: crc.sum() }
    }

    /// The fingerprint of all that `reader` gives. A file can be larger than the memory allows.
    pub fn read(reader: impl Read) -> io::Result<Self> {
        let mut reader = CrcReader::new(reader);
        let length = io::copy(&mut reader, &mut io::sink())?;
        Ok(Self { length: length.try_into().unwrap_or(usize::MAX), crc32: reader.crc().sum() })
    }
}

/// Writes the fingerprint as a word that can be part of a file's name.
impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}{:x}", self.crc32, self.length)
    }
}
