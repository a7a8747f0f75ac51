//! A census as JSON, which `--json` and `-o` write and `--merge` reads.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use lifelens::internal::{SoupCensus, SoupKind, SoupRun, SoupSeed, SoupSpecies};
use serde::{Deserialize, Serialize};

/// Scripts rely on these keys.
#[derive(Serialize, Deserialize)]
pub struct CensusJson {
    rule: String,
    symmetry: String,
    soups: u64,
    runs: Vec<RunJson>,
    census: Vec<SoupSpeciesJson>,
    unsettled: Vec<String>,
}

/// Some consecutive soups, under the names of the options that would search them again.
#[derive(Serialize, Deserialize)]
struct RunJson {
    seed: String,
    first: u64,
    soups: u64,
}

#[derive(Serialize, Deserialize)]
struct SoupSpeciesJson {
    apgcode: String,
    name: Option<String>,
    count: u64,
    soup: String,
}

impl CensusJson {
    pub fn of(census: &SoupCensus) -> Self {
        let runs = census.runs().iter().map(|SoupRun { first, count }| RunJson {
            seed: first.prefix.to_string(),
            first: first.number,
            soups: *count,
        });
        let species = census.species().into_iter().map(|species| SoupSpeciesJson {
            apgcode: species.apgcode.clone(),
            name: species.name.clone(),
            count: species.count,
            soup: species.soup.to_string(),
        });
        Self {
            rule: census.kind().rule().to_string(),
            symmetry: census.kind().symmetry_name().into(),
            soups: census.soups(),
            runs: runs.collect(),
            census: species.collect(),
            unsettled: census.unsettled().iter().map(SoupSeed::to_string).collect(),
        }
    }

    /// The census, unless its parts contradict each other.
    pub fn into_census(self) -> Result<SoupCensus> {
        let kind = SoupKind::new(self.rule.parse()?, self.symmetry.parse()?)?;
        let run = |RunJson { seed, first, soups }| -> Result<SoupRun> {
            let first = SoupSeed { prefix: super::parse_prefix(&seed)?.into(), number: first };
            Ok(SoupRun { first, count: soups })
        };
        let runs: Vec<_> = self.runs.into_iter().map(run).try_collect()?;
        let seed = |name: &String| {
            let found = runs.iter().find_map(|run| run.seed_named(name));
            found.with_context(|| format!("the soup {name:?} is in none of its runs"))
        };
        ensure!(
            self.census.iter().map(|species| &species.apgcode).all_unique(),
            "an object is listed twice"
        );
        let species = |SoupSpeciesJson { apgcode, name, count, soup }| -> Result<SoupSpecies> {
            let is_plain = apgcode.chars().all(|letter| letter.is_ascii_graphic());
            ensure!(is_plain, "{apgcode:?} is no apgcode");
            Ok(SoupSpecies { apgcode, name, count, soup: seed(&soup)? })
        };
        let species = self.census.into_iter().map(species).try_collect()?;
        let unsettled = self.unsettled.iter().map(seed).try_collect()?;
        let census = SoupCensus::new(kind, runs, species, unsettled);
        ensure!(census.soups() == self.soups, "its runs do not add up to its soups");
        Ok(census)
    }
}
