//! Draws the report: what the world or the selection is, its figures, and its census.

use lifelens::{Census, Species};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::list::{self, ListLines, ListWidget};
use super::{Backdrop, frame};
use crate::app::dialogs::report::layout::{self, ReportLine, ReportText};
use crate::app::dialogs::report::{Page, Report, SWITCH_PAGE_KEY};
use crate::app::tab::Tab;
use crate::app::tab::analysis::identification::IdentityStatus;
use crate::app::tab::view::viewport::Viewport;
use crate::text::facts::LABEL_WIDTH;
use crate::text::{description, number, width};
use crate::ui::styles::Styles;
use crate::ui::{ClickAreas, wrap};

/// The text, with a border and a space on each side.
const MAX_WIDTH: u16 = layout::MAX_COLUMNS + 4;

/// The census keeps this many rows, however much else there is to say.
const MIN_CENSUS_ROWS: usize = 3;

/// What the report's box holds.
#[derive(Default)]
struct ReportContent {
    above_census: Vec<Line<'static>>,
    census: ListLines,
    below_census: Vec<Line<'static>>,
    /// The notes on the lower border, which say how to see the rest.
    footer: Vec<String>,
}

/// Draws the report in the middle of the backdrop. `viewport` is the size that the reducer scrolls
/// it by.
pub fn draw(
    report: &Report,
    tab: &Tab,
    viewport: Viewport,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) {
    let columns = frame::centred(MAX_WIDTH, 0, backdrop).width.saturating_sub(4).into();
    let max_lines = usize::from(backdrop.whole().height.saturating_sub(2));
    let ReportContent { above_census: mut lines, census, below_census, footer } =
        match (ReportText::of(tab, viewport), report.page(tab)) {
            (None, _) => without_identity(tab, styles, columns),
            (Some(text), Page::Figures) => figures_page(text, report, tab, styles, max_lines),
            (Some(text), Page::Census) => {
                census_page(text, report, tab, styles, columns, max_lines)
            }
        };
    let lines_above_census = lines.len().min(max_lines) as u16;
    lines.extend(census.lines);
    lines.extend(below_census);

    let area = frame::centred(MAX_WIDTH, lines.len().min(max_lines) as u16 + 2, backdrop);
    let mut block = frame::titled_block(&title(tab), styles.accent).padding(Padding::horizontal(1));
    for note in footer {
        block = block.title_bottom(Line::styled(format!(" {note} "), styles.label).centered());
    }
    let inside = block.inner(area);
    let census_area = Rect { y: inside.y + lines_above_census, ..inside }.intersection(inside);
    clicks.add_rows(census_area, census.visible);
    backdrop.clear_around(area, buffer);
    Paragraph::new(lines).block(block).render(area, buffer);
}

/// A selection's size is in the order of the world's coordinates: rows and columns in a finite
/// world, and otherwise x and y.
fn title(tab: &Tab) -> String {
    let Some(area) = tab.selection() else { return "What it is".into() };
    let corner = area.top_left();
    let place = match tab.world().grid().size().map(|size| size.row_and_col(corner)) {
        Some((row, col)) => format!("{}×{} at row {row}, col {col}", area.height(), area.width()),
        None => format!("{}×{} at x {}, y {}", area.width(), area.height(), corner.x, corner.y),
    };
    format!("The selection, {place}, on its own")
}

fn without_identity(tab: &Tab, styles: &Styles, columns: usize) -> ReportContent {
    let above_census = match tab.identity(tab.selection()) {
        IdentityStatus::Failed(cause) => wrap::lines(cause, columns, styles.warning),
        _ => vec![Line::styled("Looking ahead…", styles.label)],
    };
    ReportContent { above_census, ..ReportContent::default() }
}

/// The summary and the figures, scrolled.
fn figures_page(
    text: ReportText,
    report: &Report,
    tab: &Tab,
    styles: &Styles,
    max_lines: usize,
) -> ReportContent {
    let lines = text.into_page();
    let max_scroll = lines.len().saturating_sub(max_lines);
    let scroll = report.scroll().min(max_scroll);
    let mut footer = Vec::new();
    if scroll < max_scroll {
        footer.push("↓ more".into());
    }
    if census_of(tab).is_some() {
        footer.push(format!("{SWITCH_PAGE_KEY}: the objects"));
    }
    ReportContent {
        above_census: styled(&lines[scroll..], styles),
        footer,
        ..ReportContent::default()
    }
}

/// The summary and the census, and then the figures if there is room for all of them.
fn census_page(
    text: ReportText,
    report: &Report,
    tab: &Tab,
    styles: &Styles,
    columns: usize,
    max_lines: usize,
) -> ReportContent {
    let mut content =
        ReportContent { above_census: styled(&text.summary, styles), ..ReportContent::default() };
    let Some(census) = census_of(tab) else { return content };
    let above = &mut content.above_census;
    above.push(Line::default());
    above.truncate(max_lines.saturating_sub(MIN_CENSUS_ROWS.min(census.species.len())));
    let height = max_lines - above.len();
    content.census = census_lines(census, report, tab, styles, columns, height);
    if text.figures.is_empty() {
        return content;
    }
    if content.census.lines.len() + text.figures.len() < height {
        content.below_census.push(Line::default());
        content.below_census.extend(styled(&text.figures, styles));
    } else {
        content.footer.push(format!("{SWITCH_PAGE_KEY}: the figures of the whole"));
    }
    content
}

/// The census, if it has several objects to choose from.
fn census_of(tab: &Tab) -> Option<&Census> {
    let census = tab.identity(tab.selection()).description()?.identity.fate.census()?;
    description::has_several_objects(census).then_some(census)
}

fn styled(lines: &[ReportLine], styles: &Styles) -> Vec<Line<'static>> {
    let style = |line: ReportLine| match line {
        ReportLine::Blank => Line::default(),
        ReportLine::Title(title) => Line::styled(title, styles.strong),
        ReportLine::Text(text) => Line::raw(text),
        ReportLine::Aside(text) => Line::styled(text, styles.label),
        ReportLine::Fact { label, value, meaning } => Line::from(vec![
            Span::styled(width::padded(label, LABEL_WIDTH), styles.accent),
            Span::styled(value, styles.strong),
            Span::styled(meaning, styles.label),
        ]),
    };
    lines.iter().cloned().map(style).collect()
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
