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

    /// The colour, made lighter or darker if it would be hard to see on `background`. Without a
    /// background, the result can be seen both on black and on white.
    pub fn visible_on(self, background: Option<Self>) -> Self {
        const MIN_ABOVE_DARK: f32 = 50.0;
        const MIN_BELOW_LIGHT: f32 = 70.0;
        let (least, most) = match background {
            Some(light) if light.is_light() => (0.0, light.brightness() - MIN_BELOW_LIGHT),
            Some(dark) => (dark.brightness() + MIN_ABOVE_DARK, 255.0),
            None => (MIN_ABOVE_DARK, 255.0 - MIN_BELOW_LIGHT),
        };
        match self.brightness() {
            own if own < least => self.blend(Self::WHITE, (least - own) / (255.0 - own)),
            own if own > most => self.blend(Self::BLACK, 1.0 - most / own),
            _ => self,
        }
    }

    /// The one of the 16 named colours that has this colour's hue. `None` if it is nearly white.
    pub fn named_hue(self) -> Option<Color> {
        /// A colour whose parts differ by less than this is a grey.
        const MIN_SPREAD: u8 = 48;
        const MIN_WHITE: u8 = 170;
        let [least, middle, most] = {
            let mut parts = self.0;
            parts.sort_unstable();
            parts
        };
        if most - least < MIN_SPREAD {
            return (middle < MIN_WHITE).then_some(Color::DarkGray);
        }
        Some(match self.0.map(|part| part > least.midpoint(most)) {
            [true, true, _] => Color::Yellow,
            [true, _, true] => Color::Magenta,
            [_, true, true] => Color::Cyan,
            [true, _, _] => Color::Red,
            [_, true, _] => Color::Green,
            _ => Color::LightBlue,
        })
    }

    /// How far apart two colours lie, from 0 to about 442.
    pub fn distance(self, other: Self) -> f32 {
        let differences = self.0.iter().zip(other.0).map(|(own, other)| own.abs_diff(other));
        differences.map(|difference| f32::from(difference).powi(2)).sum::<f32>().sqrt()
    }

    /// Whether black text would be easier to read on this colour than white text.
    pub fn is_light(self) -> bool {
        self.brightness() > 128.0
    }

    /// How bright the colour looks, from 0 to 255.
    fn brightness(self) -> f32 {
        let [red, green, blue] = self.0.map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    }
}
