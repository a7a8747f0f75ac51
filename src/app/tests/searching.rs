//! The searches, from the command to the world that they leave.

use super::*;
use crate::app::input::key::Direction;
use crate::app::jobs::job::Purpose;
use crate::app::jobs::monitor::Progress;

impl Simulator {
    /// Selects from the first cell to the second.
    fn select_between(&mut self, from: &str, to: &str) -> &mut Self {
        self.answer(GoToCell, from).run(Select).answer(GoToCell, to)
    }

    /// Lets the open list of placements find its first one.
    fn await_placement(&mut self) -> &mut Self {
        while let Some(Dialog::Placements(list)) = self.dialog()
            && list.rows().is_empty()
            && !list.is_finished()
        {
            self.continue_search(1);
        }
        self
    }

    fn soups(&self) -> u64 {
        let Some(Dialog::Soups(list)) = self.dialog() else { panic!("{}", self.notice()) };
        list.census().soups()
    }

    fn name_of_fate(&self) -> Option<&'static str> {
        lifelens::identify(self.world()).unwrap().fate.cycle()?.name()
    }
}

#[test]
fn a_parent_steps_to_the_drawing_and_can_be_undone() {
    let mut simulator = Simulator::of("r-pentomino");
    let drawing = simulator.shape();
    assert!(simulator.run(FindParent).notice().starts_with("A parent of"));
    assert_ne!(simulator.shape(), drawing);
    assert_eq!(simulator.run(StepForward).shape(), drawing);
    assert_eq!(simulator.run_all([Undo, Undo]).shape(), drawing);
    assert_eq!(simulator.generation(), 0);
}

#[test]
fn a_parent_of_the_selection_leaves_the_rest_alone() {
    let mut simulator = Simulator::of("#CXRLE Pos=0,0\nb2o17b2o$2o18b2o$bo!");
    let drawing = simulator.world().clone();
    simulator.select_between("0 0", "3 3").run(FindParent).run(StepForward);
    assert!(simulator.world().live_cells().all(|cell| drawing.get(cell)));
    assert_eq!(simulator.live(), drawing.live());
}

#[test]
fn a_garden_of_eden_is_named_and_left_as_it_is() {
    let mut simulator = Simulator::of("x = 2, y = 1, rule = B3/S23:P2,1\n2o!");
    assert!(simulator.run(FindParent).notice().contains("Garden of Eden"));
    assert_eq!(simulator.live(), 2);
}

#[test]
fn a_long_search_lets_keys_through_and_ends_with_esc_or_an_edit() {
    for (command, reason) in [(Cancel, "Stopped the search"), (Toggle, "the world has changed")] {
        let mut simulator = Simulator::of("block");
        simulator.hold_jobs().run(FindParent).tick(1000);
        let ticket = simulator.app.jobs.ticket(Purpose::Search).unwrap();
        let cursor = simulator.act(Action::JobProgressed(ticket, Progress::default())).cursor();
        assert_eq!(simulator.run_times(5, MoveRight).cursor(), cursor.offset(5, 0));
        assert!(simulator.run(command).notice().contains(reason), "{}", simulator.notice());
        assert!(simulator.cancelled.contains(&ticket));
        assert!(simulator.finish_jobs().notice().contains(reason));
    }
}

#[test]
fn find_repairs_a_pulsar_whose_corner_was_erased() {
    let mut simulator = Simulator::of("pulsar");
    let pulsar = simulator.world().clone();
    let Rect { left, top, .. } = pulsar.bounds().unwrap();
    let corners = [format!("{left} {top}"), format!("{} {}", left + 5, top + 5)];
    assert_eq!(simulator.select_between(&corners[0], &corners[1]).run(Clear).live(), 36);
    simulator.run(Cancel).select_between(&corners[0], &corners[1]).answer(Find, "3");
    assert_eq!(simulator.notice(), "Answer 1: Space places it, % finds the next");
    assert_eq!(simulator.run(Toggle).world(), &pulsar);
}

#[test]
fn find_gives_one_answer_after_another_and_then_says_that_there_is_no_other() {
    let mut simulator = Simulator::of("x = 0, y = 0\n!");
    simulator.select_between("0 0", "2 2").answer(Find, "1");
    let mut populations = Vec::new();
    while simulator.notice().starts_with("Answer") {
        populations.push(simulator.tab().tools().stamp().unwrap().cells().live());
        simulator.run(FindNext);
    }
    assert_eq!(populations.into_iter().sorted().collect_vec(), [4, 4, 5, 6]);
    assert_eq!(simulator.notice(), "Adding cells here makes no other still life");
    assert!(simulator.run(FindNext).notice().starts_with("There is no search"));
}

