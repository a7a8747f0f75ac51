//! The words that explain the colouring: a caption on the border, and a legend in the sidebar.

use lifelens::internal::Scale;
use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::ink_styles::{Fill, InkStyle};
use super::{detail, period_legend, shows_counts, state_legend};
use crate::app::tab::Tab;
use crate::app::tab::view::viewport::Glyph;
use crate::app::tabs::comparison::Comparison;
use crate::render::colour::ColourDepth;
use crate::render::colouring::Colouring;
use crate::render::ink::Ink;
use crate::render::periods::PeriodStatus;
use crate::render::scene::Detail;
use crate::text::number;
use crate::ui::styles::Styles;

/// What the colours show, for the border, with a remark if they are not exact.
pub fn caption(tab: &Tab, colouring: Colouring, styles: &Styles) -> Option<String> {
    let dot_is_many_cells = tab.view().scale() > Scale::CELL;
    if colouring.needs_periods()
        && let PeriodStatus::Unavailable(reason) = tab.period_status()
    {
        return Some(format!("no {colouring}: {reason}"));
    }
    let subject = match colouring {
        _ if shows_states(tab, colouring) && is_too_small_for_shades(tab, styles) => {
            return Some("zoom in to see the states".into());
        }
        Colouring::Plain | Colouring::Changes => return None,
        Colouring::NextGeneration if dot_is_many_cells => {
            return Some("zoom in to see the next step".into());
        }
        Colouring::Rotor | Colouring::Period if is_too_small_for_shades(tab, styles) => {
            return Some(format!("zoom in to see the {colouring}"));
        }
        Colouring::NextGeneration if shows_counts(tab, colouring) => "neighbour counts",
        Colouring::NextGeneration => "next births and deaths",
        Colouring::Age => "coloured by age",
        Colouring::Trail => "where cells have died",
        Colouring::Rotor => "rotor and stator",
        Colouring::Period => "coloured by period",
    };
    if dot_is_many_cells || !tab.recent().is_complete(colouring.depth()) {
        Some(format!("{subject}, approximate"))
    } else {
        Some(subject.into())
    }
}

/// Whether the colours show the cells' states and nothing else.
pub fn shows_states(tab: &Tab, colouring: Colouring) -> bool {
    tab.world().rule().states() > 2 && matches!(colouring, Colouring::Plain | Colouring::Changes)
}

/// Without colour, only a cell that fills whole characters can have a shade of its own.
fn is_too_small_for_shades(tab: &Tab, styles: &Styles) -> bool {
    styles.depth() == ColourDepth::None && tab.view().glyph() != Glyph::Square
}

/// What the shown tab is compared with, for the border.
pub fn caption_of_comparison(tab: &Tab, comparison: &Comparison, styles: &Styles) -> String {
    let number = comparison.tab_number;
    if is_too_small_for_shades(tab, styles) {
        return format!("zoom in to see tab {number}");
    }
    match comparison.other_generation {
        Some(generation) => {
            format!("against tab {number} at gen {}", number::compact_grouped(generation))
        }
        None => format!("against tab {number}"),
    }
}

/// The lines of the sidebar that count the cells in which two tabs differ.
pub fn of_comparison(comparison: &Comparison, styles: &Styles) -> Vec<Line<'static>> {
    let Some(differences) = &comparison.differences else {
        return vec![Line::styled("zoom in to compare", styles.warning)];
    };
    let line = |ink, count, place: &str| {
        let text = format!(" {} only {place}", number::compact_grouped(count));
        Line::from(vec![InkStyle::of(ink, styles).swatch(), Span::styled(text, styles.label)])
    };
    let mut lines = vec![
        line(Ink::ONLY_HERE, differences.only_here.live(), "here"),
        line(
            Ink::ONLY_THERE,
            differences.only_there.live(),
            &format!("in tab {}", comparison.tab_number),
        ),
    ];
    if !differences.is_complete {
        lines.push(Line::styled("of the cells in view", styles.label));
    }
    lines
}

/// The lines of the sidebar that say what the colours mean, for a sidebar of this size.
pub fn legend(
    tab: &Tab,
    colouring: Colouring,
    styles: &Styles,
    sidebar: Size,
) -> Vec<Line<'static>> {
    let columns = sidebar.width.into();
    if shows_states(tab, colouring) {
        let max_lines = (sidebar.height / 5).clamp(2, 8).into();
        return state_legend::lines(tab, styles, columns, max_lines);
    }
    let swatch = |ink| InkStyle::of(ink, styles).swatch();
    let label = |text: &str| Span::styled(text.to_owned(), styles.label);
    let gradient = |first: &str, inks: &[Ink], last: &str| {
        let mut line = Line::from(label(first));
        line.extend(inks.iter().copied().map(swatch));
        line.push_span(label(last));
        line
    };
    let depth = colouring.depth();
    vec![match colouring {
        Colouring::Plain => return Vec::new(),
        Colouring::Rotor | Colouring::Period => {
            return period_legend::lines(tab.period_status(), colouring, styles, columns);
        }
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
    }]
}
