//! Work that runs outside the reducer, because it grows with the world or needs the disk.

pub mod edit;
pub mod export;
pub mod job;
pub mod replay;
