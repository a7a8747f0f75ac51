//! Pins each of the selector's decisions with a table of cases on both sides of its thresholds.

use std::num::NonZero;

use super::*;
use crate::grid::Size;
use crate::rule::Rule;
use StepperKind::{Flat, HashLife, Tiles};

const MEMORY: u64 = 1000;
const WALLS: Grid = Grid::Walls(Size::ONE_CELL);

/// The length of the job in these tests, in generations.
const JOB: u128 = 1000;

fn selector(algorithm: Algorithm, grid: Grid) -> Selector {
    Selector::new(
        Settings { algorithm, threads: NonZero::<usize>::MIN, memory: MEMORY },
        grid,
        Rule::default(),
    )
}

/// A selector with a free choice and this many threads, which has seen this much work.
fn after_work(threads: usize, worked: Seconds) -> Selector {
    let mut selector = selector(Algorithm::Auto, WALLS);
    selector.settings.threads = NonZero::new(threads).unwrap();
    selector.record_work(worked);
    selector
}

/// A world with one cell in each of this many different tiles, and a short job.
fn sparse_world(tiles: u128) -> WorldStats {
    WorldStats {
        grid_tiles: u128::MAX,
        occupied_tiles: tiles,
        stored_tiles: tiles,
        occupied_cells: tiles,
        generations_left: JOB,
    }
}

/// The tile stepper on one thread, with this much time to go.
fn active(time_left: Seconds) -> ActiveStats {
    ActiveStats {
        kind: Tiles,
        pace: time_left / JOB as f64,
        generations_left: JOB,
        elapsed: 1e9,
        uses_threads: false,
        bytes: 0,
        has_challenger: false,
    }
}

/// A challenger that is level with `active`, and `slowdown` times as slow.
fn challenger(active: &ActiveStats, slowdown: f64, elapsed: Seconds) -> ChallengerStats {
    ChallengerStats { pace: slowdown * active.pace, generations_left: JOB, elapsed }
}

/// A race that cost nothing, in which the rival's pace promised to finish in `time_left`.
fn race(kind: StepperKind, time_left: Seconds, tiles: u128) -> RaceResult {
    RaceResult { kind, pace: Some(time_left / JOB as f64), tiles, cost: 0.0 }
}

fn race_tile_limit(selector: &Selector, time_left: Seconds) -> u128 {
    match selector.plan_comparison(Flat, &active(time_left)) {
        Comparison::Race { tile_limit } => tile_limit,
        other => panic!("expected a race, not {other:?}"),
    }
}

#[test]
fn the_first_choice_follows_the_look_of_the_world() {
    let cases = [
        // The grid, its tiles, the occupied tiles, the stored tiles, and the choice.
        (WALLS, 404, 100, 100, Flat),
        (WALLS, 405, 100, 100, Tiles),
        (WALLS, 4, 0, 0, Flat),
        (WALLS, 404, 100, 1, Flat),
        (WALLS, 9999, 100, 50, Tiles),
        (WALLS, 9999, 101, 50, HashLife),
        (Grid::Endless, u128::MAX, 0, 0, Tiles),
        (Grid::Endless, u128::MAX, 101, 50, HashLife),
    ];
    for (grid, grid_tiles, occupied_tiles, stored_tiles, expected) in cases {
        let world = WorldStats { grid_tiles, stored_tiles, ..sparse_world(occupied_tiles) };
        let choice = selector(Algorithm::Auto, grid).first_choice(world);
        assert_eq!(choice, Ok(expected), "{world:?}");
    }
}

#[test]
fn a_long_job_starts_with_hashlife_and_a_soup_needs_a_longer_one() {
    let cases = [
        // The tiles, the cells in each, the generations, and the choice.
        (64, 95, (1 << 13) - 1, Tiles),
        (64, 95, 1 << 13, HashLife),
        (63, 96, 1 << 13, HashLife),
        (64, 96, (1 << 16) - 1, Tiles),
        (64, 96, 1 << 16, HashLife),
    ];
    for (tiles, cells, generations_left, expected) in cases {
        let world =
            WorldStats { occupied_cells: tiles * cells, generations_left, ..sparse_world(tiles) };
        let choice = selector(Algorithm::Auto, Grid::Endless).first_choice(world);
        assert_eq!(choice, Ok(expected), "{world:?}");
    }
}

