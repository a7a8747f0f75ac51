//! The words that explain the colouring: a caption on the border, and a legend in the sidebar.

use lifelens::internal::Scale;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::ink_styles::{Fill, InkStyle};
use super::{detail, shows_counts};
use crate::app::tab::Tab;
use crate::app::tab::view::viewport::Glyph;
use crate::render::colouring::Colouring;
use crate::render::ink::Ink;
use crate::render::scene::Detail;
use crate::ui::styles::Styles;

/// The colouring's name for the border, with a remark if the colours are not exact.
pub fn caption(tab: &Tab, colouring: Colouring) -> Option<String> {
    let dot_is_many_cells = tab.view().scale() > Scale::CELL;
    let is_approximate = dot_is_many_cells || !tab.recent().is_complete(colouring.depth());
    match colouring {
        Colouring::Plain | Colouring::Changes => None,
        Colouring::NextGeneration if dot_is_many_cells => Some("next: zoom in".into()),
        Colouring::NextGeneration if shows_counts(tab.view(), colouring) => {
            Some("next, with neighbours".into())
        }
        Colouring::Age | Colouring::Trail if is_approximate => {
            Some(format!("{colouring}, approximate"))
        }
        _ => Some(colouring.to_string()),
    }
}

/// The line of the sidebar that says what the colours mean.
pub fn legend(tab: &Tab, colouring: Colouring, styles: &Styles) -> Option<Line<'static>> {
    let swatch = |ink| swatch(InkStyle::of(ink, styles));
    let label = |text: &str| Span::styled(text.to_owned(), styles.label);
    let gradient = |first: &str, inks: &[Ink], last: &str| {
        let mut line = Line::from(label(first));
        line.extend(inks.iter().copied().map(swatch));
        line.push_span(label(last));
        line
    };
    let depth = colouring.depth();
    Some(match colouring {
        Colouring::Plain => return None,
        Colouring::Changes if detail(tab.view()) == Detail::Texture => {
            gradient("dense ", &Ink::AGES, " sparse")
        }
        Colouring::Changes => {
            let mut line = Line::from(vec![swatch(Ink::NEWBORN), label(" born ")]);
            line.extend([swatch(Ink::LIVE), label(" live ")]);
            // A half block has no room for a mark, so it shows a trail only in a solid colour.
            if tab.view().glyph() != Glyph::HalfBlock
                || InkStyle::of(Ink::FADING[0], styles).fill == Fill::Solid
            {
                line.extend([swatch(Ink::FADING[0]), label(" died")]);
            }
            line
        }
        Colouring::Age => gradient("age 0 ", &Ink::AGES, &format!(" {depth}+")),
        Colouring::Trail => gradient("died 1 ", &Ink::TRAIL, &format!(" {depth} ago")),
        Colouring::NextGeneration => Line::from(vec![
            swatch(Ink::TO_BE_BORN),
            label(" to be born "),
            swatch(Ink::TO_DIE),
            label(" to die"),
        ]),
    })
}

/// One cell at the standard zoom.
fn swatch(ink: InkStyle) -> Span<'static> {
    let in_colour = Style { fg: ink.colour, ..Style::new() };
    match ink.fill {
        Fill::Solid => Span::styled("██", in_colour),
        Fill::Shade(shade) => Span::styled(String::from_iter([shade; 2]), in_colour),
        Fill::Mark(_) | Fill::Blank => Span::styled("⢾⡷", in_colour),
    }
}
