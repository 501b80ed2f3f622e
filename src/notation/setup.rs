//! The three tags of a composed position.

use super::name;
use super::token::TokenKind::{self, Dash, Number};
use super::{Fault, Tag, lexer, span::Span};
use crate::rules::{Cell, RuleSet, Setup, Supply, Tiles};

const NAMES: [&str; 3] = [Tag::FILLED, Tag::START, Tag::TILES];

impl Tag {
    /// The name of the tag with the cells that are taken before the first move.
    pub const FILLED: &str = "Filled";
    /// The name of the tag with the first tile's cell.
    pub const START: &str = "Start";
    /// The name of the tag with the pile, or the two hands.
    pub const TILES: &str = "Tiles";

    /// Whether it is `Filled`, `Start` or `Tiles`.
    pub fn is_setup(&self) -> bool {
        NAMES.contains(&self.name.as_str())
    }
}

/// The set-up that `tags` give on the board of `rules`, or else a fault with the index of its tag.
pub(super) fn read(rules: RuleSet, tags: &[Tag]) -> Result<Setup, (Fault, usize)> {
    let (mut setup, mut values) = (Setup::from(rules), [None; 3]);
    for (index, Tag { name, value }) in tags.iter().enumerate() {
        let Some(kind) = NAMES.iter().position(|known| known == name) else { continue };
        if *values[kind].get_or_insert(value) != value {
            return Err((Fault::RepeatedSetup, index));
        }
        setup = with_tag(setup, name, value).map_err(|fault| (fault, index))?;
    }
    Ok(setup)
}

/// An empty value changes nothing.
fn with_tag(setup: Setup, name: &str, value: &str) -> Result<Setup, Fault> {
    let (rules, mut filled, mut start, mut hands) =
        (setup.rules(), setup.filled(), setup.start(), setup.hands());
    let kinds: Vec<TokenKind> =
        lexer::tokens(value, Span::new(0, value.len())).iter().map(|token| token.kind).collect();
    if name == Tag::TILES {
        for (index, hand) in kinds.chunks(5).enumerate() {
            let (&[Number(one), Dash, Number(two), Dash, Number(three)], 0..=1) = (hand, index) else {
                return Err(Fault::UnreadableSetup);
            };
            let count = |count: u16| count.min(u8::MAX.into()) as u8;
            let hand = Tiles::new([count(one), count(two), count(three)]).ok_or(Fault::TooManyTiles)?;
            hands = [if index == 0 { hand } else { hands[0] }, hand];
        }
    } else {
        for kind in kinds {
            let TokenKind::Cell((column, row)) = kind else { return Err(Fault::UnreadableSetup) };
            let cell = rules.cell(column, row).ok_or(Fault::NoSuchCell)?;
            if name == Tag::FILLED {
                filled = filled.with(cell);
            } else if *start.get_or_insert(cell) != cell {
                return Err(Fault::RepeatedSetup);
            }
        }
    }
    Setup::new(rules, filled, start, hands).map_err(Fault::BadSetup)
}

/// The tags in which `setup` differs from the empty board. They need no escapes.
pub fn setup_tags(setup: &Setup) -> Vec<Tag> {
    let (rules, hands) = (setup.rules(), setup.hands());
    let held = if rules.supply() == Supply::Shared { &hands[..1] } else { &hands };
    let tiles = held.iter().filter(|_| hands != [rules.tiles(); 2]).map(|&hand| name::of_tiles(hand));
    let values: [Vec<String>; 3] = [
        setup.filled().map(|cell| cell.to_string()).collect(),
        setup.start().iter().map(Cell::to_string).collect(),
        tiles.collect(),
    ];
    let given = NAMES.into_iter().zip(values).filter(|(_, words)| !words.is_empty());
    given.map(|(name, words)| Tag { name: name.to_owned(), value: words.join(" ") }).collect()
}
