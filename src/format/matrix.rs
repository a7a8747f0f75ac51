//! `matrix`: rows, columns, then a 0 or 1 for every cell.

use std::io::Write;

use itertools::{Itertools, iproduct};

use super::error::{Cause, Fault, WriteError};
use super::numbers::{self, Numbers, words};
use super::picture::{self, Picture};
use super::text;
use crate::grid::{Builder, Grid, Point, Size, World};

pub(super) fn read(text: &str) -> Result<World, Fault> {
    let (size, data) = match size_of_bare_rows(text) {
        Some(size) => (size, numbers::body(text)),
        None => {
            let mut numbers = Numbers::new(text);
            (numbers.size()?, numbers.rest())
        }
    };
    if let Some(stray) = words(data).find_map(|word| word.matches(|c| c != '0' && c != '1').next())
    {
        return Err(Fault::stray(text, text::offset(text, stray), "a matrix holds 0 and 1"));
    }
    let found = width(data);
    let rect = size.rect();
    if found as u128 != rect.area() {
        return Err(Cause::ValueCount { size, found }.into());
    }
    let mut builder = Builder::default();
    let places = iproduct!(rect.top..=rect.bottom, rect.left..=rect.right);
    for ((y, x), value) in places.zip(words(data).flat_map(str::bytes)) {
        if value == b'1' {
            builder.add(Point::new(x, y))?;
        }
    }
    Ok(World { cells: builder.finish(), ..World::new(Grid::Walls(size)) })
}

/// The number of values in a text. They need no separator.
fn width(text: &str) -> usize {
    words(text).map(str::len).sum()
}

/// The size of a spreadsheet's export: equally long rows of 0 and 1, with no size above them.
fn size_of_bare_rows(text: &str) -> Option<Size> {
    let shape = |line: &str| {
        let (values, count) = (width(line), words(line).count());
        // "10 10" is a size: the values of a row are all apart or all together.
        let is_row = words(line).all(|word| word.bytes().all(|byte| b"01".contains(&byte)))
            && (count == values || count == 1);
        is_row.then_some((values, count))
    };
    let (cols, _) = numbers::lines(text).map(shape).all_equal_value().ok()??;
    Size::new(numbers::lines(text).count() as u64, cols as u64).ok()
}

/// Whether each of the matrix's rows has a line of its own.
pub(super) fn is_laid_out(text: &str) -> bool {
    let mut numbers = Numbers::new(text);
    let Ok(size) = numbers.size() else { return false };
    let widths = text::lines(numbers.rest()).map(width).filter(|&width| width > 0);
    widths.dedup_with_count().eq([(size.rows() as usize, size.cols() as usize)])
        && numbers::lines(text).count() > 1
}

pub(super) fn write(world: &World, out: &mut impl Write) -> Result<(), WriteError> {
    const DIGITS: Picture = Picture { live: '1', dead: '0', between: " ", left: "", right: "" };
    let area = picture::frame(world);
    DIGITS.check(area)?;
    writeln!(out, "{} {}", area.height(), area.width())?;
    DIGITS.write(world, area, out)
}
