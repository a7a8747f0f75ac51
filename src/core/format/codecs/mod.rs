//! The readers and writers, in one module for each format or family of formats.
//!
//! Each module exports a [`Codec`](super::codec::Codec) constant, which `Format::codec` returns.

pub(super) mod apgcode;
pub(super) mod classroom;
pub(super) mod grid;
pub(super) mod life;
pub(super) mod macrocell;
pub(super) mod mcell;
pub(super) mod plaintext;
pub(super) mod rle;
pub(super) mod unmarked;
