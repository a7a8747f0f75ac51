//! The names of well-known rules.

use super::file::built_in_rule_names;
use crate::spelling;

/// Each rule's names, in the form that [`normalise`] gives, and its notation.
const NAMES: &[(&[&str], &str)] = &[
    (&["life", "conway", "conwayslife", "gameoflife", "conwaysgameoflife"], "B3/S23"),
    (&["2x2"], "B36/S125"),
    (&["34life"], "B34/S34"),
    (&["amoeba"], "B357/S1358"),
    (&["anneal"], "B4678/S35678"),
    (&["antilife"], "B0123478/S01234678"),
    (&["assimilation"], "B345/S4567"),
    (&["bombers"], "345/24/25"),
    (&["briansbrain"], "/2/3"),
    (&["bugs", "bosco", "boscosrule"], "R5,C0,M1,S34..58,B34..45,NM"),
    (&["coagulations"], "B378/S235678"),
    (&["coral"], "B3/S45678"),
    (&["daynight", "dayandnight"], "B3678/S34678"),
    (&["diamoeba"], "B35678/S5678"),
    (&["dotlife"], "B3/S023"),
    (&["drylife"], "B37/S23"),
    (&["eightlife"], "B3/S238"),
    (&["fireworks"], "2/13/21"),
    (&["flock"], "B3/S12"),
    (&["fredkin"], "B1357/S02468"),
    (&["frogs"], "12/34/3"),
    (&["gnarl"], "B1/S1"),
    (&["hexagonallife"], "B2/S34H"),
    (&["highlife"], "B36/S23"),
    (&["honeylife"], "B38/S238"),
    (&["justfriends"], "B2-a/S12"),
    (&["lava"], "12345/45678/8"),
    (&["lifewithoutdeath", "flakes"], "B3/S012345678"),
    (&["livefreeordie"], "B2/S0"),
    (&["longlife"], "B345/S5"),
    (&["lowdeath"], "B368/S238"),
    (&["majority"], "R4,C0,M1,S41..81,B41..81,NM"),
    (&["maze"], "B3/S12345"),
    (&["mazectric"], "B3/S1234"),
    (&["modernart"], "R10,C255,M1,S2..3,B3..3,NM"),
    (&["morley", "move"], "B368/S245"),
    (&["pedestrianlife"], "B38/S23"),
    (&["pseudolife"], "B357/S238"),
    (&["replicator"], "B1357/S1357"),
    (&["rule30"], "W30"),
    (&["rule90"], "W90"),
    (&["rule110"], "W110"),
    (&["seeds"], "B2/S"),
    (&["serviettes"], "B234/S"),
    (&["spirals"], "2/234/5"),
    (&["stains"], "B3678/S235678"),
    (&["starwars"], "345/2/4"),
    (&["sticks"], "3456/2/6"),
    (&["tlife"], "B3/S2-i34q"),
    (&["vote"], "B5678/S45678"),
    (&["waffle"], "R7,C0,M1,S100..200,B75..170,NM"),
    (&["walledcities"], "B45678/S2345"),
];

/// The notation of the rule with this name. Case, spaces and punctuation do not matter.
pub(super) fn notation_for(name: &str) -> Option<&'static str> {
    let wanted = normalise(name);
    NAMES.iter().find(|(names, _)| names.contains(&wanted.as_str())).map(|&(_, rule)| rule)
}

/// The notation of Life, which is the one name that no rule file can replace.
pub(super) fn notation_for_life(name: &str) -> Option<&'static str> {
    name.eq_ignore_ascii_case("Life").then_some("B3/S23")
}

/// The known name, or the one of `file_names`, that `name` is probably a typo for.
pub(super) fn suggestion<'a>(name: &str, file_names: &'a [String]) -> Option<&'a str> {
    /// Longer texts are not compared, because a file may hold a "rule" of any length.
    const MAX_LEN: usize = 30;
    /// A looser match would take the names of Golly's rule tables for typos.
    const LETTERS_PER_TYPO: usize = 4;
    if name.len() > MAX_LEN {
        return None;
    }
    let known = NAMES.iter().flat_map(|(names, _)| names.iter().copied());
    let built_in = built_in_rule_names().map(|name| -> &str { name });
    let files = file_names.iter().map(String::as_str);
    spelling::near_miss(&normalise(name), known.chain(built_in).chain(files), LETTERS_PER_TYPO)
}

/// Normalises a rule's name, which may also contain `&` or a typographic apostrophe.
fn normalise(name: &str) -> String {
    spelling::normalise_name(&name.replace(['&', '’'], ""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::Rule;

    #[test]
    fn every_name_gives_its_rule() {
        for (names, rule) in NAMES {
            assert!(names.iter().all(|name| name.parse::<Rule>().unwrap().to_string() == *rule));
        }
    }
}
