//! The commands that set the world's rule, size, edges and generation, or start a new world.

use lifelens::internal::{Edges, Regridded, RuleSpec};
use lifelens::{Grid, Rect, Rule, Size, World};

use crate::app::commands::invocation::{CommandId, NewGrid, RuleChoice};
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::jobs::edit::Edit;
use crate::app::jobs::files::FileJob;
use crate::app::jobs::files::rule::RuleQuery;
use crate::app::jobs::job::Job;
use crate::app::tab::Tab;
use crate::app::tab::editing::EditKind;
use crate::files::storage::{OpenedPattern, PatternOrigin};
use crate::text::{message, number};

/// Starts an empty world under the present rule.
pub fn new_world(tab: &mut Tab, grid: NewGrid, preferred_edges: Edges) -> Response {
    let grid = match grid {
        NewGrid::Exactly(grid) => grid,
        NewGrid::OfSize(size) if preferred_edges == Edges::Wrap => Grid::Wrap(size),
        NewGrid::OfSize(size) => Grid::Walls(size),
    };
    let rule = tab.world().rule();
    let world = match grid.suited_to(rule) {
        Ok(grid) => empty_world(grid, rule),
        Err(error) => return Response::failure(error),
    };
    tab.load(OpenedPattern::without_file(world.into(), PatternOrigin::New));
    Response::nothing()
}

/// Changes to the given edges, or else to the next kind: walls, wrap, endless, and walls again.
pub fn set_edges(tab: &Tab, edges: Option<Edges>) -> Response {
    let grid = tab.world().grid();
    let edges = edges.unwrap_or(match grid.edges() {
        Some(Edges::Walls) => Edges::Wrap,
        Some(Edges::Wrap) => Edges::Endless,
        Some(Edges::Endless) | None => Edges::Walls,
    });
    match grid.size() {
        Some(size) => regrid(tab, edges.with_size(size)),
        None if grid.edges() == Some(edges) => Response::nothing(),
        None if edges == Edges::Endless => regrid(tab, Grid::Endless),
        None => Response::start(tab.edit_job(Edit::Enclose(edges, area_to_enclose(tab)))),
    }
}

/// Changes the rule, once any rule file has been found.
pub fn choose_rule(tab: &mut Tab, choice: RuleChoice) -> Response {
    match choice {
        RuleChoice::Parsed(spec) => set_rule(tab, spec),
        RuleChoice::InFile(text) => {
            let context = tab.rule_context();
            Response::start(Job::File(FileJob::FindRule(RuleQuery { text, context })))
        }
    }
}

/// Changes the rule, and the grid too if the rule has a suffix that names one or needs a larger one.
pub fn set_rule(tab: &mut Tab, RuleSpec { rule, grid }: RuleSpec) -> Response {
    let world = tab.world();
    let grid = match grid.unwrap_or(world.grid()).suited_to(rule) {
        Ok(grid) => grid,
        Err(error) => return Response::failure(message::capitalised(&error.to_string())),
    };
    // Only a world with more than two states has cells that may have to change.
    if grid != world.grid() || world.rule().states() > 2 {
        return Response::start(tab.edit_job(Edit::ChangeRule(rule, grid)));
    }
    tab.edit(EditKind::Setting, |world| world.set_rule(rule));
    Response::nothing()
}

/// Takes the world under its new rule, in which `changed` cells have lost their states.
pub fn finish_changing_rule(
    tab: &mut Tab,
    keymap: &Keymap,
    regridded: Regridded,
    changed: u128,
) -> Response {
    let had_marks = tab.world().rule().has_marks();
    let dropped = regridded.dropped;
    if regridded.world.grid() == tab.world().grid() {
        tab.edit(EditKind::Setting, |world| *world = regridded.world);
    } else {
        tab.regrid(regridded);
    }
    if dropped > 0 || changed == 0 {
        return Response::for_dropped_cells(dropped);
    }
    let cells = number::counted(changed, "cell");
    let loss = if had_marks {
        format!("Dropped the marks of {cells}")
    } else {
        format!("This rule has fewer states, which changed {cells}")
    };
    Response::warning(format!("{loss}: {} undoes it", keymap.label(CommandId::Undo)))
}

pub fn set_size(tab: &Tab, size: Size) -> Response {
    match tab.world().grid().resized(size) {
        Ok(grid) => regrid(tab, grid),
        Err(error) => Response::failure(error),
    }
}

/// Gives the generation that is shown another number.
pub fn set_generation(tab: &mut Tab, generation: u128) -> Response {
    // Under a rule with B0, the cells of odd and even generations follow different rules.
    if tab.world().rule().has_b0() && generation % 2 != tab.world().generation() % 2 {
        return Response::failure(
            "Under a rule with B0, an odd generation cannot become even, or the reverse",
        );
    }
    tab.edit(EditKind::Setting, |world| world.set_generation(generation));
    Response::nothing()
}

/// An empty world at generation 0.
pub fn empty_world(grid: Grid, rule: Rule) -> World {
    let mut world = World::new(grid);
    world.set_rule(rule);
    world
}

fn regrid(tab: &Tab, grid: Grid) -> Response {
    Response::start(tab.edit_job(Edit::Regrid(grid)))
}

/// Where to put edges on a grid that is endless in one direction or in both.
///
/// The plane gets its last size back, or else the view's. A tube or a corridor keeps its finite
/// side, and takes the other side from the view.
fn area_to_enclose(tab: &Tab) -> Rect {
    let grid = tab.world().grid();
    let visible = tab.working_area();
    if grid == Grid::Endless {
        return tab.document().last_size().map_or(visible, Size::rect);
    }
    let limits = grid.limits();
    if limits.width() < limits.height() {
        Rect { top: visible.top, bottom: visible.bottom, ..limits }
    } else {
        Rect { left: visible.left, right: visible.right, ..limits }
    }
}
