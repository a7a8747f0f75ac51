//! Turns keys, pastes and the mouse into requests, or hands them to the open dialog.
//!
//! Typing itself never waits: counts and dialogs respond at once, even while requests are queued.

use super::execute;
use crate::app::action::Effect;
use crate::app::commands::command::Command;
use crate::app::commands::handlers::files;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::request::Request;
use crate::app::dialogs::Dialog;
use crate::app::dialogs::prompt::Prompt;
use crate::app::dialogs::reply::DialogReply;
use crate::app::input::key::{Direction, Key};
use crate::app::input::mouse::{Gesture, MouseInput};
use crate::app::notice::Tone;
use crate::app::state::App;

/// The commands that leave the warning about a wall on the screen, because they only take the run
/// further. A held key would otherwise remove the warning before it was read.
const KEEP_WALL_WARNING: [CommandId; 7] = [
    CommandId::StepForward,
    CommandId::PlayOrPause,
    CommandId::Faster,
    CommandId::Slower,
    CommandId::Rewind,
    CommandId::GoToGeneration,
    CommandId::SetStep,
];

pub fn press(app: &mut App, key: Key) {
    let Some(dialog) = &mut app.dialog else { return press_in_world(app, key) };
    let bypasses_dialog = matches!(key, Key::Ctrl(_))
        && !dialog.claims(key)
        && app.keymap.command(key).is_some_and(|command| command.works_in_dialogs);
    if bypasses_dialog {
        return press_in_world(app, key);
    }
    let reply = dialog.press(key, &app.keymap, app.full_viewport);
    if !matches!(reply, DialogReply::StayOpen) {
        app.dialog = None;
    }
    match reply {
        DialogReply::StayOpen | DialogReply::Close => {}
        DialogReply::CloseAndPassOn => press_in_world(app, key),
        DialogReply::QuitNow => app.effects.push(Effect::Quit),
        DialogReply::KeepFile(path) => app.respond(files::not_replaced(&path)),
        DialogReply::Run(invocation) => execute::submit(app, Request::Command(invocation)),
        DialogReply::AskFor(command) => ask_for_argument(app, command),
        DialogReply::GoToCensusRow(moves) => submit_new_input(app, Request::GoToCensusRow(moves)),
    }
}

pub fn paste(app: &mut App, text: String) {
    if let Some(dialog) = &mut app.dialog
        && let DialogReply::StayOpen = dialog.paste(&text)
    {
        return;
    }
    app.dialog = None;
    submit_new_input(app, Request::PasteText(text));
}

pub fn mouse(app: &mut App, input: MouseInput) {
    let scrolls_dialog = app.dialog.as_ref().is_some_and(Dialog::scrolls);
    let is_in_view = app.tab.view().viewport().contains(input.position);
    match input.gesture {
        Gesture::WheelUp if scrolls_dialog => press(app, Key::Arrow(Direction::Up)),
        Gesture::WheelDown if scrolls_dialog => press(app, Key::Arrow(Direction::Down)),
        // A release must end its drag even if a dialog has opened, and it dismisses no notice.
        Gesture::Release => execute::submit(app, Request::Mouse(input)),
        Gesture::Press | Gesture::RightPress if !is_in_view => {}
        _ if app.dialog.is_some() => {}
        _ => submit_new_input(app, Request::Mouse(input)),
    }
}

fn press_in_world(app: &mut App, key: Key) {
    if app.count.press(key) {
        return;
    }
    let count = app.count.take();
    let Some(command) = app.keymap.command(key) else { return };
    if let Some(notice) = &mut app.notice
        && !(notice.tone() == Tone::Wall && KEEP_WALL_WARNING.contains(&command.id()))
    {
        notice.dismiss();
    }
    match command.invoke(count) {
        Some(invocation) => execute::submit(app, Request::Command(invocation)),
        None => ask_for_argument(app, command),
    }
}

fn ask_for_argument(app: &mut App, command: &'static Command) {
    // The generation that the question names must be the one that is saved.
    if command.id() == CommandId::Save {
        app.tab.stop_playing();
    }
    let prompt = Prompt::asking_for(command, &app.question_context());
    app.dialog = Some(Dialog::Prompt(Box::new(prompt)));
}

/// Submits a request that is no command. Like a command, it ends the count and the notice.
fn submit_new_input(app: &mut App, request: Request) {
    app.count.clear();
    if let Some(notice) = &mut app.notice {
        notice.dismiss();
    }
    execute::submit(app, request);
}
