//! The job table and the jobs themselves: progress, cancelling, and outcomes that come too late.

use lifelens::{Fate, Settings};

use super::*;
use crate::app::jobs::advance::AdvanceJob;
use crate::app::jobs::engine_cache::EngineCache;
use crate::app::jobs::identify::IdentifyJob;
use crate::app::jobs::job::Purpose;
use crate::app::jobs::monitor::Progress;
use crate::app::jobs::replay::ReplayJob;
use crate::app::jobs::table::Ticket;
use crate::app::testing::RecordingMonitor;

const MEMORY: u64 = 1 << 28;

impl Simulator {
    fn ticket(&self, purpose: Purpose) -> Ticket {
        self.app.jobs().ticket(purpose).expect("such a job is pending")
    }
}

fn world_of(source: &str) -> World {
    opened(source).unwrap().reading.pattern.world
}

#[test]
fn esc_cancels_an_edit_and_its_late_outcome_is_ignored() {
    let mut simulator = Simulator::of("9 9 0");
    let fill = simulator.hold_jobs().run(FillAtRandom).ticket(Purpose::Edit);
    assert_eq!(simulator.tick(1000).run(Cancel).cancelled, [fill]);
    assert_eq!(simulator.jobs.len(), 1, "the job still finishes");
    assert_eq!(simulator.finish_jobs().live(), 0);
}

#[test]
fn esc_never_cancels_a_save() {
    let mut simulator = Simulator::of("glider");
    let save = simulator.hold_jobs().answer(Save, "").ticket(Purpose::Save);
    assert!(!simulator.tick(1000).run(Cancel).cancelled.contains(&save));
    assert_eq!(simulator.finish_jobs().notice(), "Saved glider.rle");
}

#[test]
fn esc_cancels_an_image_and_nothing_is_written() {
    let mut simulator = Simulator::of("acorn");
    let image = simulator.hold_jobs().answer(Save, "x.gif").ticket(Purpose::Export);
    assert!(simulator.tick(1000).run(Cancel).cancelled.contains(&image));

    let index = simulator.jobs.iter().position(|(ticket, _)| *ticket == image).unwrap();
    let (_, job) = simulator.jobs.remove(index).unwrap();
    let mut monitor = RecordingMonitor { cancel_after: Some(0), ..RecordingMonitor::default() };
    let mut engine = EngineCache::new(Settings::default());
    assert!(job.run(&mut engine, &mut simulator.files, &mut monitor).is_err());
    assert!(simulator.files.contents.is_empty());
}

#[test]
fn work_that_is_no_longer_needed_is_cancelled() {
    let mut simulator = Simulator::of("acorn");
    let identification = simulator.tick(0).ticket(Purpose::Identify);
    assert!(simulator.run(Toggle).cancelled.contains(&identification));

    let advance = simulator.hold_jobs().run(PlayOrPause).ticket(Purpose::Advance);
    assert!(simulator.run(PlayOrPause).cancelled.contains(&advance));

    let listing = simulator.run(Open).ticket(Purpose::List);
    assert!(simulator.press(Key::Esc).cancelled.contains(&listing));

    simulator.finish_jobs().run(CycleColouring).run_times(50, StepForward);
    let replay = simulator.ticket(Purpose::Replay);
    assert!(simulator.run(Rewind).cancelled.contains(&replay));
}

#[test]
fn the_table_holds_the_progress_of_pending_jobs_only() {
    let progress = Progress { done: 7, total: None };
    let mut simulator = Simulator::of("acorn");
    let first = simulator.tick(0).ticket(Purpose::Identify);
    simulator.act(Action::JobProgressed(first, progress));
    assert_eq!(simulator.app.jobs().progress(Purpose::Identify), Some(progress));

    simulator.run(Toggle).act(Action::JobProgressed(first, progress));
    assert_eq!(simulator.app.jobs().progress(Purpose::Identify), None);
}

#[test]
fn an_identification_reports_its_progress_and_stops_when_cancelled() {
    let job = || IdentifyJob { world: world_of("acorn"), memory: MEMORY };
    let mut monitor = RecordingMonitor::default();
    assert_eq!(job().run(&mut monitor).unwrap().fate.since(), Some(5206));
    assert!(monitor.reports.len() > 2);
    assert!(monitor.reports.is_sorted_by_key(|progress| progress.done));

    let mut monitor = RecordingMonitor { cancel_after: Some(2), ..RecordingMonitor::default() };
    assert!(matches!(job().run(&mut monitor).unwrap().fate, Fate::Unknown));
}

#[test]
fn a_replay_reports_its_progress_and_stops_when_cancelled() {
    let job = || ReplayJob {
        from: world_of("acorn"),
        generations: 10..30,
        cell: Point::default(),
        worlds_wanted: 0,
        memory: MEMORY,
    };
    let mut monitor = RecordingMonitor::default();
    job().run(&mut monitor).unwrap();
    assert_eq!(monitor.reports.last(), Some(&Progress { done: 20, total: Some(20) }));

    let mut monitor = RecordingMonitor { cancel_after: Some(5), ..RecordingMonitor::default() };
    assert!(job().run(&mut monitor).is_err());
    assert_eq!(monitor.reports.len(), 5);
}

#[test]
fn an_advance_stops_early_when_cancelled() {
    let soup = Simulator::of("500 500 0").run(FillAtRandom).world().clone();
    let job = AdvanceJob { world: soup, generations: 2000, memory: MEMORY };
    let monitor = RecordingMonitor { cancel_after: Some(0), ..RecordingMonitor::default() };
    let advanced = job.run(&mut EngineCache::new(Settings::default()), &monitor);
    assert!(advanced.world.generation() < 2000);
}
