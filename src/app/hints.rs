//! Chooses the hints for the last line of the screen: the keys that are most useful just now.

use itertools::Itertools;
use lifelens::internal::NearbyObject;

use super::commands::hint::{Hint, Hints};
use super::commands::invocation::CommandId::{self, *};
use super::state::App;
use super::tab::Tab;
use super::tools::Tool;
use super::tools::pen::PenMode;

/// The commands whose keys share one hint, and the hint's label.
type HintSpec = (&'static [CommandId], &'static str);

/// The hints that fill whatever room is left while the world is paused.
const WHILE_PAUSED: &[HintSpec] = &[
    (&[ShowReport], "report"),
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
    (&[Rewind], "to start"),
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
];

const WITH_STAMP: &[HintSpec] = &[
    (&[TurnLeft, TurnRight], "turn"),
    (&[FlipX, FlipY], "flip"),
    (&[PreviousPhase, NextPhase], "phase"),
    (&[CyclePasteMode], "mode"),
    (&[Undo], "undo"),
];

pub fn current(app: &App) -> Hints {
    let App { tab, keymap, .. } = app;
    if let Some(dialog) = &app.dialog {
        return dialog.hints(tab, keymap);
    }
    let mut pinned = Hint::help_and_quit(keymap);
    if tab.playback().long_seek().is_some() {
        pinned.insert(0, Hint::for_command(keymap, Cancel, "stop"));
        return Hints { optional: Vec::new(), pinned };
    }
    let specs = match tab.tools().current() {
        Tool::Pen(mode) => with_pen(*mode),
        Tool::Selection(_) => WITH_SELECTION.to_vec(),
        Tool::Stamp(stamp) => with_stamp(tab, stamp.rule() != tab.world().rule()),
        Tool::None if tab.playback().is_playing() => WHILE_PLAYING.to_vec(),
        Tool::None => while_paused(tab, app.clipboard.is_some()),
    };
    let optional = specs
        .into_iter()
        .filter_map(|(commands, label)| Hint::for_keys(keymap, commands, label))
        .collect();
    Hints { optional, pinned }
}

fn with_pen(mode: PenMode) -> Vec<HintSpec> {
    vec![
        (&[MoveLeft, MoveDown, MoveUp, MoveRight], "move"),
        (&[CyclePen], if mode == PenMode::Draw { "erase" } else { "pen off" }),
        (&[Cancel], "done"),
        (&[Undo], "undo"),
    ]
}

fn with_stamp(tab: &Tab, has_other_rule: bool) -> Vec<HintSpec> {
    let mut specs: Vec<HintSpec> = vec![(&[Toggle], "place")];
    if has_other_rule {
        specs.push((&[AdoptRule], "adopt its rule"));
    }
    specs.push((&[Cancel], if tab.is_moving_cut() { "remove" } else { "done" }));
    specs.extend_from_slice(WITH_STAMP);
    specs
}

fn while_paused(tab: &Tab, can_paste: bool) -> Vec<HintSpec> {
    let history = tab.history();
    let has_stepped = history.has_stepped();
    let is_on_object = NearbyObject::find(tab.world(), tab.cursor()).is_some();
    let candidates: [(bool, HintSpec); _] = [
        (true, (&[StepForward], "step")),
        (has_stepped, (&[StepBack], "back")),
        (true, (&[PlayOrPause], "run")),
        (has_stepped, (&[Rewind], "to start")),
        (!has_stepped, (&[Toggle], "draw")),
        (is_on_object && history.can_undo(), (&[Cut], "move")),
        (!has_stepped && history.can_undo(), (&[Undo], "undo")),
        (history.can_redo(), (&[Redo], "redo")),
        (tab.is_unsaved(), (&[Save], "save")),
        (true, (&[PickPattern], "patterns")),
        (can_paste, (&[Paste], "paste")),
        (has_stepped, (&[Toggle], "draw")),
    ];
    let relevant = candidates.into_iter().filter(|(applies, _)| *applies).map(|(_, spec)| spec);
    relevant.chain(WHILE_PAUSED.iter().copied()).unique().collect()
}
