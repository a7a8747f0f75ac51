//! Sixel graphics. A picture is sent in bands six pixels high, and a band one colour at a time.
//!
//! The sixel crates quantise true colour, which takes fifty times as long as this and gives more
//! bytes. A bitmap's few colours are known already.

use std::io::{self, Write};

use itertools::Itertools;
use lifelens::Rect;

use super::bitmap::Bitmap;
use super::ink::Ink;
use super::palette::Palette;

const BAND_HEIGHT: usize = 6;

/// The character for a column of a band in which no pixel is set. Each pixel adds its bit to it.
const EMPTY_COLUMN: u8 = b'?';

/// A run shorter than this takes no more bytes when it is written out.
const MIN_RUN: usize = 4;

/// Shows the pixels of `area` at the terminal's cursor.
pub fn show(bitmap: &Bitmap, area: Rect, palette: &Palette, out: &mut Vec<u8>) -> io::Result<()> {
    // The background comes first, so it is colour 0.
    let inks = [vec![Ink::DEAD], bitmap.inks_in(area)].concat();
    let (colours, places) = palette.compacted(&inks);
    // Pixels that are not set stay as they are, so the last band may end above the sixth row.
    write!(out, "\x1bP0;1;0q\"1;1;{};{}", area.width(), area.height())?;
    for (place, colour) in colours.iter().enumerate() {
        let [red, green, blue] = colour.0.map(|part| (u32::from(part) * 100 + 127) / 255);
        write!(out, "#{place};2;{red};{green};{blue}")?;
    }

    let rows = bitmap.rows(area).collect_vec();
    let mut columns = vec![0; area.width() as usize];
    for (index, band) in rows.chunks(BAND_HEIGHT).enumerate() {
        if index > 0 {
            out.push(b'-');
        }
        // The whole band is flooded with the background, and the other colours are painted over it.
        let full_column = char::from(EMPTY_COLUMN + ((1 << band.len()) - 1));
        write!(out, "#0!{}{full_column}", area.width())?;
        for &ink in inks.iter().filter(|ink| places[ink.index()] != 0) {
            columns.fill(EMPTY_COLUMN);
            for (bit, row) in band.iter().enumerate() {
                for (column, &pixel) in columns.iter_mut().zip(*row) {
                    *column += if pixel == ink { 1 << bit } else { 0 };
                }
            }
            if let Some(last) = columns.iter().rposition(|&column| column != EMPTY_COLUMN) {
                write!(out, "$#{}", places[ink.index()])?;
                write_runs(&columns[..=last], out);
            }
        }
    }
    out.extend(b"\x1b\\");
    Ok(())
}

/// Writes `columns`, with a count in place of each long run of one character.
fn write_runs(mut columns: &[u8], out: &mut Vec<u8>) {
    let starts_run = |window: &[u8]| window == [window[0]; MIN_RUN];
    while let Some(start) = columns.windows(MIN_RUN).position(starts_run) {
        let (before, run) = columns.split_at(start);
        let length = run.iter().take_while(|&&column| column == run[0]).count();
        out.extend_from_slice(before);
        out.push(b'!');
        out.extend_from_slice(itoa::Buffer::new().format(length).as_bytes());
        out.push(run[0]);
        columns = &run[length..];
    }
    out.extend_from_slice(columns);
}
