//! What holds after any sequence of actions.

mod symmetry;
mod tabs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::app::tab::document::Revision;
use crate::files::autosave::WorkKind;

/// The history's budget in the tests that starve it: room for a few dozen small steps.
const SMALL_BUDGET: usize = 12_000;

/// A count that takes the cursor beyond any world.
const ENDLESSLY: u128 = 99_999_999_999_999_999_999;

/// A few inputs that belong together, such as a command with its answer.
type Script = &'static [UserInput];

/// The things that an ordinary user does.
#[rustfmt::skip]
const EVERYDAY: &[Script] = &[
    &[Run(StepForward)], &[Repeat(250, StepForward)], &[Run(StepBack)], &[Repeat(120, StepBack)],
    &[Run(Rewind)], &[Run(Undo)], &[Run(Redo)], &[Run(Cancel)],
    &[Run(MoveRight)], &[Repeat(3, MoveUp)], &[Run(MoveFarDown)], &[Run(ZoomOut)], &[Run(ZoomIn)],
    &[Run(Toggle)], &[Run(CyclePen)], &[Run(FillAtRandom)], &[Run(Clear)], &[Run(Erase)],
    &[Run(SetEdges)], &[Answer(Open, "acorn")], &[Answer(NewWorld, "9 12")],
    &[Answer(SetSize, "30 30")], &[Answer(SetRule, "B36/S23")],
    &[Run(Select)], &[Run(SelectAll)], &[Run(CopyCells)], &[Run(Cut)], &[Run(Paste)],
    &[Run(TurnRight)], &[Run(FlipX)], &[Run(NextPhase)], &[Run(PreviousPhase)], &[Run(CyclePasteMode)],
    &[Answer(PickPattern, "glider")], &[Answer(PickPattern, "acorn")],
    &[Run(CycleColouring)], &[Run(ToggleSidebar)], &[Run(ToggleFollow)], &[Run(Settle)],
    &[Run(ShowReport), Run(MoveDown), Press(Key::Enter)],
    &[Answer(SetSymmetry, "C4_4")], &[Run(DrawLine)], &[Repeat(2, MoveDownLeft)], &[Answer(WriteRows, "x.xx")],
    &[Run(Invert)], &[Run(Crop)], &[Run(AdvanceInside)], &[Run(ToggleMovesByCell)], &[Answer(SetGeneration, "5")],
    &[Answer(SetRule, "Star Wars")], &[Answer(SetRule, "WireWorld")], &[Run(ToggleEnvelope)], &[Run(Mark)],
    &[Run(ClearEnvelope)], &[Answer(SetState, "1")], &[Run(NextState)], &[Run(PickState)],
];

/// The things that take the view and the grid to their limits.
#[rustfmt::skip]
const EXTREME: &[Script] = &[
    &[Run(ZoomOut)], &[Repeat(99, ZoomOut)], &[Run(ZoomIn)], &[Repeat(99, ZoomIn)], &[Run(Fit)],
    &[Run(MoveRight)], &[Run(MoveUp)],
    &[Repeat(ENDLESSLY, MoveFarRight)], &[Repeat(ENDLESSLY, MoveFarDown)],
    &[Repeat(ENDLESSLY, MoveFarLeft)], &[Repeat(ENDLESSLY, MoveFarUp)],
    &[Answer(NewWorld, "1 1")], &[Answer(NewWorld, "2e9 2e9 wrap")], &[Answer(NewWorld, "endless")],
    &[Answer(SetSize, "3 2e9")], &[Run(SetEdges)],
    &[Run(Toggle)], &[Run(StepForward)], &[Run(Cancel)], &[Run(Undo)], &[Run(Redo)],
    &[Run(Select)], &[Run(SelectAll)], &[Run(Cut)], &[Run(Paste)],
    &[Run(TurnRight)], &[Run(FlipY)], &[Run(CyclePasteMode)], &[Answer(PickPattern, "glider")],
    &[Run(CycleColouring)], &[Run(ToggleFollow)], &[Run(ShowReport), Press(Key::Enter)],
    &[Repeat(ENDLESSLY, MoveUpLeft)], &[Repeat(ENDLESSLY, MoveDownRight)], &[Run(FitSelection)],
    &[Answer(SetSymmetry, "D8_4")], &[Run(DrawLine)], &[Answer(WriteRows, "x/.x")], &[Run(Crop)],
    &[Run(ToggleEnvelope)], &[Run(NextState)], &[Run(Mark)], &[Run(Unmark)],
];

