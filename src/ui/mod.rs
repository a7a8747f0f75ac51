//! Pure drawing: an `App` in, characters out.

mod ascii;
mod dialogs;
mod graph;
mod hint_line;
mod sidebar;
mod status_line;
mod styles;
#[cfg(test)]
mod tests;
mod world;

use dialogs::{help, picker, prompt, report};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use world::{border, cells, overlay};

use crate::app::{App, Charset, Menu, Mode, Viewport};
use crate::ui::styles::Styles;
use crate::ui::world::canvas::Canvas;
use crate::ui::world::colouring::Shades;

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

pub fn draw(app: &App, frame: &mut Frame) {
    let styles = &Styles::new(app.preferences.theme, app.preferences.depth);
    draw_parts(app, styles, frame);
    styles.fill(frame.buffer_mut());
    if app.preferences.charset == Charset::Ascii {
        ascii::convert(frame.buffer_mut());
    }
}

fn draw_parts(app: &App, styles: &Styles, frame: &mut Frame) {
    let areas = Areas::of(frame.area());
    let buffer = frame.buffer_mut();
    let [world, beside] = areas.divided(app);
    let canvas = &Canvas::new(app.world(), &app.view, world.inner(Margin::new(1, 1)));
    cells::draw(app.world().grid().limits(), styles, canvas, buffer);
    if let Some(shades) = Shades::of(app) {
        shades.draw(styles, canvas, buffer);
    }
    sidebar::draw(app, styles, beside, buffer);
    let border = border::draw(app, styles, world, buffer);
    overlay::draw(app, styles, canvas, buffer);
    border::draw_labels(app, styles, border, buffer);
    cells::draw_cursor(app, styles, canvas, buffer);
    status_line::draw(app, styles, areas.status, buffer);
    let long_notice = hint_line::draw(app, styles, areas.hints, buffer);
    match &app.mode {
        Mode::World => {
            if let Some(notice) = long_notice {
                dialogs::frame::notice(notice, styles, areas.frame, buffer);
            }
        }
        Mode::Help { scroll } => help::draw(app, *scroll, styles, areas.frame, buffer),
        Mode::Report(shown) => report::draw(app, shown, styles, areas.frame, buffer),
        Mode::Replace(path) => dialogs::frame::replace(path, styles, areas.frame, buffer),
        Mode::Discard => dialogs::frame::discard(app, styles, areas.frame, buffer),
        Mode::Prompt(prompt) => {
            let draw = if prompt.menu() == Menu::Patterns { picker::draw } else { prompt::draw };
            if let Some(caret) = draw(app, prompt, styles, areas.frame, buffer) {
                frame.set_cursor_position(caret);
            }
        }
    }
}
