//! Why a search cannot start.

/// A request that no search can be made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    #[error("this search needs a rule with two states and 3×3 neighbourhoods, such as B3/S23")]
    Rule,
    #[error("Catagolue makes no soups with that symmetry; try C1, C4_1, D2_+1 or D8_4")]
    Symmetry,
    #[error(
        "the pattern is too large: the limit for a parent is 8,000 live cells, and fewer if they are scattered"
    )]
    ManyCells,
    #[error("the search does not fit in memory: take fewer cells, or allow more memory")]
    Memory,
    #[error("the search is too large: the limit is 250,000 for rows × columns × period")]
    LargeBox,
    #[error("nothing can move further than one cell in a generation")]
    FasterThanLight,
    #[error("under this rule the background flashes, so every period is even")]
    OddPeriod,
    #[error("the goal is no still life, oscillator or spaceship under this rule")]
    Goal,
    #[error("the world is too large: the limit for trying placements is 20,000 live cells")]
    LargeWorld,
}
