//! How each ink looks in text.
//!
//! An ink that is a blend with the background can be shown as such only if the background is known.
//! Otherwise a shade or a mark of braille dots lets the background through, whatever it is.

use lifelens::Rule;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::app::tab::view::View;
use crate::app::tab::view::viewport::Glyph;
use crate::render::colour::{ColourDepth, Rgb};
use crate::render::ink::Ink;
use crate::render::palette;
use crate::render::states::{self, StateColour};
use crate::ui::styles::Styles;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InkStyle {
    pub fill: Fill,
    pub colour: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Blank,
    /// The whole cell in one colour.
    Solid,
    /// The whole cell in this character.
    Shade(char),
    /// A small shape in the middle of the cell.
    Mark(Mark),
}

/// A shape of four by four braille dots, as rows from the top. The highest bit is on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub [u8; 4]);

impl Mark {
    pub const DOT: Self = Self([0b0000, 0b0000, 0b0100, 0b0000]);
    pub const SQUARE: Self = Self([0b0000, 0b0110, 0b0110, 0b0000]);
    pub const THIN_DISC: Self = Self([0b0100, 0b0001, 0b1000, 0b0010]);
    pub const RING: Self = Self([0b0110, 0b1001, 0b1001, 0b0110]);
    pub const DISC: Self = Self([0b0110, 0b1111, 0b1111, 0b0110]);
}

impl InkStyle {
    /// The style of each ink in this view of a world under `rule`, by the ink's index.
    pub fn all(view: &View, rule: Rule, styles: &Styles) -> Vec<Self> {
        let mut ink_styles = Vec::from_iter(Ink::all_for(rule).map(|ink| Self::of(ink, styles)));
        for state in states::all(rule) {
            ink_styles[Ink::of_state(rule, state).index()] = Self::of_state(rule, state, styles);
        }
        if view.is_magnified() {
            ink_styles[Ink::DEAD.index()] = Self::large_dead(styles);
        }
        // Each step of a trail costs bytes, so the steps that can hardly be seen are left out.
        let dead = ink_styles[Ink::DEAD.index()];
        let trail_steps = match (view.glyph(), ink_styles[Ink::FADING[0].index()].fill) {
            (Glyph::Square, Fill::Mark(_)) => 2,
            (Glyph::Square, _) => 3,
            (Glyph::HalfBlock | Glyph::Braille, _) => 1,
        };
        for fading in &Ink::FADING[trail_steps..] {
            ink_styles[fading.index()] = dead;
        }
        if view.glyph() == Glyph::Braille {
            for (style, _) in ink_styles.iter_mut().zip(Ink::all()).filter(|(_, ink)| ink.is_lit())
            {
                *style = style.with_more_contrast(styles);
            }
        }
        ink_styles
    }

    pub fn of(ink: Ink, styles: &Styles) -> Self {
        let (source, strength) = palette::source(ink, styles.theme());
        let colour = source.for_depth(styles.depth());
        if ink == Ink::DEAD {
            let faint = styles.faint.fg;
            let colour = faint.and_then(|faint| styles.faded(faint, 0.7)).or(faint);
            return Self { fill: Fill::Mark(Mark::DOT), colour };
        }
        if ink == Ink::OUTSIDE {
            return Self { fill: Fill::Blank, colour: None };
        }
        if !styles.paints_backgrounds() {
            return Self { fill: without_colour(ink), colour };
        }
        if strength == 1.0 && ink != Ink::STAMP_OUTSIDE {
            return Self { fill: Fill::Solid, colour };
        }
        // The 256 indexed colours have too few dark ones for blends to keep their hues.
        let can_blend = styles.depth() == ColourDepth::True && ink != Ink::STAMP_OUTSIDE;
        match colour.and_then(|colour| styles.faded(colour, strength)) {
            Some(blend) if can_blend => Self { fill: Fill::Solid, colour: Some(blend) },
            _ if ink == Ink::STAMP && colour.and_then(Rgb::of).is_some() => {
                Self { fill: Fill::Solid, colour }.darkened(1.0 - strength, styles)
            }
            _ => Self { fill: without_blending(ink), colour },
        }
    }

    pub fn of_state(rule: Rule, state: u8, styles: &Styles) -> Self {
        /// The 256 indexed colours have so few dark ones that a weaker blend would lose its hue.
        const MIN_INDEXED_STRENGTH: f32 = 0.6;
        /// What a colour fades to if the background may be dark or light.
        const UNKNOWN_BACKGROUND: Rgb = Rgb([0x50; 3]);
        if state == 0 || rule.states() == 2 {
            return Self::of(Ink::of_state(rule, state), styles);
        }
        let background = styles.background_rgb();
        let StateColour { rgb, named, strength } =
            StateColour::of(rule, state, styles.theme(), background);
        let depth = styles.depth();
        let shade = shade_of_state(rule, state);
        let is_envelope = Ink::of_state(rule, state) == Ink::ENVELOPE;
        let (fill, rgb) = match (depth, background) {
            (ColourDepth::None, _) => return Self { fill: shade, colour: None },
            // Several states may have the same named colour, so their glyphs differ too.
            (ColourDepth::Sixteen, _) => return Self { fill: shade, colour: named },
            _ if styles.is_ascii() => (shade, rgb),
            (_, None) if is_envelope => (shade, rgb),
            (_, None) => (Fill::Solid, UNKNOWN_BACKGROUND.blend(rgb, strength)),
            (ColourDepth::Indexed, Some(background)) if !is_envelope => {
                let strength = MIN_INDEXED_STRENGTH + (1.0 - MIN_INDEXED_STRENGTH) * strength;
                (Fill::Solid, background.blend(rgb, strength))
            }
            (_, Some(background)) => (Fill::Solid, background.blend(rgb, strength)),
        };
        Self { fill, colour: rgb.for_depth(depth) }
    }