#[test]
fn find_keeps_to_the_symmetry_of_the_drawing() {
    let mut simulator = Simulator::of("x = 0, y = 0\n!");
    simulator.answer(GoToCell, "0 0").answer(SetSymmetry, "D8_1");
    simulator.select_between("-1 -1", "1 1").answer(Find, "1").run(Toggle);
    assert_eq!(simulator.name_of_fate(), Some("tub"));
}

#[test]
fn try_moves_the_stamp_to_where_two_gliders_make_a_pond() {
    let mut simulator = Simulator::of("#CXRLE Pos=0,0\nbo$2bo$3o!");
    simulator.answer(GoToCell, "9 5").answer(PickPattern, "glider").answer(TryPlacements, "pond");
    assert_eq!(simulator.await_placement().press(Key::Enter).live(), 5);
    assert_eq!(simulator.run(Toggle).live(), 10);
    assert_eq!(simulator.name_of_fate(), Some("pond"));
}

#[test]
fn a_search_that_cannot_start_says_why() {
    let cases: [(&str, &[UserInput], &str); _] = [
        ("block", &[Answer(Find, "2")], "Select first"),
        ("block", &[Run(SelectAll), Answer(Find, "2 3,0")], "further than one cell"),
        ("block", &[Answer(TryPlacements, "dies")], "That is for a stamp"),
        (
            "block",
            &[Answer(PickPattern, "glider"), Answer(TryPlacements, "acorn")],
            "The goal is no still life",
        ),
        ("block", &[Answer(SearchSoups, "left-right")], "no soups with that symmetry"),
        ("block", &[Run(ToggleEnvelope), Run(FindParent)], "Y turns them off"),
        ("wireworld-clock", &[Run(SearchSoups)], "two states"),
    ];
    for (source, inputs, reason) in cases {
        let mut simulator = Simulator::of(source);
        let notice = simulator.perform(inputs).continue_search(1).notice();
        assert!(notice.contains(reason), "{inputs:?}: {notice}");
        assert!(simulator.dialog().is_none());
    }
}

#[test]
fn the_soup_list_can_show_one_kind_of_object() {
    let listed = |simulator: &Simulator| {
        let Some(Dialog::Soups(list)) = simulator.dialog() else { panic!() };
        let starts = list.rows().iter().map(|species| species.apgcode[..2].to_owned());
        starts.unique().sorted().join(" ")
    };
    let mut simulator = Simulator::of("block");
    simulator.run(SearchSoups);
    while simulator.soups() < 50 {
        simulator.continue_search(1);
    }
    assert_eq!(listed(&simulator), "xp xq xs");
    assert_eq!(listed(simulator.press(Key::Arrow(Direction::Left))), "xq");
    assert_eq!(listed(simulator.press(Key::Arrow(Direction::Left)).continue_search(1)), "xp");
}

#[test]
fn a_soup_search_opens_what_it_finds_and_goes_on_where_it_stopped() {
    let mut simulator = Simulator::of("x = 1, y = 1, rule = HighLife\no!");
    simulator.answer(SearchSoups, "C2_4").continue_search(2);
    let soups = simulator.soups();
    let Some(Dialog::Soups(list)) = simulator.dialog() else { panic!() };
    assert!(list.rows().is_sorted_by_key(|species| species.count));
    let rarest = list.rows()[0].apgcode.clone();
    let holds_rarest = |world: &World| {
        let fate = lifelens::identify(world).unwrap().fate;
        let mut species = fate.census().unwrap().species.iter();
        species.any(|species| species.cycle.apgcode.as_ref() == Some(&rarest))
    };

    let ticket = simulator.app.jobs.ticket(Purpose::SearchList).unwrap();
    assert!(holds_rarest(simulator.press(Key::Enter).world()));
    assert!(simulator.cancelled.contains(&ticket));
    assert_eq!(simulator.run(SearchSoups).soups(), soups);
    assert!(holds_rarest(simulator.press(Key::Char('S')).world()));
    assert!(simulator.tab().document().title().starts_with("C2_4 soup k_"));
    assert!(simulator.run(SearchSoups).continue_search(1).soups() > soups);
}
