//! Draws a list with a selected row: the picker's patterns, a prompt's choices, or a census.

use std::ops::Range;

use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::app::dialogs::list::List;
use crate::ui::styles::Styles;

/// The columns of a row that its text cannot use: two for the mark before it, and one after it.
pub const PADDING: usize = 3;

/// A list as it is to be drawn.
pub struct ListWidget<'a, T> {
    pub rows: &'a [T],
    pub list: &'a List,
    pub selected: Option<usize>,
    /// Whether an arrow on the last line says that more rows follow.
    pub marks_more_rows: bool,
}

/// The part of a list that is shown.
#[derive(Default)]
pub struct ListLines {
    pub lines: Vec<Line<'static>>,
    /// The indices of the rows that the lines show.
    pub visible: Range<usize>,
}

impl<T> ListWidget<'_, T> {
    /// The lines that fit in `columns` by `height`. `format` writes a row, with its name in the
    /// style given.
    pub fn lines(
        &self,
        columns: usize,
        height: usize,
        styles: &Styles,
        format: impl Fn(&T, Style) -> Vec<Span<'static>>,
    ) -> ListLines {
        let visible = self.list.visible_rows(self.selected, self.rows.len(), height);
        let has_more = self.marks_more_rows && visible.end < self.rows.len();
        let marked = |mark: &'static str, index: usize, style: Style| {
            let mut line = Line::from(Span::styled(mark, styles.accent));
            line.extend(format(&self.rows[index], style));
            line
        };
        let line = |index: usize| {
            if self.selected == Some(index) {
                highlighted(marked("▸ ", index, styles.strong), columns, styles)
            } else if has_more && index + 1 == visible.end {
                marked("↓ ", index, Style::new())
            } else {
                marked("  ", index, Style::new())
            }
        };
        ListLines { lines: visible.clone().map(line).collect(), visible }
    }
}

/// Turns `line` into a bar that is `columns` wide. The accent can be read on the background,
/// whether that is dark or light, so the two can also be read when they are reversed.
fn highlighted(mut line: Line<'static>, columns: usize, styles: &Styles) -> Line<'static> {
    line.push_span(" ".repeat(columns.saturating_sub(line.width())));
    // A swatch asks not to be reversed, since its colour is what it says.
    let is_swatch = |span: &Span| span.style.sub_modifier.contains(Modifier::REVERSED);
    for span in line.spans.iter_mut().filter(|span| !is_swatch(span)) {
        span.style = styles.accent.add_modifier(span.style.add_modifier | Modifier::REVERSED);
    }
    line
}
