//! The cursor and the view together. The cursor always lies on the grid and in the view.

use lifelens::{Point, Rect, World};

use super::View;
use super::viewport::Viewport;
use crate::files::autosave::SavedView;

/// Where the user is and what the user sees.
///
/// Most methods take `limits`, the rectangle of the grid, and keep the cursor and the view on it.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    cursor: Point,
    view: View,
}

impl Viewpoint {
    pub fn new(viewport: Viewport) -> Self {
        Self { cursor: Point::default(), view: View::new(viewport) }
    }

    pub fn from_saved_view(saved_view: SavedView, viewport: Viewport) -> Self {
        let SavedView { cursor, centre, zoom } = saved_view;
        let view = View::around(Point::new(centre.0, centre.1), zoom, viewport);
        Self { cursor: Point::new(cursor.0, cursor.1), view }
    }

    pub fn to_saved_view(self) -> SavedView {
        let centre = self.view.centre();
        SavedView {
            cursor: (self.cursor.x, self.cursor.y),
            centre: (centre.x, centre.y),
            zoom: self.view.zoom(),
        }
    }

    pub fn cursor(&self) -> Point {
        self.cursor
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn resize(&mut self, viewport: Viewport, limits: Rect) {
        self.view.resize(viewport);
        self.move_cursor(self.cursor, limits);
    }

    /// Returns to an earlier viewpoint, which may have had another size.
    pub fn restore(&mut self, earlier: Self, limits: Rect) {
        let viewport = self.view.viewport();
        self.view = earlier.view;
        self.view.resize(viewport);
        self.view.clamp_to(limits);
        self.place_cursor(earlier.cursor, limits);
    }

    /// Shows a world that has just been loaded, with the cursor in its middle.
    pub fn show_new_world(&mut self, world: &World) {
        self.cursor = self.view.fit(world);
        // An empty world is for drawing in, which is easiest at the closest zoom.
        if world.live() == 0 {
            self.view.zoom_by(i64::MIN, self.cursor);
        }
        self.view.clamp_to(world.grid().limits());
    }

    /// Fits the view to the world. The cursor goes to the middle if it would be out of sight.
    pub fn fit(&mut self, world: &World) {
        let middle = self.view.fit(world);
        self.view.clamp_to(world.grid().limits());
        if !self.view.shows(self.cursor) {
            self.cursor = middle;
        }
    }

    /// Moves the cursor, and scrolls to keep a margin around it.
    pub fn move_cursor(&mut self, cell: Point, limits: Rect) {
        self.cursor = limits.nearest(cell);
        self.view.keep_margin_around(self.cursor);
        self.view.clamp_to(limits);
    }

    /// Moves the cursor, and scrolls only if it would be out of sight.
    pub fn place_cursor(&mut self, cell: Point, limits: Rect) {
        self.cursor = limits.nearest(cell);
        if !self.view.shows(self.cursor) {
            self.move_cursor(cell, limits);
        }
    }

    /// Moves the cursor, and scrolls so that the same glyph shows it.
    pub fn scroll_with_cursor(&mut self, cell: Point, limits: Rect) {
        self.view.show_at(limits.nearest(cell), self.view.position_of(self.cursor));
        self.move_cursor(cell, limits);
    }

    /// Moves the cursor, and scrolls by exactly as many dots, so that a spaceship seems to stand still.
    pub fn track(&mut self, cell: Point, limits: Rect) {
        self.view.scroll_between(self.cursor, cell);
        self.view.clamp_to(limits);
        self.place_cursor(cell, limits);
    }

    /// Moves the cursor, and centres the view on it if it would be out of sight.
    pub fn jump_to(&mut self, cell: Point, limits: Rect) {
        if !self.view.shows(cell) {
            self.view.centre_on(cell);
        }
        self.move_cursor(cell, limits);
    }

    /// Zooms about `anchor`. The cursor goes to the anchor if it would be out of sight.
    pub fn zoom_by(&mut self, steps: i64, anchor: Point, limits: Rect) {
        self.view.zoom_by(steps, anchor);
        self.view.clamp_to(limits);
        if !self.view.shows(self.cursor) {
            self.place_cursor(anchor, limits);
        }
    }

    /// Fills the view with `area`, and puts the cursor on `cell`.
    pub fn zoom_to(&mut self, area: Rect, cell: Point, limits: Rect) {
        self.view.zoom_to(area);
        self.view.clamp_to(limits);
        self.place_cursor(cell, limits);
    }
}
