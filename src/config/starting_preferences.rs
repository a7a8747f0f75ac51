//! The preferences that the simulator starts with: the config's, then the remembered ones, and
//! then the defaults.

use super::settings::Config;
use crate::app::preferences::{Charset, Preferences};
use crate::files::remembered::RememberedPreferences;
use crate::render::colour::ColourDepth;
use crate::render::colouring::Colouring;
use crate::render::theme::Theme;

impl Config {
    /// The preferences for a terminal of this `depth` and `charset`. A remembered name that is unknown is ignored.
    pub fn starting_preferences(
        &self,
        remembered: &RememberedPreferences,
        depth: ColourDepth,
        charset: Charset,
    ) -> Preferences {
        let defaults = self.preferences.clone();
        let theme = remembered.theme.as_deref().and_then(|name| Theme::named(name).ok());
        let colouring = remembered.colours.as_deref().and_then(|name| Colouring::named(name).ok());
        // Where glyphs must tell the cells apart, a colouring makes the live ones harder to see.
        let needs_glyphs = depth == ColourDepth::None || charset == Charset::Ascii;
        let default_colouring = if needs_glyphs { Colouring::Plain } else { defaults.colouring };
        Preferences {
            depth,
            charset,
            theme: self.theme.or(theme).unwrap_or(defaults.theme),
            colouring: self.colouring.or(colouring).unwrap_or(default_colouring),
            wants_sidebar: self.sidebar.or(remembered.sidebar).unwrap_or(defaults.wants_sidebar),
            ..defaults
        }
    }
}
