//! Feeds the parser bytes at chosen times, and checks the input that comes out.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::parser::InputParser;
use super::{Input, MouseReport, Reply};
use crate::app::input::key::{Direction, Key};
use crate::app::input::mouse::Gesture;
use crate::render::colour::Rgb;

const ESC: Input = Input::Key(Key::Esc);
const UP: Input = Input::Key(Key::Arrow(Direction::Up));
const ACKNOWLEDGEMENT: &str = "\x1b[?62;22c";
const RABBITS: &str =
    "#N Rabbits\r#C A methuselah.\rx = 7, y = 3, rule = B3/S23\ro3b3o$3o2bo$bo!\r";

/// Parses pieces that each arrive some milliseconds after the one before, and then waits for ever.
fn parse_pieces(pieces: &[(u64, impl AsRef<[u8]>)]) -> Vec<Input> {
    let mut parser = InputParser::default();
    let mut now = Duration::ZERO;
    let mut inputs = Vec::new();
    for (gap, bytes) in pieces {
        now += Duration::from_millis(*gap);
        inputs.extend(parser.expire(now));
        inputs.extend(parser.feed(bytes.as_ref(), now));
    }
    inputs.extend(parser.expire(Duration::MAX));
    inputs
}

fn parse(text: &str) -> Vec<Input> {
    parse_pieces(&[(0, text)])
}

fn keys(text: &str) -> Vec<Input> {
    let key = |c| if c == '\x1b' { Key::Esc } else { super::key_for(c).unwrap() };
    text.chars().map(key).map(Input::Key).collect()
}

fn paste(text: &str) -> Input {
    Input::Paste(text.into())
}

fn mouse(gesture: Gesture, column: u16, row: u16) -> Input {
    Input::Mouse(MouseReport { gesture, x: column - 1, y: row - 1 })
}

/// Sequences that terminals send, each with what it means to the program.
fn sequences() -> Vec<(&'static str, Option<Input>)> {
    let key = |key| Some(Input::Key(key));
    let reply = |reply| Some(Input::Reply(reply));
    vec![
        ("\x1b[A", Some(UP)),
        ("\x1bOA", Some(UP)),
        ("\x1b[1;2D", key(Key::ShiftArrow(Direction::Left))),
        ("\x1b[3~", key(Key::Delete)),
        ("\x1b[H", key(Key::Home)),
        ("\x1bOP", key(Key::Function(1))),
        ("\x1b[[A", key(Key::Function(1))),
        ("\x1b[99;5u", key(Key::Ctrl('c'))),
        ("\x1b[<0;12;5M", Some(mouse(Gesture::Press, 12, 5))),
        ("\x1b[<32;113;5M", Some(mouse(Gesture::Drag, 113, 5))),
        ("\x1b[<0;12;5m", Some(mouse(Gesture::Release, 12, 5))),
        ("\x1b[M qR", Some(mouse(Gesture::Press, 81, 50))),
        ("\x1b[200~#N q\rRsq\x1b[2J é!\x1b[201~", Some(paste("#N q\rRsq\x1b[2J é!"))),
        ("\x1b[<35;1;1M", None),
        ("\x1b[?2026;2$y", None),
        ("\x1b[>41;379;0c", None),
        ("\x1b[=1;2q", None),
        ("\x1b[6;20;10t", reply(Reply::CharacterSize((10, 20)))),
        ("\x1b[?2;0;1000;900S", reply(Reply::MaxSixelSize((1000, 900)))),
        ("\x1b[?2;3;0S", None),
        ("\x1b[?1016;2$y", reply(Reply::PixelMouse)),
        ("\x1b[2;3R", reply(Reply::CursorColumn(3))),
        ("\x1b_Gi=31;ENOTSUPPORTED:q\x1b\\", None),
        ("\x1b[27;5;113~", None),
        ("\x1b]11;rgb:1010/ffff/0000\x07", reply(Reply::Background(Rgb([16, 255, 0])))),
        ("\x1b]52;c;cXFx\x1b\\", None),
        ("\x1bP>|XTerm(379)\x1b\\", None),
        ("\x1b_Gi=31;OK\x1b\\", reply(Reply::KittyGraphics)),
    ]
}

