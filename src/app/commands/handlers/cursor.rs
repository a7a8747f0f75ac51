//! Moving the cursor and the view.

use anyhow::bail;
use itertools::Itertools;
use lifelens::internal::split_words;
use lifelens::{LimitError, Point, Rect};

use crate::app::commands::command::{Count, Question, with};
use crate::app::commands::handlers::drawing;
use crate::app::input::key::Direction;
use crate::app::state::App;
use crate::app::tools::Tool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Glyphs(i64),
    Screen,
}

pub fn walk(app: &mut App, direction: Direction, stride: Stride, count: Count) {
    let (cols, rows) = match stride {
        Stride::Glyphs(glyphs) => (glyphs, glyphs),
        Stride::Screen => app.view.glyphs(),
    };
    let ((right, down), (width, height)) = (direction.unit(), app.view.stride());
    let distance =
        |glyphs: i64, cells: i64| glyphs.saturating_mul(cells).saturating_mul(count.times());
    let cell = app.cursor.offset(distance(right * cols, width), distance(down * rows, height));
    let cell = app.world().grid().limits().nearest(cell);
    if let Tool::Pen(ink) = app.hand.tool {
        drawing::line(app, cell, ink);
    }
    if stride == Stride::Screen {
        app.view.put(cell, app.view.glyph_of(app.cursor));
    }
    app.move_cursor(cell);
    drawing::end_line(app);
}

/// The two coordinates come in the order in which the border shows them.
fn jump(app: &mut App, (a, b): (i64, i64)) {
    let cell = match app.world().grid().size().map(|size| size.cell(a, b)) {
        Some(Ok(cell)) => cell,
        Some(Err(outside)) => return app.fail(outside),
        None if Rect::PLANE.contains(Point::new(a, b)) => Point::new(a, b),
        None => return app.fail(LimitError::Coordinate),
    };
    if !app.view.shows(cell) {
        app.view.centre_on(cell);
    }
    app.move_cursor(cell);
}

/// The cursor comes along if it would be left outside.
pub fn zoom(app: &mut App, steps: i64, anchor: Point) {
    app.queue.fit_on_arrival = false;
    app.view.zoom_by(steps, anchor);
    app.confine_view();
    if !app.view.shows(app.cursor) {
        app.put_cursor(anchor);
    }
}

pub fn fit(app: &mut App) {
    app.fit();
    app.queue.fit_on_arrival = app.player.is_seeking();
}

pub const AT: Question = Question {
    usage: "A B",
    explain: |app| match app.world().grid().size() {
        Some(_) => "A row and a column, from 0 at the top left".into(),
        None => "x and y, which grow to the right and downwards".into(),
    },
    parse: |text| match split_words(text).map(str::parse).collect_tuple() {
        Some((Ok(a), Ok(b))) => with((a, b), jump),
        _ => bail!("give two whole numbers, as the border shows them"),
    },
    ..Question::PLAIN
};
