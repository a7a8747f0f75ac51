//! A theme's colours as styles that this terminal can show.
//!
//! No colour carries a meaning that a glyph does not carry too, so `NO_COLOR` loses nothing.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::app::notice::Tone;
use crate::app::preferences::Preferences;
use crate::render::colour::{ColourDepth, Rgb};
use crate::render::theme::ThemeColour;

/// The styles that the screen is drawn with. The theme says what each of them is for.
pub struct Styles {
    pub live: Style,
    pub faint: Style,
    pub label: Style,
    pub strong: Style,
    pub accent: Style,
    pub cursor: Style,
    pub selection: Style,
    /// The character of a selected live cell at the closest zoom.
    pub selected_cell: char,
    pub stamp: Style,
    pub walls: Style,
    pub wrap: Style,
    pub good: Style,
    pub warning: Style,
    pub failure: Style,
    pub ages: [CellStyle; 5],
    pub born: CellStyle,
    pub dying: CellStyle,
    pub trail: [CellStyle; 3],
    text: Color,
    background: Color,
    /// The value of the screen's background, if the theme or the terminal gives it.
    background_rgb: Option<Rgb>,
    depth: ColourDepth,
}

/// How a colouring shows a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellStyle {
    pub style: Style,
    /// The cell's characters at the closest zoom.
    pub characters: [char; 2],
}

impl Styles {
    pub fn new(preferences: &Preferences) -> Self {
        let &Preferences { theme, depth, terminal_background, .. } = preferences;
        let background = theme.background.for_depth(depth);
        let style = |colour: &ThemeColour| Style { fg: colour.for_depth(depth), ..Style::new() };
        let cell_style =
            |colour, character| CellStyle { style: style(colour), characters: [character; 2] };
        // With colour a cell is a solid block. Without colour, its character must tell it apart.
        let solid =
            |without_colour| if depth == ColourDepth::None { without_colour } else { '█' };
        Self {
            live: style(&theme.live),
            faint: style(&theme.faint),
            label: style(&theme.label),
            strong: Style::new().bold(),
            accent: style(&theme.accent),
            cursor: style(&theme.cursor).bold(),
            selection: style(&theme.selection),
            selected_cell: solid('▒'),
            stamp: style(&theme.stamp),
            walls: style(&theme.walls),
            wrap: style(&theme.wrap),
            good: style(&theme.good),
            warning: style(&theme.warning),
            failure: style(&theme.failure),
            ages: std::array::from_fn(|level| {
                cell_style(&theme.ages[level], solid(['░', '▒', '▒', '▒', '█'][level]))
            }),
            born: cell_style(&theme.born, '▒'),
            dying: cell_style(&theme.dying, solid('╳')),
            trail: std::array::from_fn(|level| {
                cell_style(&theme.trail[level], ['▒', '░', '░'][level])
            }),
            text: theme.text.for_depth(depth).unwrap_or_default(),
            background: background.unwrap_or_default(),
            background_rgb: background.map_or(terminal_background, Rgb::of),
            depth,
        }
    }

    /// The background with `strength` of `colour` mixed in, from 0 to 1. `None` if the value of
    /// either is unknown, or the terminal has no such colours.
    pub fn faded(&self, colour: Color, strength: f32) -> Option<Color> {
        self.background_rgb?.blend(Rgb::of(colour)?, strength).for_depth(self.depth)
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
