//! Carries out requests when their turn comes, by calling their handlers.

use lifelens::Transform;

use super::{guidance, quit, search_lists, tabs};
use crate::app::action::Effect;
use crate::app::commands::handlers::cursor::MoveLength::{EightGlyphs, OneGlyph, OneScreen};
use crate::app::commands::handlers::{
    analysis, area, browsing, cancel, cursor, drawing, files, history, mouse, preferences, search,
    selection, sharing, stamp, states, time, world,
};
use crate::app::commands::invocation::{CommandId, Invocation};
use crate::app::commands::queue::CurrentWork;
use crate::app::commands::request::Request;
use crate::app::commands::response::Response;
use crate::app::dialogs::Dialog;
use crate::app::dialogs::help::Help;
use crate::app::dialogs::notes::NotesEditor;
use crate::app::dialogs::prompt::Prompt;
use crate::app::dialogs::report::Report;
use crate::app::input::count;
use crate::app::input::key::Direction::{Down, Left, Right, Up};
use crate::app::jobs::edit::Side;
use crate::app::patterns::gallery::ListDirection;
use crate::app::state::App;
use crate::app::tab::speed::Speed;
use crate::app::tools::Tool;
use crate::app::tools::marks::MarkEdit;
use crate::app::tools::shape::ShapeKind;

/// Carries out a new request, or queues it if it has to wait.
pub fn submit(app: &mut App, request: Request) {
    let work = CurrentWork { tab: &app.tab, jobs: &app.jobs, now: app.now };
    if let Some(request) = app.queue.submit(request, work) {
        run_request(app, request);
    }
}

/// Carries out every queued request whose turn has come.
pub fn run_waiting(app: &mut App) {
    loop {
        let work = CurrentWork { tab: &app.tab, jobs: &app.jobs, now: app.now };
        let Some(request) = app.queue.pop_ready(work) else { return };
        run_request(app, request);
    }
}

fn run_request(app: &mut App, request: Request) {
    if let Some(objection) = guidance::objection(app, &request) {
        return app.respond(objection);
    }
    guidance::note_request(app, &request);
    let App { tab, keymap, .. } = app;
    let response = match request {
        Request::Command(invocation) => run_command(app, invocation),
        Request::PasteText(text) => stamp::from_text(tab, text),
        Request::Mouse(input) => mouse::handle(tab, input),
        Request::GoToCensusRow(moves) => analysis::go_to_census_row(tab, keymap, moves),
        Request::ShowNextInCensusRow(row) => analysis::show_next_in_census_row(tab, keymap, row),
        Request::SetNotes(document, notes) => files::set_notes(tab, document, notes),
        Request::CopyApgcode(moves) => sharing::copy_apgcode(tab, moves),
        Request::CopyForumPost => sharing::copy_forum_post(tab),
        Request::OpenFound(pattern) => search::open_found(tab, keymap, *pattern),
        Request::KeepFound(pattern) => search::keep_found(&app.library, *pattern),
        Request::HoldStamp(stamp, cursor) => search::hold(tab, *stamp, cursor),
    };
    app.respond(response);
}

