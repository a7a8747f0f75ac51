//! The cell data: `b` is dead, `o` lives, `$` ends a row and `!` the pattern; a count repeats them.

use super::header::Header;
use crate::format::error::{Cause, Fault};
use crate::format::{Format, Pattern, Reading, Warning};
use crate::grid::{Builder, Grid, LimitError, Point, Rect, Run, World};

pub(in crate::format) fn read(text: &str) -> Result<Reading, Fault> {
    let (mut header, start) = Header::read(text)?;
    let grid = header.spec.grid.unwrap_or_default();
    let mut pen = Pen::new(header.origin(), grid);
    read_data(text, start, &mut pen, &mut header)?;

    let Header { notes, spec, generation, .. } = header;
    let world = World { cells: pen.builder.finish(), grid, rule: spec.rule, generation };
    let warnings = Warning::dropped(pen.dropped).into_iter().collect();
    Ok(Reading { pattern: Pattern { world, notes }, format: Format::Rle, warnings })
}

fn read_data(text: &str, mut at: usize, pen: &mut Pen, header: &mut Header) -> Result<(), Fault> {
    const EXPECTED: &str = "RLE cells are b, o, $ and ! with a count before them";
    let bytes = text.as_bytes();
    let mut count: Option<u64> = None;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'0' if count.is_none() => {
                return Err(Fault::stray(text, at, "a count starts with 1 to 9"));
            }
            b'0'..=b'9' => {
                let tens = count.unwrap_or(0).saturating_mul(10);
                count = Some(tens.saturating_add((byte - b'0').into()));
            }
            b'b' | b'.' => pen.skip(take_or_one(&mut count)),
            // Golly reads a lone `p` to `y` as a live cell; before a capital it is a higher state.
            b'p'..=b'y' if bytes.get(at + 1).is_some_and(u8::is_ascii_uppercase) => {
                return Err(Fault::stray(text, at, "the rule has only two states"));
            }
            b'o'..=b'y' | b'A' => {
                pen.draw(take_or_one(&mut count)).map_err(|limit| Fault::at(at, limit))?
            }
            b'$' => pen.next_row(take_or_one(&mut count)),
            b'!' => return Ok(()),
            b'#' if text[..at].trim_end_matches([' ', '\t']).ends_with('\n') => {
                let line = text[at..].lines().next().unwrap_or_default();
                header.read_comment(text, line)?;
                at += line.len();
            }
            _ if byte.is_ascii_whitespace() => {}
            _ => return Err(Fault::stray(text, at, EXPECTED)),
        }
        at += 1;
    }
    let cut_short = || Fault::at(text.trim_end().len(), Cause::Missing("the b, o or $ of a count"));
    count.map_or(Ok(()), |_| Err(cut_short()))
}

fn take_or_one(count: &mut Option<u64>) -> u64 {
    count.take().unwrap_or(1)
}

/// Moves over the world as the data says. Its position saturates far outside the plane.
struct Pen {
    builder: Builder,
    grid: Grid,
    limits: Rect,
    left: i64,
    at: Point,
    dropped: u128,
}

impl Pen {
    fn new(origin: Point, grid: Grid) -> Self {
        let builder = Builder::default();
        Self { builder, grid, limits: grid.limits(), left: origin.x, at: origin, dropped: 0 }
    }

    fn skip(&mut self, cells: u64) {
        self.at.x = self.at.x.saturating_add_unsigned(cells);
    }

    fn next_row(&mut self, rows: u64) {
        self.at = Point::new(self.left, self.at.y.saturating_add_unsigned(rows));
    }

    fn draw(&mut self, length: u64) -> Result<(), LimitError> {
        let start = self.at;
        self.skip(length);
        let run = Rect::spanning(start, self.at.offset(-1, 0));
        if self.limits.encloses(run) {
            return self.builder.add_run(Run { start, length });
        }
        if self.grid == Grid::Endless || !Rect::PLANE.encloses(run) {
            return Err(LimitError::Coordinate);
        }
        let kept = run.intersection(self.limits);
        self.dropped += run.area() - kept.map_or(0, Rect::area);
        kept.map_or(Ok(()), |kept| {
            self.builder.add_run(Run { start: kept.top_left(), length: kept.width() })
        })
    }
}
