//! The moves that the user has made up and down a list.

/// Moves through a list, each a number of rows down (positive) or up (negative).
///
/// Keys may be typed before a list's rows are known. Keeping the moves, rather than a row, lets
/// them lead to the same row as they would if they were typed later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListMoves(Vec<isize>);

impl ListMoves {
    pub fn push(&mut self, distance: isize) {
        self.0.push(distance);
    }

    /// The moves that lead to `row`, wherever the selection starts.
    pub fn to_row(row: usize) -> Self {
        Self(vec![isize::MIN, row.try_into().unwrap_or(isize::MAX)])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The row that the moves lead to from `initial`, in a list of `length` rows.
    ///
    /// If no row is selected initially, the first move selects the top row.
    pub fn row(&self, initial: Option<usize>, length: usize) -> Option<usize> {
        let last = length.checked_sub(1)?;
        let mut selected = initial;
        for &distance in &self.0 {
            selected = match selected {
                Some(row) => Some(row.saturating_add_signed(distance).min(last)),
                None => Some(0),
            };
        }
        selected
    }
}
