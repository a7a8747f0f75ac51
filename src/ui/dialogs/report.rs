//! The full report, with its census, over the world.

use lifelens::{Census, Species};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Padding, Paragraph, Widget};

use crate::app::{App, Finding, Report};
use crate::text::description::{self, Description};
use crate::text::message::capitalised;
use crate::text::number;
use crate::text::width::{self, shortened};
use crate::ui::dialogs::frame;
use crate::ui::styles::Styles;

const WIDEST: u16 = 78;
const LABEL_WIDTH: usize = 12;

/// The census keeps this many rows, however much else there is to say.
const LEAST_ROWS: usize = 3;

pub(in crate::ui) fn draw(
    app: &App,
    report: &Report,
    styles: &Styles,
    frame: Rect,
    buffer: &mut Buffer,
) {
    let width = frame::centred((WIDEST, 0), frame).width;
    let (columns, rows) = (width.saturating_sub(4).into(), frame.height.saturating_sub(2).into());
    let lines = match app.finding(app.selection()) {
        Finding::Awaited => vec![Line::styled("Looking ahead…", styles.label)],
        Finding::Failed(cause) => frame::wrap(cause, columns, styles.warning),
        Finding::Found(account) => {
            let row = report.row(account, app.world(), app.cursor);
            lines(account, row, styles, (columns, rows))
        }
    };
    let title = match app.selection() {
        Some(area) => format!("The selection, {}×{}, on its own", area.height(), area.width()),
        None => "What it is".into(),
    };
    let area = frame::centred((WIDEST, lines.len().min(rows) as u16 + 2), frame);
    let block = frame::framed(&title, styles.accent).padding(Padding::horizontal(1));
    Clear.render(area, buffer);
    Paragraph::new(lines).block(block).render(area, buffer);
}

fn lines(
    account: Description,
    row: usize,
    styles: &Styles,
    (width, height): (usize, usize),
) -> Vec<Line<'static>> {
    let mut lines = Vec::from_iter(account.title().map(|title| Line::styled(title, styles.strong)));
    lines.extend(frame::wrap(&capitalised(&account.sentence(1)), width, Style::new()));
    let credit = account.entry().and_then(|entry| entry.credit()).map(|it| ("Found by", it.into()));
    for (label, value) in account.facts().into_iter().chain(credit) {
        let value = shortened(&value, width.saturating_sub(LABEL_WIDTH));
        lines.push(Line::from(vec![
            Span::styled(format!("{label:LABEL_WIDTH$}"), styles.label),
            value.into(),
        ]));
    }
    if let Some(census) =
        account.identity.fate.census().filter(|it| description::has_several_objects(it))
    {
        lines.push(Line::default());
        lines.truncate(height.saturating_sub(LEAST_ROWS.min(census.species.len())));
        lines.extend(table(census, row, styles, (width, height - lines.len())));
    }
    lines
}

/// The chosen row stays in the middle once the table scrolls.
fn table(
    census: &Census,
    row: usize,
    styles: &Styles,
    (width, height): (usize, usize),
) -> Vec<Line<'static>> {
    let species = &census.species;
    let first = row.saturating_sub(height / 2).min(species.len().saturating_sub(height));
    let count = |it: &Species| number::grouped(it.objects.len() as u128);
    let digits = species.first().map_or(0, |most| count(most).len());
    let names =
        species.iter().map(|it| width::of(&description::object_name(&it.cycle))).max().unwrap_or(0);
    let sorts = species
        .iter()
        .map(|it| description::kind_and_period(it.cycle.velocity).len())
        .max()
        .unwrap_or(0);
    let line = |(nth, it): (usize, &Species)| {
        let (mark, style) = match nth {
            _ if nth == row => ("▸ ", styles.strong),
            _ if nth + 1 == first + height && nth + 1 < species.len() => ("↓ ", Style::new()),
            _ => ("  ", Style::new()),
        };
        let name =
            format!("{:>digits$} {:names$}  ", count(it), description::object_name(&it.cycle));
        let code = it.cycle.apgcode.as_deref().unwrap_or_default();
        let rest = format!("{:sorts$}  {code}", description::kind_and_period(it.cycle.velocity));
        let rest = shortened(&rest, width.saturating_sub(2 + width::of(&name)));
        Line::from(vec![
            Span::styled(mark, styles.accent),
            Span::styled(name, style),
            Span::styled(rest, styles.label),
        ])
    };
    species.iter().enumerate().skip(first).take(height).map(line).collect()
}
