//! Cells as text for other programs.

use std::io::Cursor;

use lifelens::{Format, World};

/// Terminals drop longer texts, and one sent over SSH would hold up the screen.
const LONGEST: usize = 1 << 20;

/// RLE as people post it, without a position. Nothing if it is too long.
pub fn text(world: World) -> Option<String> {
    if world.live() > 4 * LONGEST as u128 {
        return None;
    }
    let mut room = Cursor::new(vec![0; LONGEST].into_boxed_slice());
    Format::Rle.write(&world.into(), &mut room).ok()?;
    let written = &room.get_ref()[..room.position() as usize];
    let (_position, rle) = str::from_utf8(written).ok()?.split_once('\n')?;
    Some(rle.to_owned())
}
