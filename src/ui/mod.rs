//! Drawing: an [`App`] goes in, and characters come out. Nothing here changes any state.

mod ascii;
mod click_areas;
mod dialogs;
mod guides;
mod hint_line;
mod picture;
mod seams;
mod sidebar;
mod status_line;
mod styles;
mod world;
mod wrap;

#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::App;
use crate::app::preferences::Charset;
use crate::app::tab::view::viewport::Viewport;
use crate::app::tabs::comparison::Comparison;
pub use click_areas::ClickAreas;
use dialogs::Backdrop;
pub use picture::{Picture, PicturePlacement};
use styles::Styles;
use world::Trim;

/// What a frame has besides its characters.
pub struct DrawnFrame {
    /// The position of the text caret, if there is one.
    pub caret: Option<Position>,
    pub clicks: ClickAreas,
    /// The world, if that is drawn in true pixels.
    pub picture: Option<Picture>,
}

/// The parts of the screen, from top to bottom.
struct ScreenAreas {
    /// The world with its border, and the sidebar. Dialogs are drawn over this area.
    main: Rect,
    /// The lesson's panel, which has no height unless the tutor is open.
    lesson: Rect,
    status_line: Rect,
    hint_line: Rect,
}

impl ScreenAreas {
    fn new(screen: Rect) -> Self {
        let height = screen.height.saturating_sub(2);
        let line = |y| Rect { y, height: 1, ..screen }.intersection(screen);
        // An even width lets the border close around cells that are two columns wide.
        let main = Rect { width: screen.width & !1, height, ..screen };
        let lesson = Rect { y: height, height: 0, ..main };
        Self { main, lesson, status_line: line(height), hint_line: line(height + 1) }
    }

    /// The areas as a lesson or the watching mode changes them.
    fn of(app: &App, screen: Rect) -> Self {
        let mut areas = Self::new(screen);
        if app.is_watching() {
            areas.main.height = screen.height;
        } else {
            let height = app.full_viewport().rows - app.main_viewport().rows;
            let heights = [Constraint::Fill(1), Constraint::Length(height)];
            [areas.main, areas.lesson] = areas.main.layout(&Layout::vertical(heights));
        }
        areas
    }

    /// Splits the main area into the world with its border, and the sidebar.
    fn world_and_sidebar(&self, app: &App) -> [Rect; 2] {
        let sidebar_width = app.full_viewport().columns - app.tab().view().viewport().columns;
        self.main
            .layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(sidebar_width)]))
    }
}

/// The space that the world and the sidebar share on a screen of this size.
pub fn full_viewport(screen: Size) -> Viewport {
    let inside = ScreenAreas::new(screen.into()).main.inner(Margin::new(1, 1));
    Viewport::text(inside.width, inside.height)
}

/// Converts a column and row of the screen to a position in the viewport, inside the border.
pub fn viewport_position(column: u16, row: u16) -> (i64, i64) {
    (i64::from(column) - 1, i64::from(row) - 1)
}

/// Draws the whole screen.
pub fn draw(app: &App, buffer: &mut Buffer) -> DrawnFrame {
    let preferences = app.preferences();
    let styles = &Styles::new(preferences);
    let areas = ScreenAreas::of(app, buffer.area);
    let [world_area, sidebar_area] = areas.world_and_sidebar(app);

    let backdrop = Backdrop { world: world_area, sidebar: sidebar_area };
    let trim = if app.is_watching() { Trim::CellsOnly } else { Trim::Full };
    let comparison = app.comparison();
    let comparison = comparison.as_ref();
    let mut clicks = ClickAreas::default();
    let pixels = world::draw(app, comparison, trim, styles, world_area, buffer, &mut clicks);
    let picture_area = world_area.inner(Margin::new(1, 1));
    if pixels.is_some() {
        picture::reserve(picture_area, buffer);
    }
    let mut long_notice = None;
    if !app.is_watching() {
        draw_panels(app, comparison, styles, &areas, backdrop, buffer);
        long_notice = hint_line::draw(app, styles, areas.hint_line, buffer, &mut clicks);
    } else if let Some(notice) = app.notice() {
        let line = Line::styled(format!(" {} ", notice.text()), styles.for_tone(notice.tone()));
        line.centered().render(areas.hint_line, buffer);
    }
    let mut caret = None;
    if let Some(dialog) = app.dialog() {
        caret = dialogs::draw(app, dialog, styles, backdrop, buffer, &mut clicks);
    }
    if let Some(notice) = long_notice
        && app.dialog().is_none_or(|dialog| dialog.causes_notices())
    {
        dialogs::draw_notice(notice, styles, backdrop, buffer);
    }
    let picture = pixels.map(|pixels| {
        let mut palette = preferences.palette(app.tab().rule_with_stamp());
        if app.tab().view().pitch() == 1 {
            palette = palette.with_more_contrast();
        }
        if app.dialog().is_some() {
            palette = palette.dimmed();
        }
        Picture { pixels, palette, placement: PicturePlacement::find(picture_area, buffer) }
    });

    styles.apply_default_colours(buffer);
    if styles.paints_backgrounds() {
        seams::remove(buffer);
    }
    if preferences.charset == Charset::Ascii {
        ascii::convert(buffer);
    }
    DrawnFrame { caret, clicks, picture }
}

/// Draws what stands around the world, except for the hint line.
fn draw_panels(
    app: &App,
    comparison: Option<&Comparison>,
    styles: &Styles,
    areas: &ScreenAreas,
    backdrop: Backdrop,
    buffer: &mut Buffer,
) {
    if app.shows_welcome() {
        guides::welcome::draw(app, styles, backdrop, buffer);
    } else {
        sidebar::draw(
            app.tab(),
            app.preferences().colouring,
            comparison,
            styles,
            backdrop.sidebar,
            buffer,
        );
    }
    if let Some(place) = app.tutor().place() {
        guides::lesson::draw(place, app.keymap(), styles, areas.lesson, buffer);
    }
    status_line::draw(app.tab(), styles, areas.status_line, buffer);
}
