//! Seats, turns and results. The engine judges the moves themselves.

use serde::{Deserialize, Serialize};
use sinapsis::notation;
use sinapsis::rules::{EndReason, Game, RuleSet};

use super::clock::Clock;
use super::rematch::Rematch;
use super::{BySide, Code, Millis, Name, Side, TimeControl, TokenHash};
use crate::refusal::Refusal;

/// Both players have moved by then, so no clock runs for one who has not arrived.
pub(super) const TILES_BEFORE_CLOCK: usize = 2;

/// Its JSON is what the database stores, so a change to a field needs a migration or a default.
#[derive(Clone, Serialize, Deserialize)]
pub struct LiveGame {
    pub(super) code: Code,
    /// Grows with each change.
    pub(super) version: u32,
    #[serde(rename = "record", with = "record")]
    pub(super) game: Game,
    pub(super) seats: BySide<Seat>,
    pub(super) clock: Option<Clock>,
    pub(super) end: Option<End>,
    pub(super) rematch: Option<Rematch>,
    /// The number of the event whose desk made it.
    #[serde(default)]
    pub(super) event: Option<i64>,
    #[serde(default)]
    pub(super) is_paused: bool,
    /// It is over, with no result.
    #[serde(default)]
    pub(super) is_cancelled: bool,
}

/// An organiser's seat has its name before it has a token.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Seat {
    pub name: Option<Name>,
    pub token: Option<TokenHash>,
    /// Of the secret that its player joined with, if they gave one.
    key: Option<TokenHash>,
    /// In an event the seat is this member's, on any of their devices, and has no token.
    #[serde(default)]
    person: Option<String>,
}

