//! Turns keys, pastes, clicks and the mouse into requests, or hands them to the open dialog.
//!
//! Typing itself never waits: counts and dialogs respond at once, even while requests are queued.

use std::mem;

use super::{execute, guidance};
use crate::app::action::Effect;
use crate::app::commands::command::Command;
use crate::app::commands::handlers::files;
use crate::app::commands::invocation::{CommandId, Invocation};
use crate::app::commands::request::Request;
use crate::app::commands::table;
use crate::app::dialogs::Dialog;
use crate::app::dialogs::prompt::Prompt;
use crate::app::dialogs::reply::DialogReply;
use crate::app::dialogs::symmetry::SymmetryPicker;
use crate::app::input::click::ClickTarget;
use crate::app::input::key::{Direction, Key};
use crate::app::input::mouse::{Gesture, MouseInput};
use crate::app::notice::{Notice, Tone};
use crate::app::state::App;
use crate::files::dropped;

/// The commands that leave the warning about a wall on the screen, because they only take the run
/// further. A held key would otherwise remove the warning before it was read.
const KEEP_WALL_WARNING: [CommandId; 8] = [
    CommandId::StepForward,
    CommandId::PlayOrPause,
    CommandId::Faster,
    CommandId::Slower,
    CommandId::Rewind,
    CommandId::GoToGeneration,
    CommandId::SetStep,
    CommandId::SetSpeed,
];

/// The commands whose keys, besides bringing back the panels, also do their own work. Any other key
/// does nothing else, because it would act on a cursor that the user cannot see.
const WORK_WHILE_WATCHING: [CommandId; 10] = [
    CommandId::PlayOrPause,
    CommandId::Faster,
    CommandId::Slower,
    CommandId::NextPattern,
    CommandId::OpenFromGallery,
    CommandId::ShowPalette,
    CommandId::ShowHelp,
    CommandId::Redraw,
    CommandId::Suspend,
    CommandId::Quit,
];

pub fn press(app: &mut App, key: Key) {
    if mem::take(&mut app.skips_next_enter) && key == Key::Enter {
        return;
    }
    if app.is_watching && app.dialog.is_none() {
        guidance::stop_watching(app);
        if !WORK_WHILE_WATCHING.iter().any(|&command| app.keymap.is_bound(key, command)) {
            return;
        }
    }
    let viewport = app.main_viewport();
    let Some(dialog) = &mut app.dialog else { return press_in_world(app, key) };
    let bypasses_dialog = matches!(key, Key::Ctrl(_))
        && !dialog.claims(key)
        && app.keymap.command(key).is_some_and(|command| command.works_in_dialogs);
    if bypasses_dialog {
        return press_in_world(app, key);
    }
    if let Some(notice) = app.notice.as_mut().filter(|_| dialog.causes_notices()) {
        notice.dismiss();
    }
    let reply = dialog.press(key, &app.tab, &app.keymap, viewport);
    let passes_key_on = matches!(reply, DialogReply::CloseAndPassOn);
    follow_reply(app, reply);
    if passes_key_on {
        press_in_world(app, key);
    }
}

/// Handles a click on a hint, which does what its key does, on a tab, or on a row of the dialog's list.
pub fn click(app: &mut App, target: ClickTarget) {
    app.skips_next_enter = false;
    match target {
        ClickTarget::Key(key) => press(app, key),
        ClickTarget::Command(name) => {
            if let Some(command) = table::by_name(name) {
                follow_reply(app, DialogReply::run_or_ask(command, 1));
            }
        }
        ClickTarget::Tab(position) if app.dialog.is_none() => {
            submit_new_input(app, Request::Command(Invocation::ShowTab(position)));
        }
        ClickTarget::Tab(_) => {}
        ClickTarget::Row(row) => {
            if let Some(reply) = app.dialog.as_mut().map(|dialog| dialog.click(row)) {
                follow_reply(app, reply);
            }
        }
    }
}

/// Does what a dialog has asked for, except for passing its input on.
fn follow_reply(app: &mut App, reply: DialogReply) {
    if !matches!(reply, DialogReply::StayOpen | DialogReply::SubmitAndStayOpen(_)) {
        app.dialog = None;
    }
    match reply {
        DialogReply::StayOpen | DialogReply::Close | DialogReply::CloseAndPassOn => {}
        DialogReply::QuitNow => app.effects.push(Effect::Quit),
        DialogReply::KeepFile(conflict) => app.respond(files::not_replaced(&conflict)),
        DialogReply::Run(invocation) => execute::submit(app, Request::Command(invocation)),
        DialogReply::AskFor(command) => ask_for_argument(app, command),
        DialogReply::Submit(request) | DialogReply::SubmitAndStayOpen(request) => {
            submit_new_input(app, request)
        }
    }
}

/// Handles the terminal's own paste, which is also how a file that is dropped on the window arrives.
pub fn paste(app: &mut App, text: String) {
    let reply = app.dialog.as_mut().map(|dialog| dialog.paste(&text));
    if let Some(DialogReply::StayOpen) = reply {
        return;
    }
    app.dialog = None;
    if let Some(DialogReply::Run(invocation)) = reply {
        app.skips_next_enter = true;
        return submit_new_input(app, Request::Command(invocation));
    }
    match &dropped::paths(&text)[..] {
        [] => submit_new_input(app, Request::PasteText(text)),
        [path] => submit_new_input(app, Request::Command(Invocation::Open(path.clone()))),
        _ => app.notice = Some(Notice::new(Tone::Warning, "Drop one file at a time")),
    }
}

pub fn mouse(app: &mut App, input: MouseInput) {
    let scrolls_dialog = app.dialog.as_ref().is_some_and(Dialog::scrolls);
    let is_in_view = app.tab.view().viewport().contains(input.position);
    match input.gesture {
        Gesture::Press | Gesture::RightPress if app.is_watching => guidance::stop_watching(app),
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
    let Some(command) = app.keymap.command(key) else {
        let help = app.keymap.label(CommandId::ShowHelp);
        let text = format!("The key {key} does nothing: {help} lists the keys");
        app.notice = Some(Notice::new(Tone::Warning, text));
        return;
    };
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
    if command.id() == CommandId::SetSymmetry {
        let current = app.tab.tools().symmetry().symmetry();
        app.dialog = Some(Dialog::Symmetry(SymmetryPicker::new(current)));
        return;
    }
    // The generation that the question names must be the one that is saved.
    if command.id() == CommandId::Save {
        app.tab.stop_playing();
    }
    let prompt = Prompt::asking_for(command, &app.question_context());
    app.dialog = Some(Dialog::Prompt(Box::new(prompt)));
}

/// Submits a request that comes from no command's key. Like such a key, it ends the count and the notice.
fn submit_new_input(app: &mut App, request: Request) {
    app.count.clear();
    if let Some(notice) = &mut app.notice {
        notice.dismiss();
    }
    execute::submit(app, request);
}
