//! Writes what the gallery and the list of stamps say about the library's patterns.

use lifelens::Rule;
use lifelens::library::{Behaviour, LibraryEntry, PatternKind};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::gallery::Section;
use crate::text::{message, width};
use crate::ui::styles::Styles;
use crate::ui::wrap;

/// The names of the sections that fit in `columns`, with `shown` marked among them.
pub fn section_bar(shown: Section, columns: usize, styles: &Styles) -> Line<'static> {
    /// The width of the arrows at the two ends.
    const ARROWS_WIDTH: usize = 4;

    let sections = Section::all();
    let tab = |&section: &Section| {
        let style = if section == shown { styles.key().reversed() } else { styles.label };
        Span::styled(format!(" {} ", section_name(section)), style)
    };
    let mut tabs: Vec<_> = sections.iter().map(tab).collect();
    // The bar scrolls so that the section after the shown one is in sight too.
    let mut index = sections.iter().position(|&section| section == shown).unwrap_or(0);
    while tabs.len() > 1 && tabs.iter().map(Span::width).sum::<usize>() + ARROWS_WIDTH > columns {
        if tabs.len() > index + 2 || index == 0 {
            tabs.pop();
        } else {
            tabs.remove(0);
            index -= 1;
        }
    }
    let mut line = Line::from(Span::styled("← ", styles.key()));
    line.extend(tabs);
    line.push_span(Span::styled(" →", styles.key()));
    line
}

fn section_name(section: Section) -> String {
    match section {
        Section::All => "all".into(),
        Section::Kind(PatternKind::InfiniteGrowth) => "growth".into(),
        Section::Kind(kind) => format!("{kind}s"),
    }
}

/// The pattern's title, and on the right its kind. In a list of one kind, its period stands there.
pub fn row(
    entry: &LibraryEntry,
    section: Option<Section>,
    columns: usize,
    style: Style,
    styles: &Styles,
) -> Vec<Span<'static>> {
    let remark = match (section, entry.behaviour().period()) {
        (Some(Section::Kind(_)), Some(period @ 2..)) => format!("period {period}"),
        (Some(Section::Kind(_)), _) => String::new(),
        _ => entry.kind().to_string(),
    };
    let title = width::shortened(entry.title(), columns);
    let gap = columns.saturating_sub(width::of(&title) + width::of(&remark));
    let mut spans = vec![Span::styled(title, style)];
    if gap > 0 {
        spans.push(Span::styled(" ".repeat(gap) + &remark, styles.label));
    }
    spans
}

/// The pattern's kind and finder, and under them its summary.
pub fn caption(entry: &LibraryEntry, columns: usize, styles: &Styles) -> Vec<Line<'static>> {
    let mut facts = match entry.behaviour() {
        Behaviour::Still => entry.kind().to_string(),
        behaviour => format!("{}, {behaviour}", entry.kind()),
    };
    let rule = entry.pattern().world.rule();
    if rule != Rule::default() {
        facts += &format!(", in {rule}");
    }
    let facts = width::shortened(&message::capitalised(&facts), columns);
    let mut heading = Line::from(Span::styled(facts, styles.strong));
    if let Some(credit) = entry.credit().map(|credit| format!(" · {credit}"))
        && heading.width() + width::of(&credit) <= columns
    {
        heading.push_span(Span::styled(credit, styles.label));
    }

    let mut lines = vec![heading];
    lines.extend(wrap::lines(entry.summary(), columns, Style::new()));
    lines
}
