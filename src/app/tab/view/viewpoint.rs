//! The cursor and the view together. The cursor always lies on the grid and in the view.

use lifelens::{Point, Rect, World};

use super::View;
use super::framing::Framing;
use super::viewport::Viewport;
use super::zoom::Zoom;
use crate::files::autosave::SavedView;

/// Where the user is and what the user sees.
///
/// Most methods take `limits`, the rectangle of the grid, and keep the cursor and the view on it.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    cursor: Point,
    view: View,
    /// What the view was fitted to, unless the user has scrolled or zoomed since.
    framing: Option<Framing>,
}

impl Viewpoint {
    pub fn new(viewport: Viewport) -> Self {
        Self { cursor: Point::default(), view: View::new(viewport), framing: None }
    }

    pub fn from_saved_view(saved_view: SavedView, viewport: Viewport) -> Self {
        let SavedView { cursor, centre, zoom, magnification } = saved_view;
        let zoom = Zoom::new(zoom, magnification.unwrap_or(100));
        let view = View::around(Point::new(centre.0, centre.1), zoom, viewport);
        Self { cursor: Point::new(cursor.0, cursor.1), view, framing: None }
    }

    pub fn to_saved_view(self) -> SavedView {
        let centre = self.view.centre();
        let zoom = self.view.zoom();
        SavedView {
            cursor: (self.cursor.x, self.cursor.y),
            centre: (centre.x, centre.y),
            zoom: zoom.steps_out(),
            magnification: Some(zoom.percent()).filter(|&percent| percent != 100),
        }
    }

