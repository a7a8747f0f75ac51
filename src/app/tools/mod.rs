//! The tools that the cursor can hold: a pen, a selection or a stamp.
//!
//! To add a tool, give it a module here, a variant of [`Tool`], and a command that picks it up. The
//! compiler then asks for its mouse press, its hints, its overlay and its label on the border. If the
//! tool also responds to Space, to cursor moves or to dragging, extend those handlers in
//! `commands/handlers`. Handlers change cells through `Tab::edit`.

pub mod pen;
pub mod selection;
pub mod stamp;

use pen::PenMode;
use selection::Selection;
use stamp::{PasteMode, Stamp};

/// What the cursor holds.
#[derive(Default)]
pub enum Tool {
    #[default]
    None,
    /// The pen marks every cell that the cursor passes.
    Pen(PenMode),
    Selection(Selection),
    Stamp(Box<Stamp>),
}

/// The current tool, with the settings that last when the tool changes.
#[derive(Default)]
pub struct Tools {
    current: Tool,
    paste_mode: PasteMode,
    /// What the mouse does to the cells that it is dragged over, while its button is down.
    drag_mode: Option<PenMode>,
}

impl Tools {
    pub fn current(&self) -> &Tool {
        &self.current
    }

    pub fn pen(&self) -> Option<PenMode> {
        if let Tool::Pen(mode) = self.current { Some(mode) } else { None }
    }

    pub fn selection(&self) -> Option<Selection> {
        if let Tool::Selection(selection) = self.current { Some(selection) } else { None }
    }

    pub fn stamp(&self) -> Option<&Stamp> {
        if let Tool::Stamp(stamp) = &self.current { Some(stamp) } else { None }
    }

    pub fn select(&mut self, selection: Selection) {
        self.current = Tool::Selection(selection);
    }

    pub fn hold(&mut self, stamp: Stamp) {
        self.current = Tool::Stamp(Box::new(stamp));
    }

    /// Goes from no pen to drawing, from drawing to erasing, and from erasing to no pen.
    pub fn cycle_pen(&mut self) {
        self.current = match self.pen() {
            None => Tool::Pen(PenMode::Draw),
            Some(PenMode::Draw) => Tool::Pen(PenMode::Erase),
            Some(PenMode::Erase) => Tool::None,
        };
    }

    /// Leaves the cursor without a tool.
    pub fn put_away(&mut self) {
        self.current = Tool::None;
    }

    /// Removes the selection, but leaves any other tool.
    pub fn deselect(&mut self) {
        if self.selection().is_some() {
            self.put_away();
        }
    }

    pub fn paste_mode(&self) -> PasteMode {
        self.paste_mode
    }

    pub fn cycle_paste_mode(&mut self) {
        self.paste_mode = self.paste_mode.next();
    }

    pub fn drag_mode(&self) -> Option<PenMode> {
        self.drag_mode
    }

    pub fn set_drag_mode(&mut self, mode: Option<PenMode>) {
        self.drag_mode = mode;
    }
}
