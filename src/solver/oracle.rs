//! The queries that a [`Task`](super::Task) may put to the exact search.
//!
//! A task's algorithm is `async` code that awaits these answers, so the compiler builds the state
//! machine that pauses it. There is no async runtime.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::book;
use super::bounds::{free_cells, longest_game};
use super::negamax::{NO_HORIZON, Negamax};
use super::node::Node;
use super::transposition::TranspositionTable;
use crate::rules::{Move, Position, RuleSet};

/// With more free cells than this, a full search may not finish in any useful time.
const MAX_CELLS_FOR_FULL_SEARCH: u32 = 24;
/// The horizon of [`Oracle::shallow_result`]. It must be even.
const SHALLOW_HORIZON: u32 = 8;

/// Answers with facts of the game alone, so an algorithm built on it cannot depend on the table's
/// contents or on where the search paused. Await one query at a time.
#[derive(Clone)]
pub struct Oracle(Rc<SearchContext>);

#[derive(Default)]
struct SearchContext {
    book: bool,
    /// The pending query, whose answer is yes if any of these holds. Only a position with no
    /// forced cell has more than one: a node for each cell that the first tile may take.
    query: RefCell<Vec<Negamax>>,
    answer: Cell<Option<bool>>,
    nodes: Cell<u64>,
}

impl Oracle {
    pub(super) fn new(book: bool) -> Self {
        Self(Rc::new(SearchContext { book, ..SearchContext::default() }))
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.get()
    }

    /// The exact length of the game, if the book is in use and holds the position.
    pub fn book_length(&self, position: &Position) -> Option<u32> {
        self.0.book.then(|| book::length(position)).flatten()
    }

    /// Whether the player to move wins, if the book is in use and holds the position.
    pub fn book_result(&self, position: &Position) -> Option<bool> {
        self.book_length(position).map(|plies| plies % 2 == 1)
    }

    /// Whether the player to move wins.
    pub async fn wins(&self, position: &Position) -> bool {
        match self.shallow_result(position).await {
            Some(wins) => wins,
            None => self.holds(position, NO_HORIZON).await,
        }
    }

    /// Whether `mv` wins for the player who makes it.
    pub async fn move_wins(&self, position: &Position, mv: Move) -> bool {
        match self.0.book.then(|| book::move_wins(position, mv)).flatten() {
            Some(wins) => wins,
            None => !self.wins(&position.after(mv)).await,
        }
    }

    /// On a board too open for a full search, whether the player to move wins, if a shallow search
    /// decides it. A full search could spend all its time in another branch.
    pub async fn shallow_result(&self, position: &Position) -> Option<bool> {
        if free_cells(position) <= MAX_CELLS_FOR_FULL_SEARCH || self.book_result(position).is_some() {
            return None;
        }
        if self.holds(position, SHALLOW_HORIZON - 1).await {
            return Some(true);
        }
        (!self.holds(position, SHALLOW_HORIZON).await).then_some(false)
    }

    /// For an odd `horizon`, whether the player to move wins within that many tiles. For an even
    /// one, whether they escape losing within that many.
    pub fn holds(&self, position: &Position, horizon: u32) -> impl Future<Output = bool> + use<> {
        self.set_query(position, horizon);
        self.answer()
    }

    /// Whether the mover of `node` wins. A small tree is searched at once.
    pub(super) async fn node_wins(&self, node: Node, rules: RuleSet) -> bool {
        let mut nodes = 0;
        let wins = Negamax::new(node, NO_HORIZON, rules).if_small(&mut nodes);
        self.0.nodes.set(self.nodes() + u64::from(nodes));
        if let Some(wins) = wins {
            return wins;
        }
        self.0.query.borrow_mut().push(Negamax::new(node, NO_HORIZON, rules));
        self.answer().await
    }

    /// That of the pending query.
    fn answer(&self) -> impl Future<Output = bool> + use<> {
        let context = Rc::clone(&self.0);
        // Even a book answer yields once, so that a long run of them still checks the clock.
        let mut has_paused = false;
        poll_fn(move |_| {
            let answer = std::mem::replace(&mut has_paused, true).then(|| context.answer.take());
            answer.flatten().map_or(Poll::Pending, Poll::Ready)
        })
    }

    fn set_query(&self, position: &Position, horizon: u32) {
        // One tile short of the longest game, to hold out is the same as to win.
        let horizon = if horizon.saturating_add(1) >= longest_game(position) { NO_HORIZON } else { horizon };
        if let Some(plies) = self.book_length(position) {
            let holds = if plies <= horizon { plies % 2 == 1 } else { horizon.is_multiple_of(2) };
            return self.0.answer.set(Some(holds));
        }
        let rules = position.rules();
        let search_from = |node| Negamax::new(node, horizon, rules);
        let searches = match Node::new(position) {
            // Mirrored openings are searched as one, so that the table answers all but the first.
            Some(node) if free_cells(position) + 2 == rules.cells().bits().count_ones() => {
                vec![search_from(node.canonical(rules))]
            }
            Some(node) => vec![search_from(node)],
            None => Node::first_placings(position).map(search_from).collect(),
        };
        if searches.is_empty() {
            self.0.answer.set(Some(false));
        }
        self.0.query.replace(searches);
    }

    /// Searches the pending query for about `budget` nodes. True once it has its answer.
    pub(super) fn work(&self, table: &mut TranspositionTable, budget: u32) -> bool {
        let mut searches = self.0.query.borrow_mut();
        let Some(search) = searches.last_mut() else { return true };
        let mut nodes = self.nodes();
        let holds = search.advance(table, budget, &mut nodes);
        self.0.nodes.set(nodes);
        if holds == Some(false) && searches.len() > 1 {
            searches.pop();
        } else if holds.is_some() {
            self.0.answer.set(holds);
            searches.clear();
        }
        searches.is_empty()
    }
}
