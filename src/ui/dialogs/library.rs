//! Writes what the gallery and the list of stamps say about the library's patterns.

use lifelens::Rule;
use lifelens::internal::AnyEntry;
use lifelens::library::{Behaviour, PatternKind};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::patterns::gallery::Section;
use crate::text::{known_rules, message, number, width};
use crate::ui::styles::Styles;
use crate::ui::wrap;

/// The names of the sections that fit in `columns`, with `shown` marked among them.
pub fn section_bar(
    sections: &[Section],
    shown: Section,
    columns: usize,
    styles: &Styles,
) -> Line<'static> {
    /// The width of the arrows at the two ends.
    const ARROWS_WIDTH: usize = 4;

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
        Section::Yours => "yours".into(),
        Section::OtherRules => "other rules".into(),
        Section::Kind(PatternKind::InfiniteGrowth) => "growth".into(),
        Section::Kind(kind) => format!("{kind}s"),
    }
}

/// The pattern's title, and on the right its kind. In a list of one kind, its period stands there.
/// Among built-in patterns, the user's own are marked as such.
pub fn row(
    entry: &AnyEntry,
    section: Option<Section>,
    columns: usize,
    style: Style,
    styles: &Styles,
) -> Vec<Span<'static>> {
    let remark = match (section, entry.period()) {
        _ if matches!(entry, AnyEntry::User(_)) && section != Some(Section::Yours) => {
            "yours".into()
        }
        (Some(Section::Kind(_)), Some(period @ 2..)) => format!("period {period}"),
        (Some(Section::Kind(_)), _) => String::new(),
        _ => entry.kind().map(|kind| kind.to_string()).unwrap_or_default(),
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
pub fn caption(entry: &AnyEntry, columns: usize, styles: &Styles) -> Vec<Line<'static>> {
    let mut facts = match (entry.kind().zip(entry.behaviour()), entry) {
        (Some((kind, Behaviour::Still)), _) => kind.to_string(),
        (Some((kind, behaviour)), _) => format!("{kind}, {behaviour}"),
        (None, AnyEntry::User(entry)) => number::counted(entry.cells().live, "live cell"),
        (None, AnyEntry::BuiltIn(_)) => String::new(),
    };
    let rule = entry.rule();
    if rule != Rule::default() {
        facts += &format!(", in {}", known_rules::label(rule));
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
