//! Autosaves on their way from the reducer to the disk, and back into a new simulator.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use super::*;
use crate::app::App;
use crate::files::autosave::{self, AutosaveWriter, MAX_KEPT};

/// Starts a simulator, performs the inputs, quits, and writes its autosaves into `folder`.
fn use_and_quit(folder: &Path, source: &str, inputs: &[UserInput]) -> Simulator {
    let mut simulator = Simulator::of(source);
    let writer = AutosaveWriter::new(folder.into());
    for draft in &simulator.perform(inputs).run(Quit).autosaves {
        writer.write(draft).unwrap();
    }
    simulator
}

fn resume(folder: &Path) -> Simulator {
    Simulator::with_app(App::resumed(autosave::newest(folder).unwrap(), Simulator::setup()))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_world_its_start_and_the_view_come_back() {
    let klein_bottle = "#N Two\n#C lines\nx = 2, y = 1, rule = B0/S8:K9*,7\n2o!";
    let far_corner = "4611686018427387904 -4611686018427387904";
    #[rustfmt::skip]
    let cases: [(&str, &[UserInput]); _] = [
        ("acorn", &[
            Repeat(7, StepForward), Run(Toggle), Repeat(100, StepForward),
            Repeat(5, ZoomOut), Repeat(3, MoveRight),
        ]),
        (klein_bottle, &[Run(StepForward), Run(FillAtRandom), Repeat(3, StepForward), Run(MoveUp)]),
        ("9 9 0", &[Run(Toggle), Run(Erase), Run(StepForward)]),
        ("glider", &[Answer(GoToCell, far_corner), Run(Toggle)]),
        (HUGE_POPULATION, &[Run(Toggle), Repeat(2, StepForward)]),
    ];
    for (source, inputs) in cases {
        let folder = tempfile::tempdir().unwrap();
        let before = use_and_quit(folder.path(), source, inputs);
        let after = resume(folder.path());
        assert_eq!(after.world(), before.world());
        assert_eq!(after.tab().history().start(), before.tab().history().start());
        assert_eq!((after.cursor(), after.view()), (before.cursor(), before.view()), "{inputs:?}");
        assert_eq!(after.tab().document().notes(), before.tab().document().notes());
        assert!(after.tab().is_unsaved());
        assert!(after.app.notice().is_none());
        assert!(after.tab().draft().is_none());
    }
}

#[test]
fn every_file_is_an_ordinary_pattern_and_none_is_left_over() {
    let folder = tempfile::tempdir().unwrap();
    let writer = AutosaveWriter::new(folder.path().into());
    let mut simulator = Simulator::of("glider");
    let cases: [(&[UserInput], usize); _] = [
        (&[Repeat(4, StepForward)], 2),
        (&[Run(Toggle), Repeat(4, StepForward)], 2),
        (&[Run(Rewind)], 1),
    ];
    for (inputs, expected_files) in cases {
        writer.write(&simulator.perform(inputs).tab().draft().unwrap()).unwrap();
        let read = |path| lifelens::read(&fs::read(path).unwrap(), None).unwrap().pattern.world;
        let worlds = files_in(folder.path()).into_iter().map(read).collect_vec();
        assert_eq!(worlds.len(), expected_files);
        assert!(worlds.contains(simulator.world()));
        assert!(worlds.contains(simulator.tab().history().start()));
    }
}

#[test]
fn the_first_format_still_opens() {
    let mut simulator = resume(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/autosave-1")));
    assert_eq!((simulator.generation(), simulator.live()), (8, 5));
    assert_eq!((simulator.cursor().x, simulator.view().zoom()), (4, 1));
    assert_eq!(simulator.run(Rewind).generation(), 0);
    assert_eq!(simulator.tab().document().title(), "Glider");
}

#[test]
fn watching_saving_and_resuming_never_push_out_a_drawing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let line_of_three = [Run(CyclePen), Repeat(2, MoveRight), Run(Cancel)];
    let run_and_save = [Repeat(2, StepForward), Answer(Save, "")];
    use_and_quit(folder, "9 9 0", &[Run(Toggle)]);
    use_and_quit(folder, "9 9 0", &[&line_of_three[..], &run_and_save].concat());
    for _ in 0..MAX_KEPT {
        use_and_quit(folder, "glider", &[Run(StepForward)]);
        use_and_quit(folder, "glider", &[Run(Toggle), Answer(Save, "")]);
    }
    use_and_quit(folder, "pulsar", &[Run(Toggle)]);
    for _ in 0..MAX_KEPT {
        let mut resumed = resume(folder);
        resumed.run_all([MoveFarRight, MoveRight, Toggle]);
        AutosaveWriter::new(folder.into()).write(&resumed.tab().draft().unwrap()).unwrap();
    }
    let populations = autosave::summaries(folder).iter().map(|kept| kept.live).collect_vec();
    assert_eq!(populations, (49..=59).rev().chain([3, 1]).collect_vec());
    assert_eq!(files_in(folder).len(), populations.len() + 1);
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
        use_and_quit(folder.path(), "glider", &[Run(Toggle)]);
        let path = files_in(folder.path()).remove(0);
        let name = path.to_str().unwrap();
        let damaged = damage(&fs::read_to_string(&path).unwrap());
        fs::write(&path, &damaged).unwrap();
        assert!(autosave::newest(folder.path()).unwrap_err().to_string().contains(name));

        use_and_quit(folder.path(), "pulsar", &[Run(Toggle)]);
        let later = SystemTime::now() + Duration::from_secs(9);
        fs::File::options().write(true).open(&path).unwrap().set_modified(later).unwrap();
        let resumed = resume(folder.path());
        assert_eq!(resumed.live(), 49);
        assert!(resumed.notice().contains(name));
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    }
}

#[test]
fn without_its_start_the_world_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    use_and_quit(folder.path(), "glider", &[Repeat(4, StepForward)]);
    let is_start = |path: &PathBuf| path.to_string_lossy().contains(".start-");
    fs::remove_file(files_in(folder.path()).into_iter().find(is_start).unwrap()).unwrap();
    let resumed = resume(folder.path());
    assert_eq!(resumed.generation(), 4);
    assert!(resumed.notice().starts_with("The start of this run is lost"));
}
