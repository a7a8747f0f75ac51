//! A theme's colours as styles that this terminal can show.
//!
//! No colour carries a meaning that a glyph does not carry too, so `NO_COLOR` loses nothing.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::app::notice::Tone;
use crate::app::preferences::{Charset, Preferences};
use crate::render::colour::{ColourDepth, Rgb};
use crate::render::theme::{Theme, ThemeColour};

/// The styles that the screen is drawn with. The theme says what each of them is for.
pub struct Styles {
    pub faint: Style,
    pub label: Style,
    pub strong: Style,
    pub accent: Style,
    pub cursor: Style,
    pub selection: Style,
    pub stamp: Style,
    pub walls: Style,
    pub wrap: Style,
    pub good: Style,
    pub warning: Style,
    pub failure: Style,
    text: Color,
    background: Color,
    /// The value of the screen's background, if the theme or the terminal gives it.
    background_rgb: Option<Rgb>,
    depth: ColourDepth,
    charset: Charset,
    theme: &'static Theme,
}

impl Styles {
    pub fn new(preferences: &Preferences) -> Self {
        let &Preferences { theme, depth, terminal_background, .. } = preferences;
        let background = theme.background.for_depth(depth);
        let style = |colour: &ThemeColour| Style { fg: colour.for_depth(depth), ..Style::new() };
        Self {
            faint: style(&theme.faint),
            label: style(&theme.label),
            strong: Style::new().bold(),
            accent: style(&theme.accent),
            cursor: style(&theme.cursor).bold(),
            selection: style(&theme.selection),
            stamp: style(&theme.stamp),
            walls: style(&theme.walls),
            wrap: style(&theme.wrap),
            good: style(&theme.good),
            warning: style(&theme.warning),
            failure: style(&theme.failure),
            text: theme.text.for_depth(depth).unwrap_or_default(),
            background: background.unwrap_or_default(),
            background_rgb: background.map_or(terminal_background, Rgb::of),
            depth,
            charset: preferences.charset,
            theme,
        }
    }

    /// The background with `strength` of `colour` mixed in, from 0 to 1. `None` if the value of
    /// either is unknown, or the terminal has no such colours.
    pub fn faded(&self, colour: Color, strength: f32) -> Option<Color> {
        self.background_rgb?.blend(Rgb::of(colour)?, strength).for_depth(self.depth)
    }

    pub fn background_rgb(&self) -> Option<Rgb> {
        self.background_rgb
    }

    pub fn theme(&self) -> &'static Theme {
        self.theme
    }

    pub fn depth(&self) -> ColourDepth {
        self.depth
    }

    pub fn is_ascii(&self) -> bool {
        self.charset == Charset::Ascii
    }

    /// Whether a cell may be shown by its background colour alone. Without colour, and in ASCII,
    /// its glyph must show it.
    pub fn paints_backgrounds(&self) -> bool {
        self.depth != ColourDepth::None && !self.is_ascii()
    }

    /// The style of a key's name.
    pub fn key(&self) -> Style {
        self.accent.bold()
    }

    pub fn for_tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Info => self.good,
            Tone::Warning | Tone::Wall => self.warning,
            Tone::Failure => self.failure,
        }
    }

    /// Gives the theme's own text and background to whatever has been drawn in no colour.
    pub fn apply_default_colours(&self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if cell.fg == Color::Reset {
                cell.fg = self.text;
            }
            if cell.bg == Color::Reset {
                cell.bg = self.background;
            }
        }
    }
}
