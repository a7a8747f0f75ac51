//! Carries out orders, each in its turn.

use std::path::{Path, PathBuf};

use lifelens::{Density, Edges, Grid, LimitError, Point, Rect, RuleSpec, Size, Soup, World};

use super::action::{Effect, Job, Save};
use super::command::{Command, Order, Stride};
use super::edit::Edit;
use super::key::Direction;
use super::prompt::{Prompt, Topic};
use super::speed::Speed;
use super::state::{App, Mode, Task};
use crate::number;
use crate::storage::{self, Opened, Origin};

/// The longest side that one random fill covers.
const FILL_SIDE: u64 = 4096;

pub(super) fn give(app: &mut App, order: Order) {
    if must_wait(app, &order.command) {
        app.waiting.push_back(order);
    } else {
        execute(app, order);
    }
}

pub(super) fn take_turns(app: &mut App) {
    while let Some(next) = app.waiting.front()
        && is_ready_for(app, &next.command)
        && let Some(order) = app.waiting.pop_front()
    {
        execute(app, order);
    }
}

/// A new command waits unless acting at once gives the same world.
fn must_wait(app: &App, command: &Command) -> bool {
    use Command::*;
    let any_waiting =
        |test: fn(&Command) -> bool| app.waiting.iter().any(|order| test(&order.command));
    match command {
        Help | Palette | Cancel | Redraw | Suspend | Faster | Slower | SetStep(_) => false,
        ZoomIn | ZoomOut | Fit => app.world_is_changing() || any_waiting(Command::involves_view),
        // Quitting waits to see a save succeed, unless it is asked for twice.
        Quit => {
            let saving = matches!(app.task, Some((_, Task::Saving))) || any_waiting(Command::saves);
            saving && !any_waiting(|command| *command == Quit)
        }
        _ => !app.waiting.is_empty() || !is_ready_for(app, command),
    }
}

fn is_ready_for(app: &App, command: &Command) -> bool {
    use Command::*;
    match command {
        // Stepping further only adds to the distance, and the cursor does not depend on the cells.
        Next | Move(..) | At(..) if !app.fit_on_arrival => app.task.is_none(),
        ZoomIn | ZoomOut | Quit => app.task.is_none(),
        _ => !app.is_busy(),
    }
}

fn execute(app: &mut App, Order { command, count }: Order) {
    let times = i64::try_from(count).unwrap_or(i64::MAX);
    match command {
        Command::Next => app.player.seek(count),
        Command::Goto(generation) => goto(app, generation),
        Command::PlayOrPause if app.player.is_running() => app.player.pause(),
        Command::PlayOrPause => app.player.play(),
        Command::Faster => change_speed(app, Speed::faster, times),
        Command::Slower => change_speed(app, Speed::slower, times),
        Command::SetStep(step) => app.player.set_speed(app.player.speed.with_step(step), app.now),
        Command::Move(direction, stride) => walk(app, direction, stride, times),
        Command::At(a, b) => jump(app, a, b),
        Command::ZoomIn => zoom(app, -times),
        Command::ZoomOut => zoom(app, times),
        Command::Fit => {
            app.fit();
            app.fit_on_arrival = app.player.is_seeking();
        }
        Command::Toggle => {
            let cell = app.cursor;
            app.edit(|world| world.set(cell, !world.get(cell)));
        }
        Command::Fill(density) => fill(app, density),
        Command::NextEdges => set_edges(app, after(app.world().grid().edges())),
        Command::SetEdges(edges) => set_edges(app, edges),
        Command::SetRule(spec) => set_rule(app, spec),
        Command::Resize(size) => resize(app, size),
        Command::New(size, edges) => new_world(app, edges.around(size)),
        Command::Open(name) => app.start_task(Task::Opening, Job::Open(name)),
        Command::Save(path) => save(app, path, None),
        Command::Replace(path) => save(app, path.clone(), Some(path)),
        Command::Help => app.mode = Mode::Help { scroll: 0 },
        Command::Palette => {
            app.mode = Mode::Prompt(Prompt::new(Topic::Palette { selected: 0 }, String::new()));
        }
        Command::Cancel => cancel(app),
        Command::Redraw => app.effects.push(Effect::Redraw),
        Command::Suspend => app.effects.push(Effect::Suspend),
        Command::Quit => app.effects.push(Effect::Quit),
    }
}

fn goto(app: &mut App, generation: u128) {
    let now = app.world().generation();
    match generation.checked_sub(now) {
        Some(distance) => app.player.seek(distance),
        None => app.fail(format_args!(
            "Time only goes forward: this is generation {}",
            number::grouped(now)
        )),
    }
}

