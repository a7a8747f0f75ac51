//! Autosaves on their way from the reducer to the disk, and back into a new simulator.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use super::saving::OVERHANGING;
use super::*;
use crate::app::App;
use crate::app::jobs::files::preview::FilePreview;
use crate::app::tab::view::viewpoint::Viewpoint;
use crate::files::autosave::{self, AutosaveWriter, Group, KeptContents, replaced};

/// Starts a simulator, performs the inputs, quits, and writes its autosaves into `folder`.
fn use_and_quit(folder: &Path, source: &str, inputs: &[UserInput]) -> Simulator {
    let mut simulator = Simulator::of(source);
    let writer = AutosaveWriter::new(folder.into());
    if let Some(list) = &simulator.perform(inputs).run(Quit).tab_list {
        writer.write_tab_list(list).unwrap();
    }
    for draft in &simulator.autosaves {
        writer.write(draft).unwrap();
    }
    simulator
}

fn resume(folder: &Path) -> Simulator {
    Simulator::with_app(App::resumed(autosave::newest_tabs(folder).unwrap(), Simulator::setup()))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_none_or(|extension| extension != "lock")).collect()
}

/// The population of each autosaved world in `folder`, the newest first.
fn populations_in(folder: &Path) -> Vec<u128> {
    let population = |summary: autosave::AutosaveSummary| match summary.contents {
        KeptContents::World { live, .. } => Some(live),
        KeptContents::ReplacedFile => None,
    };
    autosave::summaries(folder).into_iter().filter_map(population).collect()
}

/// Has another copy of the program make more soups than are kept.
fn make_many_soups(folder: &Path) {
    use_and_quit(folder, "40 40 0", &[Run(FillAtRandom), Run(Clear)].repeat(15));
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
    assert_eq!((simulator.cursor().x, simulator.zoom_factor()), (4, 0.5));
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
    for _ in 0..Group::Others.max_count() {
        use_and_quit(folder, "glider", &[Run(StepForward)]);
        use_and_quit(folder, "glider", &[Run(Toggle), Answer(Save, "")]);
    }
    use_and_quit(folder, "pulsar", &[Run(Toggle)]);
    for _ in 0..Group::Others.max_count() {
        let mut resumed = resume(folder);
        resumed.run_all([MoveFarRight, MoveRight, Toggle]);
        AutosaveWriter::new(folder.into()).write(&resumed.tab().draft().unwrap()).unwrap();
    }
    let populations = populations_in(folder);
    assert_eq!(populations, (49..=59).rev().chain([3, 1]).collect_vec());
    assert_eq!(files_in(folder).len(), populations.len() + 1);
}

#[test]
fn soups_never_push_out_a_drawing() {
    let folder = tempfile::tempdir().unwrap();
    let line = [Run(CyclePen), Repeat(6, MoveRight), Run(Cancel)];
    let soups = [Run(Clear), Run(FillAtRandom)].repeat(15);
    use_and_quit(folder.path(), "40 40 0", &[&line[..], &soups].concat());
    make_many_soups(folder.path());
    let populations = populations_in(folder.path());
    assert_eq!(populations[Group::Others.max_count()..], [7]);
}

#[test]
fn hundreds_of_drawings_are_kept_and_none_of_a_running_copy_is_removed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let running = AutosaveWriter::new(folder.into());
    running.write(&Simulator::of("pulsar").run(Toggle).tab().draft().unwrap()).unwrap();
    running.write(&Simulator::of("9 9 0").answer(Open, "acorn").tab().draft().unwrap()).unwrap();
    let long_ago = SystemTime::now() - Duration::from_secs(99);
    for path in files_in(folder) {
        fs::File::options().write(true).open(path).unwrap().set_modified(long_ago).unwrap();
    }

    // Copying one drawing is much quicker than making hundreds.
    use_and_quit(folder, "glider", &[Run(Toggle)]);
    let drawing = autosave::summaries(folder).remove(0).path;
    for number in 0..Group::Drawings.max_count() {
        fs::copy(&drawing, folder.join(format!("1-copy-{number}.rle"))).unwrap();
    }
    make_many_soups(folder);
    let counts = populations_in(folder).into_iter().counts();
    assert_eq!((counts[&6], counts[&49], counts[&7]), (500, 1, 1));

    drop(running);
    make_many_soups(folder);
    assert!(!populations_in(folder).contains(&49));
}

#[test]
fn a_drawing_that_went_on_after_another_copy_resumed_it_is_still_kept() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let writer = AutosaveWriter::new(folder.into());
    let mut first = Simulator::of("glider");
    writer.write(&first.run(Toggle).tab().draft().unwrap()).unwrap();
    let second = resume(folder).run(StepForward).tab().draft().unwrap();
    AutosaveWriter::new(folder.into()).write(&second).unwrap();
    writer.write(&first.run_all([MoveFarRight, Toggle]).tab().draft().unwrap()).unwrap();
    drop(writer);
    make_many_soups(folder);
    assert!(populations_in(folder).contains(&7));
}

