//! Moving a tab's cursor and view.

use lifelens::{Grid, Point, Rect, Velocity, World};

use super::Tab;
use super::view::View;
use super::view::follow::Follow;
use super::view::tracking::Tracking;
use super::view::viewpoint::Viewpoint;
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
        self.navigate(Viewpoint::move_cursor, cell);
    }

    /// Moves the cursor as near to `cell` as the grid allows. The view scrolls only if the cursor
    /// would be out of sight.
    pub fn place_cursor(&mut self, cell: Point) {
        self.viewpoint.place_cursor(cell, self.limits());
    }

    /// Moves the cursor and scrolls the view with it, so that it stays in its place on the screen.
    pub fn scroll_with_cursor(&mut self, cell: Point) {
        self.navigate(Viewpoint::scroll_with_cursor, cell);
    }

    /// Moves the cursor, and centres the view on it if it would be out of sight.
    pub fn jump_to(&mut self, cell: Point) {
        self.navigate(Viewpoint::jump_to, cell);
    }

    /// Makes a move of the user's to `cell`. A view that this scrolls stays where it was put.
    fn navigate(&mut self, go: fn(&mut Viewpoint, Point, Rect), cell: Point) {
        let before = *self.view();
        let limits = self.limits();
        go(&mut self.viewpoint, cell, limits);
        if *self.view() != before {
            self.tracking = self.tracking.after_scroll();
        }
    }

    /// Zooms out, or in if `steps` is negative, keeping `anchor` in its place on the screen.
    pub fn zoom_by(&mut self, steps: i64, anchor: Point) {
        self.fits_on_arrival = false;
        self.tracking = self.tracking.after_zoom();
        self.viewpoint.zoom_by(steps, anchor, self.limits());
    }

    /// Fills the view with `area`, and puts the cursor on `cell`.
    pub fn zoom_to(&mut self, area: Rect, cell: Point) {
        self.tracking = Tracking::Off;
        self.viewpoint.zoom_to(area, cell, self.limits());
    }

    /// Fits the view to the pattern. During a seek the user means the generation that is coming,
    /// so the view is fitted again when that arrives.
    pub fn fit(&mut self) {
        self.viewpoint.fit(self.history.world());
        self.tracking = self.tracking.restarted();
        self.fits_on_arrival = self.playback.is_seeking();
    }

    pub fn fits_on_arrival(&self) -> bool {
        self.fits_on_arrival
    }

    pub fn cancel_fit_on_arrival(&mut self) {
        self.fits_on_arrival = false;
    }

    pub fn tracking(&self) -> Tracking {
        self.tracking
    }

    pub fn set_tracking(&mut self, tracking: Tracking) {
        self.tracking = tracking;
    }

    pub fn is_following(&self) -> bool {
        self.tracking.follow().is_some()
    }

    /// Whether the view may zoom out when another generation is shown.
    pub fn may_widen_view(&self) -> bool {
        match self.tracking {
            Tracking::Automatic => self.viewpoint.may_widen(),
            Tracking::Fitting => true,
            Tracking::Off | Tracking::Following(_) | Tracking::FollowingSpaceship(_) => false,
        }
    }

    /// Whether the view may zoom out when the seek that is under way arrives.
    pub fn may_widen_on_arrival(&self) -> bool {
        self.playback.is_seeking() && self.may_widen_view()
    }

    /// Widens the view before a long seek, so that no key has to wait for the view that it ends with.
    pub(super) fn widen_for_long_seek(&mut self) {
        const MAX_SHORT_SEEK: u128 = 1000;
        if self.tracking == Tracking::Automatic
            && self.may_widen_on_arrival()
            && self.playback.remaining() > MAX_SHORT_SEEK
        {
            self.viewpoint.widen_fully(self.limits());
        }
    }

    /// Zooms out if the world has outgrown a view that was fitted to it. The generations that a seek
    /// shows on its way depend on the clock, so they do not count.
    pub(super) fn keep_fitted(&mut self) {
        match self.tracking {
            _ if self.playback.is_seeking() => {}
            Tracking::Automatic => self.viewpoint.widen_if_outgrown(self.history.world()),
            Tracking::Fitting => self.viewpoint.keep_all_in_view(self.history.world()),
            Tracking::Off | Tracking::Following(_) | Tracking::FollowingSpaceship(_) => {}
        }
    }

    /// Lets the view keep up with the pattern, after another generation has taken the place of
    /// `before`.
    pub(super) fn track_pattern(&mut self, before: &World) {
        let went_back = self.world().generation() < before.generation();
        if let Some(follow) = self.tracking.follow() {
            self.follow_pattern(follow, before);
        } else if let Some((velocity, bounds)) = self.running_spaceship() {
            self.follow_if_leaving(velocity, bounds);
        } else if self.tracking == Tracking::Fitting && went_back {
            self.viewpoint.fit(self.history.world());
        } else {
            self.keep_fitted();
        }
    }

    /// The velocity and the bounds of a world that is one running spaceship, if it may be followed.
    /// The identity arrives at no fixed time, so it must not decide where single steps leave the view.
    fn running_spaceship(&self) -> Option<(Velocity, Rect)> {
        if self.tracking != Tracking::Automatic
            || !self.playback.is_playing()
            || self.world().grid() != Grid::Endless
        {
            return None;
        }
        let velocity = self.phase()?.velocity;
        self.world().bounds().filter(|_| velocity.is_moving()).map(|bounds| (velocity, bounds))
    }

    /// Centres a spaceship and follows it, if its next cell of travel would take it out of the view.
    fn follow_if_leaving(&mut self, velocity: Velocity, bounds: Rect) {
        let ahead = bounds.offset(velocity.dx.signum().into(), velocity.dy.signum().into());
        if !self.view().visible_cells().encloses(ahead) {
            self.viewpoint.centre_on(bounds.centre(), self.limits());
            self.tracking = Tracking::FollowingSpaceship(velocity);
        }
    }

    /// Moves the view and the cursor as far as the followed pattern has moved since `before`.
    fn follow_pattern(&mut self, follow: Follow, before: &World) {
        let world = self.history.world();
        let Some(displacement) = follow.displacement(before, world) else { return };
        let cell = world.grid().moved(self.viewpoint.cursor(), displacement);
        self.viewpoint.track(cell, world.grid().limits());

        // Going back can pass the generation in which the followed spaceship was made.
        let went_back = world.generation() < before.generation();
        if went_back && world.cropped(self.viewpoint.view().visible_cells()).live() == 0 {
            self.tracking = Tracking::Automatic;
            self.viewpoint.fit(world);
        }
    }
}
