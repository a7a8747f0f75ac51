//! The colour of each ink, for the back ends that draw pixels.

use lifelens::Rule;

use super::colour::{ColourDepth, Rgb};
use super::ink::Ink;
use super::states::{self, StateColour};
use super::theme::{Theme, ThemeColour};

/// The background when neither the theme nor the terminal gives one.
const DEFAULT_BACKGROUND: Rgb = Rgb([0x12, 0x16, 0x1d]);

/// How much of its colour a picture keeps behind a dialog.
const DIMMED_STRENGTH: f32 = 0.35;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(Vec<Rgb>);

impl Palette {
    /// The colours for a world under `rule`.
    pub fn new(theme: &Theme, terminal_background: Option<Rgb>, rule: Rule) -> Self {
        let value = |colour: &ThemeColour| colour.for_depth(ColourDepth::True).and_then(Rgb::of);
        let background =
            value(&theme.background).or(terminal_background).unwrap_or(DEFAULT_BACKGROUND);
        let text = Rgb([if background.is_light() { 0x20 } else { 0xe0 }; 3]);
        let colour = |ink| {
            let (colour, strength) = source(ink, theme);
            background.blend(value(colour).unwrap_or(text), strength)
        };
        let mut colours = Vec::from_iter(Ink::all_for(rule).map(colour));
        if rule.states() > 2 {
            for state in states::all(rule) {
                let StateColour { rgb, strength, .. } =
                    StateColour::of(rule, state, theme, Some(background));
                colours[Ink::of_state(rule, state).index()] = background.blend(rgb, strength);
            }
        }
        Self(colours)
    }

    /// The inks that the palette has colours for, in the order of their indices.
    pub fn inks(&self) -> impl Iterator<Item = Ink> + use<> {
        Ink::all().take(self.0.len())
    }

    /// The palette of a picture that lies behind a dialog.
    pub fn dimmed(&self) -> Self {
        let background = self.background();
        Self(self.0.iter().map(|&colour| background.blend(colour, DIMMED_STRENGTH)).collect())
    }

    /// The palette of a picture whose cells are single pixels.
    pub fn with_more_contrast(mut self) -> Self {
        let background = self.background();
        for colour in &mut self.0[Ink::LIVE.index()..=Ink::NEWBORN.index()] {
            *colour = colour.with_more_contrast(background);
        }
        self
    }

    pub fn colour(&self, ink: Ink) -> Rgb {
        self.0[ink.index()]
    }

    pub fn background(&self) -> Rgb {
        self.colour(Ink::DEAD)
    }

    /// The distinct colours of `inks`, and a table from each ink's index to its place among them.
    pub fn compacted(&self, inks: &[Ink]) -> (Vec<Rgb>, [u8; 256]) {
        let mut colours = Vec::new();
        let mut places = [0; 256];
        for &ink in inks {
            let colour = self.colour(ink);
            let place = colours.iter().position(|&known| known == colour).unwrap_or_else(|| {
                colours.push(colour);
                colours.len() - 1
            });
            places[ink.index()] = place as u8;
        }
        (colours, places)
    }
}

/// The theme's colour for `ink`, and how much of that colour is mixed into the background.
pub fn source(ink: Ink, theme: &Theme) -> (&ThemeColour, f32) {
    let level = |inks: &[Ink]| inks.iter().position(|&other| other == ink);
    if let Some(level) = level(&Ink::FADING) {
        return (&theme.trail[0], [0.42, 0.25, 0.13][level]);
    }
    if let Some(level) = level(&Ink::TRAIL) {
        return (&theme.trail[0], [0.65, 0.42, 0.22][level]);
    }
    if let Some(level) = level(&Ink::AGES) {
        return (&theme.ages[level], 1.0);
    }
    if let Some(level) = level(&Ink::ROTOR) {
        return (&theme.periods[level], 1.0);
    }
    if let Some(level) = level(&Ink::DEAD_ROTOR) {
        return (&theme.periods[level], 0.2);
    }
    match ink {
        Ink::GRID_LINE => (&theme.faint, 0.2),
        Ink::STRONG_GRID_LINE => (&theme.faint, 0.45),
        Ink::TO_BE_BORN => (&theme.born, 0.45),
        Ink::AXIS => (&theme.accent, 0.16),
        Ink::ONLY_THERE => (&theme.dying, 0.45),
        Ink::GHOST => (&theme.text, 0.35),
        Ink::STAMP_CLEARS => (&theme.stamp, 0.18),
        Ink::SELECTED_DEAD => (&theme.selection, 0.25),
        Ink::LIVE => (&theme.live, 1.0),
        Ink::STATOR => (&theme.stator, 1.0),
        Ink::SPACESHIP => (&theme.text, 1.0),
        Ink::NEWBORN => (&theme.newborn, 1.0),
        Ink::TO_DIE => (&theme.dying, 1.0),
        Ink::ONLY_HERE => (&theme.newborn, 1.0),
        Ink::SELECTED_LIVE => (&theme.selection, 1.0),
        Ink::STAMP_KILLS => (&theme.failure, 0.45),
        Ink::STAMP => (&theme.stamp, 0.75),
        Ink::STAMP_ON_LIVE => (&theme.stamp, 1.0),
        Ink::STAMP_OUTSIDE => (&theme.failure, 1.0),
        Ink::WALL => (&theme.walls, 1.0),
        Ink::JOINED_EDGE => (&theme.wrap, 1.0),
        Ink::NEIGHBOUR => (&theme.cursor, 0.7),
        Ink::COUNT_ON_DEAD => (&theme.text, 0.8),
        Ink::CURSOR => (&theme.cursor, 1.0),
        // A dead cell, the outside, and a count on a live cell all have the background's colour.
        _ => (&theme.background, 0.0),
    }
}