#[test]
fn the_first_choice_obeys_the_settings_and_avoids_failed_steppers() {
    let repetitive = WorldStats { grid_tiles: 9999, stored_tiles: 1, ..sparse_world(100) };
    let cases: [(_, _, &[_], _); 9] = [
        // The setting, the grid, the steppers that have failed, and the choice.
        (Algorithm::Auto, WALLS, &[HashLife], Ok(Tiles)),
        (Algorithm::Auto, WALLS, &[HashLife, Tiles], Ok(Flat)),
        (Algorithm::Auto, Grid::Endless, &[HashLife, Tiles], Err(EngineError::Memory(MEMORY))),
        (Algorithm::Tiles, WALLS, &[], Ok(Tiles)),
        (Algorithm::Tiles, WALLS, &[Tiles], Ok(Flat)),
        (Algorithm::Tiles, WALLS, &[Tiles, Flat], Err(EngineError::Tiles(MEMORY))),
        (Algorithm::HashLife, Grid::Endless, &[], Ok(HashLife)),
        (Algorithm::HashLife, Grid::Endless, &[HashLife], Err(EngineError::Memory(MEMORY))),
        (Algorithm::HashLife, WALLS, &[], Err(EngineError::Edges(WALLS))),
    ];
    for (algorithm, grid, failed, expected) in cases {
        let mut selector = selector(algorithm, grid);
        for &kind in failed {
            selector.record_failure(kind, StepError::OutOfMemory);
        }
        assert_eq!(selector.first_choice(repetitive), expected, "{algorithm:?}, {failed:?}");
    }
}

#[test]
fn a_review_forgives_being_near_an_edge_but_not_running_out_of_memory() {
    let mut selector = selector(Algorithm::Auto, WALLS);
    selector.record_failure(HashLife, StepError::NearEdge);
    selector.record_failure(Flat, StepError::OutOfMemory);
    assert_eq!(selector.candidates(), [Tiles]);
    assert_eq!(selector.start_review(), [Tiles, HashLife]);
}

#[test]
fn reviews_get_rarer_as_the_work_goes_on() {
    assert!(!after_work(1, 0.0).is_review_due());
    // The time worked, and the wait for the next review.
    for (worked, wait) in [(1e-6, 100e-6), (0.8, 0.1), (100.0, 0.25)] {
        let mut selector = after_work(1, worked);
        assert!(selector.is_review_due());
        selector.start_review();
        selector.record_work(0.99 * wait);
        assert!(!selector.is_review_due(), "after {worked} s");
        selector.record_work(0.02 * wait);
        assert!(selector.is_review_due(), "after {worked} s");
    }
}

#[test]
fn hashlife_gets_a_trial_and_the_others_a_race() {
    let race = Comparison::Race { tile_limit: 0 };
    let cases = [
        // The active stepper, whether a trial is under way, the rival, and the comparison.
        (Tiles, false, Tiles, Comparison::Skip),
        (Tiles, false, Flat, race),
        (Tiles, true, Flat, race),
        (Tiles, false, HashLife, Comparison::Trial),
        (Tiles, true, HashLife, Comparison::Skip),
        (HashLife, false, Tiles, race),
        (HashLife, false, HashLife, Comparison::Skip),
    ];
    for (kind, has_challenger, rival, expected) in cases {
        let active = ActiveStats { kind, has_challenger, ..active(1.0) };
        let comparison = after_work(1, 0.0).plan_comparison(rival, &active);
        assert_eq!(comparison, expected, "{rival:?} against {active:?}");
    }
}

#[test]
fn a_race_is_limited_by_the_time_worked_and_the_time_left() {
    let cases = [
        // The time worked, the time left, and the limit on tiles.
        (0.001, 100.0, 0),
        (1.0, 100.0, 66_583),
        (1.0, 0.02, 16_583),
        (1.0, 0.0, 0),
    ];
    for (worked, time_left, expected) in cases {
        let limit = race_tile_limit(&after_work(1, worked), time_left);
        assert_eq!(limit, expected, "after {worked} s, with {time_left} s left");
    }
}

#[test]
fn a_costly_race_delays_the_next_even_if_the_rival_failed() {
    let cases = [
        // The cost of a race after 1 s of work, the work since, and the limit on tiles.
        (0.0, 0.0, 0),
        (0.0, 1.0, 66_583),
        (0.2, 4.0, 0),
        (0.2, 5.0, 66_583),
    ];
    for (cost, work_since, expected) in cases {
        let mut selector = after_work(1, 1.0);
        let failed = RaceResult { kind: Flat, pace: None, tiles: 0, cost };
        assert_eq!(selector.judge_race(&active(100.0), &failed), RaceVerdict::Stay);
        selector.record_work(work_since);
        assert_eq!(race_tile_limit(&selector, 100.0), expected, "{work_since} s after {cost} s");
    }
}

