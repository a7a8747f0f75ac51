//! What a dot or a pixel shows. Each back end decides how that looks.

/// An index into a palette.
///
/// Where one character must stand for several dots, the greatest ink wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ink(u8);

impl Ink {
    pub const DEAD: Self = Self(0);
    /// What lies outside a finite world, and in the gaps between large cells.
    pub const OUTSIDE: Self = Self(1);
    pub const GRID_LINE: Self = Self(2);
    /// Every fifth or tenth grid line.
    pub const STRONG_GRID_LINE: Self = Self(3);
    /// Cells that died one, two and three generations ago.
    pub const FADING: [Self; 3] = [Self(6), Self(5), Self(4)];
    /// The long trail, from the most recent deaths to the earliest.
    pub const TRAIL: [Self; 3] = [Self(9), Self(8), Self(7)];
    pub const TO_BE_BORN: Self = Self(10);
    /// A cell that the stamp would clear, because the stamp replaces its whole rectangle.
    pub const STAMP_CLEARS: Self = Self(11);
    pub const SELECTED_DEAD: Self = Self(12);

    /// This ink and those after it show a live cell or a stamp's cell.
    pub const LIVE: Self = Self(13);
    /// Live cells from the youngest to the oldest, or from the most crowded to the least.
    pub const AGES: [Self; 5] = [Self(18), Self(17), Self(16), Self(15), Self(14)];
    pub const NEWBORN: Self = Self(19);
    pub const TO_DIE: Self = Self(20);
    pub const SELECTED_LIVE: Self = Self(21);
    /// A live cell that the stamp would toggle.
    pub const STAMP_KILLS: Self = Self(22);
    pub const STAMP: Self = Self(23);
    pub const STAMP_ON_LIVE: Self = Self(24);
    /// A stamp's cell that would fall outside the world.
    pub const STAMP_OUTSIDE: Self = Self(25);

    // The remaining inks are for lines and digits, which only pixels can show.
    pub const WALL: Self = Self(26);
    pub const JOINED_EDGE: Self = Self(27);
    pub const NEIGHBOUR: Self = Self(28);
    pub const COUNT_ON_DEAD: Self = Self(29);
    pub const COUNT_ON_LIVE: Self = Self(30);
    pub const CURSOR: Self = Self(31);

    /// Every ink, in the order of their indices.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::CURSOR.0).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Whether the ink shows a live cell or a stamp's cell.
    pub fn is_lit(self) -> bool {
        self >= Self::LIVE
    }
}
