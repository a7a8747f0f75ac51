//! Tests of the tutor. They play the lessons as a user who follows the instructions would.

use super::*;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::table;
use crate::app::tutor::lessons;

/// The space on a screen of 80×24.
const SMALL: Viewport = Viewport::text(78, 20);

const DRAW_BLINKER: &[UserInput] =
    &[Run(Toggle), Run(MoveRight), Run(Toggle), Run(MoveRight), Run(Toggle)];
const PLAY: &[UserInput] = &[Run(PlayOrPause)];

/// What the user does in each step of each lesson. A world that then runs is left running until the
/// step ends.
#[rustfmt::skip]
const SOLUTIONS: &[&[&[UserInput]]] = &[
    &[&[Repeat(3, MoveRight), Repeat(2, MoveUp)], &[Run(StepForward)], &[Run(StepForward)]],
    &[
        &[Run(Toggle), Run(MoveRight), Run(Toggle), Run(MoveDown), Run(Toggle), Run(MoveLeft), Run(Toggle)],
        &[Run(StepForward)],
    ],
    &[DRAW_BLINKER, PLAY, PLAY],
    &[
        &[
            Run(Toggle), Run(MoveRight), Run(MoveDown), Run(Toggle), Run(MoveDown), Run(Toggle),
            Run(MoveLeft), Run(Toggle), Run(MoveLeft), Run(Toggle),
        ],
        &[Repeat(4, StepForward)],
        PLAY,
    ],
    &[PLAY, &[Run(Rewind)], &[Run(SetEdges)], PLAY],
    &[&[Run(Toggle)], &[Repeat(3, StepForward)], &[Repeat(3, StepBack)], &[Run(Undo)]],
    &[&[Answer(PickPattern, "lwss")], &[Run(TurnRight)], &[Run(Toggle), Run(Cancel)], PLAY],
    &[
        PLAY,
        &[Run(Rewind)],
        &[Repeat(3, MoveLeft), Repeat(3, MoveUp), Run(Cut)],
        &[Run(MoveRight), Run(Toggle)],
        &[Run(Cancel)],
        PLAY,
    ],
    &[&[Run(Settle)], &[Run(Fit)], &[Run(ShowReport)]],
    &[
        &[
            Run(Toggle), Run(MoveRight), Run(Toggle), Run(MoveRight), Run(Toggle), Run(MoveDown),
            Run(MoveLeft), Run(Toggle), Run(MoveLeft), Run(Toggle), Run(MoveLeft), Run(Toggle),
        ],
        &[Answer(Save, "mine.rle")],
    ],
];

fn small_simulator(keymap: Keymap) -> Simulator {
    Simulator::new(
        opened("pulsar").unwrap(),
        Setup { full_viewport: SMALL, keymap, ..Simulator::setup() },
    )
}

/// The indices of the lesson and the step that are shown.
fn place(simulator: &Simulator) -> Option<(usize, usize)> {
    simulator.app.tutor().place().map(|place| (place.lesson_index, place.step_index))
}

fn play_every_lesson(keymap: Keymap) {
    let mut simulator = small_simulator(keymap.clone());
    simulator.run(Tutor);
    assert_eq!(SOLUTIONS.len(), lessons::all().len());
    let mut millis = 0;
    for (lesson_index, (lesson, solutions)) in lessons::all().iter().zip(SOLUTIONS).enumerate() {
        for (step_index, (step, inputs)) in lesson.steps().iter().zip(*solutions).enumerate() {
            let this_step = Some((lesson_index, step_index));
            assert_eq!(place(simulator.finish_analysis()), this_step, "it ended by itself");
            assert_names_keys(&step.instructions(&keymap), inputs, &keymap);
            simulator.perform(inputs).finish_analysis();
            for _ in 0..100 {
                if place(&simulator) == this_step && simulator.tab().playback().is_playing() {
                    millis += 100;
                    simulator.tick(millis);
                }
            }
            assert_eq!(
                place(&simulator),
                Some((lesson_index, step_index + 1)),
                "{}",
                simulator.notice()
            );
        }
        assert!(simulator.app.tutor().place().unwrap().is_lesson_done());
        if simulator.dialog().is_some() {
            simulator.press(Key::Esc);
        }
        simulator.run(NextPattern);
    }
    assert_eq!(place(&simulator), None);
    assert_eq!(simulator.saved("mine.rle").live(), 6);
}

