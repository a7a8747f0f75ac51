//! Tests of the config file, and of terminals with fewer colours or characters.

use crate::keys::{CTRL_C, F10};
use crate::session::Session;

/// Starts the simulator with `config` as the text of its config file.
fn configured(config: &str, arguments: &str) -> Session {
    let file = ".config/lifelens/config.toml";
    Session::shell(&format!(
        "mkdir -p .config/lifelens; echo '{config}' > {file}; exec lifelens {arguments}"
    ))
}

#[test]
fn the_config_sets_the_first_world_the_speed_the_mouse_and_the_keys() {
    let config = "rule = \"HighLife\"\nedges = \"wrap\"\nspeed = 300\nmouse = false\n[keys]\nnext = \"n\"\nquit = \"F10\"";
    let mut session = configured(config, "");
    session.expect("B36/S23 · wrap 20×27").expect("300 gen/s").expect("n step").expect("F10 quit");
    // The config has unbound `g` and `q`, so only `3n` has an effect.
    assert!(!session.send("gq3n").expect("Gen 3 ").has_mouse());
    assert!(session.send(F10).finish().success());

    configured(config, "--rows 9 --cols 9 --rule Life").expect("B3/S23 · wrap 9×9");
    configured(config, "--rule Life:P8,8").expect("B3/S23 · walls 8×8");
    configured("edges = \"endless\"", "--rows 5 --cols 5").expect("walls 5×5");
    configured("edges = \"endless\"", "").expect("B3/S23 · endless");
    configured(config, "glider").expect("B3/S23 · endless");
}

#[test]
fn a_mistake_in_the_config_is_reported_and_the_simulator_still_starts() {
    let mut session = configured("speed = 30\nthem = \"night\"", "glider");
    session.expect("30 gen/s").expect("line 2").expect("theme").send("4g").expect("Gen 4 ");
    assert!(session.send("q").finish().success());
    assert!(
        session
            .text()
            .replace('\n', "")
            .contains("config.toml, line 2: there is no setting \"them\"")
    );
}

#[test]
fn no_more_colours_are_sent_than_the_terminal_has() {
    // Returns whether true colours, indexed colours and the named cyan of a live cell were sent.
    let colours = |environment: &str| {
        let mut session = Session::shell(&format!("exec env {environment} lifelens r-pentomino"));
        // Colour by age, step 9 generations, and go through three themes.
        session.expect("q quit").send("e9gTTT").expect("Gen 9").send("q").finish();
        let written = String::from_utf8_lossy(&session.written).into_owned();
        ["8;2;", "8;5;", "[0;46m"].map(|code| written.contains(code))
    };
    assert!(colours("COLORTERM=truecolor")[0]);
    assert_eq!(colours("TERM=xterm-256color"), [false, true, false]);
    assert_eq!(colours("TERM=xterm"), [false, false, true]);
    assert_eq!(colours("NO_COLOR=1 COLORTERM=truecolor"), [false; 3]);
}

#[test]
fn a_chosen_colour_depth_wins_over_the_environment() {
    let sends_true_colour = |mut session: Session| {
        session.expect("q quit").send("TT").expect("Theme night").send("q").finish();
        String::from_utf8_lossy(&session.written).contains("8;2;")
    };
    assert!(sends_true_colour(Session::shell("NO_COLOR=1 exec lifelens --color-depth truecolor")));
    assert!(sends_true_colour(configured("colour-depth = \"truecolor\"", "")));
    assert!(!sends_true_colour(configured("colour-depth = \"truecolor\"", "--colour-depth auto")));
}

#[test]
fn a_dumb_terminal_is_told_what_to_do_and_is_sent_no_codes() {
    let mut session = Session::shell("TERM=dumb exec lifelens glider");
    assert_eq!(session.finish().exit_code(), 1);
    assert!(session.text().replace('\n', "").contains("`lifelens run`"));
    assert!(!session.written.contains(&0x1b));
}

#[test]
fn a_locale_without_utf8_gets_ascii_unless_the_config_says_otherwise() {
    let mut session = Session::shell("LC_ALL=C exec lifelens pulsar");
    session.expect("q quit").send("q").finish();
    assert!(session.written.is_ascii());

    let config = "mkdir lifelens; echo 'glyphs = \"unicode\"' > lifelens/config.toml";
    Session::shell(&format!("{config}; XDG_CONFIG_HOME=$PWD LC_ALL=C exec lifelens")).expect("┃");
}

#[test]
fn the_theme_the_colouring_and_the_sidebar_are_remembered_once_they_are_changed() {
    const FILE: &str = ".local/state/lifelens/preferences.json";
    let mut first = Session::simulator("glider");
    first.expect("This cell").send("gq").finish();
    assert!(!first.has_file(FILE));

    let mut second = first.another_simulator("glider");
    second.send(":theme night\r").expect("Theme night");
    second.send(":colours next\r").expect("births and deaths").send("Sq").finish();

    let mut third = first.another_simulator("glider");
    third.send("T").expect("Theme paper").send("e").expect("the trail");
    assert!(!third.text().contains("This cell"));
}

#[test]
fn the_ascii_option_sends_only_ascii() {
    let mut session = Session::simulator("pulsar --ascii");
    // Open the help, then search the library for "gun".
    session.expect("##").send("?").expect("Keys").send("pgun").expect("Pick a stamp");
    assert!(session.send(CTRL_C).finish().success());
    assert!(session.written.is_ascii());
}
