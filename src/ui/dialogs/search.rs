//! Draws the list that a search fills, and beside it the selected result in motion.

use itertools::Itertools;
use lifelens::Point;
use lifelens::internal::{PlacementSearch, SoupSpecies, UserLibrary};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::list::{self, ListLines, ListWidget};
use super::{Backdrop, frame};
use crate::app::dialogs::preview::Preview;
use crate::app::dialogs::search::placements::PlacementList;
use crate::app::dialogs::search::soups::SoupList;
use crate::app::jobs::search::placements::FoundPlacement;
use crate::text::{known_rules, message, number, searches, width};
use crate::ui::styles::Styles;
use crate::ui::{ClickAreas, world, wrap};

const MAX_WIDTH: u16 = 100;
const MAX_HEIGHT: u16 = 30;
const MAX_LIST_WIDTH: u16 = 38;

/// In a lower dialog there is no room for the caption.
const MIN_HEIGHT_FOR_CAPTION: u16 = 10;

/// The parts of the dialog, inside its border.
struct SearchAreas {
    status: Rect,
    list: Rect,
    preview: Rect,
    caption: Rect,
}

impl SearchAreas {
    /// Draws the dialog's border, and divides what is inside it.
    fn within_border(
        title: &str,
        styles: &Styles,
        backdrop: Backdrop,
        buffer: &mut Buffer,
    ) -> Self {
        let area = frame::centred(MAX_WIDTH, MAX_HEIGHT, backdrop);
        backdrop.clear_around(area, buffer);
        frame::titled_block(title, styles.accent).render(area, buffer);
        let inside = area.inner(Margin::new(2, 1));
        let [status_height, caption_height] =
            if inside.height < MIN_HEIGHT_FOR_CAPTION { [1, 0] } else { [2, 3] };
        let heights = [
            Constraint::Length(status_height),
            Constraint::Fill(1),
            Constraint::Length(caption_height),
        ];
        let [status, body, caption] = inside.layout(&Layout::vertical(heights));
        let widths = [Constraint::Length(MAX_LIST_WIDTH.min(body.width / 2)), Constraint::Fill(1)];
        let [list, preview] = body.layout(&Layout::horizontal(widths).spacing(2));
        Self { status, list, preview, caption }
    }

    fn draw_rows(&self, rows: ListLines, buffer: &mut Buffer, clicks: &mut ClickAreas) {
        Paragraph::new(rows.lines).render(self.list, buffer);
        clicks.add_rows(self.list, rows.visible);
    }

    fn draw_preview<S>(&self, preview: Option<&Preview<S>>, styles: &Styles, buffer: &mut Buffer) {
        if let Some(preview) = preview
            && let Some(bounds) = preview.bounds()
        {
            world::draw_preview(preview.world(), bounds, styles, self.preview, buffer);
        }
    }

    fn draw_caption(&self, heading: &str, detail: &str, styles: &Styles, buffer: &mut Buffer) {
        let fitted = |text: &str| width::shortened(text, self.caption.width.into());
        let lines = vec![
            Line::default(),
            Line::styled(fitted(heading), styles.strong),
            Line::raw(fitted(detail)),
        ];
        Paragraph::new(lines).render(self.caption, buffer);
    }

    /// A row with `name` on the left and `figure` on the right.
    fn row(&self, name: &str, figure: String, style: Style, styles: &Styles) -> Vec<Span<'static>> {
        let room =
            usize::from(self.list.width).saturating_sub(list::PADDING + 1 + width::of(&figure));
        let name = width::padded(&width::shortened(name, room), room + 1);
        vec![Span::styled(name, style), Span::styled(figure, styles.label)]
    }
}

