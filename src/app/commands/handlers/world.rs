//! The world's rule, size and edges.

use anyhow::{Context, Result};
use itertools::Itertools;
use lifelens::internal::{Edges, RuleSpec, split_words};
use lifelens::{Grid, Rect, Size, World};

use crate::app::commands::command::{Question, with};
use crate::app::jobs::edit::Edit;
use crate::app::state::App;
use crate::files::storage::{OpenedPattern, Origin};
use crate::text::number;

pub fn next_edges(app: &mut App) {
    let next = match app.world().grid().edges() {
        Some(Edges::Walls) => Edges::Wrap,
        Some(Edges::Wrap) => Edges::Endless,
        Some(Edges::Endless) | None => Edges::Walls,
    };
    set_edges(app, next);
}

fn set_edges(app: &mut App, edges: Edges) {
    let (grid, shown) = (app.world().grid(), app.view.cells());
    let home = match grid {
        Grid::Endless => app.document.last_size.map_or(shown, Size::rect),
        _ => strip_in_view(grid.limits(), shown),
    };
    match grid.size() {
        Some(size) => regrid(app, edges.with_size(size)),
        None if grid.edges() == Some(edges) => {}
        None if edges == Edges::Endless => regrid(app, Grid::Endless),
        None => app.start_edit(Edit::Enclose(edges, home)),
    }
}

/// A tube or a corridor keeps its finite side, and takes the other from the view.
fn strip_in_view(limits: Rect, shown: Rect) -> Rect {
    match limits.width() < limits.height() {
        true => Rect { top: shown.top, bottom: shown.bottom, ..limits },
        false => Rect { left: shown.left, right: shown.right, ..limits },
    }
}

fn set_rule(app: &mut App, RuleSpec { rule, grid }: RuleSpec) {
    match grid {
        Some(grid) => app.start_edit(Edit::Regrid(grid, rule)),
        None => app.edit(|world| world.set_rule(rule)),
    }
}

fn resize(app: &mut App, size: Size) {
    match app.world().grid().resized(size) {
        Ok(grid) => regrid(app, grid),
        Err(error) => app.fail(error),
    }
}

fn regrid(app: &mut App, grid: Grid) {
    app.start_edit(Edit::Regrid(grid, app.world().rule()));
}

fn new_world(app: &mut App, grid: Grid) {
    app.load(OpenedPattern::without_file(blank(app.world(), grid).into(), Origin::New));
}

fn new_finite_world(app: &mut App, size: Size) {
    let wraps = app.preferences.edges == Edges::Wrap;
    new_world(app, if wraps { Grid::Wrap(size) } else { Grid::Walls(size) });
}

/// An empty world at generation 0, with the rule of `like`.
pub fn blank(like: &World, grid: Grid) -> World {
    let mut world = World::new(grid);
    world.set_rule(like.rule());
    world
}

pub const EDGES: Question = Question {
    usage: "[KIND]",
    explain: |_| "walls, wrap or endless".into(),
    parse: |text| with(text.parse()?, set_edges),
    ..Question::PLAIN
};

pub const RULE: Question = Question {
    usage: "RULE",
    explain: |_| "Births and survivals such as B36/S23, or a name such as HighLife".into(),
    suggest: |app| app.world().rule().to_string(),
    parse: |text| with(text.parse()?, set_rule),
    ..Question::PLAIN
};

pub const SIZE: Question = Question {
    usage: "ROWS COLS",
    explain: |_| "Rows and columns; the live cells are centred in them".into(),
    suggest: |app| spaced(app.world().grid().size().unwrap_or(app.view.viewport.cells())),
    parse: |text| with(size(text)?, resize),
    ..Question::PLAIN
};

pub const NEW: Question = Question {
    usage: "ROWS COLS",
    explain: |_| "Rows, columns and edges: walls, wrap or endless".into(),
    suggest: |app| format!("{} {}", spaced(app.view.viewport.cells()), app.preferences.edges),
    parse: |text| {
        let (numbers, word) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
        if !word.starts_with(char::is_alphabetic) {
            return with(size(text)?, new_finite_world);
        }
        match word.parse()? {
            Edges::Endless => with(Grid::Endless, new_world),
            edges => with(edges.with_size(size(numbers)?), new_world),
        }
    },
    ..Question::PLAIN
};

fn spaced(size: Size) -> String {
    format!("{} {}", size.rows(), size.cols())
}

fn size(text: &str) -> Result<Size> {
    let sides =
        split_words(text).flat_map(|word| word.split(['x', '×'])).filter(|side| !side.is_empty());
    let (rows, cols) = sides.collect_tuple().context("give rows and columns, such as 20 30")?;
    let side = |text| number::parse(text).map(|side| side.try_into().unwrap_or(u64::MAX));
    Ok(Size::new(side(rows)?, side(cols)?)?)
}
