//! The folders in which rule files are looked for.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use itertools::Itertools;
use lifelens::internal::{
    FoundRuleFile, MAX_RULE_FILE_BYTES, ReadOptions, RuleFinder, RuleSpec, RuleSpecError,
    built_in_rule_names, decode_text, is_unprintable, read_with,
};
use lifelens::{ReadError, Reading, Rule};

use super::limited;

/// Finds rule files on the disk. A clone is cheap, and the default looks in no folder.
///
/// [`parse`](Self::parse), [`read`](Self::read) and [`names`](Self::names) may open files, and a
/// large table takes a moment to compile, so the simulator calls them in jobs.
#[derive(Clone, Debug, Default)]
pub struct RuleFolders {
    /// The folder of the pattern that is being read.
    beside: Option<Arc<Path>>,
    /// The user's folders: those of `--rules`, and then `rules` beside the config file.
    own: Arc<[PathBuf]>,
    /// The folders in which an installed Golly keeps its rules. Most of them do not exist.
    golly: Arc<[PathBuf]>,
    /// A rule that is in use, whose file may be in none of the folders.
    known: Option<Arc<Rule>>,
}

impl RuleFolders {
    /// Looks in `own`, from the first folder on, and then in the folders of an installed Golly.
    pub fn new(own: Vec<PathBuf>) -> Self {
        Self { own: own.into(), golly: golly_folders().into(), ..Self::default() }
    }

    /// These folders, after the one that holds the file `pattern`.
    #[must_use]
    pub fn beside(&self, pattern: &Path) -> Self {
        let folder = pattern.parent().filter(|folder| *folder != Path::new(""));
        Self { beside: Some(folder.unwrap_or(Path::new(".")).into()), ..self.clone() }
    }

    /// These folders, and the rule of a world that is open, so that its name goes on working. A
    /// rule that came inside a pattern wins over the folders, and any other comes after them.
    #[must_use]
    pub fn with_rule(&self, rule: Rule) -> Self {
        Self { known: Some(rule.into()), ..self.clone() }
    }

    /// Parses a rule with any grid, such as `B36/S23`, `Brian's Brain` or `Langtons-Ant:T40,30`.
    pub fn parse(&self, text: &str) -> Result<RuleSpec, RuleSpecError> {
        RuleSpec::parse_with(text, self)
    }

    /// Reads a pattern as [`lifelens::read`] does, with the rule files in these folders.
    pub fn read(&self, bytes: &[u8]) -> Result<Reading, ReadError> {
        read_with(bytes, ReadOptions { rule_finder: Some(self), ..ReadOptions::default() })
    }

    /// The sorted names of the rule files that can be seen, with the built-in ones.
    pub fn names(&self) -> Vec<String> {
        /// The most entries of one folder that are looked at, since it may hold anything.
        const MAX_ENTRIES: usize = 100_000;
        let entries =
            |folder| fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_ENTRIES);
        let rule_name = |entry: fs::DirEntry| {
            let name = entry.file_name().to_str()?.strip_suffix(".rule")?.to_owned();
            let is_usable =
                !name.contains(|c: char| c == ':' || c.is_whitespace() || is_unprintable(c));
            (is_usable && !name.ends_with("-shared") && entry.path().is_file()).then_some(name)
        };
        let known = self
            .known
            .as_deref()
            .copied()
            .filter(|rule| rule.file_text().is_some())
            .map(|rule| rule.to_string());
        let names = self.folders().flat_map(entries).filter_map(rule_name);
        let names = names.chain(known).chain(built_in_rule_names().map(str::to_owned));
        names.unique().sorted_by_cached_key(|name| name.to_lowercase()).collect()
    }

    fn folders(&self) -> impl Iterator<Item = &Path> {
        let listed = self.own.iter().chain(self.golly.iter()).map(PathBuf::as_path);
        self.beside.as_deref().into_iter().chain(listed)
    }
}

impl RuleFinder for RuleFolders {
    fn files<'a>(&'a self, file_name: &'a str) -> Box<dyn Iterator<Item = FoundRuleFile> + 'a> {
        let known =
            self.known.as_deref().copied().filter(|rule| file_name == format!("{rule}.rule"));
        let of_text = |path, text: &str| FoundRuleFile { path, text: Ok(text.into()) };
        let inner = known.and_then(Rule::inner_text).map(|text| of_text(None, text));
        let outer =
            known.and_then(Rule::file_text).map(|text| of_text(Some(file_name.into()), text));
        // A pipe or a device is never opened, because reading it could wait for ever.
        let paths =
            self.folders().map(move |folder| folder.join(file_name)).filter(|path| path.is_file());
        let on_disk = paths.map(|path| FoundRuleFile {
            text: read_text(&path).map_err(|error| error.to_string()),
            path: Some(path.display().to_string()),
        });
        Box::new(inner.into_iter().chain(on_disk).chain(outer))
    }

    fn places(&self) -> Vec<String> {
        let beside = self.beside.as_deref().map(|folder| {
            if folder == Path::new(".") {
                "this folder".into()
            } else {
                folder.display().to_string()
            }
        });
        let folders = self.own.iter().chain(self.golly.iter().filter(|folder| folder.is_dir()));
        let folders = folders.map(|folder| folder.display().to_string());
        beside
            .into_iter()
            .chain(folders)
            .map(|place| place.replace(is_unprintable, " "))
            .unique()
            .collect()
    }

    fn names(&self) -> Vec<String> {
        Self::names(self)
    }
}

fn read_text(path: &Path) -> Result<String> {
    const TOO_LARGE: &str = "it is larger than the limit for a rule file, which is 32 MiB";
    let bytes = limited::read(File::open(path)?, MAX_RULE_FILE_BYTES as u64)?.context(TOO_LARGE)?;
    Ok(decode_text(&bytes)?.into())
}

/// Where Golly keeps the user's rules on each system, and then where packages install its own.
fn golly_folders() -> Vec<PathBuf> {
    const INSTALLED: [&str; 2] = ["/usr/local/share/golly/Rules", "/usr/share/golly/Rules"];
    let of_user = etcetera::choose_base_strategy().map(|folders| {
        let home = folders.home_dir();
        let in_data = if cfg!(windows) { "Golly/Rules" } else { "golly/Rules" };
        [
            home.join(".golly/Rules"),
            folders.data_dir().join(in_data),
            home.join("Library/Application Support/Golly/Rules"),
        ]
    });
    of_user.into_iter().flatten().chain(INSTALLED.map(PathBuf::from)).collect()
}
