//! Proposes the layouts in which an output might be drawn.
//!
//! A sample of the lines is cut into a frame and cells in every way that leaves at most two
//! symbols. Each line votes for the layouts that it fits, more strongly if it then has the world's
//! width.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::f64::consts::SQRT_2;

use itertools::{Itertools, iproduct};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::board::Dimensions;
use super::layout::{Blanks, Frame, Label, Layout, is_blank, longest_row};
use super::screen::{BLANKS, Line};

/// How many times as much a row counts if it fits the world's size.
pub const FITTING_WEIGHT: usize = 4;

// The most units that each part of a row may have.
const LONGEST_LEFT: usize = 8;
const LONGEST_SYMBOL: usize = 3;
const LONGEST_SEPARATOR: usize = 4;
const LONGEST_RIGHT: usize = 4;

/// The one or two symbols in a row, in sorted order.
type Symbols = (String, Option<String>);

/// The likeliest layouts of `lines`, with the likeliest of each kind of [`Blanks`] first.
pub fn propose(lines: &[Line], size: Dimensions) -> Vec<Layout> {
    const PER_KIND: usize = 24;
    let mut votes: BTreeMap<Frame, BTreeMap<Symbols, usize>> = BTreeMap::new();
    for (line, occurrences) in sample(lines, size) {
        for ((frame, symbols), weight) in cuts(line, size) {
            *votes.entry(frame).or_default().entry(symbols).or_default() += weight * occurrences;
        }
    }
    let mut ranked = Vec::new();
    for (frame, by_symbols) in &votes {
        for (symbols, total) in symbol_pairs(by_symbols) {
            let layout = Layout::new(frame.clone(), &symbols.0, symbols.1.as_deref());
            if layout.has_plausible_frame() && (layout.has_blank_cells() || !layout.is_trimmed()) {
                let frame_length = frame.left.len() + frame.right.len();
                ranked.push((total, frame_length, frame.blanks, layout));
            }
        }
    }
    ranked.sort_by_key(|&(total, frame_length, ..)| (Reverse(total), frame_length));
    let most = ranked.first().map_or(0, |&(total, ..)| total);
    let mut taken: BTreeMap<Blanks, usize> = BTreeMap::new();
    ranked.retain(|&(total, _, blanks, _)| {
        let taken = taken.entry(blanks).or_default();
        *taken += 1;
        *taken <= PER_KIND && total * FITTING_WEIGHT * FITTING_WEIGHT >= most
    });
    ranked.into_iter().map(|(.., layout)| layout).collect()
}

/// Different lines from all over the output, each with the number of times that it was picked.
fn sample(lines: &[Line], size: Dimensions) -> Vec<(&str, usize)> {
    const MOST_LINES: usize = 150;
    const MOST_BYTES: usize = 24_000;
    let texts = lines.iter().map(|line| line.text.as_str());
    let texts = texts.filter(|text| !text.trim().is_empty() && text.len() <= longest_row(size));
    let occurrences: HashMap<&str, usize> = texts.clone().counts();
    let bytes: usize = occurrences.keys().map(|text| text.len()).sum();
    if occurrences.len() <= MOST_LINES && bytes <= MOST_BYTES {
        return occurrences.into_iter().collect();
    }
    let texts = texts.collect_vec();
    let count = MOST_LINES.min(MOST_BYTES * occurrences.len() / bytes);
    // Equal steps could hit the same line of every board. Multiples of an irrational number cannot.
    let position = |index: usize| (index as f64 * SQRT_2).fract() * texts.len() as f64;
    (0..count).map(|index| texts[position(index) as usize]).counts().into_iter().collect()
}

/// The symbols that a frame may go with, each with the votes of all the rows that they can draw.
fn symbol_pairs(votes: &BTreeMap<Symbols, usize>) -> Vec<(Symbols, usize)> {
    let votes_for = |symbols: &Symbols| votes.get(symbols).copied().unwrap_or(0);
    // The two symbols may never meet in a row, as when a blinker fills its row.
    let alone = votes.keys().filter(|(_, second)| second.is_none());
    let alone = alone.sorted_by_key(|symbols| Reverse(votes_for(symbols))).take(3);
    let alone = alone.map(|(symbol, _)| symbol.clone()).sorted().collect_vec();
    let mut pairs: BTreeSet<Symbols> = votes.keys().cloned().collect();
    pairs.extend(alone.iter().cloned().tuple_combinations().map(|(a, b)| (a, Some(b))));
    pairs.extend(alone.into_iter().map(|symbol| (" ".repeat(symbol.width().max(1)), Some(symbol))));
    let are_distinct = |(first, second): &Symbols| match second {
        Some(second) => first.trim() != second.trim(),
        None => true,
    };
    let with_total = |symbols: Symbols| {
        let mut total = votes_for(&(symbols.0.clone(), None));
        if let Some(second) = &symbols.1 {
            total += votes_for(&symbols) + votes_for(&(second.clone(), None));
        }
        (symbols, total)
    };
    pairs.into_iter().filter(are_distinct).map(with_total).collect()
}

