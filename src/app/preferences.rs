//! How the user likes the screen. Preferences belong to no world, and undo leaves them alone.

use lifelens::Rule;
use lifelens::internal::Edges;

use crate::render::colour::{ColourDepth, Rgb};
use crate::render::colouring::Colouring;
use crate::render::palette::Palette;
use crate::render::theme::Theme;

/// The settings that the config gives and that commands change.
#[derive(Clone)]
pub struct Preferences {
    pub theme: &'static Theme,
    pub depth: ColourDepth,
    /// The terminal's own background colour, if the terminal has said what that is.
    pub terminal_background: Option<Rgb>,
    pub charset: Charset,
    /// Whether the user chose `charset`. Otherwise it follows what the terminal can show.
    pub is_charset_chosen: bool,
    pub pixels: PixelChoice,
    pub colouring: Colouring,
    /// The edges that a new world gets.
    pub edges: Edges,
    /// Whether lifelens takes the mouse. Otherwise the terminal keeps it, for selecting text.
    pub captures_mouse: bool,
    /// Whether the sidebar is shown when the screen has room for it.
    pub wants_sidebar: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::default_theme(),
            depth: ColourDepth::Indexed,
            terminal_background: None,
            charset: Charset::Unicode,
            is_charset_chosen: false,
            pixels: PixelChoice::Auto,
            colouring: Colouring::default(),
            edges: Edges::Walls,
            captures_mouse: true,
            wants_sidebar: true,
        }
    }
}

impl Preferences {
    /// The colours of a world under `rule`, in true pixels and in images.
    pub fn palette(&self, rule: Rule) -> Palette {
        Palette::new(self.theme, self.terminal_background, rule)
    }

    pub fn adapt_to(&mut self, terminal: TerminalTraits) {
        self.terminal_background = terminal.background;
        if terminal.has_wide_lines && !self.is_charset_chosen {
            self.charset = Charset::Ascii;
        }
    }
}

/// What the terminal has said about itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TerminalTraits {
    pub background: Option<Rgb>,
    /// Whether box lines and blocks would take two columns each, or come out as other characters.
    pub has_wide_lines: bool,
}

/// The characters that the screen is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

/// Whether the world is drawn in true pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PixelChoice {
    /// The terminal is asked which protocol it has. Inside tmux and screen, the world is text.
    #[default]
    Auto,
    Kitty,
    Sixel,
    Off,
}

impl PixelChoice {
    /// Every choice, under its name in the config and in options.
    pub const NAMED: [(&str, Self); 4] =
        [("auto", Self::Auto), ("kitty", Self::Kitty), ("sixel", Self::Sixel), ("off", Self::Off)];
}

/// How many colours the user wants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DepthChoice {
    /// As many as the terminal has.
    #[default]
    Auto,
    Fixed(ColourDepth),
}

impl DepthChoice {
    /// Every choice, under its name in the config and in options.
    pub const NAMED: [(&str, Self); 5] = [
        ("auto", Self::Auto),
        ("truecolor", Self::Fixed(ColourDepth::True)),
        ("256", Self::Fixed(ColourDepth::Indexed)),
        ("16", Self::Fixed(ColourDepth::Sixteen)),
        ("none", Self::Fixed(ColourDepth::None)),
    ];
}
