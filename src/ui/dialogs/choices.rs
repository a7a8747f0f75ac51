//! The choices of a prompt, a line each.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Choice, Keymap, Prompt};
use crate::files::autosave::AutosaveSummary;
use crate::text::message;
use crate::text::number;
use crate::text::width::{self, shortened};
use crate::ui::styles::Styles;

/// At most `height` of them, with the selected one in the middle once the list scrolls.
pub(in crate::ui) fn lines(
    keymap: &Keymap,
    prompt: &Prompt,
    height: usize,
    width: usize,
    styles: &Styles,
) -> Vec<Line<'static>> {
    let last_first = prompt.choices.len().saturating_sub(height);
    let first = prompt.selected.unwrap_or(0).saturating_sub(height / 2).min(last_first);
    let line = |(nth, choice)| {
        let (mark, style) = if prompt.selected == Some(nth) {
            ("▸ ", styles.strong)
        } else {
            ("  ", Style::new())
        };
        let words = spans(keymap, choice, style, width.saturating_sub(2), styles);
        [Span::styled(mark, styles.accent)].into_iter().chain(words).collect()
    };
    prompt.choices.iter().enumerate().skip(first).take(height).map(line).collect()
}

fn spans(
    keymap: &Keymap,
    choice: &Choice,
    style: Style,
    width: usize,
    styles: &Styles,
) -> Vec<Span<'static>> {
    match choice {
        Choice::Command(command) => {
            let key =
                keymap.keys(command.name).next().map(|key| key.to_string()).unwrap_or_default();
            vec![
                Span::styled(format!("{:16}", command.usage()), style),
                Span::styled(format!("{key:9} "), styles.key()),
                Span::styled(command.summary, styles.label),
            ]
        }
        Choice::Pattern(entry) => {
            let (title, kind) = (shortened(entry.title(), width), entry.kind().to_string());
            let room = width.saturating_sub(width::of(&title));
            let kind = if kind.len() < room { format!("{kind:>room$}") } else { String::new() };
            vec![Span::styled(title, style), Span::styled(kind, styles.label)]
        }
        Choice::Name(name) => vec![Span::styled(message::printable(name), style)],
        Choice::Autosave(AutosaveSummary { title, unsaved, age, generation, live, .. }) => {
            let name = shortened(&message::printable(title), 18) + if *unsaved { "*" } else { "" };
            let [generation, live] = [*generation, *live].map(number::compact);
            let details = format!("{:15}gen {generation}, {live} live", ago(*age));
            vec![Span::styled(format!("{name:20}"), style), Span::styled(details, styles.label)]
        }
    }
}

fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    match units.into_iter().find(|&(seconds, _)| seconds <= age.as_secs()) {
        Some((seconds, unit)) => number::counted((age.as_secs() / seconds).into(), unit) + " ago",
        None => "just now".into(),
    }
}
