//! Turns keys, pastes and the mouse into orders, as the mode has it. Typing never waits; orders may.

use std::mem;

use crate::app::commands::command::{Command, Count, Order, Timing};
use crate::app::commands::handlers::analysis;
use crate::app::commands::handlers::files;
use crate::app::commands::handlers::mouse;
use crate::app::commands::handlers::selection;
use crate::app::commands::table;
use crate::app::commands::timing;
use crate::app::dialogs::help;
use crate::app::dialogs::prompt::choice::Choice;
use crate::app::dialogs::prompt::{Prompt, Submission, Topic};
use crate::app::input::key::{Direction, Key, Mouse};
use crate::app::notice::Tone;
use crate::app::reducer::quit;
use crate::app::state::{App, Mode};
use crate::app::tab::census::Report;

pub(in crate::app) fn press(app: &mut App, key: Key) {
    let timing = app.keymap().command(key).map(|command| command.timing);
    let is_for_the_program = matches!((key, timing), (Key::Ctrl(_), Some(Timing::Anywhere)));
    match &mut app.mode {
        Mode::Prompt(prompt) if !is_for_the_program || Prompt::has_a_use_for(key) => {
            if let Some(submission) = prompt.press(key) {
                app.mode = Mode::World;
                submit(app, submission);
            }
        }
        Mode::World | Mode::Prompt(_) => press_in_world(app, key),
        _ if is_for_the_program => press_in_world(app, key),
        Mode::Discard => press_in_discard(app, key),
        _ if key == Key::Esc => app.mode = Mode::World,
        &mut Mode::Help { scroll } => press_in_help(app, key, scroll),
        Mode::Report(report) => {
            let report = mem::take(report);
            press_in_report(app, key, report);
        }
        // Any other key means no, so that words typed on unawares cannot reach a `y`.
        Mode::Replace(path) => {
            let path = mem::take(path);
            app.mode = Mode::World;
            match key {
                Key::Char('y' | 'Y') => {
                    timing::give(app, Order::new(Timing::Save, |app| files::replace(app, path)))
                }
                _ => app.refuse_to_replace(&path),
            }
        }
    }
}

pub(in crate::app) fn paste(app: &mut App, text: String) {
    match &mut app.mode {
        Mode::Prompt(prompt) => prompt.paste(&text),
        Mode::Replace(_) | Mode::Discard => {}
        Mode::World | Mode::Help { .. } | Mode::Report(_) => {
            app.mode = Mode::World;
            give(app, Order::new(Timing::InTurn, |app| selection::float(app, text)));
        }
    }
}

pub(in crate::app) fn point(app: &mut App, mouse: Mouse, place: (i64, i64)) {
    let is_world = matches!(app.mode, Mode::World);
    let is_list = matches!(app.mode, Mode::Help { .. } | Mode::Prompt(_) | Mode::Report(_));
    let order = |timing| Order::new(timing, move |app| mouse::point(app, mouse, place));
    match mouse {
        Mouse::WheelUp if is_list => press(app, Key::Arrow(Direction::Up)),
        Mouse::WheelDown if is_list => press(app, Key::Arrow(Direction::Down)),
        Mouse::Release => timing::give(app, order(Timing::WithView)),
        Mouse::Press | Mouse::RightPress if !app.view.viewport.contains(place) => {}
        _ if !is_world => {}
        Mouse::WheelUp | Mouse::WheelDown => give(app, order(Timing::Aim)),
        _ => give(app, order(Timing::WithView)),
    }
}

/// Gives the open prompt its list, and then the keys that waited for it.
pub(in crate::app) fn offer(app: &mut App, choices: Vec<Choice>) {
    if let Mode::Prompt(prompt) = &mut app.mode {
        prompt.offer(choices).into_iter().for_each(|key| press(app, key));
    }
}

fn give(app: &mut App, order: Order) {
    app.count = None;
    dismiss_notice(app);
    timing::give(app, order);
}

fn dismiss_notice(app: &mut App) {
    if let Some(notice) = &mut app.notice {
        notice.dismiss();
    }
}

