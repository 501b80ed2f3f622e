//! A search that runs in slices, and has an answer to show between any two of them.

use std::cell::{RefCell, RefMut};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use super::{Oracle, TranspositionTable};

/// The nodes searched between two checks of the clock.
const NODES_PER_TICK: u32 = 500;

/// What a search may spend and use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    /// When this runs out, the answer says what is proven and no more.
    pub time_ms: f64,
    /// Whether to find the exact length of the game too.
    pub plies: bool,
    /// Whether to use stored results.
    pub book: bool,
}

impl Search {
    /// The default search, with all the time that it needs.
    pub const UNLIMITED: Self = Self { time_ms: f64::INFINITY, plies: false, book: true };
}

impl Default for Search {
    fn default() -> Self {
        Self { time_ms: 10_000.0, ..Self::UNLIMITED }
    }
}

/// The answer so far. An algorithm keeps it valid at every `await`, since it may never be resumed.
pub struct PartialResult<T>(Rc<RefCell<T>>);

impl<T> PartialResult<T> {
    /// Opens the answer for a change. Drop the guard before the next `await`.
    pub fn edit(&self) -> RefMut<'_, T> {
        self.0.borrow_mut()
    }
}

/// A search with an answer of type `T`. It may be stepped with any table, and dropped at any time.
pub struct Task<T> {
    answer: Rc<RefCell<T>>,
    count: fn(&mut T, u64),
    /// `None` once finished.
    future: Option<Pin<Box<dyn Future<Output = ()>>>>,
    oracle: Oracle,
    time_left_ms: f64,
}

impl<T: Clone> Task<T> {
    /// A task whose answer starts as `initial` and is improved by `algorithm`. Nothing is searched yet.
    pub(crate) fn new<F>(
        search: Search,
        initial: T,
        algorithm: impl FnOnce(Oracle, PartialResult<T>) -> F,
    ) -> Self
    where
        F: Future<Output = ()> + 'static,
    {
        let (oracle, answer) = (Oracle::new(search.book), Rc::new(RefCell::new(initial)));
        let future = Box::pin(algorithm(oracle.clone(), PartialResult(Rc::clone(&answer))));
        Self { future: Some(future), oracle, time_left_ms: search.time_ms, answer, count: |_, _| {} }
    }

    /// Has `count` write the nodes searched into the answer, also those of an unfinished proof.
    pub(super) fn counting(self, count: fn(&mut T, u64)) -> Self {
        Self { count, ..self }
    }

    /// Searches for about `slice_ms` by `clock`, which returns milliseconds, and always a little.
    /// True once the task is finished or its own time, counted only in here, has run out.
    pub fn step(&mut self, table: &mut TranspositionTable, clock: &dyn Fn() -> f64, slice_ms: f64) -> bool {
        let Some(future) = &mut self.future else { return true };
        table.allocate();
        let start = clock();
        let mut context = Context::from_waker(Waker::noop());
        loop {
            if self.oracle.work(table, NODES_PER_TICK) && future.as_mut().poll(&mut context).is_ready() {
                break;
            }
            let spent = clock() - start;
            if spent >= self.time_left_ms {
                break;
            }
            if spent >= slice_ms {
                self.time_left_ms -= spent;
                return false;
            }
        }
        self.future = None;
        true
    }

    /// The best answer so far.
    pub fn answer(&self) -> T {
        let mut answer = self.answer.borrow().clone();
        (self.count)(&mut answer, self.nodes());
        answer
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.oracle.nodes()
    }

    /// Searches until the task is finished or out of time.
    pub fn finish(&mut self, table: &mut TranspositionTable, clock: &dyn Fn() -> f64) -> T {
        self.step(table, clock, f64::INFINITY);
        self.answer()
    }

    /// Searches to the end, however long that takes.
    pub fn complete(&mut self, table: &mut TranspositionTable) -> T {
        self.time_left_ms = f64::INFINITY;
        self.finish(table, &|| 0.0)
    }
}
