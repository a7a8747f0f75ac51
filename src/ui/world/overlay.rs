//! The layers that lie over the cells: a comparison, the axes, the ghost and the tool.

use lifelens::internal::{CentredSymmetry, Scale};
use lifelens::{Point, Rect, World};

use crate::app::tab::Tab;
use crate::app::tabs::comparison::Differences;
use crate::app::tools::stamp::{PasteMode, Stamp};
use crate::render::bitmap::Bitmap;
use crate::render::ink::Ink;

/// The mirror images of a stamp are made anew for each frame, so those of a larger one are not shown.
const MAX_MIRRORED_CELLS: u128 = 5000;

pub fn draw(tab: &Tab, dots: &mut Bitmap) {
    let scale = tab.view().scale();
    let symmetry = tab.tools().symmetry();
    draw_axes(symmetry, scale, dots);
    if let Some(ghost) = tab.ghost() {
        draw_cells(ghost, scale, dots, |ink| if ink.is_lit() { ink } else { Ink::GHOST });
    }
    if let Some(stamp) = tab.tools().stamp() {
        if !symmetry.is_off()
            && stamp.cells().occupied_at_most() <= MAX_MIRRORED_CELLS
            && let Ok(placed) = stamp.cells_at(tab.world().grid(), tab.cursor())
        {
            let images = symmetry.with_images(&placed.world).without(&placed.world);
            draw_floating(&images, scale, dots);
        }
        draw_stamp(tab, stamp, dots);
    } else if let Some(shape) = tab.tools().shape() {
        if let Ok(cells) = shape.cells(tab.cursor()) {
            draw_floating(&symmetry.with_images(&cells), scale, dots);
        }
    } else if let Some(cells) = tab.selection() {
        let selected =
            |_, ink: Ink| if ink.is_lit() { Ink::SELECTED_LIVE } else { Ink::SELECTED_DEAD };
        dots.recolour(scale.dots(cells), selected);
    }
}

pub fn draw_differences(differences: &Differences, scale: Scale, dots: &mut Bitmap) {
    draw_cells(&differences.only_there, scale, dots, |_| Ink::ONLY_THERE);
    draw_cells(&differences.only_here, scale, dots, |_| Ink::ONLY_HERE);
}

/// Tints the dead dots on the axes. An even axis lies between two lines of cells, and tints both.
pub fn draw_axes(symmetry: CentredSymmetry, scale: Scale, dots: &mut Bitmap) {
    if symmetry.is_off() {
        return;
    }
    let in_dots = symmetry.symmetry().about(scale.dot(symmetry.cell()));
    let tinted =
        |dot, ink| if ink == Ink::DEAD && in_dots.is_on_axis(dot) { Ink::AXIS } else { ink };
    dots.recolour(dots.area(), tinted);
}

/// Draws cells that are not placed yet, in the stamp's colour.
pub fn draw_floating(cells: &World, scale: Scale, dots: &mut Bitmap) {
    draw_cells(
        cells,
        scale,
        dots,
        |ink| if ink.is_lit() { Ink::STAMP_ON_LIVE } else { Ink::STAMP },
    );
}

/// Changes the ink of each dot of the grid that holds one of `cells`.
pub fn draw_cells(cells: &World, scale: Scale, dots: &mut Bitmap, change: impl Fn(Ink) -> Ink) {
    let raster = cells.raster(scale, dots.area());
    dots.recolour(dots.area(), |dot, ink| {
        if raster.is_lit(dot) && ink != Ink::OUTSIDE { change(ink) } else { ink }
    });
}

/// The cells that the selection or the stamp covers, and the ink for a line around them.
pub fn frame(tab: &Tab) -> Option<(Rect, Ink)> {
    match tab.tools().stamp() {
        Some(stamp) => Some((stamp.frame_at(tab.cursor()), Ink::STAMP_ON_LIVE)),
        None => Some((tab.selection()?, Ink::SELECTED_LIVE)),
    }
}

/// Whether a stamp floats whose cells have the colours of their states, and not the stamp's colour.
pub fn shows_stamp_in_states(tab: &Tab) -> bool {
    tab.tools().stamp().is_some_and(|stamp| stamp.cells().rule().states() > 2)
        && tab.rule_with_stamp().states() > 2
}

/// Draws the stamp as it would land.
fn draw_stamp(tab: &Tab, stamp: &Stamp, dots: &mut Bitmap) {
    let scale = tab.view().scale();
    let cursor = scale.dot(tab.cursor());
    let anchor = scale.dot(stamp.anchor());
    let to_stamp = |dot: Point| dot.offset(-cursor.x, -cursor.y).offset(anchor.x, anchor.y);
    let frame = scale.dots(stamp.frame_at(tab.cursor()));
    // Zoomed out, the stamp's own dots may reach one dot beyond its frame.
    let Some(area) = frame.grown(1).unwrap_or(frame).intersection(dots.area()) else { return };

    let in_stamp = Rect::spanning(to_stamp(area.top_left()), to_stamp(area.bottom_right()));
    let raster = stamp.cells().raster(scale, in_stamp);
    let states = shows_stamp_in_states(tab).then(|| {
        let rule = tab.rule_with_stamp();
        let last_state = (rule.states() - 1) as u8;
        let ink = |state: u8| Ink::of_state(rule, state.min(last_state));
        Bitmap::new(
            in_stamp,
            stamp.cells().state_raster(scale, in_stamp).into_iter().map(ink).collect(),
        )
    });
    let mode = tab.tools().paste_mode();
    dots.recolour(area, |dot, ink| {
        let is_outside = ink == Ink::OUTSIDE;
        let state_ink = states.as_ref().map(|states| states.get(to_stamp(dot)));
        if !raster.is_lit(to_stamp(dot)) {
            if let Some(mark) = state_ink.filter(|mark| mark.is_dead_state())
                && !is_outside
                && (mode == PasteMode::Copy || !ink.is_lit())
            {
                return mark;
            }
            let is_cleared = mode == PasteMode::Copy && frame.contains(dot) && !is_outside;
            return if is_cleared { Ink::STAMP_CLEARS } else { ink };
        }
        match mode {
            _ if is_outside => Ink::STAMP_OUTSIDE,
            PasteMode::Xor if ink.is_lit() => Ink::STAMP_KILLS,
            _ if ink.is_lit() => state_ink.unwrap_or(Ink::STAMP_ON_LIVE),
            _ => state_ink.unwrap_or(Ink::STAMP),
        }
    });
}
