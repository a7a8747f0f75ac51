//! Makes the soup that Catagolue makes from a seed.

use std::fmt;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::grid::{Point, Symmetry, World, set_bits};
use crate::rule::{BinaryRule, Rule};
use crate::search::SearchError;

/// The rule and the symmetry of some soups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoupKind {
    rule: BinaryRule,
    symmetry: Symmetry,
    symmetry_name: &'static str,
}

/// The name of one soup, which prints as its prefix followed by its number. Seeds are ordered by
/// their numbers first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SoupSeed {
    pub number: u64,
    pub prefix: Arc<str>,
}

impl SoupSeed {
    /// Soup 0 of a prefix like Catagolue's, which is `k_` and twelve letters made from `random`.
    pub fn with_random_prefix(random: u64) -> Self {
        // Without digits, a reader can tell where the prefix ends and the number begins.
        let letters =
            (0..12).map(|place| char::from(b'a' + (random / 26_u64.pow(place) % 26) as u8));
        Self { prefix: "k_".chars().chain(letters).collect::<String>().into(), number: 0 }
    }
}

impl fmt::Display for SoupSeed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.prefix, self.number)
    }
}

impl SoupKind {
    /// The marks of History and Super play no part, so such a rule stands for its base.
    pub fn new(rule: Rule, symmetry: Symmetry) -> Result<Self, SearchError> {
        let rule = rule.without_marks().binary().ok_or(SearchError::Rule)?;
        let symmetry_name = symmetry.catagolue_name().ok_or(SearchError::Symmetry)?;
        Ok(Self { rule, symmetry, symmetry_name })
    }

    pub fn rule(self) -> Rule {
        self.rule.into()
    }

    pub(super) fn binary_rule(self) -> BinaryRule {
        self.rule
    }

    /// Catagolue's name for the symmetry.
    pub fn symmetry_name(self) -> &'static str {
        self.symmetry_name
    }

    /// The soup with this seed.
    pub fn soup(self, seed: &str) -> World {
        self.world_of(self.cells(seed))
    }

    pub(super) fn world_of(self, cells: impl IntoIterator<Item = Point>) -> World {
        World { rule: self.rule(), cells: cells.into_iter().collect(), ..World::default() }
    }

    /// The live cells of a soup. A cell on an axis is listed more than once.
    pub(super) fn cells(self, seed: &str) -> Vec<Point> {
        let hash = Sha256::digest(seed);
        // Each row is two bytes of the hash, with its leftmost cell in the highest bit.
        let square = (0..).zip(hash.chunks(2)).flat_map(|(y, bytes)| {
            let row = u16::from_be_bytes([bytes[0], bytes[1]]).reverse_bits();
            set_bits(row.into()).map(move |x| (x as i64, y))
        });
        let symmetry = self.symmetry.about(Point::default());
        let mut cells = Vec::with_capacity(symmetry.copies() * 160);
        for (x, y) in square {
            // Where a mirror runs along the square's diagonal, only one half of the square is used.
            // With two diagonal mirrors alone, the other half fills the next quarter of the plane.
            let originals = match self.symmetry_name {
                "C2_2" if !seed.starts_with("l_") => [Some((y, x)), None],
                "D2_x" | "D8_1" | "D8_4" => [(x >= y).then_some((x, y)), None],
                "D4_x1" => [(x >= y).then_some((x, y)), (x <= y).then_some((-x, y))],
                "D4_x4" => [(x >= y).then_some((x, y)), (x <= y).then_some((-1 - x, y))],
                _ => [Some((x, y)), None],
            };
            for (x, y) in originals.into_iter().flatten() {
                cells.push(Point::new(x, y));
                if symmetry.copies() > 1 {
                    cells.extend(symmetry.images(Point::new(x, y)));
                }
            }
        }
        cells
    }
}
