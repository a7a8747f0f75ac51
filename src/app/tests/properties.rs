//! What holds after any sequence of actions.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn seeded_config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1970);
    let fixed =
        ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() };
    proptest::test_runner::contextualize_config(fixed)
}

fn scripts(pieces: &'static [&'static str]) -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(prop::sample::select(pieces), 0..25)
}

#[rustfmt::skip]
const EVERYDAY: &[&str] = &[
    "g", "250g", " ", "l", "3k", "J", "[", "]", "w", "R", "oacorn\n", "n9 12\n", ":size 30 30\n", ":rule B36/S23\n",
    "b", "120b", "r", "u", "U", "d", "v", "a", "c", "X", "P", ">", "x", ".", "m", "\x7f", "\x08", "pglider\n",
    "\x1b", ",", "pacorn\n", "e", "S", "t", "ij\n", ":settle\n",
];

#[rustfmt::skip]
const EXTREME: &[&str] = &[
    "99[", "[", "]", "99]", "f", "w", " ", "g", "l", "k", "99999999999999999999L", "99999999999999999999J",
    "99999999999999999999H", "99999999999999999999K", "n1 1\n", "n2e9 2e9 wrap\n", "nendless\n", ":size 3 2e9\n", "\x1b",
    "u", "U", "v", "a", "X", "P", ">", "y", "m", "pglider\n", "e", "t", "i\n",
];

#[rustfmt::skip]
const ANY_KEY: &str = "ggGbbr\n\n\n+-hjklHJKL    dRnwuUvacXP\x7f\x08\x1b\x1bpxy><,.mA[]fMeSti?:os\t23";

fn any_pointing() -> impl Strategy<Value = Move> {
    use Mouse::*;
    let mouse = prop::sample::select(
        &[Press, Drag, RightPress, RightDrag, Release, WheelUp, WheelDown][..],
    );
    (mouse, -1..80_i64, -1..22_i64).prop_map(|(mouse, x, y)| Move::Point(mouse, x, y))
}

fn any_action() -> impl Strategy<Value = Move> {
    prop_oneof![
        8 => prop::sample::select(ANY_KEY.chars().collect_vec()).prop_map(|key| Move::Keys(key.into())),
        6 => prop::sample::select(EVERYDAY).prop_map(|keys| Move::Keys(format!("\x1b{keys}"))),
        2 => any_pointing(),
        1 => prop::sample::select(&["3o!", "x = 2, y = 1, rule = B2/S\n2o!", "q"][..]).prop_map(Move::Paste),
        3 => (0..700_u64).prop_map(Move::Wait),
        6 => Just(Move::FinishJob),
    ]
}

#[derive(Clone, Debug)]
enum Move {
    Keys(String),
    Point(Mouse, i64, i64),
    Paste(&'static str),
    Wait(u64),
    FinishJob,
}

/// Then it stops whatever is under way, and closes any dialog.
fn play(it: &mut Harness, moves: &[Move]) {
    let mut now = 0;
    for step in moves {
        match *step {
            Move::Keys(ref keys) => it.rush(keys),
            Move::Point(mouse, x, y) => it.act(Action::Mouse(mouse, (x, y))),
            Move::Paste(text) => it.act(Action::Paste(text.into())),
            Move::Wait(millis) => {
                now += millis;
                it.tick(now)
            }
            Move::FinishJob => it.finish_job(),
        };
    }
    it.tick(now + 1000).keys("\x1b\x1b\x1b\x1b\x1b");
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn undoing_everything_gives_the_first_world_and_redoing_it_the_last(
        moves in prop::collection::vec(any_action(), 0..80),
    ) {
        let mut it = Harness::of(GLIDER_IN_WALLS);
        let first = it.app.world().clone();
        play(&mut it, &moves);
        let mut worlds = vec![it.app.world().clone()];
        while it.app.history.can_undo() {
            worlds.push(it.keys("u").app.world().clone());
        }
        prop_assert_eq!((worlds.pop(), it.app.document.id.0), (Some(first), 0));
        for world in worlds.iter().rev() {
            prop_assert_eq!(it.keys("U").app.world(), world);
        }
    }

    #[test]
    fn the_history_keeps_to_its_budget_and_what_it_keeps_is_right(
        moves in prop::collection::vec(any_action(), 40..80),
    ) {
        const BUDGET: usize = 12_000;
        let [mut small, mut whole] = [(); 2].map(|()| Harness::of(GLIDER_IN_WALLS));
        for it in [&mut small, &mut whole] {
            play(it, &moves);
        }
        small.app.history.set_budget(BUDGET);
        let had_redo = small.app.history.can_redo();
        let (bytes, mut steps) = (small.app.history.bytes(), 0);
        while small.app.history.can_undo() {
            prop_assert_eq!(small.keys("u").app.world(), whole.keys("u").app.world());
            steps += 1;
        }
        prop_assert!(bytes <= BUDGET || steps <= 3 || had_redo);
    }

    #[test]
    fn typing_fast_gives_the_same_world_as_typing_slowly(script in scripts(EVERYDAY)) {
        let (mut fast, mut slow) = (Harness::of("r-pentomino"), Harness::of("r-pentomino"));
        fast.rush(&script.concat()).settle();
        slow.keys(&script.concat());
        prop_assert_eq!((fast.app.world(), fast.app.cursor), (slow.app.world(), slow.app.cursor));
    }

    #[test]
    fn the_cursor_stays_in_view_when_the_mouse_comes_between_extreme_keys(
        script in scripts(EXTREME),
        moves in prop::collection::vec(prop_oneof![any_pointing(), Just(Move::FinishJob)], 50),
    ) {
        let mut it = Harness::of("glider");
        let keys = script.into_iter().map(|keys| Move::Keys(keys.into()));
        play(&mut it, &keys.interleave(moves).collect_vec());
        prop_assert!(it.app.view.shows(it.app.cursor));
    }

    #[test]
    fn the_cursor_is_always_in_view_and_resizing_changes_no_world(
        script in scripts(EXTREME),
        sizes in prop::collection::vec((0..90_u16, 0..30_u16), 25),
    ) {
        let mut it = Harness::of("glider");
        for (keys, (columns, rows)) in script.into_iter().zip(sizes) {
            let before = it.keys(keys).app.world().clone();
            for action in [Action::Tick(Duration::ZERO), Action::Resize(Viewport { columns, rows })] {
                let App { view, cursor, .. } = it.act(action).app;
                prop_assert!(view.dots().contains(view.scale().dot(cursor)));
                prop_assert!(before.grid().limits().contains(cursor));
            }
            prop_assert_eq!(it.app.world(), &before);
        }
    }
}
