//! Draws the open dialog, or a long notice, over the world.

mod autosaves;
mod choices;
mod frame;
mod help;
mod list;
mod picker;
mod prompt;
mod report;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::styles::Styles;
use crate::app::App;
use crate::app::commands::questions::ChoiceSource;
use crate::app::dialogs::Dialog;
use crate::app::notice::Notice;
use frame::BottomBox;

/// Draws the dialog within `area`. Returns the position of the text caret, if the dialog has one.
pub fn draw(
    app: &App,
    dialog: &Dialog,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let keymap = app.keymap();
    match dialog {
        Dialog::Help(help) => help::draw(help, keymap, app.full_viewport(), styles, area, buffer),
        Dialog::Report(report) => report::draw(report, app.tab(), styles, area, buffer),
        Dialog::Confirm(confirm) => {
            let bottom_box = BottomBox::new(area);
            let lines = bottom_box.wrap(&confirm.question(app.tab(), keymap), Style::new());
            bottom_box.draw("Not saved yet", styles.warning, lines, buffer);
        }
        Dialog::Prompt(prompt) => {
            let explanation = prompt.explanation(&app.question_context()).unwrap_or_default();
            let is_picker =
                matches!(prompt.choice_source(), ChoiceSource::Patterns | ChoiceSource::Autosaves);
            let draw = if is_picker { picker::draw } else { prompt::draw };
            return draw(prompt, &explanation, keymap, styles, area, buffer);
        }
    }
    None
}

/// Draws a notice that is too long for the hint line.
pub fn draw_notice(notice: &Notice, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let bottom_box = BottomBox::new(area);
    let lines = bottom_box.wrap(notice.text(), Style::new());
    bottom_box.draw("", styles.for_tone(notice.tone()), lines, buffer);
}
