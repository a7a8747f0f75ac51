//! The symmetries of the square grid, with Catagolue's names, and the mirror images that they make.

use std::str::FromStr;

use super::geometry::{Point, Rect};
use super::topology::Grid;
use super::tree::Transform;
use super::world::World;
use crate::spelling::near_miss;
use Centre::{Cell, Corner, LeftSide, TopSide};
use Isometry::*;

/// A group of rotations and reflections, with the place in a cell that they leave fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    plain_name: &'static str,
    /// Catagolue has one name for a mirror, whichever way it faces, so the turned forms have none.
    catagolue_name: Option<&'static str>,
    /// The members of the group, except for the identity.
    isometries: &'static [Isometry],
    centre: Centre,
}

/// A symmetry about one particular cell of a world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CentredSymmetry {
    symmetry: Symmetry,
    cell: Point,
}

/// A text that names no symmetry.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no symmetry {name:?}; {advice}")]
pub struct UnknownSymmetry {
    name: String,
    advice: String,
}

/// The place in a cell that a symmetry leaves fixed. An axis through the middle of a cell is called
/// odd, and an axis along its side is called even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Centre {
    Cell,
    LeftSide,
    TopSide,
    /// The top left corner.
    Corner,
}

/// A rotation or a reflection of the square grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Isometry {
    FlipX,
    FlipY,
    /// The reflection in the diagonal that goes from the top left to the bottom right.
    Transpose,
    /// The reflection in the other diagonal.
    Antitranspose,
    Clockwise,
    HalfTurn,
    Anticlockwise,
}

const C2: &[Isometry] = &[HalfTurn];
const C4: &[Isometry] = &[Clockwise, HalfTurn, Anticlockwise];
const D4_PLUS: &[Isometry] = &[FlipX, FlipY, HalfTurn];
const D4_X: &[Isometry] = &[Transpose, Antitranspose, HalfTurn];
const D8: &[Isometry] =
    &[FlipX, FlipY, Transpose, Antitranspose, Clockwise, HalfTurn, Anticlockwise];

impl Symmetry {
    pub const OFF: Self = Self::new("off", Some("C1"), &[], Cell);

    /// Every symmetry. Each odd form comes before its even ones.
    pub const ALL: [Self; 19] = [
        Self::OFF,
        Self::new("left-right", None, &[FlipX], Cell),
        Self::new("left-right-even", None, &[FlipX], LeftSide),
        Self::new("up-down", Some("D2_+1"), &[FlipY], Cell),
        Self::new("up-down-even", Some("D2_+2"), &[FlipY], TopSide),
        Self::new("cross", Some("D4_+1"), D4_PLUS, Cell),
        Self::new("cross-mixed", Some("D4_+2"), D4_PLUS, LeftSide),
        Self::new("cross-even", Some("D4_+4"), D4_PLUS, Corner),
        Self::new("eightfold", Some("D8_1"), D8, Cell),
        Self::new("eightfold-even", Some("D8_4"), D8, Corner),
        Self::new("diagonal", Some("D2_x"), &[Transpose], Cell),
        Self::new("other-diagonal", None, &[Antitranspose], Cell),
        Self::new("both-diagonals", Some("D4_x1"), D4_X, Cell),
        Self::new("both-diagonals-even", Some("D4_x4"), D4_X, Corner),
        Self::new("half-turn", Some("C2_1"), C2, Cell),
        Self::new("half-turn-mixed", Some("C2_2"), C2, LeftSide),
        Self::new("half-turn-even", Some("C2_4"), C2, Corner),
        Self::new("quarter-turn", Some("C4_1"), C4, Cell),
        Self::new("quarter-turn-even", Some("C4_4"), C4, Corner),
    ];

    const fn new(
        plain_name: &'static str,
        catagolue_name: Option<&'static str>,
        isometries: &'static [Isometry],
        centre: Centre,
    ) -> Self {
        Self { plain_name, catagolue_name, isometries, centre }
    }