/// Calls the command's handler with the parts of the state that the handler needs.
fn run_command(app: &mut App, invocation: Invocation) -> Response {
    use Invocation::*;
    let App { tab, keymap, clipboard, dialog, .. } = app;
    match invocation {
        StepForward(count) => time::step_forward(tab, count),
        StepBack(count) => time::step_back(tab, keymap, count),
        PlayOrPause => time::play_or_pause(tab),
        Faster(count) => time::change_speed(tab, Speed::faster, count),
        Slower(count) => time::change_speed(tab, Speed::slower, count),
        Rewind => time::rewind(tab, keymap),
        GoToGeneration(generation) => time::go_to_generation(tab, keymap, generation),
        SetStep(step) => time::set_step(tab, step),
        SetSpeed(per_second) => time::set_speed(tab, per_second),

        Toggle => drawing::toggle_or_place(tab),
        CyclePen => drawing::cycle_pen(tab),
        Undo(count) => history::undo(tab, count),
        Redo(count) => history::redo(tab, count),
        Erase => drawing::erase(tab),
        Clear => drawing::clear(tab, keymap),
        FillAtRandom(density) => drawing::fill_at_random(tab, density, &mut app.next_seed),

        NewWorld(grid) => world::new_world(tab, grid, app.preferences.edges),
        Open(name) => files::open(tab, name),
        Save(path, overwrite) => files::save(tab, &app.preferences, path, overwrite),
        SetEdges(edges) => world::set_edges(tab, edges),
        SetRule(choice) => world::choose_rule(tab, choice),
        SetSize(size) => world::set_size(tab, size),
        Resume(autosave) => files::resume(autosave),
        ShowNotes => open(dialog, Dialog::Notes(Box::new(NotesEditor::new(tab.document())))),

        OpenFromGallery(place) => {
            guidance::close_tutor(app);
            browsing::open_from_gallery(&mut app.tab, &mut app.gallery_place, place)
        }
        NextPattern => open_neighbour(app, ListDirection::Next),
        PreviousPattern => open_neighbour(app, ListDirection::Previous),
        Watch => guidance::start_watching(app),
        ToggleKeepFitted => cursor::toggle_keep_fitted(tab),

        ShowPalette => open(dialog, Dialog::Prompt(Box::new(Prompt::palette()))),
        ShowHelp => open(dialog, Dialog::Help(Help::default())),
        Cancel => cancel(app),
        SetTheme(theme) => preferences::set_theme(&mut app.preferences, theme),
        ToggleMouse => preferences::toggle_mouse(&mut app.preferences),
        Redraw => Response::send(Effect::Redraw),
        Suspend => Response::send(Effect::Suspend),
        Quit => quit::request(app),

        Tutor(lesson) => guidance::run_tutor(app, lesson),
        ShowReport => open(dialog, Dialog::Report(Report::default())),
        Settle => analysis::settle(tab, keymap),
        CycleColouring(choice) => preferences::set_colouring(&mut app.preferences, choice),
        ToggleFollow => analysis::toggle_follow(tab),
        ToggleSidebar if app.tutor.is_open() => Response::warning("The lessons need the sidebar"),
        ToggleSidebar => {
            let response =
                preferences::toggle_sidebar(&mut app.preferences, keymap, app.full_viewport);
            app.lay_out();
            response
        }

        PickPattern(entry) => browsing::pick_stamp(tab, entry),
        Select => selection::select(tab),
        SelectAll => selection::select_all(tab),
        CopyCells => selection::copy(tab, clipboard, keymap),
        Cut => selection::cut(tab, clipboard, keymap),
        Paste => stamp::paste(tab, clipboard.as_ref(), keymap),
        FlipX(count) => stamp::transform(tab, keymap, Transform::FlipX, count),
        FlipY(count) => stamp::transform(tab, keymap, Transform::FlipY, count),
        TurnLeft(count) => stamp::transform(tab, keymap, Transform::Anticlockwise, count),
        TurnRight(count) => stamp::transform(tab, keymap, Transform::Clockwise, count),
        PreviousPhase(count) => stamp::change_phase(tab, keymap, -count::to_distance(count)),
        NextPhase(count) => stamp::change_phase(tab, keymap, count::to_distance(count)),
        CyclePasteMode => stamp::cycle_paste_mode(tab),
        AdoptRule => stamp::adopt_rule(tab, keymap),
        OpenStamp => browsing::open_stamp(tab, &mut app.gallery_place, keymap),

        MoveLeft(count) => cursor::move_by(tab, Left, OneGlyph, count),
        MoveDown(count) => cursor::move_by(tab, Down, OneGlyph, count),
        MoveUp(count) => cursor::move_by(tab, Up, OneGlyph, count),
        MoveRight(count) => cursor::move_by(tab, Right, OneGlyph, count),
        MoveFarLeft(count) => cursor::move_by(tab, Left, EightGlyphs, count),
        MoveFarDown(count) => cursor::move_by(tab, Down, EightGlyphs, count),
        MoveFarUp(count) => cursor::move_by(tab, Up, EightGlyphs, count),
        MoveFarRight(count) => cursor::move_by(tab, Right, EightGlyphs, count),
        PageUp(count) => cursor::move_by(tab, Up, OneScreen, count),
        PageDown(count) => cursor::move_by(tab, Down, OneScreen, count),
        PageLeft(count) => cursor::move_by(tab, Left, OneScreen, count),
        PageRight(count) => cursor::move_by(tab, Right, OneScreen, count),
        GoToCell(row_or_x, col_or_y) => cursor::go_to_cell(tab, row_or_x, col_or_y),
        ZoomOut(count) => cursor::zoom_out(tab, count),
        ZoomIn(count) => cursor::zoom_in(tab, count),
        Fit => cursor::fit(tab),

        SetSymmetry(symmetry) => drawing::set_symmetry(tab, symmetry),
        DrawLine => drawing::begin_or_finish_shape(tab, ShapeKind::Line),
        DrawBox => drawing::begin_or_finish_shape(tab, ShapeKind::Box),
        WriteRows(rows) => drawing::write_rows(tab, &rows),
        MoveUpLeft(count) => cursor::move_diagonally(tab, Up, Left, count),
        MoveUpRight(count) => cursor::move_diagonally(tab, Up, Right, count),
        MoveDownLeft(count) => cursor::move_diagonally(tab, Down, Left, count),
        MoveDownRight(count) => cursor::move_diagonally(tab, Down, Right, count),
        ToggleMovesByCell => cursor::toggle_moves_by_cell(tab),
        ToggleOrigin => cursor::toggle_origin(tab, keymap),
        ToggleGhost => stamp::toggle_ghost(tab),
        SetGeneration(generation) => world::set_generation(tab, generation),

        Crop => area::crop(tab, keymap),
        Shrink => area::shrink(tab, keymap),
        Invert => area::invert(tab, keymap),
        FitSelection => area::fit(tab, keymap),
        AdvanceInside(count) => area::advance(tab, keymap, Side::Inside, count),
        AdvanceOutside(count) => area::advance(tab, keymap, Side::Outside, count),
        AddToLibrary(name) => selection::add_to_library(tab, &app.library, keymap, name),

        SetState(text) => states::set_state(tab, keymap, &text),
        NextState(count) => states::next_state(tab, keymap, count),
        PickState => states::pick_state(tab, keymap),
        ToggleEnvelope => states::toggle_envelope(tab, keymap),
        Mark => states::edit_marks(tab, MarkEdit::Mark),
        Unmark => states::edit_marks(tab, MarkEdit::Unmark),
        ClearEnvelope => states::edit_marks(tab, MarkEdit::ClearEnvelope),

        SearchSoups(symmetry) => search_lists::open_soups(app, symmetry),
        FindParent => search::parent(tab, &mut app.searches, keymap),
        Find(velocity) => search::find(tab, &mut app.searches, keymap, velocity),
        FindNext => search::find_next(tab, &mut app.searches, keymap),
        TryPlacements(goal, name) => search_lists::open_placements(app, *goal, name),

        NewTab => tabs::open_empty(app),
        DuplicateTab => tabs::duplicate(app),
        NextTab => tabs::show_neighbour(app, ListDirection::Next),
        PreviousTab => tabs::show_neighbour(app, ListDirection::Previous),
        ShowTab(position) => tabs::show(app, position),
        CloseTab => tabs::close(app),
        Compare(position) => tabs::compare(app, position),
    }
}

/// Goes to the next or the previous lesson while the tutor is open, and otherwise to another pattern.
fn open_neighbour(app: &mut App, direction: ListDirection) -> Response {
    match app.tutor.place() {
        Some(place) => guidance::change_lesson(app, place, direction),
        None => {
            browsing::open_neighbour(&mut app.tab, &mut app.gallery_place, &app.keymap, direction)
        }
    }
}

/// Does what Esc does. In a lesson, an Esc with nothing to stop is taken for a wish to leave.
fn cancel(app: &mut App) -> Response {
    let has_no_tool = matches!(app.tab.tools().current(), Tool::None);
    if app.tutor.is_open() && has_no_tool && app.tab.playback().is_paused() && !app.is_busy() {
        let tutor = app.keymap.label(CommandId::Tutor);
        return Response::info(format!("{tutor} leaves the tutor"));
    }
    cancel::cancel(&mut app.tab, &mut app.jobs, &app.keymap)
}

fn open(slot: &mut Option<Dialog>, dialog: Dialog) -> Response {
    *slot = Some(dialog);
    Response::nothing()
}
