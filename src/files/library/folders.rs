//! Where the user's patterns are, and which files there count as patterns.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use etcetera::BaseStrategy;
use itertools::Itertools;
use lifelens::internal::{is_apgcode, normalise_name};
use lifelens::library;
use walkdir::{DirEntry, WalkDir};

use crate::files::rules::RuleFolders;
use crate::files::storage;
use crate::text::number;

/// The most files and subfolders, of any kind, in one folder of the library.
const MAX_FOLDER_ENTRIES: usize = 100_000;

/// The extensions that a grid may have, although most files that have them are no patterns.
const TEXT_EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];

/// The places on the disk that the user's library has. The default has none.
#[derive(Clone, Debug, Default)]
pub struct LibraryFolders {
    /// The folder that patterns are saved in. It need not exist yet.
    own: Option<PathBuf>,
    /// The folders that the config lists.
    listed: Vec<PathBuf>,
    /// The folder in which the index is kept between runs.
    cache: Option<PathBuf>,
    /// Where the rule files of the patterns are looked for, after beside them.
    rules: RuleFolders,
}

/// What a search of the folders has found.
#[derive(Default)]
pub(super) struct FoundFiles {
    /// The files that may be patterns, and any subfolder that could not be searched.
    pub paths: Vec<PathBuf>,
    /// Why each folder that was left out as a whole was left out.
    pub refusals: Vec<String>,
}

impl LibraryFolders {
    pub fn new(own: Option<PathBuf>, listed: Vec<PathBuf>, cache: Option<PathBuf>) -> Self {
        Self { own, listed, cache, rules: RuleFolders::default() }
    }

    /// These folders, with rule files looked for in `rules`.
    #[must_use]
    pub fn with_rules(self, rules: RuleFolders) -> Self {
        Self { rules, ..self }
    }

    pub(super) fn rules(&self) -> &RuleFolders {
        &self.rules
    }

    /// The program's folder in the platform's cache folder. `None` if there is no home folder.
    pub fn usual_cache() -> Option<PathBuf> {
        Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("lifelens"))
    }

    pub(super) fn own(&self) -> Option<&Path> {
        self.own.as_deref()
    }

    pub(super) fn cache(&self) -> Option<&Path> {
        self.cache.as_deref()
    }

    /// The library's file that a typed name means, unless the name means something else: a file, a
    /// built-in pattern or an apgcode. No index is needed, because a pattern is named by its file.
    pub fn file_named(&self, name: &Path) -> Option<PathBuf> {
        let text = name.to_str()?;
        if name.is_file() || is_apgcode(text) || library::find(text).is_some() {
            return None;
        }
        let wanted = normalise_name(text);
        let mut matches = self.find_files(MAX_FOLDER_ENTRIES).paths;
        matches.retain(|path| normalise_name(&pattern_name(path)) == wanted && path.is_file());
        // Collections often have a second copy of a pattern, in a format that cannot state its rule.
        matches.into_iter().min_by_key(|path| path.extension().is_none_or(|found| found != "rle"))
    }

    /// Searches every folder.
    pub(super) fn files(&self) -> FoundFiles {
        self.find_files(MAX_FOLDER_ENTRIES)
    }

    pub(super) fn find_files(&self, max_entries: usize) -> FoundFiles {
        let mut found = FoundFiles::default();
        for folder in self.own.iter().filter(|own| own.exists()).chain(&self.listed).unique() {
            match files_in(folder, max_entries) {
                Ok(paths) => found.paths.extend(paths),
                Err(error) => found
                    .refusals
                    .push(format!("the library folder {} is left out: {error}", folder.display())),
            }
        }
        found
    }
}

/// The name of the pattern in a file: `gun` for both `gun.rle` and `gun.rle.gz`.
pub(super) fn pattern_name(path: &Path) -> String {
    let name = storage::name_without_gz(path).unwrap_or(path);
    name.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The sorted paths of the possible patterns in a folder and its subfolders.
fn files_in(folder: &Path, max_entries: usize) -> Result<Vec<PathBuf>> {
    ensure!(folder.is_dir(), "there is no such folder");
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut paths = Vec::new();
    let entries = WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_visible);
    for (count, entry) in entries.enumerate() {
        ensure!(
            count <= max_entries,
            "it has more than the limit of {} files and folders",
            number::grouped(max_entries as u128)
        );
        match entry {
            // A pipe or a device is never opened, because reading it could wait for ever.
            Ok(entry) if entry.file_type().is_file() && may_be_pattern(entry.path()) => {
                paths.push(entry.into_path());
            }
            Ok(_) => {}
            // Reading such a path fails too, and that failure is reported as a bad file's is.
            // A link that leads nowhere, or back to a folder above it, hides no pattern.
            Err(error) => {
                let kind = error.io_error().map(io::Error::kind);
                if kind == Some(io::ErrorKind::PermissionDenied) {
                    paths.extend(error.path().map(Path::to_owned));
                }
            }
        }
    }
    paths.sort();
    Ok(paths)
}

fn may_be_pattern(path: &Path) -> bool {
    let is_text =
        |found: &str| TEXT_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(found));
    storage::has_pattern_extension(path) || storage::pattern_extension(path).is_none_or(is_text)
}
