//! Keeps the cursor on the world and in the view.

use lifelens::Point;

use crate::app::state::App;
use crate::app::tab::history::Place;
use crate::app::tab::view::viewport::Viewport;

impl App {
    pub fn shows_sidebar(&self) -> bool {
        self.view.viewport != self.room
    }

    pub(in crate::app) fn resize(&mut self, room: Viewport) {
        self.room = room;
        self.view.resize(if self.preferences.wants_sidebar {
            room.beside_a_sidebar()
        } else {
            room
        });
        self.move_cursor(self.cursor);
    }

    pub(in crate::app) fn place(&self) -> Place {
        Place { cursor: self.cursor, view: self.view }
    }

    pub(in crate::app) fn return_to(&mut self, Place { cursor, mut view }: Place) {
        view.resize(self.view.viewport);
        self.view = view;
        self.confine_view();
        self.put_cursor(cursor);
    }

    /// Shows a world that has just been loaded from its middle.
    pub(in crate::app) fn look_afresh(&mut self) {
        self.cursor = self.view.fit(self.history.world());
        if self.world().live() == 0 {
            // An empty world is for drawing in.
            self.view.zoom_by(i64::MIN, self.cursor);
        }
        self.confine_view();
    }

    /// Fits the view, and brings the cursor along if it would be left outside.
    pub(in crate::app) fn fit(&mut self) {
        let middle = self.view.fit(self.history.world());
        self.confine_view();
        if !self.view.shows(self.cursor) {
            self.cursor = middle;
        }
    }

    /// Puts the cursor as near to `cell` as the world allows, with the view following.
    pub(in crate::app) fn move_cursor(&mut self, cell: Point) {
        self.cursor = self.world().grid().limits().nearest(cell);
        self.view.follow(self.cursor);
        self.confine_view();
    }

    /// The same, but the view moves only if it must.
    pub(in crate::app) fn put_cursor(&mut self, cell: Point) {
        self.cursor = self.world().grid().limits().nearest(cell);
        if !self.view.shows(self.cursor) {
            self.move_cursor(cell);
        }
    }

    pub(in crate::app) fn confine_view(&mut self) {
        self.view.confine(self.world().grid().limits());
    }
}
