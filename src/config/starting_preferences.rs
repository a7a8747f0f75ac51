//! The preferences that the simulator starts with: the config's, then the remembered ones, and
//! then the defaults.

use super::settings::Config;
use crate::app::preferences::{Preferences, colouring_named};
use crate::files::remembered::RememberedPreferences;
use crate::render::colour::ColourDepth;
use crate::render::colouring::Colouring;
use crate::render::theme::Theme;

impl Config {
    /// The preferences for a terminal of this `depth`. A remembered name that is unknown is ignored.
    pub fn starting_preferences(
        &self,
        remembered: &RememberedPreferences,
        depth: ColourDepth,
    ) -> Preferences {
        let defaults = self.preferences.clone();
        let theme = remembered.theme.as_deref().and_then(|name| Theme::named(name).ok());
        let colouring = remembered.colours.as_deref().and_then(|name| colouring_named(name).ok());
        // Without colour, a colouring's shades make the live cells harder to see.
        let default_colouring =
            if depth == ColourDepth::None { Colouring::Plain } else { defaults.colouring };
        Preferences {
            depth,
            theme: self.theme.or(theme).unwrap_or(defaults.theme),
            colouring: self.colouring.or(colouring).unwrap_or(default_colouring),
            wants_sidebar: self.sidebar.or(remembered.sidebar).unwrap_or(defaults.wants_sidebar),
            ..defaults
        }
    }
}