/// The ways to draw by hand.
#[rustfmt::skip]
const DRAWING: &[Script] = &[
    &[Run(MoveRight), Run(Toggle)],
    &[Run(CyclePen), Repeat(4, MoveDown), Run(Cancel)],
    &[Run(CyclePen), Run(MoveLeft), Run(MoveLeft), Run(MoveUp), Run(Cancel)],
    &[Answer(PickPattern, "glider"), Run(Toggle), Run(Cancel)],
];

/// The ways to clear, replace, shrink or undo a drawing.
#[rustfmt::skip]
const DESTROYING: &[Script] = &[
    &[Run(Undo)], &[Run(Undo)], &[Repeat(3, Undo)], &[Run(Clear)], &[Run(FillAtRandom)],
    &[Answer(Open, "acorn")], &[Answer(NewWorld, "20 20")], &[Answer(SetSize, "2 2")],
    &[Run(SelectAll), Run(Erase)], &[Run(SelectAll), Run(Cut), Run(Cancel)],
    &[Run(Select), Repeat(3, MoveUp), Run(FillAtRandom), Run(Cancel)],
];

/// The things that happen between drawing and destroying.
#[rustfmt::skip]
const IN_BETWEEN: &[Script] = &[
    &[Run(StepForward)], &[Run(Rewind)], &[Run(Redo)], &[Repeat(3, MoveUp)], &[Run(SetEdges)],
];

/// The characters for random typing: every printable key that is bound, except those that quit or open a tab,
/// and two digits. The most common ones come more than once.
const CHARACTERS: &str =
    "ggGbbr+-hjklHJKL    dRnwuUvacXPpxy><,.mA[]fMeSti?:os23|\\#\"(){}'@;~ZIE!$&Y*";

/// The other keys for random typing.
#[rustfmt::skip]
const NAMED_KEYS: [Key; 8] = [
    Key::Enter, Key::Enter, Key::Enter, Key::Esc, Key::Esc, Key::Delete, Key::Backspace, Key::Tab,
];

/// Something that happens to the simulator while its jobs are held.
#[derive(Clone, Debug)]
enum TestEvent {
    Key(Key),
    Script(Script),
    /// Esc and then the script, so that the script is not typed into an open dialog.
    EscAndScript(Script),
    Mouse(Gesture, i64, i64),
    PasteText(&'static str),
    WaitMillis(u64),
    FinishOneJob,
}

fn seeded_config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1970);
    let fixed =
        ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() };
    proptest::test_runner::contextualize_config(fixed)
}

fn scripts_from(choices: &'static [Script]) -> impl Strategy<Value = Vec<Script>> {
    prop::collection::vec(prop::sample::select(choices), 0..25)
}

fn any_mouse_event() -> impl Strategy<Value = TestEvent> {
    use Gesture::*;
    let gestures = vec![Press, Drag, RightPress, RightDrag, Release, WheelUp, WheelDown];
    (prop::sample::select(gestures), -1..80_i64, -1..22_i64)
        .prop_map(|(gesture, column, row)| TestEvent::Mouse(gesture, column, row))
}

fn any_event() -> impl Strategy<Value = TestEvent> {
    let keys = CHARACTERS.chars().map(Key::Char).chain(NAMED_KEYS).collect_vec();
    let pastes = vec![
        "3o!",
        "x = 2, y = 1, rule = B2/S\n2o!",
        "x = 3, y = 1, rule = LifeHistory\nCBD!",
        "q",
    ];
    prop_oneof![
        8 => prop::sample::select(keys).prop_map(TestEvent::Key),
        6 => prop::sample::select(EVERYDAY).prop_map(TestEvent::EscAndScript),
        2 => any_mouse_event(),
        1 => prop::sample::select(pastes).prop_map(TestEvent::PasteText),
        3 => (0..700_u64).prop_map(TestEvent::WaitMillis),
        6 => Just(TestEvent::FinishOneJob),
    ]
}

