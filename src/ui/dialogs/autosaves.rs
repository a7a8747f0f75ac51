//! Writes what the list of autosaves says about each of them.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::files::autosave::{AutosaveSummary, KeptContents};
use crate::text::{message, number, width};
use crate::ui::styles::Styles;
use crate::ui::wrap;

const NAME_WIDTH: usize = 18;
const AGE_WIDTH: usize = 15;

/// The autosave's name, and as much of its age and its contents as fits in `columns`.
pub fn row(
    summary: &AutosaveSummary,
    columns: usize,
    style: Style,
    styles: &Styles,
) -> Vec<Span<'static>> {
    let (mark, contents) = match summary.contents {
        KeptContents::World { live, unsaved, .. } => {
            (if unsaved { "*" } else { "" }, format!("{} live", number::compact(live)))
        }
        KeptContents::ReplacedFile => ("", "replaced".into()),
    };
    let name_width = NAME_WIDTH.min(columns);
    let title = message::printable(&summary.title);
    let name = width::shortened(&title, name_width.saturating_sub(2)) + mark;
    let mut spans = vec![Span::styled(width::padded(&name, name_width), style)];
    let mut used = name_width;
    for field in [width::padded(&time_ago(summary.age), AGE_WIDTH), contents] {
        used += width::of(&field);
        if used <= columns {
            spans.push(Span::styled(field, styles.label));
        }
    }
    spans
}

/// What the selected autosave holds and, for a replaced file, where its bytes are.
pub fn caption(summary: &AutosaveSummary, columns: usize, styles: &Styles) -> Vec<Line<'static>> {
    let age = time_ago(summary.age);
    match summary.contents {
        KeptContents::World { generation, live, .. } => {
            let generation = number::compact(generation);
            let facts = format!("Gen {generation}, {} live, {age}", number::compact(live));
            vec![Line::styled(facts, styles.strong)]
        }
        KeptContents::ReplacedFile => {
            let heading = format!("Replaced by a save {age}, and kept whole at");
            let path = message::printable(summary.path.display());
            let mut lines = vec![Line::styled(heading, styles.strong)];
            lines.extend(wrap::lines(&path, columns, Style::new()));
            lines
        }
    }
}

/// Writes an age in its largest whole unit, such as `3 hours ago`.
fn time_ago(age: Duration) -> String {
    const SECONDS_IN: [(u64, &str); 3] = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    match SECONDS_IN.into_iter().find(|&(seconds, _)| seconds <= age.as_secs()) {
        Some((seconds, unit)) => number::counted((age.as_secs() / seconds).into(), unit) + " ago",
        None => "just now".into(),
    }
}
