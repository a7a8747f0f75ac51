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

// The base-36 digits that are commands. Every lower digit is a column of cells.
const DIGIT_W: i64 = 32;
const DIGIT_X: i64 = 33;
const DIGIT_Y: i64 = 34;

/// The number of empty columns that `y0` stands for.
const SHORTEST_Y_GAP: i64 = 4;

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
    let digits_after = |kind| {
        text::strip_prefix_ignore_case(prefix, kind).filter(|number| text::is_digits(number))
    };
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
    let mut digits = strips.char_indices().map(|(offset, mark)| {
        let invalid_char =
            || ParseError::invalid_char(&strips[offset..], "an apgcode holds digits and letters");
        mark.to_digit(36).map(i64::from).ok_or_else(invalid_char)
    });
    let mut builder = CellsBuilder::default();
    let mut cursor = Point::default();
    while let Some(digit) = digits.next().transpose()? {
        match digit {
            // `0` to `v` give the five cells of a column, with the top one in the lowest bit.
            column @ ..DIGIT_W => {
                for row in (0..STRIP_HEIGHT).filter(|row| column >> row & 1 == 1) {
                    builder.add(cursor.offset(0, row))?;
                }
                cursor.x += 1;
            }
            // `w` and `x` skip two and three columns.
            DIGIT_W => cursor.x += 2,
            DIGIT_X => cursor.x += 3,
            // `y` skips four columns more than the next digit says.
            DIGIT_Y => {
                let missing = ParseError::missing(strips, "the digit after y");
                cursor.x += SHORTEST_Y_GAP + digits.next().ok_or(missing)??;
            }
            // `z` starts the next strip.
            _ => cursor = Point::new(0, cursor.y + STRIP_HEIGHT),
        }
    }
    Ok(builder)
}

/// Encodes cells as the part of a code after its prefix. The cells' top left must be the origin.
pub(crate) fn encode_strips(cells: impl Iterator<Item = Point>) -> String {
    // Each cell is one bit of the column at a strip and an x. The bits of each column are merged.
    let bits = cells.map(|cell| ((cell.y / STRIP_HEIGHT, cell.x), 1 << (cell.y % STRIP_HEIGHT)));
    let columns = bits.sorted_unstable().coalesce(|(place, column), (next_place, next_bit)| {
        if place == next_place {
            Ok((place, column | next_bit))
        } else {
            Err(((place, column), (next_place, next_bit)))
        }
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
        rest @ ..SHORTEST_Y_GAP => text.push_str(["", "0", "w", "x"][rest as usize]),
        rest => {
            text.push('y');
            text.extend(char::from_digit((rest - SHORTEST_Y_GAP) as u32, 36));
        }
    }
}
