//! Entering and correcting results.

use crate::{Error, Outcome, Pairing, Side, System, Tournament, knockout};

impl Tournament {
    fn pairing_mut(&mut self, round: usize, board: usize) -> Result<&mut Pairing, Error> {
        let pairing = self.rounds.get_mut(round).and_then(|pairings| pairings.get_mut(board));
        pairing.ok_or_else(|| Error::bad_option(format!("there is no board {board} in round {round}")))
    }

    /// Enters, corrects or clears a result, in any round.
    ///
    /// Later pairings stay as they are, but for one case: in a knockout, a new winner takes the old one's place in
    /// a pairing of the next round that has not begun.
    pub fn set_result(&mut self, round: usize, board: usize, result: Option<Outcome>) -> Result<(), Error> {
        let pairing = self.pairing_mut(round, board)?;
        if pairing.second.is_none() && result != pairing.result {
            return Err(Error::bad_option("a bye's result cannot be changed"));
        }
        if result.is_none() || result != pairing.result {
            pairing.games.clear();
        }
        pairing.result = result;
        self.follow_result(round, board);
        Ok(())
    }

    /// Enters or corrects who won one game of a pairing, from 0. `None` clears it and the games after it.
    pub fn set_game(
        &mut self,
        round: usize,
        board: usize,
        game: usize,
        winner: Option<usize>,
    ) -> Result<(), Error> {
        let best_of = self.best_of;
        let pairing = self.pairing_mut(round, board)?;
        let mut games = pairing.games.clone();
        if pairing.second.is_none() || game >= best_of || game > games.len() {
            return Err(Error::bad_option(format!("that board has no game {game} to enter")));
        }
        if winner.is_some_and(|player| !pairing.has(player)) {
            return Err(Error::bad_option("the winner is not at that board"));
        }
        match winner.map(|player| if player == pairing.first { Side::First } else { Side::Second }) {
            Some(winner) if game < games.len() => games[game] = winner,
            Some(winner) => games.push(winner),
            None => games.truncate(game),
        }
        pairing.set_games(&games, best_of);
        self.follow_result(round, board);
        Ok(())
    }

    fn follow_result(&mut self, round: usize, board: usize) {
        if self.system == System::Knockout {
            knockout::advance_corrected_winner(&mut self.rounds, round, board);
        }
    }
}
