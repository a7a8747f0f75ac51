//! The tools that the cursor can hold: a pen, a shape, a selection or a stamp.
//!
//! To add a tool, give it a module here, a variant of [`Tool`], and a command that picks it up. The
//! compiler then asks for its mouse press, its hints, its overlay and its label on the border. If the
//! tool also responds to Space, to cursor moves or to dragging, extend those handlers in
//! `commands/handlers`. Handlers change cells through `Tab::apply_patch`.

pub mod brush;
pub mod cell_sets;
pub mod marks;
pub mod patch;
pub mod pen;
pub mod selection;
pub mod shape;
pub mod stamp;
pub mod typed_rows;

use lifelens::internal::CentredSymmetry;
use lifelens::{Point, Rect, Rule};

use brush::Brush;
use pen::PenMode;
use selection::Selection;
use shape::Shape;
use stamp::{PasteMode, Stamp};

/// What the cursor holds.
#[derive(Clone, Default)]
pub enum Tool {
    #[default]
    None,
    /// The pen marks every cell that the cursor passes.
    Pen(PenMode),
    Shape(Shape),
    Selection(Selection),
    Stamp(Box<Stamp>),
}

/// The current tool, with the settings that last when the tool changes.
#[derive(Clone, Default)]
pub struct Tools {
    current: Tool,
    /// The state that the user has chosen to draw. It holds only under the rule it was chosen for.
    brush: Option<Brush>,
    paste_mode: PasteMode,
    /// What the mouse does to the cells that it is dragged over, while its button is down.
    drag_mode: Option<PenMode>,
    symmetry: CentredSymmetry,
    /// The cell that the border measures from, if the user has chosen one.
    origin: Option<Point>,
    /// Whether a move goes one cell, even where a character shows many.
    moves_by_cell: bool,
    /// Whether the world shows what it would settle into with the stamp.
    shows_ghost: bool,
    stamp_version: StampVersion,
}

/// A number that changes whenever the stamp does, or any setting that its verdict depends on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct StampVersion(u64);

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

    pub fn stamp_version(&self) -> Option<StampVersion> {
        self.stamp().map(|_| self.stamp_version)
    }

    pub fn shape(&self) -> Option<Shape> {
        if let Tool::Shape(shape) = self.current { Some(shape) } else { None }
    }

    pub fn begin_shape(&mut self, shape: Shape) {
        self.current = Tool::Shape(shape);
    }

    pub fn select(&mut self, selection: Selection) {
        self.current = Tool::Selection(selection);
    }

    pub fn hold(&mut self, stamp: Stamp) {
        self.current = Tool::Stamp(Box::new(stamp));
        self.stamp_version.0 += 1;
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

    /// Removes a selection or an unfinished shape, but leaves a pen or a stamp.
    pub fn deselect(&mut self) {
        if matches!(self.current, Tool::Selection(_) | Tool::Shape(_)) {
            self.put_away();
        }
    }

    /// What is drawn in a world under `rule`.
    pub fn brush(&self, rule: Rule) -> Brush {
        self.brush.filter(|brush| brush.rule == rule).unwrap_or(Brush::first_of(rule))
    }

    pub fn set_brush(&mut self, brush: Brush) {
        self.brush = Some(brush);
    }

    pub fn paste_mode(&self) -> PasteMode {
        self.paste_mode
    }

    pub fn cycle_paste_mode(&mut self) {
        self.paste_mode = self.paste_mode.next();
        self.stamp_version.0 += 1;
    }

    pub fn drag_mode(&self) -> Option<PenMode> {
        self.drag_mode
    }

    pub fn set_drag_mode(&mut self, mode: Option<PenMode>) {
        self.drag_mode = mode;
    }

    pub fn symmetry(&self) -> CentredSymmetry {
        self.symmetry
    }

    pub fn set_symmetry(&mut self, symmetry: CentredSymmetry) {
        self.symmetry = symmetry;
        self.stamp_version.0 += 1;
    }

    pub fn origin(&self) -> Option<Point> {
        self.origin
    }

    pub fn set_origin(&mut self, origin: Option<Point>) {
        self.origin = origin;
    }

    pub fn moves_by_cell(&self) -> bool {
        self.moves_by_cell
    }

    pub fn toggle_moves_by_cell(&mut self) {
        self.moves_by_cell = !self.moves_by_cell;
    }

    pub fn shows_ghost(&self) -> bool {
        self.shows_ghost
    }

    pub fn toggle_ghost(&mut self) {
        self.shows_ghost = !self.shows_ghost;
        self.stamp_version.0 += 1;
    }

    /// Keeps the centre of the symmetry and the origin with the cells, which have moved by `shift`.
    pub fn follow_cells(&mut self, shift: Point) {
        let moved = |cell: Point| Rect::PLANE.nearest(cell.offset(shift.x, shift.y));
        self.set_symmetry(self.symmetry.symmetry().about(moved(self.symmetry.cell())));
        self.origin = self.origin.map(moved);
        self.deselect();
    }

    /// Forgets what belongs to a place in the old world. A stamp stays, so that it can be carried
    /// from one world to another.
    pub fn leave_world(&mut self) {
        self.set_symmetry(CentredSymmetry::default());
        self.origin = None;
        // Drawing state 0 would do nothing in a new, empty world.
        self.brush.take_if(|brush| brush.state == 0);
        if self.stamp().is_none() {
            self.put_away();
        }
    }
}
