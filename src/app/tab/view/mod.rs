//! Which part of the world is on the screen, and how large.

pub mod follow;
pub mod viewpoint;
pub mod viewport;

use lifelens::internal::Scale;
use lifelens::{Point, Rect, Size, World};

use crate::app::tab::view::viewport::{Glyph, Viewport};

/// Each step out halves a cell's size on the screen.
const FARTHEST_ZOOM: u32 = 63;

/// How near to the frame the cursor comes before the view scrolls, in glyphs.
const MARGIN: i64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub viewport: Viewport,
    /// Steps out from the closest.
    zoom: u32,
    /// The dot at the top left.
    origin: Point,
}

impl View {
    pub fn new(viewport: Viewport) -> Self {
        Self { viewport, zoom: 0, origin: Point::default() }
    }

    /// The view with this [`centre`](Self::centre) and [`zoom`](Self::zoom).
    pub fn around(centre: Point, zoom: u32, viewport: Viewport) -> Self {
        let mut view = Self { zoom: zoom.min(FARTHEST_ZOOM), ..Self::new(viewport) };
        view.centre_on(Rect::PLANE.nearest(centre));
        view
    }

    pub fn zoom(&self) -> u32 {
        self.zoom
    }

    /// A cell in the middle.
    pub fn centre(&self) -> Point {
        self.first_cell(self.dots().centre())
    }

    pub fn shows(&self, cell: Point) -> bool {
        self.dots().contains(self.scale().dot(cell))
    }

    /// The first cell of the glyph that is nearest to this column and row.
    pub fn cell_at(&self, (column, row): (i64, i64)) -> Point {
        let col = column.div_euclid(self.glyph().columns().into());
        self.first_cell(self.dot_at(self.nearest((col, row))))
    }

    fn nearest(&self, (col, row): (i64, i64)) -> (i64, i64) {
        let (cols, rows) = self.glyphs();
        (col.clamp(0, cols - 1), row.clamp(0, rows - 1))
    }

    fn first_cell(&self, dot: Point) -> Point {
        self.scale().cells(Rect::spanning(dot, dot)).top_left()
    }

    pub fn glyph(&self) -> Glyph {
        match self.zoom {
            0 => Glyph::Wide,
            1 => Glyph::HalfBlock,
            _ => Glyph::Braille,
        }
    }

    pub fn scale(&self) -> Scale {
        Scale::power_of_two(self.zoom.saturating_sub(2))
    }

    /// How many times smaller a cell is than at the closest zoom.
    pub fn reduction(&self) -> u128 {
        1 << self.zoom
    }

    /// The glyphs across and down: at least one, even with no room for it.
    pub fn glyphs(&self) -> (i64, i64) {
        let Viewport { columns, rows } = self.viewport;
        ((columns / self.glyph().columns()).max(1).into(), rows.max(1).into())
    }

    /// The cells across and down that one glyph covers.
    pub fn stride(&self) -> (i64, i64) {
        let ((across, down), side) = (self.glyph().dots(), self.scale().side());
        (side.saturating_mul(across), side.saturating_mul(down))
    }

    /// The first dot of a glyph.
    pub fn dot_at(&self, (col, row): (i64, i64)) -> Point {
        let (across, down) = self.glyph().dots();
        self.origin.offset(col * across, row * down)
    }

    pub fn dots(&self) -> Rect {
        Rect::spanning(self.origin, self.dot_at(self.glyphs()).offset(-1, -1))
    }

    pub fn cells(&self) -> Rect {
        self.scale().cells(self.dots())
    }

    /// The glyph that shows `cell`, counted from the top left. It may be off the screen.
    pub fn glyph_of(&self, cell: Point) -> (i64, i64) {
        let (across, down) = self.glyph().dots();
        let Point { x, y } = self.scale().dot(cell).offset(-self.origin.x, -self.origin.y);
        (x.div_euclid(across), y.div_euclid(down))
    }

