//! The status line: running or paused, the generation, the live and dead counts, and the speed.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::styles::Styles;
use crate::app::tab::Tab;
use crate::app::tab::playback::Playback;
use crate::text::number;

/// On a narrower screen the RUNNING or PAUSED badge moves to the hint line, to leave room here.
pub const MIN_WIDTH_FOR_BADGE: u16 = 60;

/// One way to write the line.
struct StatusLayout {
    /// How many of the three counts are written in full, from the first. The rest are rounded.
    exact_counts: usize,
    gap: &'static str,
    /// The words that say that an endless world's dead cells are counted in its bounding box.
    box_note: &'static str,
    speed: SpeedDisplay,
}

#[derive(PartialEq)]
enum SpeedDisplay {
    Shown,
    /// The layout shows the speed, and is used only in motion. The digits of the counts are then
    /// a blur, and the speed is worth more than they are.
    ShownInMotion,
    Hidden,
}

/// The layouts from the widest to the narrowest. The first that fits is used.
#[rustfmt::skip]
const LAYOUTS: [StatusLayout; 10] = [
    StatusLayout { exact_counts: 3, gap: "   ", box_note: " in bounding box", speed: SpeedDisplay::Shown },
    StatusLayout { exact_counts: 3, gap: "  ", box_note: " in box", speed: SpeedDisplay::Shown },
    StatusLayout { exact_counts: 2, gap: "  ", box_note: " in box", speed: SpeedDisplay::Shown },
    StatusLayout { exact_counts: 1, gap: "  ", box_note: " in box", speed: SpeedDisplay::ShownInMotion },
    StatusLayout { exact_counts: 0, gap: "  ", box_note: " in box", speed: SpeedDisplay::ShownInMotion },
    StatusLayout { exact_counts: 3, gap: "  ", box_note: " in box", speed: SpeedDisplay::Hidden },
    StatusLayout { exact_counts: 2, gap: "  ", box_note: " in box", speed: SpeedDisplay::Hidden },
    StatusLayout { exact_counts: 1, gap: "  ", box_note: " in box", speed: SpeedDisplay::Hidden },
    StatusLayout { exact_counts: 0, gap: "  ", box_note: " in box", speed: SpeedDisplay::Hidden },
    StatusLayout { exact_counts: 0, gap: " ", box_note: " box", speed: SpeedDisplay::Hidden },
];

pub fn draw(tab: &Tab, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let world = tab.world();
    let counts = [("Gen ", world.generation()), ("Live ", world.live()), ("Dead ", world.dead())];
    let mut line = Line::default();
    for layout in &LAYOUTS {
        if layout.speed == SpeedDisplay::ShownInMotion && !is_in_motion(tab.playback()) {
            continue;
        }
        line = Line::default();
        if area.width >= MIN_WIDTH_FOR_BADGE {
            // The first count brings the last space of this gap.
            line.extend([state_badge(tab.playback(), styles), Span::raw(&layout.gap[1..])]);
        }
        for (index, (label, count)) in counts.into_iter().enumerate() {
            let format =
                if index < layout.exact_counts { number::grouped } else { number::compact };
            line.push_span(if index == 0 { " " } else { layout.gap });
            line.push_span(Span::styled(label, styles.label));
            line.push_span(Span::styled(format(count), styles.strong));
        }
        if world.grid().size().is_none() {
            line.push_span(Span::styled(layout.box_note, styles.label));
        }
        if layout.speed != SpeedDisplay::Hidden {
            line.push_span(layout.gap);
            line.extend(speed_spans(tab.playback(), styles));
        }
        if line.width() <= area.width.into() {
            break;
        }
    }
    line.render(area, buffer);
}

pub fn state_badge(playback: &Playback, styles: &Styles) -> Span<'static> {
    if is_in_motion(playback) {
        Span::styled(" RUNNING ", styles.good.bold().reversed())
    } else {
        Span::styled(" PAUSED  ", styles.label.bold().reversed())
    }
}

fn is_in_motion(playback: &Playback) -> bool {
    playback.is_playing() || playback.long_seek().is_some()
}

fn speed_spans(playback: &Playback, styles: &Styles) -> [Span<'static>; 2] {
    let (per_second, unit) = match playback.engine_limited_rate() {
        Some(achieved) => (achieved, " gen/s (max)"),
        None => (playback.speed().per_second(), " gen/s"),
    };
    let format = if per_second < 1_000_000 { number::grouped } else { number::compact };
    [Span::raw(format(per_second)), Span::styled(unit, styles.label)]
}
