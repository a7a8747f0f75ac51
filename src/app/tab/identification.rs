//! Keeps the world's identity up to date, in the background.
//!
//! A run is identified once, from its start, since stepping cannot change its fate. Every answer is
//! kept with its subject, and is shown only while that is the world on the screen.

use lifelens::{Fate, Identity, Rect, World};

use crate::app::action::Ticket;
use crate::app::jobs::job::{Job, Study};
use crate::app::state::{App, Mode};
use crate::app::tab::history::Revision;
use crate::app::tools::stamp::lifted;
use crate::text::description::Description;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) struct Subject {
    revision: Revision,
    generation: u128,
    /// The selection, else everything.
    area: Option<Rect>,
}

/// An identity, or why there is none.
type Answer = Result<Identity, String>;

#[derive(Default)]
pub struct Inquiry {
    awaited: Option<(Ticket, Subject)>,
    of_world: Option<(Subject, Answer)>,
    of_selection: Option<(Subject, Answer)>,
}

#[derive(Clone, Copy)]
pub enum Finding<'a> {
    Awaited,
    Found(Description<'a>),
    Failed(&'a str),
}

impl<'a> Finding<'a> {
    pub fn account(self) -> Option<Description<'a>> {
        if let Self::Found(account) = self { Some(account) } else { None }
    }
}

impl Inquiry {
    pub(in crate::app) fn awaits(&self, ticket: Ticket) -> bool {
        self.awaited.is_some_and(|(awaited, _)| awaited == ticket)
    }

    pub(in crate::app) fn receive(&mut self, mut answer: Answer) {
        let Some((_, subject)) = self.awaited.take() else { return };
        let slot = if subject.area.is_some() { &mut self.of_selection } else { &mut self.of_world };
        // A search that goes on, and still finds no end, is of the same pattern.
        if let (Some((before, Ok(earlier))), Ok(identity @ Identity { fate: Fate::Unknown, .. })) =
            (&slot, &mut answer)
            && (before.revision, before.area) == (subject.revision, None)
        {
            identity.entry = identity.entry.or(earlier.entry);
        }
        *slot = Some((subject, answer));
    }
}

impl App {
    /// What is known of the cells in `area`, or of the whole world.
    pub fn finding(&self, area: Option<Rect>) -> Finding<'_> {
        let subject = self.subject(area);
        let Inquiry { of_world, of_selection, .. } = &self.inquiry;
        match of_world.iter().chain(of_selection).find(|(answered, _)| *answered == subject) {
            Some((_, Ok(identity))) => {
                Finding::Found(Description { identity, first_generation: subject.generation })
            }
            Some((_, Err(cause))) => Finding::Failed(cause),
            None => Finding::Awaited,
        }
    }

    fn subject(&self, area: Option<Rect>) -> Subject {
        let (revision, shown) = (self.history.revision(), self.world().generation());
        let at = |generation| Subject { revision, generation, area };
        let applies = |it: &Subject| *it == at(it.generation) && it.generation <= shown;
        let awaited = self.inquiry.awaited.map(|(_, subject)| subject).filter(applies);
        match (awaited, self.inquiry.of_world.as_ref().filter(|(it, _)| applies(it))) {
            _ if area.is_some() => at(shown),
            (Some(subject), _) => subject,
            // A search that gave up begins again once the run has stopped beyond it.
            (_, Some((subject, Ok(identity))))
                if !self.player.is_moving()
                    && is_overtaken(identity, shown - subject.generation) =>
            {
                at(shown)
            }
            (_, Some((subject, _))) => *subject,
            _ => at(self.history.start().generation()),
        }
    }

    /// Has `area` identified, unless that is done. Returns the job that will answer.
    pub(in crate::app) fn inquire(&mut self, area: Option<Rect>) -> Option<Ticket> {
        let subject = self.subject(area);
        if !matches!(self.finding(area), Finding::Awaited) {
            return None;
        }
        if self.inquiry.awaited.is_none_or(|(_, awaited)| awaited != subject) {
            let study = Study { world: self.world_of(subject), memory: self.budget.study() };
            self.inquiry.awaited = Some((self.outbox.start(Job::Identify(study.into())), subject));
        }
        self.inquiry.awaited.map(|(ticket, _)| ticket)
    }

    /// Asks for what the screen shows, but never in place of what an order waits for.
    pub(in crate::app) fn keep_inquiring(&mut self) {
        let is_taken = self.queue.task.is_some_and(|task| self.inquiry.awaits(task.ticket));
        match &self.mode {
            _ if is_taken => {}
            Mode::Report(_) => {
                // What is in a selection must hold still.
                if self.selection().is_some() && self.player.is_running() {
                    self.player.pause();
                }
                self.inquire(self.selection());
            }
            _ if self.shows_sidebar() => drop(self.inquire(None)),
            _ => {}
        }
    }

    /// A selection is set free on the endless plane, unless it is all of the grid.
    fn world_of(&self, Subject { generation, area, .. }: Subject) -> World {
        let world = self.world();
        match area {
            Some(area) if !area.encloses(world.grid().limits()) => lifted(world, area),
            _ if generation == world.generation() => world.clone(),
            _ => self.history.start().clone(),
        }
    }
}

fn is_overtaken(identity: &Identity, steps: u128) -> bool {
    matches!(identity.fate, Fate::Unknown) && steps >= identity.looked.max(1).into()
}
