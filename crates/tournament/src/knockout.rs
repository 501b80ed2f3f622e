//! Knockout pairing. A round's boards are in the order of the bracket: the winners of two neighbours meet next.

use std::cmp::Reverse;

use fastrand::Rng;

use crate::history::histories;
use crate::starts::{Starts, seat};
use crate::{Pairing, System, Tournament, swiss};

/// The draw. Byes fill the field up to a power of two, and go where they best keep groups apart.
fn first_round(tournament: &Tournament, rng: &mut Rng) -> Vec<Pairing> {
    let mut players = tournament.present();
    let boards = players.len().next_power_of_two().max(2) / 2;
    swiss::shuffle(&mut players, rng);
    let mut byes = Vec::new();
    let group_size = |&a: &usize| players.iter().filter(|&&b| tournament.share_group(a, b)).count();
    let mut sizes: Vec<_> = players.iter().map(group_size).collect();
    while !players.is_empty() && players.len() + 2 * byes.len() < 2 * boards {
        // Only a group with more than half of the players has to meet itself.
        let index = sizes.iter().position(|&size| 2 * size > players.len()).unwrap_or(0);
        let player = players.remove(index);
        sizes.remove(index);
        for (size, &other) in sizes.iter_mut().zip(&players) {
            *size -= usize::from(tournament.share_group(player, other));
        }
        byes.push(Pairing::new(player, None));
    }
    let pairings = byes.into_iter().chain(swiss::pair(tournament, &players, rng));
    // Reversing the bits of a board's number spreads the byes evenly over the halves, the quarters and so on.
    let mut placed: Vec<_> = pairings.enumerate().collect();
    placed.sort_by_key(|(board, _)| Reverse(board.reverse_bits()));
    placed.into_iter().map(|(_, pairing)| pairing).collect()
}

pub fn pair(tournament: &Tournament, rng: &mut Rng) -> Vec<Pairing> {
    let Some(last) = tournament.rounds.last() else { return first_round(tournament, rng) };
    let starts: Vec<_> = histories(tournament).iter().map(|history| Starts::of(history)).collect();
    let pair_winners = |boards: &[Pairing]| {
        let mut winners =
            boards.iter().filter_map(Pairing::winner).filter(|&player| tournament.players[player].present);
        let player = winners.next()?;
        Some(winners.next().map_or(Pairing::new(player, None), |other| seat(player, other, &starts, rng)))
    };
    last.chunks(2).filter_map(pair_winners).collect()
}

pub fn is_decided(tournament: &Tournament) -> bool {
    tournament.rounds.last().is_some_and(|last| last.iter().filter_map(Pairing::winner).count() <= 1)
}

/// Puts a board's winner in the loser's place in the next round, if that is the last and the pairing has not begun.
pub fn advance_corrected_winner(rounds: &mut [Vec<Pairing>], round: usize, board: usize) {
    let Some([corrected, next]) = rounds.get_mut(round..) else { return };
    let Some(winner) = corrected[board].winner() else { return };
    let Some(loser) = corrected[board].players().find(|&player| player != winner) else { return };
    if !next.iter().any(|pairing| pairing.has(winner)) {
        next.iter_mut()
            .filter(|pairing| !pairing.has_begun())
            .for_each(|pairing| pairing.exchange(winner, loser));
    }
}

impl Tournament {
    /// The players of a knockout who are in a round though, after a correction, they lost in the one before.
    pub fn wrongly_advanced(&self) -> Vec<usize> {
        let rounds = self.rounds.windows(2).filter(|_| self.system == System::Knockout);
        let advanced = rounds.flat_map(|rounds| {
            let decided = rounds[0].iter().filter(|pairing| pairing.result.is_some());
            let losers = decided
                .flat_map(|pairing| pairing.players().filter(|&player| pairing.winner() != Some(player)));
            losers.filter(|&loser| rounds[1].iter().any(|pairing| pairing.has(loser)))
        });
        advanced.collect()
    }
}
