//! Groups the rows of an output into boards.
//!
//! Rows that make no board of the right size are kept as a board of the wrong size, so that no
//! board is skipped in silence.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::board::{Board, Content, Dimensions, PrintedBoard};
use super::layout::{Layout, Row, longest_row, looks_dead};
use super::layout_candidates::FITTING_WEIGHT;
use super::screen::Line;

/// How the rows of the boards lie among the other lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowPlacement {
    /// The rows follow each other.
    Adjacent,
    /// An empty line or a ruled line follows each row.
    Spaced,
    /// Each board lies between two borders that could be taken for rows.
    Enclosed,
    /// Lines of live symbols, which could be taken for rows, separate the boards.
    Divided,
    /// A row of dead cells is an empty line, so only counting lines tells where a board lies.
    Counted { size: Dimensions, first_top: Top, later_top: Top, gap: usize },
}

/// Where a board starts in relation to the text above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Top {
    /// After this many empty lines.
    Below(usize),
    /// On the line of a prompt that ends in these blanks.
    AfterPrompt(&'static str),
}

impl RowPlacement {
    /// The placements that are possible for `layout`, with the plainest first.
    pub fn all(layout: &Layout, size: Dimensions) -> Vec<Self> {
        use Top::{AfterPrompt, Below};
        if !layout.has_empty_rows() {
            return vec![Self::Adjacent, Self::Spaced, Self::Enclosed, Self::Divided];
        }
        let tops = [Below(0), Below(1), AfterPrompt(" "), AfterPrompt(""), Below(2)];
        iproduct!([size, size.swapped()], tops, tops, 0..=3)
            .map(|(size, later_top, first_top, gap)| Self::Counted {
                size,
                first_top,
                later_top,
                gap,
            })
            .dedup()
            .collect()
    }
}

/// The lines of one board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    lines: Range<usize>,
    /// The distance from one row's line to the next.
    step: usize,
    /// The size, unless the rows are irregular.
    size: Option<Dimensions>,
    /// The first row, if it shares its line with a prompt.
    row_after_prompt: Option<Vec<bool>>,
}

/// The lines of an output, each read as a row of one layout where that is possible.
pub struct Rows<'a> {
    lines: &'a [Line],
    rows: Vec<Option<Row<'a>>>,
    layout: &'a Layout,
    size: Dimensions,
}

