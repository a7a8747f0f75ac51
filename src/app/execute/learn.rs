//! Finding out about the world, and going where the answer points.

use lifelens::analysis::{self, Fate, Species};
use lifelens::library::Velocity;
use lifelens::{Point, Rect};

use super::{explain, time};
use crate::app::command::Command;
use crate::app::follow::Follow;
use crate::app::inquiry::Finding;
use crate::app::island;
use crate::app::notice::Tone;
use crate::app::report::{Report, Whereabouts};
use crate::app::state::{App, Task, TaskKind};
use crate::app::tool::{Selection, Tool};
use crate::{message, number, wording};

pub(super) fn toggle_sidebar(app: &mut App) {
    if !app.room.has_room_for_a_sidebar() {
        return explain(app, "No room for the sidebar: i shows the report");
    }
    app.wants_sidebar = !app.wants_sidebar;
    app.resize(app.room);
}

pub(super) fn next_colouring(app: &mut App, times: u128) {
    app.colouring = (0..times % 4).fold(app.colouring, |colouring, _| colouring.next());
    app.say(Tone::Plain, app.colouring.explanation());
}

pub(super) fn settle(app: &mut App) {
    app.player.pause();
    if must_wait(app, None, Command::Settle) {
        return;
    }
    let Some(account) = app.finding(None).account() else { return };
    let (steps, verdict) = match account.identity.fate {
        Fate::Grows(_) => return explain(app, "It goes on growing, and does not settle"),
        Fate::Dies { since: 0 } => return explain(app, "Nothing lives"),
        ref fate if fate.since() == Some(0) => return explain(app, "It has settled already"),
        Fate::Unknown if account.identity.looked == 0 => {
            return explain(app, "It is too large to look ahead: Enter runs it");
        }
        Fate::Unknown => (account.identity.looked, "Not settled by"),
        Fate::Dies { since } => (since, "It dies at"),
        ref fate => (fate.since().unwrap_or(0), "It settles at"),
    };
    let generation = account.first.saturating_add(steps.into());
    app.say(Tone::Plain, format_args!("{verdict} generation {}", number::grouped(generation)));
    time::goto(app, generation);
}

/// Shows an object of the chosen row, once it has formed.
pub(super) fn visit(app: &mut App, report: Report) {
    let area = app.selection();
    if must_wait(app, area, Command::Visit(report.clone())) {
        return;
    }
    let Some(account) = app.finding(area).account() else { return };
    let (fate, row) = (&account.identity.fate, report.row(account, app.world(), app.cursor));
    let formed =
        fate.census().and(fate.since()).and_then(|it| account.first.checked_add(it.into()));
    match formed {
        None => {}
        Some(generation) if generation <= app.world().generation() => show_next(app, row),
        Some(_) if area.is_some() => explain(app, "That forms only if the selection runs alone"),
        Some(generation) => {
            app.waiting.push_front(Command::ShowNext(row).into());
            time::goto(app, generation);
        }
    }
}

/// The object of this row that comes after the one at the cursor, else the first.
pub(super) fn show_next(app: &mut App, row: usize) {
    let Some(whereabouts) = whereabouts(app, app.selection()) else { return };
    let Some(Species { cycle, objects, .. }) = whereabouts.census.species.get(row) else { return };
    let here = whereabouts.at(app.cursor).filter(|&(its_row, _)| its_row == row);
    let nth = here.map_or(0, |(_, nth)| (nth + 1) % objects.len());
    let mut words = message::capitalised(&wording::label(cycle));
    if objects.len() > 1 {
        words += &format!(", {} of {}: i Enter for the next", nth + 1, objects.len());
    }
    show(app, whereabouts.bounds(&objects[nth]));
    app.say(Tone::Plain, words);
}

fn show(app: &mut App, object: Rect) {
    if let Some(area) = app.selection() {
        app.tool = Tool::Selection(Selection::Fixed(area));
    }
    app.follow = None;
    app.view.frame(object);
    app.view.confine(app.world().grid().limits());
    app.put_cursor(island::nearest(app.world(), object.centre()).unwrap_or(object.centre()));
}

/// Follows the spaceship at the cursor, else the nearest, else a puffer, else the pattern's middle.
pub(super) fn follow(app: &mut App) {
    if app.follow.take().is_some() {
        return app.say(Tone::Plain, "The view stays put");
    }
    let near = island::nearest(app.world(), app.cursor);
    let object = near.and_then(|cell| analysis::object_at(app.world(), cell));
    let mut velocity = object.map(|cycle| cycle.velocity).filter(|it| it.is_moving());
    if velocity.is_none() {
        if must_wait(app, None, Command::Follow) {
            return;
        }
        velocity = find_a_traveller(app);
    }
    if velocity.is_some_and(|velocity| !velocity.is_moving()) {
        return explain(app, "It stays in place: put the cursor on a spaceship to follow that");
    }
    app.follow = Some(velocity.map_or(Follow::Middle, Follow::Pace));
    match velocity {
        Some(velocity) => app.say(Tone::Plain, format_args!("Following at {velocity}")),
        None => app.say(Tone::Plain, "No spaceship here: following the pattern's middle"),
    }
}

/// The velocity of the nearest spaceship, which is brought into view; else that of the whole.
fn find_a_traveller(app: &mut App) -> Option<Velocity> {
    let nearest = whereabouts(app, None).and_then(|whereabouts| {
        let objects = whereabouts.census.species.iter().flat_map(|species| &species.objects);
        let ships = objects.filter(|object| object.velocity.is_moving());
        let placed = ships.map(|ship| (whereabouts.bounds(ship), ship.velocity));
        placed.min_by_key(|(bounds, _)| distance(bounds.centre(), app.cursor))
    });
    let Some((bounds, velocity)) = nearest else {
        return app.finding(None).account()?.identity.fate.velocity();
    };
    if !app.view.shows(bounds.centre()) {
        show(app, bounds);
    }
    Some(velocity)
}

fn distance(a: Point, b: Point) -> u64 {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
}

fn whereabouts(app: &App, area: Option<Rect>) -> Option<Whereabouts<'_>> {
    Whereabouts::of(app.finding(area).account()?, app.world())
}

/// Whether the answer that `command` needs is still to come. The command then has another turn.
fn must_wait(app: &mut App, area: Option<Rect>, command: Command) -> bool {
    let ticket = app.inquire(area);
    if let Some(ticket) = ticket {
        app.task = Some(Task { ticket, kind: TaskKind::Identifying });
        app.waiting.push_front(command.into());
    } else if let Finding::Failed(cause) = app.finding(area) {
        app.say(Tone::Failure, cause.to_owned());
    }
    ticket.is_some()
}