    /// One cell at the standard zoom, for a legend.
    pub fn swatch(self) -> Span<'static> {
        let in_colour = Style { fg: self.colour, ..Style::new() };
        match self.fill {
            Fill::Solid => Span::styled("██", in_colour),
            Fill::Shade(shade) => Span::styled(String::from_iter([shade; 2]), in_colour),
            Fill::Mark(Mark::DOT) => Span::styled(" ·", in_colour),
            Fill::Mark(Mark::RING) => Span::styled("⢎⡱", in_colour),
            Fill::Mark(_) | Fill::Blank => Span::styled("⢾⡷", in_colour),
        }
    }

    /// The style of a large dead cell, which is a faint tile if the background is known.
    fn large_dead(styles: &Styles) -> Self {
        let faint = |strength| styles.faded(styles.faint.fg?, strength);
        let tile = faint(0.16);
        // Among the 256 indexed colours, the nearest to the tile's may be the background's own.
        if tile != faint(0.0) && styles.paints_backgrounds() {
            return Self { fill: Fill::Solid, colour: tile };
        }
        Self::of(Ink::DEAD, styles)
    }

    /// The style for dots as thin as braille's, which need to differ more from the background.
    fn with_more_contrast(self, styles: &Styles) -> Self {
        let Some(background) = styles.background_rgb() else { return self };
        self.recoloured(|rgb| rgb.with_more_contrast(background), styles)
    }

    /// The style with this `share` of black mixed in.
    pub fn darkened(self, share: f32, styles: &Styles) -> Self {
        self.recoloured(|rgb| rgb.blend(Rgb::BLACK, share), styles)
    }

    /// Changes the colour if its value is known.
    fn recoloured(self, change: impl Fn(Rgb) -> Rgb, styles: &Styles) -> Self {
        let changed = self.colour.and_then(Rgb::of).map(change);
        Self {
            colour: changed.and_then(|rgb| rgb.for_depth(styles.depth())).or(self.colour),
            ..self
        }
    }
}

/// The fill that tells a state apart by its glyph alone. Each glyph stays distinct in ASCII.
fn shade_of_state(rule: Rule, state: u8) -> Fill {
    /// The glyphs of the dying states, from the densest to the lightest.
    const DYING: [char; 4] = ['▒', '░', '=', '-'];
    /// The glyphs of other states from 2 up. A rule with more states starts again from the first.
    const GLYPHS: &str = "▒░╳%=/abcdefghijklmnpqrstuvwyzABCDEFGIJKLMNPQRSTUVWYZ";
    let Some(nth) = usize::from(state).checked_sub(2) else { return Fill::Solid };
    if states::has_dying_states(rule) {
        let dying_states = usize::from(rule.states()) - 2;
        return Fill::Shade(DYING[nth * DYING.len() / dying_states.max(DYING.len())]);
    }
    // The envelope changes places with the next state, so that it gets the lightest glyph.
    let nth = if rule.has_marks() && nth < 2 { 1 - nth } else { nth };
    GLYPHS.chars().cycle().nth(nth).map_or(Fill::Solid, Fill::Shade)
}

/// The fill of an ink that is a blend, when the blend cannot be shown.
fn without_blending(ink: Ink) -> Fill {
    if ink == Ink::FADING[0] || ink == Ink::TO_BE_BORN {
        Fill::Mark(Mark::DISC)
    } else if Ink::FADING.contains(&ink) {
        Fill::Mark(Mark::THIN_DISC)
    } else {
        without_colour(ink)
    }
}

/// The fill that tells an ink apart by its glyph alone.
fn without_colour(ink: Ink) -> Fill {
    const YOUNGEST: Ink = Ink::AGES[0];
    const OLDEST: Ink = Ink::AGES[4];
    const LATEST_TRAIL: Ink = Ink::TRAIL[0];
    const ROTOR_SHADES: [char; Ink::ROTOR.len()] = ['▒', '╳', '░', '=', '%', '/'];
    if let Some(rank) = Ink::ROTOR.iter().position(|&rotor| rotor == ink) {
        return Fill::Shade(ROTOR_SHADES[rank]);
    }
    match ink {
        _ if Ink::DEAD_ROTOR.contains(&ink) => Fill::Mark(Mark::RING),
        Ink::GHOST | Ink::ONLY_THERE => Fill::Mark(Mark::RING),
        Ink::AXIS => Fill::Mark(Mark::SQUARE),
        Ink::SPACESHIP | Ink::ONLY_HERE => Fill::Shade('▓'),
        Ink::LIVE | Ink::STATOR | Ink::STAMP_ON_LIVE | OLDEST => Fill::Solid,
        Ink::TO_DIE | Ink::STAMP_OUTSIDE => Fill::Shade('╳'),
        YOUNGEST | Ink::STAMP_KILLS => Fill::Shade('░'),
        Ink::TO_BE_BORN | LATEST_TRAIL => Fill::Shade('▒'),
        _ if ink.is_lit() => Fill::Shade('▒'),
        _ => Fill::Shade('░'),
    }
}
