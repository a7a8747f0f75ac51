//! The colour of each state, under a rule with more than two.
//!
//! A state keeps the colour that its rule gives it, as far as that can be seen on the background.
//! Any other state takes its colour from the theme.

use lifelens::{Family, Rule};
use ratatui::style::Color;

use super::colour::{ColourDepth, Rgb};
use super::theme::{Theme, ThemeColour};

/// The state of History and Super for a dead cell that has been alive.
pub const ENVELOPE: u8 = 2;

/// How much of the trail's colour the envelope has. It covers much, and must not hide what lives.
const ENVELOPE_STRENGTH: f32 = 0.24;

/// How much of their colours the first and the last dying state have.
const DYING_STRENGTHS: [f32; 2] = [0.85, 0.35];

/// A mark whose own colour is nearer than this to that of a plain live cell gets another.
const MIN_DISTANCE_FROM_LIVE: f32 = 70.0;

#[derive(Clone, Copy, Debug)]
pub struct StateColour {
    pub rgb: Rgb,
    /// The colour for a terminal with 16 colours. `None` stands for the colour of its text.
    pub named: Option<Color>,
    /// How much of the colour is mixed into the background, from 0 to 1.
    pub strength: f32,
}

/// Every state of `rule` but 0.
pub fn all(rule: Rule) -> impl DoubleEndedIterator<Item = u8> + Clone {
    1..=(rule.states() - 1) as u8
}

/// Whether the states from 2 up are the stages of dying.
pub fn has_dying_states(rule: Rule) -> bool {
    matches!(rule.family(), Family::Generations | Family::LargerThanLife)
}

/// How far a dying state has got, from 0 for the first to 1 for the last. A rule's only dying state
/// is half way.
pub fn progress_of_dying(rule: Rule, state: u8) -> f32 {
    match rule.states() {
        ..=3 => 0.5,
        states => f32::from(state.saturating_sub(2)) / f32::from(states - 3),
    }
}

impl StateColour {
    /// The colour of a state other than 0. `background` is `None` if it may be dark or light.
    pub fn of(rule: Rule, state: u8, theme: &Theme, background: Option<Rgb>) -> Self {
        let live = Self::from_theme(&theme.live);
        let own = rule.state_colour(state).map(|rgb| Self::own(Rgb(rgb), background));
        match (state, own) {
            (1, _) if rule.has_marks() || has_dying_states(rule) => live,
            (ENVELOPE, _) if rule.has_marks() => {
                Self { strength: ENVELOPE_STRENGTH, ..Self::from_theme(&theme.trail[0]) }
            }
            _ if has_dying_states(rule) => Self::dying(progress_of_dying(rule, state), theme),
            (_, Some(own))
                if rule.has_marks() && own.rgb.distance(live.rgb) < MIN_DISTANCE_FROM_LIVE =>
            {
                Self::from_theme(&theme.newborn)
            }
            (_, Some(own)) => own,
            (_, None) => Self::numbered(state, theme),
        }
    }

    fn from_theme(colour: &ThemeColour) -> Self {
        const GREY: Rgb = Rgb([0x80; 3]);
        let rgb = colour.for_depth(ColourDepth::True).and_then(Rgb::of).unwrap_or(GREY);
        Self { rgb, named: colour.for_depth(ColourDepth::Sixteen), strength: 1.0 }
    }

    fn own(rgb: Rgb, background: Option<Rgb>) -> Self {
        Self { rgb: rgb.visible_on(background), named: rgb.named_hue(), strength: 1.0 }
    }

    /// Goes through the theme's fading colours, and grows fainter on the way.
    fn dying(progress: f32, theme: &Theme) -> Self {
        let position = progress * (theme.fading.len() - 1) as f32;
        let [before, after, nearest] = [position.floor(), position.ceil(), position.round()]
            .map(|index| Self::from_theme(&theme.fading[index as usize]));
        let [first, last] = DYING_STRENGTHS;
        Self {
            rgb: before.rgb.blend(after.rgb, position.fract()),
            named: nearest.named,
            strength: first + (last - first) * progress,
        }
    }

    /// States that are only numbers take the theme's distinct hues in turn, and then fainter ones.
    fn numbered(state: u8, theme: &Theme) -> Self {
        const STRENGTHS: [f32; 3] = [1.0, 0.65, 0.4];
        let index = usize::from(state.saturating_sub(1));
        let hues = &theme.periods;
        let strength = STRENGTHS[index / hues.len() % STRENGTHS.len()];
        Self { strength, ..Self::from_theme(&hues[index % hues.len()]) }
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;
    use crate::render::ink::Ink;
    use crate::render::palette::Palette;

    #[test]
    fn states_differ_from_each_other_and_from_the_background_in_every_theme() {
        let rules = ["LifeHistory", "/2/3", "345/2/4", "/2/8", "WireWorld", "LifeInvestigator"];
        let backgrounds = [Rgb::BLACK, Rgb([0xff; 3])];
        for (rule, theme, background) in iproduct!(rules, Theme::all(), backgrounds) {
            let rule: Rule = rule.parse().unwrap();
            let palette = Palette::new(theme, Some(background), rule);
            let colour = |state| palette.colour(Ink::of_state(rule, state));
            for state in all(rule) {
                assert!(
                    colour(state).distance(colour(0)) > 35.0,
                    "{state} of {rule} in {}",
                    theme.name
                );
            }
            if rule.family() != Family::Investigator {
                for (first, second) in all(rule).tuple_combinations() {
                    let distance = colour(first).distance(colour(second));
                    assert!(distance > 15.0, "{first} and {second} of {rule} in {}", theme.name);
                }
            }
        }
    }
}
