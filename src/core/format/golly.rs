//! The files that lifelens can write and read back, but that Golly refuses or misreads.

use super::{Format, Warning};
use crate::grid::{Rect, World};
use crate::rule::Family;

/// The longest row of a plaintext file that Golly reads in one piece, with its line end.
const MAX_PLAINTEXT_WIDTH: u64 = 19_999;

/// The reason why Golly could not open `world` in this format, if there is one.
pub(super) fn incompatibility(format: Format, world: &World) -> Option<Warning> {
    let bounds = if format == Format::Rle { world.occupied_bounds() } else { world.bounds() };
    match format {
        Format::Rle | Format::Life105 | Format::Life106 if !bounds.is_none_or(fits_32_bits) => {
            Some(Warning::TooFarForGolly(format))
        }
        Format::Cells if bounds.is_some_and(|bounds| bounds.width() > MAX_PLAINTEXT_WIDTH) => {
            Some(Warning::TooWideForGolly(format))
        }
        Format::Macrocell if world.rule().family() == Family::LargerThanLife => {
            Some(Warning::FamilyRefusedByGolly(format))
        }
        Format::Macrocell if world.rule().strobes() => Some(Warning::RuleRefusedByGolly(format)),
        _ => None,
    }
}

fn fits_32_bits(Rect { left, top, right, bottom }: Rect) -> bool {
    [left, top, right, bottom].into_iter().all(|coordinate| i32::try_from(coordinate).is_ok())
}
