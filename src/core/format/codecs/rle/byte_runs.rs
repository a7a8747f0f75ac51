//! A table of the runs in every group of eight cells, which lets the writer take several runs at once.

/// The runs of eight cells. A *change* is a cell whose state differs from the cell on its left.
#[derive(Clone, Copy)]
pub(super) struct ByteRuns {
    /// The tokens for the cells from the first change up to the last, such as `2ob3o`.
    inner_tokens: [u8; 8],
    inner_length: u8,
    first_change: u8,
    last_change: u8,
}

/// The runs of each byte, first after a dead cell and then after a live one.
static TABLE: [[Option<ByteRuns>; 256]; 2] = {
    let mut table = [[None; 256]; 2];
    let mut byte = 0;
    while byte < 256 {
        table[0][byte] = ByteRuns::compute(byte as u8, false);
        table[1][byte] = ByteRuns::compute(byte as u8, true);
        byte += 1;
    }
    table
};

/// RLE's letter for a cell of a two-state pattern.
#[inline(always)]
pub(super) const fn letter_for(is_alive: bool) -> u8 {
    if is_alive { b'o' } else { b'b' }
}

impl ByteRuns {
    /// The runs of the cells in `byte`, which start at its lowest bit. Returns `None` if all the cells
    /// continue the run before them.
    #[inline(always)]
    pub fn of(byte: u8, follows_live_cell: bool) -> Option<&'static Self> {
        TABLE[usize::from(follows_live_cell)][usize::from(byte)].as_ref()
    }

    /// The column at which the run before the byte ends.
    #[inline(always)]
    pub fn first_change(&self) -> i64 {
        self.first_change.into()
    }

    /// The column at which the last run starts. That run may go on in the next byte.
    #[inline(always)]
    pub fn last_change(&self) -> i64 {
        self.last_change.into()
    }

    /// Puts the tokens of the runs between the two changes at the start of `room`, and returns their
    /// length. Eight bytes are always overwritten.
    #[inline(always)]
    pub fn put_inner_tokens(&self, room: &mut [u8]) -> usize {
        room[..8].copy_from_slice(&self.inner_tokens);
        self.inner_length.into()
    }

    const fn compute(byte: u8, follows_live_cell: bool) -> Option<Self> {
        let mut changes = byte ^ (byte << 1 | follows_live_cell as u8);
        if changes == 0 {
            return None;
        }
        let first_change = changes.trailing_zeros() as u8;
        let mut runs =
            Self { inner_tokens: [0; 8], inner_length: 0, first_change, last_change: first_change };
        changes &= changes - 1;
        while changes != 0 {
            let end = changes.trailing_zeros() as u8;
            let count = end - runs.last_change;
            if count > 1 {
                runs.push(b'0' + count);
            }
            runs.push(letter_for(byte >> runs.last_change & 1 == 1));
            runs.last_change = end;
            changes &= changes - 1;
        }
        Some(runs)
    }

    const fn push(&mut self, character: u8) {
        self.inner_tokens[self.inner_length as usize] = character;
        self.inner_length += 1;
    }
}
