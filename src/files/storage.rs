//! Finds and reads patterns, and writes files atomically: whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{fmt, iter};

use anyhow::{Context, Result, anyhow, ensure};
use atomic_write_file::AtomicWriteFile;
use flate2::Compression;
use flate2::write::GzEncoder;
use lifelens::internal::{MAX_BYTES, ReadOptions, is_apgcode, read_pattern_bytes, read_with};
use lifelens::{Format, Pattern, Reading, library};

use super::fingerprint::Fingerprint;
use super::rules::RuleFolders;
use super::{limited, streams};

/// Where a pattern came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternOrigin {
    /// The program made the pattern.
    New,
    File(PathBuf),
    /// A library name or an apgcode.
    Named(String),
    Stdin,
}

impl fmt::Display for PatternOrigin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::New => f.write_str("new world"),
            Self::File(path) => path.display().fmt(f),
            Self::Named(name) => f.write_str(name),
            Self::Stdin => f.write_str("standard input"),
        }
    }
}

/// A pattern that has been read, and where it came from.
#[derive(Clone, Debug)]
pub struct OpenedPattern {
    pub reading: Reading,
    pub origin: PatternOrigin,
    /// The fingerprint of the bytes that were parsed, if there were any.
    pub fingerprint: Option<Fingerprint>,
}

impl OpenedPattern {
    /// Wraps a pattern that was not parsed from a file. The pattern gets the default format and no
    /// warnings.
    pub fn without_file(pattern: Pattern, origin: PatternOrigin) -> Self {
        Self { reading: Reading::new(pattern, Format::default()), origin, fingerprint: None }
    }
}

/// Opens the file called `name`. If there is no such file, `name` may be a library name or an
/// apgcode. A rule file is looked for beside the file, and then in `rules`.
pub fn open(name: &Path, options: ReadOptions, rules: &RuleFolders) -> Result<OpenedPattern> {
    let text = name.to_string_lossy();
    if !name.is_file() {
        let origin = PatternOrigin::Named(text.to_string());
        if let Some(pattern) = library::find(&text) {
            return Ok(OpenedPattern::without_file(pattern, origin));
        }
        if is_apgcode(&text) {
            return parse(
                text.as_bytes(),
                ReadOptions { format: Some(Format::Apgcode), ..options },
                origin,
            );
        }
    }
    let bytes = match File::open(name) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Err(not_found_error(&text));
        }
        file => read_limited(file).with_context(|| format!("cannot read {text}"))?,
    };
    let options = ReadOptions { rule_finder: Some(&rules.beside(name)), ..options };
    parse(&bytes, options, PatternOrigin::File(name.to_owned()))
}

/// Reads a whole file, unless it is longer than [`MAX_BYTES`].
pub fn read_limited(file: io::Result<File>) -> Result<Vec<u8>> {
    const TOO_LARGE: &str = "it is larger than the limit of 1 GiB";
    let file = file?;
    let length = file.metadata()?.len();
    ensure!(length <= MAX_BYTES, TOO_LARGE);
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length as usize)?;
    // A pipe or a device has no length, so only reading shows that it is too large.
    let is_whole = limited::read_into(&mut bytes, file, MAX_BYTES)?;
    ensure!(is_whole, TOO_LARGE);
    Ok(bytes)
}

/// The error for a name that is neither a file nor a pattern, with the nearest library names.
fn not_found_error(name: &str) -> anyhow::Error {
    let remedy = match library::nearest(name).as_slice() {
        [] => String::new(),
        names => format!("; did you mean {}?", names.join(" or ")),
    };
    anyhow!("{name}: no such file or library pattern{remedy}")
}

/// Reads a pattern, and the comments and the rule file below it, from standard input, and leaves the rest for the
/// caller.
pub fn read_stdin(options: ReadOptions, rules: &RuleFolders) -> Result<OpenedPattern> {
    const FAILURE: &str = "cannot read standard input";
    let mut input = io::stdin().lock().take(MAX_BYTES + 1);
    let mut bytes = read_pattern_bytes(&mut input).context(FAILURE)?;
    streams::read_trailing_comments(&mut input, &mut bytes).context(FAILURE)?;
    parse(&bytes, ReadOptions { rule_finder: Some(rules), ..options }, PatternOrigin::Stdin)
}

/// Parses a pattern, and names its origin in any error.
fn parse(bytes: &[u8], options: ReadOptions, origin: PatternOrigin) -> Result<OpenedPattern> {
    match read_with(bytes, options) {
        Ok(reading) => {
            Ok(OpenedPattern { reading, origin, fingerprint: Some(Fingerprint::of(bytes)) })
        }
        Err(error) => Err(match error.location() {
            Some(_) => anyhow!("{origin}, {error}"),
            None => anyhow!("{origin}: {error}"),
        }),
    }
}

