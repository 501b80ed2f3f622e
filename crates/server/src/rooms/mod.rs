//! The games in use. One is loaded when it is asked for, and changes in memory only after the disk has.

mod maintenance;
mod room;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use parking_lot::Mutex;
use tokio::sync::MutexGuard;

pub use self::room::Room;
use crate::game::{Code, CodePrefix, GameView, LiveGame, Millis, Side};
use crate::refusal::Refusal;
use crate::storage::{Database, StoredGame, unix_time};

/// The most games in memory.
const MAX_LOADED: usize = 50_000;

pub struct Rooms {
    database: Arc<Database>,
    loaded: Mutex<HashMap<Code, Arc<Room>>>,
    code_prefix: Option<CodePrefix>,
    stored: AtomicUsize,
    max_stored: usize,
}

/// The sole right to change one game.
pub struct Edit<'a> {
    pub game: LiveGame,
    pub now: Millis,
    rooms: &'a Rooms,
    room: &'a Room,
    _editing: MutexGuard<'a, ()>,
}

impl Edit<'_> {
    /// Stores and publishes what the player in `seat`, or else the clock, has changed.
    pub async fn save(&self, seat: Option<Side>) -> Result<(), Refusal> {
        if self.game.version() != self.room.read(LiveGame::version) {
            self.rooms.database.update(self.game.clone()).await?;
            self.room.publish(self.game.clone(), seat, self.now);
        }
        Ok(())
    }
}

impl Rooms {
    pub async fn open(
        database: Arc<Database>,
        code_prefix: Option<CodePrefix>,
        max_stored: usize,
    ) -> Result<Self, Refusal> {
        let stored = database.count().await?.into();
        let rooms = Self { database, loaded: Mutex::default(), code_prefix, stored, max_stored };
        rooms.delete_expired(unix_time()).await;
        for game in rooms.database.games_with_running_clocks().await? {
            rooms.load(game);
        }
        Ok(rooms)
    }

    pub fn stored(&self) -> usize {
        self.stored.load(Relaxed)
    }

    pub async fn find(&self, code: Code) -> Result<Option<Arc<Room>>, Refusal> {
        if let Some(room) = self.loaded.lock().get(&code) {
            return Ok(Some(Arc::clone(room)));
        }
        self.check_memory()?;
        Ok(self.database.game(code).await?.map(|game| self.load(game)))
    }

    /// As [`Self::find`], for a text that may be no code.
    pub async fn find_written(&self, code: &str) -> Result<Option<Arc<Room>>, Refusal> {
        match Code::parse(code) {
            Some(code) => self.find(code).await,
            None => Ok(None),
        }
    }

    /// Stores the game that `make` gives for a free code.
    pub async fn create(
        &self,
        make: impl Fn(Code) -> Result<LiveGame, Refusal>,
    ) -> Result<Arc<Room>, Refusal> {
        self.check_memory()?;
        self.stored
            .fetch_update(Relaxed, Relaxed, |count| (count < self.max_stored).then_some(count + 1))
            .map_err(|_| Refusal::Busy("the server holds as many games as it may"))?;
        let inserted = async {
            loop {
                let (game, created) = (make(Code::random(self.code_prefix))?, unix_time());
                if self.database.insert(game.clone(), created).await? {
                    return Ok(self.load(StoredGame { game, created }));
                }
            }
        };
        inserted.await.inspect_err(|_| {
            self.stored.fetch_sub(1, Relaxed);
        })
    }

    /// Waits for any other change of the game, and ends it first if a player's time has run out.
    pub async fn edit<'a>(&'a self, room: &'a Room) -> Result<Edit<'a>, Refusal> {
        let _editing = room.editing.lock().await;
        let now = self.database.uptime();
        let mut edit = Edit { game: room.read(Clone::clone), now, rooms: self, room, _editing };
        edit.game.check_clock(now);
        edit.save(None).await?;
        Ok(edit)
    }

    /// Deletes the games of a tournament, with their names.
    pub async fn delete_games_of(&self, event: i64) -> Result<(), Refusal> {
        self.stored.fetch_sub(self.database.delete_games_of(event).await?, Relaxed);
        self.loaded.lock().retain(|_, room| room.read(LiveGame::event) != Some(event));
        Ok(())
    }

    pub fn visit(&self, room: &Room, address: IpAddr, seat: Option<Side>) {
        room.visit(address, seat, self.database.uptime());
    }

    pub fn view(&self, room: &Room) -> GameView {
        room.view(self.database.uptime())
    }

    /// Refused while writes fail. It writes only to find out whether they work again.
    pub async fn check_disk(&self) -> Result<(), Refusal> {
        if self.database.is_failing() { self.database.save_uptime().await } else { Ok(()) }
    }

    /// Stores the clocks as they stand.
    pub async fn save_clocks(&self) -> Result<(), Refusal> {
        self.database.save_uptime().await
    }

    fn check_memory(&self) -> Result<(), Refusal> {
        let has_room = self.loaded.lock().len() < MAX_LOADED;
        has_room.then_some(()).ok_or(Refusal::Busy("the server has too many games in play"))
    }

    /// Gives the room that is there already, if another request loaded the game meanwhile.
    fn load(&self, stored: StoredGame) -> Arc<Room> {
        let mut loaded = self.loaded.lock();
        let entry = loaded.entry(stored.game.code().clone());
        Arc::clone(entry.or_insert_with(|| Arc::new(Room::new(stored, self.database.uptime()))))
    }
}