/// Every way to read `line` as a row, with the weight of its vote.
fn cuts(line: &str, size: Dimensions) -> BTreeMap<(Frame, Symbols), usize> {
    let mut cuts = BTreeMap::new();
    for label in Label::ALL {
        let Some((_, rest)) = label.split(line) else { continue };
        let mut kinds = vec![Units::words(rest)];
        // A blank cell after the last separator may have been trimmed.
        let ends_in_separator = [',', ';', '|']
            .into_iter()
            .any(|mark| rest.ends_with(mark) && rest.matches(mark).count() > 2);
        for lost_blanks in 0..=if ends_in_separator { LONGEST_SYMBOL } else { 0 } {
            let rest = format!("{rest}{:lost_blanks$}", "");
            kinds.push(Units::graphemes(&rest, |_| 1));
            if !rest.is_ascii() {
                // An emoji takes two columns, so its dead counterpart can be two blanks.
                kinds.push(Units::graphemes(&rest, |grapheme| grapheme.width().max(1)));
            }
        }
        let lengths = iproduct!(
            0..=LONGEST_LEFT,
            1..=LONGEST_SYMBOL,
            0..=LONGEST_SEPARATOR,
            0..=LONGEST_RIGHT
        );
        for (units, (left, symbol, separator, right)) in iproduct!(&kinds, lengths) {
            let Some(cut) = units.cut(Lengths { left, symbol, separator, right }) else { continue };
            let fits = cut.cells == size.cols || cut.cells == size.rows;
            // Any short piece of text can be cut into one or two cells.
            if fits || cut.cells > 2 {
                let weight = if fits { FITTING_WEIGHT } else { 1 };
                cuts.insert(cut.with(label, units.blanks), weight);
            }
            let may_be_trimmed = units.blanks == Blanks::Exact
                && right == 0
                && !line.ends_with(BLANKS)
                && cut.second.is_none_or(|second| is_blank(cut.first) || is_blank(second));
            if may_be_trimmed {
                let fits = cut.cells <= size.cols.max(size.rows);
                let weight = if fits { FITTING_WEIGHT } else { 1 };
                cuts.insert(cut.with(label, Blanks::Trimmed), weight);
            }
        }
    }
    cuts
}

/// The lengths of the parts of a row, in units.
#[derive(Clone, Copy)]
struct Lengths {
    left: usize,
    symbol: usize,
    separator: usize,
    right: usize,
}

/// A line that was cut into the parts of a row.
struct Cut<'a> {
    left: &'a str,
    separator: &'a str,
    right: &'a str,
    first: &'a str,
    second: Option<&'a str>,
    cells: usize,
}

impl Cut<'_> {
    fn with(&self, label: Label, blanks: Blanks) -> (Frame, Symbols) {
        let [left, separator, right] = [self.left, self.separator, self.right].map(str::to_owned);
        let symbols = match self.second {
            Some(second) => (self.first.min(second).into(), Some(self.first.max(second).into())),
            None => (self.first.into(), None),
        };
        (Frame { blanks, label, left, separator, right }, symbols)
    }
}

/// A text divided into the units in which the parts of a row are measured.
struct Units {
    text: String,
    /// The byte at which each unit starts, and then the end of the text.
    bounds: Vec<usize>,
    blanks: Blanks,
}

impl Units {
    /// Divides `text` into graphemes, each of which counts as `length` units.
    fn graphemes(text: &str, length: impl Fn(&str) -> usize) -> Self {
        let mut bounds = vec![0];
        for (start, grapheme) in text.grapheme_indices(true) {
            bounds.extend(std::iter::repeat_n(start + grapheme.len(), length(grapheme)));
        }
        Self { text: text.to_owned(), bounds, blanks: Blanks::Exact }
    }

    /// Divides `text` into words and other graphemes, and drops its blanks.
    fn words(text: &str) -> Self {
        let mut units = Self { text: String::new(), bounds: Vec::new(), blanks: Blanks::Ignored };
        let mut is_in_word = false;
        for grapheme in text.graphemes(true) {
            let is_letter = grapheme.starts_with(char::is_alphabetic);
            // A capital after a small letter starts a word, as in `TrueFalse`.
            let is_capital = grapheme.starts_with(char::is_uppercase);
            let continues_word = is_in_word
                && is_letter
                && !(is_capital && units.text.ends_with(char::is_lowercase))
                && !["true", "false"].iter().any(|word| units.text.ends_with(word));
            if !is_blank(grapheme) {
                if !continues_word {
                    units.bounds.push(units.text.len());
                }
                units.text.push_str(grapheme);
            }
            is_in_word = is_letter;
        }
        units.bounds.push(units.text.len());
        units
    }

    /// The text of `length` units from `start`, which must lie within the text.
    fn part(&self, start: usize, length: usize) -> &str {
        &self.text[self.bounds[start]..self.bounds[start + length]]
    }

    /// Cuts the text into parts of these lengths, if that gives equal separators and at most two
    /// symbols.
    fn cut(&self, Lengths { left, symbol, separator, right }: Lengths) -> Option<Cut<'_>> {
        let inner = (self.bounds.len() - 1).checked_sub(left + right)?;
        let stride = symbol + separator;
        let cells = (inner + separator) / stride;
        if cells == 0 || !(inner + separator).is_multiple_of(stride) || cells == 1 && separator > 0
        {
            return None;
        }
        let mut cut = Cut {
            left: self.part(0, left),
            separator: self.part(left + symbol, separator),
            right: self.part(left + inner, right),
            first: self.part(left, symbol),
            second: None,
            cells,
        };
        for start in (1..cells).map(|cell| left + cell * stride) {
            let next = self.part(start, symbol);
            let is_third_symbol = next != cut.first && next != *cut.second.get_or_insert(next);
            if is_third_symbol || self.part(start - separator, separator) != cut.separator {
                return None;
            }
        }
        if cut.first.is_empty() || cut.second == Some("") { None } else { Some(cut) }
    }
}
