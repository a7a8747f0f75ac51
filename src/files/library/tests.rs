//! Tests of indexing, caching and saving, on real files in a temporary folder.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use itertools::Itertools;
use lifelens::internal::{AnyEntry, is_unprintable};
use tempfile::TempDir;

use super::*;

/// A still life that is not built in.
const STILL_LIFE: &str = "2o$obo$2bo$2bobo$3bobo$5bo$5bobo$6b2o!";

/// A library whose own folder is `own`, and whose config lists `listed`.
struct TestLibrary {
    root: TempDir,
    folders: LibraryFolders,
}

impl TestLibrary {
    fn with_files(files: &[(&str, &str)]) -> Self {
        let root = tempfile::tempdir().unwrap();
        let [own, listed, cache] = ["own", "listed", "cache"].map(|name| root.path().join(name));
        fs::create_dir(&listed).unwrap();
        let library =
            Self { root, folders: LibraryFolders::new(Some(own), vec![listed], Some(cache)) };
        for (path, contents) in files {
            library.write(path, contents);
        }
        library
    }

    fn path(&self, path: &str) -> PathBuf {
        self.root.path().join(path)
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn index(&self) -> LibraryIndex {
        index(&self.folders, |_| true).unwrap()
    }

    fn titles(&self) -> Vec<String> {
        self.index().library().entries().iter().map(|entry| entry.title().into()).collect()
    }

    /// Indexes the library, and gives the number of files that had to be read.
    fn files_read(&self) -> usize {
        let mut count = 0;
        index(&self.folders, |_| {
            count += 1;
            true
        });
        count
    }

    /// The title that the library gives to the cycle of this pattern.
    fn title_of(&self, text: &str) -> Option<String> {
        let world = lifelens::read(text.as_bytes(), None).unwrap().pattern.world;
        let mut identity = lifelens::identify(&world).unwrap();
        identity.name_from(self.index().library(), world.rule());
        Some(identity.fate.cycle()?.user_entry.as_ref()?.title().into())
    }

    fn save(&self, name: &str) -> anyhow::Result<PathBuf> {
        let pattern = lifelens::read(STILL_LIFE.as_bytes(), None).unwrap().pattern;
        Ok(save(&self.folders, name, &pattern)?.path().to_owned())
    }
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_format_and_subfolder_is_listed_and_nothing_else() {
    let library = TestLibrary::with_files(&[
        ("own/a.rle", "#N Alpha\n3o!"),
        ("listed/deep/er/b.cells", "OO\nOO"),
        ("listed/c.txt", "2 2\n1 1\n1 0"),
        ("listed/README.txt", "These are my patterns."),
        ("listed/picture.png", "o!"),
        ("listed/.git/e.rle", "o!"),
    ]);
    library.write("listed/d.rle.gz", gzipped(b"4o!"));
    assert_eq!(library.index().warnings(), [""; 0]);
    assert_eq!(library.titles(), ["Alpha", "b", "c", "d"]);
}

#[test]
fn a_saved_pattern_holds_a_rule_file_that_the_library_would_not_find() {
    let library = TestLibrary::with_files(&[]);
    let table = "@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1002";
    let text = format!("x = 2, y = 1, rule = Ageing\nAB!\n@RULE Ageing\n{table}");
    let mut pattern = lifelens::read(text.as_bytes(), None).unwrap().pattern;
    pattern.world.set_rule(pattern.world.rule().to_outer());
    let entry = AnyEntry::User(save(&library.folders, "Aged", &pattern).unwrap().into());
    assert_eq!(open(&entry).unwrap().reading.pattern.world, pattern.world);
    assert_eq!(library.titles(), ["Aged"]);
}

#[test]
fn two_formats_of_one_pattern_are_listed_once() {
    let files = [("own/a.cells", "O\nO\nO"), ("own/a.rle", "#N A\n3o!"), ("listed/a.rle", "4o!")];
    assert_eq!(TestLibrary::with_files(&files).titles(), ["A", "a"]);
}

#[test]
#[cfg(unix)]
fn links_are_followed_but_never_round_a_loop() {
    use std::os::unix::fs::symlink;
    let library = TestLibrary::with_files(&[("elsewhere/a.rle", "3o!")]);
    for (target, link) in
        [("elsewhere", "listed/far"), ("listed", "listed/loop"), ("gone", "listed/b.rle")]
    {
        symlink(library.path(target), library.path(link)).unwrap();
    }
    assert_eq!(library.index().warnings(), [""; 0]);
    assert_eq!(library.titles(), ["a"]);
}

#[test]
fn only_changed_and_new_files_are_read_again() {
    let library = TestLibrary::with_files(&[
        ("own/a.rle", "3o!"),
        ("own/b.rle", "4o!"),
        ("own/c.rle", "5o!"),
    ]);
    assert_eq!([library.files_read(), library.files_read()], [3, 0]);
    library.write("own/a.rle", "#N Changed\n3o!");
    library.write("own/d.rle", "6o!");
    fs::remove_file(library.path("own/b.rle")).unwrap();
    assert_eq!(library.files_read(), 2);
    assert_eq!(library.titles(), ["c", "Changed", "d"]);
}

#[test]
fn a_damaged_or_unwritable_cache_changes_nothing() {
    let library = TestLibrary::with_files(&[("own/a.rle", "3o!")]);
    library.index();
    let cache_file = format!("cache/{}", cache::FILE_NAME);
    let intact = fs::read(library.path(&cache_file)).unwrap();
    for damaged in [&b""[..], b"nonsense", &intact[..intact.len() - 5], &gzipped(br#"["0/0",{}]"#)]
    {
        library.write(&cache_file, damaged);
        assert_eq!([library.files_read(), library.files_read()], [1, 0]);
    }
    fs::remove_dir_all(library.path("cache")).unwrap();
    library.write("cache", "a file where the folder should be");
    assert_eq!(library.titles(), ["a"]);
}

#[test]
fn a_bad_file_is_reported_once_and_again_if_it_changes() {
    let library = TestLibrary::with_files(&[("own/bad.rle", "3q?"), ("own/good.rle", "3o!")]);
    assert!(library.index().warnings()[0].contains("bad.rle"));
    assert_eq!(library.index().warnings(), [""; 0]);
    assert_eq!(library.index().skipped().count(), 1);
    library.write("own/bad.rle", "33q?");
    library.write("own/empty.rle", "x = 0, y = 0\n!");
    assert!(library.index().warnings()[0].contains("skips 2 files"));
}

#[test]
fn a_cancelled_indexing_keeps_its_work_and_loses_no_report() {
    let library = TestLibrary::with_files(&[
        ("own/a.rle", "3q?"),
        ("own/b.rle", "3o!"),
        ("own/c.rle", "4o!"),
    ]);
    assert!(index(&library.folders, |unread| unread > 1).is_none());
    let mut first_unread = None;
    let resumed = index(&library.folders, |unread| {
        first_unread.get_or_insert(unread);
        true
    });
    assert_eq!((first_unread, resumed.unwrap().warnings().len()), (Some(2), 1));
}

#[test]
fn a_refusal_names_the_limit() {
    let library = TestLibrary::with_files(&[("own/a.rle", "o!"), ("own/b.rle", "o!")]);
    assert_eq!(library.folders.find_files(2).paths.len(), 2);
    let found = library.folders.find_files(1);
    assert!(found.paths.is_empty() && found.refusals[0].contains("the limit of 1 files"));

    let long = vec![b'\n'; (16 << 20) + 1];
    library.write("own/a.rle", &long);
    library.write("own/c.rle.gz", gzipped(&long));
    assert_eq!(
        library.index().skipped().filter(|line| line.contains("limit of 16 MiB")).count(),
        2
    );

    fs::remove_dir(library.path("listed")).unwrap();
    assert!(library.index().warnings()[0].ends_with("there is no such folder"));
}

#[test]
fn the_file_about_an_object_names_it() {
    let wiki_file = |name: &str, article: &str| {
        format!("#N {name}.rle\n#C https://conwaylife.com/wiki/{article}\n{STILL_LIFE}")
    };
    let library = TestLibrary::with_files(&[("own/dense.rle", &wiki_file("dense", "Density"))]);
    assert_eq!(library.title_of(STILL_LIFE).unwrap(), "dense");
    library.write("own/annslongsnake.rle", wiki_file("annslongsnake", "Ann%27s_long_snake"));
    assert_eq!(library.title_of(STILL_LIFE).unwrap(), "Ann's long snake");
}

#[test]
fn a_built_in_name_wins_and_a_name_keeps_to_its_rule() {
    let library = TestLibrary::with_files(&[
        ("own/mine.rle", "3o!"),
        ("own/dot.rle", "x = 1, y = 1, rule = B3/S0\no!"),
    ]);
    assert_eq!(library.title_of("3o!"), None);
    assert_eq!(library.title_of("x = 1, y = 1, rule = B3/S0\no!").unwrap(), "dot");
    assert_eq!(library.title_of("x = 1, y = 1, rule = B3/S01\no!"), None);
}

#[test]
#[cfg(unix)]
fn no_text_from_a_file_can_control_a_terminal() {
    let library = TestLibrary::with_files(&[
        ("own/a\x1b[2J.rle", "#O \u{9b}31m\n#C \u{202e}back\n3o!"),
        ("own/b\x1b.rle", "#C conwaylife.com/wiki/B%1B%07\n4o!"),
        ("own/bad\x1b.rle", "3\x1b?"),
    ]);
    let index = library.index();
    let texts = index.library().entries().iter().flat_map(|entry| {
        [entry.name(), entry.title(), entry.author().unwrap_or_default(), entry.summary()]
    });
    let texts = texts.chain(index.skipped()).collect_vec();
    assert_eq!(texts.len(), 9);
    assert!(!texts.concat().contains(is_unprintable), "{texts:?}");
}

#[test]
fn any_name_is_saved_as_a_plain_file_in_the_own_folder() {
    let library = TestLibrary::with_files(&[]);
    for (name, file) in [
        ("Ann's  Snake #2", "anns-snake-2.rle".to_owned()),
        ("../../x", "x.rle".into()),
        ("NUL", "nul-pattern.rle".into()),
        ("?\x1b/", "pattern.rle".into()),
        (&"生".repeat(200), "生".repeat(60) + ".rle"),
    ] {
        assert_eq!(library.save(name).unwrap(), library.path("own").join(file));
    }
    assert!(library.titles().contains(&"Ann's  Snake #2".into()));
}

#[test]
fn saving_never_replaces_a_file_or_hides_behind_a_built_in_name() {
    let library = TestLibrary::with_files(&[("own/mine.rle", "o!")]);
    assert!(library.save("Mine").unwrap_err().to_string().contains("already has mine.rle"));
    assert_eq!(fs::read_to_string(library.path("own/mine.rle")).unwrap(), "o!");
    assert!(library.save("LWSS").unwrap_err().to_string().contains("built-in"));
    assert!(library.save(" ").is_err());
}
