//! The labels on the world's frame: the title on top, and the cursor and the view at the bottom.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::ink_styles::InkStyle;
use super::tab_bar;
use crate::app::App;
use crate::app::tab::Tab;
use crate::app::tab::view::View;
use crate::app::tab::view::tracking::Tracking;
use crate::app::tools::Tool;
use crate::app::tools::brush::Brush;
use crate::app::tools::pen::PenMode;
use crate::app::tools::shape::{Shape, ShapeKind};
use crate::app::tools::stamp::Stamp;
use crate::text::{known_rules, number, state_names, width};
use crate::ui::ClickAreas;
use crate::ui::styles::Styles;

const SEPARATOR: &str = " · ";

/// Draws the labels. `caption` says what the colours show.
pub fn draw(
    app: &App,
    caption: Option<String>,
    styles: &Styles,
    frame: Rect,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) {
    let tab = app.tab();
    let inside = frame.inner(Margin::new(2, 0));
    let (Some(top), Some(bottom)) = (inside.rows().next(), inside.rows().next_back()) else {
        return;
    };
    if app.other_tabs().count() > 1 {
        tab_bar::draw(app, styles, top, buffer, clicks);
    } else {
        draw_label(&title(tab, styles, top.width.into()), top, buffer);
    }

    let left = cursor_label(tab, styles, bottom.width.into());
    draw_label(&left, bottom, buffer);
    let spare = usize::from(bottom.width).saturating_sub(left.width() + 1);
    if let Some(right) = view_label(tab, caption, styles, spare) {
        let width = right.width() as u16;
        draw_label(&right, Rect { x: bottom.right() - width, width, ..bottom }, buffer);
    }
}

/// The name, the rule and the edges. In little room the name is shortened first and a long rule
/// next, so that the edges always show.
fn title(tab: &Tab, styles: &Styles, columns: usize) -> Line<'static> {
    const MIN_NAME_WIDTH: usize = 8;
    const MIN_RULE_WIDTH: usize = 14;
    /// The two separators, the padding at both ends, and the mark of unsaved work.
    const PUNCTUATION_WIDTH: usize = 9;
    let grid = tab.world().grid().to_string();
    let shared = columns.saturating_sub(width::of(&grid) + PUNCTUATION_WIDTH);
    let rule_width = shared.saturating_sub(MIN_NAME_WIDTH).max(MIN_RULE_WIDTH);
    let rule = width::shortened(&known_rules::label(tab.world().rule()), rule_width);
    let name_width = shared.saturating_sub(width::of(&rule)).max(MIN_NAME_WIDTH);
    let mut name = width::shortened(&tab.document().title(), name_width);
    if tab.is_unsaved() {
        name.push('*');
    }
    joined(&[Span::styled(name, styles.strong), rule.into(), grid.into()], styles)
}

/// Where the cursor is, and what it holds. In little room the first parts are left out.
fn cursor_label(tab: &Tab, styles: &Styles, columns: usize) -> Line<'static> {
    let mut parts = vec![Span::raw(cursor_position(tab))];
    let symmetry = tab.tools().symmetry();
    if !symmetry.is_off() {
        parts.push(Span::styled(symmetry.symmetry().plain_name(), styles.accent));
    }
    parts.extend(tool_parts(tab, styles));
    let state = drawing_state(tab, styles);
    let state_width: usize = state.iter().map(Span::width).sum();
    while parts.len() > 1 && joined(&parts, styles).width() + state_width > columns {
        parts.remove(0);
    }
    let mut line = joined(&parts, styles);
    if line.width() + state_width <= columns {
        line.extend(state);
    }
    line
}

/// The state that is drawn, if the rule has a choice and the tool is one that draws.
fn drawing_state(tab: &Tab, styles: &Styles) -> Vec<Span<'static>> {
    const MAX_NAME_WIDTH: usize = 20;
    let Brush { rule, state } = tab.brush();
    let lead = match tab.tools().current() {
        _ if rule.states() == 2 => return Vec::new(),
        Tool::None => "· draws ",
        Tool::Pen(PenMode::Draw) | Tool::Shape(_) => "",
        Tool::Pen(PenMode::Erase) | Tool::Selection(_) | Tool::Stamp(_) => return Vec::new(),
    };
    let name = width::shortened(&state_names::name(rule, state), MAX_NAME_WIDTH);
    vec![
        Span::styled(lead, styles.label),
        InkStyle::of_state(rule, state, styles).swatch(),
        Span::raw(format!(" {name} ")),
    ]
}

