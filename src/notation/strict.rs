//! The grammar of the records that the crate writes. It guesses nothing.

use super::name::{self, Name};
use super::{Tag, setup};
use crate::rules::Game;

/// The game with its tags. `None` unless `record` is a legal game, spelt as [`write`](super::write) spells it.
pub(super) fn read(mut record: &str) -> Option<(Vec<Tag>, Game)> {
    let mut tags = Vec::new();
    while let Some(rest) = record.strip_prefix('[') {
        let (tag, rest) = rest.split_once("\"] ")?;
        let (name, value) = tag.split_once(" \"")?;
        let is_plain = value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" -".contains(&byte));
        tags.push(
            Some(Tag { name: name.to_owned(), value: value.to_owned() })
                .filter(|tag| is_plain && tag.is_setup())?,
        );
        record = rest;
    }
    let (rules, path) = record.split_once(':')?;
    let Name::Known(rules) = name::recognise_words(&rules.split('-').map(str::as_bytes).collect::<Vec<_>>())
    else {
        return None;
    };
    let mut game = Game::from(setup::read(rules, &tags).ok()?);
    let cell = |bytes: &[u8]| match *bytes {
        [b' ', column @ b'a'..=b'f', row @ b'1'..=b'6'] => {
            rules.cell((column - b'a').into(), (row - b'1').into())
        }
        _ => None,
    };
    let cells =
        path.as_bytes().chunks(3).map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() != 1)?;
    for pair in cells.windows(2) {
        game.play(pair[0], pair[1]).ok()?;
    }
    Some((tags, game))
}
