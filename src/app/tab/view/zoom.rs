//! How large the cells are drawn.

use lifelens::internal::Scale;

use super::viewport::Viewport;

/// The most steps that the view can zoom out. Each step halves a cell's size on the screen.
const MAX_STEPS_OUT: u32 = 63;

/// The cells that the shorter side of the view shows at the closest zoom.
const FEWEST_CELLS: i64 = 5;

/// The size of a cell compared with the *standard* size, at which a cell is one line of text high.
/// A zoom means the same in text and in pixels, so it outlives a change of terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    /// How many times the standard size is halved.
    steps_out: u32,
    /// The size as a percentage of that halved size. It is at least 100.
    percent: u32,
}

/// A zoom as one viewport can draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DotSize {
    /// The pixels from one dot to the next.
    pub pitch: i64,
    /// The cells that one dot covers. A dot covers several only if the pitch is 1.
    pub scale: Scale,
}

impl Zoom {
    pub const STANDARD: Self = Self { steps_out: 0, percent: 100 };

    pub fn new(steps_out: u32, percent: u32) -> Self {
        Self { steps_out: steps_out.min(MAX_STEPS_OUT), percent: percent.max(100) }
    }

    /// The zoom that `viewport` draws as `size`.
    pub fn of(size: DotSize, viewport: Viewport) -> Self {
        let factor = size.pixels_per_cell() / viewport.standard_pitch() as f64;
        let steps_out = (-factor.log2()).ceil().max(0.0);
        let percent = (factor * steps_out.exp2() * 100.0).round();
        Self { steps_out: steps_out as u32, percent: percent as u32 }
    }

    pub fn steps_out(self) -> u32 {
        self.steps_out
    }

    pub fn percent(self) -> u32 {
        self.percent
    }

    /// The size of a cell as a multiple of the standard size.
    pub fn factor(self) -> f64 {
        f64::from(self.percent) / 100.0 / f64::from(self.steps_out).exp2()
    }

    /// The nearest size that `viewport` can draw.
    pub fn dot_size(self, viewport: Viewport) -> DotSize {
        let wanted = self.factor() * viewport.standard_pitch() as f64;
        let error = |size: &DotSize| (size.pixels_per_cell() / wanted).ln().abs();
        let nearest = DotSize::all(viewport).min_by(|a, b| error(a).total_cmp(&error(b)));
        nearest.unwrap_or(DotSize::standard(viewport))
    }
}

impl DotSize {
    pub fn standard(viewport: Viewport) -> Self {
        Self { pitch: viewport.standard_pitch(), scale: Scale::CELL }
    }

    /// Every size that `viewport` can draw, from the largest to the smallest.
    pub fn all(viewport: Viewport) -> impl Iterator<Item = Self> {
        let (width, height) = viewport.size_in_pixels(viewport.standard_pitch());
        let largest = (width.min(height) / FEWEST_CELLS).max(viewport.standard_pitch());
        let pitches = (1..=largest).rev().filter(move |&pitch| viewport.can_draw(pitch));
        let scales = (1..=Scale::COARSEST.side().ilog2()).map(Scale::power_of_two);
        let zoomed_in = pitches.map(|pitch| Self { pitch, scale: Scale::CELL });
        zoomed_in.chain(scales.map(|scale| Self { pitch: 1, scale }))
    }

    /// The size that lies `steps` presses of the zoom key further out, or further in if negative.
    pub fn stepped(self, steps: i64, viewport: Viewport) -> Self {
        // The keys stop at 1, 2, 3, 4, 6, 8, 12 and so on, counted in lines where the cells keep to
        // those and otherwise in pixels. They also stop at the standard and at the largest size.
        let line = viewport.standard_pitch();
        let is_stop = |&(index, size): &(usize, Self)| {
            let is_in_lines = viewport.aligns_with_characters(size.pitch) && size.pitch >= line;
            let count = if is_in_lines { size.pitch / line } else { size.pitch };
            let odd_part = count >> count.trailing_zeros();
            index == 0 || odd_part <= 3 || size == self || size == Self::standard(viewport)
        };
        let stops = Vec::from_iter(Self::all(viewport).enumerate().filter(is_stop));
        let here = stops.iter().position(|&(_, size)| size == self).unwrap_or(0);
        let there = (here as i64).saturating_add(steps).clamp(0, stops.len() as i64 - 1);
        stops[there as usize].1
    }

    pub fn pixels_per_cell(self) -> f64 {
        self.pitch as f64 / self.scale.side() as f64
    }
}