#[test]
fn a_sequence_counts_whole_even_if_its_esc_comes_early() {
    let short_unknown = ["\x1b[E", "\x1b[a", "\x1bOq", "\x1b[2$", "\x1b[I", "\x1bXqq\x1b\\"];
    for (sequence, meaning) in sequences().into_iter().chain(short_unknown.map(|s| (s, None))) {
        let meaning = Vec::from_iter(meaning);
        let after_esc = [vec![ESC], meaning.clone()].concat();
        let (esc, tail) = sequence.split_at(1);
        assert_eq!(parse(sequence), meaning, "{sequence:?}");
        assert_eq!(parse_pieces(&[(0, esc), (5, tail)]), meaning, "{sequence:?}");
        assert_eq!(parse(&format!("\x1b{sequence}")), after_esc, "{sequence:?}");
        for gap in [20, 250, 490] {
            assert_eq!(parse_pieces(&[(0, esc), (gap, tail)]), after_esc, "{sequence:?}");
        }
    }
}

#[test]
fn an_acknowledgement_does_not_separate_an_esc_from_its_tail() {
    let inputs = parse_pieces(&[(0, "\x1b"), (30, ACKNOWLEDGEMENT), (100, "[A")]);
    assert_eq!(inputs, [ESC, Input::Acknowledgement, UP]);
}

#[test]
fn esc_and_then_typed_keys_stay_keys() {
    for typed in ["[", "P", "]", "X", "O", "[g", "[[", "[4g", "Pll ", "]]]", "P\r", "q"] {
        for gap in [20, 120] {
            let mut pieces = vec![(0, "\x1b".to_owned())];
            pieces.extend(typed.chars().map(|c| (gap, c.to_string())));
            assert_eq!(parse_pieces(&pieces), keys(&format!("\x1b{typed}")), "{typed:?} {gap}");
        }
    }
    assert_eq!(parse_pieces(&[(0, "\x1b"), (120, "["), (120, "A")]), keys("\x1b[A"));
    for script in ["\x1b[", "\x1bP", "\x1bP \r", "\x1b\x1b", "\x1bq", "\x1b]5g"] {
        assert_eq!(parse(script), keys(script));
    }
}

#[test]
fn half_a_sequence_never_becomes_keys() {
    for start in ["\x1b[<0;12", "\x1b[1;", "\x1b]11;rgb:00", "\x1b_Gi=31"] {
        assert_eq!(parse_pieces(&[(0, start), (2100, "g")]), keys("g"), "{start:?}");
        assert_eq!(parse(&format!("{start}\x1b[A")), [UP], "{start:?}");
    }
}

#[test]
fn a_paste_without_an_end_stops_after_two_seconds_of_silence() {
    let start = "\x1b[200~bo$2bo";
    let pieces = [(0, start), (1900, "$3o!"), (1500, ACKNOWLEDGEMENT), (600, "q")];
    let expected = [vec![Input::Acknowledgement, paste("bo$2bo$3o!")], keys("q")].concat();
    assert_eq!(parse_pieces(&pieces), expected);
    assert_eq!(parse_pieces(&[(0, start), (3000, "Rsq\x1b[201~")]), [paste("bo$2bo")]);
}

#[test]
fn a_burst_that_can_only_be_a_pattern_is_a_paste() {
    let patterns = [
        RABBITS,
        "bo$2bo$3o!",
        "3o!",
        "x=3,y=1\r3o",
        "Look at this quick one: bo$2bo$3o!",
        ".O.\r..O\rOOO",
        "**\n**\n",
        "!Name: Glider\r.O\r",
        "0 1 0\r\n0 1 0\r\n",
        "010\r010\r",
        "⬜⬛\r⬛⬜",
        "#Life 1.06\r0 0",
        "[M2] (golly)\r$$..*$",
        "xq4_153",
    ];
    for pattern in patterns {
        assert_eq!(parse(pattern), [paste(pattern)]);
    }
}

