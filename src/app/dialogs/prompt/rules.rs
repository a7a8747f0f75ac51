//! What a prompt does when it lists rules, or the states of a rule.
//!
//! The list only helps. A text that is a rule or a state by itself is taken as typed, unless the
//! user has moved to a row.

use lifelens::internal::{RuleSpec, normalise_name};

use super::Prompt;
use super::choice::Choice;
use crate::app::commands::invocation::{Invocation, RuleChoice};
use crate::app::commands::questions::ChoiceSource;
use crate::app::jobs::files::rule::RuleQuery;
use crate::app::tab::Tab;
use crate::app::tools::brush::Brush;
use crate::text::known_rules;
use crate::text::{fuzzy, state_names};

impl Prompt {
    /// Tells the prompt of the world's rule and state, which commands that were typed ahead can
    /// change while it is open.
    pub fn show_world(&mut self, tab: &Tab) {
        self.rule_context = Some(tab.rule_context());
        let old = self.brush.replace(tab.brush());
        if self.lists_states() && old != self.brush {
            self.choices = self.state_choices();
        }
    }

    pub fn lists_states(&self) -> bool {
        self.choice_source() == ChoiceSource::States
    }

    pub(super) fn lists_rules(&self) -> bool {
        self.choice_source() == ChoiceSource::Rules
    }

    pub(super) fn state_choices(&self) -> Vec<Choice> {
        let Some(Brush { rule, .. }) = self.brush else { return Vec::new() };
        state_names::matching(rule, self.field.text()).into_iter().map(Choice::State).collect()
    }

    /// The row of the state that is drawn, until something is typed.
    pub(super) fn initial_state_row(&self) -> usize {
        self.brush.filter(|_| self.field.text().is_empty()).map_or(0, |brush| brush.state.into())
    }

    /// The well-known rules and then the rule files, as far as they match the text.
    pub(super) fn rule_choices(&self) -> Vec<Choice> {
        let is_known = |name: &str| known_rules::ALL.iter().any(|known| known.name == name);
        let files = self.listed().unwrap_or_default().iter().filter(|file| !is_known(&file.text()));
        let all = known_rules::ALL.iter().map(Choice::Rule).chain(files.cloned());
        if self.field.is_suggestion() {
            return all.collect();
        }
        let words = |choice: &Choice| match choice {
            Choice::Rule(known) => format!("{} {}", known.notation, known_rules::family_of(known)),
            _ => String::new(),
        };
        fuzzy::ranked(self.rule_name(), all, Choice::text, words)
    }

    /// The row of the rule that the text is. A text that is no rule means its best match, unless it
    /// is a faulty notation.
    pub(super) fn initial_rule_row(&self) -> Option<usize> {
        let name = self.rule_name();
        let name_of_row = match name.parse() {
            Ok(rule) => known_rules::find(rule).map_or(name, |known| known.name),
            Err(_) if self.choices.iter().any(|choice| choice.text() == name) => name,
            Err(_) => return (name.is_empty() || self.could_name_file()).then_some(0),
        };
        let wanted = normalise_name(name_of_row);
        self.choices.iter().position(|choice| normalise_name(&choice.text()) == wanted)
    }

    /// Whether Enter takes the text as it is, and so has no need of the list.
    pub(super) fn takes_text_as_typed(&self) -> bool {
        let text = self.field.text().trim();
        self.list.moves().is_empty()
            && match self.choice_source() {
                ChoiceSource::Rules => self.rule_name().parse::<RuleSpec>().is_ok(),
                ChoiceSource::States => !text.is_empty(),
                _ => false,
            }
    }

    /// The command for a rule or a state that has been chosen from the list.
    pub(super) fn chosen_rule_or_state(&self) -> Option<Invocation> {
        if self.takes_text_as_typed() {
            return None;
        }
        // The job that looks for a file in vain can say where it has looked.
        if self.lists_rules() && self.choices.is_empty() && self.could_name_file() {
            return Some(Invocation::SetRule(RuleChoice::InFile(self.field.text().trim().into())));
        }
        Some(match self.selected_choice()? {
            Choice::State(state) => Invocation::SetState(state.to_string()),
            Choice::Rule(_) | Choice::RuleFile(_) => {
                Invocation::SetRule(RuleChoice::InFile(self.chosen_rule()?.text))
            }
            _ => return None,
        })
    }

    /// The rule that Enter would choose, with any grid that has been typed after it.
    pub(super) fn chosen_rule(&self) -> Option<RuleQuery> {
        let typed = self.field.text().trim();
        let suffix = typed.find(':').map_or("", |colon| &typed[colon..]);
        let text = match self.selected_choice() {
            Some(Choice::Rule(known)) => format!("{}{suffix}", known.notation),
            Some(Choice::RuleFile(name)) => format!("{name}{suffix}"),
            _ if self.lists_rules() && self.takes_text_as_typed() => typed.to_owned(),
            _ => return None,
        };
        Some(RuleQuery { text, context: self.rule_context.clone()? })
    }

    /// Whether the text looks like a name. A notation has a slash or a comma, or soon a digit.
    fn could_name_file(&self) -> bool {
        let name = self.rule_name();
        !name.is_empty()
            && !name.contains(['/', ','])
            && name.chars().take(2).all(char::is_alphabetic)
    }

    /// The text without any suffix for the grid.
    fn rule_name(&self) -> &str {
        self.field.text().split(':').next().unwrap_or_default().trim()
    }
}
