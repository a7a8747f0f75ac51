//! Tests that read config files, and check the settings and the mistakes that come out.

use std::fs;

use itertools::Itertools;
use lifelens::internal::Edges;

use super::*;
use crate::app::commands::table;
use crate::app::input::key::Key;
use crate::app::preferences::{Charset, DepthChoice, PixelChoice, Preferences};
use crate::files::remembered::RememberedPreferences;
use crate::render::colour::ColourDepth;

/// Reads a config with this content. In its mistakes, `FILE` stands for the file's path.
fn config(content: impl AsRef<[u8]>) -> Config {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, content).unwrap();
    let mut config = file::read(&path);
    for mistake in &mut config.mistakes {
        *mistake = mistake.replace(path.to_str().unwrap(), "FILE");
    }
    config
}

/// The keys of the command of this name, separated by spaces.
fn keys(config: &Config, command: &str) -> String {
    config.keymap.keys(table::by_name(command).unwrap().id()).join(" ")
}

#[test]
fn the_rule_may_be_a_file_beside_the_config() {
    let folder = tempfile::tempdir().unwrap();
    let table = "@TABLE\nn_states:5\nneighborhood:Moore\nsymmetries:none";
    fs::create_dir(folder.path().join("rules")).unwrap();
    fs::write(folder.path().join("rules/Frozen.rule"), table).unwrap();
    fs::write(folder.path().join("config.toml"), "rule = 'Frozen'").unwrap();
    let config = file::read(&folder.path().join("config.toml"));
    assert_eq!(config.rule.map(|rule| rule.states()), Some(5));
}

#[test]
fn the_example_in_the_manual_sets_all_that_it_says() {
    let example = include_str!("../../docs/config.md").split("```").nth(1).unwrap();
    let config = config(example.strip_prefix("toml").unwrap());
    let Preferences { theme, charset, captures_mouse, edges, pixels, .. } = config
        .starting_preferences(
            &RememberedPreferences::default(),
            ColourDepth::True,
            Charset::Unicode,
        );
    assert_eq!(config.mistakes, [""; 0]);
    assert_eq!(
        (theme.name, charset, captures_mouse, edges),
        ("night", Charset::Unicode, false, Edges::Wrap)
    );
    assert_eq!((config.speed.per_second(), config.memory), (30, Some(2 << 30)));
    assert_eq!(
        (config.colour_depth, pixels),
        (DepthChoice::Fixed(ColourDepth::Indexed), PixelChoice::Off)
    );
    assert_eq!(config.rule, "B36/S23".parse().ok());
    assert_eq!(
        ["next", "new", "undo", "suspend", "pen"].map(|command| keys(&config, command)),
        ["n Tab", "Ctrl-N", "u Ctrl-Z", "", ""]
    );
}

#[test]
fn a_mistake_names_the_line_and_the_nearest_word_and_costs_only_that_line() {
    #[rustfmt::skip]
    let cases = [
        ("them = 'night'", "there is no setting \"them\"; the nearest is theme"),
        ("theme = 'nihgt'", "the nearest is night"),
        ("theme = 'color-blind'", "the nearest is colour-blind"),
        ("theme = night", "needs quotes"),
        ("rule = B36/S23", "quote"),
        ("memory = 2G", "quote"),
        ("theme = 'night", "a quote is missing"),
        ("theme = “night”", "must be straight"),
        ("mouse = False", "in lower case"),
        ("rule = 'Life:T9'", "no suffix"),
        ("keys.rewind = 'z'", "the nearest is start (rewind to last edit)"),
        ("keys.undo = 'Alt-u'", "cannot be bound"),
        ("theme = ['night']", "not this array"),
        ("glyphs = 'asci'", "the nearest is ascii"),
        ("colours = 'trial'", "the nearest is trail"),
        ("color-depth = 16", "the nearest is colour-depth"),
        ("colour-depth = 255", "the nearest is 256"),
        ("pixels = 'sixels'", "the nearest is sixel"),
        ("edges = 'warp'", "the nearest is wrap"),
        ("mouse = 'flase'", "the nearest is false"),
        ("rule = 'HihgLife'", "did you mean highlife?"),
        ("speed = 0", "at least 1"),
        ("speed = -1", "not a whole number"),
        ("memory = 512", "give a unit"),
        ("undo = 'z'", "put it under [keys]"),
        ("keys = 3", "write [keys]"),
        ("key.undo = 'z'", "the nearest is keys"),
        ("keys.udno = 'z'", "there is no command \"udno\"; the nearest is undo"),
        ("keys.undo = 'Bakspace'", "there is no key \"Bakspace\"; the nearest is Backspace"),
        ("keys.undo = ['z', 'Ctlr-Z']", "the nearest is Ctrl-Z"),
        ("keys.undo = 7", "digits give a count"),
        ("keys.undo = 'Esc'", "Esc always stays with cancel"),
        ("keys.undo = 'Ctrl-M'", "terminals send Ctrl-M as"),
        ("keys.theme = 'night'", "must come above [keys]"),
        ("\"\\u001b[2J\" = 1", "\"\\u{1b}[2J\""),
    ];
    for (line, expected) in cases {
        // A good line follows the bad one, unless that would set the edges twice.
        let good_line = if line.starts_with("edges") { "" } else { "edges = 'endless'" };
        let config = config(format!("# Mine\n\n{line}\n{good_line}\n"));
        let [mistake] = &config.mistakes[..] else { panic!("{line}: {:?}", config.mistakes) };
        assert!(mistake.starts_with("FILE, line 3: ") && mistake.contains(expected), "{mistake}");
        assert_eq!(
            config.preferences.edges == Edges::Endless,
            !line.starts_with("edges"),
            "{line}"
        );
        assert_eq!(keys(&config, "undo"), "u");
    }
}

