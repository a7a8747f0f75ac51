//! Carries out orders.

mod clip;
mod cursor;
mod draw;
mod files;
mod learn;
mod mouse;
mod shape;
mod time;

use super::action::Effect;
use super::command::{Command, Order};
use super::leaving;
use super::notice::Tone;
use super::prompt::{Prompt, Topic};
use super::report::Report;
use super::speed::Speed;
use super::state::{App, Mode, TaskKind};
use super::tool::Tool;

pub(super) fn execute(app: &mut App, Order { command, count }: Order) {
    let times = i64::try_from(count).unwrap_or(i64::MAX);
    if !app.is_busy() {
        app.busy_since = app.now;
    }
    match command {
        Command::Next => time::next(app, count),
        Command::Back => time::back(app, count),
        Command::Rewind => time::rewind(app),
        Command::Goto(generation) => time::goto(app, generation),
        Command::Settle => learn::settle(app),
        Command::PlayOrPause => time::play_or_pause(app),
        Command::Faster => time::change_speed(app, Speed::faster, times),
        Command::Slower => time::change_speed(app, Speed::slower, times),
        Command::SetStep(step) => app.player.set_speed(app.player.speed.with_step(step), app.now),
        Command::Undo => time::retrace(app, App::undo, times, "Nothing to undo"),
        Command::Redo => time::retrace(app, App::redo, times, "Nothing to redo"),

        Command::Move(direction, stride) => cursor::walk(app, direction, stride, times),
        Command::At(a, b) => cursor::jump(app, a, b),
        Command::ZoomIn => cursor::zoom(app, -times, app.cursor),
        Command::ZoomOut => cursor::zoom(app, times, app.cursor),
        Command::Fit => cursor::fit(app),
        Command::Point(mouse, place) => mouse::point(app, mouse, app.view.cell_at(place)),
        Command::ToggleMouse => mouse::toggle(app),

        Command::Follow => learn::follow(app),
        Command::NextColouring => learn::next_colouring(app, count),
        Command::ToggleSidebar => learn::toggle_sidebar(app),
        Command::Identify => app.mode = Mode::Report(Report::default()),
        Command::ShowNext(row) => learn::show_next(app, row),
        Command::Visit(report) => learn::visit(app, report),

        Command::Mark => draw::mark(app),
        Command::Pen => draw::next_pen(app),
        Command::Erase => draw::erase(app),
        Command::Clear => draw::clear(app),
        Command::Fill(density) => draw::fill(app, density),

        Command::Select => clip::select(app),
        Command::SelectAll => clip::select_all(app),
        Command::Copy => clip::copy(app),
        Command::Cut => clip::cut(app),
        Command::Paste => clip::paste(app),
        Command::Float(text) => clip::float(app, text),
        Command::Turn(turn) => clip::turn(app, turn, count),
        Command::Phase(each) => clip::advance(app, each * times),
        Command::NextBlend => clip::next_blend(app),
        Command::AdoptRule => clip::adopt_rule(app),

        Command::NextEdges => shape::next_edges(app),
        Command::SetEdges(edges) => shape::set_edges(app, edges),
        Command::SetRule(spec) => shape::set_rule(app, spec),
        Command::Resize(size) => shape::resize(app, size),
        Command::New(size, edges) => shape::new_world(app, edges.around(size)),

        Command::Open(name) => files::open(app, name),
        Command::Resume(path) => files::resume(app, path),
        Command::Save(path) => files::save(app, path, None),
        Command::Replace(path) => files::save(app, path.clone(), Some(path)),

        Command::Help => app.mode = Mode::Help { scroll: 0 },
        Command::Palette => app.mode = Mode::Prompt(Prompt::new(Topic::Palette, "").into()),
        Command::Cancel => cancel(app),
        Command::Redraw => app.effects.push(Effect::Redraw),
        Command::Suspend => app.effects.push(Effect::Suspend),
        Command::Quit => leaving::begin(app),
    }
}

/// Stops the work under way at the world that is shown; else puts the tool down; else pauses. A
/// save is never cancelled.
fn cancel(app: &mut App) {
    if app.is_busy() || matches!(app.tool, Tool::None) {
        app.player.pause();
        app.fit_on_arrival = false;
        app.task.take_if(|task| task.kind != TaskKind::Saving);
    } else {
        if app.is_moving_a_cut() {
            app.say(Tone::Plain, "Cut: P pastes it, u puts it back");
        }
        app.tool = Tool::None;
    }
}

/// Says why a key did nothing. Unlike a failure, it lets the keys behind it have their turn.
fn explain(app: &mut App, reason: &str) {
    app.say(Tone::Warning, reason);
}
