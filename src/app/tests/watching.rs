//! Tests of what helps to watch a run: the choice of steps, the moving view, and hidden panels.

use std::collections::HashSet;

use super::*;
use crate::app::patterns::welcome;
use crate::app::tab::speed::Speed;

impl Simulator {
    /// Lets a running world show its next frame.
    fn next_frame(&mut self) -> &mut Self {
        let Some(due) = self.tab().playback().next_frame() else { return self };
        self.act(Action::Tick(due.max(self.app.now)))
    }

    fn play_frames(&mut self, frames: usize) -> &mut Self {
        self.finish_analysis().run(PlayOrPause);
        for _ in 0..frames {
            self.next_frame();
        }
        self
    }

    fn shows_every_cell(&self) -> bool {
        self.view().visible_cells().encloses(self.world().bounds().unwrap())
    }
}

/// Every speed that `slower` and `faster` lead to from the default.
fn all_speeds() -> Vec<Speed> {
    let from_default = |change: fn(Speed) -> Speed| {
        std::iter::successors(Some(Speed::default()), move |&speed| {
            Some(change(speed)).filter(|next| *next != speed)
        })
    };
    from_default(Speed::slower).chain(from_default(Speed::faster)).collect()
}

#[test]
fn an_oscillator_shows_all_its_phases_at_every_speed() {
    for (name, period) in [("blinker", 2), ("pulsar", 3), ("pentadecathlon", 15)] {
        for speed in all_speeds() {
            let setup = Setup { speed, ..Simulator::setup() };
            let mut simulator = Simulator::new(opened(name).unwrap(), setup);
            simulator.generations_per_job = u128::MAX;
            simulator.play_frames(0);
            let phases: HashSet<_> =
                (0..period).map(|_| simulator.next_frame().generation() % period).collect();
            assert_eq!(phases.len() as u128, period, "{name} at {speed:?}");
        }
    }
}

#[test]
fn speed_avoids_the_period_but_step_is_exact() {
    let step_after = |command, argument| {
        let mut simulator = Simulator::of("pulsar");
        let before = simulator.answer(command, argument).play_frames(1).generation();
        simulator.next_frame().generation() - before
    };
    assert_eq!(step_after(SetStep, "6"), 6);
    assert_eq!(step_after(SetSpeed, "360"), 7);
}

#[test]
fn a_spaceship_is_followed_unless_the_user_has_moved_the_view() {
    let mut simulator = Simulator::of("glider");
    assert!(simulator.play_frames(300).shows_every_cell());
    assert!(simulator.tab().is_following());

    let mut simulator = Simulator::of("glider");
    assert!(!simulator.run_all([PageLeft, PageRight]).play_frames(300).shows_every_cell());
}

#[test]
fn a_growing_pattern_can_be_kept_fitted() {
    assert!(!Simulator::of("r-pentomino").play_frames(400).shows_every_cell());
    assert!(Simulator::of("r-pentomino").run(ToggleKeepFitted).play_frames(400).shows_every_cell());
}

#[test]
fn a_run_pauses_when_everything_has_died() {
    let mut simulator = Simulator::of("diehard");
    assert!(simulator.play_frames(200).tab().playback().is_paused());
    assert_eq!(simulator.generation(), 130);
    assert_eq!(simulator.notice(), "Paused: all died by generation 130. r goes back");

    assert!(Simulator::of("5 5 0").play_frames(2).notice().contains("nothing is alive"));
}

#[test]
fn the_phase_counts_from_the_first_generation_that_comes_back() {
    let mut simulator = Simulator::of("pulsar");
    simulator.finish_analysis().run_times(4, StepForward).prepare_frame();
    assert_eq!(simulator.tab().phase().unwrap().index, 1);
    assert_eq!(simulator.tab().phases().iter().map(World::live).collect_vec(), [48, 56, 72]);
    assert_eq!(Simulator::of("r-pentomino").finish_analysis().tab().phase(), None);
}

#[test]
fn the_key_that_ends_watching_draws_nothing() {
    let mut simulator = Simulator::of("block");
    let view = simulator.view();
    assert!(!simulator.run(Watch).app.shows_sidebar());
    assert_eq!(simulator.run(Toggle).live(), 4);
    assert_eq!((simulator.app.is_watching(), simulator.view()), (false, view));
    assert!(simulator.run_all([Watch, Quit]).has_quit);
}

#[test]
fn the_welcome_stays_while_the_cursor_moves_and_a_first_cell_spoils_nothing() {
    for (rows, cols) in [(20, 27), (26, 37), (18, 39), (36, 62), (51, 82)] {
        let size = lifelens::Size::new(rows, cols).unwrap();
        let pattern = welcome::pattern(size, lifelens::Rule::default());
        let live = pattern.world.live();
        let opened = OpenedPattern::without_file(pattern, PatternOrigin::New);
        let mut simulator = Simulator::new(opened, Simulator::setup());
        simulator.app.show_welcome();
        assert!(simulator.run_all([MoveLeft, MoveRight]).app.shows_welcome());
        assert!(!simulator.run(Toggle).app.shows_welcome());
        assert_eq!(simulator.live(), live + 1);
        // All the periods divide 120.
        assert_eq!(simulator.run_times(120, StepForward).live(), live, "{rows}×{cols}");
    }
}
