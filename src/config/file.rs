//! Finds and reads the config file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;

use super::parse;
use super::settings::Config;
use crate::files::limited;
use crate::files::rules::RuleFolders;
use crate::text::message;

const MAX_FILE_BYTES: u64 = 1 << 16;

/// Where the config file is looked for. `None` if there is no home folder.
pub fn path() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("lifelens").join("config.toml"))
}

/// Where rule files are looked for: in `first`, beside the config file, and in Golly's folders.
pub fn rule_folders(first: &[PathBuf]) -> RuleFolders {
    rule_folders_of(path().as_deref(), first)
}

fn rule_folders_of(config_file: Option<&Path>, first: &[PathBuf]) -> RuleFolders {
    let own = config_file.map(|path| path.with_file_name("rules"));
    RuleFolders::new(first.iter().cloned().chain(own).collect())
}

/// Reads the user's settings, and prints any mistakes in them on standard error.
pub fn load() -> Config {
    let config = path().map(|path| read(&path)).unwrap_or_default();
    config.mistakes.iter().for_each(message::warn);
    config
}

pub(super) fn read(path: &Path) -> Config {
    let name = path.display();
    let config = match read_text(path) {
        Ok(text) => {
            let (config, mistakes) = parse::parse(&text, &rule_folders_of(Some(path), &[]));
            let describe = |(line, error)| format!("{name}, line {line}: {error:#}");
            Config { mistakes: mistakes.into_iter().map(describe).collect(), ..config }
        }
        Err(error) => {
            Config { mistakes: vec![format!("cannot read {name}: {error}")], ..Config::default() }
        }
    };
    Config { folder: path.parent().map(Path::to_owned), ..config }
}

/// The file's text. A missing file counts as empty. A byte order mark, as Windows writes one, gives
/// the encoding.
fn read_text(path: &Path) -> Result<String> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let metadata = match fs::metadata(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(String::new()),
        metadata => metadata?,
    };
    // Opening a pipe could wait for ever.
    ensure!(metadata.is_file(), "it is not an ordinary file");
    let bytes = limited::read(File::open(path)?, MAX_FILE_BYTES)?
        .context("it is larger than the limit of 64 KiB")?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}
