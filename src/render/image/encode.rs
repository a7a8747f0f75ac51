//! Encodes pixels as a PNG or a GIF.

use std::io::Write;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, bail};
use itertools::Itertools;

use crate::render::bitmap::Bitmap;
use crate::render::ink::Ink;
use crate::render::palette::Palette;

/// The kinds of image file that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    Png,
    Gif,
}

impl ImageFormat {
    /// The format that the extension of `path` names, in either case.
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            _ => bail!("{}: the name of an image must end in .png or .gif", path.display()),
        }
    }
}

/// The index that stands for an unchanged pixel in a GIF. The dead, the grid and the live take the
/// three before it, so that a plain image needs only two bits for a pixel.
const UNCHANGED: u8 = 3;

/// An image file's table of colours, and the place of each ink in it.
struct ColourTable {
    bytes: Vec<u8>,
    places: Vec<u8>,
}

impl ColourTable {
    fn new(palette: &Palette) -> Self {
        let first = [Ink::DEAD, Ink::GRID_LINE, Ink::LIVE];
        // The place of `UNCHANGED` needs some colour, although that is never shown.
        let inks = first.into_iter().chain([Ink::DEAD]).chain(palette.inks()).collect_vec();
        let place_of = |ink| inks.iter().position(|&listed| listed == ink).unwrap_or(0) as u8;
        Self {
            bytes: inks.iter().flat_map(|&ink| palette.colour(ink).0).collect(),
            places: palette.inks().map(place_of).collect(),
        }
    }

    fn indices(&self, pixels: &Bitmap) -> Vec<u8> {
        pixels.inks().iter().map(|ink| self.places[ink.index()]).collect()
    }
}

pub fn write_png(pixels: &Bitmap, palette: &Palette, out: impl Write) -> Result<()> {
    let area = pixels.area();
    let table = ColourTable::new(palette);
    let mut encoder = png::Encoder::new(out, area.width().try_into()?, area.height().try_into()?);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&table.bytes);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&table.indices(pixels))?;
    Ok(writer.finish()?)
}

/// Writes a GIF that loops for ever, one frame at a time. A frame stores only what has changed.
pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    table: ColourTable,
    /// The pixels of the last frame, as indices. There are none before the first frame.
    shown: Vec<u8>,
    width: usize,
}

impl<W: Write> GifWriter<W> {
    /// Writes the header of a GIF whose frames have this width and height.
    pub fn new((width, height): (u64, u64), palette: &Palette, out: W) -> Result<Self> {
        let table = ColourTable::new(palette);
        let mut encoder =
            gif::Encoder::new(out, width.try_into()?, height.try_into()?, &table.bytes)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, table, shown: Vec::new(), width: width.try_into()? })
    }

    /// Writes a frame that is shown for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: &Bitmap, delay: u16) -> Result<()> {
        let indices = self.table.indices(pixels);
        let is_first = self.shown.is_empty();
        let mut changes = indices.clone();
        for (change, &old) in changes.iter_mut().zip(&self.shown) {
            *change = if *change == old { UNCHANGED } else { *change };
        }
        self.shown = indices;

        let (columns, rows) = self.changed_area(&changes);
        let changed_rows = changes.chunks(self.width).take(rows.end).skip(rows.start);
        let frame = gif::Frame {
            left: columns.start.try_into()?,
            top: rows.start.try_into()?,
            width: columns.len().try_into()?,
            height: rows.len().try_into()?,
            delay,
            dispose: gif::DisposalMethod::Keep,
            transparent: (!is_first).then_some(UNCHANGED),
            buffer: changed_rows.map(|row| &row[columns.clone()]).collect_vec().concat().into(),
            ..Default::default()
        };
        Ok(self.encoder.write_frame(&frame)?)
    }

    /// The columns and the rows that hold all the changes. A frame needs at least one pixel.
    fn changed_area(&self, changes: &[u8]) -> (Range<usize>, Range<usize>) {
        let is_changed = |&index: &u8| index != UNCHANGED;
        let areas = changes.chunks(self.width).enumerate().filter_map(|(y, row)| {
            let columns = row.iter().position(is_changed)?..row.iter().rposition(is_changed)? + 1;
            Some((columns, y..y + 1))
        });
        let hull = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        areas.reduce(|a, b| (hull(a.0, b.0), hull(a.1, b.1))).unwrap_or((0..1, 0..1))
    }

    /// Ends the GIF and flushes the output.
    pub fn finish(self) -> Result<()> {
        Ok(self.encoder.into_inner()?.flush()?)
    }
}
