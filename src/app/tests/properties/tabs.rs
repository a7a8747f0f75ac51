//! What holds after any sequence of actions in several tabs.

use std::collections::HashMap;

use super::*;
use crate::app::tab::Tab;
use crate::app::tab::analysis::identification::IdentityStatus;
use crate::app::tab::view::View;
use crate::files::autosave::TabId;

#[rustfmt::skip]
const TAB_COMMANDS: &[Script] = &[
    &[Run(NewTab)], &[Run(DuplicateTab)], &[Run(NextTab)], &[Run(NextTab)], &[Run(PreviousTab)],
    &[Answer(ShowTab, "1")], &[Run(CloseTab)], &[Run(Compare)],
];

fn any_event_in_tabs() -> impl Strategy<Value = TestEvent> {
    prop_oneof![
        4 => any_event(),
        1 => prop::sample::select(TAB_COMMANDS).prop_map(TestEvent::EscAndScript),
    ]
}

/// All that the user could see of a tab.
fn appearance(tab: &Tab) -> (World, Revision, Point, View, Option<Rect>, String) {
    let title = tab.document().title();
    (
        tab.world().clone(),
        tab.history().revision(),
        tab.cursor(),
        *tab.view(),
        tab.selection(),
        title,
    )
}

fn hidden_tabs(simulator: &Simulator) -> impl Iterator<Item = &Tab> {
    simulator.tabs().filter(|tab| tab.id() != simulator.tab().id())
}

/// The world that undoing everything leads to, after which everything is redone.
fn first_world(simulator: &mut Simulator) -> World {
    let mut steps = 0;
    while simulator.tab().history().can_undo() {
        simulator.run(Undo);
        steps += 1;
    }
    let first = simulator.world().clone();
    simulator.run_all(vec![Redo; steps]);
    first
}

proptest! {
    #![proptest_config(seeded_config(100))]

    #[test]
    fn no_action_changes_a_hidden_tab_or_leaves_a_job_waiting(
        events in prop::collection::vec(any_event_in_tabs(), 0..80),
    ) {
        let mut simulator = Simulator::of(GLIDER_IN_WALLS);
        let mut now = 0;
        simulator.run(DuplicateTab).hold_jobs();
        for event in &events {
            let before: HashMap<TabId, _> =
                hidden_tabs(&simulator).map(|tab| (tab.id(), appearance(tab))).collect();
            // Waiting commands may show a tab, change it and hide it again, all in one event.
            let may_pass_through = [NextTab, PreviousTab, ShowTab, CloseTab]
                .iter()
                .any(|&command| simulator.app.queue.has_waiting(command));
            event.happen_to(&mut simulator, &mut now);
            for tab in hidden_tabs(&simulator).filter(|_| !may_pass_through) {
                if let Some(before) = before.get(&tab.id()) {
                    prop_assert_eq!(&appearance(tab), before);
                }
            }
        }

        stop_everything(&mut simulator, now);
        for _ in 0..simulator.tabs().count() {
            simulator.run_all([NextTab, Cancel, Cancel]).preferences_mut().wants_sidebar = true;
            simulator.resize(102, 20).finish_analysis();
            prop_assert!(simulator.app.activity().is_none() && simulator.app.jobs().is_idle());
            prop_assert!(!matches!(simulator.tab().identity(None), IdentityStatus::Pending));
        }
        prop_assert!(simulator.run(Quit).has_quit);
    }

    #[test]
    fn undoing_everything_gives_each_tab_its_first_world(
        scripts in prop::collection::vec(
            prop_oneof![3 => prop::sample::select(EVERYDAY), 1 => prop::sample::select(TAB_COMMANDS)],
            0..40,
        ),
    ) {
        let mut simulator = Simulator::of(GLIDER_IN_WALLS);
        let mut first_worlds = HashMap::from([(simulator.tab().id(), simulator.world().clone())]);
        for script in scripts {
            let tab = simulator.perform(script).tab();
            first_worlds.entry(tab.id()).or_insert_with(|| tab.history().start().clone());
        }
        stop_everything(&mut simulator, 0);
        for _ in 0..simulator.tabs().count() {
            let shown = simulator.run(NextTab).world().clone();
            prop_assert_eq!(&first_world(&mut simulator), &first_worlds[&simulator.tab().id()]);
            prop_assert_eq!(simulator.world(), &shown);
        }
    }
}
