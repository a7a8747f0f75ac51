//! The rulers on the border, which number the columns and rows while the user is drawing.

use lifelens::Point;
use lifelens::internal::Scale;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::grid_origin;
use crate::app::tab::Tab;
use crate::app::tools::Tool;
use crate::ui::styles::Styles;

/// The cells from one mark to the next, of which the first that leaves enough room is used.
const INTERVALS: [i64; 5] = [1, 5, 10, 50, 100];

/// The fewest columns from one mark to the next.
const MIN_SPACING: i64 = 4;

/// A column or a row of cells that gets a mark.
struct Graduation {
    /// The column or row of the screen.
    place: u16,
    number: i64,
}

/// Draws the rulers on the lines of `border`, around a view that lies at `inside`.
pub fn draw(tab: &Tab, styles: &Styles, border: Rect, inside: Rect, buffer: &mut Buffer) {
    let view = tab.view();
    let (width, height) = view.viewport().character();
    let has_room = |interval: &i64| interval * view.pitch() >= MIN_SPACING * width;
    let Some(interval) = INTERVALS.into_iter().find(has_room) else { return };
    let Some(cells) = view.visible_cells().intersection(tab.world().grid().limits()) else {
        return;
    };
    if !is_drawing(tab) || view.scale() > Scale::CELL || border.is_empty() {
        return;
    }

    let (first_cell, corner) = view.anchor();
    let origin = grid_origin(tab.world());
    // `axis` picks the x or the y of a point, and `side` is a character's size along that axis.
    let graduations = |axis: fn(Point) -> i64, side: i64, start: u16| {
        let along = axis(cells.top_left())..=axis(cells.bottom_right());
        along.filter_map(move |cell| {
            let number = cell.checked_sub(axis(origin)).filter(|number| number % interval == 0)?;
            let middle =
                axis(corner) + (cell - axis(first_cell)) * view.pitch() + (view.pitch() - 1) / 2;
            Some(Graduation { place: (i64::from(start) + middle / side).try_into().ok()?, number })
        })
    };
    for column in graduations(|point| point.x, width, inside.x) {
        for row in [border.top(), border.bottom() - 1] {
            mark_column(&column, row, styles, buffer);
        }
    }
    for row in graduations(|point| point.y, height, inside.y) {
        mark_row(&row, border, styles, buffer);
    }
}

fn is_drawing(tab: &Tab) -> bool {
    let has_just_edited = tab.is_unsaved() && !tab.history().has_stepped();
    let holds_tool = !matches!(tab.tools().current(), Tool::None);
    let is_blank = tab.world().live() == 0 && !tab.history().has_stepped();
    tab.playback().is_paused() && (holds_tool || has_just_edited || is_blank)
}

/// Writes a column's number on a line of the border, unless a label or another number is in the way.
fn mark_column(column: &Graduation, row: u16, styles: &Styles, buffer: &mut Buffer) {
    // Without a space before it, the line would read as a minus sign.
    let text = format!(" {} ", column.number);
    let start = column.place.saturating_sub(1);
    let Some(end) = start.checked_add(text.len() as u16) else { return };
    let is_line = |x: u16| buffer.cell((x, row)).is_some_and(|cell| "─━╍".contains(cell.symbol()));
    if (start..end).all(is_line) {
        buffer.set_string(start, row, text, styles.label);
    }
}

/// Puts a tick on both sides of the border, and the row's number left of it if there is room.
fn mark_row(row: &Graduation, border: Rect, styles: &Styles, buffer: &mut Buffer) {
    for (x, thin, thick) in [(border.left(), '├', '┠'), (border.right() - 1, '┤', '┨')] {
        let Some(cell) = buffer.cell_mut((x, row.place)) else { return };
        match cell.symbol() {
            "│" => cell.set_char(thin),
            "┃" | "╏" => cell.set_char(thick),
            _ => continue,
        };
    }
    let text = row.number.to_string();
    // The first column of the screen is the frame's.
    if let Some(x @ 1..) = border.left().checked_sub(text.len() as u16 + 1) {
        buffer.set_string(x, row.place, text, styles.label);
    }
}
