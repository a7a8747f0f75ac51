//! Sends the parts of the world's picture that have changed.
//!
//! The picture is cut into tiles that leave out any dialog, because terminals disagree about text
//! over an image. Moving the cursor then costs one tile, and a paused world nothing.

use std::io;

use crossterm::{cursor, queue};
use lifelens::{Point, Rect};

use crate::render::bitmap::parts_around;
use crate::render::{kitty, sixel};
use crate::terminal::capabilities::{Graphics, Protocol};
use crate::ui::{Picture, PicturePlacement};

/// The height of a tile in lines of text.
const TILE_ROWS: i64 = 9;

/// The first id of a kitty image. Other programs tend to use low ones.
const FIRST_ID: u32 = 1 << 23;

#[derive(Default)]
pub struct PictureEncoder {
    /// The picture that the tiles were last compared with, and how it was sent.
    last: Option<(Picture, Graphics)>,
    tiles: Vec<PictureTile>,
    /// The kitty images that no tile has any longer, which go once their successors are there.
    retired_ids: Vec<u32>,
    /// Counts the kitty images. Sending one again under its old id would blank it meanwhile.
    images_sent: u16,
}

struct PictureTile {
    /// The columns and rows, counted from the picture's top left.
    characters: Rect,
    is_current: bool,
    kitty_id: Option<u32>,
}

impl PictureEncoder {
    pub fn placement(&self) -> Option<PicturePlacement> {
        self.last.as_ref().map(|(picture, _)| picture.placement)
    }

    /// Whether some tiles have yet to be sent.
    pub fn is_unfinished(&self) -> bool {
        self.tiles.iter().any(|tile| !tile.is_current)
    }

    /// Forgets the picture. Returns the escape codes that remove its kitty images.
    pub fn remove(&mut self) -> Vec<u8> {
        self.last = None;
        self.retire_tiles();
        self.delete_retired()
    }

    /// Writes the tiles that have changed, and stops at the first that passes `budget` bytes.
    pub fn encode(
        &mut self,
        picture: Picture,
        graphics: Graphics,
        budget: usize,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        self.find_changes(&picture, graphics);
        let start = out.len();
        // The tiles that have waited longest come first.
        for _ in 0..self.tiles.len() {
            if out.len() - start > budget {
                break;
            }
            if !self.tiles[0].is_current {
                self.send_first_tile(&picture, graphics, budget, out)?;
            }
            self.tiles.rotate_left(1);
        }
        out.extend(self.delete_retired());
        self.last = Some((picture, graphics));
        Ok(())
    }

    fn find_changes(&mut self, picture: &Picture, graphics: Graphics) {
        match &self.last {
            Some((last, last_graphics))
                if last.placement == picture.placement
                    && last.pixels.area() == picture.pixels.area()
                    && *last_graphics == graphics =>
            {
                for tile in &mut self.tiles {
                    let area = pixels_of(tile.characters, graphics);
                    tile.is_current = tile.is_current
                        && last.palette == picture.palette
                        && last.pixels.rows(area).eq(picture.pixels.rows(area));
                }
            }
            _ => {
                self.retire_tiles();
                self.tiles = cut_into_tiles(picture.placement, graphics);
                // Until the reducer hears of a resize, the picture can be smaller than its place.
                let drawn = picture.pixels.area();
                self.tiles.retain(|tile| drawn.encloses(pixels_of(tile.characters, graphics)));
            }
        }
    }

