//! Pure drawing: an `App` in, characters out.

mod border;
mod canvas;
mod cells;
mod choices;
mod dialog;
mod graph;
mod help;
mod hints;
mod overlay;
mod picker;
mod report;
mod shades;
mod sidebar;
mod status;
mod theme;

#[cfg(test)]
mod tests;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};

use crate::app::{App, Menu, Mode, Viewport};
use canvas::Canvas;
use shades::Shades;
pub use theme::{Colours, Theme};

struct Areas {
    /// The world with its border, and the sidebar.
    frame: Rect,
    status: Rect,
    hints: Rect,
}

impl Areas {
    fn of(screen: Rect) -> Self {
        let height = screen.height.saturating_sub(2);
        let line = |y| Rect { y, height: 1, ..screen }.intersection(screen);
        // An even width lets the border close on cells that are two columns wide.
        let frame = Rect { width: screen.width & !1, height, ..screen };
        Self { frame, status: line(height), hints: line(height + 1) }
    }

    /// The world with its border, and what that leaves to the sidebar.
    fn divided(&self, app: &App) -> [Rect; 2] {
        let sidebar = Constraint::Length(app.room.columns - app.view.viewport.columns);
        self.frame.layout(&Layout::horizontal([Constraint::Fill(1), sidebar]))
    }
}

/// The room for the world and the sidebar on a screen of this size.
pub fn viewport(screen: Size) -> Viewport {
    let inside = Areas::of(screen.into()).frame.inner(Margin::new(1, 1));
    Viewport { columns: inside.width, rows: inside.height }
}

/// A column and row of the screen, counted from the viewport's first.
pub fn in_viewport(column: u16, row: u16) -> (i64, i64) {
    (i64::from(column) - 1, i64::from(row) - 1)
}

pub fn draw(app: &App, theme: &Theme, frame: &mut Frame) {
    let areas = Areas::of(frame.area());
    let buffer = frame.buffer_mut();
    let [world, beside] = areas.divided(app);
    let canvas = &Canvas::new(app.world(), &app.view, world.inner(Margin::new(1, 1)));
    cells::draw(app.world().grid().limits(), theme, canvas, buffer);
    if let Some(shades) = Shades::of(app) {
        shades.draw(theme, canvas, buffer);
    }
    sidebar::draw(app, theme, beside, buffer);
    let border = border::draw(app, theme, world, buffer);
    overlay::draw(app, theme, canvas, buffer);
    border::draw_labels(app, theme, border, buffer);
    cells::draw_cursor(app, theme, canvas, buffer);
    status::draw(app, theme, areas.status, buffer);
    let long_notice = hints::draw(app, theme, areas.hints, buffer);
    match &app.mode {
        Mode::World => {
            if let Some(notice) = long_notice {
                dialog::notice(notice, theme, areas.frame, buffer);
            }
        }
        Mode::Help { scroll } => help::draw(app.room, *scroll, theme, areas.frame, buffer),
        Mode::Report(shown) => report::draw(app, shown, theme, areas.frame, buffer),
        Mode::Replace(path) => dialog::replace(path, theme, areas.frame, buffer),
        Mode::Discard => dialog::discard(app, theme, areas.frame, buffer),
        Mode::Prompt(prompt) => {
            let draw = if prompt.menu() == Menu::Patterns { picker::draw } else { dialog::prompt };
            let explanation = prompt.explanation(&app.situation());
            if let Some(caret) = draw(prompt, &explanation, theme, areas.frame, buffer) {
                frame.set_cursor_position(caret);
            }
        }
    }
}
