//! The commands that take patterns from the library, or open one after another from a folder.

use std::time::Duration;

use itertools::Itertools;
use lifelens::internal::AnyEntry;
use lifelens::library::PatternKind;

use super::stamp;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::jobs::files::FileJob;
use crate::app::jobs::job::Job;
use crate::app::jobs::library::{GalleryPattern, LibraryJob, LibraryOutcome};
use crate::app::library::LibraryState;
use crate::app::notice::Notice;
use crate::app::patterns::gallery::{self, GalleryPlace, ListDirection};
use crate::app::tab::Tab;
use crate::app::tab::view::tracking::Tracking;
use crate::files::library::LibraryIndex;
use crate::files::storage::{OpenedPattern, PatternOrigin};
use crate::text::message;

/// Picks up a library pattern as a stamp.
pub fn pick_stamp(tab: &Tab, entry: AnyEntry) -> Response {
    match entry {
        AnyEntry::BuiltIn(entry) => stamp::from_text(tab, entry.name().into()),
        AnyEntry::User(_) => Response::start(Job::Library(LibraryJob::MakeStamp(entry))),
    }
}

/// Opens a library pattern as a world of its own, fitted and running. `latest` remembers its place.
pub fn open_from_gallery(
    tab: &mut Tab,
    latest: &mut Option<GalleryPlace>,
    place: GalleryPlace,
) -> Response {
    open_place(tab, latest, place, None)
}

/// Takes the user's patterns once they are indexed. Any warnings follow the notice that is `shown`,
/// which may be about the config or the pattern that was opened a moment ago.
pub fn finish_indexing(
    library: &mut LibraryState,
    index: &LibraryIndex,
    shown: Option<&Notice>,
    now: Duration,
) -> Response {
    library.finish_indexing(index.library().clone());
    let warnings = index.warnings();
    if warnings.is_empty() {
        return Response::nothing();
    }
    let sentences = warnings.iter().map(|warning| message::capitalised(warning));
    let text = shown.map(|notice| notice.text().to_owned()).into_iter().chain(sentences).join(". ");
    Response::notice(Notice::unexpected(text, now))
}

/// Applies the outcome of a job on one of the user's patterns.
pub fn finish_library_job(
    tab: &mut Tab,
    latest: &mut Option<GalleryPlace>,
    library: &mut LibraryState,
    keymap: &Keymap,
    outcome: LibraryOutcome,
) -> Response {
    match outcome {
        LibraryOutcome::NewStamp(new, warnings) => stamp::pick_up(tab, *new, &warnings, keymap),
        LibraryOutcome::Opened(pattern) => show(tab, latest, *pattern),
        LibraryOutcome::Saved(entry) => {
            let text =
                format!("Added {} to your library: {}", entry.title(), entry.path().display());
            library.add(entry);
            Response::info(text)
        }
    }
}

/// Opens a built-in pattern at once, and starts a job to read one of the user's. `direction` is the
/// way that the user is going through the list.
fn open_place(
    tab: &mut Tab,
    latest: &mut Option<GalleryPlace>,
    place: GalleryPlace,
    direction: Option<ListDirection>,
) -> Response {
    let AnyEntry::BuiltIn(entry) = place.entry() else {
        return Response::start(Job::Library(LibraryJob::Open(place, direction)));
    };
    let origin = PatternOrigin::Named(entry.name().into());
    let opened = OpenedPattern::without_file(entry.pattern().clone(), origin);
    show(tab, latest, GalleryPattern::new(opened, place))
}

fn show(tab: &mut Tab, latest: &mut Option<GalleryPlace>, pattern: GalleryPattern) -> Response {
    let GalleryPattern { opened, place, area } = pattern;
    let notice = Notice::for_opened(&opened);
    match area {
        Some(area) => tab.load_showing(opened, area, tracking_for(place.entry().kind())),
        None => tab.load(opened),
    }
    tab.tools_mut().put_away();
    tab.play();
    *latest = Some(place);
    Response::notice(notice)
}

/// Opens the next or the previous pattern: in the open file's folder, or else in the gallery's list.
pub fn open_neighbour(
    tab: &mut Tab,
    latest: &mut Option<GalleryPlace>,
    keymap: &Keymap,
    direction: ListDirection,
) -> Response {
    if let Some(file) = tab.document().file() {
        return Response::start(Job::File(FileJob::OpenNeighbour(file.to_owned(), direction)));
    }
    // One stray key must not take a drawing off the screen.
    if tab.is_unsaved() {
        let gallery = keymap.label(CommandId::OpenFromGallery);
        return Response::warning(format!(
            "This world is unsaved, so it stays: {gallery} opens the gallery"
        ));
    }
    let notes = tab.document().notes();
    let place = match (gallery::entry_with_notes(notes), latest.as_ref()) {
        (_, Some(place)) if place.has_notes(notes) => place.neighbour(direction),
        (Some(entry), _) => GalleryPlace::of(entry).neighbour(direction),
        (None, _) => GalleryPlace::first(),
    };
    open_place(tab, latest, place, Some(direction))
}

/// Opens the stamp as a world of its own.
pub fn open_stamp(tab: &mut Tab, latest: &mut Option<GalleryPlace>, keymap: &Keymap) -> Response {
    let Some(stamp) = tab.tools().stamp() else { return stamp::needs_stamp(keymap) };
    let pattern = stamp.to_pattern();
    if let Some(entry) = gallery::entry_with_notes(&pattern.notes) {
        return open_from_gallery(tab, latest, GalleryPlace::of(entry));
    }
    tab.load(OpenedPattern::without_file(pattern, PatternOrigin::New));
    tab.tools_mut().put_away();
    Response::nothing()
}

/// How the view best keeps up with a pattern of this kind, or of an unknown one.
fn tracking_for(kind: Option<PatternKind>) -> Tracking {
    let Some(kind) = kind else { return Tracking::Automatic };
    match kind {
        PatternKind::Spaceship => Tracking::Automatic,
        PatternKind::Puffer
        | PatternKind::Methuselah
        | PatternKind::Replicator
        | PatternKind::InfiniteGrowth => Tracking::Fitting,
        // The rest stay in place, and the gliders that they send out are not what is on show.
        _ => Tracking::Off,
    }
}
