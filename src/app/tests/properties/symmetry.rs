//! What holds for any edits under a symmetry, and for the verdict of any stamp.

use lifelens::Transform::{self, Clockwise, FlipX as MirrorX, FlipY as MirrorY};
use lifelens::internal::Symmetry;

use super::*;

/// Each of these makes one edit at most, and leaves no tool in hand.
#[rustfmt::skip]
const EDITS: &[Script] = &[
    &[Run(Toggle)], &[Run(Erase)], &[Run(Clear)], &[Run(FillAtRandom)],
    &[Run(CyclePen), Repeat(3, MoveRight), Repeat(2, MoveDownLeft)],
    &[Run(CyclePen), Run(CyclePen), Repeat(4, MoveUp), Run(MoveUpLeft)],
    &[Run(DrawLine), Repeat(5, MoveLeft), Repeat(2, MoveUp), Run(Toggle)],
    &[Run(DrawBox), Repeat(3, MoveDownRight), Run(Toggle)],
    &[Answer(WriteRows, "..xxx/x.x")],
    &[Answer(PickPattern, "glider"), Run(Toggle)],
    &[Answer(PickPattern, "acorn"), Run(TurnRight), Run(CyclePasteMode), Run(Toggle)],
    &[Run(Select), Repeat(4, MoveUpRight), Run(FillAtRandom)],
    &[Run(Select), Repeat(3, MoveDownLeft), Run(Erase)],
    &[Run(Select), Repeat(5, MoveUpLeft), Run(Invert)],
    &[Run(Select), Repeat(6, MoveDownRight), Run(Crop)],
    &[Run(Select), Repeat(4, MoveDownLeft), Run(AdvanceInside)],
    &[Run(Select), Repeat(4, MoveUpRight), Repeat(3, AdvanceOutside)],
    &[Run(Select), Repeat(3, MoveUpLeft), Run(MoveLeft), Run(TurnLeft)],
    &[Run(Select), Repeat(3, MoveDownRight), Run(FlipX)],
    &[Run(Select), Repeat(3, MoveUpRight), Run(Cut), Repeat(2, MoveDown), Run(Toggle)],
];

#[derive(Clone, Debug)]
enum Edit {
    Keys(Script),
    /// A drag of the mouse from one column and row to another.
    Drag([i64; 4]),
}

fn any_edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        9 => prop::sample::select(EDITS).prop_map(Edit::Keys),
        1 => [20..60_i64, 0..20, 20..60, 0..20].prop_map(Edit::Drag),
    ]
}

/// The flips and turns that generate the symmetry, and the smallest rectangle around its centre,
/// when the centre's cell is 0,0. Both are read from its name, and not from the code under test.
fn generators(symmetry: Symmetry) -> (&'static [&'static [Transform]], Rect) {
    let name = symmetry.plain_name();
    let group = name.trim_end_matches("-even").trim_end_matches("-mixed");
    let generators: &[&[Transform]] = match group {
        "left-right" => &[&[MirrorX]],
        "up-down" => &[&[MirrorY]],
        "cross" => &[&[MirrorX], &[MirrorY]],
        "eightfold" => &[&[MirrorX], &[Clockwise]],
        "diagonal" => &[&[Clockwise, MirrorX]],
        "other-diagonal" => &[&[Clockwise, MirrorY]],
        "both-diagonals" => &[&[Clockwise, MirrorX], &[Clockwise, MirrorY]],
        "half-turn" => &[&[Clockwise, Clockwise]],
        "quarter-turn" => &[&[Clockwise]],
        _ => &[],
    };
    let left = if name == group { 0 } else { -1 };
    let top = if name.ends_with("-even") { -1 } else { 0 };
    (generators, Rect { left, top, right: 0, bottom: 0 })
}

fn is_symmetric(world: &World, symmetry: Symmetry, cell: Point) -> bool {
    let (generators, centre) = generators(symmetry);
    generators.iter().all(|transforms| {
        let mut frame = centre.offset(cell.x, cell.y);
        let mut image = world.clone();
        for &transform in *transforms {
            image = image.transformed(transform, frame);
            frame = transform.apply_to_rect(frame);
        }
        image == *world
    })
}

proptest! {
    #![proptest_config(seeded_config(6))]

    #[test]
    fn edits_keep_a_world_symmetric_and_each_is_one_undo_step(
        edits in prop::collection::vec(any_edit(), 15),
        (x, y) in (-40..40_i64, -40..40_i64),
    ) {
        for symmetry in Symmetry::ALL {
            let mut simulator = Simulator::of("x = 0, y = 0\n!");
            simulator.answer(GoToCell, &format!("{x} {y}")).answer(SetSymmetry, symmetry.plain_name());
            for edit in &edits {
                let before = simulator.world().clone();
                match *edit {
                    Edit::Keys(script) => simulator.perform(script),
                    Edit::Drag([x0, y0, x1, y1]) => simulator
                        .mouse(Gesture::Press, x0, y0)
                        .mouse(Gesture::Drag, x1, y1)
                        .mouse(Gesture::Release, x1, y1),
                };
                let after = simulator.run(Cancel).world().clone();
                prop_assert!(is_symmetric(&after, symmetry, Point::new(x, y)), "{symmetry:?} {edit:?}");
                if after != before {
                    prop_assert_eq!(simulator.run(Undo).world(), &before);
                    prop_assert_eq!(simulator.run(Redo).world(), &after);
                }
            }
        }
    }
}

/// The things that change a floating stamp, or what it would do.
#[rustfmt::skip]
const STAMP_CHANGES: &[Script] = &[
    &[Run(MoveRight)], &[Repeat(2, MoveUp)], &[Repeat(3, MoveDownLeft)], &[Run(TurnRight)], &[Run(FlipX)],
    &[Run(NextPhase)], &[Run(CyclePasteMode)], &[Run(StepForward)], &[Run(ToggleGhost)],
    &[Answer(SetSymmetry, "left-right-even")], &[Answer(PickPattern, "blinker")],
];

proptest! {
    #![proptest_config(seeded_config(40))]

    #[test]
    fn the_verdict_of_a_floating_stamp_is_the_verdict_after_placing_it(
        source in prop::sample::select(&["glider", "block", "pulsar", GLIDER_IN_WALLS][..]),
        changes in prop::collection::vec(prop::sample::select(STAMP_CHANGES), 0..8),
    ) {
        let mut simulator = Simulator::of(source);
        simulator.answer(PickPattern, "glider").perform(&changes.concat()).finish_analysis();
        let floating = simulator.tab().stamp_verdict().unwrap().description().unwrap();
        let floating = (floating.title().map(str::to_owned), floating.sentence(9));

        let before = simulator.tab().history().revision();
        simulator.run_all([Toggle, Cancel]).finish_analysis();
        // A stamp that changes no cell starts no new run, so the old run's verdict stands.
        prop_assume!(simulator.tab().history().revision() != before);
        let placed = simulator.tab().identity(None).description().unwrap();
        prop_assert_eq!(floating, (placed.title().map(str::to_owned), placed.sentence(9)));
    }
}