impl<'a> Rows<'a> {
    pub fn new(lines: &'a [Line], layout: &'a Layout, size: Dimensions) -> Self {
        let read = |line: &'a Line| {
            if line.text.len() <= longest_row(size) { layout.read_row(&line.text) } else { None }
        };
        let rows = lines.iter().map(read).collect();
        Self { lines, rows, layout, size }
    }

    pub fn spans(&self, placement: RowPlacement) -> Vec<Span> {
        let spans = match placement {
            RowPlacement::Counted { size, first_top, later_top, gap } => {
                self.counted_spans(size, [first_top, later_top], gap)
            }
            _ => self.grouped_spans(placement),
        };
        let mut joined: Vec<Span> = Vec::new();
        for span in spans {
            match joined.last_mut() {
                Some(above) if self.are_pieces_of_one_board(above, &span) => {
                    above.lines.end = span.lines.end;
                    above.size = None;
                }
                _ => joined.push(span),
            }
        }
        joined
    }

    /// Whether two spans of a wrong size touch, or have only one unreadable row between them.
    fn are_pieces_of_one_board(&self, above: &Span, below: &Span) -> bool {
        let between = below.lines.start.saturating_sub(above.lines.end);
        let height = below.lines.end - above.lines.start;
        let are_close = between == 0 || between == 1 && height <= self.size.rows;
        are_close && !self.fits(above) && !self.fits(below)
    }

    /// How well `spans` account for the lines that are not blank.
    pub fn score(&self, spans: &[Span], placement: RowPlacement) -> usize {
        let is_visible_row = |&index: &usize| {
            let is_row = self.rows.get(index).is_some_and(Option::is_some);
            is_row && !(self.layout.has_blank_cells() && self.lines[index].is_blank())
        };
        let rows_of = |span: &Span| span.lines.clone().step_by(span.step).filter(is_visible_row);
        let has_both_symbols = |&index: &usize| !self.cells(index).iter().all_equal();
        let (fitting, others): (Vec<_>, Vec<_>) = spans.iter().partition(|span| self.fits(span));
        let fitting_rows = fitting.iter().copied().flat_map(rows_of);
        // Borders count only around both symbols, or else a border could pose as the live symbol.
        let has_borders = matches!(placement, RowPlacement::Enclosed | RowPlacement::Divided)
            && fitting_rows.clone().any(|index| has_both_symbols(&index));
        let borders = fitting
            .iter()
            .flat_map(|span| span.lines.start.checked_sub(1).into_iter().chain([span.lines.end]))
            .filter(|index| has_borders && is_visible_row(index) && self.is_border(*index));
        // Beside boards that fit, a stray row of one symbol is more likely a misread heading.
        let other_rows = others.iter().copied().flat_map(rows_of);
        let other_rows = other_rows.filter(|index| fitting.is_empty() || has_both_symbols(index));
        FITTING_WEIGHT * (fitting_rows.count() + borders.count()) + other_rows.count()
    }

    pub fn board(&self, span: &Span) -> PrintedBoard {
        let is_alive = |row: usize, col: usize| {
            let cells = match &span.row_after_prompt {
                Some(cells) if row == 0 => cells,
                _ => self.cells(span.lines.start + row * span.step),
            };
            cells.get(col) == Some(&true)
        };
        let content = match span.size {
            Some(size) if self.fits(span) => Content::Cells(Board::from_fn(size, is_alive)),
            Some(size) => Content::WrongSize(size),
            None => Content::Irregular,
        };
        PrintedBoard { lines: span.lines.clone(), content }
    }

    fn fits(&self, span: &Span) -> bool {
        span.size == Some(self.size) || span.size == Some(self.size.swapped())
    }

    /// The cells on a line, or none if the line is not a row.
    fn cells(&self, index: usize) -> &[bool] {
        self.rows.get(index).and_then(Option::as_ref).map_or(&[], |row| &row.cells)
    }

    /// Whether a line repeats one character, of a kind that borders are drawn with.
    fn is_border(&self, index: usize) -> bool {
        let text = self.lines[index].text.trim();
        match text.chars().filter(|c| !"| ".contains(*c)).all_equal_value() {
            Ok(mark) if looks_dead(&mark.to_string()) => "-_".contains(mark) && !text.contains(' '),
            Ok(mark) => !mark.is_ascii_digit(),
            Err(_) => false,
        }
    }

    /// The width of the row on a line, unless the line is no row in this placement.
    fn width(&self, index: usize, placement: RowPlacement) -> Option<usize> {
        let cells = &self.rows.get(index)?.as_ref()?.cells;
        if placement == RowPlacement::Divided && !cells.contains(&false) && self.is_border(index) {
            return None;
        }
        Some(if self.layout.is_trimmed() { cells.len().max(self.size.cols) } else { cells.len() })
    }

    /// Finds the boards among groups of rows that have the same width.
    fn grouped_spans(&self, placement: RowPlacement) -> Vec<Span> {
        let step = if placement == RowPlacement::Spaced { 2 } else { 1 };
        let label = |index: usize| self.rows[index].as_ref().map_or("", |row| row.label);
        let mut spans = Vec::new();
        let mut first = 0;
        while first < self.lines.len() {
            let Some(width) = self.width(first, placement) else {
                spans.extend(self.single_row_after_prompt(first));
                first += 1;
                continue;
            };
            let mut last = first;
            while self.width(last + step, placement) == Some(width)
                && labels_count_up(label(last), label(last + step))
                && (step == 1 || self.is_between_rows(last + 1))
            {
                last += step;
            }
            let size = Some(Dimensions { rows: (last - first) / step + 1, cols: width });
            let group = Span { lines: first..last + 1, step, size, row_after_prompt: None };
            self.split_group(group, width, placement, &mut spans);
            first = last + 1;
        }
        spans
    }

    fn is_between_rows(&self, index: usize) -> bool {
        self.rows[index].is_none() && !self.lines[index].text.contains(char::is_alphanumeric)
    }

    /// The board that follows a prompt on a line, in a world of one row.
    fn single_row_after_prompt(&self, index: usize) -> Option<Span> {
        let text = &self.lines[index].text;
        // The end of a heading is too easily taken for one or two cells.
        if self.size.rows > 1 || self.size.cols < 3 || !text.contains([':', '?']) {
            return None;
        }
        let row_after_prompt = Some(self.layout.read_row_after_prompt(text, self.size.cols)?);
        Some(Span { lines: index..index + 1, step: 1, size: Some(self.size), row_after_prompt })
    }

    /// Adds the boards that a group of rows of the same width holds to `spans`.
    fn split_group(
        &self,
        group: Span,
        width: usize,
        placement: RowPlacement,
        spans: &mut Vec<Span>,
    ) {
        let Span { lines: Range { mut start, end }, step, .. } = group;
        let count = group.lines.len().div_ceil(step);
        // A number alone on its line is a heading, although it looks like a trimmed row's label.
        if count == 1 && self.size.rows > 1 && self.cells(start).is_empty() {
            return;
        }
        let Some(size) =
            [self.size, self.size.swapped()].into_iter().find(|size| size.cols == width)
        else {
            if !self.is_decoration(&group) {
                spans.push(group);
            }
            return;
        };
        if size != self.size && count + 1 < size.rows && self.is_decoration(&group) {
            return;
        }
        let span = |start: usize, rows: usize, row_after_prompt| Span {
            lines: start..start + (rows - 1) * step + 1,
            step,
            size: Some(Dimensions { rows, cols: width }),
            row_after_prompt,
        };
        if placement == RowPlacement::Enclosed
            && let Some(tops) = self.enclosed_tops(start..end, size.rows)
        {
            return spans.extend(tops.into_iter().map(|top| span(top, size.rows, None)));
        }
        let mut remaining = count;
        if size.rows > 1
            && (count + 1).is_multiple_of(size.rows)
            && let Some(above) = start.checked_sub(step)
            && let Some(cells) = self.layout.read_row_after_prompt(&self.lines[above].text, width)
            && spans.last().is_none_or(|last| last.lines.end <= above || last.lines.start == above)
        {
            spans.pop_if(|last| last.lines.start == above);
            spans.push(span(above, size.rows, Some(cells)));
            start += (size.rows - 1) * step;
            remaining -= size.rows - 1;
        }
        while remaining > 0 {
            let rows = if remaining < 2 * size.rows { remaining } else { size.rows };
            spans.push(span(start, rows, None));
            start += rows * step;
            remaining -= rows;
        }
    }

    /// The first line of each board, if `lines` are boards of this height between borders. The
    /// first border may be missing, because a prompt shares its line.
    fn enclosed_tops(&self, lines: Range<usize>, height: usize) -> Option<Vec<usize>> {
        let period = height + 2;
        let start = match lines.len() % period {
            0 => lines.start,
            rest if rest == period - 1 => {
                let above = lines.start.checked_sub(1)?;
                let has_border = self.lines[above].text.ends_with(&self.lines[lines.end - 1].text);
                if has_border { above } else { return None }
            }
            _ => return None,
        };
        let tops = (start + 1..lines.end).step_by(period).collect_vec();
        let is_enclosed = |&top: &usize| {
            (top == lines.start || self.is_border(top - 1)) && self.is_border(top + height)
        };
        if tops.iter().all(is_enclosed) { Some(tops) } else { None }
    }

    /// Whether a group of the wrong width is only a border, or a number made of 0 and 1.
    fn is_decoration(&self, group: &Span) -> bool {
        const MOST_DIGITS: usize = 4;
        let is_decoration = |index: usize| {
            let cells = self.cells(index);
            let has_digits = self.lines[index].text.contains(|c: char| c.is_ascii_digit());
            cells.iter().all_equal() || has_digits && cells.len() <= MOST_DIGITS
        };
        let mut lines = group.lines.clone().step_by(group.step);
        // The border below one board can touch the border above the next.
        lines.len() <= 2 && lines.all(is_decoration)
    }

    /// Finds the boards by counting lines from the text above each run of rows.
    fn counted_spans(&self, size: Dimensions, tops: [Top; 2], gap: usize) -> Vec<Span> {
        let is_row = |index: usize| {
            let cells = self.cells(index);
            self.rows[index].is_some() && (cells.len() <= size.cols || cells.contains(&false))
        };
        let are_empty = |mut lines: Range<usize>| lines.all(|index| self.cells(index).is_empty());
        let mut spans = Vec::new();
        let runs = (0..self.lines.len()).chunk_by(|&index| is_row(index));
        for (_, run) in runs.into_iter().filter(|&(is_row, _)| is_row) {
            let Some((first, last)) = run.minmax().into_option() else { continue };
            let end = last + 1;
            let (mut start, mut row_after_prompt) =
                self.first_row(first, if spans.is_empty() { tops[0] } else { tops[1] });
            let mut unread = first;
            while unread < end {
                let lines = start.min(end)..(start + size.rows).min(end);
                let is_whole = lines.len() == size.rows;
                // Only a run that is nearly a board high can be an empty board that lacks a row.
                let lacks_a_row =
                    unread == first && !spans.is_empty() && lines.len() >= (size.rows - 1).max(3);
                if !is_whole && !lacks_a_row && are_empty(unread..end) {
                    break;
                }
                let is_aligned = are_empty(unread..lines.start);
                let is_narrow = lines.clone().all(|index| self.cells(index).len() <= size.cols)
                    && row_after_prompt.as_ref().is_none_or(|cells| cells.len() <= size.cols);
                // Trimming the whole output removes the empty rows at the end of the last board.
                let may_be_trimmed =
                    end == self.lines.len() && (!spans.is_empty() || lines.len() > 1);
                if is_aligned && is_narrow && (is_whole || may_be_trimmed) {
                    unread = lines.end;
                    start = lines.end + gap;
                    let row_after_prompt = row_after_prompt.take();
                    spans.push(Span { lines, step: 1, size: Some(size), row_after_prompt });
                } else {
                    let size = if is_aligned && is_narrow {
                        Some(Dimensions { rows: lines.len(), ..size })
                    } else {
                        None
                    };
                    spans.push(Span { lines: unread..end, step: 1, size, row_after_prompt: None });
                    break;
                }
            }
        }
        spans
    }

    /// The line of the first row of a run that starts at line `first`, and that row's cells if they
    /// follow a prompt.
    fn first_row(&self, first: usize, top: Top) -> (usize, Option<Vec<bool>>) {
        match top {
            Top::Below(empty_lines) => (first + empty_lines, None),
            Top::AfterPrompt(padding) => {
                if let Some(above) = first.checked_sub(1)
                    && let Some(cells) =
                        self.layout.read_trimmed_row_after_prompt(&self.lines[above].text, padding)
                {
                    (above, Some(cells))
                } else {
                    (first, None)
                }
            }
        }
    }
}

/// Whether two rows have no labels, or consecutive ones. Anything else is a column of cells.
fn labels_count_up(above: &str, below: &str) -> bool {
    match (above.bytes().last(), below.bytes().last()) {
        (Some(b'9'), Some(below)) => below == b'0',
        (Some(above), Some(below)) => below.checked_sub(above) == Some(1),
        _ => true,
    }
}
