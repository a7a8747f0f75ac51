//! Goes through the config's text, applies what is right, and explains what is wrong.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Error, anyhow};
use itertools::Itertools;
use toml::de::{DeTable, DeValue};

use super::settings::{Config, SETTINGS, Setting};
use crate::app::commands::table;
use crate::files::rules::RuleFolders;
use crate::text::fuzzy;

/// Returns the settings, and the first mistake of each line under its line number.
pub fn parse(text: &str, rules: &RuleFolders) -> (Config, BTreeMap<usize, Error>) {
    let mut config = Config::default();
    let mut mistakes = BTreeMap::new();
    let line_index =
        |span: &Range<usize>| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
    let mut add_mistake = |span: Range<usize>, error: Error| {
        mistakes.entry(line_index(&span) + 1).or_insert(error);
    };

    let (document, syntax_errors) = DeTable::parse_recoverable(text);
    for error in syntax_errors {
        let span = error.span().unwrap_or_default();
        let line = text.lines().nth(line_index(&span)).unwrap_or_default();
        add_mistake(span, explain_syntax_error(error.message(), line));
    }

    // The tables come last, because the bindings in `[keys]` change the keymap that was chosen.
    let entries = entries_in_file_order(document.get_ref());
    for (name, span, value) in entries.sorted_by_key(|(.., value)| value.is_table()) {
        let setting = match fuzzy::find_named("setting", name, SETTINGS) {
            Ok(setting) => setting,
            Err(error) => {
                add_mistake(span, explain_unknown_setting(name, error));
                continue;
            }
        };
        if let (Setting::Keys, Some(bindings)) = (setting, value.as_table()) {
            for (command, span, keys) in entries_in_file_order(bindings) {
                if let Err(error) = config.bind(command, keys) {
                    add_mistake(span, explain_bad_binding(command, error));
                }
            }
        } else if let Err(error) = config.set(setting, value, rules) {
            add_mistake(span, error);
        }
    }
    (config, mistakes)
}

/// The name, the name's place in the text, and the value of each entry.
fn entries_in_file_order<'a>(
    table: &'a DeTable,
) -> impl Iterator<Item = (&'a str, Range<usize>, &'a DeValue<'a>)> {
    let entries =
        table.iter().map(|(name, value)| (&**name.get_ref(), name.span(), value.get_ref()));
    entries.sorted_by_key(|(_, span, _)| span.start)
}

/// Rewords the common syntax errors. The parser's own messages are for programmers: it takes an
/// unquoted `night` for a misspelt `nan`.
fn explain_syntax_error(message: &str, line: &str) -> Error {
    let value = line.split_once('=').map_or("", |(_, value)| value).trim();
    let quotes = value.matches(['"', '\'']).count();
    let is_bare_word = quotes == 0 && value.starts_with(char::is_alphanumeric);
    if value.contains(['“', '”', '‘', '’']) {
        anyhow!("the quotes must be straight ones: \"")
    } else if is_bare_word && !message.contains("duplicate") {
        anyhow!(
            "a value needs quotes around it, unless it is a number, or true or false in lower case"
        )
    } else if quotes == 1 {
        anyhow!("a quote is missing")
    } else {
        anyhow!("{message}")
    }
}

fn explain_unknown_setting(name: &str, error: Error) -> Error {
    match table::by_name(name) {
        Some(_) => anyhow!("{name} is a command: put it under [keys]"),
        None => error,
    }
}

/// A setting that is added at the end of the file lands among the keys, so the error says so.
fn explain_bad_binding(name: &str, error: Error) -> Error {
    if SETTINGS.iter().any(|&(setting, _)| setting == name) {
        anyhow!("{error} (as a setting, {name} must come above [keys])")
    } else {
        error
    }
}
