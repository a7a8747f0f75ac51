//! The colour schemes in `assets/themes`, built into the program.
//!
//! A colour there is a list from the richest to the plainest, such as `["#7ab0ff", "111", "cyan"]`.
//! The first that the terminal can show is used; if there is none, the terminal's own.

use std::sync::LazyLock;

use anyhow::Result;
use include_dir::{Dir, File, include_dir};
use itertools::Itertools;
use ratatui::style::Color;
use serde::Deserialize;

use crate::text::fuzzy;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/themes");
const DEFAULT_NAME: &str = "terminal";

/// The colours that the terminal can show, or that its user wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColourDepth {
    None,
    Sixteen,
    /// 256.
    Indexed,
    True,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    #[serde(skip)]
    pub name: &'static str,
    pub about: String,
    pub background: ThemeColour,
    pub text: ThemeColour,
    pub live: ThemeColour,
    /// The dots of dead cells, and the frame.
    pub faint: ThemeColour,
    pub label: ThemeColour,
    /// Keys, and the border of a dialog.
    pub accent: ThemeColour,
    pub cursor: ThemeColour,
    pub selection: ThemeColour,
    pub stamp: ThemeColour,
    pub walls: ThemeColour,
    pub wrap: ThemeColour,
    pub good: ThemeColour,
    pub warning: ThemeColour,
    pub failure: ThemeColour,
    pub born: ThemeColour,
    pub dying: ThemeColour,
    /// From the youngest to the oldest.
    pub ages: [ThemeColour; 5],
    /// From the latest to die to the earliest.
    pub trail: [ThemeColour; 3],
}

#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct ThemeColour(Vec<Color>);

impl Theme {
    /// The usual one first. A test holds that every file is read.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Theme>> = LazyLock::new(|| {
            FILES
                .files()
                .filter_map(Theme::read)
                .sorted_by_key(|it| it.name != DEFAULT_NAME)
                .collect()
        });
        &ALL
    }

    pub fn default_theme() -> &'static Self {
        &Self::all()[0]
    }

    pub fn named(name: &str) -> Result<&'static Self> {
        fuzzy::find_named("theme", name, Self::all().iter().map(|theme| (theme.name, theme)))
    }

    pub fn next(&self) -> &'static Self {
        let mut from_here = Self::all().iter().skip_while(|theme| theme.name != self.name);
        from_here.nth(1).unwrap_or(Self::default_theme())
    }

    fn read(file: &'static File) -> Option<Self> {
        let name = file.path().file_stem()?.to_str()?;
        Some(Self { name, ..toml::from_slice(file.contents()).ok()? })
    }
}

impl ThemeColour {
    pub fn for_depth(&self, depth: ColourDepth) -> Option<Color> {
        let needs = |colour: &Color| match colour {
            Color::Rgb(..) => ColourDepth::True,
            Color::Indexed(_) => ColourDepth::Indexed,
            _ => ColourDepth::Sixteen,
        };
        self.0.iter().copied().find(|colour| needs(colour) <= depth)
    }
}

impl TryFrom<Vec<String>> for ThemeColour {
    type Error = ratatui::style::ParseColorError;

    fn try_from(names: Vec<String>) -> Result<Self, Self::Error> {
        names.iter().map(|name| name.parse()).try_collect().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn linear(colour: &ThemeColour) -> Option<[f64; 3]> {
        let Color::Rgb(red, green, blue) = colour.for_depth(ColourDepth::True)? else {
            return None;
        };
        Some([red, green, blue].map(|part| (f64::from(part) / 255.0).powf(2.2)))
    }

    /// As the Web Content Accessibility Guidelines define it.
    fn contrast(colours: [&ThemeColour; 2]) -> Option<f64> {
        let light = |[red, green, blue]: [f64; 3]| 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        let [a, b] = colours.map(|colour| linear(colour).map(|it| light(it) + 0.05));
        Some(f64::max(a? / b?, b? / a?))
    }

    #[test]
    fn every_file_is_a_theme_and_they_come_in_turn() {
        let turns = std::iter::successors(Some(Theme::default_theme()), |theme| Some(theme.next()));
        let names = turns.take(FILES.files().count() + 1).map(|theme| theme.name).join(" ");
        assert_eq!(names, "terminal colour-blind night paper phosphor terminal");
    }

    #[test]
    fn words_can_be_read_on_a_themes_own_background() {
        for it in &Theme::all()[1..] {
            for words in
                [&it.text, &it.live, &it.label, &it.accent, &it.good, &it.warning, &it.failure]
            {
                assert!(contrast([words, &it.background]) >= Some(4.5), "{}: {words:?}", it.name);
                assert_ne!(
                    words.for_depth(ColourDepth::Sixteen),
                    it.background.for_depth(ColourDepth::Sixteen)
                );
            }
        }
    }

    #[test]
    fn the_colour_blind_theme_needs_no_sense_of_red_and_green() {
        let it = Theme::named("colour-blind").unwrap();
        let blueness = |colour| linear(colour).map(|[red, green, blue]| blue - (red + green) / 2.0);
        for (cool, warm) in [(&it.born, &it.dying), (&it.good, &it.failure), (&it.wrap, &it.walls)]
        {
            assert!(blueness(cool) > Some(0.3) && blueness(warm) < Some(-0.3));
        }
        let lights = it.ages.each_ref().map(|age| contrast([age, &it.background]).unwrap());
        assert!(lights.is_sorted_by(|young, old| *young > 1.2 * old), "{lights:?}");
    }
}
