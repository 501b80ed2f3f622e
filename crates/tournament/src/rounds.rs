//! Pairing a round, changing its pairings, and taking it back.

use fastrand::Rng;

use crate::{Error, MAX_ROUNDS, Pairing, System, Tournament, knockout, round_robin, swiss};

impl Tournament {
    pub(crate) fn check_results(&self) -> Result<(), Error> {
        for (round, pairings) in self.rounds.iter().enumerate() {
            if let Some(board) = pairings.iter().position(|pairing| pairing.result.is_none()) {
                return Err(Error::RoundOpen { round, board });
            }
        }
        Ok(())
    }

    fn has_no_more_rounds(&self) -> bool {
        match self.system {
            _ if self.rounds.is_empty() => false,
            System::Swiss => false,
            System::RoundRobin => round_robin::is_complete(self),
            System::Knockout => knockout::is_decided(self),
        }
    }

    /// Whether it has been ended, or else every result is in and the last round, or the last that was planned, has been played.
    pub fn is_finished(&self) -> bool {
        let is_planned_end = self.planned_rounds.is_some_and(|planned| self.rounds.len() >= planned);
        self.is_ended || self.check_results().is_ok() && (is_planned_end || self.has_no_more_rounds())
    }

    /// Ends it as it stands. A last round in which nothing has been entered is taken back.
    pub fn end(&mut self) {
        if self.rounds.last().is_some_and(|last| last.iter().all(|pairing| !pairing.has_begun()))
            && self.check_results().is_err()
        {
            self.rounds.pop();
        }
        self.is_ended = true;
    }

    /// Lets a tournament that was ended go on.
    pub const fn reopen(&mut self) {
        self.is_ended = false;
    }

    fn check_next_round(&self) -> Result<(), Error> {
        self.check_results()?;
        if self.is_ended || self.has_no_more_rounds() { Err(Error::Finished) } else { Ok(()) }
    }

    /// Pairs the next round by the tournament's system.
    pub fn pair_round(&mut self) -> Result<&[Pairing], Error> {
        self.check_next_round()?;
        let rng = &mut Rng::with_seed(u64::from(self.seed) << 32 | self.rounds.len() as u64);
        self.push_round(match self.system {
            System::Swiss => swiss::pair(self, &self.present(), rng),
            System::RoundRobin => round_robin::pair(self, rng),
            System::Knockout => knockout::pair(self, rng),
        })
    }

    /// Takes these pairings, in their order, as the next round. Whoever is left out misses it.
    pub fn pair_by_hand(&mut self, pairs: &[(usize, Option<usize>)]) -> Result<&[Pairing], Error> {
        let round: Vec<_> = pairs.iter().map(|&(first, second)| Pairing::new(first, second)).collect();
        self.check_players(&round)?;
        self.check_next_round()?;
        self.push_round(round)
    }

    fn check_players(&self, round: &[Pairing]) -> Result<(), Error> {
        let mut is_seated = vec![false; self.players.len()];
        for player in round.iter().flat_map(Pairing::players) {
            self.player(player)?;
            if std::mem::replace(&mut is_seated[player], true) {
                return Err(Error::bad_option(format!("player {player} is paired twice in one round")));
            }
        }
        Ok(())
    }

    pub(crate) fn push_round(&mut self, round: Vec<Pairing>) -> Result<&[Pairing], Error> {
        self.check_players(&round)?;
        if round.is_empty() {
            return Err(Error::bad_option("there is nobody to pair"));
        }
        if self.rounds.len() >= MAX_ROUNDS {
            return Err(Error::TooLong(MAX_ROUNDS, "rounds"));
        }
        self.rounds.push(round);
        Ok(&self.rounds[self.rounds.len() - 1])
    }

    /// Takes back the last round, with its results.
    pub fn unpair_round(&mut self) -> Result<(), Error> {
        self.rounds.pop().map(drop).ok_or_else(|| Error::bad_option("no round has been paired"))
    }

    /// The players of the last round whose pairing has nothing entered yet, and who can therefore be swapped.
    pub fn swappable(&self) -> Vec<usize> {
        let pairings = self.rounds.last().into_iter().flatten();
        pairings.filter(|pairing| !pairing.has_begun()).flat_map(Pairing::players).collect()
    }

    /// Whether players of different boards may be swapped. After the first round of a round robin or a knockout,
    /// who meets whom follows from the rounds before.
    pub fn can_change_opponents(&self) -> bool {
        self.system == System::Swiss || self.rounds.len() <= 1
    }

    /// Swaps two players of the last round. Between two at one board, that changes who starts.
    pub fn swap(&mut self, a: usize, b: usize) -> Result<(), Error> {
        let swappable = self.swappable();
        if !swappable.contains(&a) || !swappable.contains(&b) {
            return Err(Error::bad_option(
                "only players of the last round who have no result can be swapped",
            ));
        }
        let share_a_board =
            self.rounds.last().into_iter().flatten().any(|pairing| pairing.has(a) && pairing.has(b));
        if !share_a_board && !self.can_change_opponents() {
            return Err(Error::bad_option("who meets whom in this round follows from the rounds before"));
        }
        self.rounds.last_mut().into_iter().flatten().for_each(|pairing| pairing.exchange(a, b));
        Ok(())
    }

    /// The board of the last round whose bye `player` could turn into a game, by arriving late.
    pub fn open_bye(&self, player: usize) -> Option<usize> {
        let (last, earlier) = self.rounds.split_last()?;
        let is_too_late = self.system == System::Knockout && !earlier.is_empty();
        if is_too_late || !self.players.get(player)?.present || last.iter().any(|pairing| pairing.has(player))
        {
            return None;
        }
        let has_met =
            |other| earlier.iter().flatten().any(|pairing| pairing.has(player) && pairing.has(other));
        last.iter().position(|pairing| pairing.second.is_none() && !has_met(pairing.first))
    }

    /// Pairs a late arrival with the player at their [`open_bye`](Self::open_bye).
    pub fn fill_bye(&mut self, player: usize) -> Result<(), Error> {
        let board =
            self.open_bye(player).ok_or_else(|| Error::bad_option("there is no bye for that player"))?;
        let last = self.rounds.len() - 1;
        let pairing = &mut self.rounds[last][board];
        *pairing = Pairing::new(pairing.first, Some(player));
        Ok(())
    }
}
