//! `config.toml`, as validated settings. A mistake is noted, and the rest still applies.

mod file;

#[cfg(test)]
mod tests;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use lifelens::Rule;
use lifelens::internal::Edges;
use toml::de::DeValue;

use crate::app::{Charset, Key, Preferences, Speed};
use crate::render::theme::Theme;
use crate::text::fuzzy;
use crate::text::number;
pub use file::{load, path};

#[derive(Default)]
pub struct Config {
    pub preferences: Preferences,
    pub speed: Speed,
    /// For the worlds that the simulator makes itself.
    pub rule: Option<Rule>,
    pub memory: Option<u64>,
    /// Each names the file, the line and the remedy.
    pub mistakes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Theme,
    Glyphs,
    Speed,
    Rule,
    Edges,
    Mouse,
    Memory,
    Keys,
}

const SETTINGS: [(&str, Setting); 8] = [
    ("theme", Setting::Theme),
    ("glyphs", Setting::Glyphs),
    ("speed", Setting::Speed),
    ("rule", Setting::Rule),
    ("edges", Setting::Edges),
    ("mouse", Setting::Mouse),
    ("memory", Setting::Memory),
    ("keys", Setting::Keys),
];

impl Config {
    fn set(&mut self, setting: Setting, value: &DeValue) -> Result<()> {
        const CHARSETS: [(&str, Charset); 2] =
            [("unicode", Charset::Unicode), ("ascii", Charset::Ascii)];
        const SWITCH: [(&str, bool); 2] = [("true", true), ("false", false)];
        let preferences = &mut self.preferences;
        match setting {
            Setting::Theme => preferences.theme = Theme::named(word(value)?)?,
            Setting::Glyphs => {
                preferences.charset = fuzzy::find_named("set of glyphs", word(value)?, CHARSETS)?
            }
            Setting::Speed => self.speed = Speed::of(number::parse_positive(word(value)?)?),
            Setting::Rule => {
                ensure!(
                    !word(value)?.contains(':'),
                    "the rule takes no suffix here; set edges for that"
                );
                self.rule = Some(word(value)?.parse()?);
            }
            Setting::Edges => {
                let kinds = Edges::ALL.map(|edges| (edges.name(), edges));
                preferences.edges = fuzzy::find_named("kind of edges", word(value)?, kinds)?;
            }
            Setting::Mouse => {
                preferences.has_mouse = fuzzy::find_named("answer", word(value)?, SWITCH)?
            }
            Setting::Memory => self.memory = Some(number::parse_bytes(word(value)?)?),
            Setting::Keys => ensure!(value.is_table(), "write [keys], and the bindings under it"),
        }
        Ok(())
    }

    fn bind(&mut self, name: &str, value: &DeValue) -> Result<()> {
        let keymap = &mut self.preferences.keymap;
        let command = keymap.find(name)?;
        let values = match value.as_array() {
            Some(values) => values.iter().map(|value| value.get_ref()).collect(),
            None => vec![value],
        };
        let keys: Vec<Key> = values.into_iter().map(|value| word(value)?.parse()).try_collect()?;
        keymap.bind(command, &keys.into_iter().unique().collect_vec())
    }
}

/// Every value is read from its text, so quotes around a number do no harm.
fn word<'a>(value: &'a DeValue) -> Result<&'a str> {
    match value {
        DeValue::String(text) => Ok(text),
        DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str()),
        DeValue::Float(number) => Ok(number.as_str()),
        DeValue::Boolean(true) => Ok("true"),
        DeValue::Boolean(false) => Ok("false"),
        other => Err(anyhow!("a word or a number belongs here, not this {}", other.type_str())),
    }
}
