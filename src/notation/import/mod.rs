//! The importer: what people type, paste and save, with every guess that takes.

mod boundary;
mod columns;
mod csv;
mod header;
mod layout;
mod markup;
mod movetext;
mod parser;
mod replay;
mod spreadsheet;
mod title;

pub use replay::{play, play_cells};
pub(super) use title::is_rules_label;

use super::error::{FaultAt, Refusal};
use super::span::{Span, take_before};
use super::token::Token;
use super::{Error, Fault, Study, Tag, lexer, setup, tag};
use crate::rules::{Game, GameTree, RuleSet};
use layout::Layout;
use markup::Markup;

/// What to make of a table's only cell under an unknown heading.
#[derive(Clone, Copy, PartialEq)]
enum LoneCell {
    /// A move, unless the table is a game without it too.
    Unknown,
    Move,
    Remark,
}

/// The two readings of a table that [`read`](super::read) refuses over one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readings {
    /// The only cell under an unknown heading.
    pub cell: String,
    /// The game with that cell, if it is legal.
    pub as_move: Option<Game>,
    /// The game without it.
    pub as_remark: Game,
}

/// What to ask about, if `text` is a table that is a game without its only cell under an unknown heading.
pub fn lone_cell_readings(text: &str, rules: Option<RuleSet>) -> Option<Readings> {
    let markup = markup::find(text).ok()?;
    let tokens = lexer::split(&markup.plain).ok()?;
    let span = layout::find(&markup.plain, 0, &tokens).ok()?.table?.lone_cell?;
    let game = |cell| Some(read_marked(text, &markup, rules, true, cell).ok()?.pop()?.tree.main_game());
    let cell = span.of(text).to_owned();
    Some(Readings { cell, as_remark: game(LoneCell::Remark)?, as_move: game(LoneCell::Move) })
}

pub fn read(text: &str, rules: Option<RuleSet>, is_single: bool) -> Result<Vec<Study>, Error> {
    let markup = markup::find(text).map_err(|fault| fault.locate(text))?;
    read_marked(text, &markup, rules, is_single, LoneCell::Unknown).map_err(|mut refusal| {
        // What follows an open brace was not meant as moves.
        if let Some(unclosed) = markup.unclosed.filter(|unclosed| unclosed.start < refusal.fault.1.end) {
            refusal.fault = FaultAt(Fault::OpenComment, unclosed);
        }
        refusal.locate(text)
    })
}

fn read_marked(
    text: &str,
    markup: &Markup,
    rules: Option<RuleSet>,
    is_single: bool,
    lone_cell: LoneCell,
) -> Result<Vec<Study>, Refusal> {
    let whole = Span::new(0, text.len());
    let all_tokens = lexer::tokens(&markup.plain, whole);
    let mut starts = boundary::find(&markup.plain, &all_tokens, &markup.tags, is_single);
    if let Some(&second) = starts.first().filter(|_| is_single) {
        // The layout knows which of the two games is out of place.
        layout::find(&markup.plain, 0, &all_tokens)?;
        return Err(FaultAt(Fault::TwoGames, second).into());
    }
    starts.push(Span::new(text.len(), text.len()));
    let (mut tokens, mut tags, mut comments) = (&*all_tokens, &*markup.tags, &*markup.comments);
    let (mut studies, mut start) = (Vec::new(), 0);
    for &Span { start: end, .. } in &starts {
        let own = take_before(&mut tokens, |token| token.span.start < end);
        let layout = layout::find(Span::new(0, end).of(&markup.plain), start, own)?;
        let [tags, comments] =
            [&mut tags, &mut comments].map(|spans| take_before(spans, |span| span.start < end));
        studies.push(Source { text, layout, tags, comments, lone_cell }.read(rules)?);
        start = end;
    }
    Ok(studies)
}

/// The parts of `text` that make one study.
struct Source<'a> {
    text: &'a str,
    layout: Layout<'a>,
    tags: &'a [Span],
    comments: &'a [Span],
    lone_cell: LoneCell,
}

impl Source<'_> {
    fn read(&self, chosen: Option<RuleSet>) -> Result<Study, Refusal> {
        let tags: Vec<Tag> = self.tags.iter().filter_map(|span| tag::read(span.of(self.text)).0).collect();
        let in_title = if self.layout.rules.is_some() { None } else { self.rules_in_titles(chosen)? };
        let tree = self.tree(self.layout.rules.or(in_title).or(chosen).unwrap_or(RuleSet::CLASSIC), &tags);
        let tree = match (in_title, chosen) {
            // "Classic" is also an ordinary word, as in "Classic traps".
            (Some(RuleSet::CLASSIC), Some(chosen)) if tree.is_err() => self.tree(chosen, &tags).or(tree),
            _ => tree,
        };
        Ok(Study { tree: tree?, tags })
    }

    /// A tag counts as a title.
    fn rules_in_titles(&self, chosen: Option<RuleSet>) -> Result<Option<RuleSet>, FaultAt> {
        let tags: Vec<Vec<Token>> = self.tags.iter().map(|&span| lexer::tokens(self.text, span)).collect();
        let titles = self.layout.titles.iter().copied().chain(tags.iter().map(Vec::as_slice));
        title::named_rules(&titles.collect::<Vec<_>>(), chosen)
    }

    /// Headings can mislead. So if the whole of a table is a game, that game is taken where the columns of moves
    /// make none, or leave out more than could fit a game by chance.
    fn tree(&self, rules: RuleSet, tags: &[Tag]) -> Result<GameTree, Refusal> {
        let setup = setup::read(rules, tags).map_err(|(fault, index)| FaultAt(fault, self.tags[index]))?;
        let whole = movetext::read(self.text, setup, self.layout.body, self.comments);
        let Some(table) = &self.layout.table else { return whole };
        let read = |moves: &[Token]| movetext::read(self.text, setup, moves, self.comments);
        let in_columns = read(&table.moves);
        let is_misled = in_columns.is_err() || table.may_omit_moves;
        let tree = if whole.is_ok() && is_misled { whole } else { in_columns };
        let Some(cell) = table.lone_cell.filter(|_| self.lone_cell != LoneCell::Move) else { return tree };
        let others: Vec<Token> =
            table.moves.iter().filter(|token| token.span.start != cell.start).cloned().collect();
        match (self.lone_cell, read(&others)) {
            (LoneCell::Remark, without) => without,
            (_, Ok(without)) if tree.as_ref().is_ok_and(|with| with.main_game() != without.main_game()) => {
                Err(FaultAt(Fault::LoneCell, cell).into())
            }
            _ => tree,
        }
    }
}
