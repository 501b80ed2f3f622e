//! A game in memory, with who is present.

use std::net::IpAddr;

use tokio::sync::{Mutex, watch};

use crate::game::{BySide, GameView, LiveGame, Millis, Side, TokenHash};
use crate::storage::StoredGame;

/// How long a player counts as online after a request. The site makes one every three seconds.
const ONLINE_MS: Millis = 8000;
const MAX_VISITORS: usize = 16;

pub struct Room {
    /// Held from reading the game until its change is on disk and published.
    pub(super) editing: Mutex<()>,
    pub(super) created: i64,
    state: watch::Sender<State>,
}

pub struct State {
    /// What the disk has.
    game: LiveGame,
    online_until: BySide<Option<Millis>>,
    last_visit: Millis,
    /// The addresses that have shown that they know the code, the first to do so first.
    visitors: Vec<IpAddr>,
}

impl Room {
    pub(super) fn new(StoredGame { game, created }: StoredGame, now: Millis) -> Self {
        let state = State { game, online_until: BySide::default(), last_visit: now, visitors: Vec::new() };
        Self { editing: Mutex::new(()), created, state: watch::Sender::new(state) }
    }

    pub fn read<T>(&self, read: impl FnOnce(&LiveGame) -> T) -> T {
        read(&self.state.borrow().game)
    }

    pub(super) fn view(&self, now: Millis) -> GameView {
        let state = self.state.borrow();
        state.game.view(BySide::from_fn(|side| state.online_until[side].is_some()), now)
    }

    /// Wakes when the game changes, or a player comes or goes.
    pub fn subscribe(&self) -> watch::Receiver<State> {
        self.state.subscribe()
    }

    pub fn seat_of(&self, token: Option<TokenHash>) -> Option<Side> {
        self.read(|game| game.seat_of(token?))
    }

    pub fn has_visitor(&self, address: IpAddr) -> bool {
        self.state.borrow().visitors.contains(&address)
    }

    pub(super) fn last_visit(&self) -> Millis {
        self.state.borrow().last_visit
    }

    /// Notes a request, which shows that the player in `seat` is online.
    pub(super) fn visit(&self, address: IpAddr, seat: Option<Side>, now: Millis) {
        self.state.send_if_modified(|state| {
            state.last_visit = now;
            if state.visitors.len() < MAX_VISITORS && !state.visitors.contains(&address) {
                state.visitors.push(address);
            }
            seat.is_some_and(|side| state.online_until[side].replace(now + ONLINE_MS).is_none())
        });
    }

    pub(super) fn mark_absent_players(&self, now: Millis) {
        self.state.send_if_modified(|state| {
            let before = state.online_until;
            state.online_until = BySide::from_fn(|side| before[side].filter(|&until| now < until));
            state.online_until != before
        });
    }

    /// Makes `game` the one that everybody sees. The player in `seat` changed it, and so is online.
    pub(super) fn publish(&self, game: LiveGame, seat: Option<Side>, now: Millis) {
        self.state.send_modify(|state| {
            state.game = game;
            if let Some(side) = seat {
                state.online_until[side] = Some(now + ONLINE_MS);
            }
        });
    }
}
