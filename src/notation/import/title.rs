//! What the lines above a record's moves may hold: the name of its rule set, or a move in disguise.

use crate::notation::Fault;
use crate::notation::char_class::FOREIGN;
use crate::notation::error::FaultAt;
use crate::notation::name::{self, Name};
use crate::notation::token::{Coordinates, Token, TokenKind, is_listed, span_of};
use crate::rules::RuleSet;

/// Words that introduce a rule set's name, as in `[Variant "faisca"]` or `Regras: faísca`.
const RULES_LABELS: &[u8] = b"variant- rule- regra- regla- regle-";

/// Whether a tag of this name holds a rule set's.
pub fn is_rules_label(name: &str) -> bool {
    is_listed(name.to_ascii_lowercase().as_bytes(), RULES_LABELS)
}

/// The rule set that `titles` name. A labelled name outranks the others, and between equals `chosen` decides.
pub(super) fn named_rules(titles: &[&[Token]], chosen: Option<RuleSet>) -> Result<Option<RuleSet>, FaultAt> {
    for needs_label in [true, false] {
        let (mut found, mut conflict) = (None, None);
        for title in titles {
            for rules in names_in(title, needs_label)? {
                if chosen == Some(rules) {
                    return Ok(chosen);
                }
                if *found.get_or_insert(rules) != rules {
                    conflict = Some(FaultAt(Fault::TwoRuleSets, span_of(title)));
                }
            }
        }
        if found.is_some() {
            return conflict.map_or(Ok(found), Err);
        }
    }
    Ok(None)
}

fn names_in(title: &[Token], needs_label: bool) -> Result<Vec<RuleSet>, FaultAt> {
    let words = title.iter().flat_map(|token| token.letters.split(|letter| !letter.is_ascii_alphanumeric()));
    let (words, mut names) = (words.filter(|word| !word.is_empty()).collect::<Vec<_>>(), Vec::new());
    for start in 0..words.len() {
        let is_labelled = start > 0 && is_listed(words[start - 1], RULES_LABELS);
        // Unlabelled, "Sinapsis" is the name of the whole family of games.
        let is_family = words[start] == b"sinapsis";
        // After another word, as in "Spring Classic", "classic" is an ordinary one.
        let is_ordinary = words[start] == b"classic" && start > 0 && words[start - 1] != b"sinapsis";
        if !is_labelled && (needs_label || is_family || is_ordinary) {
            continue;
        }
        // A name has one word, two as in `synapse-ice`, or five as in `5x5-each-4-4-4`.
        for length in [1, 2, 5] {
            match words.get(start..start + length).map(name::recognise_words) {
                Some(Name::Known(rules)) => names.push(rules),
                Some(Name::Invalid) if length == 5 && words[start + 2][0].is_ascii_digit() => {
                    return Err(FaultAt(Fault::UnknownRules, span_of(title)));
                }
                _ => {}
            }
        }
    }
    Ok(names)
}

/// Whether a `line` with no plain cell may still hold a move, and so is no title. `first_cell` is where the
/// moves below it start. Among other words, a cell counts only if a tile on it could point there.
pub(super) fn may_hold_move(line: &[Token], first_cell: Option<Coordinates>) -> bool {
    let is_prose = |token: &Token| {
        token.kind == TokenKind::Word && token.letters.len() > 1 && !token.mentions_cell(|_| true)
    };
    let could_lead = |(column, row): Coordinates| {
        first_cell.is_none_or(|first| {
            matches!((first.0 - column, first.1 - row), (0, -3..=3) | (-3..=3, 0)) && first != (column, row)
        })
    };
    let has_prose = line.iter().any(is_prose);
    is_misspelled_cell(line)
        || line.iter().any(|token| token.mentions_cell(|cell| !has_prose || could_lead(cell)))
}

/// Whether, after any move number, `line` is a cell written as `b 2` or `1b2`, or with a foreign letter.
fn is_misspelled_cell(line: &[Token]) -> bool {
    let letters: Vec<u8> = line.iter().flat_map(|token| token.letters.iter().copied()).collect();
    let number_length = letters.iter().take_while(|letter| letter.is_ascii_digit()).count();
    match (&letters[number_length..], line.last()) {
        ([b'a'..=b'f', b'1'..=b'6'], _) => true,
        ([b'a'..=b'f', b'1'..=b'6', ..], _) => line.len() == 1,
        ([FOREIGN, b'1'..=b'6'], Some(last)) => last.letters.len() == 2,
        _ => false,
    }
}