#[test]
fn a_rival_must_be_clearly_faster_to_win_a_race() {
    use RaceVerdict::{Stay, Switch};
    let cases = [
        // The active stepper and its time left, the race, and the verdict.
        (Tiles, 100.0, race(Flat, 84.9, 0), Switch),
        (Tiles, 100.0, race(Flat, 85.1, 0), Stay),
        // Converting a million tiles takes 0.6 s.
        (Tiles, 100.0, race(Flat, 84.3, 1_000_000), Switch),
        (Tiles, 100.0, race(Flat, 84.5, 1_000_000), Stay),
        // In a hopeless job the flat stepper's time counts for a hundredth.
        (Tiles, 1e6, race(Flat, 84e6, 0), Switch),
        (Tiles, 1e6, race(Flat, 86e6, 0), Stay),
        (Flat, 1e8, race(Tiles, 0.84e6, 0), Switch),
        (Flat, 1e8, race(Tiles, 0.86e6, 0), Stay),
        // The discounted time is never less than an hour.
        (Tiles, 4240.0, race(Flat, 10_000.0, 0), Switch),
        (Tiles, 4230.0, race(Flat, 10_000.0, 0), Stay),
    ];
    for (kind, time_left, race, expected) in cases {
        let active = ActiveStats { kind, ..active(time_left) };
        assert_eq!(after_work(1, 1.0).judge_race(&active, &race), expected, "{race:?}");
    }
}

#[test]
fn hashlife_has_time_to_learn_before_it_loses_a_race() {
    // HashLife's slowdown and its allowance, against a rival that would need 100 s.
    for (slowdown, allowance) in [(2.0, 30.0), (4.0, 15.0), (1000.0, 7.5)] {
        let mut selector = after_work(1, allowance);
        let mut verdict = |elapsed| {
            let active = ActiveStats { kind: HashLife, elapsed, ..active(slowdown * 100.0) };
            selector.judge_race(&active, &race(Tiles, 100.0, 0))
        };
        assert_eq!(verdict(0.99 * allowance), RaceVerdict::Stay, "{slowdown}");
        assert_eq!(verdict(1.01 * allowance), RaceVerdict::Switch, "{slowdown}");
        assert!(!selector.can_afford_trial(&active(100.0), 0), "a trial follows at once");
    }
}

#[test]
fn a_series_of_small_jobs_counts_as_one_long_job() {
    let short_job = active(100e-6);
    let race = race(Flat, 50e-6, 0);
    let mut selector = after_work(1, 1.0);
    assert_eq!(selector.judge_race(&short_job, &race), RaceVerdict::Stay);
    selector.record_job(JOB);
    assert_eq!(selector.judge_race(&short_job, &race), RaceVerdict::Stay);
    selector.record_job(JOB);
    assert_eq!(selector.judge_race(&short_job, &race), RaceVerdict::Switch);
}

#[test]
fn a_trial_needs_memory_and_a_job_that_is_worth_the_conversion() {
    let cases = [
        // The threads, the time worked, the time left, the bytes held, the tiles, and the answer.
        (2, 0.0, 100.0, 500, 0, true),
        (2, 0.0, 100.0, 501, 0, false),
        // The allowance with an idle thread is half of the whole job.
        (2, 0.0, 0.00161, 0, 0, true),
        (2, 0.0, 0.00159, 0, 0, false),
        (2, 0.0, 19.3, 0, 1_000_000, true),
        (2, 0.0, 19.1, 0, 1_000_000, false),
        // The allowance with one thread is 15% of the whole job.
        (1, 0.0, 65.0, 0, 1_000_000, true),
        (1, 0.0, 63.0, 0, 1_000_000, false),
        (1, 55.0, 10.0, 0, 1_000_000, true),
        (1, 1000.0, 9.5, 0, 1_000_000, false),
    ];
    for case @ (threads, worked, time_left, bytes, tiles, expected) in cases {
        let active = ActiveStats { bytes, ..active(time_left) };
        let answer = after_work(threads, worked).can_afford_trial(&active, tiles);
        assert_eq!(answer, expected, "{case:?}");
    }
}

#[test]
fn a_longer_trial_is_followed_by_a_longer_pause() {
    let cases = [
        // The threads, the length of the last trial, the tiles, and the pause. The whole job takes
        // 1000 s.
        (2, 10.0, 0, 9.6),
        (2, 20.0, 0, 38.4),
        (1, 10.0, 0, 32.0),
        // The pause has a ceiling.
        (2, 100.0, 0, 400.0),
        (1, 60.0, 0, 800.0),
        // The pause always pays for the conversion.
        (2, 0.001, 1_000_000, 15.0),
    ];
    for case @ (threads, length, tiles, pause) in cases {
        for (waited, expected) in [(0.99 * pause, false), (1.01 * pause, true)] {
            let mut selector = after_work(threads, 100.0);
            selector.record_trial_end(length);
            selector.record_work(waited);
            let answer = selector.can_afford_trial(&active(900.0 - waited), tiles);
            assert_eq!(answer, expected, "{case:?} after {waited} s");
        }
    }
}