fn cursor_position(tab: &Tab) -> String {
    let cursor = tab.cursor();
    if let Some(origin) = tab.tools().origin() {
        // The signs show that these are distances, and not the world's own coordinates.
        let x = i128::from(cursor.x) - i128::from(origin.x);
        let y = i128::from(cursor.y) - i128::from(origin.y);
        return match tab.world().grid().size() {
            Some(_) => format!("row {y:+}, col {x:+}"),
            None => format!("x {x:+}, y {y:+}"),
        };
    }
    match tab.world().grid().size().map(|size| size.row_and_col(cursor)) {
        Some((row, col)) => format!("row {row}, col {col}"),
        None => format!("x {}, y {}", cursor.x, cursor.y),
    }
}

fn tool_parts(tab: &Tab, styles: &Styles) -> Vec<Span<'static>> {
    match (tab.tools().current(), tab.selection()) {
        (Tool::Pen(PenMode::Draw), _) => vec![Span::styled("the pen draws", styles.cursor)],
        (Tool::Pen(PenMode::Erase), _) => vec![Span::styled("the pen erases", styles.cursor)],
        (&Tool::Shape(Shape { kind, start }), _) => {
            let name = if kind == ShapeKind::Line { "line" } else { "box" };
            let size = size_text(lifelens::Rect::spanning(start, tab.cursor()), tab);
            vec![Span::styled(format!("{name} {size}"), styles.stamp)]
        }
        (Tool::Stamp(stamp), _) => stamp_parts(tab, stamp, styles),
        (Tool::Selection(_), Some(area)) => {
            let live = number::grouped(tab.world().cropped(area).live());
            let text = format!("selection {}, {live} live", size_text(area, tab));
            vec![Span::styled(text, styles.selection)]
        }
        (Tool::Selection(_), None) | (Tool::None, _) => Vec::new(),
    }
}

/// The size of `area`, in the order of the coordinates that stand before it.
fn size_text(area: lifelens::Rect, tab: &Tab) -> String {
    match tab.world().grid().size() {
        Some(_) => format!("{}×{}", area.height(), area.width()),
        None => format!("{}×{}", area.width(), area.height()),
    }
}

fn stamp_parts(tab: &Tab, stamp: &Stamp, styles: &Styles) -> Vec<Span<'static>> {
    const MAX_NAME_WIDTH: usize = 24;
    let mut parts = vec![
        Span::styled(width::shortened(stamp.name(), MAX_NAME_WIDTH), styles.stamp),
        Span::styled(tab.tools().paste_mode().verb(), styles.stamp),
    ];
    if stamp.phase() != 0 {
        parts.push(Span::styled(format!("phase {:+}", stamp.phase()), styles.stamp));
    }
    let outside = stamp.count_outside(tab.world().grid(), tab.cursor());
    if outside > 0 {
        let warning = format!("{} outside", number::counted(outside, "cell"));
        parts.push(Span::styled(warning, styles.failure));
    }
    parts
}

/// The colouring, the zoom, and whether the view follows. In little room the last parts are left out.
fn view_label(
    tab: &Tab,
    caption: Option<String>,
    styles: &Styles,
    columns: usize,
) -> Option<Line<'static>> {
    let mut parts = Vec::from_iter(caption);
    parts.extend(zoom_label(tab.view()));
    if tab.is_following() {
        parts.push("following".into());
    } else if tab.tracking() == Tracking::Fitting {
        parts.push("kept fitted".into());
    }
    let label =
        |count| joined(&[Span::styled(parts[..count].join(SEPARATOR), styles.label)], styles);
    (1..=parts.len()).rev().map(label).find(|label| label.width() <= columns)
}

/// The size of a cell: in true pixels as a number of them, and in text against the standard size.
fn zoom_label(view: &View) -> Option<String> {
    let cells_per_dot = view.scale().side().unsigned_abs().into();
    if view.viewport().true_pixels.is_some() {
        return match view.pitch() {
            _ if view.is_comfortable() => None,
            1 if cells_per_dot > 1 => {
                Some(format!("{} cells a pixel", number::compact(cells_per_dot)))
            }
            pitch => {
                Some(format!("{} a cell", number::counted(pitch.unsigned_abs().into(), "pixel")))
            }
        };
    }
    let times_smaller = (view.viewport().standard_pitch() / view.pitch()) as u128 * cells_per_dot;
    match times_smaller {
        0 => Some(format!("zoom {}:1", view.pitch() / view.viewport().standard_pitch())),
        1 => None,
        _ => Some(format!("zoom 1:{}", number::compact(times_smaller))),
    }
}

/// The parts with separators between them, and a space at each end.
fn joined(parts: &[Span<'static>], styles: &Styles) -> Line<'static> {
    let separator = Span::styled(SEPARATOR, styles.label);
    let mut line = Line::raw(" ");
    line.extend(Itertools::intersperse(parts.iter().cloned(), separator));
    line.push_span(" ");
    line
}

/// Draws a label at the start of a line of the frame.
fn draw_label(label: &Line, line: Rect, buffer: &mut Buffer) {
    let area = Rect { width: line.width.min(label.width() as u16), ..line };
    Clear.render(area, buffer);
    label.render(area, buffer);
}
