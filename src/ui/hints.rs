//! The last line: what is going on, and the keys that apply now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::status;
use super::theme::Theme;
use crate::app::table::{self, When};
use crate::app::{App, Key, Mode, Notice, Task, Topic};
use crate::number;

type Hint = (Key, &'static str);

const GAP: &str = "  ";

/// Returns the notice if it is too long for this line.
pub(super) fn draw<'a>(
    app: &'a App,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<&'a Notice> {
    let (optional, pinned) = hints(app);
    let spans = |(key, label): Hint| {
        [Span::styled(key.to_string(), theme.key()), Span::raw(format!(" {label}{GAP}"))]
    };
    let pinned: Line = pinned.into_iter().flat_map(spans).collect();

    let mut line = Line::default();
    if area.width < status::ROOM_FOR_STATE {
        line.push_span(status::state(app, theme));
    }
    line.push_span(" ");
    let room = (usize::from(area.width) + GAP.len()).saturating_sub(pinned.width());
    let mut add = |part: Line<'static>| {
        let fits = line.width() + part.width() <= room;
        line.extend(part.into_iter().filter(|_| fits));
        fits
    };

    let words = |text: &str, style| Line::from(Span::styled(format!("{text}{GAP}"), style));
    activity(app).iter().any(|text| add(words(text, theme.strong)));
    let long_notice = app
        .notice
        .as_ref()
        .filter(|notice| !notice.wordings().any(|text| add(words(text, theme.tone(notice.tone)))));
    optional.into_iter().all(|hint| add(spans(hint).into_iter().collect()));
    line.extend(pinned);
    line.render(area, buffer);
    long_notice
}

/// The hints that give way on a narrow screen, and those that do not.
fn hints(app: &App) -> (Vec<Hint>, Vec<Hint>) {
    let pinned = from_table(&[When::Pinned]);
    match (&app.mode, app.player.long_seek()) {
        (Mode::Help { .. }, _) => (vec![(Key::Esc, "close")], pinned),
        (Mode::Replace(_), _) => {
            (vec![], vec![(Key::Char('y'), "replace"), (Key::Char('n'), "keep it")])
        }
        (Mode::Prompt(prompt), _) => {
            let completes = matches!(prompt.topic, Topic::Palette { .. });
            let optional = completes.then_some((Key::Tab, "complete")).into_iter().collect();
            (optional, vec![(Key::Enter, "confirm"), (Key::Esc, "cancel")])
        }
        (_, Some(_)) => (vec![], [vec![(Key::Esc, "stop")], pinned].concat()),
        _ if app.player.is_running() => (from_table(&[When::Running, When::Always]), pinned),
        _ => (from_table(&[When::Paused, When::Always]), pinned),
    }
}

fn from_table(now: &[When]) -> Vec<Hint> {
    let hint = |entry: &table::Entry| {
        let (_, label) = entry.hints.iter().find(|(when, _)| now.contains(when))?;
        Some((*entry.keys.first()?, *label))
    };
    table::entries().filter_map(hint).collect()
}

/// Ways to say what is under way, the fullest first.
fn activity(app: &App) -> Vec<String> {
    match (app.count, app.task, app.player.long_seek()) {
        (Some(count), ..) => vec![format!("{count} ×"), format!("{} ×", number::short(count))],
        (_, Some((_, Task::Opening)), _) => vec!["Opening…".into()],
        (_, Some((_, Task::Saving)), _) => vec!["Saving…".into()],
        (_, Some((_, Task::Editing)), _) => vec!["Working…".into()],
        (.., Some(distance)) => {
            let owed = app.player.owed;
            let percent =
                format!("{}%", ((distance - owed) as f64 / distance as f64 * 100.0).floor());
            let target = number::grouped(app.world().generation().saturating_add(owed));
            let going = format!("{percent} of the way to {target}");
            let queue = match app.waiting.len() {
                0 => going.clone(),
                1 => format!("{going}; 1 key waits"),
                keys => format!("{going}; {keys} keys wait"),
            };
            vec![queue, going, percent]
        }
        _ => vec![],
    }
}
