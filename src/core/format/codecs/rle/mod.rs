//! The run-length encoded format (RLE), with Golly's `#CXRLE` line for the position and the
//! generation.

mod byte_runs;
mod fast_path;
mod fields;
mod header;
mod read;
mod token_writer;
mod write;

use crate::format::codec::{Codec, Preserves};
pub(in crate::format) use fields::first_field;

pub(in crate::format) const CODEC: Codec = Codec {
    name: "rle",
    extensions: &[],
    is_header: |line| first_field(line).is_some_and(|fields| fields.len() == line.len()),
    read: read::read,
    write: Some(write::write),
    preserves: Preserves::Everything,
};
