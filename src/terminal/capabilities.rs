//! What the terminal can do, as its replies to the program's questions say.
//!
//! A reply that comes late improves the screen from then on.

use super::input::Reply;
use crate::app::preferences::{Charset, PixelChoice, Preferences, TerminalTraits};
use crate::render::colour::{ColourDepth, Rgb};

/// Prints a dot at the start of the second line, and asks where the cursor is then. The dot takes
/// two columns wherever box lines do, and in a terminal that does not know UTF-8.
const ASK_FOR_WIDTH: &str = "\x1b[2;1H·\x1b[6n";
const ASK_FOR_BACKGROUND: &str = "\x1b]11;?\x1b\\";
const ASK_FOR_KITTY_GRAPHICS: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const ASK_FOR_PIXEL_MOUSE: &str = "\x1b[?1016$p";
/// Asks for the size of a character, and for the largest sixel image.
const ASK_FOR_SIZES: &str = "\x1b[16t\x1b[?2;1;0S";

/// The size of a character if pixels are forced on a terminal that gives none. Windows Terminal
/// scales its images as if this were the size.
const ASSUMED_CHARACTER: (u16, u16) = (10, 20);

/// A terminal that claims larger characters than this, or smaller, is not believed.
const CHARACTER_SIDES: std::ops::RangeInclusive<u16> = 3..=128;

/// The most pixels that a picture may have, which is more than an 8K screen has.
const MAX_PIXELS: u64 = 1 << 26;

/// A program that stands between lifelens and the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Multiplexer {
    Tmux,
    GnuScreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

/// How pictures are sent. Each size is a width and a height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    pub character: (u16, u16),
    /// The largest image that the terminal shows whole.
    pub max_size: (u16, u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    choice: PixelChoice,
    multiplexer: Option<Multiplexer>,
    /// Whether the screen is drawn with box lines, unless those turn out to be too wide.
    may_draw_lines: bool,
    has_kitty_graphics: bool,
    has_sixel: bool,
    has_pixel_mouse: bool,
    has_wide_lines: bool,
    character: Option<(u16, u16)>,
    max_sixel_size: Option<(u16, u16)>,
    background: Option<Rgb>,
}

impl Capabilities {
    /// What is known before any reply.
    pub fn new(preferences: &Preferences, multiplexer: Option<Multiplexer>) -> Self {
        let wants_glyphs = preferences.depth == ColourDepth::None
            || (preferences.charset == Charset::Ascii && preferences.is_charset_chosen);
        // A multiplexer may claim protocols that the terminal around it lacks.
        let choice = match preferences.pixels {
            PixelChoice::Auto if wants_glyphs || multiplexer.is_some() => PixelChoice::Off,
            choice => choice,
        };
        Self {
            choice,
            multiplexer,
            may_draw_lines: preferences.charset == Charset::Unicode,
            has_kitty_graphics: false,
            has_sixel: false,
            has_pixel_mouse: false,
            has_wide_lines: false,
            character: None,
            max_sixel_size: None,
            background: None,
        }
    }

    /// The questions to ask on taking the terminal over. The screen must be cleared afterwards,
    /// because some terminals print what they do not understand.
    pub fn questions(&self) -> String {
        let mut questions = String::new();
        if self.may_draw_lines {
            questions += ASK_FOR_WIDTH;
        }
        // GNU screen passes this on, so that the reply could come after the program has ended.
        if self.multiplexer != Some(Multiplexer::GnuScreen) {
            questions += ASK_FOR_BACKGROUND;
        }
        if self.choice == PixelChoice::Auto {
            questions += ASK_FOR_KITTY_GRAPHICS;
        }
        if self.choice != PixelChoice::Off {
            questions += ASK_FOR_PIXEL_MOUSE;
        }
        questions + self.questions_after_resize()
    }

