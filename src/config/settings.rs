//! The settings that the config has, and how each value is checked.

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use lifelens::Rule;
use lifelens::internal::Edges;
use toml::de::DeValue;

use crate::app::commands::keymap::{self, Keymap};
use crate::app::input::key::Key;
use crate::app::preferences::{Charset, DepthChoice, PixelChoice, Preferences};
use crate::app::tab::speed::Speed;
use crate::render::colouring::Colouring;
use crate::render::theme::Theme;
use crate::text::{fuzzy, number};

/// The user's settings, with the default for each one that the file leaves out.
#[derive(Default)]
pub struct Config {
    /// The preferences, except for those that the next four fields hold.
    pub preferences: Preferences,
    /// The theme, if the file gives one. It then wins over the one that is remembered, as do the
    /// colouring and the sidebar.
    pub theme: Option<&'static Theme>,
    pub colouring: Option<Colouring>,
    pub sidebar: Option<bool>,
    pub colour_depth: DepthChoice,
    pub keymap: Keymap,
    pub speed: Speed,
    /// The rule of the worlds that the simulator makes itself.
    pub rule: Option<Rule>,
    pub memory: Option<u64>,
    /// The mistakes in the file. Each names the file, the line and the remedy.
    pub mistakes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    Theme,
    Colours,
    Sidebar,
    ColourDepth,
    Pixels,
    Glyphs,
    Speed,
    Rule,
    Edges,
    Mouse,
    Memory,
    Keys,
}

/// Every setting, under its name in the file.
pub(super) const SETTINGS: [(&str, Setting); 12] = [
    ("theme", Setting::Theme),
    ("colours", Setting::Colours),
    ("sidebar", Setting::Sidebar),
    ("colour-depth", Setting::ColourDepth),
    ("pixels", Setting::Pixels),
    ("glyphs", Setting::Glyphs),
    ("speed", Setting::Speed),
    ("rule", Setting::Rule),
    ("edges", Setting::Edges),
    ("mouse", Setting::Mouse),
    ("memory", Setting::Memory),
    ("keys", Setting::Keys),
];

const CHARSETS: [(&str, Charset); 2] = [("unicode", Charset::Unicode), ("ascii", Charset::Ascii)];
const BOOLEANS: [(&str, bool); 2] = [("true", true), ("false", false)];

impl Config {
    /// Applies one setting. The bindings under `[keys]` go through [`bind`](Self::bind) instead.
    pub(super) fn set(&mut self, setting: Setting, value: &DeValue) -> Result<()> {
        let preferences = &mut self.preferences;
        match setting {
            Setting::Theme => self.theme = Some(Theme::named(text_of(value)?)?),
            Setting::Colours => self.colouring = Some(Colouring::named(text_of(value)?)?),
            Setting::Sidebar => {
                self.sidebar = Some(fuzzy::find_named("answer", text_of(value)?, BOOLEANS)?);
            }
            Setting::ColourDepth => {
                self.colour_depth =
                    fuzzy::find_named("colour depth", text_of(value)?, DepthChoice::NAMED)?;
            }
            Setting::Pixels => {
                preferences.pixels =
                    fuzzy::find_named("kind of pixels", text_of(value)?, PixelChoice::NAMED)?;
            }
            Setting::Glyphs => {
                preferences.charset =
                    fuzzy::find_named("set of glyphs", text_of(value)?, CHARSETS)?;
                preferences.is_charset_chosen = true;
            }
            Setting::Speed => {
                self.speed = Speed::from_per_second(number::parse_positive(text_of(value)?)?);
            }
            Setting::Rule => {
                let rule = text_of(value)?;
                ensure!(!rule.contains(':'), "the rule takes no suffix here; set edges for that");
                self.rule = Some(rule.parse()?);
            }
            Setting::Edges => {
                let kinds = Edges::ALL.map(|edges| (edges.name(), edges));
                preferences.edges = fuzzy::find_named("kind of edges", text_of(value)?, kinds)?;
            }
            Setting::Mouse => {
                preferences.captures_mouse =
                    fuzzy::find_named("answer", text_of(value)?, BOOLEANS)?;
            }
            Setting::Memory => self.memory = Some(number::parse_bytes(text_of(value)?)?),
            Setting::Keys => ensure!(value.is_table(), "write [keys], and the bindings under it"),
        }
        Ok(())
    }

    /// Applies one line of `[keys]`, whose value is a key or a list of keys.
    pub(super) fn bind(&mut self, command_name: &str, value: &DeValue) -> Result<()> {
        let command = keymap::parse_command_name(command_name)?;
        let values = match value.as_array() {
            Some(values) => values.iter().map(|value| value.get_ref()).collect(),
            None => vec![value],
        };
        let keys: Vec<Key> =
            values.into_iter().map(|value| text_of(value)?.parse()).try_collect()?;
        self.keymap.bind(command, &keys.into_iter().unique().collect_vec())
    }
}

/// A single value as text. Every setting is parsed from text, so quotes around a number do no harm.
fn text_of<'a>(value: &'a DeValue) -> Result<&'a str> {
    match value {
        DeValue::String(text) => Ok(text),
        DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str()),
        DeValue::Float(number) => Ok(number.as_str()),
        DeValue::Boolean(true) => Ok("true"),
        DeValue::Boolean(false) => Ok("false"),
        other => Err(anyhow!("a word or a number belongs here, not this {}", other.type_str())),
    }
}
