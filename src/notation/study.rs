//! Reads studies: records with tags, notes and variations.

use super::error::{FaultAt, Refusal};
use super::layout::{self, Layout};
use super::markup::{self, Markup};
use super::span::Span;
use super::token::Token;
use super::{Error, Fault, MAX_STUDY_BYTES, Tag, boundary, lexer, movetext, setup, tag, title};
use crate::rules::{GameTree, RuleSet, Setup};

/// A game or a problem, with what its author says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// As they were written. Where those of the set-up disagree with `tree`, the tree's set-up is written.
    pub tags: Vec<Tag>,
    /// The set-up, the moves and their notes.
    pub tree: GameTree,
}

impl Study {
    /// As [`GameTree::set_setup`], with the tags to match.
    pub fn set_setup(&mut self, setup: Setup) {
        self.tree.set_setup(setup);
        self.tags = self.matching_tags();
    }

    /// Whether a game's record says all that it does: it has one line, no notes, and no tags but those of its
    /// set-up and its rule set.
    pub fn is_record(&self) -> bool {
        let (mut notes, mut next) = (self.tree.notes(), self.tree.children());
        while let ([only], true) = (next, notes.is_empty()) {
            (notes, next) = (only.notes(), only.children());
        }
        let is_needed = |tag: &Tag| tag.is_setup() || title::is_rules_label(&tag.name);
        next.is_empty() && notes.is_empty() && self.tags.iter().all(is_needed)
    }

    /// The tags, with those of the set-up written anew if they disagree with the tree.
    pub(super) fn matching_tags(&self) -> Vec<Tag> {
        let (setup, mut tags) = (self.tree.setup(), self.tags.clone());
        if setup::read(setup.rules(), &tags).as_ref() != Ok(setup) {
            tags.retain(|tag| !tag.is_setup());
            tags.append(&mut setup::setup_tags(setup));
        }
        tags
    }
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
    read(text, rules, false)
}

/// The only study in `text`. Several are `ambiguous`.
pub fn read_study(text: &str, rules: Option<RuleSet>) -> Result<Study, Error> {
    read(text, rules, true)?.pop().ok_or_else(|| Fault::NoGame.into())
}

/// The set-up that `tags` give on the board of `rules`. An error quotes the value at fault.
pub fn read_setup(rules: RuleSet, tags: &[Tag]) -> Result<Setup, Error> {
    setup::read(rules, tags).map_err(|(fault, index)| Error::quoting(fault, &tags[index].value))
}

fn read(text: &str, rules: Option<RuleSet>, is_single: bool) -> Result<Vec<Study>, Error> {
    if text.len() > MAX_STUDY_BYTES {
        return Err(Fault::StudyTooLong.into());
    }
    let markup = markup::find(text).map_err(|fault| fault.locate(text))?;
    read_marked(text, &markup, rules, is_single).map_err(|mut refusal| {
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
) -> Result<Vec<Study>, Refusal> {
    let whole = Span::new(0, text.len());
    let all_tokens = lexer::tokens(&markup.plain, whole);
    let mut starts = boundary::find(&markup.plain, &all_tokens, &markup.tags);
    if let Some(&second) = starts.first().filter(|_| is_single) {
        // The layout knows which of the two games is out of place.
        layout::find(&markup.plain, 0, &all_tokens)?;
        return Err(FaultAt(Fault::TwoGames, second).into());
    }
    starts.push(Span::new(text.len(), text.len()));
    let (mut tokens, mut tags, mut comments) = (&*all_tokens, &*markup.tags, &*markup.comments);
    let (mut studies, mut start) = (Vec::new(), 0);
    for &Span { start: end, .. } in &starts {
        let (own, rest) = tokens.split_at(tokens.iter().take_while(|token| token.span.start < end).count());
        let layout = layout::find(Span::new(0, end).of(&markup.plain), start, own)?;
        let (tags, comments) = (take_before(&mut tags, end), take_before(&mut comments, end));
        studies.push(Source { text, layout, tags, comments }.read(rules)?);
        (tokens, start) = (rest, end);
    }
    Ok(studies)
}

fn take_before<'a>(spans: &mut &'a [Span], end: usize) -> &'a [Span] {
    let (taken, rest) = spans.split_at(spans.iter().take_while(|span| span.start < end).count());
    *spans = rest;
    taken
}

/// The parts of `text` that make one study.
struct Source<'a> {
    text: &'a str,
    layout: Layout<'a>,
    tags: &'a [Span],
    comments: &'a [Span],
}

impl Source<'_> {
    fn read(&self, chosen: Option<RuleSet>) -> Result<Study, Refusal> {
        let mut tags = Vec::new();
        for span in self.tags {
            tags.push(tag::read(span.of(self.text)).0.unwrap_or_default());
        }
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
        let mut tags = Vec::new();
        for &span in self.tags {
            tags.push(lexer::tokens(self.text, span));
        }
        let mut titles: Vec<&[Token]> = self.layout.titles.clone();
        for tokens in &tags {
            titles.push(tokens);
        }
        title::named_rules(&titles, chosen)
    }

    /// Headings can mislead. So if the whole of a table is a game, that game is taken where the columns of moves
    /// make none, or leave out more than could fit a game by chance.
    fn tree(&self, rules: RuleSet, tags: &[Tag]) -> Result<GameTree, Refusal> {
        let setup = setup::read(rules, tags).map_err(|(fault, index)| FaultAt(fault, self.tags[index]))?;
        let whole = movetext::read(self.text, setup, self.layout.body, self.comments);
        let Some(table) = &self.layout.table else { return whole };
        let in_columns = movetext::read(self.text, setup, &table.moves, self.comments);
        let is_misled = in_columns.is_err() || table.may_omit_moves;
        if whole.is_ok() && is_misled { whole } else { in_columns }
    }
}
