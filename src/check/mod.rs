//! Checks the boards that a student's program printed against the generations of a world.
//!
//! [`check`] is a pure function from bytes to a [`Verdict`], and of this package it uses only the
//! core. [`screen`] turns the bytes into lines, [`reading`] finds the boards in them, and
//! [`comparison`] finds the first wrong board. [`explanation`] words the verdict.
//!
//! A *board* is one generation as it was printed, and a *slip* is a usual mistake in a program.

mod assignment;
mod board;
mod comparison;
mod counts;
mod error;
mod explanation;
mod layout;
mod layout_candidates;
mod pattern_files;
mod placement;
mod reading;
mod screen;
mod slips;
mod stepping;
mod verdict;

#[cfg(test)]
mod tests;

pub use assignment::Assignment;
pub use error::MAX_OUTPUT_BYTES;
use error::OutputError;
pub use explanation::explain;
pub use verdict::Verdict;

/// Finds the boards and counts in `output`, and compares them with those that `assignment` asks for.
pub fn check(assignment: &Assignment, output: &[u8]) -> Result<Verdict, OutputError> {
    let lines = screen::lines(output)?;
    let boards = match pattern_files::read(&lines, assignment)? {
        Some(boards) => boards,
        None => reading::find_boards(&lines, assignment)?,
    };
    let comparison = comparison::compare(assignment, &boards).ok_or(assignment.no_board_error())?;
    let wrong_count = counts::first_wrong(&lines, &boards, comparison.right_boards(), assignment);
    Ok(Verdict::new(&lines, &boards, comparison, wrong_count))
}
