//! A theme as this terminal can show it. No colour carries a meaning that a glyph does not.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::app::Tone;
use crate::render::theme::{ColourDepth, Theme, ThemeColour};

/// See [`Theme`] for what each is for.
pub struct Styles {
    pub live: Style,
    pub faint: Style,
    pub label: Style,
    pub strong: Style,
    pub accent: Style,
    pub cursor: Style,
    pub selection: Style,
    /// A selected live cell at the closest zoom.
    pub selected: char,
    pub stamp: Style,
    pub walls: Style,
    pub wrap: Style,
    pub good: Style,
    pub warning: Style,
    pub failure: Style,
    pub ages: [Tint; 5],
    pub born: Tint,
    pub dying: Tint,
    pub trail: [Tint; 3],
    text: Color,
    background: Color,
}

/// How a colouring shows a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    pub style: Style,
    /// At the closest zoom.
    pub characters: [char; 2],
}

impl Styles {
    pub fn new(theme: &Theme, depth: ColourDepth) -> Self {
        let style = |colour: &ThemeColour| Style { fg: colour.for_depth(depth), ..Style::new() };
        let tint = |colour, character| Tint { style: style(colour), characters: [character; 2] };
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
            selected: solid('▒'),
            stamp: style(&theme.stamp),
            walls: style(&theme.walls),
            wrap: style(&theme.wrap),
            good: style(&theme.good),
            warning: style(&theme.warning),
            failure: style(&theme.failure),
            ages: std::array::from_fn(|nth| {
                tint(&theme.ages[nth], solid(['░', '▒', '▒', '▒', '█'][nth]))
            }),
            born: tint(&theme.born, '▒'),
            dying: tint(&theme.dying, solid('╳')),
            trail: std::array::from_fn(|nth| tint(&theme.trail[nth], ['▒', '░', '░'][nth])),
            text: theme.text.for_depth(depth).unwrap_or_default(),
            background: theme.background.for_depth(depth).unwrap_or_default(),
        }
    }

    pub fn key(&self) -> Style {
        self.accent.bold()
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.good,
            Tone::Warning | Tone::Wall => self.warning,
            Tone::Failure => self.failure,
        }
    }

    /// Gives the theme's own text and background to whatever has been drawn in no colour.
    pub fn fill(&self, buffer: &mut Buffer) {
        let or = |colour, usual| if colour == Color::Reset { usual } else { colour };
        for cell in &mut buffer.content {
            (cell.fg, cell.bg) = (or(cell.fg, self.text), or(cell.bg, self.background));
        }
    }
}
