//! Turns keys into orders, as the mode has it. Typing never waits; orders may.

use std::mem;

use super::command::Command;
use super::key::{Direction, Key};
use super::notice::Tone;
use super::prompt::{Prompt, Submission, Topic};
use super::state::{App, Mode};
use super::table::{self, Entry, Form};
use super::{execute, help};
use crate::message;

pub(super) fn press(app: &mut App, key: Key) {
    match &mut app.mode {
        Mode::World => press_in_world(app, key),
        // These reach the program from every mode, as they would from a shell.
        _ if matches!(key, Key::Ctrl('c' | 'l' | 'z')) => press_in_world(app, key),
        _ if key == Key::Esc => app.mode = Mode::World,
        Mode::Help { scroll } => {
            let scroll = *scroll;
            press_in_help(app, key, scroll);
        }
        Mode::Prompt(prompt) if key == Key::Enter => match prompt.submit() {
            Ok(submission) => {
                app.mode = Mode::World;
                submit(app, submission);
            }
            Err(error) => prompt.error = Some(message::of_error(&error)),
        },
        Mode::Prompt(prompt) => prompt.press(key),
        // Any other key means no, so that words typed on unawares cannot reach a `y`.
        Mode::Replace(path) => {
            let path = mem::take(path);
            app.mode = Mode::World;
            match key {
                Key::Char('y' | 'Y') => execute::give(app, Command::Replace(path).into()),
                _ => app.refuse_to_replace(&path),
            }
        }
    }
}

pub(super) fn paste(app: &mut App, text: &str) {
    match &mut app.mode {
        Mode::Prompt(prompt) => prompt.paste(text),
        _ => app.say(Tone::Warning, "Pasted text is ignored here: o opens a file"),
    }
}

fn press_in_world(app: &mut App, key: Key) {
    let count = app.count.take();
    if let Some(digit) = digit(key) {
        let longer = count.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit));
        app.count = longer.or(count).filter(|&count| count > 0);
    } else if key == Key::Backspace {
        app.count = count.map(|count| count / 10).filter(|&count| count > 0);
    } else if key == Key::Esc && count.is_some() {
        // Esc takes back the count before anything else.
    } else if let Some(entry) = table::bound_to(key) {
        app.notice.take_if(|notice| notice.tone != Tone::Wall || !is_about_time(entry));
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
        Submission::Order(order) => execute::give(app, order),
        Submission::Ask(entry) => {
            let suggestion = entry.question().map(|asked| (asked.suggest)(&app.situation()));
            app.mode =
                Mode::Prompt(Prompt::new(Topic::Argument(entry), suggestion.unwrap_or_default()));
        }
        Submission::Nothing => {}
    }
}

/// A key that does not scroll closes the help, and does what the help says.
fn press_in_help(app: &mut App, key: Key, scroll: usize) {
    let viewport = app.view.viewport;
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
