//! The names of rule sets.

use super::token::{self, Token, TokenKind};
use super::{Error, Fault, lexer};
use crate::rules::{RuleSet, Supply, Tiles};

/// The name under which `rules` is written: a preset's own, or one like `5x5-each-4-4-4`.
pub fn name(rules: RuleSet) -> String {
    match rules {
        RuleSet::CLASSIC => "classic".to_owned(),
        RuleSet::FAISCA => "faisca".to_owned(),
        _ => {
            let supply = if rules.supply() == Supply::Shared { "shared" } else { "each" };
            format!("{}x{}-{supply}-{}", rules.columns(), rules.rows(), of_tiles(rules.tiles()))
        }
    }
}

/// The counts of one, two and three lines, as in `6-5-4`.
pub(super) fn of_tiles(tiles: Tiles) -> String {
    let [ones, twos, threes] = tiles.counts();
    format!("{ones}-{twos}-{threes}")
}

/// The rule set that `text` names.
///
/// ```
/// use sinapsis::{notation, rules::RuleSet};
///
/// assert_eq!(notation::rule_set(" Faísca "), Ok(RuleSet::FAISCA));
/// assert_eq!(notation::rule_set("4x4-shared-6-5-4"), Ok(RuleSet::CLASSIC));
/// ```
pub fn rule_set(text: &str) -> Result<RuleSet, Error> {
    match recognise(&lexer::split(text)?) {
        Name::Known(rules) => Ok(rules),
        Name::Invalid | Name::Other => Err(Error::quoting(Fault::UnknownRules, text)),
    }
}

pub(super) enum Name {
    Known(RuleSet),
    /// It starts like a custom name, so it is no title, but it names nothing playable.
    Invalid,
    Other,
}

pub(super) fn recognise(tokens: &[Token]) -> Name {
    let parts = tokens.iter().filter(|token| token.kind != TokenKind::Dash);
    recognise_words(&parts.map(|token| token.letters.as_slice()).collect::<Vec<_>>())
}

/// The name that all of `words` spell together.
pub(super) fn recognise_words(words: &[&[u8]]) -> Name {
    match words {
        [b"classic" | b"sinapsis"] => Name::Known(RuleSet::CLASSIC),
        [b"faisca"] | [b"synapse", b"ice"] => Name::Known(RuleSet::FAISCA),
        [size, supply @ (b"shared" | b"each"), counts @ ..] => {
            let supply = if *supply == b"each" { Supply::Each } else { Supply::Shared };
            let mut sides = size.splitn(2, |&letter| letter == b'x').map(small_number);
            let (Some(Some(columns)), Some(Some(rows))) = (sides.next(), sides.next()) else {
                return Name::Other;
            };
            let counts = counts.iter().map(|count| small_number(count)).collect::<Option<Vec<u8>>>();
            let tiles = counts.and_then(|counts| Tiles::new(counts.try_into().ok()?));
            let rules = tiles.and_then(|tiles| RuleSet::new(columns, rows, supply, tiles));
            rules.map_or(Name::Invalid, Name::Known)
        }
        _ => Name::Other,
    }
}

fn small_number(digits: &[u8]) -> Option<u8> {
    token::number(digits).map(|number| u8::try_from(number).unwrap_or(u8::MAX))
}
