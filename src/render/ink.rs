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
    /// A dead cell on an axis of the symmetry.
    pub const AXIS: Self = Self(4);
    /// Cells that died one, two and three generations ago.
    pub const FADING: [Self; 3] = [Self(7), Self(6), Self(5)];
    /// The long trail, from the most recent deaths to the earliest.
    pub const TRAIL: [Self; 3] = [Self(10), Self(9), Self(8)];
    pub const TO_BE_BORN: Self = Self(11);
    /// Cells of a rotor while they are dead, in the order of [`Self::ROTOR`].
    pub const DEAD_ROTOR: [Self; 6] = [Self(12), Self(13), Self(14), Self(15), Self(16), Self(17)];
    /// A dead cell that is alive in the tab that this one is compared with.
    pub const ONLY_THERE: Self = Self(18);
    /// A dead cell that would be alive in the end, if the stamp were placed.
    pub const GHOST: Self = Self(19);
    /// A cell that the stamp would clear, because the stamp replaces its whole rectangle.
    pub const STAMP_CLEARS: Self = Self(20);
    pub const SELECTED_DEAD: Self = Self(21);

    /// This ink and those after it show a live cell or a stamp's cell.
    pub const LIVE: Self = Self(22);
    /// Live cells from the youngest to the oldest, or from the most crowded to the least.
    pub const AGES: [Self; 5] = [Self(27), Self(26), Self(25), Self(24), Self(23)];
    /// A cell that is alive in every phase.
    pub const STATOR: Self = Self(28);
    /// Live cells of a rotor, from the shortest period to the longest.
    pub const ROTOR: [Self; 6] = [Self(29), Self(30), Self(31), Self(32), Self(33), Self(34)];
    /// A cell of a spaceship among oscillators. Such a cell has no period.
    pub const SPACESHIP: Self = Self(35);
    pub const NEWBORN: Self = Self(36);
    pub const TO_DIE: Self = Self(37);
    /// A live cell that is dead in the tab that this one is compared with.
    pub const ONLY_HERE: Self = Self(38);
    pub const SELECTED_LIVE: Self = Self(39);
    /// A live cell that the stamp would toggle.
    pub const STAMP_KILLS: Self = Self(40);
    pub const STAMP: Self = Self(41);
    pub const STAMP_ON_LIVE: Self = Self(42);
    /// A stamp's cell that would fall outside the world.
    pub const STAMP_OUTSIDE: Self = Self(43);

    // The remaining inks are for lines and digits, which only pixels can show.
    pub const WALL: Self = Self(44);
    pub const JOINED_EDGE: Self = Self(45);
    pub const NEIGHBOUR: Self = Self(46);
    pub const COUNT_ON_DEAD: Self = Self(47);
    pub const COUNT_ON_LIVE: Self = Self(48);
    pub const CURSOR: Self = Self(49);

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
