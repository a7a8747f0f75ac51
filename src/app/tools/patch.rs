//! A [`Patch`]: the cells that an edit erases and draws.
//!
//! Every tool that draws or erases describes its edit as a patch, and [`Patch::apply`] mirrors it.
//! A new tool therefore follows the symmetry without knowing of it.

use lifelens::internal::CentredSymmetry;
use lifelens::{Point, World};

/// Some cells to erase, and some to draw afterwards.
#[derive(Clone, Debug, Default)]
pub struct Patch {
    erased: World,
    drawn: World,
}

impl Patch {
    pub fn drawing(drawn: World) -> Self {
        Self { drawn, ..Self::default() }
    }

    pub fn erasing(erased: World) -> Self {
        Self { erased, ..Self::default() }
    }

    pub fn replacing(erased: World, drawn: World) -> Self {
        Self { erased, drawn }
    }

    /// Changes `world` by the patch and by each of its images. Cells beyond the grid are left out.
    pub fn apply(&self, world: &mut World, symmetry: CentredSymmetry) {
        let limits = world.grid().limits();
        *world = world.without(&symmetry.with_images(&self.erased.cropped(limits)));
        world.paste(&symmetry.with_images(&self.drawn.cropped(limits)), Point::default());
    }
}
