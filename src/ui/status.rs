//! The line of counts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::theme::Theme;
use crate::app::App;
use crate::number;

/// One way to write the line.
struct Format {
    number: fn(u128) -> String,
    gap: &'static str,
    /// What says that the dead cells are counted in the bounding box.
    in_box: &'static str,
    with_speed: bool,
}

/// From the fullest to the tightest; the first that fits is used.
const FORMATS: [Format; 5] = [
    Format { number: number::grouped, gap: "   ", in_box: " in bounding box", with_speed: true },
    Format { number: number::grouped, gap: "  ", in_box: " in box", with_speed: true },
    Format { number: number::grouped, gap: "  ", in_box: " in box", with_speed: false },
    Format { number: number::short, gap: "  ", in_box: " in box", with_speed: false },
    Format { number: number::short, gap: " ", in_box: " box", with_speed: false },
];

/// On a narrower screen the state moves to the line of hints, and leaves this one to the counts.
pub(super) const ROOM_FOR_STATE: u16 = 60;

pub(super) fn draw(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    let world = app.world();
    let counts = [("Gen ", world.generation()), ("Live ", world.live()), ("Dead ", world.dead())];
    let mut line = Line::default();
    for format in FORMATS {
        line = Line::default();
        if area.width >= ROOM_FOR_STATE {
            line.extend([state(app, theme), Span::raw(&format.gap[1..])]);
        }
        for (nth, (label, count)) in counts.into_iter().enumerate() {
            line.push_span(if nth == 0 { " " } else { format.gap });
            line.extend([
                Span::styled(label, theme.label),
                Span::styled((format.number)(count), theme.strong),
            ]);
        }
        if world.grid().size().is_none() {
            line.push_span(Span::styled(format.in_box, theme.label));
        }
        if format.with_speed {
            line.push_span(format.gap);
            line.extend(speed(app, theme));
        }
        if line.width() <= area.width.into() {
            break;
        }
    }
    line.render(area, buffer);
}

pub(super) fn state(app: &App, theme: &Theme) -> Span<'static> {
    if app.player.is_running() || app.player.long_seek().is_some() {
        Span::styled(" RUNNING ", theme.good.bold().reversed())
    } else {
        Span::styled(" PAUSED  ", theme.label.bold().reversed())
    }
}

fn speed(app: &App, theme: &Theme) -> [Span<'static>; 2] {
    let (per_second, unit) = match app.player.flat_out() {
        Some(achieved) => (achieved, " gen/s (max)"),
        None => (app.player.speed.per_second(), " gen/s"),
    };
    let number = if per_second < 1_000_000 { number::grouped } else { number::short };
    [Span::raw(number(per_second)), Span::styled(unit, theme.label)]
}
