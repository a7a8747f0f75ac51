//! The styles of the screen.
//!
//! Cells and text keep the terminal's own foreground and background. The few accents are of middle
//! brightness, so they read on dark and on light, and none carries meaning that a glyph does not.

use ratatui::style::{Color, Style};

use crate::app::Tone;

/// What the terminal can show, or its user wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Many,
}

pub struct Theme {
    /// The dots of dead cells, and the frame.
    pub faint: Style,
    pub label: Style,
    pub strong: Style,
    /// Keys, and the border of a dialog.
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
    /// From the youngest to the oldest.
    pub ages: [Tint; 5],
    pub born: Tint,
    pub dying: Tint,
    /// From the latest to die to the earliest.
    pub trail: [Tint; 3],
}

/// How a colouring shows a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    pub style: Style,
    /// At the closest zoom.
    pub characters: [char; 2],
}

impl Theme {
    pub fn new(colours: Colours) -> Self {
        let colour = |of_256: u8, of_16: Color| match colours {
            Colours::None => Style::new(),
            Colours::Sixteen => Style::new().fg(of_16),
            Colours::Many => Style::new().fg(Color::Indexed(of_256)),
        };
        let (blue, green) = (colour(32, Color::LightBlue), colour(35, Color::Green));
        let tint = |style, characters| Tint { style, characters };
        let solid = |style, without_colour| {
            tint(style, [if colours == Colours::None { without_colour } else { '█' }; 2])
        };
        Self {
            ages: [
                solid(colour(178, Color::Yellow), '░'),
                solid(colour(70, Color::Green), '▒'),
                solid(colour(37, Color::Cyan), '▒'),
                solid(colour(32, Color::LightBlue), '▒'),
                solid(colour(97, Color::Magenta), '█'),
            ],
            born: tint(green, ['▒'; 2]),
            dying: solid(colour(161, Color::Red), '╳'),
            trail: [
                tint(colour(33, Color::LightBlue), ['▒'; 2]),
                tint(colour(67, Color::LightBlue), ['░'; 2]),
                tint(colour(60, Color::DarkGray), ['░'; 2]),
            ],
            faint: colour(243, Color::DarkGray),
            label: colour(244, Color::Reset),
            strong: Style::new().bold(),
            accent: blue,
            cursor: colour(202, Color::LightRed).bold(),
            selection: blue,
            selected: if colours == Colours::None { '▒' } else { '█' },
            stamp: green,
            walls: blue,
            wrap: green,
            good: green,
            warning: colour(166, Color::Magenta),
            failure: colour(197, Color::LightRed),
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
}