#[test]
fn a_paste_may_come_in_pieces_and_be_followed_by_a_key() {
    let (comments, cells) = RABBITS.split_at(8);
    let pieces = [(0, comments), (200, cells), (20, " ")];
    assert_eq!(parse_pieces(&pieces), [vec![paste(RABBITS)], keys(" ")].concat());
}

#[test]
fn other_bursts_stay_keys() {
    let flood = "g".repeat(3000);
    let scripts = [
        "n9 9\r l l \rsquick.rle\rq",
        "bo",
        "oglider\r1000g",
        ":rule B3/S23\r:goto 1e6\r",
        "20+\r20+\r",
        "..x",
        "sa$b.rle\r",
        "n\r\r",
        &flood,
    ];
    for script in scripts {
        assert_eq!(parse(script), keys(script));
    }
}

#[test]
fn an_endless_flood_of_keys_is_not_held_back() {
    let mut parser = InputParser::default();
    let released: usize =
        (0..1000).map(|ms| parser.feed(b"g", Duration::from_millis(ms)).len()).sum();
    assert!(released >= 600);
}

#[test]
fn a_dropped_path_is_no_keys() {
    for path in ["/home/ada/quick.rle ", "'/tmp/my soup.rle'", "file:///tmp/a.rle", r"C:\a.rle"] {
        assert_eq!(parse(path), [Input::Path(path.into())]);
    }
}

/// Cuts `bytes` into pieces, where a gap of 0 before a byte means no cut.
fn cut(bytes: &[u8], gaps: &[u64]) -> Vec<(u64, Vec<u8>)> {
    let mut pieces = vec![(0, Vec::new())];
    for (&byte, &gap) in bytes.iter().zip(gaps.iter().cycle()) {
        match pieces.last_mut() {
            Some((_, piece)) if gap == 0 => piece.push(byte),
            _ => pieces.push((gap, vec![byte])),
        }
    }
    pieces
}

/// Keys, mouse reports, pastes and replies, each with its meaning.
fn events() -> impl Strategy<Value = Vec<(&'static str, Option<Input>)>> {
    let typed = ["g", "q", " ", "[", "P", "A", "M", "\r", "é", "界", "\x03"];
    let mut choices = sequences();
    choices.extend(typed.map(|text| (text, keys(text).pop())));
    prop::collection::vec(prop::sample::select(choices), 1..12)
}

fn gaps() -> impl Strategy<Value = Vec<u64>> {
    prop::collection::vec(prop_oneof![3 => Just(0), 1 => 1..45_u64], 1..200)
}

proptest! {
    #![proptest_config(Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn cutting_a_stream_changes_nothing_but_an_extra_esc(events in events(), gaps in gaps()) {
        let stream: String = events.iter().map(|(bytes, _)| *bytes).collect();
        // Replies may overtake keys, so each kind is compared in its own order.
        let is_reply = |input: &Input| matches!(input, Input::Reply(_));
        let mut expected: Vec<_> = events.into_iter().filter_map(|(_, meaning)| meaning).collect();
        expected.sort_by_key(is_reply);
        let pieces = cut(stream.as_bytes(), &gaps);
        let cuts_after_esc = pieces.iter().filter(|(_, piece)| piece.ends_with(b"\x1b")).count();

        let (escs, mut inputs): (Vec<_>, Vec<_>) =
            parse_pieces(&pieces).into_iter().partition(|input| *input == ESC);
        inputs.sort_by_key(is_reply);
        prop_assert_eq!(inputs, expected);
        prop_assert!(escs.len() <= cuts_after_esc);
    }

    #[test]
    fn a_key_works_after_any_bytes_and_a_pause(
        bytes in prop::collection::vec(
            prop_oneof![any::<u8>(), prop::sample::select(b"\x1b\x1b\x1b[[<;:01293uM~".to_vec())],
            0..40,
        ),
        gaps in gaps(),
    ) {
        let mut pieces = cut(&bytes, &gaps);
        pieces.push((2500, b"q".to_vec()));
        prop_assert_eq!(parse_pieces(&pieces).pop(), keys("q").pop());
    }
}