#[test]
fn the_list_reads_only_the_selected_autosave_for_its_preview() {
    let folder = tempfile::tempdir().unwrap();
    for source in ["glider", "pulsar", "acorn"] {
        use_and_quit(folder.path(), source, &[Run(StepForward)]);
    }
    let previewed = |simulator: &Simulator| {
        let prompt = simulator.prompt().unwrap();
        let Some(FilePreview::Loaded(pattern)) = prompt.file_preview() else {
            panic!("there is no preview")
        };
        (prompt.selected_choice().unwrap().text(), pattern.world.live())
    };
    let mut simulator = Simulator::of("block");
    simulator.files.autosave_folder = Some(folder.path().into());
    assert_eq!(previewed(simulator.run(Resume).type_text("acorn")), ("Acorn".into(), 7));

    simulator.hold_jobs().press(Key::Ctrl('u')).type_text("pulsar");
    simulator.press(Key::Ctrl('u')).type_text("glider");
    assert_eq!(simulator.jobs.len(), 1);
    assert_eq!(previewed(simulator.finish_jobs()), ("Glider".into(), 5));
}

#[test]
fn replaced_files_are_listed_with_their_bytes_up_to_a_limit() {
    let folder = tempfile::tempdir().unwrap();
    let limit = Group::ReplacedFiles.max_count();
    for number in 0..=limit {
        let original = tempfile::tempdir().unwrap();
        let path = original.path().join("b.rle");
        std::fs::write(&path, format!("{number}o!")).unwrap();
        replaced::keep(folder.path(), &path).unwrap();
    }
    let summaries = autosave::summaries(folder.path());
    assert_eq!((summaries.len(), files_in(folder.path()).len()), (limit, limit));
    assert!(summaries.iter().all(|kept| kept.title == "b.rle" && replaced::is_copy(&kept.path)));
    assert!(summaries.iter().any(|kept| fs::read(&kept.path).unwrap() == b"200o!"));
    assert!(autosave::newest(folder.path()).is_err(), "`--resume` opens no replaced file");
}

#[test]
fn what_opening_dropped_is_still_asked_about_after_resuming() {
    let folder = tempfile::tempdir().unwrap();
    let mut before = Simulator::with_file("a.rle", OVERHANGING);
    let draft = before.run(Toggle).tab().draft().unwrap();
    AutosaveWriter::new(folder.path().into()).write(&draft).unwrap();
    let mut after = resume(folder.path());
    let path = after.tab().document().suggested_path();
    after.files.contents.insert(path, OVERHANGING.into());
    assert!(after.answer(Save, "").question().contains("outside the world"));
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

#[test]
fn a_view_of_large_cells_is_saved_without_changing_the_meaning_of_the_zoom() {
    let mut simulator = Simulator::of("5 5 0");
    let saved = simulator.run(Toggle).tab().draft().unwrap().saved_view;
    assert_eq!((saved.zoom, saved.magnification), (0, Some(400)));
    let restored = Viewpoint::from_saved_view(saved, simulator.view().viewport());
    assert_eq!(restored.view().pitch(), simulator.view().pitch());
}

fn tab_populations(simulator: &Simulator) -> Vec<u128> {
    simulator.tabs().map(|tab| tab.world().live()).collect()
}

/// Leaves a glider, a pulsar and a block open, with the pulsar shown, and closes an acorn last.
const THREE_TABS: &[UserInput] = &[
    Run(NewTab),
    Answer(Open, "block"),
    Run(PreviousTab),
    Run(NewTab),
    Answer(Open, "pulsar"),
    Run(NewTab),
    Answer(Open, "acorn"),
    Run(CloseTab),
];

#[test]
fn the_tabs_that_were_open_come_back_in_their_order() {
    let folder = tempfile::tempdir().unwrap();
    use_and_quit(folder.path(), "glider", THREE_TABS);
    let resumed = resume(folder.path());
    assert_eq!((tab_populations(&resumed), resumed.live()), (vec![5, 48, 4], 48));

    use_and_quit(folder.path(), "glider", &[Run(MoveFarUp), Run(Toggle)]);
    assert_eq!(tab_populations(&resume(folder.path())), [6]);
}

#[test]
fn more_tabs_come_back_than_undrawn_worlds_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let count = Group::Others.max_count() + 5;
    use_and_quit(folder.path(), "glider", &vec![Run(DuplicateTab); count - 1]);
    assert_eq!(tab_populations(&resume(folder.path())), vec![5; count]);
}

#[test]
fn a_damaged_tab_or_list_is_reported_and_the_rest_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    use_and_quit(folder.path(), "glider", THREE_TABS);
    let damage = |suffix: &str| {
        for path in files_in(folder.path()) {
            if path.to_string_lossy().ends_with(suffix) {
                fs::write(path, "garbled").unwrap();
            }
        }
    };
    damage("t1.rle");
    let resumed = resume(folder.path());
    assert_eq!(tab_populations(&resumed), [5, 48]);
    assert!(resumed.notice().starts_with("Tab 3 is lost"), "{}", resumed.notice());

    damage(".tabs");
    assert!(resume(folder.path()).notice().contains("The list of tabs is damaged"));
}

#[test]
fn a_list_of_tabs_of_version_1_still_resumes() {
    let resumed = resume(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tabs-1")));
    assert_eq!((tab_populations(&resumed), resumed.live()), (vec![5, 48, 4], 48));
}