    /// The questions whose answers change with the window or its font.
    pub fn questions_after_resize(&self) -> &'static str {
        if self.choice == PixelChoice::Off { "" } else { ASK_FOR_SIZES }
    }

    /// Takes note of a reply. Returns whether that is news.
    pub fn record(&mut self, reply: Reply) -> bool {
        let before = *self;
        match reply {
            Reply::KittyGraphics => self.has_kitty_graphics = true,
            Reply::Sixel => self.has_sixel = true,
            Reply::PixelMouse => self.has_pixel_mouse = true,
            Reply::CursorColumn(column) => self.has_wide_lines = column > 2,
            Reply::CharacterSize(size) => self.character = Some(size),
            Reply::MaxSixelSize(size) => self.max_sixel_size = Some(size),
            Reply::Background(colour) => self.background = Some(colour),
        }
        *self != before
    }

    pub fn traits(&self) -> TerminalTraits {
        TerminalTraits { background: self.background, has_wide_lines: self.has_wide_lines }
    }

    pub fn multiplexer(&self) -> Option<Multiplexer> {
        self.multiplexer
    }

    pub fn has_pixel_mouse(&self) -> bool {
        self.has_pixel_mouse
    }

    /// How to send pictures to a window of these columns and rows, or `None` to draw in text.
    /// `window_pixels` is the size that the system gives, which is often zero.
    pub fn graphics(
        &self,
        (columns, rows): (u16, u16),
        window_pixels: (u16, u16),
    ) -> Option<Graphics> {
        let protocol = match self.choice {
            PixelChoice::Kitty => Protocol::Kitty,
            PixelChoice::Sixel => Protocol::Sixel,
            PixelChoice::Auto if self.has_kitty_graphics => Protocol::Kitty,
            PixelChoice::Auto if self.has_sixel => Protocol::Sixel,
            PixelChoice::Auto | PixelChoice::Off => return None,
        };
        let by_division = (window_pixels.0 / columns.max(1), window_pixels.1 / rows.max(1));
        let assumed = (self.choice != PixelChoice::Auto).then_some(ASSUMED_CHARACTER);
        let is_credible = |&(width, height): &(u16, u16)| {
            let pixels: u64 = [width, height, columns, rows].map(u64::from).iter().product();
            CHARACTER_SIDES.contains(&width)
                && CHARACTER_SIDES.contains(&height)
                && pixels <= MAX_PIXELS
        };
        // The window's size may include padding, so the terminal's own word comes first.
        let sizes = [self.character, Some(by_division), assumed];
        let character = sizes.into_iter().flatten().find(is_credible)?;
        let limit = if protocol == Protocol::Sixel { self.max_sixel_size } else { None };
        Some(Graphics { protocol, character, max_size: limit.unwrap_or((u16::MAX, u16::MAX)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn protocol(
        pixels: PixelChoice,
        multiplexer: Option<Multiplexer>,
        replies: &[Reply],
    ) -> Option<Protocol> {
        let mut capabilities =
            Capabilities::new(&Preferences { pixels, ..Preferences::default() }, multiplexer);
        for &reply in replies {
            capabilities.record(reply);
        }
        capabilities.graphics((80, 24), (720, 432)).map(|graphics| graphics.protocol)
    }

    #[test]
    fn kitty_comes_before_sixel_and_a_multiplexer_gets_text_unless_the_user_insists() {
        use PixelChoice::{Auto, Off, Sixel};
        let both = [Reply::Sixel, Reply::KittyGraphics];
        assert_eq!(protocol(Auto, None, &both), Some(Protocol::Kitty));
        assert_eq!(protocol(Auto, None, &[Reply::Sixel]), Some(Protocol::Sixel));
        assert_eq!(protocol(Auto, None, &[]), None);
        assert_eq!(protocol(Off, None, &both), None);
        assert_eq!(protocol(Auto, Some(Multiplexer::Tmux), &both), None);
        assert_eq!(protocol(Sixel, Some(Multiplexer::Tmux), &[]), Some(Protocol::Sixel));
    }

    #[test]
    fn a_terminal_that_gives_no_size_gets_text() {
        let mut capabilities = Capabilities::new(&Preferences::default(), None);
        capabilities.record(Reply::KittyGraphics);
        assert_eq!(capabilities.graphics((80, 24), (0, 0)), None);
        capabilities.record(Reply::CharacterSize((9, 18)));
        assert_eq!(capabilities.graphics((80, 24), (0, 0)).unwrap().character, (9, 18));
    }
}
