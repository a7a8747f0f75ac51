//! Draws the open dialog, or a long notice, over the world.

mod autosaves;
mod backdrop;
mod choices;
mod dimming;
mod frame;
mod help;
mod library;
mod list;
mod notes;
mod picker;
mod prompt;
mod report;
mod rules;
mod search;
mod symmetry;

#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use super::ClickAreas;
use super::styles::Styles;
use crate::app::App;
use crate::app::dialogs::Dialog;
use crate::app::notice::Notice;
pub use backdrop::Backdrop;
use frame::BottomBox;
pub use frame::titled_block;

/// Dims the backdrop, and draws the dialog over it. Returns the position of the text caret, if the
/// dialog has one.
pub fn draw(
    app: &App,
    dialog: &Dialog,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) -> Option<Position> {
    dimming::dim(backdrop, styles, buffer);
    let keymap = app.keymap();
    match dialog {
        Dialog::Help(help) => {
            help::draw(help, keymap, app.main_viewport(), styles, backdrop, buffer);
        }
        Dialog::Report(report) => {
            report::draw(report, app.tab(), app.full_viewport(), styles, backdrop, buffer, clicks);
        }
        Dialog::Confirm(confirm) => {
            let bottom_box = BottomBox::for_dialog(backdrop);
            let lines = bottom_box.wrap(&confirm.question(app.tab(), keymap), Style::new());
            backdrop.clear_around(bottom_box.area(lines.len()), buffer);
            bottom_box.draw(confirm.title(), styles.warning, lines, buffer);
        }
        Dialog::Soups(list) => {
            search::draw_soups(list, app.user_library(), styles, backdrop, buffer, clicks);
        }
        Dialog::Placements(list) => search::draw_placements(list, styles, backdrop, buffer, clicks),
        Dialog::Notes(editor) => return notes::draw(editor, styles, backdrop, buffer),
        Dialog::Symmetry(picker) => {
            return symmetry::draw(picker, styles, backdrop, buffer, clicks);
        }
        Dialog::Prompt(prompt) => {
            let explanation = prompt.explanation(&app.question_context()).unwrap_or_default();
            let draw = if prompt.is_picker() { picker::draw } else { prompt::draw };
            return draw(prompt, &explanation, app, styles, backdrop, buffer, clicks);
        }
    }
    None
}

/// Draws a notice that is too long for the hint line.
pub fn draw_notice(notice: &Notice, styles: &Styles, backdrop: Backdrop, buffer: &mut Buffer) {
    draw_text_box("", notice.text(), styles.for_tone(notice.tone()), backdrop, buffer);
}

/// Draws some text in a box at the foot of the world, which stays in use under it.
pub fn draw_text_box(
    title: &str,
    text: &str,
    style: Style,
    backdrop: Backdrop,
    buffer: &mut Buffer,
) {
    let bottom_box = BottomBox::for_notice(backdrop);
    let lines = bottom_box.wrap(text, Style::new());
    backdrop.clear_under(bottom_box.area(lines.len()), buffer);
    bottom_box.draw(title, style, lines, buffer);
}
