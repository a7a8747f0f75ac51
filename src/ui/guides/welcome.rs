//! The words that greet a newcomer: what Life is, its rule, and the first keys.

use lifelens::Rule;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::app::App;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::text::width;
use crate::ui::dialogs::{self, Backdrop};
use crate::ui::styles::Styles;
use crate::ui::wrap;

const TITLE: &str = "Conway's Game of Life";

/// A box would hide too much of a lower world.
const MIN_HEIGHT_FOR_BOX: u16 = 16;

/// Draws the welcome in the sidebar's place, or without a sidebar in a box at the foot of the world.
pub fn draw(app: &App, styles: &Styles, backdrop: Backdrop, buffer: &mut Buffer) {
    if !backdrop.sidebar.is_empty() {
        let area = Rect {
            x: backdrop.sidebar.x + 1,
            width: backdrop.sidebar.width - 1,
            ..backdrop.sidebar
        };
        Paragraph::new(panel_lines(app, styles, area)).render(area, buffer);
    } else if backdrop.world.height >= MIN_HEIGHT_FOR_BOX && app.dialog().is_none() {
        let keymap = app.keymap();
        let rule = other_rule(app).unwrap_or_else(|| {
            "A cell is born with 3 live neighbours, and survives with 2 or 3.".into()
        });
        let tutor = keymap.label(CommandId::Tutor);
        let text = format!("{rule} Press {tutor} for the lessons.");
        dialogs::draw_text_box(TITLE, &text, styles.accent, backdrop, buffer);
    }
}

/// The paragraphs that fit in `area`. The less important ones give way first.
fn panel_lines(app: &App, styles: &Styles, area: Rect) -> Vec<Line<'static>> {
    let columns = area.width.into();
    let keymap = app.keymap();
    let paragraph = |text: &str| wrap::lines(text, columns, Style::new());
    let title = vec![Line::styled(TITLE, styles.key())];
    let cells = paragraph("Each cell is alive or dead, and has eight neighbours.");
    let rule = match other_rule(app) {
        Some(sentence) => paragraph(&sentence),
        None => rule_lines(styles, columns),
    };
    let ways_on = key_lines(
        &[
            (keymap.label(CommandId::OpenFromGallery), "pattern gallery"),
            (keymap.label(CommandId::Tutor), "tutor: 10 lessons"),
        ],
        styles,
    );
    let first_keys = first_key_lines(keymap, styles);

    let layouts = [
        vec![[title.clone(), cells].concat(), rule.clone(), first_keys.clone(), ways_on.clone()],
        vec![[title.clone(), rule.clone()].concat(), first_keys, ways_on.clone()],
    ];
    let mut lines = layouts.into_iter().map(|paragraphs| paragraphs.join(&Line::default()));
    let fitting = lines.find(|lines| lines.len() <= area.height.into());
    fitting.unwrap_or_else(|| [title, rule, ways_on].concat())
}

/// The sentence that stands in for Conway's rule if the user has chosen another.
fn other_rule(app: &App) -> Option<String> {
    let rule = app.tab().world().rule();
    if rule == Rule::default() {
        return None;
    }
    Some(format!("This world has the rule {rule} in place of Conway's."))
}

fn rule_lines(styles: &Styles, columns: usize) -> Vec<Line<'static>> {
    let sentences = [
        ("A dead cell with 3 live neighbours is born.", "born", styles.good),
        ("A live cell with 2 or 3 survives.", "survives", styles.good),
        ("Other live cells die.", "die", styles.failure),
    ];
    let lines = |(text, word, style): (&str, &str, Style)| {
        let marked = Vec::from_iter(text.find(word).map(|start| start..start + word.len()));
        wrap::marked_lines(text, &marked, style.bold(), columns)
    };
    sentences.into_iter().flat_map(lines).collect()
}

fn first_key_lines(keymap: &Keymap, styles: &Styles) -> Vec<Line<'static>> {
    let keys = [
        (keymap.label(CommandId::PlayOrPause), "run or pause"),
        (keymap.label(CommandId::StepForward), "one step"),
        (keymap.move_label(), "move the cursor"),
        (keymap.label(CommandId::Toggle), "draw a cell"),
        (keymap.label(CommandId::NewWorld), "new empty world"),
        (keymap.label(CommandId::Open), "open a file"),
    ];
    key_lines(&keys, styles)
}

/// A line for each key, with the words lined up.
fn key_lines(keys: &[(String, &'static str)], styles: &Styles) -> Vec<Line<'static>> {
    let key_width = keys.iter().map(|(key, _)| width::of(key) + 1).max().unwrap_or(0);
    let line = |(key, words): &(String, &'static str)| {
        Line::from(vec![
            Span::styled(width::padded(key, key_width), styles.key()),
            Span::raw(*words),
        ])
    };
    keys.iter().map(line).collect()
}
