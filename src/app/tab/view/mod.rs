//! Which part of the world is on the screen, and how large.
//!
//! Four units meet here. A *cell* is one square of the world. A *dot* is the smallest thing that is
//! drawn: one cell, or a square of cells when zoomed far out. A *glyph* is what the cursor moves
//! by: one dot, or in small text the character that shows several. A *pixel* measures the screen:
//! it is a true pixel, or in text one dot of a braille character.

pub mod follow;
pub mod framing;
pub mod tracking;
pub mod viewpoint;
pub mod viewport;
pub mod zoom;

use lifelens::internal::Scale;
use lifelens::{Point, Rect};

use viewport::{Glyph, Viewport};
use zoom::{DotSize, Zoom};

/// How near to the border the cursor may come before the view scrolls, in lines of text.
const SCROLL_MARGIN: i64 = 2;

/// A glyph's column and row, counted from the top left of the view. It may be off the screen.
pub type GlyphPosition = (i64, i64);

/// A mapping between cells and the glyphs of a viewport.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    viewport: Viewport,
    zoom: Zoom,
    /// The zoom as this viewport draws it.
    dot_size: DotSize,
    /// The first dot at the top left that is shown whole.
    origin: Point,
    /// Whether the dots are shifted by half a dot across and down, to centre a small world exactly.
    half_shift: (bool, bool),
}

