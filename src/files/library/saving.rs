//! Adds a pattern to the user's library.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use lifelens::internal::UserEntry;
use lifelens::{Format, Notes, Pattern, library};

use super::folders::LibraryFolders;
use super::record::{ParsedRules, PatternRecord};
use crate::files::rules::RuleFolders;
use crate::files::storage;

/// The most characters in a file's name. They fit in the 255 bytes that file systems allow.
const MAX_NAME_LENGTH: usize = 60;

/// Saves `pattern` with the title `name` in the library's own folder, and gives its entry. No file
/// is ever replaced: a name that is taken is an error.
pub fn save(folders: &LibraryFolders, name: &str, pattern: &Pattern) -> Result<UserEntry> {
    let folder = folders.own().context("there is no home folder to keep a library in")?;
    ensure!(!name.trim().is_empty(), "type a name first");
    ensure!(pattern.world.live() > 0, "there are no live cells to save");
    let stem = file_stem_for(name);
    ensure!(library::find(&stem).is_none(), "{stem} is a built-in pattern; choose another name");

    let path = folder.join(format!("{stem}.rle"));
    // Creating the file claims its name, even against another lifelens that saves at this moment.
    match fs::create_dir_all(folder).map(|()| File::create_new(&path)) {
        Ok(Ok(_)) => {}
        Ok(Err(error)) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!("your library already has {stem}.rle; choose another name")
        }
        Ok(Err(error)) | Err(error) => {
            return Err(error).with_context(|| format!("cannot write {}", path.display()));
        }
    }
    let author = pattern.notes.author().unwrap_or_default();
    let notes = Notes::new(name, author, pattern.notes.comments());
    write_and_index(&path, &Pattern::new(pattern.world.clone(), notes), folders.rules())
        .inspect_err(|_| {
            // The first error is the one to report.
            let _ = fs::remove_file(&path);
        })
}

/// Writes the file and reads it back, so that its entry is the one that the next indexing gives.
///
/// The file holds its rule's file, unless the library would find the same rule by its name.
fn write_and_index(path: &Path, pattern: &Pattern, rules: &RuleFolders) -> Result<UserEntry> {
    const FAILURE: &str = "the library cannot take this pattern";
    let rule = pattern.world.rule();
    if rules.beside(path).parse(&rule.to_string()).is_ok_and(|found| found.rule == rule) {
        storage::save(path, pattern, Format::Rle)?;
    } else {
        storage::write_atomically(path, |file| Ok(Format::Rle.write_with_rule(pattern, file)?))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let record = PatternRecord::read(path, rules).context(FAILURE)?;
    record.to_entry(path, rules, &mut ParsedRules::new()).context(FAILURE)
}

/// A file name that is safe on every system: the words of `name` in lower case, joined by hyphens.
fn file_stem_for(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    let words =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join("-");
    let stem: String = words.chars().take(MAX_NAME_LENGTH).collect();
    match stem.trim_end_matches('-') {
        "" => "pattern".into(),
        stem if is_windows_device(stem) => format!("{stem}-pattern"),
        stem => stem.into(),
    }
}

/// Whether Windows takes this name for a device, whatever extension follows it.
fn is_windows_device(stem: &str) -> bool {
    let is_port = matches!(stem.strip_suffix(char::is_numeric), Some("com" | "lpt"));
    is_port || matches!(stem, "con" | "prn" | "aux" | "nul")
}
