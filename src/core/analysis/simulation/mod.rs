//! Runs a world one generation at a time, measures each generation and charges for the work.

pub(super) mod fingerprint;
pub(super) mod metered_run;
