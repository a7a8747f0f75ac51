//! Draws the world in true pixels: the dots, the world's edge, the counts, the tool and the cursor.

use itertools::iproduct;
use lifelens::internal::CellForecast;
use lifelens::{Grid, Point, Rect};

use super::{Trim, marks_origin, overlay, shows_counts};
use crate::app::tab::Tab;
use crate::render::bitmap::Bitmap;
use crate::render::colouring::Colouring;
use crate::render::enlarge::Enlargement;
use crate::render::ink::Ink;
use crate::render::marks;

const EDGE_WIDTH: i64 = 2;

/// Below this pitch the cursor is too small to be found by its outline alone.
const MIN_PITCH_WITHOUT_CROSSHAIR: i64 = 8;

/// Draws the tab's viewport. `compose` gives the inks of the dots that it is asked for.
pub fn draw(
    tab: &Tab,
    colouring: Colouring,
    trim: Trim,
    compose: impl FnOnce(Rect) -> Bitmap,
) -> Bitmap {
    let view = tab.view();
    let viewport = view.viewport();
    let (width, height) = viewport.character();
    let size = Point::new(i64::from(viewport.columns) * width, i64::from(viewport.rows) * height);
    let picture = Rect::spanning(Point::default(), size.offset(-1, -1));
    let squares = Enlargement::with_grid(view.pitch(), view.anchor(), marks_origin(tab));
    let dots = compose(squares.dots_in(picture));
    let mut pixels = squares.apply(&dots, picture);
    let pixels_of = |cells| squares.pixels_of(view.scale().dots(cells));

    let grid = tab.world().grid();
    let inside_edge = inside_edge(pixels_of(grid.limits()), picture);
    if grid.is_joined() {
        marks::dashed_outline(&mut pixels, inside_edge, EDGE_WIDTH, Ink::JOINED_EDGE);
    } else if grid != Grid::Endless {
        marks::outline(&mut pixels, inside_edge, EDGE_WIDTH, Ink::WALL);
    }
    if trim == Trim::CellsOnly {
        return pixels;
    }
    if shows_counts(tab, colouring) {
        draw_counts(tab, &dots, &squares, &mut pixels);
    }
    if let Some((cells, ink)) = overlay::frame(tab) {
        marks::outline(&mut pixels, pixels_of(cells), 1, ink);
    }

    let cursor = pixels_of(Rect::spanning(tab.cursor(), tab.cursor()));
    if view.pitch() < MIN_PITCH_WITHOUT_CROSSHAIR {
        marks::outline(&mut pixels, cursor, 1, Ink::CURSOR);
        marks::crosshair(&mut pixels, cursor, Ink::CURSOR);
    } else {
        let width = (view.pitch() / 16).max(2);
        marks::outline(&mut pixels, marks::widened(cursor, -width / 2), width, Ink::CURSOR);
    }
    pixels
}

/// The area that the line of the world's edge goes around. Where the cells end at the side of the
/// picture, the line moves onto them so as to be seen.
fn inside_edge(cells: Rect, picture: Rect) -> Rect {
    let mut inside = marks::widened(cells, 1);
    if cells.left >= picture.left {
        inside.left = inside.left.max(picture.left + EDGE_WIDTH);
    }
    if cells.top >= picture.top {
        inside.top = inside.top.max(picture.top + EDGE_WIDTH);
    }
    if cells.right <= picture.right {
        inside.right = inside.right.min(picture.right - EDGE_WIDTH);
    }
    if cells.bottom <= picture.bottom {
        inside.bottom = inside.bottom.min(picture.bottom - EDGE_WIDTH);
    }
    Rect::spanning(inside.top_left(), inside.bottom_right())
}

/// Writes each cell's number of neighbours, and rings the numbers of the cursor's neighbours.
fn draw_counts(tab: &Tab, dots: &Bitmap, squares: &Enlargement, pixels: &mut Bitmap) {
    let neighbours = CellForecast::neighbours_of(tab.world(), tab.cursor());
    let Some(area) = dots.area().intersection(tab.world().grid().limits()) else { return };
    for (y, x) in iproduct!(area.top..=area.bottom, area.left..=area.right) {
        let cell = Point::new(x, y);
        let square = squares.pixels_of(Rect::spanning(cell, cell));
        let count = CellForecast::of(tab.world(), cell).neighbours;
        let is_lit = dots.get(cell).is_lit();
        let ink = match count {
            _ if is_lit => Ink::COUNT_ON_LIVE,
            0 => Ink::STRONG_GRID_LINE,
            _ => Ink::COUNT_ON_DEAD,
        };
        marks::digit(pixels, square, count, ink);
        if neighbours.contains(&cell) {
            marks::ring(pixels, square, if is_lit { Ink::COUNT_ON_LIVE } else { Ink::NEIGHBOUR });
        }
    }
}