fn press_in_world(app: &mut App, key: Key) {
    let count = app.count.take();
    if let Some(digit) = key.digit() {
        let longer = count.unwrap_or(0).checked_mul(10).and_then(|it| it.checked_add(digit.into()));
        app.count = longer.or(count).filter(|&count| count > 0);
    } else if key == Key::Backspace && count.is_some() {
        app.count = count.map(|count| count / 10).filter(|&count| count > 0);
    } else if key == Key::Esc && count.is_some() {
        // Esc takes back the count before anything else.
    } else if let Some(command) = app.keymap().command(key) {
        let is_of_a_wall = app.notice.as_ref().is_some_and(|notice| notice.tone == Tone::Wall);
        let goes_on = table::TIME.contains(command) && command.timing != Timing::Backward;
        if !(is_of_a_wall && goes_on) {
            dismiss_notice(app);
        }
        submit(app, Submission::of(command, count.map_or(Count::ONE, Count)));
    }
}

fn submit(app: &mut App, submission: Submission) {
    let order = match submission {
        Submission::Order(order) => order,
        Submission::Pattern(name) => {
            Order::new(Timing::InTurn, |app| selection::float(app, name.into()))
        }
        Submission::Autosave(path) => Order::new(Timing::WithView, |app| files::resume(app, path)),
        Submission::Ask(command) => return ask(app, command),
        Submission::Nothing => return,
    };
    timing::give(app, order);
}

fn ask(app: &mut App, command: &'static Command) {
    // The generation that the question names must be the one that is saved.
    if command.timing == Timing::Save && app.player.is_running() {
        app.player.pause();
    }
    let suggestion = command.question().map(|question| (question.suggest)(app));
    let prompt = Prompt::new(Topic::Argument(command), &suggestion.unwrap_or_default());
    app.mode = Mode::Prompt(prompt.into());
}

fn press_in_discard(app: &mut App, key: Key) {
    match (key, app.keymap().named("save")) {
        (Key::Char('y' | 'Y'), _) => quit::begin(app),
        (Key::Char('s'), Some(save)) => ask(app, save),
        (Key::Char('n' | 'N'), _) => app.mode = Mode::World,
        _ if is_bound(app, key, "quit") => quit::begin(app),
        _ => app.mode = Mode::World,
    }
}

/// A key that the report has no use for closes it, and does what it does in the world.
fn press_in_report(app: &mut App, key: Key, mut report: Report) {
    const PAGE: u16 = 10;
    app.mode = Mode::World;
    match scroll(app, key, PAGE) {
        _ if key == Key::Enter => {
            give(app, Order::new(Timing::WithView, |app| analysis::visit(app, report)))
        }
        Some(distance) => {
            report.0.push(distance);
            app.mode = Mode::Report(report);
        }
        None if is_bound(app, key, "identify") => {}
        None => press_in_world(app, key),
    }
}

/// A key that does not scroll closes the help, and does what the help says.
fn press_in_help(app: &mut App, key: Key, line: usize) {
    let last = help::max_scroll(app.keymap(), app.room);
    app.mode = Mode::World;
    match scroll(app, key, app.room.rows) {
        Some(distance) => {
            app.mode =
                Mode::Help { scroll: line.min(last).saturating_add_signed(distance).min(last) }
        }
        None if is_bound(app, key, "help") => {}
        None => press_in_world(app, key),
    }
}

/// How far a key moves through a list. The keys that move the cursor do so too.
fn scroll(app: &App, key: Key, page: u16) -> Option<isize> {
    match key {
        Key::Arrow(Direction::Down) => Some(1),
        Key::Arrow(Direction::Up) => Some(-1),
        Key::PageDown => Some(page as isize),
        Key::PageUp => Some(-(page as isize)),
        _ if is_bound(app, key, "down") => Some(1),
        _ if is_bound(app, key, "up") => Some(-1),
        _ => None,
    }
}

fn is_bound(app: &App, key: Key, name: &str) -> bool {
    app.keymap().keys(name).any(|bound| bound == key)
}
