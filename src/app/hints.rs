//! Chooses the hints for the last line of the screen: the keys that are most useful just now.

use itertools::Itertools;
use lifelens::internal::NearbyObject;

use super::commands::hint::{Hint, Hints};
use super::commands::invocation::CommandId::{self, *};
use super::jobs::job::Purpose;
use super::state::App;
use super::tab::Tab;
use super::tools::Tool;
use super::tools::pen::PenMode;
use super::tools::stamp::Stamp;
use crate::files::storage::PatternOrigin;

/// The commands whose keys share one hint, and the hint's label.
type HintSpec = (&'static [CommandId], &'static str);

/// The hints that fill whatever room is left while the world is paused.
const WHILE_PAUSED: &[HintSpec] = &[
    (&[ShowReport], "identify"),
    (&[Tutor], "tutor"),
    (&[CycleColouring], "colours"),
    (&[NewWorld], "new"),
    (&[Select], "select"),
    (&[CyclePen], "pen"),
    (&[Save], "save"),
    (&[Open], "open"),
    (&[FillAtRandom], "random"),
    (&[Fit], "fit"),
    (&[ShowPalette], "commands"),
];

const WHILE_PLAYING: &[HintSpec] = &[
    (&[PlayOrPause], "pause"),
    (&[Faster, Slower], "speed"),
    (&[Rewind], "rewind"),
    (&[OpenFromGallery], "gallery"),
    (&[Watch], "watch"),
    (&[Fit], "fit"),
    (&[CycleColouring], "colours"),
    (&[ToggleFollow], "follow"),
    (&[ZoomOut, ZoomIn], "zoom"),
    (&[ShowPalette], "commands"),
];

const WITH_SELECTION: &[HintSpec] = &[
    (&[Cut], "move"),
    (&[CopyCells], "copy"),
    (&[Clear], "clear"),
    (&[TurnLeft, TurnRight], "turn"),
    (&[FlipX, FlipY], "flip"),
    (&[Cancel], "done"),
    (&[ShowReport], "identify"),
    (&[FillAtRandom], "random"),
    (&[Invert], "invert"),
    (&[FitSelection], "zoom to it"),
];

const WITH_SHAPE: &[HintSpec] = &[
    (&[MoveLeft, MoveDown, MoveUp, MoveRight], "stretch"),
    (&[Toggle], "draw it"),
    (&[Cancel], "cancel"),
    (&[MoveUpLeft, MoveUpRight, MoveDownLeft, MoveDownRight], "diagonal"),
];

const WITH_STAMP: &[HintSpec] = &[
    (&[TurnLeft, TurnRight], "turn"),
    (&[FlipX, FlipY], "flip"),
    (&[PreviousPhase, NextPhase], "phase"),
    (&[ToggleGhost], "ghost"),
    (&[CyclePasteMode], "add or replace"),
    (&[Undo], "undo"),
    (&[OpenStamp], "open it alone"),
];

pub fn current(app: &App) -> Hints {
    let App { tab, keymap, .. } = app;
    if let Some(dialog) = &app.dialog {
        return dialog.hints(tab, keymap);
    }
    let mut pinned = Hint::help_and_quit(keymap);
    if tab.playback().long_seek().is_some() || app.jobs.progress(Purpose::Search).is_some() {
        pinned.insert(0, Hint::for_command(keymap, Cancel, "stop"));
        return Hints { optional: Vec::new(), pinned };
    }
    let mut specs = match tab.tools().current() {
        Tool::Pen(mode) => with_pen(*mode),
        Tool::Shape(_) => WITH_SHAPE.to_vec(),
        Tool::Selection(_) => WITH_SELECTION.to_vec(),
        Tool::Stamp(stamp) => with_stamp(tab, stamp),
        Tool::None if tab.playback().is_playing() => while_playing(app),
        Tool::None => while_paused(app),
    };
    match tab.tools().current() {
        Tool::Pen(_) | Tool::Shape(_) if has_states(tab) => specs.insert(2, (&[SetState], "state")),
        Tool::Selection(_) if tab.world().rule().has_marks() => specs.insert(3, (&[Mark], "mark")),
        _ => {}
    }
    let optional = specs
        .into_iter()
        .filter_map(|(commands, label)| Hint::for_keys(keymap, commands, label))
        .collect();
    Hints { optional, pinned }
}

/// Whether there is a choice of states to draw.
fn has_states(tab: &Tab) -> bool {
    tab.world().rule().states() > 2
}