impl View {
    pub fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            zoom: Zoom::STANDARD,
            dot_size: DotSize::standard(viewport),
            origin: Point::default(),
            half_shift: (false, false),
        }
    }

    /// The view with this [`centre`](Self::centre) and [`zoom`](Self::zoom).
    fn around(centre: Point, zoom: Zoom, viewport: Viewport) -> Self {
        let mut view = Self { zoom, dot_size: zoom.dot_size(viewport), ..Self::new(viewport) };
        view.centre_on(Rect::PLANE.nearest(centre));
        view
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn zoom(&self) -> Zoom {
        self.zoom
    }

    /// The pixels from one dot to the next.
    pub fn pitch(&self) -> i64 {
        self.dot_size.pitch
    }

    /// The cells that one dot covers.
    pub fn scale(&self) -> Scale {
        self.dot_size.scale
    }

    /// Whether the cells are larger than at the standard zoom.
    pub fn is_magnified(&self) -> bool {
        self.pitch() > self.viewport.standard_pitch()
    }

    /// Whether the cells are large enough to draw in with ease.
    pub fn is_comfortable(&self) -> bool {
        self.viewport.is_comfortable(self.pitch())
    }

    /// The kind of glyph that this zoom is drawn with.
    pub fn glyph(&self) -> Glyph {
        match (self.viewport.true_pixels, self.pitch()) {
            (None, 1) => Glyph::Braille,
            (None, 2) => Glyph::HalfBlock,
            _ => Glyph::Square,
        }
    }

    /// The number of whole glyphs across and down. Each is at least one, even on a tiny screen.
    pub fn size_in_glyphs(&self) -> (i64, i64) {
        let (width, height) = self.viewport.size_in_pixels(self.pitch());
        let (glyph_width, glyph_height) = self.glyph_in_pixels();
        ((width / glyph_width).max(1), (height / glyph_height).max(1))
    }

    /// The number of glyphs that are together about as high as a line of text, and at least one.
    pub fn glyphs_per_line(&self) -> i64 {
        (self.viewport.standard_pitch() / self.glyph_in_pixels().1).max(1)
    }

    /// The first whole dot, and its top left pixel as counted from the top left of the viewport.
    /// The room that is too small for another dot is shared between the two sides.
    pub fn anchor(&self) -> (Point, Point) {
        let (width, height) = self.viewport.size_in_pixels(self.pitch());
        let (glyph_width, glyph_height) = self.glyph_in_pixels();
        let (cols, rows) = self.size_in_glyphs();
        let inset = |spare: i64, is_shifted: bool| {
            self.viewport.margin(self.pitch())
                + (spare.max(0) + i64::from(is_shifted) * self.pitch()) / 2
        };
        let x = inset(width - cols * glyph_width, self.half_shift.0);
        let y = inset(height - rows * glyph_height, self.half_shift.1);
        if !self.viewport.aligns_with_characters(self.pitch()) {
            return (self.origin, Point::new(x, y));
        }
        // Only a half block can start in the middle of a line.
        let (column, line) = self.viewport.character();
        let row = if self.pitch() % line == 0 { line } else { line / 2 };
        (self.origin, Point::new(x - x % column, y - y % row))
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

    /// The top left cell of the glyph that is nearest to this pixel of the viewport.
    pub fn cell_at(&self, pixel: Point) -> Point {
        self.first_cell_of(self.dot_at(self.nearest_on_screen(self.position_at(pixel))))
    }

    /// The position of the glyph that shows `cell`.
    pub fn position_of(&self, cell: Point) -> GlyphPosition {
        let (across, down) = self.glyph().dots();
        let Point { x, y } = self.scale().dot(cell).offset(-self.origin.x, -self.origin.y);
        (x.div_euclid(across), y.div_euclid(down))
    }

    /// The same view at the standard zoom.
    pub fn at_standard_zoom(&self) -> Self {
        Self::around(self.centre(), Zoom::STANDARD, self.viewport)
    }

    /// Centres `cells` at this size. Returns whether all of them are then shown.
    fn try_showing(&mut self, cells: Rect, size: DotSize) -> bool {
        self.set_dot_size(size);
        let wanted = self.scale().dots(cells);
        self.centre_on_dot(wanted.centre());
        self.visible_dots().encloses(wanted)
    }

    fn set_dot_size(&mut self, size: DotSize) {
        self.dot_size = size;
        self.zoom = Zoom::of(size, self.viewport);
        self.half_shift = (false, false);
    }

    fn glyph_in_pixels(&self) -> (i64, i64) {
        let (across, down) = self.glyph().dots();
        (across * self.pitch(), down * self.pitch())
    }

    /// The position of the glyph that covers this pixel of the viewport.
    fn position_at(&self, pixel: Point) -> GlyphPosition {
        let (_, corner) = self.anchor();
        let (width, height) = self.glyph_in_pixels();
        ((pixel.x - corner.x).div_euclid(width), (pixel.y - corner.y).div_euclid(height))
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
        *self = Self::around(self.centre(), self.zoom, viewport);
    }

    /// Zooms out, or in for negative `steps`, keeping `anchor` where it is on the screen.
    fn zoom_by(&mut self, steps: i64, anchor: Point) {
        let (col, row) = self.nearest_on_screen(self.position_of(anchor));
        let (_, corner) = self.anchor();
        let (width, height) = self.glyph_in_pixels();
        // The pixel is in the middle of the glyph, or just above and to the left of that.
        let pixel = corner.offset(col * width + (width - 1) / 2, row * height + (height - 1) / 2);
        self.set_dot_size(self.dot_size.stepped(steps, self.viewport));
        self.show_at(anchor, self.position_at(pixel));
    }

    /// Scrolls just enough to keep `cursor` a margin away from the border.
    fn keep_margin_around(&mut self, cursor: Point) {
        let (col, row) = self.position_of(cursor);
        let (cols, rows) = self.size_in_glyphs();
        let within_margins = |position: i64, glyphs: i64| {
            let margin = (SCROLL_MARGIN * self.glyphs_per_line()).min(glyphs / 4);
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
        if self.is_magnified() || self.viewport.true_pixels.is_some() {
            self.half_shift =
                (leaves_odd_glyph(left, right, cols), leaves_odd_glyph(top, bottom, rows));
        }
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

/// Whether a world whose dots run from `first` to `last` leaves an odd number of glyphs free.
fn leaves_odd_glyph(first: i64, last: i64, glyphs: i64) -> bool {
    let spare_glyphs = glyphs - last.saturating_sub(first).saturating_add(1);
    spare_glyphs > 0 && spare_glyphs % 2 == 1
}
