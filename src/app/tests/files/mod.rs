//! Tests of saving, autosaving and resuming.

mod autosaving;
mod resuming;
mod saving;

use super::*;