fn with_pen(mode: PenMode) -> Vec<HintSpec> {
    vec![
        (&[MoveLeft, MoveDown, MoveUp, MoveRight], "move"),
        (&[CyclePen], if mode == PenMode::Draw { "erase" } else { "pen off" }),
        (&[Cancel], "done"),
        (&[Undo], "undo"),
    ]
}

fn with_stamp(tab: &Tab, stamp: &Stamp) -> Vec<HintSpec> {
    let mut specs: Vec<HintSpec> = vec![(&[Toggle], "place")];
    if stamp.is_too_large_for(tab.world().grid()) {
        specs.insert(0, (&[OpenStamp], "open it whole"));
    } else if stamp.needs_other_grid_than(tab.world().grid()) {
        specs.insert(0, (&[OpenStamp], "open it alone"));
    }
    if tab.view().cells_per_glyph() != (1, 1) {
        let label = if tab.tools().moves_by_cell() { "long moves" } else { "by one cell" };
        specs.push((&[ToggleMovesByCell], label));
    }
    if stamp.needs_other_rule_than(tab.world().rule()) {
        specs.push((&[AdoptRule], "adopt its rule"));
    }
    specs.push((&[Cancel], if tab.is_moving_cut() { "remove" } else { "done" }));
    specs.extend_from_slice(WITH_STAMP);
    specs.into_iter().unique_by(|&(commands, _)| commands).collect()
}

fn while_playing(app: &App) -> Vec<HintSpec> {
    let mut specs = WHILE_PLAYING.to_vec();
    if is_browsing(app) {
        specs.insert(2, (&[NextPattern], "next"));
    }
    if is_all_out_of_view(&app.tab) {
        specs.insert(1, (&[Fit], "fit"));
    }
    specs.into_iter().unique().collect()
}

/// Whether the world is a pattern from the gallery, as it was opened.
fn is_browsing(app: &App) -> bool {
    let notes = app.tab.document().notes();
    app.gallery_place.as_ref().is_some_and(|place| place.has_notes(notes))
}

fn is_all_out_of_view(tab: &Tab) -> bool {
    let visible = tab.view().visible_cells();
    tab.world().bounds().is_some_and(|bounds| bounds.intersection(visible).is_none())
}

fn while_paused(app: &App) -> Vec<HintSpec> {
    let tab = &app.tab;
    let is_in_lesson = app.tutor.is_open();
    let history = tab.history();
    let has_stepped = history.has_stepped();
    let is_on_object = NearbyObject::find(tab.world(), tab.cursor()).is_some();
    let has_tabs = app.other_tabs.count() > 1;
    let is_comparing = app.other_tabs.compared().is_some();
    let candidates: [(bool, HintSpec); _] = [
        (true, (&[StepForward], "step")),
        (has_stepped, (&[StepBack], "back")),
        (true, (&[PlayOrPause], "run")),
        (is_all_out_of_view(tab), (&[Fit], "fit")),
        (has_tabs, (&[NextTab], "next tab")),
        (has_tabs, (&[Compare], if is_comparing { "stop comparing" } else { "compare" })),
        (is_browsing(app), (&[NextPattern], "next")),
        (has_stepped, (&[Rewind], "rewind")),
        (!has_stepped, (&[Toggle], "draw")),
        (has_states(tab), (&[SetState], "state")),
        (!tab.tools().symmetry().is_off(), (&[SetSymmetry], "symmetry")),
        (is_on_object && history.can_undo(), (&[Cut], "move")),
        (!has_stepped && history.can_undo(), (&[Undo], "undo")),
        (history.can_redo(), (&[Redo], "redo")),
        (tab.is_unsaved(), (&[Save], "save")),
        (!is_in_lesson, (&[OpenFromGallery], "gallery")),
        (!is_in_lesson && *tab.document().origin() == PatternOrigin::New, (&[Tutor], "tutor")),
        (!is_in_lesson && *tab.document().origin() != PatternOrigin::New, (&[NewWorld], "new")),
        (true, (&[PickPattern], "stamp")),
        (app.clipboard.is_some(), (&[Paste], "paste")),
        (has_stepped, (&[Toggle], "draw")),
    ];
    let relevant = candidates.into_iter().filter(|(applies, _)| *applies).map(|(_, spec)| spec);
    // A lesson has a hint of its own for the tutor's key.
    let is_wanted = |(commands, _): &HintSpec| !is_in_lesson || *commands != [Tutor];
    relevant.chain(WHILE_PAUSED.iter().copied().filter(is_wanted)).unique().collect()
}
