//! The colour themes in `assets/themes`, which are built into the program.
//!
//! A theme gives each colour as a list from the richest to the plainest, such as `["#7ab0ff",
//! "111", "cyan"]`. The first one that the terminal can show is used. If the terminal can show
//! none, its own default colour is used.

use std::sync::LazyLock;

use anyhow::Result;
use include_dir::{Dir, File, include_dir};
use itertools::Itertools;
use ratatui::style::Color;
use serde::Deserialize;

use super::colour::ColourDepth;
use crate::text::fuzzy;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/themes");
/// The name of the theme that is used unless the user chooses another.
const DEFAULT_NAME: &str = "terminal";

/// A colour for each thing on the screen. The field names are the keys of a theme file.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    /// The name of the theme's file, without its extension.
    #[serde(skip)]
    pub name: &'static str,
    /// A one-line description, which is shown when the theme is chosen.
    pub about: String,
    pub background: ThemeColour,
    pub text: ThemeColour,
    pub live: ThemeColour,
    /// The colour of a cell that has just been born.
    pub newborn: ThemeColour,
    /// The colour of the dots of dead cells, and of the frame.
    pub faint: ThemeColour,
    pub label: ThemeColour,
    /// The colour of key names, and of the border of a dialog.
    pub accent: ThemeColour,
    pub cursor: ThemeColour,
    pub selection: ThemeColour,
    pub stamp: ThemeColour,
    pub walls: ThemeColour,
    pub wrap: ThemeColour,
    pub good: ThemeColour,
    pub warning: ThemeColour,
    pub failure: ThemeColour,
    /// The colour of a cell that is about to be born.
    pub born: ThemeColour,
    /// The colour of a cell that is about to die.
    pub dying: ThemeColour,
    /// The colours of live cells by age, from the youngest to the oldest. Zoomed out, they show
    /// the density instead, from the highest to the lowest.
    pub ages: [ThemeColour; 5],
    /// The colours of cells that have died, from the most recent death to the earliest.
    pub trail: [ThemeColour; 3],
    /// The colours that the dying states of a Generations rule go through, from the first on.
    pub fading: [ThemeColour; 3],
    /// The colour of a cell that is alive in every phase of an oscillator.
    pub stator: ThemeColour,
    /// The colours of a rotor's cells, from the shortest period in the world to the longest. The
    /// first is also the colour of the rotor as a whole.
    pub periods: [ThemeColour; 6],
}

/// One colour of a theme, as alternatives from the richest to the plainest.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct ThemeColour(Vec<Color>);

impl Theme {
    /// Every theme, with the default first. A file that does not parse is left out, and a test
    /// checks that there is no such file.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Theme>> = LazyLock::new(|| {
            FILES
                .files()
                .filter_map(Theme::read)
                .sorted_by_key(|theme| theme.name != DEFAULT_NAME)
                .collect()
        });
        &ALL
    }

    /// The theme that is used unless the user chooses another.
    pub fn default_theme() -> &'static Self {
        // Every command starts with this theme in its settings, so it does not wait for the others.
        static DEFAULT: LazyLock<Theme> = LazyLock::new(|| {
            let file = FILES.get_file(format!("{DEFAULT_NAME}.toml"));
            file.and_then(Theme::read).expect("a test reads every theme")
        });
        &DEFAULT
    }

    /// Finds a theme by name. The error suggests the nearest name.
    pub fn named(name: &str) -> Result<&'static Self> {
        fuzzy::find_named("theme", name, Self::all().iter().map(|theme| (theme.name, theme)))
    }

    /// The theme after this one, wrapping round from the last to the first.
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
    /// The richest alternative that a terminal of this `depth` can show.
    pub fn for_depth(&self, depth: ColourDepth) -> Option<Color> {
        let required_depth = |colour: &Color| match colour {
            Color::Rgb(..) => ColourDepth::True,
            Color::Indexed(_) => ColourDepth::Indexed,
            _ => ColourDepth::Sixteen,
        };
        self.0.iter().copied().find(|colour| required_depth(colour) <= depth)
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

    /// The red, green and blue of a true colour as linear light, from 0 to 1.
    fn linear(colour: &ThemeColour) -> Option<[f64; 3]> {
        let Color::Rgb(red, green, blue) = colour.for_depth(ColourDepth::True)? else {
            return None;
        };
        Some([red, green, blue].map(|part| (f64::from(part) / 255.0).powf(2.2)))
    }

    /// The contrast ratio of two colours, as the Web Content Accessibility Guidelines define it.
    fn contrast(colours: [&ThemeColour; 2]) -> Option<f64> {
        let light = |[red, green, blue]: [f64; 3]| 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        let [a, b] = colours.map(|colour| linear(colour).map(|rgb| light(rgb) + 0.05));
        Some(f64::max(a? / b?, b? / a?))
    }

    #[test]
    fn every_file_is_a_theme_and_next_cycles_through_them() {
        let cycle = std::iter::successors(Some(Theme::default_theme()), |theme| Some(theme.next()));
        let names = cycle.take(FILES.files().count() + 1).map(|theme| theme.name).join(" ");
        assert_eq!(names, "terminal colour-blind night paper phosphor terminal");
    }

    #[test]
    fn words_can_be_read_on_a_themes_own_background() {
        for theme in &Theme::all()[1..] {
            for words in [
                &theme.text,
                &theme.live,
                &theme.label,
                &theme.accent,
                &theme.good,
                &theme.warning,
                &theme.failure,
            ] {
                assert!(
                    contrast([words, &theme.background]) >= Some(4.5),
                    "{}: {words:?}",
                    theme.name
                );
                assert_ne!(
                    words.for_depth(ColourDepth::Sixteen),
                    theme.background.for_depth(ColourDepth::Sixteen)
                );
            }
        }
    }

    #[test]
    fn the_colour_blind_theme_needs_no_sense_of_red_and_green() {
        let theme = Theme::named("colour-blind").unwrap();
        let blueness = |colour| linear(colour).map(|[red, green, blue]| blue - (red + green) / 2.0);
        for (cool, warm) in [
            (&theme.born, &theme.dying),
            (&theme.good, &theme.failure),
            (&theme.wrap, &theme.walls),
        ] {
            assert!(blueness(cool) > Some(0.3) && blueness(warm) < Some(-0.3));
        }
        let lights = theme.ages.each_ref().map(|age| contrast([age, &theme.background]).unwrap());
        assert!(lights.is_sorted_by(|young, old| *young > 1.2 * old), "{lights:?}");
    }
}
