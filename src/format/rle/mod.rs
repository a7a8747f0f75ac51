//! Run-length encoding, with Golly's `#CXRLE` line for the position and the generation.

mod fields;
mod header;
mod plain;
mod read;
mod write;

pub(super) use fields::first_field;
pub(super) use read::read;
pub(super) use write::write;
