//! Finding out about the world, and going where the answer points.

use lifelens::internal::NearbyObject;
use lifelens::{Fate, Point, Rect, Species, Velocity};

use crate::app::commands::command::{Count, Order, Timing};
use crate::app::commands::handlers::time;
use crate::app::commands::queue::{Task, TaskKind};
use crate::app::notice::Tone;
use crate::app::state::{App, Mode};
use crate::app::tab::census::{Report, Whereabouts};
use crate::app::tab::identification::Finding;
use crate::app::tab::view::follow::Follow;
use crate::app::tools::{Selection, Tool};
use crate::text::description;
use crate::text::message;
use crate::text::number;

pub fn show_report(app: &mut App) {
    app.mode = Mode::Report(Report::default());
}

pub fn toggle_sidebar(app: &mut App) {
    if !app.room.has_room_for_a_sidebar() {
        return app.explain(format_args!(
            "No room for the sidebar: {} shows the report",
            app.key("identify")
        ));
    }
    app.preferences.wants_sidebar = !app.preferences.wants_sidebar;
    app.resize(app.room);
}

pub fn next_colouring(app: &mut App, Count(times): Count) {
    app.preferences.colouring =
        (0..times % 4).fold(app.preferences.colouring, |colouring, _| colouring.next());
    app.say(Tone::Plain, app.preferences.colouring.explanation());
}

pub fn settle(app: &mut App) {
    app.player.pause();
    if must_wait(app, None, Order::new(Timing::InTurn, settle)) {
        return;
    }
    let Some(account) = app.finding(None).account() else { return };
    let (steps, verdict) = match account.identity.fate {
        Fate::Grows(_) => return app.explain("It goes on growing, and does not settle"),
        Fate::Dies { since: 0, .. } => return app.explain("Nothing lives"),
        ref fate if fate.since() == Some(0) => return app.explain("It has settled already"),
        Fate::Unknown if account.identity.looked == 0 => {
            return app.explain(format_args!(
                "It is too large to look ahead: {} runs it",
                app.key("play")
            ));
        }
        Fate::Unknown => (account.identity.looked, "Not settled by"),
        Fate::Dies { since, .. } => (since, "It dies at"),
        ref fate => (fate.since().unwrap_or(0), "It settles at"),
    };
    let generation = account.first_generation.saturating_add(steps.into());
    app.say(Tone::Plain, format_args!("{verdict} generation {}", number::grouped(generation)));
    time::goto(app, generation);
}

/// Shows an object of the chosen row, once it has formed.
pub fn visit(app: &mut App, report: Report) {
    let area = app.selection();
    let again = report.clone();
    if must_wait(app, area, Order::new(Timing::WithView, |app| visit(app, again))) {
        return;
    }
    let Some(account) = app.finding(area).account() else { return };
    let (fate, row) = (&account.identity.fate, report.row(account, app.world(), app.cursor));
    let formed = fate
        .census()
        .and(fate.since())
        .and_then(|it| account.first_generation.checked_add(it.into()));
    match formed {
        None => {}
        Some(generation) if generation <= app.world().generation() => show_next(app, row),
        Some(_) if area.is_some() => app.explain("That forms only if the selection runs alone"),
        Some(generation) => {
            app.queue
                .waiting
                .push_front(Order::new(Timing::WithView, move |app| show_next(app, row)));
            time::goto(app, generation);
        }
    }
}

/// The object of this row that comes after the one at the cursor, else the first.
fn show_next(app: &mut App, row: usize) {
    let Some(whereabouts) = whereabouts(app, app.selection()) else { return };
    let Some(Species { cycle, objects, .. }) = whereabouts.census.species.get(row) else { return };
    let here = whereabouts.at(app.cursor).filter(|&(its_row, _)| its_row == row);
    let nth = here.map_or(0, |(_, nth)| (nth + 1) % objects.len());
    let mut words = message::capitalised(&description::object_name(cycle));
    if objects.len() > 1 {
        let (count, key) = (objects.len(), app.key("identify"));
        words += &format!(", {} of {count}: {key} Enter for the next", nth + 1);
    }
    show(app, whereabouts.bounds(&objects[nth]));
    app.say(Tone::Plain, words);
}

fn show(app: &mut App, object: Rect) {
    if let Some(area) = app.selection() {
        app.hand.tool = Tool::Selection(Selection::Fixed(area));
    }
    app.follow = None;
    app.view.frame(object);
    app.confine_view();
    app.put_cursor(
        NearbyObject::find(app.world(), object.centre())
            .map(NearbyObject::cell)
            .unwrap_or(object.centre()),
    );
}

/// Follows the spaceship at the cursor, else the nearest, else a puffer, else the pattern's middle.
pub fn follow(app: &mut App) {
    if app.follow.take().is_some() {
        return app.say(Tone::Plain, "The view stays put");
    }
    let near = NearbyObject::find(app.world(), app.cursor).map(NearbyObject::cell);
    let object =
        near.and_then(|cell| NearbyObject::find(app.world(), cell).and_then(NearbyObject::cycle));
    let mut velocity = object.map(|cycle| cycle.velocity).filter(|it| it.is_moving());
    if velocity.is_none() {
        if must_wait(app, None, Order::new(Timing::WithView, follow)) {
            return;
        }
        velocity = find_a_traveller(app);
    }
    if velocity.is_some_and(|velocity| !velocity.is_moving()) {
        return app.explain("It stays in place: put the cursor on a spaceship to follow that");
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

/// Whether the answer that an order needs is still to come. The order then has another turn.
fn must_wait(app: &mut App, area: Option<Rect>, order: Order) -> bool {
    let ticket = app.inquire(area);
    if let Some(ticket) = ticket {
        app.queue.task = Some(Task { ticket, kind: TaskKind::Identifying });
        app.queue.waiting.push_front(order);
    } else if let Finding::Failed(cause) = app.finding(area) {
        app.say(Tone::Failure, cause.to_owned());
    }
    ticket.is_some()
}
