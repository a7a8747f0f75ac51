//! Writes the choices of a prompt, one on each line.

use std::path::Path;

use ratatui::style::Style;
use ratatui::text::Span;

use super::list::{self, ListLines, ListWidget};
use super::{autosaves, library, rules};
use crate::app::App;
use crate::app::commands::command::Command;
use crate::app::commands::keymap::Keymap;
use crate::app::dialogs::prompt::Prompt;
use crate::app::dialogs::prompt::choice::Choice;
use crate::text::{known_rules, message, width};
use crate::ui::styles::Styles;

const USAGE_WIDTH: usize = 16;
const KEY_WIDTH: usize = 9;

/// In a narrower list, the few keys with long names stick out of a narrower column.
const MIN_WIDTH_FOR_LONG_KEYS: usize = 52;
const SHORT_KEY_WIDTH: usize = 6;

/// In a narrower list, the keys would leave too little room to say what the commands do.
const MIN_WIDTH_FOR_KEYS: usize = 44;

/// The lines of the choices that fit in `columns` by `height`.
pub fn lines(
    prompt: &Prompt,
    app: &App,
    styles: &Styles,
    columns: usize,
    height: usize,
) -> ListLines {
    let list = ListWidget {
        rows: prompt.choices(),
        list: prompt.list(),
        selected: prompt.selected(),
        marks_more_rows: true,
    };
    let text_width = columns.saturating_sub(list::PADDING);
    list.lines(columns, height, styles, |choice, style| match choice {
        Choice::Command(command) => command_row(command, app.keymap(), text_width, style, styles),
        Choice::Pattern(entry) => library::row(entry, prompt.section(), text_width, style, styles),
        Choice::Name(name) => {
            vec![Span::styled(width::shortened(&message::printable(name), text_width), style)]
        }
        Choice::Recent(_) => file_row(&choice.text(), "recent", text_width, style, styles),
        Choice::BesideOpenFile(path) => {
            let folder =
                Path::new(path).parent().and_then(Path::file_name).unwrap_or("..".as_ref());
            file_row(&choice.text(), &format!("{}/", folder.display()), text_width, style, styles)
        }
        Choice::Rule(known) => {
            remarked_row(known.name, known_rules::family_of(known), text_width, style, styles)
        }
        Choice::RuleFile(name) => remarked_row(name, "rule file", text_width, style, styles),
        Choice::State(state) => rules::state_row(*state, app.tab(), text_width, style, styles),
        Choice::Autosave(summary) => autosaves::row(summary, text_width, style, styles),
    })
}

/// The command's usage, its key, and its summary. A narrow list leaves out the key.
fn command_row(
    command: &Command,
    keymap: &Keymap,
    columns: usize,
    style: Style,
    styles: &Styles,
) -> Vec<Span<'static>> {
    let mut spans = vec![Span::styled(width::padded(&command.usage(), USAGE_WIDTH), style)];
    if columns >= MIN_WIDTH_FOR_KEYS {
        let key = keymap.keys(command.id()).next().map(|key| key.to_string()).unwrap_or_default();
        let key_width = if columns < MIN_WIDTH_FOR_LONG_KEYS { SHORT_KEY_WIDTH } else { KEY_WIDTH };
        spans.push(Span::styled(width::padded(&key, key_width) + " ", styles.key()));
    }
    let room = columns.saturating_sub(spans.iter().map(Span::width).sum());
    spans.push(Span::styled(width::shortened(command.summary, room), styles.label));
    spans
}

/// The name of a file that is not in the current folder, and on the right where it comes from.
fn file_row(
    name: &str,
    origin: &str,
    columns: usize,
    style: Style,
    styles: &Styles,
) -> Vec<Span<'static>> {
    let origin = width::shortened(&message::printable(origin), columns / 3);
    remarked_row(name, &origin, columns, style, styles)
}

/// A name, and a remark on the right.
fn remarked_row(
    name: &str,
    remark: &str,
    columns: usize,
    style: Style,
    styles: &Styles,
) -> Vec<Span<'static>> {
    let remark = width::shortened(remark, columns / 2);
    let name_width = columns.saturating_sub(width::of(&remark));
    let name = width::shortened(&message::printable(name), name_width.saturating_sub(1));
    vec![Span::styled(width::padded(&name, name_width), style), Span::styled(remark, styles.label)]
}
