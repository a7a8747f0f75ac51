//! A short stand-in for the code of a pattern's cells.

use flate2::Crc;

/// The length and the checksum of an apgcode, or of the code of one phase. A code can have
/// thousands of characters, and a library can have thousands of codes.
///
/// The index on disk stores digests, so the checksum is one that is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CodeDigest(u64);

impl CodeDigest {
    pub fn of(code: &str) -> Self {
        let mut crc = Crc::new();
        crc.update(code.as_bytes());
        Self(u64::from(crc.amount()) << 32 | u64::from(crc.sum()))
    }
}

impl From<u64> for CodeDigest {
    fn from(stored: u64) -> Self {
        Self(stored)
    }
}

impl From<CodeDigest> for u64 {
    fn from(digest: CodeDigest) -> Self {
        digest.0
    }
}
