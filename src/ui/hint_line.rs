//! The last line: what is going on, and the keys that apply now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::hints::{Hint, Hints, hints};
use crate::app::{App, Notice, TaskKind};
use crate::text::number;
use crate::ui::status_line;
use crate::ui::styles::Styles;

const GAP: &str = "  ";

/// Returns the notice if it is too long for this line.
pub(super) fn draw<'a>(
    app: &'a App,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<&'a Notice> {
    let Hints { optional, pinned } = hints(app);
    let spans = |Hint { keys, label }| {
        [Span::styled(keys, styles.key()), Span::raw(format!(" {label}{GAP}"))]
    };
    let pinned: Line = pinned.into_iter().flat_map(spans).collect();

    let mut line = Line::default();
    if area.width < status_line::ROOM_FOR_STATE {
        line.push_span(status_line::state(app, styles));
    }
    line.push_span(" ");
    let room = (usize::from(area.width) + GAP.len()).saturating_sub(pinned.width());
    let mut add = |part: Line<'static>| {
        let fits = line.width() + part.width() <= room;
        line.extend(part.into_iter().filter(|_| fits));
        fits
    };

    let words = |text: &str, style| Line::from(Span::styled(format!("{text}{GAP}"), style));
    activity(app).iter().any(|text| add(words(text, styles.strong)));
    let long_notice = app
        .notice
        .as_ref()
        .filter(|notice| !notice.wordings().any(|text| add(words(text, styles.tone(notice.tone)))));
    optional.into_iter().all(|hint| add(spans(hint).into_iter().collect()));
    line.extend(pinned);
    line.render(area, buffer);
    long_notice
}

/// Ways to say what is under way, the fullest first.
fn activity(app: &App) -> Vec<String> {
    match (app.count, app.queue.task.map(|task| task.kind), app.player.long_seek()) {
        (Some(count), ..) => vec![format!("{count} ×"), format!("{} ×", number::compact(count))],
        (_, Some(TaskKind::Opening), _) => vec!["Opening…".into()],
        (_, Some(TaskKind::Saving), _) => vec!["Saving…".into()],
        (_, Some(TaskKind::Identifying), _) => vec!["Looking ahead…".into()],
        (_, Some(TaskKind::Editing), _) => vec!["Working…".into()],
        (.., Some(distance)) => {
            let owed = app.player.owed;
            let percent =
                format!("{}%", ((distance - owed) as f64 / distance as f64 * 100.0).floor());
            let target = number::grouped(app.destination());
            let going = format!("{percent} of the way to {target}");
            let queue = match app.queue.waiting.len() {
                0 => going.clone(),
                1 => format!("{going}; 1 key waits"),
                keys => format!("{going}; {keys} keys wait"),
            };
            vec![queue, going, percent]
        }
        _ if app.is_leaving() => vec!["Autosaving…".into()],
        _ => vec![],
    }
}
