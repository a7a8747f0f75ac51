//! Finds the file, and goes through it line by line.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, ensure};
use etcetera::BaseStrategy;
use itertools::Itertools;
use toml::de::{DeTable, DeValue};

use super::{Config, SETTINGS, Setting};
use crate::text::fuzzy;
use crate::text::message;

const LONGEST: u64 = 1 << 16;

/// `None` if there is no home folder.
pub fn path() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("lifelens").join("config.toml"))
}

/// The user's settings. Their mistakes are also told on standard error.
pub fn load() -> Config {
    let config = path().map(|path| read(&path)).unwrap_or_default();
    config.mistakes.iter().for_each(message::warn);
    config
}

pub(super) fn read(path: &Path) -> Config {
    let (config, mistakes) = match text(path) {
        Ok(text) => {
            let (config, mistakes) = parse(&text);
            let placed = |(line, error)| format!("{}, line {line}: {error:#}", path.display());
            (config, mistakes.into_iter().map(placed).collect())
        }
        Err(error) => (Config::default(), vec![format!("cannot read {}: {error}", path.display())]),
    };
    Config { mistakes, ..config }
}

/// No file is an empty one. A byte order mark says the encoding, as Windows writes it.
fn text(path: &Path) -> Result<String> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let mut bytes = Vec::new();
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {}
        metadata => {
            // Opening a pipe could wait for ever.
            ensure!(metadata?.is_file(), "it is not an ordinary file");
            File::open(path)?.take(LONGEST + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 <= LONGEST, "it is larger than the limit of 64 KiB");
        }
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}

/// The settings, and the first mistake of each line.
fn parse(text: &str) -> (Config, BTreeMap<usize, Error>) {
    let (mut config, mut mistakes) = (Config::default(), BTreeMap::new());
    let line_of =
        |span: &Range<usize>| text.bytes().take(span.start).filter(|&it| it == b'\n').count();
    let mut note = |span: Range<usize>, error: Error| {
        mistakes.entry(line_of(&span) + 1).or_insert(error);
    };
    let (table, errors) = DeTable::parse_recoverable(text);
    for error in errors {
        let span = error.span().unwrap_or_default();
        let line = text.lines().nth(line_of(&span)).unwrap_or_default();
        note(span, of_syntax(error.message(), line));
    }
    for (name, span, value) in in_order(table.get_ref()) {
        let setting = fuzzy::find_named("setting", name, SETTINGS);
        if let (Ok(Setting::Keys), Some(bindings)) = (&setting, value.as_table()) {
            for (name, span, keys) in in_order(bindings) {
                config.bind(name, keys).unwrap_or_else(|error| note(span, misplaced(name, error)));
            }
        }
        let is_command = config.preferences.keymap.named(name).is_some();
        match setting.map(|setting| config.set(setting, value)) {
            Err(_) if is_command => note(span, anyhow!("{name} is a command: put it under [keys]")),
            Err(error) | Ok(Err(error)) => note(span, error),
            Ok(Ok(())) => {}
        }
    }
    (config, mistakes)
}

fn in_order<'a>(
    table: &'a DeTable,
) -> impl Iterator<Item = (&'a str, Range<usize>, &'a DeValue<'a>)> {
    let entries =
        table.iter().map(|(name, value)| (&**name.get_ref(), name.span(), value.get_ref()));
    entries.sorted_by_key(|(_, span, _)| span.start)
}

/// The parser's own words are for programmers: to it, `night` is a misspelt `nan`.
fn of_syntax(message: &str, line: &str) -> Error {
    let value = line.split_once('=').map_or("", |(_, value)| value).trim();
    let quotes = value.matches(['"', '\'']).count();
    match quotes {
        _ if value.contains(['“', '”', '‘', '’']) => {
            anyhow!("the quotes must be straight ones: \"")
        }
        0 if value.starts_with(char::is_alphanumeric) && !message.contains("duplicate") => {
            anyhow!(
                "a value needs quotes around it, unless it is a number, or true or false in lower case"
            )
        }
        1 => anyhow!("a quote is missing"),
        _ => anyhow!("{message}"),
    }
}

/// A setting that is added at the end of the file lands among the keys.
fn misplaced(name: &str, error: Error) -> Error {
    match SETTINGS.iter().any(|&(setting, _)| setting == name) {
        true => anyhow!("{error} (as a setting, {name} must come above [keys])"),
        false => error,
    }
}
