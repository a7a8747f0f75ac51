//! How the user likes things. None of it changes with the world, and undo leaves it alone.

use lifelens::internal::Edges;

use crate::app::colouring::Colouring;
use crate::app::commands::keymap::Keymap;
use crate::render::theme::{ColourDepth, Theme};

#[derive(Clone)]
pub struct Preferences {
    pub keymap: Keymap,
    pub theme: &'static Theme,
    pub depth: ColourDepth,
    pub charset: Charset,
    pub colouring: Colouring,
    /// Those of a new world.
    pub edges: Edges,
    pub has_mouse: bool,
    pub wants_sidebar: bool,
}

/// The characters that the screen is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

impl Preferences {
    pub fn new(keymap: Keymap) -> Self {
        Self {
            keymap,
            theme: Theme::default_theme(),
            depth: ColourDepth::Indexed,
            charset: Charset::Unicode,
            colouring: Colouring::default(),
            edges: Edges::Walls,
            has_mouse: true,
            wants_sidebar: true,
        }
    }
}
