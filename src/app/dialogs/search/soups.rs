//! The list of the objects that a soup search has found, with the rarest first.

use std::time::Duration;

use itertools::Itertools;
use lifelens::internal::{SoupCensus, SoupSpecies};
use lifelens::{Notes, Pattern};

use crate::app::commands::hint::{Hint, Hints};
use crate::app::commands::keymap::Keymap;
use crate::app::commands::request::Request;
use crate::app::dialogs::list::{List, RowKeys};
use crate::app::dialogs::preview::Preview;
use crate::app::dialogs::reply::DialogReply;
use crate::app::input::click::ListRow;
use crate::app::input::key::{Direction, Key};
use crate::app::jobs::search::soups::SoupJob;
use crate::app::patterns::animation::Animation;
use crate::text::{searches, width};

const OPEN_SOUP_KEY: Key = Key::Char('S');
const KEEP_KEY: Key = Key::Char('K');

/// The longest name that an object is given from its apgcode.
const MAX_NAME_WIDTH: usize = 60;

/// The kinds of object that the list can be limited to, each with the start of its apgcodes.
const KINDS: [(&str, &str); 4] =
    [("all", ""), ("still lifes", "xs"), ("oscillators", "xp"), ("spaceships", "xq")];

pub struct SoupList {
    census: SoupCensus,
    /// The index in [`KINDS`] of the kind that is listed.
    kind: usize,
    rows: Vec<SoupSpecies>,
    list: List,
    /// The animation of the object with this apgcode.
    preview: Option<Preview<String>>,
    /// The job to start next. There is none while one is running.
    next_job: Option<SoupJob>,
}

impl SoupList {
    /// Opens the list, and goes on with the search that has given this census.
    pub fn new(census: SoupCensus) -> Self {
        let job = SoupJob::Start(census.clone().into());
        let mut list = Self {
            census,
            kind: 0,
            rows: Vec::new(),
            list: List::new(super::PAGE),
            preview: None,
            next_job: None,
        };
        list.update(job);
        list
    }

    pub fn census(&self) -> &SoupCensus {
        &self.census
    }

    /// The name of the kind of object that is listed.
    pub fn kind_name(&self) -> &'static str {
        KINDS[self.kind].0
    }

    pub fn rows(&self) -> &[SoupSpecies] {
        &self.rows
    }

    pub fn list(&self) -> &List {
        &self.list
    }

    pub fn selected_row(&self) -> Option<usize> {
        self.list.moves().row(Some(0), self.rows.len())
    }

    pub fn selected(&self) -> Option<&SoupSpecies> {
        self.rows.get(self.selected_row()?)
    }

    pub fn preview(&self) -> Option<&Preview<String>> {
        self.preview.as_ref()
    }

    pub fn take_job(&mut self) -> Option<SoupJob> {
        self.next_job.take()
    }

    /// Shows what has been found by now. The selection stays on its object, however the rows move.
    pub fn update(&mut self, next_job: SoupJob) {
        let selected = self.selected().map(|species| species.apgcode.clone());
        let has_chosen = !self.list.moves().is_empty();
        self.census = next_job.census().clone();
        self.list_rows();
        self.next_job = Some(next_job);
        let row = self.rows.iter().position(|species| Some(&species.apgcode) == selected.as_ref());
        if let Some(row) = row.filter(|_| has_chosen) {
            self.list.reset();
            self.list.move_by(row as isize);
        }
    }

    fn list_rows(&mut self) {
        let (_, code_start) = KINDS[self.kind];
        let species = self.census.species().into_iter();
        let of_kind = species.filter(|species| species.apgcode.starts_with(code_start));
        // Among equally rare objects the first one found leads, so that the top row seldom changes.
        let order = |species: &SoupSpecies| (species.count, species.soup.number);
        self.rows = of_kind.cloned().sorted_by_key(order).collect();
    }

    /// Lists the next kind of object, or the previous one if `way` is left.
    fn change_kind(&mut self, way: Direction) {
        let distance = if way == Direction::Left { KINDS.len() - 1 } else { 1 };
        self.kind = (self.kind + distance) % KINDS.len();
        self.list.reset();
        self.list_rows();
    }

    /// Keeps the preview on the selected object, and shows its next frame when that is due.
    pub fn animate(&mut self, now: Duration) {
        let apgcode = self.selected().map(|species| species.apgcode.clone());
        self.preview.take_if(|preview| Some(preview.subject()) != apgcode.as_ref());
        if let Some(preview) = &mut self.preview {
            preview.animate(now);
        } else if let Some((apgcode, object)) = apgcode.zip(self.selected_object()) {
            let period = searches::period_of_apgcode(&apgcode);
            self.preview =
                Some(Preview::new(apgcode, Animation::looping(&object.world, period), now));
        }
    }

    pub(in crate::app::dialogs) fn press(&mut self, key: Key, keymap: &Keymap) -> DialogReply {
        let open = |pattern: Pattern| DialogReply::Submit(Request::OpenFound(pattern.into()));
        let keep =
            |pattern: Pattern| DialogReply::SubmitAndStayOpen(Request::KeepFound(pattern.into()));
        let reply = match key {
            Key::Esc => Some(DialogReply::Close),
            Key::Enter => self.selected_object().map(open),
            OPEN_SOUP_KEY => self.selected_soup().map(open),
            KEEP_KEY => self.selected_object().map(keep),
            Key::Arrow(way @ (Direction::Left | Direction::Right)) => {
                self.change_kind(way);
                None
            }
            _ if self.list.press(key, RowKeys::CursorKeys(keymap)) => None,
            _ => DialogReply::for_quit_key(key, keymap),
        };
        reply.unwrap_or(DialogReply::StayOpen)
    }

    pub(in crate::app::dialogs) fn click(&mut self, row: ListRow) -> DialogReply {
        self.list.select(row);
        DialogReply::StayOpen
    }

    pub(in crate::app::dialogs) fn hints() -> Hints {
        let optional = vec![
            List::hint(),
            Hint::left_and_right("kind"),
            Hint::fixed(OPEN_SOUP_KEY, "its soup"),
            Hint::fixed(KEEP_KEY, "keep"),
        ];
        Hints {
            optional,
            pinned: vec![Hint::fixed(Key::Enter, "open"), Hint::fixed(Key::Esc, "stop")],
        }
    }

    fn selected_object(&self) -> Option<Pattern> {
        let species = self.selected()?;
        let mut world = lifelens::read(species.apgcode.as_bytes(), None).ok()?.pattern.world;
        world.set_rule(self.census.kind().rule());
        let by_code = || width::shortened(&species.apgcode, MAX_NAME_WIDTH);
        let name = searches::title(species).map_or_else(by_code, String::from);
        let origin =
            format!("From the {} soup {}.", self.census.kind().symmetry_name(), species.soup);
        Some(Pattern::new(world, Notes::new(&name, "", [origin.as_str()])))
    }

    fn selected_soup(&self) -> Option<Pattern> {
        let SoupSpecies { apgcode, soup, .. } = self.selected()?;
        let kind = self.census.kind();
        let name = format!("{} soup {soup}", kind.symmetry_name());
        let notes = Notes::new(&name, "", [format!("It leaves {apgcode}.").as_str()]);
        Some(Pattern::new(kind.soup(&soup.to_string()), notes))
    }
}
