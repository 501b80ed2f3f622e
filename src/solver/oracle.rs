//! The questions that a [`Task`](super::Task) may put to the exact search.
//!
//! Reasoning is written as `async` code that awaits these answers. That lets the compiler build
//! the state machine which pauses it: there is no runtime, and nothing waits but the search.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::book;
use super::node::Node;
use super::proof::{NO_HORIZON, Proof};
use super::table::Table;
use crate::rules::Position;

/// With more room than this, a proof may take longer than anyone waits.
const ROOMY: u32 = 24;
/// The tiles within which an ending counts as quick. It is even.
const QUICK_ENDING: u32 = 8;

/// Answers with facts of the game alone, so reasoning built on it cannot depend on the table's
/// contents or on where the search paused. Await one question at a time.
#[derive(Clone)]
pub struct Oracle(Rc<Desk>);

#[derive(Default)]
struct Desk {
    book: bool,
    /// The open question, which is settled by the first of these that holds. Only the empty board
    /// has more than one: a node for each cell that the first tile may take.
    question: RefCell<Vec<Proof>>,
    reply: Cell<Option<bool>>,
    nodes: Cell<u64>,
}

impl Oracle {
    pub(super) fn new(book: bool) -> Self {
        Self(Rc::new(Desk { book, ..Desk::default() }))
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.get()
    }

    /// Whether the player to move wins, if the book is in use and holds the position.
    pub fn stored(&self, position: &Position) -> Option<bool> {
        self.0.book.then(|| book::wins(position)).flatten()
    }

    /// Whether the player to move wins.
    pub async fn wins(&self, position: &Position) -> bool {
        match self.glance(position).await {
            Some(wins) => wins,
            None => self.holds(position, NO_HORIZON).await,
        }
    }

    /// On a board so open that a full proof may never end, whether the player to move wins, if a
    /// quick ending settles it. The full proof could lose itself in another branch.
    pub async fn glance(&self, position: &Position) -> Option<bool> {
        if room(position) <= ROOMY || self.stored(position).is_some() {
            return None;
        }
        if self.holds(position, QUICK_ENDING - 1).await {
            return Some(true);
        }
        (!self.holds(position, QUICK_ENDING).await).then_some(false)
    }

    /// For an odd `horizon`, whether the player to move wins within that many tiles. For an even
    /// one, whether they escape losing within that many.
    pub fn holds(&self, position: &Position, horizon: u32) -> impl Future<Output = bool> + use<> {
        self.pose(position, horizon);
        let desk = Rc::clone(&self.0);
        // Even a stored answer pauses once, so that a long run of them still looks at the clock.
        let mut has_paused = false;
        poll_fn(move |_| {
            let reply = std::mem::replace(&mut has_paused, true).then(|| desk.reply.take());
            reply.flatten().map_or(Poll::Pending, Poll::Ready)
        })
    }

    /// The tiles still to be placed if the winner hurries and the loser stalls, when that is at most
    /// `most`. `wins` says who is taken to win.
    pub async fn length(&self, position: &Position, wins: bool, most: u32) -> Option<u32> {
        let mut plies = u32::from(wins);
        while plies <= most.min(room(position)) {
            if self.holds(position, plies).await == wins {
                return Some(plies);
            }
            plies += 2;
        }
        None
    }

    fn pose(&self, position: &Position, horizon: u32) {
        let horizon = if horizon >= room(position) { NO_HORIZON } else { horizon };
        if let Some(wins) =
            self.stored(position).filter(|&wins| horizon == NO_HORIZON || wins == (horizon % 2 == 0))
        {
            return self.0.reply.set(Some(wins));
        }
        let rules = position.rules();
        let prove = |node| Proof::new(node, horizon, rules);
        let proofs = match Node::new(position) {
            // Mirrored openings are searched as one, so that the table answers all but the first.
            Some(node) if room(position) + 2 == rules.cells().bits().count_ones() => {
                vec![prove(node.images(rules).min().unwrap_or(node))]
            }
            Some(node) => vec![prove(node)],
            None => (position.empty().map(|at| Node::placing_on(position, at)))
                .filter(|&node| node.images(rules).all(|image| node <= image))
                .map(prove)
                .collect(),
        };
        self.0.question.replace(proofs);
    }

    /// Works on the open question for about `budget` nodes. True once it has its reply.
    pub(super) fn work(&self, table: &mut Table, budget: u32) -> bool {
        let mut proofs = self.0.question.borrow_mut();
        let Some(proof) = proofs.last_mut() else { return true };
        let mut nodes = self.nodes();
        let holds = proof.advance(table, budget, &mut nodes);
        self.0.nodes.set(nodes);
        if holds == Some(false) && proofs.len() > 1 {
            proofs.pop();
        } else if holds.is_some() {
            self.0.reply.set(holds);
            proofs.clear();
        }
        proofs.is_empty()
    }
}

/// The most tiles that can still be placed: the empty cells, less the one that the last tile points at.
pub fn room(position: &Position) -> u32 {
    position.empty().bits().count_ones().saturating_sub(1)
}
