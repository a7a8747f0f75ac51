//! Draws a list with a selected row: the picker's patterns, a prompt's choices, or a census.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::dialogs::list::List;
use crate::ui::styles::Styles;

/// The columns before each row, where the marks go.
pub const MARK_WIDTH: usize = 2;

/// A list as it is to be drawn.
pub struct ListWidget<'a, T> {
    pub rows: &'a [T],
    pub selected: Option<usize>,
    /// Whether an arrow on the last line says that more rows follow.
    pub marks_more_rows: bool,
}

impl<T> ListWidget<'_, T> {
    /// The lines that fit in `height`. `format` writes a row, with its name in the style given.
    pub fn lines(
        &self,
        height: usize,
        styles: &Styles,
        format: impl Fn(&T, Style) -> Vec<Span<'static>>,
    ) -> Vec<Line<'static>> {
        let visible = List::visible_rows(self.selected, self.rows.len(), height);
        let has_more = self.marks_more_rows && visible.end < self.rows.len();
        let line = |index: usize| {
            let (mark, style) = if self.selected == Some(index) {
                ("▸ ", styles.strong)
            } else if has_more && index + 1 == visible.end {
                ("↓ ", Style::new())
            } else {
                ("  ", Style::new())
            };
            let mut line = Line::from(Span::styled(mark, styles.accent));
            line.extend(format(&self.rows[index], style));
            line
        };
        visible.clone().map(line).collect()
    }
}
