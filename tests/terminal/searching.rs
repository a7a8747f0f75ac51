//! Searches on real threads: they fill their lists, stop when asked, and keep what they have found.

use crate::session::Session;

#[test]
fn an_object_from_a_soup_search_is_kept_in_the_library() {
    let mut session =
        Session::shell("lifelens block --rule B2/S34H; cat .config/lifelens/patterns/*.rle");
    session.expect("q quit").send(":search\r").expect("objects here");
    session.send("K").expect("Added xp").send("q").expect("From the C1 soup k_");
}

#[test]
fn a_hopeless_search_shows_its_progress_and_stops_at_esc() {
    let mut session = Session::simulator("--rows 30 --cols 30");
    session.send("a:find 19\r").expect("guesses").send("\x1b[27u").expect("Stopped the search");
    assert!(session.send("q").finish().success());
}

#[test]
fn ctrl_c_prints_the_census_so_far() {
    let mut session =
        Session::shell("trap true INT; lifelens search --seed k > census; head -5 census");
    session.expect("objects of").send("\x03").expect("FIRST SOUP").expect("xs4_33");
}
