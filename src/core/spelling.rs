//! Forgiving comparison of names, and the "did you mean" suggestions for a name that is not known.
//!
//! Names are compared in the form that [`normalise_name`] gives. A typo is one letter added,
//! dropped, changed, or swapped with the next. The three ways to ask differ in how close a name
//! must be:
//!
//! - [`near_miss`] accepts only a few typos, for input that may not be meant as a name at all.
//! - [`suggestions`] also accepts part of a name, and gives several answers.
//! - [`nearest`] always answers, for input that must be one of the names.

use itertools::Itertools;

/// The least [`similarity`] at which a name is worth suggesting.
const SIMILAR_ENOUGH: f64 = 0.6;

/// The form in which names are compared: lower case, without spaces, hyphens, underscores or
/// apostrophes.
pub fn normalise_name(name: &str) -> String {
    name.replace([' ', '-', '_', '\''], "").to_lowercase()
}

/// The name with the fewest typos, if `typed` has at most one for every `letters_per_typo` letters
/// of that name. The first name wins a tie.
pub fn near_miss<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
    letters_per_typo: usize,
) -> Option<&'a str> {
    let typed = normalise_name(typed);
    let typos = |name: &str| strsim::damerau_levenshtein(&typed, &normalise_name(name));
    let best = names.into_iter().min_by_key(|name| typos(name))?;
    let is_near = typos(best).saturating_mul(letters_per_typo) <= normalise_name(best).len();
    is_near.then_some(best)
}

/// The name that is closest to `typed`, however far that is. Returns `None` only if there are no
/// names. The first name wins a tie.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = normalise_name(typed);
    // Jaro-Winkler favours a shared start, so it finds `Esc` for `Escape`. Counting typos would
    // give `Space`.
    let score = |name| strsim::jaro_winkler(&typed, &normalise_name(name));
    // The order is reversed because `max_by` would give a tie to the last name.
    names.into_iter().min_by(|first, second| score(second).total_cmp(&score(first)))
}

/// Up to three items that `typed` may have meant, the likeliest first. Each item comes with all of
/// its names.
pub(crate) fn suggestions<'a, T>(
    typed: &str,
    items: impl IntoIterator<Item = (T, impl IntoIterator<Item = &'a str>)>,
) -> Vec<T> {
    const MAX_SUGGESTIONS: usize = 3;
    /// An item whose similarity is this much below the best one's is only noise.
    const MARGIN: f64 = 0.2;
    let typed = normalise_name(typed);
    let score = |name| similarity(&typed, &normalise_name(name));
    let ranking = items
        .into_iter()
        .map(|(item, names)| (item, names.into_iter().map(score).fold(0.0, f64::max)))
        .sorted_by(|(_, first), (_, second)| second.total_cmp(first))
        .collect_vec();
    let best_score = ranking.first().map_or(0.0, |&(_, score)| score);
    let min_score = (best_score - MARGIN).max(SIMILAR_ENOUGH);
    let close = ranking.into_iter().take_while(|&(_, score)| score >= min_score);
    close.take(MAX_SUGGESTIONS).map(|(item, _)| item).collect()
}

/// How alike two normalised names are: the share of letters that are not typos, plus a bonus if one
/// name contains the other.
fn similarity(typed: &str, name: &str) -> f64 {
    // Very short texts are part of too many others to mean anything.
    const MIN_TYPED_PART: usize = 3;
    const MIN_NAME_PART: usize = 4;
    let is_part = (typed.len() >= MIN_TYPED_PART && name.contains(typed))
        || (name.len() >= MIN_NAME_PART && typed.contains(name));
    let bonus = if is_part { SIMILAR_ENOUGH } else { 0.0 };
    strsim::normalized_damerau_levenshtein(typed, name) + bonus
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn normalising_ignores_case_and_joining_marks() {
        for (name, normalised) in
            [("Kok's galaxy", "koksgalaxy"), ("R-pento_mino", "rpentomino"), ("É.rle", "é.rle")]
        {
            assert_eq!(normalise_name(name), normalised);
        }
    }

    #[test]
    fn a_near_miss_allows_more_typos_in_a_longer_name() {
        let names = ["run", "man", "convert", "identify"];
        for (typed, letters_per_typo, expected) in [
            ("rnu", 3, Some("run")),
            ("rnu", 4, None),
            ("RUN", 4, Some("run")),
            ("mun", 3, Some("run")),
            ("covnret", 3, Some("convert")),
            ("covnret", 4, None),
            ("idnetfy", 4, Some("identify")),
            ("convert.rle", 3, None),
            ("glider", 3, None),
            ("", 3, None),
        ] {
            assert_eq!(near_miss(typed, names, letters_per_typo), expected, "{typed}");
        }
    }

    #[test]
    fn the_nearest_name_is_given_however_far_it_is() {
        let keys = ["Space", "Backspace", "Esc", "Down", "PgDn", "Ctrl-A", "Ctrl-Z"];
        let themes = ["day", "night", "colour-blind"];
        for (typed, names, expected) in [
            ("Bakspace", &keys[..], Some("Backspace")),
            ("spacebar", &keys, Some("Space")),
            ("Escape", &keys, Some("Esc")),
            ("PageDown", &keys, Some("PgDn")),
            ("Ctlr-Z", &keys, Some("Ctrl-Z")),
            ("nihgt", &themes, Some("night")),
            ("color-blind", &themes, Some("colour-blind")),
            ("col", &themes, Some("colour-blind")),
            ("???", &themes, Some("day")),
            ("them", &["theme", "glyphs", "keys"], Some("theme")),
            ("key", &["theme", "glyphs", "keys"], Some("keys")),
            ("warp", &["walls", "wrap"], Some("wrap")),
            ("flase", &["true", "false"], Some("false")),
            ("udno", &["redo", "undo"], Some("undo")),
            ("anything", &[], None),
        ] {
            assert_eq!(nearest(typed, names.iter().copied()), expected, "{typed}");
        }
    }

    #[test]
    fn suggestions_are_the_few_items_with_a_similar_name() {
        let items = [
            &["glider"][..],
            &["eater", "fishhook"],
            &["gun-1"],
            &["gun-2"],
            &["gun-3"],
            &["gun-4"],
        ];
        for (typed, expected) in [
            ("glidr", &["glider"][..]),
            ("glider.rle", &["glider"]),
            ("fishook", &["eater"]),
            ("gun", &["gun-1", "gun-2", "gun-3"]),
            ("gun-4x", &["gun-4"]),
            ("gl", &[]),
            ("homework", &[]),
        ] {
            let named = items.map(|names| (names[0], names.iter().copied()));
            assert_eq!(suggestions(typed, named), expected, "{typed}");
        }
    }
}