/// Checks that the text names the key of each command that the solution gives. The first lessons
/// teach moving and drawing, so the later ones need not name those keys.
fn assert_names_keys(instructions: &lessons::Instructions, inputs: &[UserInput], keymap: &Keymap) {
    let named = instructions.keys.iter().map(|key| &instructions.text[key.clone()]).collect_vec();
    assert!(!named.iter().any(|key| key.starts_with('{')), "{named:?} has an unknown command");
    for input in inputs {
        let (Run(command) | Repeat(_, command) | Answer(command, _)) = *input else { continue };
        if ![MoveLeft, MoveDown, MoveUp, MoveRight, Toggle].contains(&command) {
            let label = keymap.label(command);
            assert!(named.iter().any(|key| key.starts_with(&label)), "{named:?} lacks {label}");
        }
    }
}

#[test]
fn every_lesson_can_be_played_with_the_default_keys() {
    play_every_lesson(Keymap::default());
}

#[test]
fn every_lesson_can_be_played_with_other_keys() {
    let mut keymap = Keymap::default();
    let commands = table::all().filter(|command| command.id() != ShowPalette);
    for (command, letter) in commands.zip('а'..) {
        keymap.bind(command.id(), &[Key::Char(letter)]).unwrap();
    }
    let first_step = lessons::all()[0].steps()[0].instructions(&keymap);
    assert!(first_step.text.contains(&keymap.label(MoveLeft)));
    play_every_lesson(keymap);
}

#[test]
fn a_wrong_answer_does_not_end_a_step() {
    let mut simulator = small_simulator(Keymap::default());
    simulator.answer(Tutor, "2").perform(DRAW_BLINKER).finish_analysis();
    assert_eq!(place(&simulator), Some((1, 0)));
}

#[test]
fn a_stray_enter_gives_a_hint_and_spoils_nothing() {
    let mut simulator = small_simulator(Keymap::default());
    assert!(simulator.run_all([Tutor, PlayOrPause]).notice().starts_with("Not this cell"));
    assert_eq!(simulator.run(StepForward).tick(1000).generation(), 0);
    let notice = simulator.answer(Tutor, "6").run_all([Toggle, PlayOrPause]).notice();
    assert_eq!(notice, "Take single steps for now, with g");
}

#[test]
fn a_world_that_is_opened_during_a_lesson_is_free_to_run() {
    let mut simulator = small_simulator(Keymap::default());
    assert_eq!(simulator.answer(Tutor, "6").run(StepForward).generation(), 0);
    assert_eq!(simulator.answer(Open, "glider").run(StepForward).generation(), 1);
}

#[test]
fn lessons_can_be_skipped_repeated_and_left() {
    let mut simulator = small_simulator(Keymap::default());
    assert_eq!(place(simulator.run_all([Tutor, NextPattern, NextPattern])), Some((2, 0)));
    assert_eq!(simulator.run_all([Toggle, PreviousPattern]).live(), 0);
    assert_eq!(place(&simulator), Some((2, 0)));
    assert_eq!(place(simulator.run(PreviousPattern)), Some((1, 0)));
    assert_eq!(simulator.run(Cancel).notice(), "z leaves the tutor");

    assert_eq!(place(simulator.run(Tutor)), None);
    assert_eq!(simulator.view().viewport().rows, SMALL.rows);
    assert_eq!(place(simulator.run(Tutor)), Some((1, 0)));
    assert_eq!(place(simulator.answer(OpenFromGallery, "pulsar")), None);
    assert_eq!(simulator.answer(Tutor, "11").notice(), "There are 10 lessons");
}

#[test]
fn undo_brings_back_the_drawing_that_the_tutor_replaced() {
    let mut simulator = Simulator::of("20 20 0");
    assert!(simulator.draw_line(7).run(Tutor).notice().starts_with("u brings"));
    assert_eq!(simulator.run(Undo).live(), 7);
}