    fn send_first_tile(
        &mut self,
        picture: &Picture,
        graphics: Graphics,
        budget: usize,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let mut characters = self.tiles[0].characters;
        self.tiles[0].is_current = true;
        let corner = picture.placement.area.as_position();
        let column = corner.x + characters.left as u16;
        queue!(out, cursor::MoveTo(column, corner.y + characters.top as u16))?;
        if graphics.protocol == Protocol::Kitty {
            let id = FIRST_ID + u32::from(self.images_sent);
            self.images_sent = self.images_sent.wrapping_add(1);
            self.retired_ids.extend(self.tiles[0].kitty_id.replace(id));
            let area = pixels_of(characters, graphics);
            return kitty::show(&picture.pixels, area, &picture.palette, id, out);
        }
        // xterm shows one tall sixel image much faster than several low ones.
        for tile in &mut self.tiles[1..] {
            let is_below = tile.characters.top == characters.bottom + 1
                && (tile.characters.left, tile.characters.right)
                    == (characters.left, characters.right);
            let joined = pixels_of(characters.hull(tile.characters), graphics);
            // A sixel image rarely takes more than a byte for two pixels.
            let fits = joined.height() <= graphics.max_size.1.into()
                && joined.area() / 2 <= budget as u128;
            if tile.is_current || !is_below || !fits {
                break;
            }
            characters = characters.hull(tile.characters);
            tile.is_current = true;
        }
        sixel::show(&picture.pixels, pixels_of(characters, graphics), &picture.palette, out)
    }

    fn retire_tiles(&mut self) {
        self.retired_ids.extend(self.tiles.drain(..).filter_map(|tile| tile.kitty_id));
    }

    fn delete_retired(&mut self) -> Vec<u8> {
        self.retired_ids.drain(..).flat_map(|id| kitty::delete(id).into_bytes()).collect()
    }
}

fn cut_into_tiles(
    PicturePlacement { area, hole }: PicturePlacement,
    graphics: Graphics,
) -> Vec<PictureTile> {
    let relative = |part: ratatui::layout::Rect| {
        let corner = Point::new((part.x - area.x).into(), (part.y - area.y).into());
        Rect::spanning(corner, corner.offset(i64::from(part.width) - 1, i64::from(part.height) - 1))
    };
    let parts = match hole {
        _ if area.is_empty() => Vec::new(),
        Some(hole) => parts_around(relative(area), relative(hole)),
        None => vec![relative(area)],
    };
    let columns = i64::from(graphics.max_size.0 / graphics.character.0).max(1);
    let rows = i64::from(graphics.max_size.1 / graphics.character.1).clamp(1, TILE_ROWS);
    let mut tiles = Vec::new();
    for part in parts {
        for left in (part.left..=part.right).step_by(columns as usize) {
            for top in (part.top..=part.bottom).step_by(rows as usize) {
                let right = part.right.min(left + columns - 1);
                let bottom = part.bottom.min(top + rows - 1);
                let characters = Rect { left, top, right, bottom };
                tiles.push(PictureTile { characters, is_current: false, kitty_id: None });
            }
        }
    }
    tiles
}

fn pixels_of(characters: Rect, graphics: Graphics) -> Rect {
    let width = i64::from(graphics.character.0);
    let height = i64::from(graphics.character.1);
    Rect {
        left: characters.left * width,
        top: characters.top * height,
        right: (characters.right + 1) * width - 1,
        bottom: (characters.bottom + 1) * height - 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::preferences::Preferences;
    use crate::render::bitmap::Bitmap;

    #[test]
    fn a_picture_that_is_smaller_than_its_place_waits_for_the_next_frame() {
        for protocol in [Protocol::Kitty, Protocol::Sixel] {
            let graphics = Graphics { protocol, character: (10, 20), max_size: (1000, 1000) };
            let mut encoder = PictureEncoder::default();
            let mut bytes_for_width = |columns: i64| {
                let characters = Rect::spanning(Point::default(), Point::new(columns - 1, 2));
                let picture = Picture {
                    pixels: Bitmap::new(pixels_of(characters, graphics), Vec::new()),
                    palette: Preferences::default().palette(lifelens::Rule::default()),
                    placement: PicturePlacement {
                        area: ratatui::layout::Rect::new(1, 1, 8, 3),
                        hole: None,
                    },
                };
                let mut out = Vec::new();
                encoder.encode(picture, graphics, usize::MAX, &mut out).unwrap();
                out.len()
            };
            assert_eq!(bytes_for_width(1), 0);
            assert!(bytes_for_width(8) > 0);
        }
    }
}
