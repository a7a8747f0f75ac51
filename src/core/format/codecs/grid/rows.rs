//! Finds the rows of a grid under one layout, and checks them against the size above them.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::layout::{self, DeadCells, Layout, RowShape, Separator};
use super::surroundings::{LineRole, Surroundings, numbers_in};
use super::symbol::{Symbol, Symbols};
use crate::format::error::{ParseError, ReadErrorKind, excerpt};
use crate::format::line_kind;

/// The lines of a text, as they look under one layout.
pub(super) struct LinesInLayout<'a> {
    layout: Layout,
    /// The shape that most of the rows have.
    row: RowShape,
    lines: Vec<(&'a str, LineRole)>,
}

/// The rows of a grid, with every other line of its text accounted for.
pub(super) struct GridRows<'a> {
    pub layout: Layout,
    pub symbols: Symbols,
    pub width: usize,
    pub rows: Vec<&'a str>,
    /// The numbers above the rows.
    pub size_numbers: Vec<u64>,
    pub has_second_grid: bool,
}

impl<'a> LinesInLayout<'a> {
    /// Returns `None` if no line is a row in this layout.
    pub fn new(lines: &[&'a str], layout: Layout) -> Option<Self> {
        let shapes = lines.iter().map(|line| layout.shape(line)).collect_vec();
        let row = usual_shape(shapes.iter().flatten().copied())?;
        if !layout.suits(row.symbols) {
            return None;
        }
        let surroundings = Surroundings { layout, row };
        let is_row = |shape: RowShape| {
            let symbols = row.symbols.union(shape.symbols);
            (shape.width, shape.margin, symbols) == (row.width, row.margin, Some(row.symbols))
        };
        let mut role = LineRole::Decoration;
        let with_role = |(&line, shape): (&&'a str, Option<RowShape>)| {
            role = match shape {
                Some(shape) if is_row(shape) => LineRole::Row,
                _ => surroundings.role(line.trim(), role),
            };
            (line, role)
        };
        Some(Self { layout, row, lines: lines.iter().zip(shapes).map(with_role).collect() })
    }

    /// Whether the rows are those of `matrix` below a size, or of a picture with no size or border, or
    /// are too few to go by.
    pub fn resembles_other_format(&self) -> bool {
        let symbols = self.row.symbols;
        let has_size = self.count(LineRole::Numbers) > 0;
        // The reader of `matrix` has the better message for a negative size.
        let may_have_size = has_size || self.lines[0].0.starts_with('-');
        let is_matrix = may_have_size && symbols.are_among("01") && !self.layout.has_blank_cells();
        let is_delimited = matches!(self.layout.separator, Separator::Delimiter(_));
        let is_picture = !has_size && symbols.are_plaintext() && !is_delimited;
        let others = self.count(LineRole::Numbers) + self.count(LineRole::Unexplained);
        self.count(LineRole::Row) < others.min(2)
            || (self.layout.border.is_none() && (is_matrix || is_picture))
    }

    /// Whether all the numbers in the text are rows that are drawn with `1` and blanks.
    pub fn is_picture_in_ones(&self) -> bool {
        self.layout.has_blank_cells()
            && self.row.symbols.contains_char('1')
            && self.count(LineRole::Numbers) == 0
            && self.count(LineRole::Row) > 1
    }

    /// How well the layout fits: the number of rows, and whether they have two symbols.
    pub fn fit(&self) -> (usize, bool) {
        (self.count(LineRole::Row), self.row.symbols.is_pair())
    }

    fn count(&self, wanted: LineRole) -> usize {
        self.lines.iter().filter(|(_, role)| *role == wanted).count()
    }

    /// The error for a title or a comment that has cells in it, if there is one.
    pub fn text_with_cells(&self) -> Option<ParseError> {
        let (line, _) = self.lines.iter().find(|(_, role)| *role == LineRole::TextWithCells)?;
        Some(self.error_in(line))
    }

    /// Picks out the rows. Fails if they do not fit the size, or if another line may hold cells.
    pub fn grid(&self) -> Result<GridRows<'a>, ParseError> {
        let is_row = |(_, role): &(&str, LineRole)| *role == LineRole::Row;
        let first = self.lines.iter().position(is_row).unwrap_or_default();
        let last = self.lines.iter().rposition(is_row).unwrap_or_default();
        let is_numbers = |(_, role): &&(&str, LineRole)| *role == LineRole::Numbers;
        let size_lines = || self.lines[..first].iter().filter(is_numbers).map(|(line, _)| *line);
        let size_numbers = size_lines().filter_map(|line| numbers_in(line.trim())).concat();
        // Some assignments put the number of generations below a grid whose size is known.
        let has_count_below = !size_numbers.is_empty()
            && self.lines[last..].iter().filter(is_numbers).exactly_one().is_ok_and(|(line, _)| {
                numbers_in(line.trim()).is_some_and(|numbers| numbers.len() == 1)
            });
        for (index, &(line, role)) in self.lines.iter().enumerate() {
            let is_explained = match role {
                LineRole::Row | LineRole::Decoration | LineRole::Text => true,
                LineRole::Numbers => index < first || (index > last && has_count_below),
                LineRole::TextWithCells | LineRole::Unexplained => false,
            };
            if !is_explained {
                return Err(self.error_in(line));
            }
        }
        let (rows, has_second_grid) = self.first_grid(&self.lines[first..=last], &size_numbers)?;
        let width = self.row.width;
        if let Some(line) = size_lines().next()
            && !fits_size(&size_numbers, rows.len(), width)
        {
            let stated = excerpt(&size_numbers.iter().take(MAX_SIZE_NUMBERS + 1).join(" "));
            let cause = ReadErrorKind::GridSize { stated, rows: rows.len(), cols: width };
            return Err(ParseError::at(line, cause));
        }
        let grid = GridRows {
            layout: self.layout,
            symbols: self.row.symbols,
            width,
            rows,
            size_numbers,
            has_second_grid,
        };
        grid.check_evidence()?;
        Ok(grid)
    }

