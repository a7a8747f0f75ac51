//! Plays the event loop's part for tests, with time, jobs and files under their control.

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use lifelens::{Engine, Pattern, library};

use super::*;
use crate::storage::{Opened, Origin};

pub struct Harness {
    pub app: App,
    /// Started, and not yet performed.
    pub jobs: VecDeque<(Ticket, Job)>,
    pub files: HashMap<PathBuf, Pattern>,
    pub has_quit: bool,
}

impl Harness {
    /// The world inside the frame of an 80×24 screen.
    pub const VIEWPORT: Viewport = Viewport { columns: 78, rows: 20 };

    /// The most generations that one advance covers, as if its time had run out.
    pub const SLICE: u128 = 100;

    pub fn new(opened: Opened, viewport: Viewport) -> Self {
        let app = App::new(opened, viewport, 1);
        Self { app, jobs: VecDeque::new(), files: HashMap::new(), has_quit: false }
    }

    /// Starts from a library name, or from the text of a pattern.
    pub fn of(source: &str) -> Self {
        Self::new(opened(source).unwrap(), Self::VIEWPORT)
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        for effect in update(&mut self.app, action) {
            match effect {
                Effect::Start(ticket, job) => self.jobs.push_back((ticket, *job)),
                Effect::Quit => self.has_quit = true,
                Effect::Redraw | Effect::Suspend => {}
            }
        }
        self
    }

    /// Types faster than any job ends. `\n` is Enter, `\x1b` Esc, `\t` Tab and `\x08` Backspace.
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.act(Action::Key(match key {
                '\n' => Key::Enter,
                '\x1b' => Key::Esc,
                '\t' => Key::Tab,
                '\x08' => Key::Backspace,
                other => Key::Char(other),
            }));
        }
        self
    }

    /// Types so slowly that all jobs end after each key.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.rush(&key.to_string()).settle();
        }
        self
    }

    pub fn tick(&mut self, millis: u64) -> &mut Self {
        self.act(Action::Tick(Duration::from_millis(millis)))
    }

    pub fn settle(&mut self) -> &mut Self {
        while !self.jobs.is_empty() {
            self.finish_job();
        }
        self
    }

    pub fn finish_job(&mut self) -> &mut Self {
        let Some((ticket, job)) = self.jobs.pop_front() else { return self };
        let outcome = self.perform(job).map(Box::new);
        self.act(Action::Done(ticket, outcome))
    }

    fn perform(&mut self, job: Job) -> Result<Outcome> {
        Ok(match job {
            Job::Advance(world, generations) => {
                let mut engine = Engine::new(&world);
                let stopped_by = engine.advance(generations.min(Self::SLICE)).err();
                let (world, wall_hit) = (engine.world(), engine.wall_hit());
                Outcome::Advanced(Advanced { world, wall_hit, stopped_by })
            }
            Job::Edit(world, edit) => Outcome::Edited(edit.apply(world)?),
            Job::Open(path) => Outcome::Opened(match self.files.get(&path) {
                Some(pattern) => Opened::made(pattern.clone(), Origin::File(path)),
                None => opened(&path.to_string_lossy()).context("no such file")?,
            }),
            Job::Save(Save { pattern, path, format, replaceable }) => {
                ensure!(!path.starts_with("missing"), "no such folder");
                if self.files.contains_key(&path) && replaceable.as_ref() != Some(&path) {
                    return Ok(Outcome::NameTaken(path));
                }
                self.files.insert(path.clone(), pattern);
                Outcome::Saved(path, format)
            }
        })
    }

    pub fn generation(&self) -> u128 {
        self.app.world().generation()
    }

    pub fn notice(&self) -> &str {
        self.app.notice.as_ref().map_or("", |notice| &notice.text)
    }
}

pub fn opened(source: &str) -> Result<Opened> {
    Ok(match library::find(source) {
        Some(pattern) => Opened::made(pattern, Origin::Named(source.into())),
        None => Opened { reading: lifelens::read(source.as_bytes(), None)?, origin: Origin::Stdin },
    })
}