pub fn draw_soups(
    soups: &SoupList,
    library: &UserLibrary,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) {
    let census = soups.census();
    let kind = census.kind();
    let title = format!(
        "Soup search: {}, {} · {}",
        known_rules::label(kind.rule()),
        kind.symmetry_name(),
        soups.kind_name()
    );
    let areas = SearchAreas::within_border(&title, styles, backdrop, buffer);
    let mut status = vec![Line::styled(searches::summary(census), styles.label)];
    if census.explodes() {
        let warning = Line::styled(message::capitalised(searches::EXPLODES), styles.warning);
        status.insert(0, warning);
    }
    Paragraph::new(status).render(areas.status, buffer);

    let name_of = |species: &SoupSpecies| {
        let own = || Some(library.with_apgcode(&species.apgcode, kind.rule())?.title().to_owned());
        let title = searches::title(species).map(String::from).or_else(own);
        title.unwrap_or_else(|| message::capitalised(&searches::kind_of_apgcode(&species.apgcode)))
    };
    let widget = ListWidget {
        rows: soups.rows(),
        list: soups.list(),
        selected: soups.selected_row(),
        marks_more_rows: true,
    };
    let rows = widget.lines(
        areas.list.width.into(),
        areas.list.height.into(),
        styles,
        |species, style| {
            areas.row(
                &name_of(species),
                number::compact_grouped(species.count.into()),
                style,
                styles,
            )
        },
    );
    areas.draw_rows(rows, buffer, clicks);
    areas.draw_preview(soups.preview(), styles, buffer);
    if let Some(species) = soups.selected() {
        let kind = message::capitalised(&searches::kind_of_apgcode(&species.apgcode));
        let heading = format!("{kind} · {}", species.apgcode);
        areas.draw_caption(&heading, &searches::rarity(census, species), styles, buffer);
    }
}

pub fn draw_placements(
    placements: &PlacementList,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) {
    let areas = SearchAreas::within_border(
        &format!("Try: {}", placements.goal()),
        styles,
        backdrop,
        buffer,
    );
    let tried = number::counted(placements.progress().done, "placement");
    let status = match placements.progress().total {
        _ if placements.is_finished() => format!("Tried {tried}. The nearest that work come first"),
        Some(total) => format!("Tried {tried} of {}…", number::grouped(total)),
        None => "Preparing…".into(),
    };
    Line::styled(status, styles.label).render(areas.status, buffer);
    if placements.is_finished() && placements.rows().is_empty() {
        let body = areas.list.union(areas.preview);
        let text = format!(
            "No placement within {} cells of the cursor does that. Move the stamp nearer to where \
             it should act, and try again.",
            PlacementSearch::MAX_DISTANCE
        );
        return Paragraph::new(wrap::lines(&text, body.width.into(), styles.warning))
            .render(body, buffer);
    }

    let widget = ListWidget {
        rows: placements.rows(),
        list: placements.list(),
        selected: placements.selected_row(),
        marks_more_rows: true,
    };
    let rows =
        widget.lines(areas.list.width.into(), areas.list.height.into(), styles, |found, style| {
            let form = found.is_changed.then(|| "other form".into());
            let period =
                found.period.filter(|&period| period > 1).map(|period| format!("p{period}"));
            let figure = form.into_iter().chain(period).join(", ");
            areas.row(&direction(found.offset), figure, style, styles)
        });
    areas.draw_rows(rows, buffer, clicks);
    areas.draw_preview(placements.preview(), styles, buffer);
    if let Some(FoundPlacement { offset, is_changed, generations, .. }) = placements.selected() {
        let form = if *is_changed { ", turned, flipped or in another phase" } else { "" };
        let heading = format!("{}{form}", message::capitalised(&direction(*offset)));
        let detail = match *generations {
            0 => "The world is settled from the start".into(),
            count => {
                format!("The world settles after {}", number::counted(count.into(), "generation"))
            }
        };
        areas.draw_caption(&heading, &detail, styles, buffer);
    }
}

fn direction(offset: Point) -> String {
    match offset {
        Point { x: 0, y: 0 } => "right here".into(),
        Point { x, y } => number::displacement(x, y),
    }
}
