//! Reads and writes a rule with the suffix that names its grid, as in `B3/S23:T40,30`.

use std::fmt;
use std::str::FromStr;

use super::grid::{Grid, GridError};
use super::surface::{Axis, Surface, SurfaceShape};
use crate::grid::geometry::{LimitError, Size};
use crate::rule::{Rule, RuleError, RuleFinder, RuleSources};

/// A rule as people and files give it: `B36/S23`, or with a grid, `B3/S23:T40,30`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleSpec {
    /// The rule, which comes before the colon.
    pub rule: Rule,
    /// The grid, if the text has a colon.
    pub grid: Option<Grid>,
}

/// Why a text is not a [`RuleSpec`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleSpecError {
    /// The rule before the colon is not valid.
    #[error(transparent)]
    Rule(#[from] RuleError),
    /// The grid after the colon is not valid.
    #[error(transparent)]
    Grid(#[from] GridError),
}

impl RuleSpec {
    /// A rule on the grid that `suffix` names. The suffix is the text after the colon.
    pub fn with_suffix(rule: Rule, suffix: &str) -> Result<Self, GridError> {
        let grid = parse_grid(suffix, Grid::least_side(rule))?.suited_to(rule)?;
        Ok(Self { rule, grid: Some(grid) })
    }

    /// Parses a rule with any grid. The rule may be the name of a file that `finder` finds.
    pub fn parse_with(text: &str, finder: &dyn RuleFinder) -> Result<Self, RuleSpecError> {
        Self::parse_from(text, RuleSources { inner: None, finder: Some(finder) })
    }

    pub(crate) fn parse_from(text: &str, sources: RuleSources) -> Result<Self, RuleSpecError> {
        Ok(match text.split_once(':') {
            Some((rule, suffix)) => Self::with_suffix(Rule::parse_with(rule, sources)?, suffix)?,
            None => Self { rule: Rule::parse_with(text, sources)?, grid: None },
        })
    }
}

impl FromStr for RuleSpec {
    type Err = RuleSpecError;

    fn from_str(text: &str) -> Result<Self, RuleSpecError> {
        Self::parse_from(text, RuleSources::default())
    }
}

impl fmt::Display for RuleSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rule, suffix(self.grid.unwrap_or_default()))
    }
}

/// The suffix that Golly writes for `grid`, with its colon. The endless plane has none.
fn suffix(grid: Grid) -> String {
    let finite = |letter: char, size: Size, axis, mark: &str| match axis {
        Axis::X => format!(":{letter}{}{mark},{}", size.cols(), size.rows()),
        Axis::Y => format!(":{letter}{},{}{mark}", size.cols(), size.rows()),
    };
    let strip = |letter: char, axis, side| match axis {
        Axis::X => format!(":{letter}{side},0"),
        Axis::Y => format!(":{letter}0,{side}"),
    };
    match grid {
        Grid::Endless => String::new(),
        Grid::Walls(size) => finite('P', size, Axis::X, ""),
        Grid::Wrap(size) => finite('T', size, Axis::X, ""),
        Grid::Other(Surface(shape)) => match shape {
            SurfaceShape::Corridor(axis, side) => strip('P', axis, side),
            SurfaceShape::Tube(axis, side) => strip('T', axis, side),
            SurfaceShape::ShiftedTorus(size, axis, shift) => {
                finite('T', size, axis, &format!("{shift:+}"))
            }
            SurfaceShape::Klein(size, axis, 0) => finite('K', size, axis, "*"),
            SurfaceShape::Klein(size, axis, _) => finite('K', size, axis, "*+1"),
            SurfaceShape::Cross(size) => finite('C', size, Axis::X, ""),
            SurfaceShape::Sphere(size) => format!(":S{}", size.cols()),
        },
    }
}

/// One of the two numbers of a suffix, with its marks for a twist and a shift, as in `10*+1`.
#[derive(Clone, Copy)]
struct SuffixSide {
    length: u64,
    twisted: bool,
    shift: i64,
}

impl SuffixSide {
    fn parse(text: &str) -> Option<Self> {
        let (digits, marks) = text.split_at(text.find(['*', '+', '-']).unwrap_or(text.len()));
        let shift = match marks.strip_prefix('*').unwrap_or(marks) {
            "" => 0,
            signed if signed.starts_with(['+', '-']) => signed.parse().ok()?,
            _ => return None,
        };
        // A number that is too large saturates, so that it is reported as too long a side.
        let length = digits.chars().try_fold(0_u64, |length, digit| {
            Some(length.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()))
        })?;
        Some(Self { length, twisted: marks.starts_with('*'), shift })
    }
}

