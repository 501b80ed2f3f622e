//! Reads the moves of one study, with their glyphs, comments and variations, into a tree.

use std::mem;

use super::parser::{self, ParsedMove};
use super::replay;
use crate::notation::error::{FaultAt, Refusal};
use crate::notation::span::{Span, take_before};
use crate::notation::token::{Token, TokenKind};
use crate::notation::{Fault, MAX_VARIATION_DEPTH, comment};
use crate::rules::{Game, GameTree, Illegal, Notes, Setup, TreeNode};

/// The tree that `tokens` spell from `setup`. `comments` are the study's, as places in `text`.
pub(super) fn read(
    text: &str,
    setup: Setup,
    tokens: &[Token],
    comments: &[Span],
) -> Result<GameTree, Refusal> {
    let mut tree = GameTree::from(setup);
    let mut reader = Reader { text, comments };
    reader.line(tokens, text.len(), setup.into(), Some(&mut tree.notes), &mut tree.children)?;
    Ok(tree)
}

struct Reader<'a> {
    text: &'a str,
    /// Those not yet read.
    comments: &'a [Span],
}

/// The tokens of the main line, or of one variation.
struct Line<'a> {
    /// Those outside its variations.
    own: Vec<Token>,
    /// Each from its `(` to its `)`.
    variations: Vec<&'a [Token]>,
}

impl Reader<'_> {
    /// Adds to `siblings` the line that `tokens` play from `game`, which ends at byte `end`. Only the main line
    /// has `root` notes. The recursion is no deeper than [`MAX_VARIATION_DEPTH`].
    fn line(
        &mut self,
        tokens: &[Token],
        end: usize,
        mut game: Game,
        root: Option<&mut Notes>,
        mut siblings: &mut Vec<TreeNode>,
    ) -> Result<(), Refusal> {
        let (line, unclosed) = split(tokens)?;
        let (first_tile, mut parsed) = (game.moves().len(), parser::parse(&line.own));
        if root.is_some() {
            begin_at_start(&game, &mut parsed);
        }
        // Where each move ends in the text, and then where the line stops.
        let mut ends = Vec::new();
        let fault = replay::play_all(&mut game, &parsed, &mut ends).err().or(unclosed);
        ends.push(fault.map_or(end, |FaultAt(_, span)| span.start));

        let (mut variations, mut own) = (line.variations.as_slice(), line.own.as_slice());
        if let Some([opening, ..]) = variations.first().filter(|tokens| tokens[0].span.start < ends[0]) {
            let fault = FaultAt(Fault::EarlyVariation, opening.span);
            return Err(Refusal::after(fault, game.truncated(first_tile)));
        }
        let mut notes = Notes::default();
        self.comments_before(ends[0], &game, first_tile, root.unwrap_or(&mut notes))?;
        notes.comment_before.clone_from(&notes.comment);
        for (tile, bounds) in (first_tile..).zip(ends.windows(2)) {
            let written = take_before(&mut own, |token| token.span.end <= bounds[0]);
            notes.glyph = written.iter().rev().find_map(|token| token.glyph).or(notes.glyph);
            let index = siblings.len();
            TreeNode::push(siblings, game.moves()[tile], mem::take(&mut notes));
            while let [[opening, inside @ .., closing], rest @ ..] = variations
                && opening.span.start < bounds[1]
            {
                self.comments_before(opening.span.start, &game, tile + 1, &mut siblings[index].notes)?;
                let count = siblings.len();
                self.line(inside, closing.span.start, game.truncated(tile), None, siblings)?;
                if siblings.len() == count {
                    let fault = FaultAt(Fault::EmptyVariation, opening.span.through(closing.span));
                    return Err(Refusal::after(fault, game.truncated(tile + 1)));
                }
                variations = rest;
            }
            self.comments_before(bounds[1], &game, tile + 1, &mut siblings[index].notes)?;
            siblings = &mut siblings[index].children;
        }
        fault.map_or(Ok(()), |fault| Err(Refusal::after(fault, game)))
    }

    /// Adds the comments that start before byte `end` to `notes`, which follow so many `tiles` of `game`.
    fn comments_before(
        &mut self,
        end: usize,
        game: &Game,
        tiles: usize,
        notes: &mut Notes,
    ) -> Result<(), Refusal> {
        for span in take_before(&mut self.comments, |span| span.start < end) {
            comment::read(self.text, *span, game.rules(), notes)
                .map_err(|fault| Refusal::after(fault, game.truncated(tiles)))?;
        }
        Ok(())
    }
}

/// The line that `tokens` hold, and the fault of a variation that is left open.
fn split(tokens: &[Token]) -> Result<(Line<'_>, Option<FaultAt>), FaultAt> {
    let mut line = Line { own: Vec::new(), variations: Vec::new() };
    let (mut depth, mut opening) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        if token.opens_variation() {
            if depth == MAX_VARIATION_DEPTH {
                return Err(FaultAt(Fault::TooDeep, token.span));
            }
            opening = if depth == 0 { index } else { opening };
            depth += 1;
        } else if depth == 0 {
            line.own.push(Token { letters: Vec::new(), ..*token });
        } else if token.kind == TokenKind::Mark(b')') {
            depth -= 1;
            if depth == 0 {
                line.variations.push(&tokens[opening..=index]);
            }
        }
    }
    Ok((line, (depth > 0).then(|| FaultAt(Fault::OpenVariation, tokens[opening].span))))
}

/// Where a set-up has a start cell, the path begins with it, and may be that cell alone.
fn begin_at_start(game: &Game, parsed: &mut Vec<ParsedMove>) {
    let (Some(start), Some(&ParsedMove::Cell((column, row), span))) = (game.setup().start(), parsed.first())
    else {
        return;
    };
    if game.rules().cell(column, row).is_some_and(|cell| cell != start) {
        parsed[0] = ParsedMove::Invalid(FaultAt(Fault::Illegal(Illegal::WrongCell(start)), span));
    } else if parsed.len() == 1 && game.rules().cell(column, row).is_some() {
        parsed.clear();
    }
}
