//! When the work is autosaved, and quitting.

use super::*;

fn autosaved(it: &Harness) -> Vec<u128> {
    it.autosaves.iter().map(|draft| draft.world.live()).collect()
}

#[test]
fn an_edit_is_autosaved_soon_even_while_more_follow() {
    let mut it = Harness::of("9 9 0");
    for millis in (0..=1200).step_by(100) {
        it.tick(millis).keys(" l").keys(if millis == 400 { "j9h" } else { "" });
    }
    assert_eq!(autosaved(&it), [5, 10]);
    assert_eq!(autosaved(it.tick(1500).settle()), [5, 10, 13]);
    assert_eq!(it.app.deadline(), None);
}

#[test]
fn only_looking_writes_nothing() {
    let mut it = Harness::of("glider");
    assert!(it.keys("l[fvc?\x1b").tick(99_000).keys("q").has_quit);
    assert!(it.autosaves.is_empty());
}

#[test]
fn a_drawing_is_kept_apart_from_the_world_that_replaces_it() {
    let mut it = Harness::of("glider");
    assert!(it.rush(" opulsar\nq").settle().has_quit);
    assert_eq!(autosaved(&it), [6, 48]);
    assert_ne!(it.autosaves[0].slot, it.autosaves[1].slot);
}

#[test]
fn quitting_waits_for_the_edits_typed_before_it() {
    let mut it = Harness::of("30 30 0");
    assert!(it.rush("ppulsar\n 3g\x1b q ").settle().has_quit);
    assert_eq!(autosaved(&it), [48, 49]);
}

#[test]
fn a_cut_is_kept_where_it_was_until_it_is_placed_or_put_down() {
    for (keys, live) in
        [("Xl>q", 5), ("X9l 9l q", 10), ("X\x1bq", 0), ("Xpblock\nq", 0), ("Xu q", 6)]
    {
        assert_eq!(autosaved(Harness::of("glider").keys(keys)), [live], "{keys}");
    }
}

#[test]
fn without_an_autosave_it_warns_once_and_asks_once() {
    let mut it = Harness::of("glider");
    it.can_autosave = false;
    assert!(
        it.keys(" ").tick(500).settle().notice().starts_with("Cannot autosave here: disk full")
    );
    assert_ne!(it.keys("l ").notice(), "", "typing on does not sweep it away unread");
    assert_eq!(it.tick(3000).settle().notice(), "");
    assert!(matches!(it.keys("q").app.mode, Mode::Discard));
    assert!(!it.keys("nl q").has_quit, "there is new work to ask about");
    assert!(it.keys("nq").has_quit);
}

#[test]
fn without_an_autosave_only_unsaved_work_is_asked_about() {
    for (keys, quits) in
        [("5gq", true), (" s\nq", true), (" uq", true), (" n\nq", false), (" qy", true)]
    {
        let mut it = Harness::of("glider");
        it.can_autosave = false;
        assert_eq!(it.keys(keys).has_quit, quits, "{keys}");
    }
}

#[test]
fn a_drawing_keeps_its_autosave_when_it_is_cleared_or_edited_after_a_run() {
    let kept = |source, keys: &str| {
        let mut it = Harness::of(source);
        let latest = it.keys(keys).autosaves.iter().rev().unique_by(|draft| draft.slot);
        latest.map(|draft| draft.start.0.live()).collect_vec()
    };
    assert_eq!(kept("30 30 0", "d4l\x1b\x7fq"), [0, 5]);
    assert_eq!(kept("30 30 0", "d4l\x1b20gL 20gl q"), [13, 5]);
    assert_eq!(kept("30 30 0", "d4l\x1b20grL q"), [6]);
    for keys in ["a\x7f", "a\x08", "aX\x1b", "RRR", "gg "] {
        let kept = kept("30 30 0", &format!("gd4l\x1b{keys}q"));
        assert_eq!(kept[1..], [5], "{keys}");
    }
    assert_eq!(kept("30 30 0", "d4l\x1bXj \x1bq"), [5]);
    assert_eq!(kept("30 30 0", "RRg Rq").len(), 1);
    assert_eq!(kept("glider", "4g\x7fq"), [0]);
}

#[test]
fn nothing_stays_due_after_a_change_of_slot() {
    for keys in [" gX", " R"] {
        let mut it = Harness::of("glider");
        it.rush(keys).settle().rush(keys).tick(5000).settle().tick(99_000).settle();
        assert_eq!(it.app.deadline(), None, "{keys}");
    }
}
