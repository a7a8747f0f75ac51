//! Opens and closes the welcome, the tutor and the watching mode, which all change the screen's layout.

use crate::app::commands::invocation::CommandId;
use crate::app::commands::request::Request;
use crate::app::commands::response::Response;
use crate::app::commands::timing::Timing;
use crate::app::notice::Notice;
use crate::app::patterns::gallery::ListDirection;
use crate::app::state::App;
use crate::app::tutor::{LessonPlace, lessons};

/// Besides moves of the cursor, the commands that leave the welcome on the screen.
const KEEP_WELCOME: [CommandId; 6] = [
    CommandId::ShowHelp,
    CommandId::ShowPalette,
    CommandId::SetTheme,
    CommandId::ToggleMouse,
    CommandId::Redraw,
    CommandId::Suspend,
];

/// Tells the welcome and the tutor of a request that is about to be carried out.
pub fn note_request(app: &mut App, request: &Request) {
    stop_watching(app);
    let Request::Command(invocation) = request else {
        app.shows_welcome = false;
        return;
    };
    if request.timing() != Timing::Move && !KEEP_WELCOME.contains(&invocation.id()) {
        app.shows_welcome = false;
    }
    app.tutor.note_command(invocation.id());
}

/// The lesson's hint, if the request would let time pass in a step that needs its world still.
pub fn objection(app: &App, request: &Request) -> Option<Response> {
    let Request::Command(invocation) = request else { return None };
    if !app.tutor.has_set_up(&app.tab) {
        return None;
    }
    let hint = app.tutor.place()?.step().objection_to(invocation.id(), &app.keymap)?;
    Some(Response::warning(hint))
}

pub fn start_watching(app: &mut App) -> Response {
    app.is_watching = true;
    app.lay_out();
    Response::notice(Notice::brief("Press any key to bring back the panels", app.now))
}

pub fn stop_watching(app: &mut App) {
    if app.is_watching {
        app.is_watching = false;
        app.notice = None;
        app.lay_out();
    }
}

/// Starts the lesson with this index. Without an index, opens the tutor or leaves it.
pub fn run_tutor(app: &mut App, lesson: Option<usize>) -> Response {
    let count = lessons::all().len();
    match lesson {
        Some(index) if index >= count => Response::warning(format!("There are {count} lessons")),
        Some(index) => open_tutor(app, index),
        None if app.tutor.is_open() => {
            close_tutor(app);
            let tutor = app.keymap.label(CommandId::Tutor);
            Response::info(format!("{tutor} brings the lessons back"))
        }
        None => open_tutor(app, app.tutor.lesson_to_resume()),
    }
}

fn open_tutor(app: &mut App, lesson: usize) -> Response {
    let replaces_work = !app.tutor.is_open() && app.tab.is_unsaved();
    app.start_lesson(lesson);
    if replaces_work {
        let undo = app.keymap.label(CommandId::Undo);
        return Response::info(format!("{undo} brings your own world back"));
    }
    Response::nothing()
}

pub fn close_tutor(app: &mut App) {
    app.tutor.close();
    app.lay_out();
}

/// Goes on to the next lesson, or back. Going back first restarts a lesson that has been begun.
pub fn change_lesson(app: &mut App, place: LessonPlace, direction: ListDirection) -> Response {
    let has_begun = place.step_index > 0 || app.tab.is_unsaved() || app.tab.history().has_stepped();
    match direction {
        ListDirection::Next if place.is_last_lesson() => {
            close_tutor(app);
            let gallery = app.keymap.label(CommandId::OpenFromGallery);
            return Response::info(format!(
                "That was the last lesson: {gallery} opens the gallery"
            ));
        }
        ListDirection::Next => app.start_lesson(place.lesson_index + 1),
        ListDirection::Previous if has_begun => app.start_lesson(place.lesson_index),
        ListDirection::Previous => app.start_lesson(place.lesson_index.saturating_sub(1)),
    }
    Response::nothing()
}
