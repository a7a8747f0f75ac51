//! The line of counts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::App;
use crate::text::number;
use crate::ui::styles::Styles;

/// One way to write the line.
struct Format {
    /// How many of the counts are written in full, from the first.
    exact: usize,
    gap: &'static str,
    /// What says that the dead cells are counted in the bounding box.
    in_box: &'static str,
    with_speed: bool,
}

/// From the fullest to the tightest; the first that fits is used.
const FORMATS: [Format; 8] = [
    Format { exact: 3, gap: "   ", in_box: " in bounding box", with_speed: true },
    Format { exact: 3, gap: "  ", in_box: " in box", with_speed: true },
    Format { exact: 2, gap: "  ", in_box: " in box", with_speed: true },
    Format { exact: 3, gap: "  ", in_box: " in box", with_speed: false },
    Format { exact: 2, gap: "  ", in_box: " in box", with_speed: false },
    Format { exact: 1, gap: "  ", in_box: " in box", with_speed: false },
    Format { exact: 0, gap: "  ", in_box: " in box", with_speed: false },
    Format { exact: 0, gap: " ", in_box: " box", with_speed: false },
];

/// In motion the digits are a blur, and the speed is worth more than they are.
const IN_MOTION: [Format; 2] = [
    Format { exact: 1, gap: "  ", in_box: " in box", with_speed: true },
    Format { exact: 0, gap: "  ", in_box: " in box", with_speed: true },
];

/// On a narrower screen the state moves to the line of hints, and leaves this one to the counts.
pub(super) const ROOM_FOR_STATE: u16 = 60;

pub(super) fn draw(app: &App, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let world = app.world();
    let counts = [("Gen ", world.generation()), ("Live ", world.live()), ("Dead ", world.dead())];
    let mut line = Line::default();
    let (with_speed, without) = FORMATS.split_at(3);
    let in_motion = IN_MOTION.iter().filter(|_| is_in_motion(app));
    for format in with_speed.iter().chain(in_motion).chain(without) {
        line = Line::default();
        if area.width >= ROOM_FOR_STATE {
            line.extend([state(app, styles), Span::raw(&format.gap[1..])]);
        }
        for (nth, (label, count)) in counts.into_iter().enumerate() {
            let number = if nth < format.exact { number::grouped } else { number::compact };
            line.push_span(if nth == 0 { " " } else { format.gap });
            line.extend([
                Span::styled(label, styles.label),
                Span::styled(number(count), styles.strong),
            ]);
        }
        if world.grid().size().is_none() {
            line.push_span(Span::styled(format.in_box, styles.label));
        }
        if format.with_speed {
            line.push_span(format.gap);
            line.extend(speed(app, styles));
        }
        if line.width() <= area.width.into() {
            break;
        }
    }
    line.render(area, buffer);
}

fn is_in_motion(app: &App) -> bool {
    app.player.is_running() || app.player.long_seek().is_some()
}

pub(super) fn state(app: &App, styles: &Styles) -> Span<'static> {
    if is_in_motion(app) {
        Span::styled(" RUNNING ", styles.good.bold().reversed())
    } else {
        Span::styled(" PAUSED  ", styles.label.bold().reversed())
    }
}

fn speed(app: &App, styles: &Styles) -> [Span<'static>; 2] {
    let (per_second, unit) = match app.player.flat_out() {
        Some(achieved) => (achieved, " gen/s (max)"),
        None => (app.player.speed.per_second(), " gen/s"),
    };
    let number = if per_second < 1_000_000 { number::grouped } else { number::compact };
    [Span::raw(number(per_second)), Span::styled(unit, styles.label)]
}
