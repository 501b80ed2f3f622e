//! The transposition tables of all engines.
//!
//! JavaScript runs no finalizer during synchronous code, so a loop can leave any number of engines unfreed.
//! An engine therefore owns only a key to this pool, which keeps the tables that were used last.

use std::cell::{Cell, RefCell};

use crate::solver::TranspositionTable;

/// An engine whose table has been evicted starts an empty one, which costs time but changes no answer.
const MAX_TABLES: usize = 4;

/// Names one engine's table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TableKey(u64);

thread_local! {
    static KEYS_ISSUED: Cell<u64> = const { Cell::new(0) };
    /// The least recently used first.
    static POOL: RefCell<Vec<(TableKey, TranspositionTable)>> = const { RefCell::new(Vec::new()) };
}

impl TableKey {
    pub fn unique() -> Self {
        Self(KEYS_ISSUED.replace(KEYS_ISSUED.get() + 1))
    }

    /// Runs `search` with the table. The pool is not borrowed meanwhile, since a search calls the host's clock.
    pub fn with_table<T>(self, search: impl FnOnce(&mut TranspositionTable) -> T) -> T {
        let mut table = self.take();
        let result = search(&mut table);
        self.put_back(table);
        result
    }

    /// Removes the table from the pool, or gives an empty one.
    pub fn take(self) -> TranspositionTable {
        POOL.with_borrow_mut(|pool| {
            let index = pool.iter().position(|(key, _)| *key == self);
            index.map(|index| pool.remove(index).1).unwrap_or_default()
        })
    }

    fn put_back(self, table: TranspositionTable) {
        POOL.with_borrow_mut(|pool| {
            if pool.len() == MAX_TABLES {
                pool.remove(0);
            }
            pool.push((self, table));
        });
    }
}
