//! The examples in `--help` and the manual page.

use std::path::PathBuf;

use crate::text::message;

/// The end of the main `--help`: the simulator's examples, and where the config file is.
pub fn with_config(path: Option<PathBuf>) -> String {
    let path = path.unwrap_or("config.toml".into());
    let path = message::printable(path.display());
    format!("{SIMULATOR}\n\nA theme, a speed and keys of your own can be set in {path}")
}

/// The examples of the program as a whole. Each constant that follows is for one subcommand.
pub const SIMULATOR: &str = "\
Examples:
  lifelens                            explore; press ? for the keys
  lifelens gosper-glider-gun --play   watch a pattern from the library
  lifelens patterns guns              search the library
  lifelens --rows 20 --cols 30        draw in an empty world with walls
  lifelens --rule WireWorld           draw under another rule
  lifelens run acorn -g 5206 --json   compute without the screen
  lifelens identify r-pentomino       find out what becomes of it
  lifelens render pulsar -o p.gif     make a looping picture
  lifelens convert old.lif new.rle    change the format
  lifelens check world.txt out.txt    check what your own program printed";

pub const TUTOR: &str = "\
Examples:
  lifelens tutor
  lifelens tutor 4";

pub const RUN: &str = "\
Examples:
  lifelens run r-pentomino -g 1103 --json
  lifelens run acorn -g 5206 -o ash.rle
  lifelens run glider -g 8 --every 4 --to cells
  lifelens run --rows 64 --cols 64 --edges wrap --random 35% -g 1e6
  lifelens run glider --rule LifeHistory -g 20
  lifelens run --rule 345/2/4 --rows 40 --cols 40 --random 35% -g 100 --json";

pub const CONVERT: &str = "\
Examples:
  lifelens convert pulsar pulsar.mc.gz
  lifelens convert glider - --to matrix --rows 5 --cols 5";

pub const IDENTIFY: &str = "\
Examples:
  lifelens identify acorn
  lifelens identify --cells '0,0 0,1 0,2' --json";

pub const RENDER: &str = "\
Examples:
  lifelens render pulsar -o pulsar.gif
  lifelens render acorn -g 5206 -o ash.png";

pub const PATTERNS: &str = "\
Examples:
  lifelens patterns guns
  lifelens patterns period 3 --json";

pub const SEARCH: &str = "\
Examples:
  lifelens search --soups 100
  lifelens search --rule HighLife --symmetry D8_1 --seed k_mine --soups 100 -o a.json
  lifelens search --rule HighLife --symmetry D8_1 --seed k_mine --first 100 --soups 100 -o b.json
  lifelens search --merge a.json b.json
  lifelens search --show k_mine42 --symmetry D8_1";

pub const PARENT: &str = "\
Examples:
  lifelens parent r-pentomino
  lifelens parent pulsar -o before.rle";

pub const FIND: &str = "\
Examples:
  lifelens find --rows 6 --cols 6 --period 2
  lifelens find --rows 5 --cols 5 --period 4 --move 1,1
  lifelens find --rows 15 --cols 15 --period 3 --symmetry D8_1";

pub const PROMPT: &str = "\
Examples:
  lifelens prompt
  echo '3 5  3  1 1 1 2 1 3  g q' | lifelens prompt";

pub const REPORT: &str = "\
Examples:
  echo '1 3  1 1 1' | lifelens report -g 1
  lifelens report glider --rows 8 --cols 8 --every 5";

pub const CHECK: &str = "\
Examples:
  lifelens run glider --rows 8 --cols 8 -g 0 --to matrix -o world.txt
  lifelens report world.txt > output.txt
  lifelens check world.txt output.txt
  lifelens report world.txt --every 5 | lifelens check world.txt --every 5 --json";

pub const COMPLETIONS: &str = "\
Examples:
  source <(lifelens completions bash)     in ~/.bashrc
  source <(lifelens completions zsh)      in ~/.zshrc, after compinit
  lifelens completions fish | source      in config.fish";

pub const MAN: &str = "\
Examples:
  lifelens man > lifelens.1 && man ./lifelens.1";

/// A sample config file, for the manual page.
pub const CONFIG: &str = r#"theme = "night"     # or terminal, colour-blind, paper, phosphor
glyphs = "unicode"  # or ascii
speed = 30          # generations a second
rule = "HighLife"   # these two are for the simulator's first world
edges = "wrap"
mouse = false
memory = "2G"

[keys]              # by the names under KEYS
next = ["n", "Tab"]"#;