    pub fn cursor(&self) -> Point {
        self.cursor
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// The cells that a command takes for "the view". Fitting may have magnified a few cells, and
    /// the user has not asked for so small an area.
    pub fn working_area(&self) -> Rect {
        if self.framing.is_some() && self.view.is_magnified() {
            return self.view.at_standard_zoom().visible_cells();
        }
        self.view.visible_cells()
    }

    /// Changes the viewport. A view that was fitted is fitted again.
    pub fn resize(&mut self, viewport: Viewport, limits: Rect) {
        let was_comfortable = self.view.is_comfortable();
        self.view.resize(viewport);
        match self.framing {
            Some(framing) => self.refit(framing, was_comfortable, limits),
            None => self.move_cursor(self.cursor, limits),
        }
    }

    /// Returns to an earlier viewpoint, which may have had another size.
    pub fn restore(&mut self, earlier: Self, limits: Rect) {
        let viewport = self.view.viewport();
        *self = earlier;
        if viewport != earlier.view.viewport() {
            self.resize(viewport, limits);
        }
        self.view.clamp_to(limits);
        self.place_cursor(earlier.cursor, limits);
    }

    /// Shows a world that has just been loaded, with the cursor in its middle.
    pub fn show_new_world(&mut self, world: &World) {
        self.fit(world);
        self.cursor = self.framing.map_or(self.cursor, |framing| framing.cells().centre());
        // An empty world is for drawing in, which needs large cells and room.
        let is_endless = world.grid().size().is_none();
        if world.is_empty() && (is_endless || !self.view.is_comfortable()) {
            self.view = View::around(self.cursor, Zoom::STANDARD, self.view.viewport());
            self.view.clamp_to(world.grid().limits());
            self.framing = None;
        }
    }

    /// Fits the view to the world. The cursor goes to the middle if it would be out of sight.
    pub fn fit(&mut self, world: &World) {
        self.frame(Framing::of(world, &self.view), world.grid().limits());
    }

    /// Goes with the cells to the new grid of `world`, on which the cursor's cell is now `cell`.
    /// A view that was fitted is fitted to a finite grid.
    pub fn move_to_grid(&mut self, cell: Point, world: &World) {
        let limits = world.grid().limits();
        let was_fitted = self.framing.is_some();
        self.scroll_with_cursor(cell, limits);
        if let Some(size) = world.grid().size()
            && was_fitted
            && self.view.is_comfortable()
        {
            self.refit(Framing::World(size.rect()), true, limits);
        }
    }

    /// Whether the view magnifies a pattern, and is to zoom out if the pattern outgrows it.
    pub fn may_widen(&self) -> bool {
        matches!(self.framing, Some(Framing::Pattern(_))) && self.view.is_magnified()
    }

    /// Goes at once to the widest view that widening could reach.
    pub fn widen_fully(&mut self, limits: Rect) {
        self.scroll(limits, |view| *view = view.at_standard_zoom());
    }

    /// Zooms out if the pattern has outgrown a magnified view that was fitted to it, but not so far
    /// that the cells become small.
    pub fn widen_if_outgrown(&mut self, world: &World) {
        if self.may_widen()
            && let Some(framing) = self.framing
            && let Some(bounds) = world.bounds()
            && !self.view.visible_cells().encloses(bounds)
        {
            // Room to grow into keeps the zoom from changing every few generations.
            let room = (bounds.width().max(bounds.height()) / 4).max(2).cast_signed();
            let cells = bounds.grown(room).unwrap_or(bounds).hull(framing.cells());
            self.refit(Framing::Pattern(cells), true, world.grid().limits());
        }
    }

    /// Zooms out as far as it takes if the pattern has outgrown the view.
    pub fn keep_all_in_view(&mut self, world: &World) {
        if let Some(bounds) = world.bounds()
            && !self.view.visible_cells().encloses(bounds)
        {
            // Room to grow into keeps the view from moving every few generations.
            let room = (bounds.width().min(bounds.height()) / 8).max(2).cast_signed();
            self.fit_area(bounds.grown(room).unwrap_or(bounds), world.grid().limits());
        }
    }

    /// Fits the view to `area`. The cursor goes to the middle if it would be out of sight.
    pub fn fit_area(&mut self, area: Rect, limits: Rect) {
        self.frame(Framing::Pattern(area), limits);
    }

    /// Scrolls `cell` to the middle of the view. The cursor goes there if it would be out of sight.
    pub fn centre_on(&mut self, cell: Point, limits: Rect) {
        self.scroll(limits, |view| view.centre_on(cell));
        if !self.view.shows(self.cursor) {
            self.place_cursor(cell, limits);
        }
    }

    /// Zooms out until `cells` could be shown whole, but no further than to the standard zoom.
    pub fn make_room_for(&mut self, cells: Rect, limits: Rect) {
        let Some(cells) = cells.intersection(limits) else { return };
        while self.view.is_magnified() && !self.view.visible_cells().encloses(cells) {
            self.zoom_by(1, self.cursor, limits);
        }
    }

    fn frame(&mut self, framing: Framing, limits: Rect) {
        self.framing = Some(framing);
        self.view = framing.applied_to(&self.view);
        self.view.clamp_to(limits);
        if !self.view.shows(self.cursor) {
            self.cursor = limits.nearest(framing.cells().centre());
        }
    }

    /// Fits the view without being asked. Cells that were comfortable to draw in stay so.
    fn refit(&mut self, framing: Framing, was_comfortable: bool, limits: Rect) {
        let fitted = framing.applied_to(&self.view);
        if was_comfortable && !fitted.is_comfortable() {
            self.framing = None;
            self.view = self.view.at_standard_zoom();
        } else {
            self.framing = Some(framing);
            self.view = fitted;
        }
        self.view.clamp_to(limits);
        self.place_cursor(self.cursor, limits);
    }

    /// Changes the view, which is then no longer fitted unless it has stayed the same.
    fn scroll(&mut self, limits: Rect, change: impl FnOnce(&mut View)) {
        let before = self.view;
        change(&mut self.view);
        self.view.clamp_to(limits);
        if self.view != before {
            self.framing = None;
        }
    }

    /// Moves the cursor, and scrolls to keep a margin around it.
    pub fn move_cursor(&mut self, cell: Point, limits: Rect) {
        let cursor = limits.nearest(cell);
        self.cursor = cursor;
        self.scroll(limits, |view| view.keep_margin_around(cursor));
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
        let position = self.view.position_of(self.cursor);
        self.scroll(limits, |view| view.show_at(limits.nearest(cell), position));
        self.move_cursor(cell, limits);
    }

    /// Moves the cursor, and scrolls by exactly as many dots, so that a spaceship seems to stand still.
    pub fn track(&mut self, cell: Point, limits: Rect) {
        let from = self.cursor;
        self.scroll(limits, |view| view.scroll_between(from, cell));
        self.place_cursor(cell, limits);
    }

    /// Moves the cursor, and centres the view on it if it would be out of sight.
    pub fn jump_to(&mut self, cell: Point, limits: Rect) {
        if !self.view.shows(cell) {
            self.scroll(limits, |view| view.centre_on(cell));
        }
        self.move_cursor(cell, limits);
    }

    /// Zooms about `anchor`. The cursor goes to the anchor if it would be out of sight.
    pub fn zoom_by(&mut self, steps: i64, anchor: Point, limits: Rect) {
        self.scroll(limits, |view| view.zoom_by(steps, anchor));
        if !self.view.shows(self.cursor) {
            self.place_cursor(anchor, limits);
        }
    }

    /// Fills the view with `area`, and puts the cursor on `cell`.
    pub fn zoom_to(&mut self, area: Rect, cell: Point, limits: Rect) {
        self.scroll(limits, |view| *view = Framing::Pattern(area).applied_to(view));
        self.place_cursor(cell, limits);
    }
}