/// Parses the text after the colon. A side is raised to `least_side`, even a side of 0.
fn parse_grid(suffix: &str, least_side: u64) -> Result<Grid, GridError> {
    let refuse =
        |why| GridError::Suffix { suffix: suffix.chars().take(MAX_QUOTED_CHARS).collect(), why };
    let compact = suffix.replace([' ', '\t'], "").to_ascii_uppercase();
    let mut chars = compact.chars();
    let Some(letter) = chars.next() else { return Ok(Grid::Endless) };
    let numbers = chars.as_str().trim_end_matches(',');
    let sides = match numbers.split_once(',') {
        Some((width, height)) => SuffixSide::parse(width).zip(SuffixSide::parse(height)),
        // A single number gives a square, and its marks belong to the width.
        None => SuffixSide::parse(numbers)
            .map(|side| (side, SuffixSide { twisted: false, shift: 0, ..side })),
    };
    let (width, height) = sides.ok_or_else(|| refuse(SYNTAX_HELP))?;
    if width.length.max(height.length) > Size::MAX_SIDE {
        return Err(LimitError::LongSide.into());
    }
    // A letter without sides is the endless plane under every rule.
    let least_side = if numbers.is_empty() { 0 } else { least_side };
    let [width, height] =
        [width, height].map(|side| SuffixSide { length: side.length.max(least_side), ..side });
    grid_from_sides(letter, width, height).map_err(refuse)
}

/// The most characters of a bad suffix that an error message repeats.
const MAX_QUOTED_CHARS: usize = 40;

/// The advice for a suffix that cannot be read at all.
const SYNTAX_HELP: &str = "write P, T, K, C or S, then the width and the height, as in :T40,30";

/// Makes the grid that a suffix's letter and sides describe. The error says what is wrong with the
/// combination.
fn grid_from_sides(
    letter: char,
    width: SuffixSide,
    height: SuffixSide,
) -> Result<Grid, &'static str> {
    let marked_axis = |test: fn(SuffixSide) -> bool| match (test(width), test(height)) {
        (true, true) => Err("only one side can be twisted or shifted"),
        (true, false) => Ok(Some(Axis::X)),
        (false, true) => Ok(Some(Axis::Y)),
        (false, false) => Ok(None),
    };
    let twisted_axis = marked_axis(|side| side.twisted)?;
    let shifted_axis = marked_axis(|side| side.shift != 0)?;
    // The caller has refused sides that are too long, so an error here means a side of 0.
    let size = Size::new(height.length, width.length);
    // At most one of the two shifts is not 0.
    let shift = width.shift + height.shift;
    let klein_axis = twisted_axis.unwrap_or(Axis::Y);
    let shape = match (letter, size, shifted_axis) {
        ('P' | 'T' | 'C' | 'S', ..) if twisted_axis.is_some() => return Err("only K takes a *"),
        ('P' | 'T', Err(_), None) => {
            return Ok(unbounded_grid(letter, width.length, height.length));
        }
        ('P', Ok(size), None) => return Ok(Grid::Walls(size)),
        ('T', Ok(size), axis) => return Ok(Grid::torus(size, axis.unwrap_or(Axis::X), shift)),
        ('K', _, Some(axis)) if axis != klein_axis => {
            return Err("the shift belongs on the side with the *");
        }
        ('K', Ok(size), _) => SurfaceShape::klein(size, klein_axis, shift),
        ('C', Ok(size), None) => SurfaceShape::Cross(size),
        ('S', Ok(size), None) => {
            SurfaceShape::sphere(size).ok_or("a sphere has one size, as in :S30")?
        }
        ('P' | 'C' | 'S', _, Some(_)) => return Err("only T and K take a shift"),
        ('T' | 'K' | 'C' | 'S', Err(_), _) => {
            return Err("only plain P and T can have a side of 0");
        }
        // The letter is not one of the five.
        _ => return Err(SYNTAX_HELP),
    };
    Ok(shape.into())
}

/// The `P` or `T` grid with at least one side of 0, which means endless in that direction.
fn unbounded_grid(letter: char, width: u64, height: u64) -> Grid {
    let shape = if letter == 'P' { SurfaceShape::Corridor } else { SurfaceShape::Tube };
    match (width, height) {
        (0, 0) => Grid::Endless,
        (width, 0) => shape(Axis::X, width).into(),
        (_, height) => shape(Axis::Y, height).into(),
    }
}
