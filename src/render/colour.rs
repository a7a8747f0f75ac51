//! Colours as red, green and blue, which unlike a terminal's named colours can be blended.

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::WIN10_CONSOLE;
use ratatui::style::Color;

/// How many colours the terminal can show, or its user wants, from the fewest to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColourDepth {
    /// No colour at all.
    None,
    /// The 16 named colours.
    Sixteen,
    /// The 256 indexed colours.
    Indexed,
    /// Any 24-bit colour.
    True,
}

/// A colour as its red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    const WHITE: Self = Self([255; 3]);

    /// The value of a terminal colour. The default and the named colours have none, because each
    /// terminal chooses its own.
    pub fn of(colour: Color) -> Option<Self> {
        match colour {
            Color::Rgb(red, green, blue) => Some(Self([red, green, blue])),
            Color::Indexed(index @ 16..) => {
                let RgbColor(red, green, blue) =
                    anstyle_lossy::xterm_to_rgb(Ansi256Color(index), WIN10_CONSOLE);
                Some(Self([red, green, blue]))
            }
            _ => None,
        }
    }

    /// The nearest colour that a terminal of this `depth` has, if its colours have known values.
    pub fn for_depth(self, depth: ColourDepth) -> Option<Color> {
        let Self([red, green, blue]) = self;
        match depth {
            ColourDepth::True => Some(Color::Rgb(red, green, blue)),
            ColourDepth::Indexed => {
                Some(Color::Indexed(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0))
            }
            ColourDepth::Sixteen | ColourDepth::None => None,
        }
    }

    /// The colour that lies `share` of the way from this one to `other`.
    pub fn blend(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|part| {
            let from = f32::from(self.0[part]);
            let to = f32::from(other.0[part]);
            (from + (to - from) * share).round() as u8
        }))
    }

    /// The colour made to differ more from `background`, as a dot needs if it is very small.
    pub fn with_more_contrast(self, background: Self) -> Self {
        self.blend(if background.is_light() { Self::BLACK } else { Self::WHITE }, 0.3)
    }

    /// Whether black text would be easier to read on this colour than white text.
    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue > 128.0
    }
}
