//! The colourings: age, next generation and trail, over the plain cells.

use itertools::iproduct;
use lifelens::Point;
use lifelens::internal::{Raster, Scale, next_generation_in};
use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{App, Colouring, Glyph, HORIZON};
use crate::ui::styles::{Styles, Tint};
use crate::ui::world::canvas::{Canvas, Look, Place};

/// The least age of each colour, and the least time since its death for each of a trail's.
const AGES: [usize; 5] = [0, 1, 3, 6, HORIZON];
const TRAIL: [usize; 3] = [0, 2, 6];

/// The view of other generations than the one shown. Those of the past come the newest first.
pub(in crate::ui) enum Shades {
    Age(Vec<Raster>),
    Next(Raster),
    Trail(Vec<Raster>),
}

/// What a dot shows. Where a glyph has one colour for several dots, the least wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shade {
    Dying,
    Aged(usize),
    Plain,
    Born,
    Trail(usize),
}

impl Shade {
    fn is_alive(self) -> bool {
        self <= Self::Plain
    }

    fn tint(self, styles: &Styles) -> Tint {
        let level = |bounds: &[usize], time| bounds.partition_point(|&least| least <= time) - 1;
        match self {
            Self::Dying => styles.dying,
            Self::Aged(age) => styles.ages[level(&AGES, age)],
            Self::Plain => Tint { style: styles.live, characters: ['█'; 2] },
            Self::Born => styles.born,
            Self::Trail(time) => styles.trail[level(&TRAIL, time)],
        }
    }
}

impl Shades {
    pub fn of(app: &App) -> Option<Self> {
        let (scale, dots) = (app.view.scale(), app.view.dots());
        let past = || app.past.worlds.iter().map(|world| world.raster(scale, dots)).collect();
        match app.preferences.colouring {
            Colouring::Plain => None,
            Colouring::Age => Some(Self::Age(past())),
            Colouring::Trail => Some(Self::Trail(past())),
            Colouring::Next if scale > Scale::CELL => None,
            Colouring::Next => {
                Some(Self::Next(next_generation_in(app.world(), dots)?.raster(scale, dots)))
            }
        }
    }

    pub fn draw(&self, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
        for place in canvas.places() {
            if let Some(look) = self.look(place, styles, canvas) {
                canvas.put(place, look, buffer);
            }
        }
    }

    fn shade(&self, dot: Point, lives: bool) -> Option<Shade> {
        match (self, lives) {
            (Self::Age(past), true) => {
                Some(Shade::Aged(past.iter().take_while(|it| it.is_lit(dot)).count()))
            }
            (Self::Next(next), true) if !next.is_lit(dot) => Some(Shade::Dying),
            (_, true) => Some(Shade::Plain),
            (Self::Next(next), false) => next.is_lit(dot).then_some(Shade::Born),
            (Self::Trail(past), false) => {
                past.iter().position(|it| it.is_lit(dot)).map(Shade::Trail)
            }
            (Self::Age(_), false) => None,
        }
    }

    /// A dead dot is never drawn in the colour of a live one.
    fn look(&self, place: Place, styles: &Styles, canvas: &Canvas) -> Option<Look> {
        let (glyph, corner) = (canvas.view.glyph(), canvas.view.dot_at(place));
        let shade_at = |dot| self.shade(dot, canvas.is_lit(dot));
        let dots =
            iproduct!(0..glyph.dots().0, 0..glyph.dots().1).map(|(dx, dy)| corner.offset(dx, dy));
        let shades = dots.filter_map(shade_at);
        let first = shades.clone().min()?;
        let Tint { style, characters } = first.tint(styles);
        let other = shades.max().filter(|other| other.tint(styles).style != style);
        match (glyph, other) {
            (Glyph::Wide, _) => Some((characters, style)),
            (Glyph::HalfBlock, Some(other)) => {
                // The terminal's own foreground cannot be a background.
                let (front, back) =
                    if other == Shade::Plain { (other, first) } else { (first, other) };
                let half =
                    canvas.characters(canvas.dots(place, |dot| shade_at(dot) == Some(front)));
                Some((half, Style { bg: back.tint(styles).style.fg, ..front.tint(styles).style }))
            }
            _ if first.is_alive() => Some((canvas.characters(canvas.live(place)), style)),
            _ if style.fg.is_none() => None,
            _ => {
                Some((canvas.characters(canvas.dots(place, |dot| shade_at(dot).is_some())), style))
            }
        }
    }
}

/// The colouring's name, and whether it falls short.
pub(in crate::ui) fn caption(app: &App) -> Option<String> {
    let is_coarse = app.view.scale() > Scale::CELL;
    match app.preferences.colouring {
        Colouring::Plain => None,
        Colouring::Next if is_coarse => Some("next: zoom in".into()),
        it if it.looks_back() && (is_coarse || !app.past.is_complete()) => {
            Some(format!("{it}, approximate"))
        }
        it => Some(it.to_string()),
    }
}

pub(in crate::ui) fn legend(colouring: Colouring, styles: &Styles) -> Option<Line<'static>> {
    let swatch = |tint: Tint| Span::styled(String::from_iter(tint.characters), tint.style);
    let words = |words: &str| Span::styled(words.to_owned(), styles.label);
    let scale = |first: &str, tints: &[Tint], last: &str| {
        [words(first)]
            .into_iter()
            .chain(tints.iter().copied().map(swatch))
            .chain([words(last)])
            .collect()
    };
    match colouring {
        Colouring::Plain => None,
        Colouring::Age => Some(scale("age 0 ", &styles.ages, &format!(" {HORIZON}+"))),
        Colouring::Trail => Some(scale("died 1 ", &styles.trail, &format!(" {HORIZON} ago"))),
        Colouring::Next => Some(Line::from(vec![
            swatch(styles.born),
            words(" born  "),
            swatch(styles.dying),
            words(" dies"),
        ])),
    }
}