/// Somebody who takes a seat.
#[derive(Clone, Default)]
pub struct Entrant {
    pub name: Name,
    pub side: Option<Side>,
    pub key: Option<TokenHash>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct End {
    winner: Side,
    reason: Reason,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Reason {
    NoFreeCell,
    NoSuitableTile,
    Resigned,
    Time,
}

/// A move as a player sends it.
#[derive(Deserialize)]
pub struct SentMove {
    /// Its number, from 1.
    pub tile: std::num::NonZeroUsize,
    pub from: Option<String>,
    pub to: String,
}

impl SentMove {
    fn play(&self, game: &mut Game) -> Result<sinapsis::rules::Move, notation::Error> {
        notation::play_cells(game, self.from.as_deref(), &self.to)
    }
}

impl LiveGame {
    pub fn new(
        code: Code,
        rules: RuleSet,
        control: Option<TimeControl>,
        names: BySide<Option<Name>>,
    ) -> Self {
        let seats = BySide::from_fn(|side| Seat { name: names[side].clone(), ..Seat::default() });
        let clock = control.map(Clock::new);
        Self {
            code,
            version: 1,
            game: Game::new(rules),
            seats,
            clock,
            end: None,
            rematch: None,
            event: None,
            is_paused: false,
            is_cancelled: false,
        }
    }

    /// This game as one of an event, between two of its members.
    pub fn in_event(mut self, event: i64, people: &BySide<String>) -> Self {
        for side in Side::BOTH {
            self.seats[side].person = Some(people[side].clone());
        }
        Self { event: Some(event), ..self }
    }

    pub const fn event(&self) -> Option<i64> {
        self.event
    }

    pub const fn code(&self) -> &Code {
        &self.code
    }

    pub const fn version(&self) -> u32 {
        self.version
    }

    pub fn seat_of(&self, token: TokenHash) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].token == Some(token))
    }

    pub fn seat_of_member(&self, person: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].person.as_deref() == Some(person))
    }

    pub fn open_seats(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.event.is_none() && self.seats[side].token.is_none())
    }

    pub fn has_running_clock(&self) -> bool {
        self.clock.as_ref().is_some_and(|clock| clock.running().is_some())
    }

    /// The side whose time has run out, until [`Self::check_clock`] ends the game.
    pub fn flagged(&self, now: Millis) -> Option<Side> {
        self.clock.as_ref()?.flagged(now)
    }

    /// With no `side`, a player gets the open seat that has their name, or else the first that is open.
    /// One whose answer was lost joins again with the same key, and their seat takes the new token.
    pub fn join(&mut self, Entrant { name, side, key }: Entrant, token: TokenHash) -> Result<Side, Refusal> {
        let held = Side::BOTH.into_iter().find(|&side| key.is_some() && self.seats[side].key == key);
        let open = self
            .open_seats()
            .filter(|&open| side.is_none_or(|side| side == open))
            .min_by_key(|&open| self.seats[open].name.as_ref() != Some(&name));
        let side = held.or(open).ok_or(Refusal::Full)?;
        self.check_not_over()?;
        self.seats[side].name.get_or_insert(name);
        self.seats[side].token = Some(token);
        self.seats[side].key = key;
        self.version += 1;
        Ok(side)
    }

    /// A move that `side` has already made is accepted again, and changes nothing.
    pub fn play(&mut self, side: Side, mv: &SentMove, now: Millis) -> Result<(), Refusal> {
        let index = mv.tile.get() - 1;
        let mut before = self.game.truncated(index);
        let is_own_tile = side == before.position().to_move().into();
        if is_own_tile && self.game.moves().get(index).is_some_and(|&made| mv.play(&mut before) == Ok(made)) {
            return Ok(());
        }
        self.check_not_over()?;
        if self.is_paused {
            return Err(Refusal::Paused);
        }
        if !is_own_tile || index != self.game.moves().len() {
            return Err(Refusal::NotYourTurn);
        }
        mv.play(&mut self.game)?;
        if let Some(end) = self.game.position().end() {
            let reason = match end.reason {
                EndReason::NoFreeCell => Reason::NoFreeCell,
                EndReason::NoSuitableTile => Reason::NoSuitableTile,
            };
            self.finish(end.winner.into(), reason, now);
            return Ok(());
        }
        self.set_clock(now);
        Ok(())
    }

    /// While it is paused its clock stands, and it takes no move. A game that is over stays as it is.
    pub fn set_paused(&mut self, is_paused: bool, now: Millis) {
        if is_paused != self.is_paused && self.check_not_over().is_ok() {
            self.is_paused = is_paused;
            self.set_clock(now);
        }
    }

    /// Ends it with no result, unless it has one.
    pub fn cancel(&mut self, now: Millis) {
        if self.check_not_over().is_ok() {
            self.is_cancelled = true;
            self.set_clock(now);
        }
    }

    /// Cancels an invitation that nobody has accepted.
    pub fn withdraw(&mut self, now: Millis) -> Result<(), Refusal> {
        if self.open_seats().next().is_none() && self.check_not_over().is_ok() {
            return Err(Refusal::Begun);
        }
        self.cancel(now);
        Ok(())
    }

    pub fn resign(&mut self, side: Side, now: Millis) -> Result<(), Refusal> {
        self.check_not_over()?;
        self.finish(side.other(), Reason::Resigned, now);
        Ok(())
    }

    /// Ends the game if a player's time has run out.
    pub fn check_clock(&mut self, now: Millis) {
        if let Some(side) = self.flagged(now) {
            self.finish(side.other(), Reason::Time, now);
        }
    }

    fn check_not_over(&self) -> Result<(), Refusal> {
        if self.end.is_some() || self.is_cancelled { Err(Refusal::GameOver) } else { Ok(()) }
    }

    fn finish(&mut self, winner: Side, reason: Reason, now: Millis) {
        self.end = Some(End { winner, reason });
        self.set_clock(now);
    }

    /// Follows a change: it stops the clock, or runs it for the player to move.
    fn set_clock(&mut self, now: Millis) {
        let runs =
            self.check_not_over().is_ok() && !self.is_paused && self.game.moves().len() >= TILES_BEFORE_CLOCK;
        match &mut self.clock {
            Some(clock) if runs => clock.switch_to(self.game.position().to_move().into(), now),
            Some(clock) => clock.stop(now),
            None => {}
        }
        self.version += 1;
    }
}

/// A game in JSON is its record.
mod record {
    use serde::{Deserialize, Deserializer, Serializer, de};
    use sinapsis::rules::Game;

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(game)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