    /// The rows of the first grid in `lines`, and whether another grid follows.
    ///
    /// Blocks of equal height are separate grids. Otherwise blank and ruled lines are ignored.
    fn first_grid(
        &self,
        lines: &[(&'a str, LineRole)],
        size_numbers: &[u64],
    ) -> Result<(Vec<&'a str>, bool), ParseError> {
        let blocks =
            lines.split(|(_, role)| *role != LineRole::Row).filter(|rows| !rows.is_empty());
        let heights = blocks.map(<[_]>::len).collect_vec();
        let rows =
            || lines.iter().filter(|(_, role)| *role == LineRole::Row).map(|(line, _)| *line);
        let text_between = lines.iter().find(|(_, role)| *role == LineRole::Text);
        if let &[height, _, ..] = heights.as_slice()
            && heights.iter().all_equal()
            && (height > 1 || text_between.is_some())
            && fits_size(size_numbers, height, self.row.width)
            && (text_between.is_some()
                || size_numbers.len() != 1
                || size_numbers[0] == height as u64)
        {
            return Ok((rows().take(height).collect(), true));
        }
        // Where a row of dead cells has nothing to see, an empty line might be such a row.
        let has_clear_gaps = self.layout.border.is_some()
            || self.layout.dead_cells == DeadCells::Visible
            || matches!(self.layout.separator, Separator::Delimiter(mark) if mark != '\t');
        let unclear_gap = lines.iter().find(|(_, role)| *role != LineRole::Row && !has_clear_gaps);
        match text_between.or(unclear_gap) {
            Some((line, _)) => Err(ParseError::at(line, ReadErrorKind::GridInterrupted)),
            None => Ok((rows().collect(), false)),
        }
    }

    /// The error for a line that may hold cells, but is not a row.
    fn error_in(&self, line: &str) -> ParseError {
        let Some(cells) = self.layout.cells(line) else {
            return ParseError::at(line, ReadErrorKind::NotARow);
        };
        let symbols = self.row.symbols;
        let mut width = 0;
        for cell in cells {
            let symbol = self.layout.symbol(cell);
            if symbol.and_then(|symbol| symbols.with(symbol)) != Some(symbols) {
                let cause = if cell.is_empty() {
                    ReadErrorKind::BlankCell
                } else if cell == " " {
                    ReadErrorKind::NotARow
                } else {
                    ReadErrorKind::ThirdSymbol {
                        found: excerpt(cell),
                        symbols: symbols.to_string(),
                    }
                };
                return ParseError::at(cell, cause);
            }
            width += 1;
        }
        if width == self.row.width {
            return ParseError::at(line, ReadErrorKind::NotARow);
        }
        ParseError::at(line, ReadErrorKind::RowWidth { found: width, expected: self.row.width })
    }
}

impl GridRows<'_> {
    /// The symbols of one of the rows.
    pub fn cells(&self, row: &str) -> impl Iterator<Item = Symbol> {
        self.layout.cells(row).into_iter().flatten().filter_map(Symbol::parse)
    }

    /// Whether the rows have nothing around them and nothing between their cells.
    pub fn is_bare(&self) -> bool {
        self.size_numbers.is_empty()
            && self.layout.border.is_none()
            && self.layout.separator == Separator::None
            && layout::list_items(self.rows[0]).is_none()
    }

    /// Whether the rows are an underline, or the top and the bottom of a box.
    fn looks_like_ruled_lines(&self) -> bool {
        let first = self.rows[0].trim();
        let is_underline = self.rows.len() == 1 && self.width > 1;
        let is_box = first.starts_with('+') && self.rows.iter().all(|row| row.trim() == first);
        line_kind::is_ruled(first) && (is_underline || is_box)
    }

    /// Fails if too little shows that these lines are a grid, and where its edges are.
    fn check_evidence(&self) -> Result<(), ParseError> {
        let first = self.rows[0];
        let has_edges = self.layout.border.is_some()
            || !self.size_numbers.is_empty()
            || matches!(self.layout.separator, Separator::Delimiter(_));
        let is_clear = match self.layout.dead_cells {
            DeadCells::Visible => !self.is_bare() || !self.looks_like_ruled_lines(),
            // Lines of nothing but spaces are not enough for a grid, even under a number.
            DeadCells::Blank => has_edges && self.rows.iter().any(|row| !row.trim().is_empty()),
            // In a picture such as `*   *`, the spaces are dead cells and not separators.
            DeadCells::Absent => {
                let is_picture = self.layout.separator == Separator::Spaces
                    && (first.trim().contains("  ")
                        || (!has_edges && !self.symbols.are_among("O1")));
                let has_blank_margin = first.starts_with(' ') && first.ends_with(' ');
                let are_aligned =
                    self.rows.iter().map(|row| row.trim_end()).all_equal() && !has_blank_margin;
                (are_aligned && !is_picture) || layout::list_items(first).is_some()
            }
        };
        if is_clear { Ok(()) } else { Err(ParseError::at(first, ReadErrorKind::UnclearEdges)) }
    }
}

/// The most numbers above a grid. Besides the size, they may give the generations to run and print.
const MAX_SIZE_NUMBERS: usize = 4;

/// Whether the numbers above a grid include its size, in either order.
fn fits_size(numbers: &[u64], rows: usize, cols: usize) -> bool {
    let (rows, cols) = (rows as u64, cols as u64);
    let has_both_sides = numbers
        .iter()
        .tuple_windows()
        .any(|(&a, &b)| (a, b) == (rows, cols) || (a, b) == (cols, rows));
    match numbers.len() {
        0 => true,
        1 => numbers[0] == rows,
        2 => has_both_sides,
        // More numbers above a narrow grid are likelier to be a list of coordinates.
        3..=MAX_SIZE_NUMBERS => has_both_sides && cols > 2,
        _ => false,
    }
}

/// The width that most rows have, and the symbols that most of those use.
fn usual_shape(shapes: impl Iterator<Item = RowShape> + Clone) -> Option<RowShape> {
    let is_mixed = |shape: &RowShape| shape.symbols.is_pair();
    // Between equally common widths, one with both symbols wins, because ruled lines have only one.
    let mut widths = BTreeMap::<_, (usize, bool)>::new();
    for shape in shapes.clone() {
        let (count, has_pair) = widths.entry((shape.width, shape.margin)).or_default();
        *count += 1;
        *has_pair |= is_mixed(&shape);
    }
    let ((width, margin), _) = widths.into_iter().max_by_key(|&(_, support)| support)?;
    let mut uses = BTreeMap::<Symbols, usize>::new();
    for shape in shapes.filter(|shape| (shape.width, shape.margin) == (width, margin)) {
        *uses.entry(shape.symbols).or_default() += 1;
    }
    // A pair is also supported by the rows that have only one of its symbols.
    let support = |symbols: Symbols| -> usize {
        let singles = symbols.each().map(Symbols::single);
        singles.chain([symbols]).dedup().filter_map(|part| uses.get(&part)).sum()
    };
    let by_use =
        uses.keys().copied().sorted_by_key(|&symbols| (symbols.is_pair(), support(symbols))).rev();
    let symbols = by_use.reduce(|all, next| all.union(next).unwrap_or(all))?;
    Some(RowShape { width, margin, symbols })
}
