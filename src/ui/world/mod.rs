//! Draws the world. Layers compose one bitmap of dots, and either text or true pixels show it.

mod border;
mod counts;
mod cursor;
pub mod ink_styles;
mod labels;
pub mod legend;
mod overlay;
mod period_legend;
mod pixels;
mod pointers;
mod rulers;
mod small_dots;
mod state_legend;
mod tab_bar;
mod text;

use std::collections::VecDeque;

use lifelens::internal::Symmetry;
use lifelens::{Family, World};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::ClickAreas;
use super::styles::Styles;
use crate::app::App;
use crate::app::tab::Tab;
use crate::app::tab::view::View;
use crate::app::tab::view::framing::Framing;
use crate::app::tab::view::viewport::{Glyph, Viewport};
use crate::app::tabs::comparison::Comparison;
use crate::render::bitmap::Bitmap;
use crate::render::colouring::Colouring;
use crate::render::ink::Ink;
use crate::render::scene::{Detail, Scene};
use text::TextCanvas;

/// What is drawn with the cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trim {
    /// The frame with its labels, the cursor and the tool.
    Full,
    /// Nothing but the edge of a finite world.
    CellsOnly,
}

/// Draws the shown tab's world and its border into `area`. If the world is shown in true pixels, the
/// inside of the border stays blank and the pixels are returned.
pub fn draw(
    app: &App,
    comparison: Option<&Comparison>,
    trim: Trim,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) -> Option<Bitmap> {
    let tab = app.tab();
    // A comparison's colours could not be told from those of a colouring.
    let (colouring, caption) = match (comparison, app.preferences().colouring) {
        (Some(comparison), _) => {
            (Colouring::Plain, Some(legend::caption_of_comparison(tab, comparison, styles)))
        }
        (None, colouring) => (colouring, legend::caption(tab, colouring, styles)),
    };
    let inside = area.inner(Margin::new(1, 1));
    let view = tab.view();
    let periods = tab.period_status().periods();
    let scene = Scene { world: tab.world(), earlier: tab.recent().worlds(), colouring, periods };
    let compose = |dots| {
        let mut bitmap = scene.compose(view.scale(), dots, detail(view));
        if let Some(differences) = comparison.and_then(|comparison| comparison.differences.as_ref())
        {
            overlay::draw_differences(differences, view.scale(), &mut bitmap);
        }
        if trim == Trim::Full {
            overlay::draw(tab, &mut bitmap);
        }
        bitmap
    };
    if view.viewport().true_pixels.is_some() {
        if trim == Trim::Full {
            let frame = border::draw_frame(styles, area, buffer);
            labels::draw(app, caption, styles, frame, buffer, clicks);
            rulers::draw(tab, styles, frame, inside, buffer);
            pointers::draw(tab, styles, frame, buffer);
        }
        return Some(pixels::draw(tab, colouring, trim, compose));
    }

    let canvas = TextCanvas::new(view, inside);
    let dots = compose(canvas.dots());
    if trim == Trim::CellsOnly {
        border::draw_edge_alone(tab, &canvas, styles, area, buffer);
        canvas.draw(&dots, tab.rule_with_stamp(), marks_origin(tab), styles, buffer);
        return None;
    }
    let outlines = border::draw(tab, &canvas, styles, area, buffer);
    canvas.draw(&dots, tab.rule_with_stamp(), marks_origin(tab), styles, buffer);
    if shows_counts(tab, colouring) {
        counts::draw(tab, &canvas, &dots, styles, buffer);
    }
    cursor::draw_tool_corners(tab, &canvas, styles, buffer);
    labels::draw(app, caption, styles, outlines.frame, buffer, clicks);
    rulers::draw(tab, styles, outlines.edge, inside, buffer);
    pointers::draw(tab, styles, outlines.frame, buffer);
    cursor::draw(tab, &canvas, &dots, styles, buffer);
    None
}

/// Draws the part of `world` that lies within `bounds`, in text and without a border.
pub fn draw_preview(
    world: &World,
    bounds: lifelens::Rect,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) {
    let view = preview_of(Framing::Pattern(bounds), area);
    let scene =
        Scene { world, earlier: &VecDeque::new(), colouring: Colouring::Plain, periods: None };
    let canvas = TextCanvas::new(&view, area);
    let dots = scene.compose(view.scale(), canvas.dots(), detail(&view));
    canvas.draw(&dots, world.rule(), default_marks_origin(world), styles, buffer);
}

/// Draws a small shape, its mirror images under `symmetry`, and the axes.
pub fn draw_symmetry_sample(symmetry: Symmetry, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    const SHOWN: lifelens::Rect = lifelens::Rect { left: -7, top: -7, right: 6, bottom: 6 };
    let view = preview_of(Framing::World(SHOWN), area);
    let symmetry = symmetry.about(lifelens::Point::default());
    let sample = symmetry.sample();
    let canvas = TextCanvas::new(&view, area);
    let mut dots = Bitmap::new(canvas.dots(), Vec::new());
    dots.fill(view.scale().dots(SHOWN), Ink::DEAD);
    overlay::draw_axes(symmetry, view.scale(), &mut dots);
    overlay::draw_floating(&symmetry.with_images(&sample), view.scale(), &mut dots);
    overlay::draw_cells(&sample, view.scale(), &mut dots, |_| Ink::LIVE);
    canvas.draw(&dots, sample.rule(), None, styles, buffer);
}

fn preview_of(framing: Framing, area: Rect) -> View {
    framing.applied_to(&View::new(Viewport::text(area.width, area.height)))
}

fn detail(view: &View) -> Detail {
    if view.pitch() == 1 { Detail::Texture } else { Detail::Cells }
}

/// The cell from which the rulers count.
fn grid_origin(tab: &Tab) -> lifelens::Point {
    tab.tools().origin().unwrap_or_else(|| default_origin(tab.world()))
}

fn default_origin(world: &World) -> lifelens::Point {
    world.grid().size().map(|size| size.rect().top_left()).unwrap_or_default()
}

/// The cell from which the grid's strong marks count.
fn marks_origin(tab: &Tab) -> Option<lifelens::Point> {
    tab.tools().origin().or_else(|| default_marks_origin(tab.world()))
}

/// A world that can be counted at a glance has no strong marks.
fn default_marks_origin(world: &World) -> Option<lifelens::Point> {
    const MIN_SIDE: u64 = 10;
    let is_tiny = world.grid().size().is_some_and(|size| size.rows().max(size.cols()) < MIN_SIDE);
    (!is_tiny).then(|| default_origin(world))
}

/// Whether each cell shows its number of neighbours.
fn shows_counts(tab: &Tab, colouring: Colouring) -> bool {
    /// In text a cell needs two lines, so that one of them lies wholly inside it.
    const MIN_TEXT_PITCH: i64 = 8;
    const MIN_PIXEL_PITCH: i64 = 22;
    let view = tab.view();
    let is_text = view.viewport().true_pixels.is_none();
    let min_pitch = if is_text { MIN_TEXT_PITCH } else { MIN_PIXEL_PITCH };
    colouring == Colouring::NextGeneration
        // A count of further neighbours can have many digits, and a rule file need not count at all.
        && !matches!(tab.world().rule().family(), Family::LargerThanLife | Family::File)
        && view.glyph() == Glyph::Square
        && view.pitch() >= min_pitch
}
