//! Tests of `lifelens render`, which decode the images and compare their pixels.

use std::fs;
use std::io::Cursor;

use itertools::Itertools;

use super::lifelens;

/// Renders to a file called `name`. Returns its bytes, or the error message if there is no file.
fn render(arguments: &str, name: &str) -> Result<Vec<u8>, String> {
    let folder = tempfile::tempdir().unwrap();
    let output =
        lifelens(&format!("render {arguments} -o {name}"), "").current_dir(&folder).output();
    fs::read(folder.path().join(name))
        .map_err(|_| String::from_utf8(output.unwrap().stderr).unwrap())
}

/// Writes pixels as rows with spaces between them: `o` is a live cell, `.` a dead one and `+` a
/// grid line.
fn pixels_as_text(pixels: &[u8], width: usize) -> String {
    let row = |row: &[u8]| row.iter().map(|&index| ['.', '+', 'o'][usize::from(index)]).join("");
    pixels.chunks(width).map(row).join(" ")
}

/// Renders a PNG, and returns its pixels as text.
fn png(arguments: &str) -> String {
    let bytes = render(arguments, "it.PNG").unwrap();
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width;
    pixels_as_text(&pixels, width as usize)
}

/// Renders a GIF, asserts that it loops, and returns each frame as text.
fn frames(arguments: &str) -> Vec<String> {
    let decoder = gif::Decoder::new(Cursor::new(render(arguments, "it.gif").unwrap())).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    decoder
        .into_iter()
        .map_ok(|frame| pixels_as_text(&frame.buffer, frame.width.into()))
        .try_collect()
        .unwrap()
}

#[test]
fn a_png_shows_a_finite_world_whole_and_any_other_with_a_margin() {
    assert_eq!(png("blinker --rows 3 --cols 4 --scale 1 -g 1"), "..o. ..o. ..o.");
    assert_eq!(png("blinker --scale 1"), "....... ....... ..ooo.. ....... .......");
    assert_eq!(
        png("--rows 1 --cols 2 --cells 0,0 --scale 4"),
        "ooo+...+ ooo+...+ ooo+...+ ++++++++"
    );
    // The far ends of the stream are on one small image.
    assert!((500..=1024).contains(&png("gosper-glider-gun -g 1e9").split(' ').count()));
}

#[test]
fn what_repeats_loops_over_one_period() {
    assert_eq!(frames("blinker --rows 3 --cols 3 --scale 1"), ["... ooo ...", ".o. .o. .o."]);
    for (pattern, period) in [("block", 1), ("pulsar", 3), ("glider", 4), ("gosper-glider-gun", 30)]
    {
        let frames = frames(pattern);
        assert_eq!((frames.len(), frames.iter().unique().count()), (period, period));
    }
}

/// The view moves one pixel in each generation, which is one cell in the glider's period.
#[test]
fn a_spaceship_stays_in_place_while_the_lines_slide_by() {
    for world in ["", "--rows 5 --cols 5 --edges wrap"] {
        let frames = frames(&format!("glider --scale 4 {world}"));
        let first_line = |frame: &String| frame.split(' ').position(|row| !row.contains('.'));
        assert_eq!(frames.iter().filter_map(first_line).collect_vec(), [3, 2, 1, 0]);
        assert!(frames.iter().all(|frame| frame.matches('o').count() == 5 * 9));
    }
}

#[test]
fn a_gif_that_is_no_loop_has_its_start_each_kth_generation_and_its_end() {
    assert_eq!(frames("glider -g 10 --every 4 --scale 1").len(), 4);
    let diehard = frames("diehard --scale 1");
    assert_eq!(diehard.iter().position(|frame| !frame.contains('o')), Some(130));
}

#[test]
fn what_cannot_be_drawn_is_refused_before_anything_is_written() {
    for (arguments, name, cause) in [
        ("glider", "it.jpg", "must end in .png or .gif"),
        ("glider --every 2", "it.png", "--every needs a .gif"),
        ("glider -g 1e9", "it.gif", "raise --every"),
        ("glider --scale 9999", "it.png", "lower --scale"),
        ("glider --scale 18446744073709551615", "it.gif", "lower --scale"),
        ("glider", "missing/it.png", "cannot write missing/it.png"),
    ] {
        assert!(render(arguments, name).unwrap_err().contains(cause), "{arguments}");
    }
}

#[test]
fn run_and_convert_write_the_image_that_render_does() {
    for (command, render_arguments, name) in [
        ("convert glider", "glider", "it.png"),
        ("convert glider", "glider", "it.GIF"),
        ("run glider -o", "glider -g 1", "it.png"),
        ("run acorn -g 99 --every 50 -o", "acorn -g 99", "it.png"),
        ("run pulsar -o", "pulsar", "it.gif"),
        ("run acorn -g 20 --every 5 --json -o", "acorn -g 20 --every 5", "it.gif"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        lifelens(&format!("{command} {name}"), "").current_dir(&folder).assert().success();
        let image = fs::read(folder.path().join(name)).unwrap();
        assert!(image == render(render_arguments, name).unwrap(), "{command} {name}");
    }
}

#[test]
fn the_to_option_wins_over_the_name_of_an_image() {
    let folder = tempfile::tempdir().unwrap();
    lifelens("convert - it.png --to cells", "3o!").current_dir(&folder).assert().success();
    assert_eq!(fs::read_to_string(folder.path().join("it.png")).unwrap(), "OOO\n");
}
