//! Swiss pairing, as one weighted matching over everyone. It always has a solution, since no pair is forbidden.

use std::cmp::Reverse;

use fastrand::Rng;

use crate::history::{self, Round, histories};
use crate::matching::cheapest_pairs;
use crate::starts::{Imbalance, Starts, seat};
use crate::{Pairing, Tournament};

/// Looking a round ahead takes a matching for each board, and only small fields can run out of opponents.
const MAX_LOOKAHEAD_PLAYERS: usize = 32;

type Pairs = Vec<(usize, usize)>;
type Cost = [usize; 8];

/// The players to pair, as vertices. With an odd number of them, one more vertex is the bye.
struct Field<'a> {
    tournament: &'a Tournament,
    players: &'a [usize],
    histories: Vec<Vec<Round>>,
    starts: Vec<Starts>,
    points: Vec<usize>,
    /// By two vertices: how often they have played, or had the bye, and how often they were paired in a forfeit.
    meetings: Vec<Vec<(usize, usize)>>,
}

impl<'a> Field<'a> {
    fn new(tournament: &'a Tournament, players: &'a [usize]) -> Self {
        let histories = histories(tournament);
        let bye = tournament.players.len();
        let meetings_of = |&player: &usize| {
            let mut counts = vec![(0, 0); bye + 1];
            for round in &histories[player] {
                match *round {
                    Round::Game { opponent, .. } => counts[opponent].0 += 1,
                    Round::Bye => counts[bye].0 += 1,
                    Round::Forfeit { opponent, won } => {
                        counts[opponent].1 += 1;
                        counts[bye].1 += usize::from(won);
                    }
                    Round::Missed => {}
                }
            }
            players.iter().chain([&bye]).map(|&other| counts[other]).collect()
        };
        Self {
            tournament,
            players,
            meetings: players.iter().map(meetings_of).collect(),
            starts: histories.iter().map(|history| Starts::of(history)).collect(),
            points: histories.iter().map(|history| history::points(history)).collect(),
            histories,
        }
    }

    const fn vertices(&self) -> usize {
        self.players.len().next_multiple_of(2)
    }

    fn is_repeat(&self, a: usize, b: usize) -> bool {
        self.meetings[a][b].0 > 0
    }

    /// In order of weight: a third bye while someone has had fewer, a rematch or a second bye, how often that has
    /// happened or a forfeit has, too many starts, a bye above the lowest score or one side three games running,
    /// the squared gap in points, one group, and starts that do not alternate.
    fn cost(&self, a: usize, b: usize) -> Cost {
        let (played, forfeited) = self.meetings[a][b];
        let (player, repeat) = (self.players[a], usize::from(played > 0));
        let Some(&other) = self.players.get(b) else {
            let is_third = played >= 2 && self.meetings.iter().any(|counts| counts[b].0 < played);
            let lowest = self.players.iter().map(|&player| self.points[player]).min().unwrap_or(0);
            let unrested = self.players.iter().zip(&self.meetings).filter(|(_, counts)| counts[b].0 == 0);
            let lowest_unrested = unrested.map(|(&player, _)| self.points[player]).min();
            let has_sat_out = self.histories[player].contains(&Round::Missed);
            let gap = self.points[player] - lowest;
            return [
                is_third.into(),
                repeat,
                3 * played + forfeited.min(1),
                0,
                3 * usize::from(lowest_unrested.is_some_and(|points| self.points[player] > points)),
                gap * gap,
                0,
                5 * usize::from(has_sat_out),
            ];
        };
        let Imbalance { past_limit, runs, uneven, .. } =
            Imbalance::least(self.starts[player], self.starts[other]);
        let is_group = self.tournament.share_group(player, other);
        let gap = self.points[player].abs_diff(self.points[other]);
        [0, repeat, 2 * played + forfeited.min(1), past_limit, runs, gap * gap, is_group.into(), uneven]
    }

    fn total_cost(&self, pairs: &Pairs) -> Cost {
        let costs: Vec<_> = pairs.iter().map(|&(a, b)| self.cost(a, b)).collect();
        std::array::from_fn(|part| costs.iter().map(|cost| cost[part]).sum())
    }

    /// The cheapest pairs. `avoided` is taken only if there is no other way.
    fn cheapest(&self, avoided: Option<(usize, usize)>) -> Pairs {
        cheapest_pairs(self.vertices(), |a, b| {
            let mut cost = self.cost(a, b);
            cost[0] += usize::from(avoided == Some((a, b)));
            cost
        })
    }

    /// Whether the round after `pairs` could be paired without a repeat.
    fn leaves_a_round(&self, pairs: &Pairs) -> bool {
        let is_repeat = |a, b| self.is_repeat(a, b) || pairs.contains(&(a, b));
        let next = cheapest_pairs(self.vertices(), |a, b| [is_repeat(a, b).into()]);
        !next.iter().any(|&(a, b)| is_repeat(a, b))
    }

    /// The cheapest pairs or, if they would force a repeat in a round that is planned, the cheapest variant that does not.
    fn best(&self) -> Pairs {
        let pairs = self.cheapest(None);
        let is_followed = self.tournament.planned_rounds > Some(self.tournament.rounds.len() + 1);
        if !is_followed || self.players.len() > MAX_LOOKAHEAD_PLAYERS || self.leaves_a_round(&pairs) {
            return pairs;
        }
        let variants = pairs.iter().map(|&avoided| self.cheapest(Some(avoided)));
        let safe = variants
            .filter(|other| !other.iter().any(|&(a, b)| self.is_repeat(a, b)) && self.leaves_a_round(other));
        safe.min_by_key(|other| self.total_cost(other)).unwrap_or(pairs)
    }
}

/// Pairs `players`. The leaders get the first boards, and a bye comes last.
pub fn pair(tournament: &Tournament, players: &[usize], rng: &mut Rng) -> Vec<Pairing> {
    let mut players = players.to_vec();
    // Their order decides between equal pairings.
    shuffle(&mut players, rng);
    let field = Field::new(tournament, &players);
    let pairs = field.best();
    let seat_pair = |(a, b): (usize, usize)| match players.get(b) {
        Some(&other) => seat(players[a], other, &field.starts, rng),
        None => Pairing::new(players[a], None),
    };
    let mut round: Vec<_> = pairs.into_iter().map(seat_pair).collect();
    round.sort_by_key(|pairing| {
        let points = || pairing.players().map(|player| field.points[player]);
        Reverse((pairing.second.is_some(), points().max(), points().min()))
    });
    round
}

/// `Rng::shuffle` draws `usize`s, and so would differ between wasm and a 64-bit machine.
pub fn shuffle(players: &mut [usize], rng: &mut Rng) {
    players.sort_by_cached_key(|_| rng.u32(..));
}
