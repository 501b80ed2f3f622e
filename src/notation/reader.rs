//! Reads records and studies, by the strict grammar where that fits and otherwise by the importer.

use super::{Error, Fault, MAX_STUDY_BYTES, MAX_TEXT_BYTES, Study, Tag, import, setup, strict};
use crate::rules::{Game, RuleSet, Setup};

/// The game that `text` spells, which is the main line if it is a study. A rule set named in it overrides
/// `rules`; with neither, it is classic.
pub fn read(text: &str, rules: Option<RuleSet>) -> Result<Game, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.into());
    }
    Ok(read_study(text, rules)?.tree.main_game())
}

/// Every study in `text`, of which there is at least one. A rule set that a study names overrides `rules`.
///
/// ```
/// use sinapsis::{notation, rules::Glyph};
///
/// let studies = notation::read_studies("[First \"Inês\"] b2 b3 d3! {The threat.} (a3 a1)\nfaisca: f3 c3", None)?;
/// let replies = studies[0].tree.children()[0].children();
/// assert_eq!((studies.len(), replies.len(), replies[0].notes().glyph), (2, 2, Some(Glyph::Good)));
/// # Ok::<(), notation::Error>(())
/// ```
pub fn read_studies(text: &str, rules: Option<RuleSet>) -> Result<Vec<Study>, Error> {
    read_any(text, rules, false)
}

/// The only study in `text`. Several are `ambiguous`.
pub fn read_study(text: &str, rules: Option<RuleSet>) -> Result<Study, Error> {
    read_any(text, rules, true)?.pop().ok_or_else(|| Fault::NoGame.into())
}

/// The set-up that `tags` give on the board of `rules`. An error quotes the value at fault.
pub fn read_setup(rules: RuleSet, tags: &[Tag]) -> Result<Setup, Error> {
    setup::read(rules, tags).map_err(|(fault, index)| Error::quoting(fault, &tags[index].value))
}

fn read_any(text: &str, rules: Option<RuleSet>, is_single: bool) -> Result<Vec<Study>, Error> {
    if text.len() > MAX_STUDY_BYTES {
        return Err(Fault::StudyTooLong.into());
    }
    let written = strict::read(text).filter(|studies| !is_single || studies.len() == 1);
    written.map_or_else(|| import::read(text, rules, is_single), Ok)
}
