//! The frame with its labels, and the edge of a finite world wherever that is in view.

use itertools::iproduct;
use lifelens::Edges;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};

use super::theme::Theme;
use crate::app::App;
use crate::number;

pub(super) fn draw(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    Block::bordered().border_set(border::ROUNDED).border_style(theme.faint).render(area, buffer);
    draw_edge(app, theme, area, buffer);

    let inside = area.inner(Margin::new(2, 0));
    if let (Some(top), Some(bottom)) = (inside.rows().next(), inside.rows().next_back()) {
        draw_label(&title(app, theme, top.width), top, buffer);
        draw_label(&padded([position(app).into()]), bottom, buffer);
        draw_zoom(app, theme, bottom, buffer);
    }
}

fn draw_edge(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    let grid = app.world().grid();
    let (lines, style) = match grid.edges() {
        Edges::Walls => (border::THICK, theme.walls),
        Edges::Wrap => (border::HEAVY_DOUBLE_DASHED, theme.wrap),
        Edges::Endless => return,
    };
    // In characters from the frame's corner; the edge lies just outside the cells.
    let columns = i64::from(app.view.glyph().columns());
    let (first_col, top) = app.view.glyph_of(grid.limits().top_left());
    let (last_col, last_row) = app.view.glyph_of(grid.limits().bottom_right());
    let (left, right, bottom) = (first_col * columns, (last_col + 1) * columns + 1, last_row + 2);

    let (last_x, last_y) = (i64::from(area.width) - 1, i64::from(area.height) - 1);
    for (y, x) in iproduct!(top.max(0)..=bottom.min(last_y), left.max(0)..=right.min(last_x)) {
        let is_frames_corner = [0, last_x].contains(&x) && [0, last_y].contains(&y);
        let symbol = match (x == left, x == right, y == top, y == bottom) {
            (true, _, true, _) => lines.top_left,
            (_, true, true, _) => lines.top_right,
            (true, _, _, true) => lines.bottom_left,
            (_, true, _, true) => lines.bottom_right,
            _ if is_frames_corner => continue,
            (true, ..) | (_, true, ..) => lines.vertical_left,
            (.., true, _) | (.., true) => lines.horizontal_top,
            _ => continue,
        };
        buffer[(area.x + x as u16, area.y + y as u16)].set_symbol(symbol).set_style(style);
    }
}

/// The name gives way, so that the rule and the edges stay.
fn title(app: &App, theme: &Theme, width: u16) -> Line<'static> {
    const SHORTEST_NAME: usize = 8;
    let (rule, grid) = (app.world().rule().to_string(), app.world().grid().to_string());
    let room = usize::from(width).saturating_sub(rule.len() + grid.chars().count() + 9);
    let name = shortened(&app.document.title(), room.max(SHORTEST_NAME));
    let mark = if app.document.unsaved { "*" } else { "" };
    let dot = Span::styled(" · ", theme.label);
    padded([Span::styled(name + mark, theme.strong), dot.clone(), rule.into(), dot, grid.into()])
}

fn shortened(text: &str, room: usize) -> String {
    match text.chars().count() <= room {
        true => text.to_owned(),
        false => text.chars().take(room - 1).chain(['…']).collect(),
    }
}

fn position(app: &App) -> String {
    match app.world().grid().size().map(|size| size.row_and_col(app.cursor)) {
        Some((row, col)) => format!("row {row}, col {col}"),
        None => format!("x {}, y {}", app.cursor.x, app.cursor.y),
    }
}

fn draw_zoom(app: &App, theme: &Theme, line: Rect, buffer: &mut Buffer) {
    let reduction = app.view.reduction();
    let label = padded([Span::styled(format!("zoom 1:{}", number::short(reduction)), theme.label)]);
    let width = label.width() as u16;
    if reduction > 1 && position(app).len() + 3 + label.width() <= line.width.into() {
        draw_label(&label, Rect { x: line.right() - width, width, ..line }, buffer);
    }
}

fn padded<'a>(spans: impl IntoIterator<Item = Span<'a>>) -> Line<'a> {
    [Span::raw(" ")].into_iter().chain(spans).chain([Span::raw(" ")]).collect()
}

fn draw_label(label: &Line, line: Rect, buffer: &mut Buffer) {
    let area = Rect { width: line.width.min(label.width() as u16), ..line };
    Clear.render(area, buffer);
    label.render(area, buffer);
}
