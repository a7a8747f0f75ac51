//! Chooses the character and the colours that show several dots at once.

use ratatui::buffer::Cell;
use ratatui::style::Style;
use ratatui::symbols::braille::BRAILLE;

use super::ink_styles::{Fill, InkStyle};
use crate::app::tab::view::viewport::Glyph;
use crate::render::ink::Ink;
use crate::ui::styles::Styles;

/// Shows the `inks` of a half block or of a braille character, which are in reading order.
pub fn draw(
    character: &mut Cell,
    inks: &[Ink],
    glyph: Glyph,
    ink_styles: &[InkStyle],
    styles: &Styles,
) {
    let style_of = |ink: Ink| ink_styles[ink.index()];
    let is_area = |ink: Ink| match ink {
        Ink::SELECTED_DEAD | Ink::STAMP_CLEARS | Ink::AXIS | Ink::ENVELOPE => true,
        _ => ink.is_dead_state() && style_of(ink).colour.is_none(),
    };
    let foremost = |is_wanted: &dyn Fn(Ink) -> bool| {
        inks.iter().copied().filter(|&ink| is_wanted(ink)).max_by_key(|ink| ink.priority())
    };
    // A dead dot is drawn only in a colour of its own, since it would otherwise look alive.
    let is_drawn = |ink: Ink| match style_of(ink) {
        _ if ink.is_lit() => true,
        InkStyle { fill: Fill::Solid, .. } => glyph == Glyph::HalfBlock || !is_area(ink),
        InkStyle { fill: Fill::Shade(_), colour } => colour.is_some() && !is_area(ink),
        InkStyle { fill: Fill::Mark(_), colour } => {
            ink == Ink::TO_BE_BORN
                || (matches!(ink, Ink::GHOST | Ink::ONLY_THERE) && colour.is_some())
        }
        InkStyle { fill: Fill::Blank, .. } => false,
    };
    let mask_of = |is_set: &dyn Fn(Ink) -> bool| -> usize {
        inks.iter().enumerate().map(|(bit, &ink)| usize::from(is_set(ink)) << bit).sum()
    };
    let area = foremost(&is_area).map(style_of);
    if let Some(InkStyle { fill: Fill::Solid, colour: Some(tint) }) = area
        && glyph == Glyph::Braille
    {
        character.set_bg(tint);
    }
    let Some(front) = foremost(&is_drawn) else {
        let (symbol, fg) = match area {
            Some(InkStyle { fill: Fill::Shade(shade), colour }) => (shade, colour),
            Some(InkStyle { fill: Fill::Mark(_), colour }) => ('·', colour),
            _ => return,
        };
        character.set_char(symbol).set_style(Style { fg, ..Style::new() });
        return;
    };
    let fg = style_of(front).colour;
    character.set_style(Style { fg, ..Style::new() });
    if glyph == Glyph::Braille {
        // Bold dots are thicker in many fonts.
        character
            .set_style(Style::new().bold())
            .set_char(BRAILLE[mask_of(&|ink| is_drawn(ink) && ink.is_lit() == front.is_lit())]);
        return;
    }
    // A half block shows a second colour, or the same one again, as its background.
    let mask = mask_of(&is_drawn);
    match [inks[0], inks[1]].map(|ink| style_of(ink).colour) {
        [Some(upper), Some(lower)] if mask == 0b11 && styles.paints_backgrounds() => {
            character.set_char(if upper == lower { ' ' } else { '▄' }).set_fg(lower).set_bg(upper)
        }
        _ if front.is_lit() => character.set_char([' ', '▀', '▄', '█'][mask_of(&Ink::is_lit)]),
        _ => character.set_char([' ', '▀', '▄', '█'][mask]),
    };
}
