//! The palette, prompts and files.

use super::*;
use crate::app::commands::{command, table};

#[test]
fn a_format_that_is_only_read_is_saved_as_rle() {
    let mut opened = opened("#MCell\n#L 3A").unwrap();
    opened.origin = Origin::File("old.mcl".into());
    assert_eq!(
        Harness::new(opened, Harness::VIEWPORT).app.document.suggested_path(),
        Path::new("old.rle")
    );
}

#[test]
fn saving_shows_the_name_first_and_asks_before_replacing_another_file() {
    let mut it = Harness::of("glider");
    assert!(it.keys("s").files.is_empty());
    assert_eq!(it.keys("\n").notice(), "Saved glider.rle");
    assert_eq!(it.keys(" s\n").files[Path::new("glider.rle")].world.live(), 6);
    it.keys("oblock\nsglider.rle\n");
    assert_eq!(it.keys("n").files[Path::new("glider.rle")].world.live(), 6);
    assert_eq!(it.keys("sglider.rle\ny").files[Path::new("glider.rle")].world.live(), 4);
    assert!(it.keys("sb.xdot\n").notice().contains("cannot hold the edges (endless)"));
}

#[test]
fn quitting_waits_for_a_save_and_stays_if_it_fails() {
    let mut it = Harness::of("glider");
    assert!(!it.rush("gsmissing/quick.rle\nq").settle().has_quit);
    assert_eq!(it.notice(), "no such folder");
    assert!(!it.rush("gsquick.rle\nq").has_quit);
    assert!(it.settle().has_quit);
    assert_eq!(it.files[Path::new("quick.rle")].world.generation(), 2);
}

#[test]
fn a_save_typed_ahead_replaces_no_file_unasked() {
    let mut it = Harness::of("glider");
    it.keys("s\noblock\ns\n").rush("500goglider.rle\nRs\n").settle();
    assert!(matches!(&it.app.mode, Mode::Replace(path) if path == Path::new("block.rle")));
    assert_eq!(it.keys("x").notice(), "Not saved: block.rle exists");
    it.keys("y");

    it.rush("500gsblock.rle\nokoks-gala").settle().keys("xy\n");
    let live = |name| it.files[Path::new(name)].world.live();
    assert_eq!((live("glider.rle"), live("block.rle"), it.app.world().live()), (5, 4, 48));
}

#[test]
fn a_bad_answer_is_explained_and_can_be_mended() {
    let mut it = Harness::of("glider");
    let error = |it: &Harness| match &it.app.mode {
        Mode::Prompt(prompt) => prompt.error.clone().unwrap_or_default(),
        _ => "closed".into(),
    };
    assert_eq!(error(it.keys("n20\n")), "give rows and columns, such as 20 30");
    assert_eq!((error(it.keys(" 3\n")), grid(&it)), ("closed".into(), "walls 20×3".into()));
    assert_eq!(error(it.keys(":xyzzy\n")), "there is no command \"xyzzy\"");
    assert_eq!(it.keys("\x1b:got\t4\n").generation(), 4);
    assert_eq!(it.keys(":goto\n9\n").generation(), 9);
}

#[test]
fn no_name_or_key_stands_twice_in_the_table() {
    assert!(command::all_in(table::GROUPS).map(|command| command.name).all_unique());
    assert!(
        command::all_in(table::GROUPS)
            .flat_map(|command| command.keys)
            .map(Key::to_string)
            .all_unique()
    );
}

fn field(it: &Harness) -> &str {
    let Mode::Prompt(prompt) = &it.app.mode else { return "closed" };
    prompt.input.value()
}

#[test]
fn the_palette_finds_every_command_by_its_name_and_by_parts_of_it() {
    for command in command::all_in(table::GROUPS) {
        assert_eq!(
            Prompt::new(Topic::Palette(table::GROUPS), command.name).choices[0].text(),
            command.name
        );
    }
    let mut it = Harness::of("glider");
    assert_eq!(it.keys(":gto 8\n").generation(), 8);
    assert_eq!(it.keys(":zoom out\n:zmo 2\n").app.view.reduction(), 8);
    assert_eq!(it.keys(":previous gen\n").generation(), 7);
}

#[test]
fn a_run_pauses_for_the_question_of_where_to_save_it() {
    let mut it = Harness::of("glider");
    it.keys("\ns").tick(500).settle().keys("\n");
    assert_eq!(it.files[Path::new("glider.rle")].world.generation(), 1);
}

#[test]
fn tab_completes_paths_as_a_shell_does() {
    let mut it = Harness::of("glider");
    it.keys("swork/one-a.rle\n swork/one-b.rle\n");
    assert_eq!(field(it.keys("owo\t")), "work/");
    assert_eq!(field(it.keys("\t")), "work/one-");
    assert_eq!(it.keys("\t\n").live(), 5);
    assert_eq!(it.rush(":open wo\t\tb\t\n").settle().live(), 6);
    assert_eq!(it.keys("opentad\t\n").live(), 12);
}

#[test]
fn saving_says_when_the_file_has_another_generation() {
    let mut it = Harness::of("glider");
    assert!(
        (crate::app::commands::handlers::files::SAVE.explain)(&it.keys("s\n12g ").app)
            .starts_with("This saves generation 12; the file has 0.")
    );
    assert!(
        (crate::app::commands::handlers::files::SAVE.explain)(&it.keys("s\n ").app)
            .starts_with("A file name")
    );
}
