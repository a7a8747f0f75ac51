//! Apgcodes, Catagolue's names for objects, such as `xq4_153`.
//!
//! The prefix gives the kind of object and its population or period. The rest encodes the cells in
//! strips five rows high, with one character for each column.

use itertools::Itertools;

use crate::format::codec::{Codec, Preserves};
use crate::format::error::{ParseError, ReadErrorKind};
use crate::format::{Format, Reading, text};
use crate::grid::{CellsBuilder, Point, World};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "apgcode",
    extensions: &[],
    is_header: |_| false,
    read: |source| Ok(Reading::new(read(source.body)?.into(), Format::Apgcode)),
    write: None,
    preserves: Preserves::Nothing,
};

/// The prefixes of codes that hold no cells. Catagolue uses them for growing, oversized and chaotic
/// objects.
const PREFIXES_WITHOUT_CELLS: [&str; 3] = ["yl", "ov_", "zz_"];

/// The number of rows in one strip.
const STRIP_HEIGHT: i64 = 5;

/// Whether a word is meant as an apgcode, such as `xq4_153`, even if the word has a typo.
pub fn is_apgcode(word: &str) -> bool {
    let has_other_prefix = || PREFIXES_WITHOUT_CELLS.iter().any(|prefix| word.starts_with(prefix));
    word.contains('_')
        && !word.contains([' ', '.'])
        && (split_prefix(word).is_some() || has_other_prefix())
}

/// Splits a code into the population that its prefix states (only `xs` states one) and its strips.
fn split_prefix(code: &str) -> Option<(Option<u128>, &str)> {
    let (prefix, strips) = code.split_once('_')?;
    let digits_after = |kind| text::after(kind, prefix).filter(|number| text::is_digits(number));
    digits_after("xs").or(digits_after("xp")).or(digits_after("xq"))?;
    Some((digits_after("xs").and_then(|population| population.parse().ok()), strips))
}

/// Reads the code on the first line, and checks the cells against the stated population.
fn read(body: &str) -> Result<World, ParseError> {
    let code = text::lines(body).next().unwrap_or(body);
    let Some((population, strips)) = split_prefix(code) else {
        return Err(if is_apgcode(code) {
            ParseError::at(code, ReadErrorKind::CodeWithoutCells)
        } else {
            ParseError::unexpected(code, "an apgcode such as xq4_153")
        });
    };
    let world = World { cells: decode_strips(strips)?.finish(), ..World::default() };
    match population.filter(|&promised| promised != world.live()) {
        Some(promised) => Err(ParseError::at(
            code,
            ReadErrorKind::CodePopulation { promised, found: world.live() },
        )),
        None => Ok(world),
    }
}

/// Decodes the part of a code after its prefix. Each character is a digit in base 36.
fn decode_strips(strips: &str) -> Result<CellsBuilder, ParseError> {
    let mut digits = strips.char_indices().map(|(at, mark)| {
        let invalid_char =
            || ParseError::invalid_char(&strips[at..], "an apgcode holds digits and letters");
        mark.to_digit(36).map(i64::from).ok_or_else(invalid_char)
    });
    let mut builder = CellsBuilder::default();
    let mut at = Point::default();
    while let Some(digit) = digits.next().transpose()? {
        match digit {
            // `0` to `v` give the five cells of a column, with the top one in the lowest bit.
            column @ ..32 => {
                for row in (0..STRIP_HEIGHT).filter(|row| column >> row & 1 == 1) {
                    builder.add(at.offset(0, row))?;
                }
                at.x += 1;
            }
            // `w` and `x` skip two and three columns.
            gap @ (32 | 33) => at.x += gap - 30,
            // `y` skips four columns more than the next digit says.
            34 => {
                at.x +=
                    4 + digits.next().ok_or(ParseError::missing(strips, "the digit after y"))??
            }
            // `z` starts the next strip.
            _ => at = Point::new(0, at.y + STRIP_HEIGHT),
        }
    }
    Ok(builder)
}

/// Encodes cells as the part of a code after its prefix. The cells' top left must be the origin.
pub(crate) fn encode_strips(cells: impl Iterator<Item = Point>) -> String {
    let bits = cells.map(|cell| ((cell.y / STRIP_HEIGHT, cell.x), 1 << (cell.y % STRIP_HEIGHT)));
    let columns = bits.sorted_unstable().coalesce(|a, b| {
        let is_same_column = a.0 == b.0;
        if is_same_column { Ok((a.0, a.1 | b.1)) } else { Err((a, b)) }
    });
    let mut text = String::new();
    let mut current_strip = 0;
    let mut next_x = 0;
    for ((strip, x), column) in columns {
        text.extend((current_strip..strip).map(|_| 'z'));
        write_gap(&mut text, if strip == current_strip { x - next_x } else { x });
        text.extend(char::from_digit(column, 36));
        current_strip = strip;
        next_x = x + 1;
    }
    text
}

/// Appends the characters that stand for this many empty columns.
fn write_gap(text: &mut String, columns: i64) {
    /// The gap that `yz` stands for.
    const LONGEST_GAP: i64 = 39;
    text.extend((0..columns / LONGEST_GAP).map(|_| "yz"));
    match columns % LONGEST_GAP {
        rest @ ..4 => text.push_str(["", "0", "w", "x"][rest as usize]),
        rest => text.extend(['y'].into_iter().chain(char::from_digit(rest as u32 - 4, 36))),
    }
}
