//! The job that writes cells as text for the system's clipboard.

use std::io::Cursor;

use lifelens::{Format, Grid, World};

/// The longest text that is copied. Terminals drop longer ones, and over SSH they would hold up
/// the screen.
const MAX_TEXT_BYTES: usize = 1 << 20;

/// Writes `world` as RLE in the form that people post, which has no position line unless the
/// world has edges, beside which the position matters.
#[derive(Debug)]
pub struct ExportJob {
    pub world: World,
}

impl ExportJob {
    /// Returns `None` if the text would be too long.
    pub fn run(self) -> Option<String> {
        let has_edges = self.world.grid() != Grid::Endless;
        let (position_line, rle) = position_line_and_rle(self.world)?;
        Some(if has_edges { format!("{position_line}\n{rle}") } else { rle })
    }
}

/// Writes `world` as RLE, and splits off the first line, which gives its position and generation.
/// Returns `None` if the text would be too long for the clipboard.
pub(super) fn position_line_and_rle(world: World) -> Option<(String, String)> {
    if world.live() > 4 * MAX_TEXT_BYTES as u128 {
        return None;
    }
    // The buffer cannot grow, so writing fails as soon as the text passes the limit.
    let mut buffer = Cursor::new(vec![0; MAX_TEXT_BYTES].into_boxed_slice());
    Format::Rle.write(&world.into(), &mut buffer).ok()?;
    let written = &buffer.get_ref()[..buffer.position() as usize];
    let (position_line, rle) = str::from_utf8(written).ok()?.split_once('\n')?;
    Some((position_line.to_owned(), rle.to_owned()))
}
