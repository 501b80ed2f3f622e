//! A game as players and spectators get it.

use serde::Serialize;

use super::live_game::End;
use super::rematch::Rematch;
use super::{BySide, Code, LiveGame, Millis, Name, Side};

#[derive(Serialize)]
pub struct GameView {
    code: Code,
    version: u32,
    record: String,
    players: BySide<Option<PlayerView>>,
    open: Vec<Side>,
    clock: Option<ClockView>,
    end: Option<End>,
    rematch: Option<Rematch>,
    paused: bool,
    cancelled: bool,
}

#[derive(Serialize)]
struct PlayerView {
    name: Name,
    online: bool,
}

#[derive(Serialize)]
struct ClockView {
    #[serde(flatten)]
    left: BySide<Millis>,
    running: Option<Side>,
}

impl LiveGame {
    pub fn view(&self, online: BySide<bool>, now: Millis) -> GameView {
        let player =
            |side| self.seats[side].name.clone().map(|name| PlayerView { name, online: online[side] });
        GameView {
            code: self.code.clone(),
            version: self.version,
            record: self.game.to_string(),
            players: BySide::from_fn(player),
            open: self.open_seats().collect(),
            clock: self.clock.as_ref().map(|clock| ClockView {
                left: BySide::from_fn(|side| clock.left(side, now)),
                running: clock.running(),
            }),
            end: self.end,
            rematch: self.rematch.clone(),
            paused: self.is_paused,
            cancelled: self.is_cancelled,
        }
    }
}