#[test]
fn keys_can_be_swapped_but_not_shared_and_the_fixed_keys_stay_bound() {
    let config = config("[keys]\nundo = 'U'\nredo = 'u'\nfit = 'u'\nquit = []\ncommands = ';'");
    assert_eq!(config.mistakes, ["FILE, line 4: u is already bound to redo"]);
    assert_eq!(
        ["undo", "redo", "fit", "quit", "commands"].map(|command| keys(&config, command)),
        ["U", "u", "f", "Ctrl-C", "; :"]
    );
}

#[test]
fn every_default_key_can_be_written_as_it_is_shown() {
    for key in table::all().flat_map(|command| command.default_keys) {
        assert_eq!(key.to_string().parse::<Key>().unwrap(), *key);
    }
    for (text, shown) in [
        ("ctrl+r", "Ctrl-R"),
        ("C-z", "Ctrl-Z"),
        ("pageup", "PgUp"),
        ("+", "+"),
        ("é", "é"),
        (" ", "Space"),
    ] {
        assert_eq!(text.parse::<Key>().unwrap().to_string(), shown);
    }
}

#[test]
fn a_file_opens_as_windows_saves_it() {
    let text = "\u{feff}speed = '1,000'\r\ntheme = 'Paper'\r\n";
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    for config in [config(text), config(utf16)] {
        assert_eq!((config.speed.per_second(), config.theme.unwrap().name), (1000, "paper"));
        assert_eq!(config.mistakes, [""; 0]);
    }
}

#[test]
fn no_file_is_no_mistake_but_an_unreadable_one_is() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(file::read(&folder.path().join("config.toml")).mistakes, [""; 0]);
    assert!(file::read(folder.path()).mistakes[0].ends_with("it is not an ordinary file"));
    assert!(config("#".repeat(70_000)).mistakes[0].ends_with("the limit of 64 KiB"));
    assert!(!config(format!("a = {}", "[".repeat(60_000))).mistakes.is_empty());
}

#[test]
fn the_config_wins_over_what_is_remembered_and_that_over_the_defaults() {
    let start = |text: &str, remembered: &RememberedPreferences, depth| {
        let chosen = config(text).starting_preferences(remembered, depth, Charset::Unicode);
        (chosen.theme.name, chosen.colouring.name(), chosen.wants_sidebar)
    };
    let remembering = |theme: &str, colours: &str| RememberedPreferences {
        theme: Some(theme.into()),
        colours: Some(colours.into()),
        sidebar: Some(false),
        recent_files: Vec::new(),
    };
    let nothing = RememberedPreferences::default();
    let known = remembering("paper", "age");
    let all = "theme = 'terminal'\ncolours = 'trail'\nsidebar = true";
    assert_eq!(start("", &nothing, ColourDepth::True), ("terminal", "changes", true));
    assert_eq!(start("", &nothing, ColourDepth::None), ("terminal", "plain", true));
    assert_eq!(start("", &known, ColourDepth::None), ("paper", "age", false));
    assert_eq!(start(all, &known, ColourDepth::None), ("terminal", "trail", true));
    let unknown = remembering("gone", "lost");
    assert_eq!(start("", &unknown, ColourDepth::True), ("terminal", "changes", false));
}

#[test]
fn the_golly_keymap_has_the_keys_that_its_page_lists() {
    let config = config("keymap = 'golly'");
    assert_eq!(config.mistakes, [""; 0]);
    let page = include_str!("../../docs/golly-keys.md");
    let (usable, _) = page.split_once("## Golly's keys that you cannot use").unwrap();
    for row in usable.lines().filter(|line| line.starts_with("| `")) {
        let (keys, command) = row.split('|').skip(1).next_tuple().unwrap();
        for key in keys.replace('`', "").split_whitespace() {
            let bound = config.keymap.command(key.parse().unwrap()).map(|command| command.name);
            assert_eq!(bound, Some(command.trim().trim_matches('`')), "{key}");
        }
    }
    let lost_all_keys = table::all().filter(|command| {
        !command.default_keys.is_empty() && keys(&config, command.name).is_empty()
    });
    for command in lost_all_keys {
        assert!(usable.contains(&format!("`:{}`", command.name)), "{}", command.name);
    }
}

#[test]
fn bindings_override_the_keymap_wherever_they_stand() {
    for text in [
        "keymap = 'golly'\n[keys]\ntoggle = 'Space'\npen = []",
        "keys = { toggle = 'Space', pen = [] }\nkeymap = 'golly'",
    ] {
        let config = config(text);
        assert_eq!(config.mistakes, [""; 0]);
        assert_eq!(
            ["toggle", "next", "pen"].map(|name| keys(&config, name)),
            ["Space", "Tab g", ""]
        );
        assert_eq!(keys(&config, "quit"), "q Ctrl-Q Ctrl-C");
    }
}

#[test]
fn shift_del_is_del_until_it_is_bound() {
    let command = |text| config(text).keymap.command(Key::ShiftDelete).unwrap().name;
    assert_eq!(["", "[keys]\nundo = ['Shift-Del', 'Ctrl-Space']"].map(command), ["clear", "undo"]);
}

#[test]
fn a_wrong_keymap_or_library_is_explained() {
    let mistakes = config("keymap = 'goly'\nlibrary = ['life', '']").mistakes;
    assert!(
        mistakes[0].contains("the nearest is golly") && mistakes[1].contains("cannot be empty")
    );
}
