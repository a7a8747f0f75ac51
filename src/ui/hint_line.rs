//! The last line of the screen: what is going on, the notice, and the keys that apply now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::styles::Styles;
use super::{ClickAreas, status_line};
use crate::app::commands::hint::{Hint, Hints};
use crate::app::input::click::ClickTarget;
use crate::app::jobs::job::Purpose;
use crate::app::jobs::monitor::Progress;
use crate::app::notice::Notice;
use crate::app::{Activity, App, hints};
use crate::text::number;

/// The space after each part of the line.
const GAP: &str = "  ";

/// A piece of the line, and what a click on it does.
struct ClickableSpan {
    span: Span<'static>,
    target: Option<ClickTarget>,
}

impl ClickableSpan {
    fn text(span: Span<'static>) -> Self {
        Self { span, target: None }
    }
}

/// A line that takes parts for as long as they fit.
struct LimitedLine {
    pieces: Vec<ClickableSpan>,
    max_width: usize,
}

impl LimitedLine {
    /// Adds `part` if it fits. Returns whether it did.
    fn add(&mut self, part: Vec<ClickableSpan>) -> bool {
        let fits = width_of(&self.pieces) + width_of(&part) <= self.max_width;
        if fits {
            self.pieces.extend(part);
        }
        fits
    }

    /// Adds the first of the wordings that fits. Returns whether one did.
    fn add_first_fitting(
        &mut self,
        wordings: impl IntoIterator<Item = impl AsRef<str>>,
        style: Style,
    ) -> bool {
        let part =
            |text: &str| vec![ClickableSpan::text(Span::styled(format!("{text}{GAP}"), style))];
        wordings.into_iter().any(|text| self.add(part(text.as_ref())))
    }
}

/// Draws the line. Returns the notice if it did not fit, so that it can be shown in a box.
pub fn draw<'a>(
    app: &'a App,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) -> Option<&'a Notice> {
    let Hints { optional, pinned } = hints::current(app);
    let pinned: Vec<_> = pinned.into_iter().flat_map(|hint| hint_pieces(hint, styles)).collect();

    let mut start = Vec::new();
    if area.width < status_line::MIN_WIDTH_FOR_BADGE {
        start.push(ClickableSpan::text(status_line::state_badge(app.tab().playback(), styles)));
    }
    start.push(ClickableSpan::text(" ".into()));
    // The gap after the last hint may fall off the screen.
    let max_width = (usize::from(area.width) + GAP.len()).saturating_sub(width_of(&pinned));
    let mut limited = LimitedLine { pieces: start, max_width };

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
        if !limited.add(hint_pieces(hint, styles)) {
            break;
        }
    }

    let mut x = area.x;
    for ClickableSpan { span, target } in limited.pieces.into_iter().chain(pinned) {
        let place = Rect { x, width: span.width() as u16, ..area }.intersection(area);
        x = place.right();
        span.render(place, buffer);
        if let Some(target) = target {
            clicks.add(place, target);
        }
    }
    long_notice
}

fn width_of(pieces: &[ClickableSpan]) -> usize {
    pieces.iter().map(|piece| piece.span.width()).sum()
}

/// The pieces of a hint. Each key can be clicked, and the label stands for the first key.
fn hint_pieces(hint: Hint, styles: &Styles) -> Vec<ClickableSpan> {
    let target = hint.keys.first().and_then(|key| key.target);
    let mut pieces = Vec::new();
    for key in hint.keys {
        pieces.push(ClickableSpan {
            span: Span::styled(key.name + " ", styles.key()),
            target: key.target,
        });
    }
    pieces.extend([
        ClickableSpan { span: hint.label.into(), target },
        ClickableSpan::text(GAP.into()),
    ]);
    pieces
}

/// The ways to say what is under way, the longest first.
fn activity_wordings(activity: Activity) -> Vec<String> {
    match activity {
        Activity::Counting(count) => {
            vec![format!("{count} ×"), format!("{} ×", number::compact(count))]
        }
        Activity::Job(Purpose::Open, _) => vec!["Opening…".into()],
        Activity::Job(Purpose::Save, Some(progress)) => {
            vec![format!("Saving… {}", percent(progress))]
        }
        Activity::Job(Purpose::Save, None) => vec!["Saving…".into()],
        Activity::Job(Purpose::Identify, _) => vec!["Looking ahead…".into()],
        Activity::Job(Purpose::Search, progress) => search_wordings(progress),
        Activity::Job(..) => vec!["Working…".into()],
        Activity::Seeking { progress, destination, waiting } => {
            seek_wordings(progress, destination, waiting)
        }
        Activity::Quitting => vec!["Autosaving…".into()],
    }
}

fn search_wordings(progress: Option<Progress>) -> Vec<String> {
    let detail = progress.map(|progress| match progress.total {
        Some(_) => format!("Searching… {} of the limit", percent(progress)),
        None => format!("Searching… {} guesses", number::compact_grouped(progress.done)),
    });
    detail.into_iter().chain(["Searching…".into()]).collect()
}

fn percent(progress: Progress) -> String {
    let share = progress.total.map_or(0.0, |total| progress.done as f64 / total.max(1) as f64);
    format!("{}%", (share * 100.0).floor())
}

fn seek_wordings(progress: Progress, destination: u128, waiting: usize) -> Vec<String> {
    let percent = percent(progress);
    let with_destination = format!("{percent} of the way to {}", number::grouped(destination));
    let with_queue = match waiting {
        0 => with_destination.clone(),
        1 => format!("{with_destination}; 1 key waits"),
        keys => format!("{with_destination}; {keys} keys wait"),
    };
    vec![with_queue, with_destination, percent]
}
