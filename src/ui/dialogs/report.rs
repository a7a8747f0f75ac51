//! Draws the report: what the world or the selection is, its figures, and its census.

use lifelens::{Census, Species};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::list::{self, ListLines, ListWidget};
use super::{Backdrop, frame};
use crate::app::dialogs::report::Report;
use crate::app::tab::Tab;
use crate::app::tab::identification::IdentityStatus;
use crate::text::description::{self, Description};
use crate::text::{message, number, width};
use crate::ui::styles::Styles;
use crate::ui::{ClickAreas, wrap};

const MAX_WIDTH: u16 = 78;

/// The width of the labels before the figures.
const LABEL_WIDTH: usize = 12;

/// The census keeps this many rows, however much else there is to say.
const MIN_CENSUS_ROWS: usize = 3;

/// Draws the report in the middle of the backdrop.
pub fn draw(
    report: &Report,
    tab: &Tab,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) {
    let columns = frame::centred(MAX_WIDTH, 0, backdrop).width.saturating_sub(4).into();
    let max_lines = usize::from(backdrop.whole().height.saturating_sub(2));
    let mut list = ListLines::default();
    let mut lines = match tab.identity(tab.selection()) {
        IdentityStatus::Pending => vec![Line::styled("Looking ahead…", styles.label)],
        IdentityStatus::Failed(cause) => wrap::lines(cause, columns, styles.warning),
        IdentityStatus::Known(description) => {
            let mut lines = summary_lines(description, styles, columns);
            if let Some(census) = description.identity.fate.census()
                && description::has_several_objects(census)
            {
                lines.push(Line::default());
                lines.truncate(max_lines.saturating_sub(MIN_CENSUS_ROWS.min(census.species.len())));
                let height = max_lines - lines.len();
                list = census_lines(census, report, tab, styles, columns, height);
            }
            lines
        }
    };
    let lines_above_census = lines.len().min(max_lines) as u16;
    lines.extend(list.lines);
    let title = match tab.selection() {
        Some(area) => format!("The selection, {}×{}, on its own", area.height(), area.width()),
        None => "What it is".into(),
    };
    let area = frame::centred(MAX_WIDTH, lines.len().min(max_lines) as u16 + 2, backdrop);
    let block = frame::titled_block(&title, styles.accent).padding(Padding::horizontal(1));
    let inside = block.inner(area);
    let census_area = Rect { y: inside.y + lines_above_census, ..inside }.intersection(inside);
    clicks.add_rows(census_area, list.visible);
    backdrop.clear_around(area, buffer);
    Paragraph::new(lines).block(block).render(area, buffer);
}

/// The pattern's name, a sentence about it, and its figures.
fn summary_lines(description: Description, styles: &Styles, columns: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if let Some(title) = description.title() {
        lines.push(Line::styled(title, styles.strong));
    }
    let sentence = message::capitalised(&description.sentence(1));
    lines.extend(wrap::lines(&sentence, columns, Style::new()));

    let mut facts = description.facts();
    if let Some(credit) = description.entry().and_then(|entry| entry.credit()) {
        facts.push(("Found by", credit.into()));
    }
    for (label, value) in facts {
        lines.push(Line::from(vec![
            Span::styled(width::padded(label, LABEL_WIDTH), styles.label),
            Span::raw(width::shortened(&value, columns.saturating_sub(LABEL_WIDTH))),
        ]));
    }
    lines
}

/// The census as a table of counts, names, kinds and apgcodes.
fn census_lines(
    census: &Census,
    report: &Report,
    tab: &Tab,
    styles: &Styles,
    columns: usize,
    height: usize,
) -> ListLines {
    let count_of = |species: &Species| number::grouped(species.objects.len() as u128);
    let name_of = |species: &Species| description::object_name(&species.cycle);
    let kind_of = |species: &Species| description::kind_and_period(species.cycle.velocity);
    let widest = |text_of: &dyn Fn(&Species) -> String| {
        census.species.iter().map(|species| width::of(&text_of(species))).max().unwrap_or(0)
    };
    let count_width = widest(&count_of);
    let name_width = widest(&name_of);
    let kind_width = widest(&kind_of);

    let list = ListWidget {
        rows: &census.species,
        list: report.list(),
        selected: report.selected_row(tab),
        marks_more_rows: true,
    };
    list.lines(columns, height, styles, |species, style| {
        let name = width::padded(&name_of(species), name_width);
        let start = format!("{:>count_width$} {name}  ", count_of(species));
        let code = species.cycle.apgcode.as_deref().unwrap_or_default();
        let rest = format!("{}  {code}", width::padded(&kind_of(species), kind_width));
        let rest =
            width::shortened(&rest, columns.saturating_sub(list::PADDING + width::of(&start)));
        vec![Span::styled(start, style), Span::styled(rest, styles.label)]
    })
}
