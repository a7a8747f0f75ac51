//! What a save asks before it replaces a file, and what it keeps of that file.

use super::*;

/// A pattern that loses two cells when it is opened.
pub const OVERHANGING: &str = "x = 5, y = 1, rule = B3/S23:P3,3\n5o!\n";
const BLINKER: &str = "#N Blinker\nx = 3, y = 1, rule = B3/S23\n3o!\n";
const YES: Key = Key::Char('y');

impl Simulator {
    /// Opens a file of this name and text.
    pub fn with_file(name: &str, text: &str) -> Self {
        let mut simulator = Self::of("block");
        simulator.files.contents.insert(name.into(), text.into());
        simulator.answer(Open, name);
        simulator
    }

    /// The question that is being asked, which is empty if there is none.
    pub fn question(&self) -> String {
        match self.dialog() {
            Some(Dialog::Confirm(confirm)) => confirm.question(self.tab(), self.app.keymap()),
            _ => String::new(),
        }
    }

    fn bytes_of(&self, name: &str) -> &[u8] {
        &self.files.contents[Path::new(name)]
    }
}

#[test]
fn saving_over_the_open_file_asks_nothing_and_keeps_a_copy() {
    let files = [
        ("a.rle", BLINKER),
        ("a.rle", "#C Some words\r\nx = 3, y = 2,\r\n3o$\r\nbob!\r\n\r\n"),
        ("a.cells", "!Name: Blinker\n!Some words\nOOO\n"),
        ("a.lif", "#Life 1.06\n0 0\n1 0\n"),
        ("a.mc", "[M2] (golly 4.2)\n#R B3/S23\n**$**$\n4 0 0 0 1\n"),
        ("a.xdot", "xx.#\n.xx#\n=\n"),
        ("a.txt", "2 2\n1 0\n0 1\n"),
    ];
    for (name, text) in files {
        let mut simulator = Simulator::with_file(name, text);
        assert_eq!(simulator.run(Toggle).answer(Save, "").notice(), format!("Saved {name}"));
        assert_eq!(simulator.files.replaced, [text.as_bytes()]);
        assert_eq!(simulator.run(Toggle).answer(Save, "").notice(), format!("Saved {name}"));
    }
}

#[test]
fn saving_over_a_file_that_another_program_changed_asks_first() {
    for has_saved in [false, true] {
        let mut simulator = Simulator::with_file("a.rle", BLINKER);
        if has_saved {
            simulator.answer(Save, "");
        }
        let changed = BLINKER.replace("3o", "2o");
        simulator.files.contents.insert("a.rle".into(), changed.clone().into());
        assert!(simulator.answer(Save, "").question().starts_with("a.rle has changed on the disk"));
        assert_eq!(simulator.press(Key::Enter).bytes_of("a.rle"), changed.as_bytes());

        assert_eq!(simulator.answer(Save, "a.rle").press(YES).notice(), "Saved a.rle");
        assert_eq!(simulator.files.replaced.last().unwrap(), changed.as_bytes());
    }
}

#[test]
fn a_save_that_would_lose_something_asks_once() {
    let cases: [(&str, &str, &[UserInput], &str); _] = [
        ("a.rle", OVERHANGING, &[], "outside the world"),
        ("a.rle", &BLINKER.repeat(2), &[], "other text or patterns"),
        ("a.rle", &format!("My first pattern\n{BLINKER}"), &[], "other text or patterns"),
        ("a.cells", "OOO\n", &[Answer(SetRule, "HighLife")], "cannot hold the rule"),
        ("a.cells", "OOO\n", &[Run(SetEdges)], "cannot hold the edges"),
        ("a.xdot", BLINKER, &[], "cannot hold the name"),
    ];
    for (name, text, inputs, loss) in cases {
        let mut simulator = Simulator::with_file(name, text);
        let question = simulator.perform(inputs).answer(Save, "").question();
        assert!(question.contains(loss) && question.contains("a-2.rle"), "{text}: {question}");
        assert_eq!(simulator.bytes_of(name), text.as_bytes());
        assert_eq!(simulator.press(YES).files.replaced, [text.as_bytes()]);
        assert_eq!(simulator.answer(Save, "").question(), "");
    }
}

#[test]
fn the_suggested_name_is_free_and_keeps_both_files() {
    let mut simulator = Simulator::with_file("a.rle", OVERHANGING);
    simulator.files.contents.insert("a-2.rle".into(), BLINKER.into());
    simulator.answer(Save, "").press(Key::Char('s')).press(Key::Enter);
    assert_eq!(simulator.notice(), "Saved a-3.rle");
    assert_eq!(simulator.bytes_of("a.rle"), OVERHANGING.as_bytes());
    assert!(simulator.files.replaced.is_empty());
}

#[test]
fn an_image_is_written_without_saving_or_renaming_the_world() {
    for (name, signature) in [("x.png", &b"\x89PNG"[..]), ("x.GIF", b"GIF89a")] {
        let mut simulator = Simulator::with_file("a.rle", BLINKER);
        simulator.run(Toggle).answer(Save, name);
        assert!(simulator.bytes_of(name).starts_with(signature));
        assert!(simulator.tab().is_unsaved());
        assert_eq!(simulator.tab().document().suggested_path(), Path::new("a.rle"));
        assert_eq!(simulator.answer(Save, name).question(), format!("{name} exists. Replace it?"));
    }
}
