//! Plays the event loop's part for tests, with time, jobs and files under their control.

use std::collections::{HashMap, VecDeque};
use std::mem::discriminant;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use lifelens::{Engine, Pattern, Settings, library};

use crate::app::*;
use crate::files::autosave::{self, Draft};
use crate::files::storage::{OpenedPattern, Origin};

pub struct Harness {
    pub app: App,
    /// Started, and not yet performed.
    pub jobs: VecDeque<(Ticket, Job)>,
    /// The same for identifications and recalls, which end only when something waits for them.
    pub studies: VecDeque<(Ticket, Job)>,
    pub files: HashMap<PathBuf, Pattern>,
    /// All that were started. The last `keeper.writing()` have not ended.
    pub autosaves: Vec<Draft>,
    pub can_autosave: bool,
    pub clipboard: String,
    pub has_quit: bool,
}

impl Harness {
    /// The room for 20×39 cells and the sidebar.
    pub const VIEWPORT: Viewport = Viewport { columns: 102, rows: 20 };

    /// The most generations that one advance covers, as if its time had run out.
    pub const SLICE: u128 = 100;

    pub fn new(opened: OpenedPattern, viewport: Viewport) -> Self {
        Self::around(App::new(opened, Setup { room: viewport, ..Self::setup() }))
    }

    pub fn setup() -> Setup {
        Setup {
            room: Self::VIEWPORT,
            seed: 1,
            memory: 1 << 30,
            preferences: Preferences::default(),
        }
    }

    pub fn around(app: App) -> Self {
        Self {
            app,
            jobs: VecDeque::new(),
            studies: VecDeque::new(),
            files: HashMap::new(),
            autosaves: Vec::new(),
            can_autosave: true,
            clipboard: String::new(),
            has_quit: false,
        }
    }

    /// Starts from a library name, or from the text of a pattern.
    pub fn of(source: &str) -> Self {
        Self::new(opened(source).unwrap(), Self::VIEWPORT)
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        for effect in update(&mut self.app, action) {
            match effect {
                Effect::Start(ticket, job @ (Job::Identify(_) | Job::Recall(_))) => {
                    self.studies.retain(|(_, older)| discriminant(older) != discriminant(&job));
                    self.studies.push_back((ticket, job));
                }
                Effect::Start(ticket, job) => self.jobs.push_back((ticket, job)),
                Effect::Quit => self.has_quit = true,
                Effect::Autosave(draft) => self.autosaves.push(*draft),
                Effect::Copy(text) => self.clipboard = text,
                Effect::CaptureMouse(_) | Effect::Redraw | Effect::Suspend => {}
            }
        }
        let is_awaited =
            |(ticket, _): &_| self.app.queue.task.is_some_and(|task| task.ticket == *ticket);
        let awaited = self.studies.iter().position(is_awaited);
        self.jobs.extend(awaited.and_then(|at| self.studies.remove(at)));
        self
    }

    /// Types faster than any job ends. `\n` is Enter, `\x1b` Esc, `\t` Tab, `\x08` Backspace and
    /// `\x7f` Delete.
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.act(Action::Key(match key {
                '\n' => Key::Enter,
                '\x1b' => Key::Esc,
                '\t' => Key::Tab,
                '\x08' => Key::Backspace,
                '\x7f' => Key::Delete,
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
        while !self.jobs.is_empty() || self.app.keeper.writing() > 0 {
            if self.app.keeper.writing() > 0 {
                let result =
                    if self.can_autosave { Ok(()) } else { Err(anyhow!("here: disk full")) };
                self.act(Action::Autosaved(result));
            }
            self.finish_job();
        }
        self
    }

    /// Lets the background work end too.
    pub fn learn(&mut self) -> &mut Self {
        // The first action starts what the screen needs.
        self.act(Action::Tick(self.app.now)).settle();
        while !self.studies.is_empty() {
            self.jobs.append(&mut self.studies);
            self.settle();
        }
        self
    }

    pub fn finish_job(&mut self) -> &mut Self {
        let Some((ticket, job)) = self.jobs.pop_front() else { return self };
        let outcome = match job {
            Job::Compute(computation) => Self::compute(*computation),
            Job::Identify(study) => study.perform(|| true).map(Outcome::Identified),
            Job::Recall(recall) => recall.perform(|| true).map(Outcome::Recalled),
            Job::Disk(errand) => self.run(errand),
        };
        self.act(Action::Done(ticket, outcome.map(Box::new)))
    }

    fn compute(Computation { world, work, memory }: Computation) -> Result<Outcome> {
        let mut settings = Settings::default();
        settings.memory = memory;
        let mut engine = Engine::with_settings(&world, settings);
        Ok(match work {
            Work::Advance(generations) => {
                let stopped_by = engine.advance(generations.min(Self::SLICE)).err();
                Outcome::Advanced(Advanced::of(&mut engine, stopped_by))
            }
            Work::Edit(edit) => Outcome::Edited(edit.apply(world, &mut engine, memory)?),
            Work::Export => Outcome::Exported(jobs::export::text(world)),
        })
    }

    fn run(&mut self, errand: Errand) -> Result<Outcome> {
        Ok(match errand {
            Errand::Open(path) => Outcome::OpenedPattern(match self.files.get(&path) {
                Some(pattern) => OpenedPattern::without_file(pattern.clone(), Origin::File(path)),
                None => opened(&path.to_string_lossy()).context("no such file")?,
            }),
            Errand::Save(save) => {
                let Save { pattern, path, replaceable, .. } = &*save;
                ensure!(!path.starts_with("missing"), "no such folder");
                if self.files.contains_key(path) && replaceable.as_ref() != Some(path) {
                    return Ok(Outcome::NameTaken(save.path));
                }
                self.files.insert(path.clone(), pattern.clone());
                Outcome::Saved(*save)
            }
            Errand::List(Source::Folder(folder)) => {
                let name = |path: &PathBuf| {
                    let rest = path.to_str()?.strip_prefix(&folder)?;
                    Some(rest.split_inclusive('/').next()?.to_owned())
                };
                Outcome::Listed(
                    self.files.keys().filter_map(name).sorted().map(Choice::Name).collect(),
                )
            }
            Errand::List(Source::Autosaves) => Outcome::Listed(Vec::new()),
            Errand::Resume(path) => Outcome::ResumedAutosave(autosave::resume(&path)?),
        })
    }

    pub fn live(&self) -> u128 {
        self.app.world().live()
    }

    /// The live cells as RLE, wherever they are.
    pub fn shape(&self) -> String {
        jobs::export::text(self.app.world().clone()).unwrap().lines().skip(1).collect()
    }

    pub fn generation(&self) -> u128 {
        self.app.world().generation()
    }

    pub fn notice(&self) -> &str {
        self.app.notice.as_ref().map_or("", |notice| &notice.text)
    }
}

pub fn opened(source: &str) -> Result<OpenedPattern> {
    Ok(match library::find(source) {
        Some(pattern) => OpenedPattern::without_file(pattern, Origin::Named(source.into())),
        None => OpenedPattern {
            reading: lifelens::read(source.as_bytes(), None)?,
            origin: Origin::Stdin,
        },
    })
}