fn change_speed(app: &mut App, change: fn(Speed) -> Speed, times: i64) {
    // More presses than this cannot make a difference.
    const WHOLE_RANGE: i64 = 256;
    let speed = (0..times.min(WHOLE_RANGE)).fold(app.player.speed, |speed, _| change(speed));
    app.player.set_speed(speed, app.now);
}

fn walk(app: &mut App, direction: Direction, stride: Stride, times: i64) {
    let (cols, rows) = match stride {
        Stride::Glyphs(glyphs) => (glyphs, glyphs),
        Stride::Screen => app.view.glyphs(),
    };
    let ((right, down), (width, height)) = (direction.unit(), app.view.stride());
    let distance = |glyphs: i64, cells: i64| glyphs.saturating_mul(cells).saturating_mul(times);
    let cell = app.cursor.offset(distance(right * cols, width), distance(down * rows, height));
    if stride == Stride::Screen {
        app.view.put(app.world().grid().limits().nearest(cell), app.view.glyph_of(app.cursor));
    }
    app.move_cursor(cell);
}

fn jump(app: &mut App, a: i64, b: i64) {
    let cell = match app.world().grid().size().map(|size| size.cell(a, b)) {
        Some(Ok(cell)) => cell,
        Some(Err(outside)) => return app.fail(outside),
        None if Rect::PLANE.contains(Point::new(a, b)) => Point::new(a, b),
        None => return app.fail(LimitError::Coordinate),
    };
    if !app.view.cells().contains(cell) {
        app.view.centre_on(cell);
    }
    app.move_cursor(cell);
}

fn zoom(app: &mut App, steps: i64) {
    app.fit_on_arrival = false;
    app.view.zoom_by(steps, app.cursor);
    app.view.confine(app.world().grid().limits());
}

fn start_edit(app: &mut App, edit: Edit) {
    app.start_task(Task::Editing, Job::Edit(app.world().clone(), edit));
}

fn fill(app: &mut App, density: Density) {
    let (limits, shown) = (app.world().grid().limits(), app.view.cells());
    let area = if limits.width().max(limits.height()) <= FILL_SIDE {
        limits
    } else {
        let shown = shown.intersection(limits).unwrap_or(shown);
        shown.size_up_to(FILL_SIDE).rect().offset(shown.centre().x, shown.centre().y)
    };
    let seed = app.next_seed;
    app.next_seed = seed.wrapping_add(1);
    start_edit(app, Edit::Fill(area, Soup { density, seed }));
}

fn after(edges: Option<Edges>) -> Edges {
    match edges {
        Some(Edges::Walls) => Edges::Wrap,
        Some(Edges::Wrap) => Edges::Endless,
        Some(Edges::Endless) | None => Edges::Walls,
    }
}

fn set_edges(app: &mut App, edges: Edges) {
    let (grid, shown) = (app.world().grid(), app.view.cells());
    let home = match grid {
        Grid::Endless => app.document.last_size.map_or(shown, Size::rect),
        _ => strip_in_view(grid.limits(), shown),
    };
    let edit = match grid.size() {
        Some(size) => Edit::Regrid(edges.around(size)),
        None if grid.edges() == Some(edges) => return,
        None if edges == Edges::Endless => Edit::Regrid(Grid::Endless),
        None => Edit::Enclose(edges, home),
    };
    start_edit(app, edit);
}

/// A tube or a corridor keeps its finite side, and takes the other from the view.
fn strip_in_view(limits: Rect, shown: Rect) -> Rect {
    match limits.width() < limits.height() {
        true => Rect { top: shown.top, bottom: shown.bottom, ..limits },
        false => Rect { left: shown.left, right: shown.right, ..limits },
    }
}

fn set_rule(app: &mut App, RuleSpec { rule, grid }: RuleSpec) {
    app.edit(|world| world.set_rule(rule));
    if let Some(grid) = grid {
        start_edit(app, Edit::Regrid(grid));
    }
}

fn resize(app: &mut App, size: Size) {
    match app.world().grid().resized(size) {
        Ok(grid) => start_edit(app, Edit::Regrid(grid)),
        Err(error) => app.fail(error),
    }
}

fn new_world(app: &mut App, grid: Grid) {
    let mut world = World::new(grid);
    world.set_rule(app.world().rule());
    app.load(Opened::made(world.into(), Origin::New));
}

fn save(app: &mut App, path: PathBuf, confirmed: Option<PathBuf>) {
    let document = &app.document;
    let format = storage::format_for(Some(&path), document.format);
    let replaceable = confirmed.or(document.file().map(Path::to_owned));
    let save = Save { pattern: document.pattern.clone(), path, format, replaceable };
    app.start_task(Task::Saving, Job::Save(save));
}

/// Stops at the world that is shown. A save is never cancelled.
fn cancel(app: &mut App) {
    app.drop_waiting();
    app.player.pause();
    app.task.take_if(|(_, task)| *task != Task::Saving);
}
