//! Turns keys, pastes and the mouse into orders, as the mode has it. Typing never waits; orders may.

use std::mem;

use super::choice::Choice;
use super::command::Command;
use super::key::{Direction, Key, Mouse};
use super::notice::Tone;
use super::prompt::{Prompt, Submission, Topic};
use super::report::Report;
use super::state::{App, Mode};
use super::table::{self, Entry, Form};
use super::{help, queue};

pub(super) fn press(app: &mut App, key: Key) {
    match &mut app.mode {
        Mode::World => press_in_world(app, key),
        // These reach the program from every mode, as they would from a shell.
        _ if matches!(key, Key::Ctrl('c' | 'l' | 'z')) => press_in_world(app, key),
        Mode::Prompt(prompt) => {
            if let Some(submission) = prompt.press(key) {
                app.mode = Mode::World;
                submit(app, submission);
            }
        }
        Mode::Discard if matches!(key, Key::Char('y' | 'Y' | 'q' | 'Q')) => {
            queue::give(app, Command::Quit.into())
        }
        Mode::Discard if key == Key::Char('s') => {
            app.mode = Mode::World;
            press_in_world(app, key);
        }
        Mode::Discard => app.mode = Mode::World,
        _ if key == Key::Esc => app.mode = Mode::World,
        Mode::Help { scroll } => {
            let scroll = *scroll;
            press_in_help(app, key, scroll);
        }
        Mode::Report(report) => {
            let report = mem::take(report);
            press_in_report(app, key, report);
        }
        // Any other key means no, so that words typed on unawares cannot reach a `y`.
        Mode::Replace(path) => {
            let path = mem::take(path);
            app.mode = Mode::World;
            match key {
                Key::Char('y' | 'Y') => queue::give(app, Command::Replace(path).into()),
                _ => app.refuse_to_replace(&path),
            }
        }
    }
}

pub(super) fn paste(app: &mut App, text: String) {
    match &mut app.mode {
        Mode::Prompt(prompt) => prompt.paste(&text),
        Mode::Replace(_) | Mode::Discard => {}
        Mode::World | Mode::Help { .. } | Mode::Report(_) => {
            app.mode = Mode::World;
            order(app, Command::Float(text));
        }
    }
}

pub(super) fn point(app: &mut App, mouse: Mouse, place: (i64, i64)) {
    let is_world = matches!(app.mode, Mode::World);
    let is_list = matches!(app.mode, Mode::Help { .. } | Mode::Prompt(_) | Mode::Report(_));
    match mouse {
        Mouse::WheelUp if is_list => press(app, Key::Arrow(Direction::Up)),
        Mouse::WheelDown if is_list => press(app, Key::Arrow(Direction::Down)),
        Mouse::Release => queue::give(app, Command::Point(mouse, place).into()),
        Mouse::Press | Mouse::RightPress if !app.view.viewport.contains(place) => {}
        _ if is_world => order(app, Command::Point(mouse, place)),
        _ => {}
    }
}

/// Gives the open prompt its list, and then the keys that waited for it.
pub(super) fn offer(app: &mut App, choices: Vec<Choice>) {
    if let Mode::Prompt(prompt) = &mut app.mode {
        prompt.offer(choices).into_iter().for_each(|key| press(app, key));
    }
}

fn order(app: &mut App, command: Command) {
    app.count = None;
    dismiss_notice(app);
    queue::give(app, command.into());
}

fn dismiss_notice(app: &mut App) {
    if let Some(notice) = &mut app.notice {
        notice.dismiss();
    }
}

fn press_in_world(app: &mut App, key: Key) {
    let count = app.count.take();
    if let Some(digit) = digit(key) {
        let longer = count.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit));
        app.count = longer.or(count).filter(|&count| count > 0);
    } else if key == Key::Backspace && count.is_some() {
        app.count = count.map(|count| count / 10).filter(|&count| count > 0);
    } else if key == Key::Esc && count.is_some() {
        // Esc takes back the count before anything else.
    } else if let Some(entry) = table::bound_to(key) {
        if !(is_about_time(entry) && app.notice.as_ref().is_some_and(|it| it.tone == Tone::Wall)) {
            dismiss_notice(app);
        }
        submit(app, Submission::of(entry, count.unwrap_or(1)));
    }
}

fn digit(key: Key) -> Option<u128> {
    let Key::Char(c) = key else { return None };
    c.to_digit(10).map(u128::from)
}

fn is_about_time(entry: &Entry) -> bool {
    use Command::{Faster, Next, PlayOrPause, Slower};
    matches!(entry.form, Form::Plain(Next | PlayOrPause | Faster | Slower))
}

fn submit(app: &mut App, submission: Submission) {
    match submission {
        Submission::Order(order) => queue::give(app, order),
        Submission::Ask(entry) => {
            // The generation that the question names must be the one that is saved.
            if entry.name == "save" && app.player.is_running() {
                app.player.pause();
            }
            let suggestion = entry.question().map(|asked| (asked.suggest)(&app.situation()));
            let prompt = Prompt::new(Topic::Argument(entry), &suggestion.unwrap_or_default());
            app.mode = Mode::Prompt(prompt.into());
        }
        Submission::Nothing => {}
    }
}

/// A key that the report has no use for closes it, and does what it does in the world.
fn press_in_report(app: &mut App, key: Key, mut report: Report) {
    const PAGE: isize = 10;
    app.mode = Mode::World;
    report.0.push(match key {
        Key::Arrow(Direction::Down) | Key::Char('j') => 1,
        Key::Arrow(Direction::Up) | Key::Char('k') => -1,
        Key::PageDown => PAGE,
        Key::PageUp => -PAGE,
        Key::Enter => return order(app, Command::Visit(report)),
        Key::Char('i') => return,
        _ => return press_in_world(app, key),
    });
    app.mode = Mode::Report(report);
}

/// A key that does not scroll closes the help, and does what the help says.
fn press_in_help(app: &mut App, key: Key, scroll: usize) {
    let viewport = app.room;
    let (page, last) = (usize::from(viewport.rows), help::max_scroll(viewport));
    let scroll = match key {
        Key::Arrow(Direction::Down) | Key::Char('j') => scroll + 1,
        Key::Arrow(Direction::Up) | Key::Char('k') => scroll.min(last).saturating_sub(1),
        Key::PageDown => scroll + page,
        Key::PageUp => scroll.min(last).saturating_sub(page),
        Key::Char('?') | Key::Function(1) => return app.mode = Mode::World,
        _ => {
            app.mode = Mode::World;
            return press_in_world(app, key);
        }
    };
    app.mode = Mode::Help { scroll: scroll.min(last) };
}
