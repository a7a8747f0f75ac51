//! The commands that open one pattern after another, from the gallery or from a folder.

use std::ptr;

use lifelens::library::PatternKind;

use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::gallery::{self, Animation, GalleryPlace, ListDirection};
use crate::app::jobs::file::FileJob;
use crate::app::jobs::job::Job;
use crate::app::tab::Tab;
use crate::app::tab::view::tracking::Tracking;
use crate::files::storage::{OpenedPattern, PatternOrigin};

/// Opens a library pattern as a world of its own, fitted and running. `latest` remembers its place.
pub fn open_from_gallery(
    tab: &mut Tab,
    latest: &mut Option<GalleryPlace>,
    place: GalleryPlace,
) -> Response {
    let entry = place.entry();
    let origin = PatternOrigin::Named(entry.name().into());
    let opened = OpenedPattern::without_file(entry.pattern().clone(), origin);
    match Animation::of(entry).bounds {
        Some(area) => tab.load_showing(opened, area, tracking_for(entry.kind())),
        None => tab.load(opened),
    }
    tab.tools_mut().put_away();
    tab.play();
    *latest = Some(place);
    Response::nothing()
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
        return Response::warning(format!("This world is unsaved: {gallery} opens the gallery"));
    }
    let place = match (gallery::entry_with_notes(tab.document().notes()), latest.as_ref()) {
        (Some(entry), Some(place)) if ptr::eq(entry, place.entry()) => place.neighbour(direction),
        (Some(entry), _) => GalleryPlace::of(entry).neighbour(direction),
        (None, _) => GalleryPlace::first(),
    };
    open_from_gallery(tab, latest, place)
}

/// Opens the stamp as a world of its own, on the endless plane.
pub fn open_stamp(tab: &mut Tab, latest: &mut Option<GalleryPlace>, keymap: &Keymap) -> Response {
    let Some(stamp) = tab.tools().stamp() else { return super::stamp::needs_stamp(keymap) };
    let pattern = stamp.to_pattern();
    if let Some(entry) = gallery::entry_with_notes(&pattern.notes) {
        return open_from_gallery(tab, latest, GalleryPlace::of(entry));
    }
    tab.load(OpenedPattern::without_file(pattern, PatternOrigin::New));
    tab.tools_mut().put_away();
    Response::nothing()
}

/// How the view best keeps up with a pattern of this kind.
fn tracking_for(kind: PatternKind) -> Tracking {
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
