//! The settings that the config has, and how each value is checked.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use lifelens::Rule;
use lifelens::internal::Edges;
use toml::de::DeValue;

use crate::app::commands::keymap::{self, Keymap};
use crate::app::input::key::Key;
use crate::app::preferences::{Charset, DepthChoice, PixelChoice, Preferences};
use crate::app::tab::speed::Speed;
use crate::files::library::LibraryFolders;
use crate::files::paths;
use crate::files::rules::RuleFolders;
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
    /// The folder that the config file is in, or would be in.
    pub(super) folder: Option<PathBuf>,
    /// The folders of patterns that the file lists, as it writes them.
    pub(super) library: Vec<PathBuf>,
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
    Library,
    Keymap,
    Keys,
}

/// Every setting, under its name in the file.
pub(super) const SETTINGS: [(&str, Setting); 14] = [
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
    ("library", Setting::Library),
    ("keymap", Setting::Keymap),
    ("keys", Setting::Keys),
];

const CHARSETS: [(&str, Charset); 2] = [("unicode", Charset::Unicode), ("ascii", Charset::Ascii)];
const BOOLEANS: [(&str, bool); 2] = [("true", true), ("false", false)];

impl Config {
    /// The folders of the user's library. A relative path counts from the config's own folder, so
    /// that it means the same wherever the program is started.
    pub fn library_folders(&self, rules: RuleFolders) -> LibraryFolders {
        let base = self.folder.as_deref().unwrap_or(Path::new(""));
        let listed = self.library.iter().map(|folder| base.join(paths::expand_home(folder)));
        let own = self.folder.as_ref().map(|folder| folder.join("patterns"));
        LibraryFolders::new(own, listed.collect(), LibraryFolders::usual_cache()).with_rules(rules)
    }

    /// Applies one setting. The bindings under `[keys]` go through [`bind`](Self::bind) instead.
    pub(super) fn set(
        &mut self,
        setting: Setting,
        value: &DeValue,
        rules: &RuleFolders,
    ) -> Result<()> {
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
                self.rule = Some(rules.parse(rule)?.rule);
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
            Setting::Library => {
                let folders: Vec<&str> = one_or_more(value).map(text_of).try_collect()?;
                ensure!(!folders.contains(&""), "a folder's path cannot be empty");
                self.library = folders.into_iter().map(PathBuf::from).collect();
            }
            Setting::Keymap => self.keymap = Keymap::named(text_of(value)?)?,
            Setting::Keys => ensure!(value.is_table(), "write [keys], and the bindings under it"),
        }
        Ok(())
    }

    /// Applies one line of `[keys]`, whose value is a key or a list of keys.
    pub(super) fn bind(&mut self, command_name: &str, value: &DeValue) -> Result<()> {
        let command = keymap::parse_command_name(command_name)?;
        let keys: Vec<Key> =
            one_or_more(value).map(|value| text_of(value)?.parse()).try_collect()?;
        self.keymap.bind(command, &keys.into_iter().unique().collect_vec())
    }
}

/// The values of a list. A value that is no list counts as a list of one.
fn one_or_more<'a>(value: &'a DeValue<'a>) -> impl Iterator<Item = &'a DeValue<'a>> {
    let values = match value.as_array() {
        Some(values) => values.iter().map(|value| value.get_ref()).collect(),
        None => vec![value],
    };
    values.into_iter()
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
