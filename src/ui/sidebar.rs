//! The sidebar: what the pattern is, what the cursor's cell will do, and the population.

use lifelens::Cycle;
use lifelens::internal::{CellForecast, NearbyObject, Transition};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph, Widget};

use crate::app::{Age, App, Finding, Graph, Whereabouts};
use crate::text::description;
use crate::text::number;
use crate::text::width::{self, shortened};
use crate::ui::dialogs::frame;
use crate::ui::graph;
use crate::ui::styles::Styles;
use crate::ui::world::colouring;

/// The lower sections keep their places, whatever the pattern's has to say.
pub(super) fn draw(app: &App, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    if area.width < 2 {
        return;
    }
    let area = Rect { x: area.x + 1, width: area.width - 1, ..area };
    let legend = colouring::legend(app.preferences.colouring, styles);
    let bars = if area.height < 16 { 0 } else { (area.height / 4).clamp(4, 10) };
    let heights = [5, bars, u16::from(legend.is_some())].map(Constraint::Length);
    let layout = Layout::vertical([Constraint::Fill(1)].into_iter().chain(heights));
    let [top, middle, bottom, last] = area.layout(&layout);

    let top = section("Pattern", "", styles, top, buffer);
    Paragraph::new(pattern(app, styles, top)).render(top, buffer);
    let middle = section("This cell", "", styles, middle, buffer);
    Paragraph::new(cell(app, styles, middle.width.into())).render(middle, buffer);
    let graph = Graph::of(app, bottom.width.into());
    let range = graph::range(&graph).map(|(least, most)| graph::span(least, most));
    let bottom = section("Population", &range.unwrap_or_default(), styles, bottom, buffer);
    graph::draw(&graph, styles, bottom, buffer);
    legend.render(last, buffer);
}

/// Draws a heading, with a note if that fits. Returns the area under it.
fn section(title: &str, note: &str, styles: &Styles, area: Rect, buffer: &mut Buffer) -> Rect {
    let mut block = Block::new().borders(Borders::TOP).border_style(styles.faint);
    if !note.is_empty() && title.len() + width::of(note) < area.width.into() {
        block = block.title(Line::styled(format!(" {note}"), styles.label).right_aligned());
    }
    let block = block.title(Span::styled(format!("{title} "), styles.key()));
    let inside = block.inner(area);
    block.render(area, buffer);
    inside
}

fn pattern(app: &App, styles: &Styles, area: Rect) -> Vec<Line<'static>> {
    let width = usize::from(area.width);
    let account = match app.finding(None) {
        Finding::Awaited => return vec![Line::styled("looking ahead…", styles.label)],
        Finding::Failed(cause) => return frame::wrap(cause, width, styles.warning),
        Finding::Found(account) => account,
    };
    let mut lines =
        account.title().map(|it| frame::wrap(it, width, styles.strong)).unwrap_or_default();
    lines.extend(frame::wrap(&account.verdict(), width, Style::new()));
    let room = usize::from(area.height).saturating_sub(lines.len());
    lines.extend(
        account.parts(room).iter().map(|it| Line::raw(shortened(&format!("  {it}"), width))),
    );
    lines
}

fn cell(app: &App, styles: &Styles, width: usize) -> Vec<Line<'static>> {
    let CellForecast { neighbours, transition, .. } = CellForecast::of(app.world(), app.cursor);
    let (state, relation) =
        if app.world().get(app.cursor) { ("alive", "part of") } else { ("dead", "beside") };
    let (next, style) = match transition {
        Transition::Born => ("born", styles.good),
        Transition::StaysDead => ("stays dead", Style::new()),
        Transition::Survives => ("survives", styles.good),
        Transition::Loneliness => ("dies of loneliness", styles.failure),
        Transition::Overcrowding => ("dies of overcrowding", styles.failure),
        Transition::Dies => ("dies", styles.failure),
    };
    let fitted = |full: String, brief: &str| match width::of(&full) <= width {
        true => full,
        false => shortened(brief, width),
    };
    let object = object(app).map(|cycle| description::object_name(&cycle));
    let object = object
        .map(|label| fitted(format!("{relation} {}", description::with_article(&label)), &label));
    let lines = [
        Line::raw(format!("{state}, {}", number::counted(neighbours.into(), "neighbour"))),
        Line::styled(fitted(format!("next: {next}"), &format!("→ {next}")), style),
    ];
    lines.into_iter().chain([age(app), object].into_iter().flatten().map(Line::raw)).collect()
}

fn age(app: &App) -> Option<String> {
    match app.past.age()? {
        Age::Exactly(age) => Some(format!("age {}", number::compact_grouped(age))),
        Age::AtLeast(0) => None,
        Age::AtLeast(age) => Some(format!("age at least {}", number::compact_grouped(age))),
    }
}

/// The object at the cursor or beside it. One that is too large to find at once is in the census.
fn object(app: &App) -> Option<Cycle> {
    let world = app.world();
    let cell = NearbyObject::find(world, app.cursor)
        .map(NearbyObject::cell)
        .filter(|_| !app.player.is_running())?;
    NearbyObject::find(world, cell).and_then(NearbyObject::cycle).or_else(|| {
        let whereabouts = Whereabouts::of(app.finding(None).account()?, world)?;
        Some(whereabouts.census.species[whereabouts.at(cell)?.0].cycle.clone())
    })
}
