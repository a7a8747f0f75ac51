//! A set of the arena's tiles, as one bit for each.

use crate::grid::set_bits;

/// The tiles along each side of the arena.
pub(super) const TILES: usize = 64;

/// The position of a tile in the arena.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TileIndex {
    pub col: u8,
    pub row: u8,
}

#[derive(Clone)]
pub(super) struct TileSet {
    rows: [u64; TILES],
    /// A bit for each row that may hold a tile, so that the others need not be read.
    used_rows: u64,
}

impl Default for TileSet {
    fn default() -> Self {
        Self { rows: [0; TILES], used_rows: 0 }
    }
}

impl TileSet {
    /// Adds the tiles of a row whose columns are the bits of `columns`.
    #[inline(always)]
    pub fn insert_in_row(&mut self, row: usize, columns: u64) {
        self.rows[row % TILES] |= columns;
        self.used_rows |= u64::from(columns != 0) << (row % TILES);
    }

    #[inline(always)]
    pub fn insert(&mut self, tile: TileIndex) {
        self.insert_in_row(tile.row.into(), 1 << tile.col);
    }

    pub fn remove(&mut self, tile: TileIndex) {
        self.rows[usize::from(tile.row)] &= !(1 << tile.col);
    }

    /// Adds a tile and the eight around it. It must not be at the arena's edge.
    pub fn insert_with_neighbours(&mut self, tile: TileIndex) {
        for row in tile.row - 1..=tile.row + 1 {
            self.insert_in_row(row.into(), 0b111 << (tile.col - 1));
        }
    }

    pub fn contains(&self, tile: TileIndex) -> bool {
        self.row(tile.row.into()) >> tile.col & 1 == 1
    }

    /// The tiles of a row, as a bit for each column.
    pub fn row(&self, row: usize) -> u64 {
        self.rows[row]
    }

    /// The top left and the bottom right tile of a box that holds the set.
    pub fn corners(&self) -> Option<[TileIndex; 2]> {
        let columns = set_bits(self.used_rows).fold(0, |columns, row| columns | self.rows[row]);
        let last =
            TileIndex { col: columns.checked_ilog2()? as u8, row: self.used_rows.ilog2() as u8 };
        Some([
            TileIndex {
                col: columns.trailing_zeros() as u8,
                row: self.used_rows.trailing_zeros() as u8,
            },
            last,
        ])
    }

    pub fn is_empty(&self) -> bool {
        set_bits(self.used_rows).all(|row| self.rows[row] == 0)
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = TileIndex> {
        set_bits(self.used_rows).flat_map(|row| {
            set_bits(self.rows[row]).map(move |col| TileIndex { col: col as u8, row: row as u8 })
        })
    }

    /// Moves the tiles to the end of `list`.
    #[inline(always)]
    pub fn drain_into(&mut self, list: &mut Vec<TileIndex>) {
        for row in set_bits(std::mem::take(&mut self.used_rows)) {
            for col in set_bits(std::mem::take(&mut self.rows[row])) {
                list.push(TileIndex { col: col as u8, row: row as u8 });
            }
        }
    }

    /// Removes `seed` and every tile that is linked to it by sides or corners, and puts them in
    /// `group`. No tile may be at the arena's edge.
    pub fn take_group(&mut self, seed: TileIndex, group: &mut Vec<TileIndex>) {
        group.clear();
        group.push(seed);
        self.remove(seed);
        let mut examined = 0;
        while let Some(&tile) = group.get(examined) {
            examined += 1;
            for row in tile.row - 1..=tile.row + 1 {
                let found = self.rows[usize::from(row)] & 0b111 << (tile.col - 1);
                self.rows[usize::from(row)] ^= found;
                group.extend(set_bits(found).map(|col| TileIndex { col: col as u8, row }));
            }
        }
    }
}
