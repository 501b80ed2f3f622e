//! Removing a player who was entered by mistake.

use crate::{Error, Outcome, Pairing, System, Tournament};

impl Tournament {
    /// Whether the player has played no game.
    pub fn can_remove(&self, player: usize) -> bool {
        let is_played =
            |pairing: &Pairing| pairing.has_begun() && !pairing.result.is_some_and(Outcome::is_forfeit);
        !self.rounds.iter().flatten().any(|pairing| pairing.has(player) && is_played(pairing))
    }

    /// A first round in which nothing has been entered is drawn again. Otherwise their opponents get a bye.
    pub fn remove(&mut self, player: usize) -> Result<(), Error> {
        self.player(player)?;
        if !self.can_remove(player) {
            return Err(Error::bad_option("a player who has played a game cannot be removed"));
        }
        (self.players[player].is_removed, self.players[player].present) = (true, false);
        let is_fresh = matches!(&*self.rounds, [first] if first.iter().any(|pairing| pairing.has(player)) && !first.iter().any(Pairing::has_begun));
        if is_fresh {
            self.rounds.clear();
            return if self.present().is_empty() { Ok(()) } else { self.pair_round().map(drop) };
        }
        let without = |pairing: &Pairing| match pairing.players().find(|&other| other != player) {
            _ if !pairing.has(player) => Some(pairing.clone()),
            Some(other) if pairing.result.is_none() || pairing.winner() == Some(other) => {
                Some(Pairing::new(other, None))
            }
            _ => None,
        };
        for round in &mut self.rounds {
            *round = round.iter().filter_map(without).collect();
        }
        self.rounds.retain(|round| !round.is_empty());
        self.pair_first_byes();
        Ok(())
    }

    /// Two who are left with byes in a first round that is still in play can meet.
    fn pair_first_byes(&mut self) {
        let ([round], false) = (&mut *self.rounds, self.system == System::Knockout) else { return };
        let byes: Vec<_> = (0..round.len()).filter(|&board| round[board].second.is_none()).collect();
        if let [one, other] = *byes {
            round[one] = Pairing::new(round[one].first, Some(round[other].first));
            round.remove(other);
        }
    }
}
