//! The queries that a [`Task`](super::Task) may put to the exact search.
//!
//! A task's algorithm is `async` code that awaits these answers, so the compiler builds the state
//! machine that pauses it. There is no async runtime.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::book;
use super::negamax::{NO_HORIZON, Negamax};
use super::node::Node;
use super::transposition::TranspositionTable;
use crate::rules::{Player, Position, Supply};

/// With more free cells than this, a full search may not finish in any useful time.
const MAX_CELLS_FOR_FULL_SEARCH: u32 = 24;
/// The horizon of [`Oracle::shallow_result`]. It must be even.
const SHALLOW_HORIZON: u32 = 8;
/// Horizons within this many tiles of the longest game are costly, and most lengths lie at the far end
/// of them. So they are tried from the longest down, after the others from the shortest up.
const COSTLY_HORIZONS: u32 = 12;

/// Answers with facts of the game alone, so an algorithm built on it cannot depend on the table's
/// contents or on where the search paused. Await one query at a time.
#[derive(Clone)]
pub struct Oracle(Rc<SearchContext>);

#[derive(Default)]
struct SearchContext {
    book: bool,
    /// The pending query, whose answer is yes if any of these holds. Only the empty board
    /// has more than one: a node for each cell that the first tile may take.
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

    /// Whether the player to move wins, if the book is in use and holds the position.
    pub fn book_result(&self, position: &Position) -> Option<bool> {
        self.0.book.then(|| book::wins(position)).flatten()
    }

    /// Whether the player to move wins.
    pub async fn wins(&self, position: &Position) -> bool {
        match self.shallow_result(position).await {
            Some(wins) => wins,
            None => self.holds(position, NO_HORIZON).await,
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
        let context = Rc::clone(&self.0);
        // Even a book answer yields once, so that a long run of them still checks the clock.
        let mut has_paused = false;
        poll_fn(move |_| {
            let answer = std::mem::replace(&mut has_paused, true).then(|| context.answer.take());
            answer.flatten().map_or(Poll::Pending, Poll::Ready)
        })
    }

    /// The tiles still to be placed if the winner hurries and the loser stalls, when that is at most
    /// `max`. `wins` says who is taken to win. If `max` is no limit, that must be right.
    pub async fn length(&self, position: &Position, wins: bool, max: u32) -> Option<u32> {
        let longest = longest_game(position);
        let mut shortest = u32::from(wins);
        while shortest <= max && (max < longest || shortest + COSTLY_HORIZONS < longest) {
            if self.holds(position, shortest).await == wins {
                return Some(shortest);
            }
            shortest += 2;
        }
        if max < longest {
            return None;
        }
        let mut plies = longest.checked_sub((longest ^ shortest) & 1)?;
        while plies > shortest && self.holds(position, plies - 2).await == wins {
            plies -= 2;
        }
        Some(plies)
    }

    fn set_query(&self, position: &Position, horizon: u32) {
        let horizon = if horizon >= longest_game(position) { NO_HORIZON } else { horizon };
        if let Some(wins) =
            self.book_result(position).filter(|&wins| horizon == NO_HORIZON || wins == (horizon % 2 == 0))
        {
            return self.0.answer.set(Some(wins));
        }
        let rules = position.rules();
        let search_from = |node| Negamax::new(node, horizon, rules);
        let searches = match Node::new(position) {
            // Mirrored openings are searched as one, so that the table answers all but the first.
            Some(node) if free_cells(position) + 2 == rules.cells().bits().count_ones() => {
                vec![search_from(node.symmetries(rules).min().unwrap_or(node))]
            }
            Some(node) => vec![search_from(node)],
            None => (position.empty_cells().map(|forced_cell| Node::placing_on(position, forced_cell)))
                .filter(|&node| node.symmetries(rules).all(|image| node <= image))
                .map(search_from)
                .collect(),
        };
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

/// The most tiles that can still be placed: the empty cells, less the one that the last tile points at.
pub fn free_cells(position: &Position) -> u32 {
    position.empty_cells().bits().count_ones().saturating_sub(1)
}

/// No game from `position` places more tiles: it ends for want of a cell or of a tile.
fn longest_game(position: &Position) -> u32 {
    let held = |player: Player| position.tiles(player).counts().into_iter().map(u32::from).sum::<u32>();
    let (mine, theirs) = (held(position.to_move()), held(position.to_move().other()));
    let is_shared = position.rules().supply() == Supply::Shared;
    free_cells(position).min(if is_shared { mine } else { (2 * mine).min(2 * theirs + 1) })
}
