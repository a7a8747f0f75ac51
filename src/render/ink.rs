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
    /// Cells of a rotor while they are dead, in the order of [`Self::ROTOR`].
    pub const DEAD_ROTOR: [Self; 6] = [Self(11), Self(12), Self(13), Self(14), Self(15), Self(16)];
    /// A cell that the stamp would clear, because the stamp replaces its whole rectangle.
    pub const STAMP_CLEARS: Self = Self(17);
    pub const SELECTED_DEAD: Self = Self(18);

    /// This ink and those after it show a live cell or a stamp's cell.
    pub const LIVE: Self = Self(19);
    /// Live cells from the youngest to the oldest, or from the most crowded to the least.
    pub const AGES: [Self; 5] = [Self(24), Self(23), Self(22), Self(21), Self(20)];
    /// A cell that is alive in every phase.
    pub const STATOR: Self = Self(25);
    /// Live cells of a rotor, from the shortest period to the longest.
    pub const ROTOR: [Self; 6] = [Self(26), Self(27), Self(28), Self(29), Self(30), Self(31)];
    /// A cell of a spaceship among oscillators. Such a cell has no period.
    pub const SPACESHIP: Self = Self(32);
    pub const NEWBORN: Self = Self(33);
    pub const TO_DIE: Self = Self(34);
    pub const SELECTED_LIVE: Self = Self(35);
    /// A live cell that the stamp would toggle.
    pub const STAMP_KILLS: Self = Self(36);
    pub const STAMP: Self = Self(37);
    pub const STAMP_ON_LIVE: Self = Self(38);
    /// A stamp's cell that would fall outside the world.
    pub const STAMP_OUTSIDE: Self = Self(39);

    // The remaining inks are for lines and digits, which only pixels can show.
    pub const WALL: Self = Self(40);
    pub const JOINED_EDGE: Self = Self(41);
    pub const NEIGHBOUR: Self = Self(42);
    pub const COUNT_ON_DEAD: Self = Self(43);
    pub const COUNT_ON_LIVE: Self = Self(44);
    pub const CURSOR: Self = Self(45);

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
