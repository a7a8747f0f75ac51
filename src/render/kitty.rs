//! The kitty graphics protocol. A picture is sent as an indexed PNG with as few bits as it needs,
//! which is a fraction of the size of raw pixels and quicker to make.

use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use lifelens::Rect;

use super::bitmap::Bitmap;
use super::ink::Ink;
use super::palette::Palette;

/// The bytes that become the 4,096 characters of base64 that one escape sequence may hold.
const CHUNK_BYTES: usize = 3072;

/// Shows the pixels of `area` at the terminal's cursor, as the image `id`.
pub fn show(
    bitmap: &Bitmap,
    area: Rect,
    palette: &Palette,
    id: u32,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let png = encode_png(bitmap, area, palette)?;
    let last = png.len().div_ceil(CHUNK_BYTES) - 1;
    let mut text = String::new();
    for (index, chunk) in png.chunks(CHUNK_BYTES).enumerate() {
        out.extend(b"\x1b_G");
        if index == 0 {
            // The cursor stays where it is (`C=1`), and the terminal sends no reply (`q=2`).
            write!(out, "a=T,f=100,i={id},p=1,C=1,q=2,")?;
        }
        text.clear();
        BASE64_STANDARD.encode_string(chunk, &mut text);
        write!(out, "m={};{text}\x1b\\", u8::from(index < last))?;
    }
    Ok(())
}

/// The escape sequence that removes the image `id`, and frees its memory in the terminal.
pub fn delete(id: u32) -> String {
    format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\")
}

fn encode_png(bitmap: &Bitmap, area: Rect, palette: &Palette) -> io::Result<Vec<u8>> {
    let (colours, places) = palette.compacted(&bitmap.inks_in(area));
    let (depth, pixels) = match colours.len() {
        ..=2 => (png::BitDepth::One, pack::<8>(bitmap, area, &places)),
        3..=4 => (png::BitDepth::Two, pack::<4>(bitmap, area, &places)),
        5..=16 => (png::BitDepth::Four, pack::<2>(bitmap, area, &places)),
        _ => (png::BitDepth::Eight, pack::<1>(bitmap, area, &places)),
    };
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, area.width() as u32, area.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(depth);
    encoder.set_palette(colours.iter().flat_map(|colour| colour.0).collect::<Vec<_>>());
    encoder.set_filter(png::Filter::NoFilter);
    // Level 1 has fixed codes, which make a dense soup larger than it was.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// Packs `PER_BYTE` pixels into each byte, the first in the highest bits. Each row starts a byte.
fn pack<const PER_BYTE: usize>(bitmap: &Bitmap, area: Rect, places: &[u8; 256]) -> Vec<u8> {
    let bits = 8 / PER_BYTE;
    let byte = |inks: &[Ink]| {
        let shifted = |(nth, ink): (usize, &Ink)| places[ink.index()] << (8 - bits * (nth + 1));
        inks.iter().enumerate().map(shifted).fold(0, |byte, pixel| byte | pixel)
    };
    let mut bytes = Vec::new();
    for row in bitmap.rows(area) {
        let (whole_bytes, rest) = row.as_chunks::<PER_BYTE>();
        bytes.extend(whole_bytes.iter().map(|inks| byte(inks)));
        if !rest.is_empty() {
            bytes.push(byte(rest));
        }
    }
    bytes
}
