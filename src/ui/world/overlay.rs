//! The selection and the stamp, over the cells. Their glyphs show them without colour too.

use itertools::iproduct;
use lifelens::{Point, Rect};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use crate::app::{App, Blend, Glyph, Stamp};
use crate::ui::styles::Styles;
use crate::ui::world::canvas::{Canvas, Place};

pub(in crate::ui) fn draw(app: &App, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
    if let Some(selection) = app.selection() {
        draw_selection(selection, styles, canvas, buffer);
    } else if let Some(stamp) = app.stamp() {
        draw_stamp(app, stamp, styles, canvas, buffer);
    }
}

fn draw_selection(cells: Rect, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
    let span = canvas.span(cells);
    for place in canvas.places().filter(|&place| is_in(span, place)) {
        let characters = match canvas.live(place) {
            0 => ['░'; 2],
            _ if canvas.view.glyph() == Glyph::Wide => [styles.selected; 2],
            dots => canvas.characters(dots),
        };
        canvas.put(place, (characters, styles.selection), buffer);
    }
    draw_corners(span, styles.selection, canvas, buffer);
}

/// It is also drawn on the frame, so that a cell that sticks out of a full view shows.
fn draw_stamp(app: &App, stamp: &Stamp, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
    let (view, scale) = (canvas.view, canvas.view.scale());
    let (cursor, handle) = (scale.dot(app.cursor), scale.dot(stamp.pose.handle));
    let own = |dot: Point| dot.offset(-cursor.x, -cursor.y).offset(handle.x, handle.y);
    let (cols, rows) = view.glyphs();
    let shown = Rect::spanning(own(view.dot_at((-1, -1))), own(view.dot_at((cols + 1, rows + 1))));
    let ghost = stamp.pose.cells.raster(scale, shown);
    let (limits, span) =
        (scale.dots(app.world().grid().limits()), canvas.span(stamp.frame_at(app.cursor)));

    draw_corners(span, styles.stamp, canvas, buffer);
    for place in iproduct!(-1..=cols, -1..=rows) {
        let dots = canvas.dots(place, |dot| ghost.is_lit(own(dot)));
        let kept = canvas.dots(place, |dot| ghost.is_lit(own(dot)) && limits.contains(dot));
        let old = canvas.live(place);
        let look = match (app.hand.blend, view.glyph()) {
            _ if kept != dots => (['╳'; 2], styles.failure),
            _ if !canvas.has(place) => continue,
            (Blend::Copy, _) if dots == 0 && is_in(span, place) => (['░'; 2], styles.faint),
            _ if dots == 0 => continue,
            (Blend::Xor, Glyph::Wide) if old != 0 => (['░'; 2], styles.failure),
            (_, Glyph::Wide) => ([if old == 0 { '▒' } else { '█' }; 2], styles.stamp),
            (Blend::Copy, _) => (canvas.characters(dots), styles.stamp),
            _ => (canvas.characters(dots | old), styles.stamp),
        };
        canvas.put(place, look, buffer);
    }
}

/// Zoomed out, a glyph has no room for a shade, and these marks show the extent.
fn draw_corners(span: Rect, style: Style, canvas: &Canvas, buffer: &mut Buffer) {
    if canvas.view.glyph() == Glyph::Wide {
        return;
    }
    let (first, last) = (span.top_left().offset(-1, -1), span.bottom_right().offset(1, 1));
    let corners = iproduct!([first.y, last.y], [first.x, last.x]).zip(['┌', '┐', '└', '┘']);
    for ((row, col), corner) in corners {
        if canvas.has((col, row)) {
            canvas.put((col, row), ([corner; 2], style), buffer);
        }
    }
}

fn is_in(span: Rect, (col, row): Place) -> bool {
    span.contains(Point::new(col, row))
}
