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
    let width = usize::from(decoder.width());
    let mut screen = vec![0; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    for frame in decoder {
        let frame = frame.unwrap();
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            let line = &mut screen[y * width + usize::from(frame.left)..];
            for (shown, &pixel) in line.iter_mut().zip(row) {
                *shown = if Some(pixel) == frame.transparent { *shown } else { pixel };
            }
        }
        frames.push(pixels_as_text(&screen, width));
    }
    frames
}

#[test]
fn a_pattern_without_a_rotor_is_drawn_plain_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = lifelens("render diehard --colours rotor -o it.png", "");
    let warning = String::from_utf8(command.current_dir(&folder).output().unwrap().stderr).unwrap();
    assert!(warning.contains("because it dies and does not repeat"), "{warning}");
    assert_eq!(png("diehard --colours rotor"), png("diehard"));
}

#[test]
fn a_gif_stores_only_what_changes() {
    assert!(render("gosper-glider-gun", "it.gif").unwrap().len() < 60_000);
}

#[test]
fn the_theme_and_the_colouring_can_be_chosen() {
    let colours = |options: &str| {
        let arguments = format!("blinker --rows 3 --cols 3 --scale 2 -g 1 {options}");
        let mut decoder = png::Decoder::new(Cursor::new(render(&arguments, "it.png").unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels.as_chunks::<3>().0.iter().copied().unique().collect_vec()
    };
    assert_eq!(colours(""), [[0x12, 0x16, 0x1d], [0xff, 0xd9, 0x8a]]);
    assert_eq!(colours("--theme paper"), [[0xfa, 0xf5, 0xe9], [0x23, 0x32, 0x4d]]);
    // The dead, the newborn, those that have just died, and the survivor.
    assert_eq!(colours("--colours changes").len(), 4);
    // The dead, the rotor's live and dead cells, and the stator.
    assert_eq!(colours("--colours rotor").len(), 4);
    assert_eq!(colours("--colours period"), colours("--colours rotor"));
    assert!(render("glider --theme nigth", "it.png").unwrap_err().contains("night"));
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
