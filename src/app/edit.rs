//! Changes that take the time of the whole world, and so run on the worker.

use lifelens::{Edges, Grid, LimitError, Point, Rect, Regridded, Size, Soup, World};

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Fill(Rect, Soup),
    Regrid(Grid),
    /// Put edges on an endless world, around this rectangle if that loses no cell.
    Enclose(Edges, Rect),
}

#[derive(Debug)]
pub enum Edited {
    Filled(World),
    Regridded(Regridded),
}

impl Edit {
    pub fn apply(self, mut world: World) -> Result<Edited, LimitError> {
        Ok(match self {
            Self::Fill(area, soup) => {
                world.fill(area, soup)?;
                Edited::Filled(world)
            }
            Self::Regrid(grid) => Edited::Regridded(world.on_grid(grid)),
            Self::Enclose(edges, home) => Edited::Regridded(enclose(&world, edges, home)?),
        })
    }
}

fn enclose(world: &World, edges: Edges, home: Rect) -> Result<Regridded, LimitError> {
    let (size, bounds) = (home.size_up_to(Size::MAX_SIDE), world.bounds());
    let Point { x, y } = home.centre();
    Ok(if bounds.is_none_or(|bounds| size.rect().offset(x, y).encloses(bounds)) {
        world.shifted_onto(edges.around(size), Point::new(-x, -y))
    } else {
        world.on_grid(edges.around(size.enlarged_for(bounds)?))
    })
}
