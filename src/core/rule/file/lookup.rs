//! Finds the files that belong to a rule's name, and makes one rule of them.
//!
//! The first file that has a table or a tree defines the rule. A file before it can only give
//! colours and names. If none of them does, a `-shared` file may.

use std::iter;
use std::sync::{LazyLock, Mutex, PoisonError};

use hashbrown::HashMap;

use super::error::{Fault, RuleFileError};
use super::sections::{self, RULE_TAG, Section, SectionKind};
use super::{DecisionTree, RuleFile, appearance, intern_tree, table, tree};
use crate::rule::interned::Interned;
use crate::spelling::normalise_name;
use crate::unprintable::is_unprintable;

/// The size limit of 32 MiB on a rule file.
pub const MAX_RULE_FILE_BYTES: usize = 32 << 20;

/// The name and the text of each rule file that is part of lifelens.
const BUILT_IN: [(&str, &str); 1] =
    [("WireWorld", include_str!("../../../../assets/rules/WireWorld.rule"))];

/// Opens rule files for the core, which opens none itself.
pub trait RuleFinder {
    /// The files of this name, from the one that counts most. The name is never a path.
    fn files<'a>(&'a self, file_name: &'a str) -> Box<dyn Iterator<Item = FoundRuleFile> + 'a>;

    /// The places in which files are looked for, as an error message lists them.
    fn places(&self) -> Vec<String>;

    /// The sorted names of the rules that the files are for.
    fn names(&self) -> Vec<String>;
}

/// A file that a [`RuleFinder`] has found.
pub struct FoundRuleFile {
    /// The path, as an error message gives it, or `None` for a rule that came inside a pattern.
    pub path: Option<String>,
    /// The decoded text, or why there is none.
    pub text: Result<String, String>,
}

/// Where to look for a rule file, besides among the built-in ones.
#[derive(Clone, Copy, Default)]
pub(crate) struct RuleSources<'a> {
    /// The text of an inner rule that has the wanted name.
    pub inner: Option<&'a str>,
    pub finder: Option<&'a dyn RuleFinder>,
}

/// The names of the rule files that are part of lifelens.
pub fn built_in_rule_names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.into_iter().map(|(name, _)| name)
}

/// The name of the file for a rule. There is none if a pattern's header could not hold the rule's
/// name, or if that name could lead out of a folder.
pub(in crate::rule) fn file_name(rule_name: &str) -> Option<String> {
    const MAX_NAME_BYTES: usize = 200;
    let is_usable = (1..=MAX_NAME_BYTES).contains(&rule_name.len())
        && !rule_name.contains(|c: char| c == ':' || c.is_whitespace() || is_unprintable(c))
        && !rule_name.ends_with([',', ';']);
    is_usable.then(|| rule_name.replace(['/', '\\'], "_") + ".rule")
}

/// The rule of this name, or `None` if no file defines it.
pub(in crate::rule) fn find(
    name: &str,
    sources: RuleSources,
) -> Result<Option<RuleFile>, RuleFileError> {
    let wanted = normalise_name(name);
    let built_in = BUILT_IN.into_iter().find(|(known, _)| normalise_name(known) == wanted);
    let mut files = Vec::new();
    let own_file_name = file_name(name);
    let inner = sources.inner.map(|text| SourceFile::new(None, Ok(text.into())));
    for file in inner.into_iter().chain(found_files(own_file_name.as_deref(), sources)) {
        files.push(file?);
        if let Some(rule) = assemble(name, &files, built_in.map(|(_, text)| text), sources)? {
            return Ok(Some(rule));
        }
    }
    if let Some((name, text)) = built_in {
        files.push(SourceFile::built_in(text));
        return assemble(name, &files, None, sources);
    }
    Ok(None)
}

/// Where the first file for this name is, whether or not it defines a rule.
pub(in crate::rule) fn first_place(name: &str, sources: RuleSources) -> Option<String> {
    let path = match sources.inner {
        Some(_) => None,
        None => found_files(file_name(name).as_deref(), sources).flatten().next()?.path,
    };
    Some(path.unwrap_or_else(|| "the rule file inside the pattern".into()))
}

/// A rule file whose text is free of control characters.
struct SourceFile {
    /// The path, or `None` for an inner rule.
    path: Option<String>,
    text: String,
}

