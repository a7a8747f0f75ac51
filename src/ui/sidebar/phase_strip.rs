//! Draws all the phases of a small oscillator or spaceship side by side.

use itertools::{Itertools, iproduct};
use lifelens::{Point, Rect, World};
use ratatui::style::Style;
use ratatui::symbols::braille::BRAILLE;
use ratatui::text::{Line, Span};

use crate::app::tab::view::viewport::Glyph;
use crate::ui::styles::Styles;

/// The glyphs to try, from the largest cells to the smallest, each with the columns between phases.
const LOOKS: [(Glyph, usize); 4] =
    [(Glyph::Square, 2), (Glyph::HalfBlock, 2), (Glyph::Braille, 2), (Glyph::Braille, 1)];

/// One phase, and the cells of it that are drawn.
struct PhaseTile<'a> {
    world: &'a World,
    cells: Rect,
}

/// The phases in the largest cells at which they fit in `columns` by `rows`, each over its number.
/// There are no lines if the phases do not fit at all.
pub fn lines(
    phases: &[World],
    shown: usize,
    columns: usize,
    rows: usize,
    styles: &Styles,
) -> Vec<Line<'static>> {
    let tiles = tiles(phases);
    for (glyph, gap) in LOOKS {
        let Some(height) = tiles.iter().map(|tile| tile.height(glyph)).max() else { break };
        let Some(rows_of_tiles) = arrange(&tiles, glyph, gap, columns) else { continue };
        // Large cells are worth only one row of phases, which leaves room for the notes.
        if rows_of_tiles.len() * (height + 1) > rows
            || (glyph == Glyph::Square && rows_of_tiles.len() > 1)
        {
            continue;
        }
        let style = |index| if index == shown { styles.key() } else { styles.label };
        let draw =
            |indices: Vec<usize>| tile_row_lines(&tiles, &indices, glyph, gap, height, style);
        return rows_of_tiles.into_iter().flat_map(draw).collect();
    }
    Vec::new()
}

/// Each phase is as wide as its own cells. All have the same rows, so
/// that the cells which stay are seen to stay.
fn tiles(phases: &[World]) -> Vec<PhaseTile<'_>> {
    let bounds = phases.iter().filter_map(World::bounds).collect_vec();
    let Some(hull) = bounds.iter().copied().reduce(Rect::hull) else { return Vec::new() };
    let tile = |(world, own): (_, Rect)| PhaseTile {
        world,
        cells: Rect { top: hull.top, bottom: hull.bottom, ..own },
    };
    phases.iter().zip(bounds).map(tile).collect()
}

/// The indices of the tiles in each row of the strip. `None` if a tile is wider than the strip.
fn arrange(
    tiles: &[PhaseTile],
    glyph: Glyph,
    gap: usize,
    columns: usize,
) -> Option<Vec<Vec<usize>>> {
    let mut rows_of_tiles: Vec<Vec<usize>> = Vec::new();
    let mut used = 0;
    for (index, tile) in tiles.iter().enumerate() {
        let width = tile.width(glyph);
        match rows_of_tiles.last_mut() {
            _ if width > columns => return None,
            Some(indices) if used + gap + width <= columns => {
                indices.push(index);
                used += gap + width;
            }
            _ => {
                rows_of_tiles.push(vec![index]);
                used = width;
            }
        }
    }
    Some(rows_of_tiles)
}

fn tile_row_lines(
    tiles: &[PhaseTile],
    indices: &[usize],
    glyph: Glyph,
    gap: usize,
    height: usize,
    style: impl Fn(usize) -> Style,
) -> Vec<Line<'static>> {
    let line = |row: usize| {
        let span = |&index: &usize| {
            let tile = &tiles[index];
            let width = tile.width(glyph);
            let text = if row < height { tile.row(glyph, row) } else { (index + 1).to_string() };
            Span::styled(format!("{text:^width$}"), style(index))
        };
        Line::from_iter(Itertools::intersperse(indices.iter().map(span), " ".repeat(gap).into()))
    };
    (0..=height).map(line).collect()
}

impl PhaseTile<'_> {
    /// The columns that the tile takes, which are at least the two that its number may need.
    fn width(&self, glyph: Glyph) -> usize {
        let columns = self.glyphs_across(glyph) * if glyph == Glyph::Square { 2 } else { 1 };
        columns.max(2)
    }

    fn glyphs_across(&self, glyph: Glyph) -> usize {
        (self.cells.width() as usize).div_ceil(glyph.dots().0 as usize)
    }

    fn height(&self, glyph: Glyph) -> usize {
        (self.cells.height() as usize).div_ceil(glyph.dots().1 as usize)
    }

    fn row(&self, glyph: Glyph, row: usize) -> String {
        let (across, down) = glyph.dots();
        let corner =
            |column: usize| self.cells.top_left().offset(column as i64 * across, row as i64 * down);
        (0..self.glyphs_across(glyph)).map(|column| self.symbol(glyph, corner(column))).collect()
    }

    /// The glyph for the cells that start at `corner`.
    fn symbol(&self, glyph: Glyph, corner: Point) -> String {
        let (across, down) = glyph.dots();
        // The cells are numbered in reading order, and each live one sets its bit.
        let is_live =
            iproduct!(0..down, 0..across).map(|(y, x)| self.world.get(corner.offset(x, y)));
        let bits: usize = is_live.enumerate().map(|(bit, lives)| usize::from(lives) << bit).sum();
        match glyph {
            Glyph::Square => ["  ", "██"][bits].into(),
            Glyph::HalfBlock => [" ", "▀", "▄", "█"][bits].into(),
            Glyph::Braille if bits == 0 => " ".into(),
            Glyph::Braille => BRAILLE[bits].into(),
        }
    }
}
