//! The colourings for age, the next generation and the trail, drawn over the plain cells.

use itertools::iproduct;
use lifelens::Point;
use lifelens::internal::{Raster, Scale, next_generation_in};
use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, StyledGlyph};
use crate::app::tab::Tab;
use crate::app::tab::view::GlyphPosition;
use crate::app::tab::view::viewport::Glyph;
use crate::render::colouring::Colouring;
use crate::ui::styles::{CellStyle, Styles};

const COLOURING_DEPTH: usize = Colouring::MAX_DEPTH;

/// The age at which each of the age colours begins.
const AGE_LEVELS: [usize; 5] = [0, 1, 3, 6, COLOURING_DEPTH];

/// The generations since a cell's death at which each of the trail colours begins.
const TRAIL_LEVELS: [usize; 3] = [0, 2, 6];

/// The visible dots of the other generations that a colouring compares the shown one with.
pub enum ColourLayer {
    /// The earlier generations, the newest first.
    Age(Vec<Raster>),
    Next(Raster),
    /// The earlier generations, the newest first.
    Trail(Vec<Raster>),
}

/// What a dot shows. Where a glyph has one colour for several dots, the first variant wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum DotState {
    Dying,
    Aged(usize),
    Alive,
    Born,
    Trail(usize),
}

impl DotState {
    fn is_alive(self) -> bool {
        self <= Self::Alive
    }

    fn cell_style(self, styles: &Styles) -> CellStyle {
        let level = |starts: &[usize], time| starts.partition_point(|&start| start <= time) - 1;
        match self {
            Self::Dying => styles.dying,
            Self::Aged(age) => styles.ages[level(&AGE_LEVELS, age)],
            Self::Alive => CellStyle { style: styles.live, characters: ['█'; 2] },
            Self::Born => styles.born,
            Self::Trail(time) => styles.trail[level(&TRAIL_LEVELS, time)],
        }
    }
}

impl ColourLayer {
    /// Returns `None` if the colouring adds nothing to the plain cells at this zoom.
    pub fn new(tab: &Tab, colouring: Colouring) -> Option<Self> {
        let scale = tab.view().scale();
        let dots = tab.view().visible_dots();
        let earlier =
            || tab.recent().worlds().iter().map(|world| world.raster(scale, dots)).collect();
        match colouring {
            Colouring::Plain | Colouring::Changes => None,
            Colouring::Age => Some(Self::Age(earlier())),
            Colouring::Trail => Some(Self::Trail(earlier())),
            // Computing the next generation of a far view would cost more than the screen shows.
            Colouring::NextGeneration if scale > Scale::CELL => None,
            Colouring::NextGeneration => {
                Some(Self::Next(next_generation_in(tab.world(), dots)?.raster(scale, dots)))
            }
        }
    }

    pub fn draw(&self, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
        for position in canvas.positions() {
            if let Some(glyph) = self.glyph_at(position, styles, canvas) {
                canvas.put(position, glyph, buffer);
            }
        }
    }

    /// What a dot shows, or `None` for a dead dot that the colouring leaves alone.
    fn dot_state(&self, dot: Point, is_alive: bool) -> Option<DotState> {
        match self {
            Self::Age(earlier) if is_alive => {
                Some(DotState::Aged(earlier.iter().take_while(|raster| raster.is_lit(dot)).count()))
            }
            Self::Next(next) if is_alive && !next.is_lit(dot) => Some(DotState::Dying),
            _ if is_alive => Some(DotState::Alive),
            Self::Age(_) => None,
            Self::Next(next) => next.is_lit(dot).then_some(DotState::Born),
            Self::Trail(earlier) => {
                earlier.iter().position(|raster| raster.is_lit(dot)).map(DotState::Trail)
            }
        }
    }

    /// The glyph to draw at `position`. A dead dot is never drawn in the colour of a live one.
    fn glyph_at(
        &self,
        position: GlyphPosition,
        styles: &Styles,
        canvas: &Canvas,
    ) -> Option<StyledGlyph> {
        let glyph = canvas.view().glyph();
        let (across, down) = glyph.dots();
        let first_dot = canvas.view().dot_at(position);
        let state_at = |dot| self.dot_state(dot, canvas.is_lit(dot));
        let states =
            iproduct!(0..across, 0..down).filter_map(|(dx, dy)| state_at(first_dot.offset(dx, dy)));
        let first = states.clone().min()?;
        let last = states.max()?;
        let CellStyle { style, characters } = first.cell_style(styles);

        if glyph == Glyph::Wide {
            return Some((characters, style));
        }
        if glyph == Glyph::HalfBlock && last.cell_style(styles).style != style {
            // A half block shows its second colour as the background. A plain live cell may have
            // the terminal's own text colour, which cannot be a background, so it goes in front.
            let (front, back) = if last == DotState::Alive { (last, first) } else { (first, last) };
            let front_mask = canvas.dot_mask(position, |dot| state_at(dot) == Some(front));
            let two_colours =
                Style { bg: back.cell_style(styles).style.fg, ..front.cell_style(styles).style };
            return Some((canvas.characters(front_mask), two_colours));
        }
        if first.is_alive() {
            return Some((canvas.characters(canvas.live_mask(position)), style));
        }
        // Dead dots are drawn only in a colour, since without one they would look alive.
        let mask = canvas.dot_mask(position, |dot| state_at(dot).is_some());
        style.fg.is_some().then(|| (canvas.characters(mask), style))
    }
}

/// The colouring's name for the border, with a remark if the colours are not exact.
pub fn caption(tab: &Tab, colouring: Colouring) -> Option<String> {
    let dot_is_many_cells = tab.view().scale() > Scale::CELL;
    match colouring {
        Colouring::Plain | Colouring::Changes => None,
        Colouring::NextGeneration if dot_is_many_cells => Some("next: zoom in".into()),
        Colouring::Age | Colouring::Trail
            if dot_is_many_cells || !tab.recent().is_complete(colouring.depth()) =>
        {
            Some(format!("{colouring}, approximate"))
        }
        _ => Some(colouring.to_string()),
    }
}

/// The line of the sidebar that says what the colours mean.
pub fn legend(colouring: Colouring, styles: &Styles) -> Option<Line<'static>> {
    let swatch = |cell: CellStyle| Span::styled(String::from_iter(cell.characters), cell.style);
    let label = |text: &str| Span::styled(text.to_owned(), styles.label);
    let gradient = |first: &str, levels: &[CellStyle], last: &str| {
        let mut line = Line::from(label(first));
        line.extend(levels.iter().copied().map(swatch));
        line.push_span(label(last));
        line
    };
    match colouring {
        Colouring::Plain | Colouring::Changes => None,
        Colouring::Age => Some(gradient("age 0 ", &styles.ages, &format!(" {COLOURING_DEPTH}+"))),
        Colouring::Trail => {
            Some(gradient("died 1 ", &styles.trail, &format!(" {COLOURING_DEPTH} ago")))
        }
        Colouring::NextGeneration => Some(Line::from(vec![
            swatch(styles.born),
            label(" born  "),
            swatch(styles.dying),
            label(" dies"),
        ])),
    }
}
