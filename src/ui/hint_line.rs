//! The last line of the screen: what is going on, the notice, and the keys that apply now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::status_line;
use super::styles::Styles;
use crate::app::commands::hint::{Hint, Hints};
use crate::app::jobs::job::Purpose;
use crate::app::jobs::monitor::Progress;
use crate::app::notice::Notice;
use crate::app::{Activity, App, hints};
use crate::text::number;

/// The space after each part of the line.
const GAP: &str = "  ";

/// A line that takes parts for as long as they fit.
struct LimitedLine {
    line: Line<'static>,
    max_width: usize,
}

impl LimitedLine {
    /// Adds `part` if it fits. Returns whether it did.
    fn add(&mut self, part: Line<'static>) -> bool {
        let fits = self.line.width() + part.width() <= self.max_width;
        if fits {
            self.line.extend(part);
        }
        fits
    }

    /// Adds the first of the wordings that fits. Returns whether one did.
    fn add_first_fitting(
        &mut self,
        wordings: impl IntoIterator<Item = impl AsRef<str>>,
        style: Style,
    ) -> bool {
        let part = |text: &str| Line::from(Span::styled(format!("{text}{GAP}"), style));
        wordings.into_iter().any(|text| self.add(part(text.as_ref())))
    }
}

/// Draws the line. Returns the notice if it did not fit, so that it can be shown in a box.
pub fn draw<'a>(
    app: &'a App,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<&'a Notice> {
    let Hints { optional, pinned } = hints::current(app);
    let pinned: Line = pinned.into_iter().flat_map(|hint| hint_spans(hint, styles)).collect();

    let mut start = Line::default();
    if area.width < status_line::MIN_WIDTH_FOR_BADGE {
        start.push_span(status_line::state_badge(app.tab().playback(), styles));
    }
    start.push_span(" ");
    // The gap after the last hint may fall off the screen.
    let max_width = (usize::from(area.width) + GAP.len()).saturating_sub(pinned.width());
    let mut limited = LimitedLine { line: start, max_width };

    if let Some(activity) = app.activity() {
        limited.add_first_fitting(activity_wordings(activity), styles.strong);
    }
    let mut long_notice = None;
    if let Some(notice) = app.notice()
        && !limited.add_first_fitting(notice.wordings(), styles.for_tone(notice.tone()))
    {
        long_notice = Some(notice);
    }
    for hint in optional {
        if !limited.add(hint_spans(hint, styles).into_iter().collect()) {
            break;
        }
    }

    let mut line = limited.line;
    line.extend(pinned);
    line.render(area, buffer);
    long_notice
}

fn hint_spans(hint: Hint, styles: &Styles) -> [Span<'static>; 2] {
    [Span::styled(hint.keys, styles.key()), Span::raw(format!(" {}{GAP}", hint.label))]
}

/// The ways to say what is under way, the longest first.
fn activity_wordings(activity: Activity) -> Vec<String> {
    match activity {
        Activity::Counting(count) => {
            vec![format!("{count} ×"), format!("{} ×", number::compact(count))]
        }
        Activity::Job(Purpose::Open) => vec!["Opening…".into()],
        Activity::Job(Purpose::Save) => vec!["Saving…".into()],
        Activity::Job(Purpose::Identify) => vec!["Looking ahead…".into()],
        Activity::Job(_) => vec!["Working…".into()],
        Activity::Seeking { progress, destination, waiting } => {
            seek_wordings(progress, destination, waiting)
        }
        Activity::Quitting => vec!["Autosaving…".into()],
    }
}

fn seek_wordings(progress: Progress, destination: u128, waiting: usize) -> Vec<String> {
    let share = progress.total.map_or(0.0, |total| progress.done as f64 / total as f64);
    let percent = format!("{}%", (share * 100.0).floor());
    let with_destination = format!("{percent} of the way to {}", number::grouped(destination));
    let with_queue = match waiting {
        0 => with_destination.clone(),
        1 => format!("{with_destination}; 1 key waits"),
        keys => format!("{with_destination}; {keys} keys wait"),
    };
    vec![with_queue, with_destination, percent]
}
