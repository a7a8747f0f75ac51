//! Tests of true pixels, with terminals that reply as kitty and a sixel terminal do.

use assert_cmd::cargo::cargo_bin_cmd;
use itertools::{Itertools, iproduct};

use crate::images::{CHARACTER, Images, Rgb};
use crate::keys::ESC;
use crate::session::Session;

pub type Replies = &'static [(&'static str, &'static str)];

const CHARACTER_SIZE: (&str, &str) = ("\x1b[16t", "\x1b[6;20;10t");
pub const KITTY: Replies = &[
    ("f=24;AAAA\x1b\\", "\x1b_Gi=31;OK\x1b\\"),
    ("\x1b[?1016$p", "\x1b[?1016;2$y"),
    CHARACTER_SIZE,
];
/// This terminal cuts large images, as xterm does. Its attributes are sent once, as an extra answer.
pub const SIXEL: Replies = &[CHARACTER_SIZE, ("\x1b[?2;1;0S", "\x1b[?2;0;400;400S\x1b[?62;4c")];

/// The default theme's colours of the walls, of a live cell and of a newborn one.
const WALL: Rgb = [0x3b, 0x8e, 0xea];
const LIVE: [Rgb; 2] = [[0x1f, 0xa9, 0x9d], [0xed, 0xa6, 0x30]];

const ROWS: usize = 37;
const COLS: usize = 53;
const SOUP: &str = "--rows 37 --cols 53 --random 0.4 --seed 7";

fn simulator(arguments: &str, replies: Replies) -> Session {
    Session::shell(&format!("exec lifelens {arguments}")).with_replies(replies)
}

/// Whether two colours are the same, apart from sixel's rounding to percentages.
fn is_near(first: Rgb, second: Rgb) -> bool {
    first.into_iter().zip(second).all(|(a, b)| a.abs_diff(b) <= 3)
}

/// The pixel in the middle of each cell of the walled world on an 80×24 screen, in reading order.
fn cell_centres(images: &Images) -> Option<Vec<(usize, usize)>> {
    let screen = iproduct!(0..80 * CHARACTER.0, 0..24 * CHARACTER.1);
    let walls = screen.filter(|&(x, y)| images.pixel(x, y).is_some_and(|rgb| is_near(rgb, WALL)));
    let (xs, ys): (Vec<_>, Vec<_>) = walls.unzip();
    // The wall and the gap inside it are three pixels wide.
    let centres = |places: Vec<usize>, cells: usize| {
        let (first, last) = places.into_iter().minmax().into_option()?;
        let pitch = (last - first).checked_sub(4)? / cells;
        Some((0..cells).map(move |cell| first + 3 + cell * pitch + pitch / 2))
    };
    Some(iproduct!(centres(ys, ROWS)?, centres(xs, COLS)?).map(|(y, x)| (x, y)).collect())
}

fn shown_cells(session: &Session) -> Option<String> {
    let images = Images::after(&session.written);
    let cell = |(x, y)| {
        let rgb = images.pixel(x, y)?;
        Some(if LIVE.into_iter().any(|live| is_near(rgb, live)) { '1' } else { '0' })
    };
    cell_centres(&images)?.into_iter().map(cell).collect()
}

/// The soup's cells at a generation, as `run` computes them.
fn expected_cells(generation: u32) -> String {
    let arguments = format!("run {SOUP} -g {generation} --to matrix");
    let output = cargo_bin_cmd!("lifelens").args(arguments.split(' ')).output().unwrap().stdout;
    let values = String::from_utf8(output).unwrap().split_whitespace().skip(2).join("");
    assert_eq!(values.len(), ROWS * COLS);
    values
}

fn expect_cells(session: &mut Session, generation: u32) {
    let expected = Some(expected_cells(generation));
    session.expect(&format!("Gen {generation} "));
    session.wait_until("the world's cells", |session| shown_cells(session) == expected);
}

#[test]
fn both_protocols_show_exactly_the_worlds_cells_and_leave_no_picture() {
    for replies in [KITTY, SIXEL] {
        let mut session = simulator(SOUP, replies);
        expect_cells(&mut session, 0);
        expect_cells(session.send("g"), 1);
        // A dialog takes its part out of the picture, and gives it back.
        session.send("n").expect("Rows, columns").send(ESC).expect("q quit");
        expect_cells(session.send("20g"), 21);
        assert!(session.send("q").finish().success());
        assert!(replies == SIXEL || Images::after(&session.written).is_empty());
    }
}

#[test]
fn no_picture_covers_a_dialog() {
    let mut session = simulator(SOUP, KITTY);
    expect_cells(&mut session, 0);
    let screen = session.send("n").expect("Rows, columns").text();
    let (row, line) = screen.lines().find_position(|line| line.contains("Rows, columns")).unwrap();
    let column = line.split("Rows").next().unwrap().chars().count();
    session.wait_until("a hole in the picture", |session| {
        let images = Images::after(&session.written);
        images.pixel(column * CHARACTER.0, row * CHARACTER.1).is_none()
            && images.pixel(CHARACTER.0, CHARACTER.1).is_some()
    });
}

#[test]
fn the_mouse_draws_on_the_cell_under_its_pixel() {
    let mut session = simulator(SOUP, KITTY);
    expect_cells(&mut session, 0);
    let (x, y) = cell_centres(&Images::after(&session.written)).unwrap()[11 * COLS + 42];
    let click = format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1);
    session.send(&click).expect("row 11, col 42").expect("new world*");
}

#[test]
fn late_replies_are_no_keys_and_still_bring_pixels() {
    let mut session = simulator(SOUP, &[]);
    session.hold_answers().expect("q quit");
    assert!(Images::after(&session.written).is_empty());
    let replies = KITTY.iter().map(|(_, reply)| reply).join("");
    session.send(&replies).send("\x1b]11;rgb:0000/0000/0000\x1b\\").release_answers();
    expect_cells(&mut session, 0);
    assert!(!session.text().contains("does nothing") && session.has_mouse());
}

#[test]
fn a_terminal_that_stops_acknowledging_gets_text_and_no_more_pictures() {
    let mut session = simulator(SOUP, KITTY);
    expect_cells(&mut session, 0);
    let before = Images::after(&session.written).count;
    session.hold_answers().send("\r").expect("zoom 1:");
    let images = Images::after(&session.written);
    // Each of the two frames that may go unacknowledged has three tiles.
    assert!(images.is_empty() && images.count <= before + 2 * 3);
}

#[test]
fn nothing_is_sent_for_a_key_that_changes_no_pixel() {
    let mut session = simulator(SOUP, KITTY);
    expect_cells(&mut session, 0);
    let before = Images::after(&session.written).count;
    session.send("+").expect("20 gen/s");
    assert_eq!(Images::after(&session.written).count, before);
}

#[test]
fn inside_tmux_nothing_is_asked_about_pixels() {
    let mut session = Session::shell("TMUX=1 exec lifelens glider").with_replies(SIXEL);
    session.expect("q quit");
    let written = String::from_utf8_lossy(&session.written);
    assert!(!written.contains("\x1b_G") && !written.contains("\x1b[16t"));
}

#[test]
fn a_terminal_whose_lines_are_two_columns_wide_gets_ascii() {
    let mut session = simulator("glider", &[("\x1b[6n", "\x1b[2;3R")]);
    session.expect("+- Glider").wait_until("ASCII", |session| session.text().is_ascii());
}