    pub fn plain_name(self) -> &'static str {
        self.plain_name
    }

    pub fn catagolue_name(self) -> Option<&'static str> {
        self.catagolue_name
    }

    /// Two sentences that say what the symmetry does, and where its centre lies.
    pub fn explanation(self) -> String {
        let effect = match self.isometries {
            [] => return "Edits are not mirrored.".into(),
            [FlipX] => "Mirrors each edit from left to right",
            [FlipY] => "Mirrors each edit from top to bottom",
            [Transpose | Antitranspose] => "Mirrors each edit in a diagonal",
            D4_PLUS => "Mirrors each edit from left to right and from top to bottom",
            D4_X => "Mirrors each edit in both diagonals",
            C2 => "Repeats each edit after a half turn",
            C4 => "Repeats each edit after every quarter turn",
            _ => "Mirrors each edit in four axes, which makes eight copies",
        };
        let centre = match self.centre {
            Cell => "the middle",
            LeftSide => "the left side",
            TopSide => "the top side",
            Corner => "the top left corner",
        };
        format!("{effect}. The centre is {centre} of the cursor's cell.")
    }

    /// The symmetries that have a name that starts with `text`, in any case. An exact match is first.
    pub fn starting_with(text: &str) -> Vec<Self> {
        let text = text.trim().to_lowercase().replace(' ', "-");
        let lower_case_names = |symmetry: Self| symmetry.names().map(str::to_lowercase);
        let mut found = Self::ALL.to_vec();
        found.retain(|&symmetry| lower_case_names(symmetry).any(|name| name.starts_with(&text)));
        found.sort_by_key(|&symmetry| lower_case_names(symmetry).all(|name| name != text));
        found
    }

    pub fn about(self, cell: Point) -> CentredSymmetry {
        CentredSymmetry { symmetry: self, cell }
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        self.catagolue_name.into_iter().chain([self.plain_name])
    }
}

impl Default for Symmetry {
    fn default() -> Self {
        Self::OFF
    }
}

/// Parses a name, or the start of one. `D8` thus means `D8_1`, the odd form.
impl FromStr for Symmetry {
    type Err = UnknownSymmetry;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const LETTERS_PER_TYPO: usize = 3;
        if let Some(&first) = Self::starting_with(text).first() {
            return Ok(first);
        }
        let names = Self::ALL.into_iter().flat_map(Self::names);
        let advice = match near_miss(text, names, LETTERS_PER_TYPO) {
            Some(name) => format!("did you mean {name}?"),
            None => "try C1, C4_1, D2_+1, D8_4 or cross".into(),
        };
        Err(UnknownSymmetry { name: text.into(), advice })
    }
}

impl CentredSymmetry {
    pub fn symmetry(self) -> Symmetry {
        self.symmetry
    }

    pub fn is_off(self) -> bool {
        self.symmetry.isometries.is_empty()
    }

    /// The cell that the centre lies in, or on the top or left of.
    pub fn cell(self) -> Point {
        self.cell
    }

    /// The number of copies that an edit becomes, counting the edit itself.
    pub fn copies(self) -> usize {
        self.symmetry.isometries.len() + 1
    }

    /// `cells` together with all their images, on the endless plane.
    pub fn with_images(self, cells: &World) -> World {
        let original = cells.shifted_onto(Grid::Endless, Point::default()).world;
        let mut all = original.clone();
        let pivot = Rect::spanning(self.cell, self.cell);
        for &isometry in self.symmetry.isometries {
            let turn = |cells: World, &transform: &Transform| cells.transformed(transform, pivot);
            let image = isometry.transforms().iter().fold(original.clone(), turn);
            // The transforms keep the pivot's cell in place, but an even centre must move it.
            let (dx, dy) = self.offset_of_image(isometry, self.cell);
            all.paste(&image, Point::new(dx as i64, dy as i64));
        }
        // Where an image in another state falls on the cells themselves, they keep their own.
        if original.rule().states() > 2 && !self.is_off() {
            all.paste(&original, Point::default());
        }
        all
    }

