//! Several worlds in tabs.

use super::*;
use crate::app::tab::Tab;
use crate::files::autosave::MAX_TABS;

/// A tab for each of these library patterns, with the first shown.
fn tabs_of(names: &[&str]) -> Simulator {
    let mut simulator = Simulator::of(names[0]);
    for name in &names[1..] {
        simulator.app.open_tab(opened(name).unwrap()).unwrap();
    }
    simulator.app.show_tab(0);
    simulator.tick(0);
    simulator
}

fn populations(simulator: &Simulator) -> Vec<u128> {
    simulator.tabs().map(|tab| tab.world().live()).collect()
}

#[test]
fn the_next_and_the_previous_tab_go_round() {
    let mut simulator = tabs_of(&["glider", "block", "pulsar"]);
    let shown =
        [NextTab, NextTab, NextTab, PreviousTab].map(|command| simulator.run(command).live());
    assert_eq!(shown, [4, 48, 5, 48]);
    assert_eq!(simulator.answer(ShowTab, "2").live(), 4);
    assert_eq!(simulator.answer(ShowTab, "4").notice(), "There is no such tab among the 3 tabs");
}

#[test]
fn a_new_tab_opens_beside_the_shown_one_and_closing_it_leads_back() {
    let mut simulator = tabs_of(&["glider", "block"]);
    assert_eq!(populations(simulator.run(NewTab)), [5, 0, 4]);
    assert_eq!(simulator.run(CloseTab).live(), 5);
    assert_eq!(populations(simulator.run(CloseTab)), [4]);
    assert_eq!(simulator.run(CloseTab).notice(), "This is the only tab: q quits");
}

#[test]
fn each_tab_has_its_own_history_and_they_share_the_clipboard() {
    let mut simulator = tabs_of(&["glider", "block"]);
    simulator.run_all([SelectAll, CopyCells, Clear, NextTab, Undo]);
    assert_eq!(simulator.notice(), "Nothing to undo");
    assert_eq!(populations(simulator.run_all([Paste, MoveFarRight, Toggle])), [0, 9]);
    assert_eq!(populations(simulator.run_all([NextTab, Undo])), [5, 9]);
}

#[test]
fn only_the_shown_tab_steps_and_a_hidden_run_goes_on_when_it_is_shown() {
    let mut simulator = tabs_of(&["glider", "blinker"]);
    let left_at = simulator.run(PlayOrPause).tick(100).generation();
    simulator.hold_jobs().tick(200).run(NextTab).finish_jobs().tick(5000);
    assert_eq!(simulator.tabs().map(|tab| tab.world().generation()).collect_vec(), [left_at, 0]);
    assert!(simulator.run(NextTab).tick(5100).generation() > left_at);
}

#[test]
fn a_duplicate_has_the_run_and_the_view_but_no_file() {
    let mut simulator = Simulator::of("r-pentomino");
    simulator.answer(Save, "r.rle").run_times(30, StepForward).run_all([ZoomOut, MoveUp]);
    let original = (simulator.world().clone(), simulator.cursor(), simulator.view());
    simulator.run(DuplicateTab);
    assert_eq!((simulator.world().clone(), simulator.cursor(), simulator.view()), original);
    assert_eq!(simulator.tab().document().suggested_path(), Path::new("r-copy.rle"));
    assert_eq!(simulator.run(Rewind).live(), 5);
    assert!(!simulator.tab().is_unsaved());
    assert!(simulator.run_all([Toggle, DuplicateTab]).tabs().skip(1).all(Tab::is_unsaved));
}

#[test]
fn a_comparison_counts_the_differences_from_either_side_until_its_tab_closes() {
    let counts = |simulator: &Simulator| {
        let differences = simulator.app.comparison()?.differences?;
        Some((differences.only_here.live(), differences.only_there.live()))
    };
    let mut simulator = Simulator::of("glider");
    simulator.run_all([DuplicateTab, MoveFarRight]).draw_line(3);
    assert_eq!(counts(simulator.run(Compare)), Some((3, 0)));
    assert_eq!(counts(simulator.run(NextTab)), Some((0, 3)));
    assert_eq!(counts(simulator.run(Compare)), None);
    assert_eq!(counts(simulator.answer(Compare, "2").run(CloseTab)), None);
}

#[test]
fn a_closed_drawing_is_autosaved() {
    let mut simulator = Simulator::of("20 20 0");
    simulator.run(NewTab).draw_line(7).run(CloseTab);
    assert_eq!(simulator.notice(), "Closed: :resume brings it back");
    assert_eq!(simulator.autosaved_populations().last(), Some(&7));
}

#[test]
fn a_closed_tab_that_cannot_be_autosaved_comes_back_once() {
    let mut simulator = Simulator::of("20 20 0");
    simulator.can_autosave = false;
    assert_eq!(populations(simulator.run(NewTab).draw_line(7).run(CloseTab)), [0, 7]);
    assert!(simulator.notice().starts_with("The closed tab cannot be autosaved"));
    assert_eq!(populations(simulator.run_all([NextTab, CloseTab])), [0]);
}

#[test]
fn quitting_shows_a_hidden_tab_whose_work_would_be_lost() {
    let mut simulator = Simulator::of("20 20 0");
    simulator.can_autosave = false;
    assert!(simulator.draw_line(7).run_all([NewTab, Quit]).asks_before_quitting());
    assert_eq!(simulator.live(), 7);
}

#[test]
fn the_tabs_share_the_memory() {
    const MEMORY: u64 = 8 << 20;
    let mut simulator = Simulator::with_memory(Simulator::of("700 700 0").world().clone(), MEMORY);
    while simulator.notice().is_empty() {
        simulator.run_all([FillAtRandom, FillAtRandom, FillAtRandom, NewTab]);
    }
    let hidden = simulator.tabs().filter(|tab| tab.id() != simulator.tab().id());
    let hidden_bytes: u64 = hidden.map(Tab::bytes_while_hidden).sum();
    assert!(simulator.notice().contains("--memory"), "{}", simulator.notice());
    assert!(hidden_bytes > MEMORY / 4);
    assert_eq!(simulator.tab().budget().total() + hidden_bytes, MEMORY);
}

#[test]
fn the_number_of_tabs_has_a_limit() {
    let mut simulator = Simulator::of("glider");
    assert_eq!(
        simulator.run_all([NewTab; MAX_TABS]).notice(),
        "64 tabs are open, which is the limit"
    );
    assert_eq!(simulator.tabs().count(), MAX_TABS);
}