#[test]
fn the_challenger_gets_a_short_head_start() {
    let cases = [
        // The time left, the time that the challenger has worked, and the mode.
        (100.0, 0.19, TrialMode::ChallengerFirst),
        (100.0, 0.21, TrialMode::Equal),
        (1e9, 0.49, TrialMode::ChallengerFirst),
        (1e9, 0.51, TrialMode::Equal),
    ];
    for case @ (time_left, elapsed, expected) in cases {
        let active = active(time_left);
        let mode = after_work(1, 0.0).trial_mode(&active, &challenger(&active, 1.0, elapsed));
        assert_eq!(mode, expected, "{case:?}");
    }
}

#[test]
fn the_challenger_takes_over_when_it_is_ahead_and_faster_or_has_finished() {
    let cases = [
        // The challenger's generations left, its slowdown, its time worked, and the verdict.
        (JOB - 1, 0.99, 0.0, TrialVerdict::Promote),
        (JOB - 1, 0.99, 1e9, TrialVerdict::Promote),
        (JOB - 1, 1.01, 0.0, TrialVerdict::Continue),
        (JOB, 0.5, 0.0, TrialVerdict::Continue),
        (0, 50.0, 0.0, TrialVerdict::Promote),
    ];
    for case @ (generations_left, slowdown, elapsed, expected) in cases {
        let active = active(100.0);
        let challenger =
            ChallengerStats { generations_left, ..challenger(&active, slowdown, elapsed) };
        assert_eq!(after_work(2, 0.0).judge_trial(&active, &challenger), expected, "{case:?}");
    }
}

#[test]
fn a_trial_ends_when_its_allowance_is_used_up() {
    let cases = [
        // The threads, whether the active stepper uses them, the slowdown, and the allowance.
        // The job takes 100 s.
        (1, false, 2.0, 15.0),
        (1, true, 2.0, 4.0),
        (2, false, 2.0, 50.0),
        (3, true, 2.0, 4.0),
        (4, true, 2.0, 50.0),
        // A slow challenger gets less, down to a quarter.
        (2, false, 0.5, 50.0),
        (2, false, 4.0, 25.0),
        (2, false, 1000.0, 12.5),
    ];
    for case @ (threads, uses_threads, slowdown, allowance) in cases {
        let mut selector = after_work(threads, 40.0);
        selector.record_trial_start();
        let active = ActiveStats { uses_threads, ..active(60.0) };
        let verdict =
            |elapsed| selector.judge_trial(&active, &challenger(&active, slowdown, elapsed));
        assert_eq!(verdict(0.99 * allowance), TrialVerdict::Continue, "{case:?}");
        assert_eq!(verdict(1.01 * allowance), TrialVerdict::Dismiss, "{case:?}");
    }
}

#[test]
fn a_lagging_challenger_restarts_from_the_present() {
    let cases = [
        // The work since the trial started at 1 s, the challenger's generations left, its slowdown,
        // and the verdict.
        (2.09, JOB, 3.9, TrialVerdict::Continue),
        (2.11, JOB, 3.9, TrialVerdict::Restart),
        (2.009, JOB, 4.1, TrialVerdict::Continue),
        (2.011, JOB, 4.1, TrialVerdict::Restart),
        (9.0, JOB + 1, 0.99, TrialVerdict::Continue),
        (9.0, JOB + 1, 1.01, TrialVerdict::Restart),
        (9.0, JOB - 1, 3.9, TrialVerdict::Continue),
    ];
    for case @ (work_since, generations_left, slowdown, expected) in cases {
        let mut selector = after_work(2, 1.0);
        selector.record_trial_start();
        selector.record_work(work_since);
        let active = active(100.0);
        let challenger = ChallengerStats { generations_left, ..challenger(&active, slowdown, 0.0) };
        assert_eq!(selector.judge_trial(&active, &challenger), expected, "{case:?}");
    }
}

#[test]
fn the_first_choice_follows_the_family_of_the_rule() {
    for (rule, expected) in
        [("345/2/4", Tiles), ("WireWorld", HashLife), ("Bugs", StepperKind::Larger)]
    {
        let selector = Selector::new(Settings::default(), Grid::Endless, rule.parse().unwrap());
        assert_eq!(selector.first_choice(sparse_world(9)), Ok(expected), "{rule}");
    }
}
