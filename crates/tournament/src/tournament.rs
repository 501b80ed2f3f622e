//! A tournament's settings and players.

use serde::{Deserialize, Serialize};

use crate::{Error, Pairing};

/// The most players in a tournament.
pub const MAX_PLAYERS: usize = 500;
/// The most rounds in a tournament.
pub const MAX_ROUNDS: usize = 1000;
/// The most characters in the name of a player or a group.
pub const MAX_NAME_LENGTH: usize = 200;

/// How rounds are paired and players are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Players with like scores meet, for any number of rounds.
    Swiss,
    /// Everyone meets everyone once.
    RoundRobin,
    /// Only winners go on.
    Knockout,
}

impl System {
    /// How many rounds this many players need. For a Swiss, that is enough to leave one unbeaten, and three if possible.
    pub fn rounds_for(self, players: usize) -> usize {
        let halvings = players.clamp(1, MAX_PLAYERS).next_power_of_two().ilog2() as usize;
        let all_meet = players.saturating_sub(1) + players % 2;
        match self {
            Self::Swiss => halvings.max(3).min(all_meet),
            Self::RoundRobin => all_meet,
            Self::Knockout => halvings,
        }
    }
}

/// Someone who has entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Two players may have one name.
    pub name: String,
    /// A school or a family, whose members are kept apart where that costs nothing. It may be empty.
    pub group: String,
    /// Whether the next round includes them.
    pub present: bool,
    /// Entered by mistake. They keep their number, and are in no round and no standings.
    #[serde(default, rename = "removed", skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_removed: bool,
}

/// Players, and the rounds that have been paired. It is written and read as versioned JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub(crate) system: System,
    pub(crate) seed: u32,
    pub(crate) best_of: usize,
    pub(crate) planned_rounds: Option<usize>,
    pub(crate) is_ended: bool,
    pub(crate) players: Vec<Player>,
    pub(crate) rounds: Vec<Vec<Pairing>>,
}

fn checked_name(name: &str) -> Result<String, Error> {
    if name.chars().count() > MAX_NAME_LENGTH {
        return Err(Error::TooLong(MAX_NAME_LENGTH, "characters in a name"));
    }
    Ok(name.to_owned())
}

impl Tournament {
    /// One with no players yet. The same seed and the same calls give the same pairings.
    pub const fn new(system: System, seed: u32) -> Self {
        Self {
            system,
            seed,
            best_of: 1,
            planned_rounds: None,
            is_ended: false,
            players: Vec::new(),
            rounds: Vec::new(),
        }
    }

    /// The players, by their numbers.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Every round that has been paired.
    pub fn rounds(&self) -> &[Vec<Pairing>] {
        &self.rounds
    }

    /// Enters a player, at any time, and gives their number.
    pub fn add(&mut self, name: &str, group: &str) -> Result<usize, Error> {
        if self.players.len() >= MAX_PLAYERS {
            return Err(Error::TooLong(MAX_PLAYERS, "players"));
        }
        self.players.push(Player {
            name: checked_name(name)?,
            group: checked_name(group)?,
            present: true,
            is_removed: false,
        });
        Ok(self.players.len() - 1)
    }

    /// Corrects a player's name and group.
    pub fn rename(&mut self, player: usize, name: &str, group: &str) -> Result<(), Error> {
        self.players[player] =
            Player { name: checked_name(name)?, group: checked_name(group)?, ..*self.player(player)? };
        Ok(())
    }

    /// Says whether a player is in the rounds that are not yet paired.
    pub fn set_present(&mut self, player: usize, present: bool) -> Result<(), Error> {
        self.player(player)?;
        self.players[player].present = present && !self.players[player].is_removed;
        Ok(())
    }

    /// Makes each tie of a knockout one game, or the best of three. It is fixed once a round is paired.
    pub fn set_best_of(&mut self, games: usize) -> Result<(), Error> {
        if !(games == 1 || games == 3 && self.system == System::Knockout) || !self.rounds.is_empty() {
            return Err(Error::bad_option("a tie is one game, or three in a knockout that has not begun"));
        }
        self.best_of = games;
        Ok(())
    }

    /// Says how long a Swiss is meant to be. Each round before its last then leaves the next one a pairing without
    /// a rematch, where it can. More rounds may still be paired.
    pub fn plan_rounds(&mut self, rounds: usize) -> Result<(), Error> {
        if self.system != System::Swiss || !(1..=MAX_ROUNDS).contains(&rounds) {
            return Err(Error::bad_option(format!("only a Swiss plans its rounds, from 1 to {MAX_ROUNDS}")));
        }
        self.planned_rounds = Some(rounds);
        Ok(())
    }

    pub(crate) fn player(&self, player: usize) -> Result<&Player, Error> {
        self.players.get(player).ok_or_else(|| Error::bad_option(format!("there is no player {player}")))
    }

    pub(crate) fn present(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&player| self.players[player].present).collect()
    }

    /// Whether two players belong to one school or family.
    pub(crate) fn share_group(&self, a: usize, b: usize) -> bool {
        let letters = |player: usize| self.players[player].group.chars().flat_map(char::to_lowercase);
        !self.players[a].group.is_empty() && letters(a).eq(letters(b))
    }
}
