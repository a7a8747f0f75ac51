//! Tests of clicks on the hints and on the rows of lists.

use crate::session::Session;

/// The reports of the left button going down on `text`, moving one column, and coming up.
fn click_on(session: &mut Session, text: &str) -> String {
    let screen = session.expect(text).text();
    let (row, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
    let x = line[..line.find(text).unwrap()].chars().count() + 1;
    let y = row + 1;
    format!("\x1b[<0;{x};{y}M\x1b[<32;{};{y}M\x1b[<0;{x};{y}m", x + 1)
}

#[test]
fn a_hint_does_what_its_key_does() {
    let mut session = Session::simulator("glider");
    for (hint, result) in [("g step", "Gen 1 "), ("? help", "Keys")] {
        let click = click_on(&mut session, hint);
        session.send(&click).expect(result);
    }
    let click = click_on(session.expect("Esc close"), "q quit");
    assert!(session.send(&click).finish().success());
}

#[test]
fn a_row_of_the_palette_runs_its_command() {
    let mut session = Session::simulator("glider");
    let click = click_on(session.send(":next").expect(":next"), "next generation");
    session.send(&click).expect("Gen 1 ").expect("Live 5 ");
}
