//! Autosaves, from the reducer to the disk and back.

use std::fs;
use std::path::Path;

use super::write::MAX_KEPT;
use super::*;
use crate::app::App;
use crate::app::testing::Harness;

/// One sitting, which ends after these keys.
fn sit(folder: &Path, source: &str, keys: &str) -> App {
    let (writer, mut it) = (AutosaveWriter::new(folder.into()), Harness::of(source));
    it.keys(keys).keys("q").autosaves.iter().for_each(|draft| writer.write(draft).unwrap());
    it.app
}

fn resumed(folder: &Path) -> Harness {
    Harness::around(App::resumed(newest(folder).unwrap(), Harness::setup()))
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_world_its_start_and_the_view_come_back() {
    let huge = include_str!("../../../tests/cases/faults/huge-population.mc");
    let far = ":at 4611686018427387904 -4611686018427387904\n ";
    let sittings = [
        ("acorn", "7g 100g5[3l"),
        ("#N Two\n#C lines\nx = 2, y = 1, rule = B0/S8:K9*,7\n2o!", "gR3gk"),
        ("9 9 0", " \x08g"),
        ("glider", far),
        (huge, " 2g"),
    ];
    for (source, keys) in sittings {
        let folder = tempfile::tempdir().unwrap();
        let (before, after) = (sit(folder.path(), source, keys), resumed(folder.path()).app);
        assert_eq!(
            (after.world(), after.history.start()),
            (before.world(), before.history.start())
        );
        assert_eq!((after.cursor, after.view), (before.cursor, before.view), "{keys}");
        assert_eq!(after.document.notes, before.document.notes);
        assert!(after.is_unsaved() && after.notice.is_none() && after.draft().is_none());
    }
}

#[test]
fn every_file_is_an_ordinary_pattern_and_none_is_left_over() {
    let folder = tempfile::tempdir().unwrap();
    let (writer, mut it) = (AutosaveWriter::new(folder.path().into()), Harness::of("glider"));
    for (keys, expected) in [("4g", 2), (" 4g", 2), ("r", 1)] {
        writer.write(&it.keys(keys).app.draft().unwrap()).unwrap();
        let read = |path| lifelens::read(&fs::read(path).unwrap(), None).unwrap().pattern.world;
        let worlds: Vec<_> = files(folder.path()).into_iter().map(read).collect();
        assert_eq!(worlds.len(), expected);
        assert!(worlds.contains(it.app.world()) && worlds.contains(it.app.history.start()));
    }
}

#[test]
fn the_first_format_still_opens() {
    let mut it = resumed(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/autosave-1")));
    assert_eq!((it.generation(), it.live(), it.app.cursor.x, it.app.view.zoom()), (8, 5, 4, 1));
    assert_eq!((it.keys("r").generation(), it.app.document.title()), (0, "Glider".into()));
}

#[test]
fn watching_saving_and_resuming_never_push_out_a_drawing() {
    let folder = tempfile::tempdir().unwrap();
    sit(folder.path(), "9 9 0", " ");
    sit(folder.path(), "9 9 0", "d2l\x1b2gs\n");
    for _ in 0..MAX_KEPT {
        sit(folder.path(), "glider", "g");
        sit(folder.path(), "glider", " s\n");
    }
    sit(folder.path(), "pulsar", " ");
    for _ in 0..MAX_KEPT {
        let draft = resumed(folder.path()).keys("Ll ").app.draft().unwrap();
        AutosaveWriter::new(folder.path().into()).write(&draft).unwrap();
    }
    let live: Vec<_> = summaries(folder.path()).iter().map(|kept| kept.live).collect();
    assert_eq!(live, (49..=59).rev().chain([3, 1]).collect::<Vec<_>>());
    assert_eq!(files(folder.path()).len(), live.len() + 1);
}

#[test]
fn a_damaged_autosave_is_named_and_left_and_an_earlier_one_opens() {
    let damages: [fn(&str) -> String; 5] = [
        |_| String::new(),
        |text| text[..text.len() - 20].into(),
        |text| text.replace("3o!", "2o!"),
        |text| text.replace("3o!", "3?!"),
        |text| text.replace("\"version\":1", "\"version\":2"),
    ];
    for damage in damages {
        let folder = tempfile::tempdir().unwrap();
        sit(folder.path(), "glider", " ");
        let path = files(folder.path()).remove(0);
        let damaged = damage(&fs::read_to_string(&path).unwrap());
        fs::write(&path, &damaged).unwrap();
        assert!(newest(folder.path()).unwrap_err().to_string().contains(path.to_str().unwrap()));

        sit(folder.path(), "pulsar", " ");
        let later = std::time::SystemTime::now() + std::time::Duration::from_secs(9);
        fs::File::options().write(true).open(&path).unwrap().set_modified(later).unwrap();
        let it = resumed(folder.path());
        assert!(it.live() == 49 && it.notice().contains(path.to_str().unwrap()));
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    }
}

#[test]
fn without_its_start_the_world_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    sit(folder.path(), "glider", "4g");
    let is_start = |path: &PathBuf| path.to_string_lossy().contains(".start-");
    fs::remove_file(files(folder.path()).into_iter().find(is_start).unwrap()).unwrap();
    let it = resumed(folder.path());
    assert!(it.generation() == 4 && it.notice().starts_with("The start of this run is lost"));
}
