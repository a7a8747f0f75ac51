//! The rulers on the border, which number the columns and rows while the user is drawing.

use std::ops::Range;

use lifelens::Point;
use lifelens::internal::Scale;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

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
    let origin = grid_origin(tab);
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
    let columns = Vec::from_iter(graduations(|point| point.x, width, inside.x));
    mark_columns(&columns, border, styles, buffer);
    let rows = graduations(|point| point.y, height, inside.y);
    for row in rows.filter(|row| row.place < border.bottom()) {
        mark_row(&row, border, styles, buffer);
    }
}

fn is_drawing(tab: &Tab) -> bool {
    let has_just_edited = tab.is_unsaved() && !tab.history().has_stepped();
    let holds_tool = !matches!(tab.tools().current(), Tool::None);
    let has_origin = tab.tools().origin().is_some();
    let is_blank = tab.world().is_empty() && !tab.history().has_stepped();
    tab.playback().is_paused() && (holds_tool || has_origin || has_just_edited || is_blank)
}

/// Puts ticks on the top and the bottom of the border, and numbers the columns: above the border if
/// there is a free line, and otherwise on it, clear of the title.
fn mark_columns(columns: &[Graduation], border: Rect, styles: &Styles, buffer: &mut Buffer) {
    /// The columns of line that part a number from the title or from a corner.
    const CLEARANCE: u16 = 2;
    let is_all = |buffer: &Buffer, columns: Range<u16>, row: u16, symbols: &str| {
        columns
            .map(|x| buffer.cell((x, row)))
            .all(|cell| cell.is_some_and(|cell| symbols.contains(cell.symbol())))
    };
    let above = border.top().checked_sub(1);
    let free_line = above.filter(|&row| is_all(buffer, border.left()..border.right(), row, " "));
    let fits_on_border = |column: &&Graduation| {
        let end = column.place.saturating_add(format!("{:<2} ", column.number).len() as u16);
        is_all(buffer, column.place.saturating_sub(CLEARANCE)..end, border.top(), "─━╍")
    };
    let on_border = Vec::from_iter(columns.iter().filter(fits_on_border));

    for column in columns {
        put_tick(Position::new(column.place, border.top()), ['┬', '┯'], buffer);
        put_tick(Position::new(column.place, border.bottom() - 1), ['┴', '┷'], buffer);
    }
    if let Some(row) = free_line {
        for column in columns {
            buffer.set_string(column.place, row, column.number.to_string(), styles.label);
        }
    } else if on_border.len() > 1 {
        for column in on_border {
            // Without a space before it, the line would read as a minus sign.
            let text = format!(" {:<2} ", column.number);
            buffer.set_string(column.place.saturating_sub(1), border.top(), text, styles.label);
        }
    }
}

/// Puts a tick on the border, as thin or as thick as the line is. A label is left as it is.
fn put_tick(position: Position, [thin, thick]: [char; 2], buffer: &mut Buffer) {
    let Some(cell) = buffer.cell_mut(position) else { return };
    match cell.symbol() {
        "│" | "─" => cell.set_char(thin),
        "┃" | "╏" | "━" | "╍" => cell.set_char(thick),
        _ => cell,
    };
}

/// Puts a tick on both sides of the border, and the row's number left of it if there is room.
fn mark_row(row: &Graduation, border: Rect, styles: &Styles, buffer: &mut Buffer) {
    put_tick(Position::new(border.left(), row.place), ['├', '┠'], buffer);
    put_tick(Position::new(border.right() - 1, row.place), ['┤', '┨'], buffer);
    let text = row.number.to_string();
    // The first column of the screen is the frame's.
    if let Some(x @ 1..) = border.left().checked_sub(text.len() as u16 + 1) {
        buffer.set_string(x, row.place, text, styles.label);
    }
}