    /// The images of `cell`, apart from the cell itself. One that lies past the end of the plane is
    /// put at that end.
    pub(crate) fn images(self, cell: Point) -> impl Iterator<Item = Point> {
        self.symmetry.isometries.iter().map(move |&isometry| {
            let (dx, dy) = self.offset_of_image(isometry, cell);
            let along = |from: i64, distance: i128| {
                (i128::from(from) + distance).clamp(i64::MIN.into(), i64::MAX.into()) as i64
            };
            Point::new(along(self.cell.x, dx), along(self.cell.y, dy))
        })
    }

    /// Whether `cell` comes first in reading order among those of its images that lie in `area`.
    pub fn is_first_image_in(self, area: Rect, cell: Point) -> bool {
        self.images(cell)
            .all(|image| !area.contains(image) || (cell.y, cell.x) <= (image.y, image.x))
    }

    /// Whether an axis runs through `cell` or along its side. For a rotation, which has no axis,
    /// this holds for the cells that touch the centre.
    pub fn is_on_axis(self, cell: Point) -> bool {
        let (x, y) = self.half_cells_from_centre(cell);
        self.symmetry.isometries.iter().any(|isometry| match isometry {
            FlipX => x.abs() <= 1,
            FlipY => y.abs() <= 1,
            Transpose => x == y,
            Antitranspose => x == -y,
            Clockwise | HalfTurn | Anticlockwise => x.abs() <= 1 && y.abs() <= 1,
        })
    }

    /// A small hook of cells beside the centre, for a picture of the symmetry.
    pub fn sample(self) -> World {
        let mut hook = World::new(Grid::Endless);
        for (dx, dy) in [(3, 1), (4, 1), (5, 1), (5, 2)] {
            hook.set(self.cell.offset(dx, dy), true);
        }
        hook
    }

    /// How far the image of `cell` lies from the centre's cell.
    fn offset_of_image(self, isometry: Isometry, cell: Point) -> (i128, i128) {
        let (x, y) = isometry.apply(self.half_cells_from_centre(cell));
        let (left, up) = self.symmetry.centre.half_cells_left_and_up();
        ((x - left) / 2, (y - up) / 2)
    }

    /// How far the middle of `cell` lies from the centre. Half cells make this a whole number.
    fn half_cells_from_centre(self, cell: Point) -> (i128, i128) {
        let (left, up) = self.symmetry.centre.half_cells_left_and_up();
        let x = i128::from(cell.x) - i128::from(self.cell.x);
        let y = i128::from(cell.y) - i128::from(self.cell.y);
        (2 * x + left, 2 * y + up)
    }
}

impl Centre {
    /// How far the centre lies to the left of the middle of its cell, and how far above it.
    fn half_cells_left_and_up(self) -> (i128, i128) {
        match self {
            Cell => (0, 0),
            LeftSide => (1, 0),
            TopSide => (0, 1),
            Corner => (1, 1),
        }
    }
}

impl Isometry {
    /// The image of a point, where the origin stays fixed and y grows downwards.
    fn apply(self, (x, y): (i128, i128)) -> (i128, i128) {
        match self {
            FlipX => (-x, y),
            FlipY => (x, -y),
            Transpose => (y, x),
            Antitranspose => (-y, -x),
            Clockwise => (-y, x),
            HalfTurn => (-x, -y),
            Anticlockwise => (y, -x),
        }
    }

    /// The flips and quarter turns that do the same, in order.
    fn transforms(self) -> &'static [Transform] {
        match self {
            FlipX => &[Transform::FlipX],
            FlipY => &[Transform::FlipY],
            Transpose => &[Transform::Clockwise, Transform::FlipX],
            Antitranspose => &[Transform::Clockwise, Transform::FlipY],
            Clockwise => &[Transform::Clockwise],
            HalfTurn => &[Transform::FlipX, Transform::FlipY],
            Anticlockwise => &[Transform::Anticlockwise],
        }
    }
}
