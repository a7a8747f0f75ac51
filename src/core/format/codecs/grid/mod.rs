//! Grids as courses and home-made programs save them: a run of lines that are drawn with two
//! symbols, with or without separators, a border and a size above them.
//!
//! The reader tries each [`Layout`] in turn. A layout fits if every line of the text is a row, the
//! size, or something that cannot be cells.

mod layout;
mod rows;
mod surroundings;
mod symbol;

use itertools::Itertools;

use crate::format::codec::{Codec, Preserves};
use crate::format::error::{ParseError, ReadErrorKind};
use crate::format::{Format, Reading, Warning};
use crate::grid::{CellsBuilder, Grid, Point, Size, World};
use layout::{Layout, Separator};
use rows::{GridRows, LinesInLayout};
use symbol::{LiveSymbol, Symbol};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "grid",
    extensions: &[],
    is_header: |_| false,
    read: |source| find(source.section).map_err(|failure| failure.error)?.read(),
    write: None,
    preserves: Preserves::Walls,
};

/// The most lines that a grid's text may have. [`ReadErrorKind::GridLines`] quotes the number.
const MAX_LINES: usize = 1 << 20;

/// A grid that has been found in a text.
pub(in crate::format) struct FoundGrid<'a> {
    rows: GridRows<'a>,
    /// Whether the spaces in the rows could be read both as cells and as separators.
    has_unclear_spacing: bool,
}

/// Why a text is not a grid.
pub(in crate::format) struct GridFailure {
    pub error: ParseError,
    pub likeness: Likeness,
}

/// What a text that is not a grid looks most like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Likeness {
    /// A grid with a fault.
    Grid,
    /// A grid that another reader would misread, by skipping the cells in a title or the blank ones.
    OnlyGrid,
    /// Numbers, plaintext, or nothing at all.
    OtherFormat,
}

/// Finds the grid in a section of text. If there is none, the error is for the layout that fits best.
pub(in crate::format) fn find(section: &str) -> Result<FoundGrid<'_>, GridFailure> {
    let failure = |error, likeness| GridFailure { error, likeness };
    let lines = layout::lines(section).take(MAX_LINES + 1).collect_vec();
    if lines.len() > MAX_LINES {
        return Err(failure(ReadErrorKind::GridLines.into(), Likeness::OtherFormat));
    }
    let mut best: Option<(LinesInLayout, ParseError)> = None;
    for layout in Layout::candidates(&lines) {
        let Some(in_layout) = LinesInLayout::new(&lines, layout) else { continue };
        match in_layout.grid() {
            Ok(rows) => return Ok(FoundGrid::new(rows, &lines)),
            Err(error) if best.as_ref().is_none_or(|(best, _)| in_layout.fit() > best.fit()) => {
                best = Some((in_layout, error));
            }
            Err(_) => {}
        }
    }
    let Some((in_layout, error)) = best else {
        return Err(failure(ReadErrorKind::Unrecognised.into(), Likeness::OtherFormat));
    };
    Err(match in_layout.text_with_cells() {
        Some(error) => failure(error, Likeness::OnlyGrid),
        None if in_layout.is_picture_in_ones() => failure(error, Likeness::OnlyGrid),
        None if in_layout.resembles_other_format() => failure(error, Likeness::OtherFormat),
        None => failure(error, Likeness::Grid),
    })
}

impl<'a> FoundGrid<'a> {
    /// Where dead cells are blank and no size is given, `| * * |` could have five cells or two. The
    /// spaces are taken for separators if the live cells never touch, in more than one column.
    fn new(rows: GridRows<'a>, lines: &[&'a str]) -> Self {
        let could_be_spaced = rows.layout.has_blank_cells()
            && rows.layout.separator == Separator::None
            && rows.symbols.is_pair()
            && rows.size_numbers.is_empty();
        let spaced = [0, 1].into_iter().filter(|_| could_be_spaced).find_map(|first_column| {
            let layout = Layout { separator: Separator::OneSpace(first_column), ..rows.layout };
            let spaced = LinesInLayout::new(lines, layout)?.grid().ok()?;
            (spaced.rows == rows.rows).then_some(spaced)
        });
        let Some(spaced) = spaced else { return Self { rows, has_unclear_spacing: false } };
        let live_columns = |row| spaced.cells(row).positions(|symbol| symbol != Symbol::Blank);
        let has_two_columns = !spaced.rows.iter().flat_map(|row| live_columns(row)).all_equal();
        // `lifelens prompt` draws its boards between lines of `=`, and never spaces them.
        let top_line = "=".repeat(rows.width + 2);
        if rows.layout.border == Some('|') && lines.iter().any(|line| line.trim() == top_line) {
            return Self { rows, has_unclear_spacing: has_two_columns };
        }
        Self { rows: if has_two_columns { spaced } else { rows }, has_unclear_spacing: true }
    }

    /// Whether the grid is also plaintext, and has no size, border or separators to give it walls.
    pub fn is_bare_picture(&self) -> bool {
        self.rows.is_bare() && self.rows.symbols.are_plaintext()
    }

    /// Builds a world with walls.
    pub fn read(self) -> Result<Reading, ParseError> {
        let grid = &self.rows;
        let size = Size::new(grid.rows.len() as u64, grid.width as u64)?;
        let (live, live_warning) = self.live_symbol();
        let corner = size.rect().top_left();
        let mut builder = CellsBuilder::default();
        for (y, row) in (corner.y..).zip(&grid.rows) {
            for (x, symbol) in (corner.x..).zip(grid.cells(row)) {
                if Some(symbol) == live {
                    builder.add(Point::new(x, y))?;
                }
            }
        }
        let world = World { cells: builder.finish(), ..World::new(Grid::Walls(size)) };
        let mut reading = Reading::new(world.into(), self.format());
        reading.warnings.extend(live_warning);
        if self.has_unclear_spacing {
            reading.warnings.push(Warning::AssumedWidth(size.cols()));
        }
        if grid.has_second_grid {
            reading.warnings.push(Warning::SecondPattern);
        }
        Ok(reading)
    }

    /// The symbol of a live cell. If no convention decides, it is the rarer one, with a warning.
    fn live_symbol(&self) -> (Option<Symbol>, Option<Warning>) {
        let grid = &self.rows;
        let candidates = match grid.symbols.live() {
            LiveSymbol::Absent => return (None, None),
            LiveSymbol::Conventional(symbol) => return (Some(symbol), None),
            LiveSymbol::Unclear(candidates) => candidates,
        };
        let uses = |symbol: &Symbol| {
            grid.rows.iter().flat_map(|row| grid.cells(row)).filter(|cell| cell == symbol).count()
        };
        let rarer = candidates.into_iter().min_by_key(uses);
        (rarer, rarer.and_then(Symbol::mark).map(Warning::AssumedLive))
    }

    /// A grid of 0 and 1 counts as `matrix`, unless writing it as one would swap its size's numbers.
    fn format(&self) -> Format {
        let grid = &self.rows;
        let is_rows_first = grid.size_numbers.first().is_none_or(|&n| n == grid.rows.len() as u64);
        if grid.symbols.are_among("01") && is_rows_first { Format::Matrix } else { Format::Grid }
    }
}
