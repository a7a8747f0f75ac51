//! Run-length encoding, with Golly's `#CXRLE` line for the position and the generation.

mod fields;
mod header;
mod plain;
mod read;
mod write;

use super::codec::{Codec, Keeps};
pub(super) use fields::first_field;

pub(super) const CODEC: Codec = Codec {
    name: "rle",
    extensions: &[],
    is_header: |line| first_field(line).is_some_and(|fields| fields.len() == line.len()),
    read: read::read,
    write: Some(write::write),
    keeps: Keeps::Everything,
};
