//! Round-robin pairing: the circle method while the rounds follow it, and otherwise a matching of those yet to meet.
//!
//! The first round is drawn as a Swiss one, and gives each player a slot in the circle. Whoever was not in it takes
//! the empty slot opposite a bye.

use fastrand::Rng;

use crate::history::histories;
use crate::matching::cheapest_pairs;
use crate::starts::{Starts, seat};
use crate::{Pairing, System, Tournament, swiss};

/// The two slots of each board, the starter first. The last slot stays where it is, and the others turn.
fn boards(slots: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    let fixed = slots - 1;
    let ordered = |is_kept: bool, a, b| if is_kept { (a, b) } else { (b, a) };
    let turning =
        (1..slots / 2).map(move |k| ordered(k % 2 == 1, (round + k) % fixed, (round + fixed - k) % fixed));
    turning.chain([ordered(round.is_multiple_of(2), round, fixed)])
}

struct Schedule<'a> {
    tournament: &'a Tournament,
    /// A number past the last player's is an empty slot, and to meet it is a bye.
    slots: Vec<usize>,
    /// By two such numbers: whether they have met, or one had a bye because the other was absent.
    settled: Vec<Vec<bool>>,
    /// By such a number: whether they have been in a round.
    has_begun: Vec<bool>,
    /// The round and the player of each bye that stood for the empty slot.
    rests: Vec<(usize, usize)>,
    is_followed: bool,
}

impl<'a> Schedule<'a> {
    fn new(tournament: &'a Tournament, first_round: &[Pairing]) -> Self {
        let mut slots = vec![0; 2 * first_round.len()];
        let mut newcomers = (0..).filter(|&player| !first_round.iter().any(|pairing| pairing.has(player)));
        for (pairing, (a, b)) in first_round.iter().zip(boards(2 * first_round.len(), 0)) {
            slots[a] = pairing.first;
            slots[b] = pairing.second.or_else(|| newcomers.next()).unwrap_or_default();
        }
        let size = slots.len().max(tournament.players.len() + 1);
        let mut schedule = Self {
            tournament,
            slots,
            settled: vec![vec![false; size]; size],
            has_begun: vec![false; size],
            rests: Vec::new(),
            is_followed: true,
        };
        for (round, pairings) in tournament.rounds.iter().enumerate() {
            schedule.settle(round, pairings);
        }
        schedule
    }

    fn fixtures(&self, round: usize) -> Vec<(usize, usize)> {
        let boards = boards(self.slots.len(), round).take_while(|_| round + 1 < self.slots.len());
        boards.map(|(a, b)| (self.slots[a], self.slots[b])).collect()
    }

    fn settle(&mut self, round: usize, pairings: &[Pairing]) {
        let mut due = vec![None; self.settled.len()];
        for (a, b) in self.fixtures(round) {
            (due[a], due[b]) = (Some(b), Some(a));
        }
        self.is_followed &= pairings
            .iter()
            .all(|pairing| pairing.second.is_none_or(|second| due[pairing.first] == Some(second)));
        for pairing in pairings {
            let unmet = due[pairing.first].filter(|&other| self.is_followed && self.has_begun[other]);
            pairing.players().for_each(|player| self.has_begun[player] = true);
            if pairing.second.or(unmet).is_none() {
                self.rests.push((round, pairing.first));
            }
            let other = pairing.second.or(unmet).unwrap_or(self.tournament.players.len());
            self.settled[pairing.first][other] = true;
            self.settled[other][pairing.first] = true;
        }
    }

    fn is_present(&self, player: usize) -> bool {
        self.tournament.players.get(player).is_some_and(|player| player.present)
    }

    /// The circle's next round, if it still suits everyone. An absent player's opponent has a bye.
    fn scheduled_round(&self) -> Option<Vec<Pairing>> {
        let all_have_slots = self.tournament.present().iter().all(|player| self.slots.contains(player));
        let fixtures = self.fixtures(self.tournament.rounds.len()).into_iter();
        let mut round: Vec<_> = fixtures
            .filter_map(|(a, b)| {
                let mut present = [a, b].into_iter().filter(|&player| self.is_present(player));
                Some(Pairing::new(present.next()?, present.next()))
            })
            .collect();
        round.sort_by_key(|pairing| pairing.second.is_none());
        (self.is_followed && all_have_slots && !round.is_empty()).then_some(round)
    }

    /// Those present and, if there is one, the empty slot, each with how many of the others it has yet to meet.
    fn games_left(&self) -> Vec<(usize, usize)> {
        let mut field = self.tournament.present();
        field.extend(self.slots.iter().find(|&&slot| slot == self.tournament.players.len()));
        let left = |a: usize| field.iter().filter(|&&b| a != b && !self.settled[a][b]).count();
        field.iter().map(|&player| (player, left(player))).filter(|&(_, left)| left > 0).collect()
    }

    /// As many of the games left as fit in a round, with those who have most left first. The others rest, for no point.
    fn catch_up_round(&self, rng: &mut Rng) -> Vec<Pairing> {
        let field = self.games_left();
        let starts: Vec<_> = histories(self.tournament).iter().map(|history| Starts::of(history)).collect();
        let due = |a: usize, b: usize| {
            let ((player, left), (other, other_left)) = (field[a], *field.get(b)?);
            (!self.settled[player][other]).then_some((player, other, left + other_left))
        };
        let cost = |a, b| due(a, b).map_or([1, 0], |(.., left)| [0, 2 * field.len() - left]);
        let pairs = cheapest_pairs(field.len().next_multiple_of(2), cost).into_iter();
        let games = pairs.filter_map(|(a, b)| due(a, b));
        let mut round: Vec<_> = games
            .map(|(a, b, _)| if b < starts.len() { seat(a, b, &starts, rng) } else { Pairing::new(a, None) })
            .collect();
        round.sort_by_key(|pairing| pairing.second.is_none());
        round
    }
}

/// The round and the player of each bye that scores nothing. Once a late arrival has taken the empty slot, those
/// who rested against it play them instead.
pub fn void_byes(tournament: &Tournament) -> Vec<(usize, usize)> {
    let first_round = tournament.rounds.first().filter(|_| tournament.system == System::RoundRobin);
    let schedule = first_round.map(|first_round| Schedule::new(tournament, first_round));
    schedule
        .filter(|schedule| !schedule.slots.contains(&tournament.players.len()))
        .map_or_else(Vec::new, |schedule| schedule.rests)
}

pub fn is_complete(tournament: &Tournament) -> bool {
    tournament.rounds.first().is_some_and(|first_round| {
        let schedule = Schedule::new(tournament, first_round);
        schedule.scheduled_round().is_none() && schedule.games_left().is_empty()
    })
}

pub fn pair(tournament: &Tournament, rng: &mut Rng) -> Vec<Pairing> {
    let Some(first_round) = tournament.rounds.first() else {
        return swiss::pair(tournament, &tournament.present(), rng);
    };
    let schedule = Schedule::new(tournament, first_round);
    schedule.scheduled_round().unwrap_or_else(|| schedule.catch_up_round(rng))
}
