//! Reads and writes whole records.

use super::{Error, Fault, MAX_TEXT_BYTES, Tag, name, read_study, setup_tags, strict};
use crate::rules::{Game, RuleSet};

/// The game that `text` spells, which is the main line if it is a study. A rule set named in it overrides
/// `rules`; with neither, it is classic.
///
/// ```
/// let error = sinapsis::notation::read("b2 b3 b2 c2 b2", None).unwrap_err();
/// assert_eq!(error.span, Some(6..8));
/// ```
pub fn read(text: &str, rules: Option<RuleSet>) -> Result<Game, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.into());
    }
    strict::read(text).map_or_else(|| Ok(read_study(text, rules)?.tree.main_game()), |(_, game)| Ok(game))
}

/// The record of `game`: the tags of its set-up if it is composed, its rule set's name, the first tile's cell
/// and each cell pointed at. It is one line.
pub fn write(game: &Game) -> String {
    let first = game.moves().first().map(|mv| mv.from());
    let path = first.into_iter().chain(game.moves().iter().map(|mv| mv.to()));
    let tags =
        setup_tags(game.setup()).into_iter().map(|Tag { name, value }| format!("[{name} \"{value}\"]"));
    let words = tags.chain([format!("{}:", name(game.rules()))]).chain(path.map(|cell| cell.to_string()));
    words.collect::<Vec<_>>().join(" ")
}
