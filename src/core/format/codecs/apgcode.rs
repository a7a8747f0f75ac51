//! apgcodes, such as `xq4_153`: strips five rows high, with a character for each column.

use itertools::Itertools;

use crate::format::codec::{Codec, Preserves};
use crate::format::error::{ParseError, ReadErrorKind};
use crate::format::{Format, Reading, text};
use crate::grid::{Builder, Point, World};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "apgcode",
    extensions: &[],
    is_header: |_| false,
    read: |it| Ok(Reading::new(read(it.body)?.into(), Format::Apgcode)),
    write: None,
    preserves: Preserves::Nothing,
};

/// The prefixes of what Catagolue counts but does not draw: growing, oversized and chaotic objects.
const PREFIXES_WITHOUT_CELLS: [&str; 3] = ["yl", "ov_", "zz_"];

const STRIP_HEIGHT: i64 = 5;

/// Whether a word is meant as an apgcode, such as `xq4_153`, even if it has a slip in it.
pub fn is_apgcode(word: &str) -> bool {
    let has_other_prefix = || PREFIXES_WITHOUT_CELLS.iter().any(|prefix| word.starts_with(prefix));
    word.contains('_')
        && !word.contains([' ', '.'])
        && (split_prefix(word).is_some() || has_other_prefix())
}

/// The population that the prefix promises, if it does, and the strips.
fn split_prefix(code: &str) -> Option<(Option<u128>, &str)> {
    let (prefix, strips) = code.split_once('_')?;
    let digits_after = |kind| text::after(kind, prefix).filter(|number| text::is_digits(number));
    digits_after("xs").or(digits_after("xp")).or(digits_after("xq"))?;
    Some((digits_after("xs").and_then(|population| population.parse().ok()), strips))
}

fn read(body: &str) -> Result<World, ParseError> {
    let code = text::lines(body).next().unwrap_or(body);
    let (population, strips) = split_prefix(code).ok_or_else(|| match is_apgcode(code) {
        true => ParseError::at(code, ReadErrorKind::CodeWithoutCells),
        false => ParseError::unexpected(code, "an apgcode such as xq4_153"),
    })?;
    let world = World { cells: decode_strips(strips)?.finish(), ..World::default() };
    match population.filter(|&promised| promised != world.live()) {
        Some(promised) => Err(ParseError::at(
            code,
            ReadErrorKind::CodePopulation { promised, found: world.live() },
        )),
        None => Ok(world),
    }
}

fn decode_strips(strips: &str) -> Result<Builder, ParseError> {
    let mut digits = strips.char_indices().map(|(at, mark)| {
        let invalid_char =
            || ParseError::invalid_char(&strips[at..], "an apgcode holds digits and letters");
        mark.to_digit(36).map(i64::from).ok_or_else(invalid_char)
    });
    let (mut builder, mut at) = (Builder::default(), Point::default());
    while let Some(digit) = digits.next().transpose()? {
        match digit {
            column @ ..32 => {
                let mut rows = (0..STRIP_HEIGHT).filter(|row| column >> row & 1 == 1);
                rows.try_for_each(|row| builder.add(at.offset(0, row)))?;
                at.x += 1;
            }
            // `w` and `x`, then `y` and `z`.
            gap @ (32 | 33) => at.x += gap - 30,
            34 => {
                at.x +=
                    4 + digits.next().ok_or(ParseError::missing(strips, "the digit after y"))??
            }
            _ => at = Point::new(0, at.y + STRIP_HEIGHT),
        }
    }
    Ok(builder)
}

/// What follows the prefix, for cells whose top left is the origin.
pub(crate) fn encode_strips(cells: impl Iterator<Item = Point>) -> String {
    let bits = cells.map(|cell| ((cell.y / STRIP_HEIGHT, cell.x), 1 << (cell.y % STRIP_HEIGHT)));
    let columns = bits.sorted_unstable().coalesce(|a, b| match a.0 == b.0 {
        true => Ok((a.0, a.1 | b.1)),
        false => Err((a, b)),
    });
    let (mut text, mut next) = (String::new(), (0, 0));
    for ((strip, x), column) in columns {
        text.extend((next.0..strip).map(|_| 'z'));
        write_gap(&mut text, if strip == next.0 { x - next.1 } else { x });
        text.extend(char::from_digit(column, 36));
        next = (strip, x + 1);
    }
    text
}

fn write_gap(text: &mut String, columns: i64) {
    const LONGEST_GAP: i64 = 39;
    text.extend((0..columns / LONGEST_GAP).map(|_| "yz"));
    match columns % LONGEST_GAP {
        rest @ ..4 => text.push_str(["", "0", "w", "x"][rest as usize]),
        rest => text.extend(['y'].into_iter().chain(char::from_digit(rest as u32 - 4, 36))),
    }
}
