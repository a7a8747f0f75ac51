//! The frame with its labels, and the edge of a finite world wherever that is in view.

use itertools::Itertools;
use lifelens::Grid;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};

use crate::app::{App, Ink, Tool};
use crate::text::number;
use crate::text::width::{self, shortened};
use crate::ui::styles::Styles;
use crate::ui::world::colouring;

/// The narrowest border that has room for the labels.
const ROOM_FOR_LABELS: u16 = 40;

/// Returns the frame that carries the labels.
pub(in crate::ui) fn draw(app: &App, styles: &Styles, area: Rect, buffer: &mut Buffer) -> Rect {
    let edge = Edge::of(app, area);
    // The world's own edge serves as the frame, unless it is too small to carry the labels.
    let frame =
        Some(edge.within(area)).filter(|edge| edge.width >= ROOM_FOR_LABELS).unwrap_or(area);
    Block::bordered().border_set(border::ROUNDED).border_style(styles.faint).render(frame, buffer);
    match app.world().grid() {
        Grid::Endless => {}
        grid if grid.is_joined() => {
            edge.draw(border::HEAVY_DOUBLE_DASHED, styles.wrap, frame, buffer)
        }
        _ => edge.draw(border::THICK, styles.walls, frame, buffer),
    }
    frame
}

pub(in crate::ui) fn draw_labels(app: &App, styles: &Styles, frame: Rect, buffer: &mut Buffer) {
    let inside = frame.inner(Margin::new(2, 0));
    if let (Some(top), Some(bottom)) = (inside.rows().next(), inside.rows().next_back()) {
        draw_label(&title(app, styles, top.width), top, buffer);
        let label = cursor_label(app, styles, bottom.width);
        draw_label(&label, bottom, buffer);
        draw_manner(app, styles, label.width(), bottom, buffer);
    }
}

/// The screen columns and rows just outside the world's cells. They may be far off the screen.
struct Edge {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

impl Edge {
    fn of(app: &App, area: Rect) -> Self {
        let (limits, columns) = (app.world().grid().limits(), app.view.glyph().columns());
        let on_screen = |cell| {
            let (col, row) = app.view.glyph_of(cell);
            let x = col.saturating_mul(columns.into()).saturating_add(area.x.into());
            (x, row.saturating_add(area.y.into()))
        };
        let ((left, top), (x, y)) =
            (on_screen(limits.top_left()), on_screen(limits.bottom_right()));
        Self {
            left,
            top,
            right: x.saturating_add(i64::from(columns) + 1),
            bottom: y.saturating_add(2),
        }
    }

    /// The part of `area` that the world and its edge cover.
    fn within(&self, area: Rect) -> Rect {
        let x = |x: i64| x.clamp(area.left().into(), area.right().into()) as u16;
        let y = |y: i64| y.clamp(area.top().into(), area.bottom().into()) as u16;
        let (right, bottom) = (x(self.right.saturating_add(1)), y(self.bottom.saturating_add(1)));
        Rect::new(x(self.left), y(self.top), right - x(self.left), bottom - y(self.top))
    }

    fn draw(&self, lines: border::Set, style: Style, frame: Rect, buffer: &mut Buffer) {
        for place in self.within(frame).positions() {
            let (x, y) = (i64::from(place.x), i64::from(place.y));
            let is_frames_corner = [frame.left(), frame.right() - 1].contains(&place.x)
                && [frame.top(), frame.bottom() - 1].contains(&place.y);
            let symbol = match (x == self.left, x == self.right, y == self.top, y == self.bottom) {
                (true, _, true, _) => lines.top_left,
                (_, true, true, _) => lines.top_right,
                (true, _, _, true) => lines.bottom_left,
                (_, true, _, true) => lines.bottom_right,
                _ if is_frames_corner => continue,
                (true, ..) | (_, true, ..) => lines.vertical_left,
                (.., true, _) | (.., true) => lines.horizontal_top,
                _ => continue,
            };
            buffer[place].set_symbol(symbol).set_style(style);
        }
    }
}

/// The name gives way first and a long rule next, so that the edges stay.
fn title(app: &App, styles: &Styles, width: u16) -> Line<'static> {
    const SHORTEST_NAME: usize = 8;
    const SHORTEST_RULE: usize = 14;
    let grid = app.world().grid().to_string();
    let room = usize::from(width).saturating_sub(width::of(&grid) + 9);
    let rule_room = room.saturating_sub(SHORTEST_NAME).max(SHORTEST_RULE);
    let rule = shortened(&app.world().rule().to_string(), rule_room);
    let room = room.saturating_sub(width::of(&rule));
    let name = shortened(&app.document.title(), room.max(SHORTEST_NAME));
    let mark = if app.is_unsaved() { "*" } else { "" };
    let dot = Span::styled(" · ", styles.label);
    padded([Span::styled(name + mark, styles.strong), dot.clone(), rule.into(), dot, grid.into()])
}

/// Where the cursor is, and what it holds. In little room the first parts give way.
fn cursor_label(app: &App, styles: &Styles, width: u16) -> Line<'static> {
    let parts = [vec![position(app).into()], tool(app, styles)].concat();
    let label = |first: usize| {
        let dot = Span::styled(" · ", styles.label);
        padded(Itertools::intersperse(parts[first..].iter().cloned(), dot))
    };
    label(
        (0..parts.len())
            .find(|&first| label(first).width() <= width.into())
            .unwrap_or(parts.len() - 1),
    )
}

fn tool(app: &App, styles: &Styles) -> Vec<Span<'static>> {
    match (&app.hand.tool, app.selection()) {
        (Tool::Pen(Ink::Draw), _) => vec![Span::styled("the pen draws", styles.cursor)],
        (Tool::Pen(Ink::Erase), _) => vec![Span::styled("the pen erases", styles.cursor)],
        (Tool::Stamp(stamp), _) => {
            let mut parts = vec![shortened(&stamp.name, 24), format!("mode {}", app.hand.blend)];
            parts.extend((stamp.phase != 0).then(|| format!("phase {:+}", stamp.phase)));
            let outside = stamp.outside(app.world().grid(), app.cursor);
            let warning = format!("{} outside", number::counted(outside, "cell"));
            let warning = (outside > 0).then(|| Span::styled(warning, styles.failure));
            parts.into_iter().map(|part| Span::styled(part, styles.stamp)).chain(warning).collect()
        }
        (_, Some(area)) => {
            let live = number::grouped(app.world().cropped(area).live());
            let words = format!("selection {}×{}, {live} live", area.height(), area.width());
            vec![Span::styled(words, styles.selection)]
        }
        _ => Vec::new(),
    }
}

fn position(app: &App) -> String {
    match app.world().grid().size().map(|size| size.row_and_col(app.cursor)) {
        Some((row, col)) => format!("row {row}, col {col}"),
        None => format!("x {}, y {}", app.cursor.x, app.cursor.y),
    }
}

/// How the world is shown. In little room the last parts give way.
fn draw_manner(app: &App, styles: &Styles, taken: usize, line: Rect, buffer: &mut Buffer) {
    let reduction = app.view.reduction();
    let parts = [
        colouring::caption(app),
        (reduction > 1).then(|| format!("zoom 1:{}", number::compact(reduction))),
        app.follow.map(|_| "following".into()),
    ];
    let parts = parts.into_iter().flatten().collect_vec();
    let label = |count| padded([Span::styled(parts[..count].join(" · "), styles.label)]);
    let fits = |label: &Line| taken + 1 + label.width() <= line.width.into();
    if let Some(label) = (1..=parts.len()).rev().map(label).find(fits) {
        let width = label.width() as u16;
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