impl TestEvent {
    /// `now` is the time in milliseconds, which waiting advances.
    fn happen_to(&self, simulator: &mut Simulator, now: &mut u64) {
        match *self {
            Self::Key(key) => simulator.press(key),
            Self::Script(script) => simulator.perform(script),
            Self::EscAndScript(script) => simulator.press(Key::Esc).perform(script),
            Self::Mouse(gesture, column, row) => simulator.mouse(gesture, column, row),
            Self::PasteText(text) => simulator.paste(text),
            Self::WaitMillis(millis) => {
                *now += millis;
                simulator.tick(*now)
            }
            Self::FinishOneJob => simulator.finish_one_job(),
        };
    }
}

/// Lets the events happen to a new simulator, and then stops everything.
fn after_events(source: &str, events: &[TestEvent]) -> Simulator {
    let mut simulator = Simulator::of(source);
    let mut now = 0;
    simulator.hold_jobs();
    for event in events {
        event.happen_to(&mut simulator, &mut now);
    }
    stop_everything(&mut simulator, now);
    simulator
}

/// Closes any dialog, stops whatever is under way, and puts the tool away.
fn stop_everything(simulator: &mut Simulator, now: u64) {
    simulator.tick(now + 1000).run(Cancel).finish_jobs().run_all([Cancel; 4]);
}

/// The worlds that a user who follows `scripts` draws by hand and then destroys. A series of undos
/// destroys only the world that it starts from, and a smaller grid only one that loses cells.
fn destroyed_drawings(simulator: &mut Simulator, scripts: &[(Script, ScriptRole)]) -> Vec<World> {
    let mut drawn = Vec::new();
    let mut destroyed = Vec::new();
    let mut newest = Revision(0);
    let mut is_undoing = false;
    for (&(script, role), index) in scripts.iter().zip(0..) {
        let history = simulator.tick(200 * index).tab().history();
        let (before, revision) = (history.start().clone(), history.revision());
        let shown = simulator.live();
        let history = simulator.perform(script).tab().history();
        if history.revision() == revision {
            continue;
        }
        let after = history.start();
        let is_undo = history.revision() < revision;
        let loses_no_cell = matches!(script, [Answer(SetSize, _)]) && after.live() == shown;
        let erases_a_slip = matches!(script, [_, Run(Erase)]) && shown == 1;
        let is_exempt = (is_undo && is_undoing) || loses_no_cell || erases_a_slip;
        match role {
            ScriptRole::Drawing if after.live() > shown => drawn.push(history.revision()),
            ScriptRole::Destroying if drawn.contains(&revision) && !is_exempt => {
                destroyed.push(before)
            }
            _ => {}
        }
        is_undoing = is_undo || (is_undoing && history.revision() <= newest);
        newest = newest.max(history.revision());
    }
    destroyed
}

/// Which of [`DRAWING`], [`DESTROYING`] and [`IN_BETWEEN`] a script is from.
#[derive(Clone, Copy, Debug)]
enum ScriptRole {
    Drawing,
    Destroying,
    InBetween,
}