    /// Scrolls so that `cell` is shown by the glyph that is nearest to the given one.
    pub fn put(&mut self, cell: Point, glyph: (i64, i64)) {
        let ((col, row), (across, down)) = (self.nearest(glyph), self.glyph().dots());
        self.origin = self.scale().dot(cell).offset(-col * across, -row * down);
    }

    /// Scrolls so that `to` is shown just where `from` was.
    pub fn carry(&mut self, from: Point, to: Point) {
        let (from, to) = (self.scale().dot(from), self.scale().dot(to));
        self.origin = self.origin.offset(-from.x, -from.y).offset(to.x, to.y);
    }

    pub fn centre_on(&mut self, cell: Point) {
        self.centre_dot(self.scale().dot(cell));
    }

    /// Keeps the middle of the view in the middle.
    pub fn resize(&mut self, viewport: Viewport) {
        let before = self.dots().centre();
        self.viewport = viewport;
        self.centre_dot(before);
    }

    fn centre_dot(&mut self, dot: Point) {
        let middle = self.dots().centre();
        self.origin = dot.offset(self.origin.x - middle.x, self.origin.y - middle.y);
    }

    /// Zooms out, or in for negative `steps`, keeping `anchor` where it is on the screen.
    pub fn zoom_by(&mut self, steps: i64, anchor: Point) {
        let (col, row) = self.nearest(self.glyph_of(anchor));
        let column = col * i64::from(self.glyph().columns());
        self.zoom =
            i64::from(self.zoom).saturating_add(steps).clamp(0, FARTHEST_ZOOM.into()) as u32;
        let col = column / i64::from(self.glyph().columns());
        self.put(anchor, (col, row));
    }

    /// Shows all of a finite world if its cells stay apart at that zoom, else the live cells.
    /// Returns the cell in the middle of what it shows.
    pub fn fit(&mut self, world: &World) -> Point {
        let mut shown = world.extent().unwrap_or(Size::ONE_CELL.rect());
        self.frame(shown);
        if self.scale() > Scale::CELL
            && let Some(bounds) = world.bounds()
        {
            shown = bounds;
            self.frame(shown);
        }
        shown.centre()
    }

    /// Centres these cells, at the closest zoom that shows them all.
    pub fn frame(&mut self, cells: Rect) {
        for zoom in 0..=FARTHEST_ZOOM {
            self.zoom = zoom;
            let wanted = self.scale().dots(cells);
            self.centre_dot(wanted.centre());
            if self.dots().encloses(wanted) {
                break;
            }
        }
    }

    /// Scrolls as little as keeps `cursor` away from the frame.
    pub fn follow(&mut self, cursor: Point) {
        let ((col, row), (cols, rows)) = (self.glyph_of(cursor), self.glyphs());
        let inside = |at: i64, glyphs: i64| {
            let margin = MARGIN.min(glyphs / 4);
            at.clamp(margin, glyphs - 1 - margin)
        };
        let (to_col, to_row) = (inside(col, cols), inside(row, rows));
        let kept = self.origin;
        self.put(cursor, (to_col, to_row));
        // An axis that need not scroll keeps its dots in the same glyphs.
        if to_col == col {
            self.origin.x = kept.x;
        }
        if to_row == row {
            self.origin.y = kept.y;
        }
    }

    /// Shows nothing beyond `limits` that could be avoided, and centres them where they fit.
    pub fn confine(&mut self, limits: Rect) {
        let Rect { left, top, right, bottom } = self.scale().dots(limits);
        let ((cols, rows), (across, down)) = (self.glyphs(), self.glyph().dots());
        self.origin.x = confined(self.origin.x, left, right, cols, across);
        self.origin.y = confined(self.origin.y, top, bottom, rows, down);
    }
}

/// [`View::confine`] along one axis, where the world's dots run from `first` to `last`.
fn confined(origin: i64, first: i64, last: i64, glyphs: i64, dots_per_glyph: i64) -> i64 {
    let needed = (last.saturating_sub(first) / dots_per_glyph).saturating_add(1);
    match glyphs - needed {
        spare @ 0.. => first - spare / 2 * dots_per_glyph,
        _ => origin.clamp(first, last + 1 - glyphs * dots_per_glyph),
    }
}
