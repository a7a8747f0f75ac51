//! Which part of the world is on the screen, and how large.
//!
//! Three units meet here. A *cell* is one square of the world. A *dot* is the smallest thing that
//! can be drawn: one cell, or a square of cells when zoomed far out. A *glyph* is one character of
//! the terminal (two at the closest zoom), and shows one or more dots.

pub mod follow;
pub mod viewpoint;
pub mod viewport;

use lifelens::internal::Scale;
use lifelens::{Point, Rect, Size, World};

use viewport::{Glyph, Viewport};

/// The most steps that the view can zoom out. Each step halves a cell's size on the screen.
const MAX_ZOOM: u32 = 63;

/// How near to the border the cursor may come before the view scrolls, in glyphs.
const SCROLL_MARGIN: i64 = 2;

/// A glyph's column and row, counted from the top left of the view. It may be off the screen.
pub type GlyphPosition = (i64, i64);

/// A mapping between cells and the glyphs of a viewport.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    viewport: Viewport,
    /// The steps out from the closest zoom. Autosaves store this number.
    zoom: u32,
    /// The dot at the top left.
    origin: Point,
}

impl View {
    pub fn new(viewport: Viewport) -> Self {
        Self { viewport, zoom: 0, origin: Point::default() }
    }

    /// The view with this [`centre`](Self::centre) and [`zoom`](Self::zoom).
    fn around(centre: Point, zoom: u32, viewport: Viewport) -> Self {
        let mut view = Self { zoom: zoom.min(MAX_ZOOM), ..Self::new(viewport) };
        view.centre_on(Rect::PLANE.nearest(centre));
        view
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn zoom(&self) -> u32 {
        self.zoom
    }

    /// How many times smaller a cell is drawn than at the closest zoom.
    pub fn zoom_factor(&self) -> u128 {
        1 << self.zoom
    }

    /// The kind of glyph that this zoom is drawn with.
    pub fn glyph(&self) -> Glyph {
        match self.zoom {
            0 => Glyph::Wide,
            1 => Glyph::HalfBlock,
            _ => Glyph::Braille,
        }
    }

    /// The cells that one dot covers.
    pub fn scale(&self) -> Scale {
        Scale::power_of_two(self.zoom.saturating_sub(2))
    }

    /// The number of glyphs across and down. Each is at least one, even if the screen has no room.
    pub fn size_in_glyphs(&self) -> (i64, i64) {
        let Viewport { columns, rows } = self.viewport;
        ((columns / self.glyph().columns()).max(1).into(), rows.max(1).into())
    }

    /// The number of cells across and down that one glyph covers.
    pub fn cells_per_glyph(&self) -> (i64, i64) {
        let (across, down) = self.glyph().dots();
        let side = self.scale().side();
        (side.saturating_mul(across), side.saturating_mul(down))
    }

    pub fn visible_dots(&self) -> Rect {
        Rect::spanning(self.origin, self.dot_at(self.size_in_glyphs()).offset(-1, -1))
    }

    pub fn visible_cells(&self) -> Rect {
        self.scale().cells(self.visible_dots())
    }

    pub fn shows(&self, cell: Point) -> bool {
        self.visible_dots().contains(self.scale().dot(cell))
    }

    /// The top left dot of a glyph.
    pub fn dot_at(&self, (col, row): GlyphPosition) -> Point {
        let (across, down) = self.glyph().dots();
        self.origin.offset(col * across, row * down)
    }

    /// The top left cell of the glyph that is nearest to this character of the viewport.
    pub fn cell_at(&self, (column, row): (i64, i64)) -> Point {
        let col = column.div_euclid(self.glyph().columns().into());
        self.first_cell_of(self.dot_at(self.nearest_on_screen((col, row))))
    }

    /// The position of the glyph that shows `cell`.
    pub fn position_of(&self, cell: Point) -> GlyphPosition {
        let (across, down) = self.glyph().dots();
        let Point { x, y } = self.scale().dot(cell).offset(-self.origin.x, -self.origin.y);
        (x.div_euclid(across), y.div_euclid(down))
    }

    /// Centres `cells`, at the closest zoom that shows them all.
    pub fn zoom_to(&mut self, cells: Rect) {
        for zoom in 0..=MAX_ZOOM {
            self.zoom = zoom;
            let wanted = self.scale().dots(cells);
            self.centre_on_dot(wanted.centre());
            if self.visible_dots().encloses(wanted) {
                break;
            }
        }
    }

    /// A cell in the middle of the view.
    fn centre(&self) -> Point {
        self.first_cell_of(self.visible_dots().centre())
    }

    fn nearest_on_screen(&self, (col, row): GlyphPosition) -> GlyphPosition {
        let (cols, rows) = self.size_in_glyphs();
        (col.clamp(0, cols - 1), row.clamp(0, rows - 1))
    }

    fn first_cell_of(&self, dot: Point) -> Point {
        self.scale().cells(Rect::spanning(dot, dot)).top_left()
    }

    /// Scrolls so that `cell` is shown at `position`, or as near to it as the screen allows.
    fn show_at(&mut self, cell: Point, position: GlyphPosition) {
        let (col, row) = self.nearest_on_screen(position);
        let (across, down) = self.glyph().dots();
        self.origin = self.scale().dot(cell).offset(-col * across, -row * down);
    }

    /// Scrolls so that `to` is shown by exactly the dot that showed `from`.
    fn scroll_between(&mut self, from: Point, to: Point) {
        let from = self.scale().dot(from);
        let to = self.scale().dot(to);
        self.origin = self.origin.offset(-from.x, -from.y).offset(to.x, to.y);
    }

    fn centre_on(&mut self, cell: Point) {
        self.centre_on_dot(self.scale().dot(cell));
    }

    fn centre_on_dot(&mut self, dot: Point) {
        let middle = self.visible_dots().centre();
        self.origin = dot.offset(self.origin.x - middle.x, self.origin.y - middle.y);
    }

    /// Changes the viewport, and keeps the middle of the view in the middle.
    fn resize(&mut self, viewport: Viewport) {
        let middle = self.visible_dots().centre();
        self.viewport = viewport;
        self.centre_on_dot(middle);
    }

    /// Zooms out, or in for negative `steps`, keeping `anchor` where it is on the screen.
    fn zoom_by(&mut self, steps: i64, anchor: Point) {
        let (col, row) = self.nearest_on_screen(self.position_of(anchor));
        let column = col * i64::from(self.glyph().columns());
        self.zoom = i64::from(self.zoom).saturating_add(steps).clamp(0, MAX_ZOOM.into()) as u32;
        let col = column / i64::from(self.glyph().columns());
        self.show_at(anchor, (col, row));
    }

    /// Shows all of a finite world if each cell then gets a dot, and otherwise all the live cells.
    /// Returns the cell in the middle of what is shown.
    fn fit(&mut self, world: &World) -> Point {
        let mut shown = world.extent().unwrap_or(Size::ONE_CELL.rect());
        self.zoom_to(shown);
        if self.scale() > Scale::CELL
            && let Some(bounds) = world.bounds()
        {
            shown = bounds;
            self.zoom_to(shown);
        }
        shown.centre()
    }

    /// Scrolls just enough to keep `cursor` a margin away from the border.
    fn keep_margin_around(&mut self, cursor: Point) {
        let (col, row) = self.position_of(cursor);
        let (cols, rows) = self.size_in_glyphs();
        let within_margins = |position: i64, glyphs: i64| {
            let margin = SCROLL_MARGIN.min(glyphs / 4);
            position.clamp(margin, glyphs - 1 - margin)
        };
        let new_col = within_margins(col, cols);
        let new_row = within_margins(row, rows);
        let old_origin = self.origin;
        self.show_at(cursor, (new_col, new_row));
        // Along an axis that need not scroll, the dots stay in the same glyphs.
        if new_col == col {
            self.origin.x = old_origin.x;
        }
        if new_row == row {
            self.origin.y = old_origin.y;
        }
    }

    /// Scrolls to show as little beyond `limits` as possible, and centres them if they fit.
    fn clamp_to(&mut self, limits: Rect) {
        let Rect { left, top, right, bottom } = self.scale().dots(limits);
        let (cols, rows) = self.size_in_glyphs();
        let (across, down) = self.glyph().dots();
        self.origin.x = clamp_origin(self.origin.x, left, right, cols, across);
        self.origin.y = clamp_origin(self.origin.y, top, bottom, rows, down);
    }
}

/// Does [`View::clamp_to`] along one axis, on which the world's dots run from `first` to `last`.
fn clamp_origin(origin: i64, first: i64, last: i64, glyphs: i64, dots_per_glyph: i64) -> i64 {
    let glyphs_needed = (last.saturating_sub(first) / dots_per_glyph).saturating_add(1);
    let spare_glyphs = glyphs - glyphs_needed;
    if spare_glyphs >= 0 {
        first - spare_glyphs / 2 * dots_per_glyph
    } else {
        origin.clamp(first, last + 1 - glyphs * dots_per_glyph)
    }
}
