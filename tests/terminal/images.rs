//! Decodes the kitty and sixel images in a program's output into the pixels that a terminal shows.

use std::collections::HashMap;
use std::io::Cursor;

use base64::prelude::*;

/// The width and the height of a character in pixels.
pub const CHARACTER: (usize, usize) = (10, 20);

pub type Rgb = [u8; 3];

/// The images on a screen, the oldest first.
#[derive(Default)]
pub struct Images {
    images: Vec<Image>,
    /// The number of images that were ever sent.
    pub count: usize,
}

struct Image {
    kitty_id: Option<String>,
    left: usize,
    top: usize,
    rows: Vec<Vec<Rgb>>,
}

impl Images {
    /// The images after `output`. An image that has not come whole is left out.
    pub fn after(output: &[u8]) -> Self {
        let mut screen = Self::default();
        let mut cursor = (0, 0);
        let mut kitty_upload = (None, String::new());
        let text = String::from_utf8_lossy(output);
        let pieces = Vec::from_iter(text.split('\x1b'));
        for pair in pieces.windows(2) {
            let piece = pair[0];
            let is_whole = pair[1].starts_with('\\');
            if let Some(position) = cursor_move(piece) {
                cursor = position;
            } else if piece.starts_with("[2J") {
                // A terminal need not remove kitty's images when it clears its screen.
                screen.images.retain(|image| image.kitty_id.is_some());
            } else if let Some(sixels) = piece.strip_prefix("P0;1;0q").filter(|_| is_whole) {
                screen.add(None, cursor, decode_sixel(sixels));
            } else if let Some(command) = piece.strip_prefix("_G").filter(|_| is_whole) {
                let (keys, payload) = command.split_once(';').unwrap_or((command, ""));
                assert!(payload.len() <= 4096);
                let keys: HashMap<_, _> =
                    keys.split(',').filter_map(|key| key.split_once('=')).collect();
                let id = keys.get("i").map(ToString::to_string);
                match keys.get("a") {
                    Some(&"d") => screen.images.retain(|image| image.kitty_id != id),
                    Some(&"T") => kitty_upload = (id, payload.to_owned()),
                    _ => kitty_upload.1 += payload,
                }
                if keys.get("m") == Some(&"0") {
                    screen.add(kitty_upload.0.take(), cursor, decode_png(&kitty_upload.1));
                }
            }
        }
        screen
    }

    pub fn is_empty(&self) -> bool {
        self.images.is_empty()
    }

    pub fn pixel(&self, x: usize, y: usize) -> Option<Rgb> {
        self.images.iter().rev().find_map(|image| {
            image.rows.get(y.checked_sub(image.top)?)?.get(x.checked_sub(image.left)?).copied()
        })
    }

    fn add(
        &mut self,
        kitty_id: Option<String>,
        (column, row): (usize, usize),
        rows: Vec<Vec<Rgb>>,
    ) {
        self.count += 1;
        self.images.push(Image {
            kitty_id,
            left: column * CHARACTER.0,
            top: row * CHARACTER.1,
            rows,
        });
    }
}

fn cursor_move(piece: &str) -> Option<(usize, usize)> {
    let (row, column) = piece.strip_prefix('[')?.split_once('H')?.0.split_once(';')?;
    Some((column.parse::<usize>().ok()? - 1, row.parse::<usize>().ok()? - 1))
}

fn decode_png(base64: &str) -> Vec<Vec<Rgb>> {
    let mut decoder = png::Decoder::new(Cursor::new(BASE64_STANDARD.decode(base64).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    bytes.as_chunks::<3>().0.chunks(width).map(<[Rgb]>::to_vec).collect()
}

fn decode_sixel(mut text: &str) -> Vec<Vec<Rgb>> {
    let mut rows = Vec::new();
    let mut palette = HashMap::new();
    let mut colour = [0; 3];
    let mut repeats = 1;
    let mut x = 0;
    let mut top = 0;
    while let Some(command) = text.bytes().next() {
        let rest = &text[1..];
        let length = rest.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(rest.len());
        let numbers: Vec<usize> =
            rest[..length].split_terminator(';').map(|n| n.parse().unwrap()).collect();
        text = &rest[length..];
        match (command, &numbers[..]) {
            (b'"', &[1, 1, width, height]) => rows = vec![vec![[0; 3]; width]; height],
            (b'#', &[index, 2, red, green, blue]) => {
                palette
                    .insert(index, [red, green, blue].map(|percent| (percent * 255 / 100) as u8));
            }
            (b'#', [index]) => colour = palette[index],
            (b'!', &[count]) => repeats = count,
            (b'$', []) => x = 0,
            (b'-', []) => {
                x = 0;
                top += 6;
            }
            (b'?'..=b'~', []) => {
                for bit in (0..6).filter(|bit| (command - b'?') >> bit & 1 == 1) {
                    rows[top + bit][x..x + repeats].fill(colour);
                }
                x += repeats;
                repeats = 1;
            }
            _ => panic!("unknown sixel command {}", char::from(command)),
        }
    }
    rows
}