impl SourceFile {
    fn new(path: Option<String>, text: Result<String, String>) -> Result<Self, RuleFileError> {
        let path = path.map(|path| path.replace(is_unprintable, " "));
        let cause = match text {
            Ok(text) if text.len() <= MAX_RULE_FILE_BYTES => {
                let text = text.replace(|c| is_unprintable(c) && c != '\n' && c != '\t', " ");
                return Ok(Self { path, text });
            }
            Ok(_) => Fault::TooLarge,
            Err(why) => Fault::Unreadable(why),
        };
        Err(RuleFileError { path, line: None, cause })
    }

    fn built_in(text: &str) -> Self {
        Self { path: Some("the built-in file".into()), text: text.replace('\r', "") }
    }

    fn section(&self, kind: SectionKind) -> Option<Section<'_>> {
        sections::split(&self.text).find(|section| section.kind == kind)
    }

    /// What the file's first table or tree does, if it has one.
    fn tree(&self) -> Result<Option<Interned<DecisionTree>>, RuleFileError> {
        /// The trees by the text of their section. Many patterns may be read that share one rule.
        static KNOWN: LazyLock<Mutex<HashMap<String, Interned<DecisionTree>>>> =
            LazyLock::new(Mutex::default);
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(section) = sections::split(&self.text).find(Section::is_definition) else {
            return Ok(None);
        };
        if let Some(&tree) = known().get(section.text) {
            return Ok(Some(tree));
        }
        let parse = if section.kind == SectionKind::Table { table::parse } else { tree::parse };
        let tree = intern_tree(parse(section).map_err(|fault| RuleFileError {
            path: self.path.clone(),
            line: Some(fault.line),
            cause: fault.cause,
        })?);
        known().insert(section.text.into(), tree);
        Ok(Some(tree))
    }
}

fn found_files<'a>(
    file_name: Option<&'a str>,
    sources: RuleSources<'a>,
) -> impl Iterator<Item = Result<SourceFile, RuleFileError>> {
    let found = sources.finder.zip(file_name).map(|(finder, name)| finder.files(name));
    found.into_iter().flatten().map(|file| SourceFile::new(file.path, file.text))
}

/// Makes the rule, if the last of `files` defines it. `built_in` is the text of a built-in file of
/// the same name, which lends its colours and names if it defines the same rule.
fn assemble(
    name: &str,
    files: &[SourceFile],
    built_in: Option<&str>,
    sources: RuleSources,
) -> Result<Option<RuleFile>, RuleFileError> {
    let Some(defining) = files.last() else { return Ok(None) };
    let Some(tree) = defining.tree()? else { return Ok(None) };
    let shared_name =
        name.rsplit_once('-').and_then(|(stem, _)| file_name(&format!("{stem}-shared")));
    // A shared file gives only the looks of a rule, so one that cannot be read is passed over.
    let shared = found_files(shared_name.as_deref(), sources).flatten();
    let twin = built_in.map(SourceFile::built_in).filter(|file| file.tree() == Ok(Some(tree)));
    let lenders: Vec<_> = shared.chain(twin).collect();
    let first = |kind| files.iter().chain(&lenders).find_map(|file| file.section(kind));
    let colours = first(SectionKind::Colours);
    let names = first(SectionKind::Names);
    let states = tree.states();
    Ok(Some(RuleFile {
        name: name.into(),
        tree,
        colours: colours.map(|found| appearance::colours(found, states)).unwrap_or_default(),
        state_names: names.map(|found| appearance::state_names(found, states)).unwrap_or_default(),
        text: whole_text(name, defining, colours.into_iter().chain(names).collect()),
        is_inner: files.iter().any(|file| file.path.is_none()),
    }))
}

/// The text of `defining` under this name, with `chosen` in place of its own sections of those kinds.
fn whole_text(name: &str, defining: &SourceFile, mut chosen: Vec<Section>) -> String {
    let mut own = sections::split(&defining.text).peekable();
    let heading = own.next_if(|section| section.kind == SectionKind::Rule);
    let description = heading.and_then(|section| section.text.split_once('\n'));
    let mut text = format!("{RULE_TAG} {name}\n{}", description.unwrap_or_default().1);
    let sections = iter::from_fn(|| match own.next() {
        Some(section) => match chosen.iter().position(|other| other.kind == section.kind) {
            Some(index) => Some(chosen.remove(index)),
            None => Some(section),
        },
        None => chosen.pop(),
    });
    for section in sections {
        text += section.text;
        if !text.ends_with('\n') {
            text.push('\n');
        }
    }
    text.trim_end().to_owned() + "\n"
}
