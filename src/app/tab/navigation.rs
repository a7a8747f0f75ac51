//! Moving a tab's cursor and view.

use lifelens::{Point, Rect, World};

use super::Tab;
use super::view::View;
use super::view::follow::Follow;
use super::view::viewport::Viewport;

impl Tab {
    pub fn cursor(&self) -> Point {
        self.viewpoint.cursor()
    }

    pub fn view(&self) -> &View {
        self.viewpoint.view()
    }

    /// The cells that a command takes for "the view".
    pub fn working_area(&self) -> Rect {
        self.viewpoint.working_area()
    }

    pub fn resize_view(&mut self, viewport: Viewport) {
        self.viewpoint.resize(viewport, self.limits());
    }

    /// Moves the cursor as near to `cell` as the grid allows. The view scrolls to keep a margin
    /// around the cursor.
    pub fn move_cursor(&mut self, cell: Point) {
        self.viewpoint.move_cursor(cell, self.limits());
    }

    /// Moves the cursor as near to `cell` as the grid allows. The view scrolls only if the cursor
    /// would be out of sight.
    pub fn place_cursor(&mut self, cell: Point) {
        self.viewpoint.place_cursor(cell, self.limits());
    }

    /// Moves the cursor and scrolls the view with it, so that it stays in its place on the screen.
    pub fn scroll_with_cursor(&mut self, cell: Point) {
        self.viewpoint.scroll_with_cursor(cell, self.limits());
    }

    /// Moves the cursor, and centres the view on it if it would be out of sight.
    pub fn jump_to(&mut self, cell: Point) {
        self.viewpoint.jump_to(cell, self.limits());
    }

    /// Zooms out, or in if `steps` is negative, keeping `anchor` in its place on the screen.
    pub fn zoom_by(&mut self, steps: i64, anchor: Point) {
        self.fits_on_arrival = false;
        self.viewpoint.zoom_by(steps, anchor, self.limits());
    }

    /// Fills the view with `area`, and puts the cursor on `cell`.
    pub fn zoom_to(&mut self, area: Rect, cell: Point) {
        self.follow = None;
        self.viewpoint.zoom_to(area, cell, self.limits());
    }

    /// Fits the view to the pattern. During a seek the user means the generation that is coming,
    /// so the view is fitted again when that arrives.
    pub fn fit(&mut self) {
        self.viewpoint.fit(self.history.world());
        self.fits_on_arrival = self.playback.is_seeking();
    }

    pub fn fits_on_arrival(&self) -> bool {
        self.fits_on_arrival
    }

    pub fn cancel_fit_on_arrival(&mut self) {
        self.fits_on_arrival = false;
    }

    pub fn is_following(&self) -> bool {
        self.follow.is_some()
    }

    pub fn set_follow(&mut self, follow: Option<Follow>) {
        self.follow = follow;
    }

    /// Whether the view may zoom out when another generation is shown.
    pub fn may_widen_view(&self) -> bool {
        self.follow.is_none() && self.viewpoint.may_widen()
    }

    /// Whether the view may zoom out when the seek that is under way arrives.
    pub fn may_widen_on_arrival(&self) -> bool {
        self.playback.is_seeking() && self.may_widen_view()
    }

    /// Widens the view before a long seek, so that no key has to wait for the view that it ends with.
    pub(super) fn widen_for_long_seek(&mut self) {
        const MAX_SHORT_SEEK: u128 = 1000;
        if self.may_widen_on_arrival() && self.playback.remaining() > MAX_SHORT_SEEK {
            self.viewpoint.widen_fully(self.limits());
        }
    }

    /// Zooms out if the world has outgrown a view that was fitted to it. The generations that a seek
    /// shows on its way depend on the clock, so they do not count.
    pub(super) fn keep_fitted(&mut self) {
        if self.may_widen_view() && !self.playback.is_seeking() {
            self.viewpoint.keep_fitted(self.history.world());
        }
    }

    /// Moves the view and the cursor along with the followed pattern, after another generation has
    /// taken the place of `before`.
    pub(super) fn follow_pattern(&mut self, before: &World) {
        let Some(follow) = self.follow else { return };
        let world = self.history.world();
        let Some(displacement) = follow.displacement(before, world) else { return };
        let cell = world.grid().moved(self.viewpoint.cursor(), displacement);
        self.viewpoint.track(cell, world.grid().limits());

        // Going back can pass the generation in which the followed spaceship was made.
        let went_back = world.generation() < before.generation();
        if went_back && world.cropped(self.viewpoint.view().visible_cells()).live() == 0 {
            self.follow = None;
            self.viewpoint.fit(world);
        }
    }
}