/// The format to write in: the one that the extension of `path` names, or else `input_format` if it
/// can be written, or else RLE. A final `.gz` is ignored.
pub fn format_for(path: Option<&Path>, input_format: Format) -> Format {
    let own = if input_format.is_writable() { Some(input_format) } else { None };
    let by_extension = path.and_then(pattern_extension).and_then(|extension| {
        // Two formats share `.lif`, so the pattern's own format is tried first.
        own.iter().chain(Format::ALL).find(|format| format.has_extension(extension)).copied()
    });
    by_extension.or(own).unwrap_or_default()
}

/// Whether the file's extension names a format.
pub fn has_pattern_extension(path: &Path) -> bool {
    pattern_extension(path)
        .is_some_and(|extension| Format::ALL.iter().any(|format| format.has_extension(extension)))
}

/// The extension that names a file's format: `rle` for both `a.rle` and `a.rle.gz`.
pub(super) fn pattern_extension(path: &Path) -> Option<&str> {
    name_without_gz(path)?.extension()?.to_str()
}

/// A file's name without a final `.gz`.
pub(super) fn name_without_gz(path: &Path) -> Option<&Path> {
    if is_gzipped(path) { path.file_stem() } else { path.file_name() }.map(Path::new)
}

fn is_gzipped(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// Writes `pattern` to `path` atomically, and compresses it if the name ends in `.gz`.
pub fn save(path: &Path, pattern: &Pattern, format: Format) -> Result<()> {
    let fill = |file: &mut File| -> Result<()> {
        if !is_gzipped(path) {
            return Ok(format.write(pattern, file)?);
        }
        let mut encoder = GzEncoder::new(file, Compression::default());
        format.write(pattern, &mut encoder)?;
        Ok(encoder.try_finish()?)
    };
    write_atomically(path, fill).with_context(|| format!("cannot write {}", path.display()))
}

/// Replaces the file at `path` with what `write` produces. After a failure, whatever was at `path`
/// is still there. A device, a pipe or an open descriptor is written to, and never replaced.
pub fn write_atomically(path: &Path, write: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    if let Some(descriptor) = link_chain(path).find_map(|link| streams::open_descriptor(&link)) {
        return write(&mut descriptor?);
    }
    if let Ok(existing) = fs::metadata(path) {
        // Opening the file also refuses a read-only one, which a rename would replace regardless.
        let mut file = File::options().write(true).open(path)?;
        if !existing.is_file() {
            return write(&mut file);
        }
    }
    let mut file = AtomicWriteFile::open(resolve_links(path)?)?;
    write(file.as_file_mut())?;
    Ok(file.commit()?)
}

/// The path at which a chain of symbolic links ends, whether or not a file is there yet.
fn resolve_links(path: &Path) -> Result<PathBuf> {
    link_chain(path).last().filter(|end| !end.is_symlink()).context("too many symbolic links")
}

/// `path`, and then each path that its symbolic links lead to, up to a limit.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MAX_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), target).take(MAX_LINKS)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.rle");
        fs::write(&path, "old").unwrap();
        let result = write_atomically(&path, |file| {
            file.write_all(b"new")?;
            Err(anyhow!("the disk is full"))
        });
        assert!(result.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    /// A process that is killed in the middle of a write leaves the folder as this test sees it.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_write_under_way_has_no_name_in_the_folder() {
        let folder = tempfile::tempdir().unwrap();
        let count_files = || fs::read_dir(folder.path()).unwrap().count();
        let write = |file: &mut File| {
            file.write_all(b"new")?;
            assert_eq!(count_files(), 0);
            Ok(())
        };
        write_atomically(&folder.path().join("new.rle"), write).unwrap();
        assert_eq!(count_files(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn saving_keeps_the_permissions() {
        use std::os::unix::fs::PermissionsExt;
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        save(file.path(), &Pattern::default(), Format::Rle).unwrap();
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[cfg(unix)]
    #[test]
    fn saving_through_a_link_keeps_the_link() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.rle");
        std::os::unix::fs::symlink("real.rle", &link).unwrap();
        let glider = library::find("glider").unwrap();
        save(&link, &glider, Format::Rle).unwrap();
        assert!(link.is_symlink());
        assert_eq!(
            open(&folder.path().join("real.rle"), ReadOptions::default(), &RuleFolders::default())
                .unwrap()
                .reading
                .pattern,
            glider
        );
    }
}
