//! The limits of a check, and the reasons why it can give no verdict.

use lifelens::ReadError;

/// The limit on the size of an output.
pub const MAX_OUTPUT_BYTES: usize = 64 << 20;
/// The limit on the lines of an output, each of which takes far more memory than its line break.
pub const MAX_LINES: usize = 2_000_000;
/// The limit on the rows, and on the columns, of a world.
pub const MAX_SIDE: usize = 1000;
/// The limit on the cells of the world times the generations that the output covers.
pub const MAX_CELL_UPDATES: usize = 100_000_000;

/// Why a world cannot be the start of a check.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorldError {
    #[error(
        "the world has no size, which is needed to find the boards; add the --rows and --cols of \
         the program's board (the pattern is centred in it), and --edges wrap if its edges are joined"
    )]
    NoSize,
    #[error("the world is larger than the limit of {MAX_SIDE} rows and {MAX_SIDE} columns")]
    TooLarge,
    #[error("only a world with walls or one that wraps can be checked; add --edges walls or wrap")]
    OtherEdges,
    #[error("a rule with B0 cannot be checked")]
    BirthWithoutNeighbours,
    #[error("only a two-state rule on 3×3 cells can be checked")]
    OtherFamily,
}

/// Why an output gets no verdict.
#[derive(Debug, thiserror::Error)]
pub enum OutputError {
    #[error("it is larger than the limit of {} MiB", MAX_OUTPUT_BYTES >> 20)]
    TooLarge,
    #[error("it is longer than the limit of 2,000,000 lines")]
    TooManyLines,
    #[error("its generations hold more than the limit of 100,000,000 cells in all")]
    TooManyCells,
    #[error("no board was found")]
    NotText(#[from] ReadError),
    #[error(
        "no board of {rows} rows and {cols} columns was found; print each row on a line of its \
         own, with one symbol for live cells and another for dead cells"
    )]
    NoBoard { rows: usize, cols: usize },
    #[error("the board at line {line} is drawn differently from the others; draw them all alike")]
    MixedLayouts { line: usize },
}