fn any_script_with_role() -> impl Strategy<Value = (Script, ScriptRole)> {
    prop_oneof![
        3 => (prop::sample::select(DRAWING), Just(ScriptRole::Drawing)),
        2 => (prop::sample::select(DESTROYING), Just(ScriptRole::Destroying)),
        1 => (prop::sample::select(IN_BETWEEN), Just(ScriptRole::InBetween)),
    ]
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn every_drawing_that_was_destroyed_is_in_an_autosave_after_quitting(
        scripts in prop::collection::vec(any_script_with_role(), 0..40),
    ) {
        let mut simulator = Simulator::of("20 20 0");
        let destroyed = destroyed_drawings(&mut simulator, &scripts);
        prop_assert!(simulator.run(Quit).has_quit);
        let on_disk = simulator.autosaves.iter().rev().unique_by(|draft| draft.slot);
        let kept = on_disk.filter(|draft| draft.kind != WorkKind::NotDrawn).collect_vec();
        for drawing in destroyed {
            prop_assert!(kept.iter().any(|draft| draft.start.0 == drawing), "{drawing:?}");
        }
    }

    #[test]
    fn undoing_everything_gives_the_first_world_and_redoing_it_the_last(
        events in prop::collection::vec(any_event(), 0..80),
    ) {
        let first = Simulator::of(GLIDER_IN_WALLS).world().clone();
        let mut simulator = after_events(GLIDER_IN_WALLS, &events);
        let mut worlds = vec![simulator.world().clone()];
        while simulator.tab().history().can_undo() {
            worlds.push(simulator.run(Undo).world().clone());
        }
        prop_assert_eq!(worlds.pop(), Some(first));
        prop_assert_eq!(simulator.tab().document().id(), Revision(0));
        for world in worlds.iter().rev() {
            prop_assert_eq!(simulator.run(Redo).world(), world);
        }
    }

    #[test]
    fn what_a_starved_history_keeps_is_right(events in prop::collection::vec(any_event(), 40..80)) {
        let mut starved = after_events(GLIDER_IN_WALLS, &events);
        let mut complete = after_events(GLIDER_IN_WALLS, &events);
        starved.app.tab.limit_history(SMALL_BUDGET);
        prop_assert_eq!(starved.tab().history().can_undo(), complete.tab().history().can_undo());
        while starved.tab().history().can_undo() {
            prop_assert_eq!(starved.run(Undo).world(), complete.run(Undo).world());
        }
    }

    #[test]
    fn a_starved_history_keeps_to_its_budget(events in prop::collection::vec(any_event(), 40..80)) {
        let mut simulator = after_events(GLIDER_IN_WALLS, &events);
        // The latest edit and the steps to redo are kept whatever they cost. After these commands
        // the latest edit is tiny and there is nothing to redo, so the budget must hold exactly.
        simulator.answer(NewWorld, "9 9").app.tab.limit_history(SMALL_BUDGET);
        prop_assert_eq!(crate::app::tools::cell_sets::occupied(simulator.run(Toggle).world()), 1);
        let bytes = simulator.tab().history().bytes();
        prop_assert!(bytes <= SMALL_BUDGET, "{bytes} bytes");
    }

    #[test]
    fn typing_fast_gives_the_same_world_as_typing_slowly(scripts in scripts_from(EVERYDAY)) {
        let inputs = scripts.concat();
        let mut fast = Simulator::of("r-pentomino");
        let mut slow = Simulator::of("r-pentomino");
        fast.hold_jobs().perform(&inputs).finish_jobs();
        slow.perform(&inputs);
        prop_assert_eq!((fast.world(), fast.cursor()), (slow.world(), slow.cursor()));
    }

    #[test]
    fn the_cursor_stays_in_view_when_the_mouse_comes_between_extreme_commands(
        scripts in scripts_from(EXTREME),
        others in prop::collection::vec(prop_oneof![any_mouse_event(), Just(TestEvent::FinishOneJob)], 50),
    ) {
        let events = scripts.into_iter().map(TestEvent::Script).interleave(others).collect_vec();
        let simulator = after_events("glider", &events);
        prop_assert!(simulator.view().shows(simulator.cursor()));
    }

    #[test]
    fn the_cursor_is_always_in_view_and_resizing_changes_no_world(
        scripts in scripts_from(EXTREME),
        sizes in prop::collection::vec((0..90_u16, 0..30_u16), 25),
    ) {
        let mut simulator = Simulator::of("glider");
        for (script, (columns, rows)) in scripts.into_iter().zip(sizes) {
            let before = simulator.perform(script).world().clone();
            for action in [Action::Tick(Duration::ZERO), Action::Resize(Viewport::text(columns, rows))] {
                let cursor = simulator.act(action).cursor();
                prop_assert!(simulator.view().shows(cursor));
                prop_assert!(before.grid().limits().contains(cursor));
            }
            prop_assert_eq!(simulator.world(), &before);
        }
    }
}
