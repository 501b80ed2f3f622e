//! Points, tie-breaks and ranks. Buchholz and the progressive score follow FIDE's C.07.

use std::cmp::Reverse;

use serde::Serialize;

use crate::history::{self, Round, histories};
use crate::starts::Starts;
use crate::{System, Tournament, knockout};

/// One player's line in the standings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// The player's number.
    pub player: usize,
    /// From 1. Players who are equal in all that the system compares share one.
    pub rank: usize,
    /// One for each win, win by forfeit and bye.
    pub points: usize,
    /// The sum of the opponents' points, adjusted for rounds that were not played. It is a multiple of ½.
    pub buchholz: f64,
    /// The sum of the running total after each round.
    pub progressive: usize,
    /// Wins against the players who have the same points.
    pub direct: usize,
    /// The sum of the points of the opponents who were beaten.
    pub sonneborn_berger: usize,
    /// The games that the player started.
    pub starts: usize,
    /// The games that the player was in. Forfeits and byes are none.
    pub games: usize,
}

/// In half points. A player who has left counts as drawing each round that they missed.
fn adjusted_points(history: &[Round]) -> usize {
    let gone = history
        .iter()
        .rev()
        .take_while(|round| matches!(round, Round::Missed | Round::Forfeit { won: false, .. }));
    2 * history::points(history) + gone.filter(|&&round| round == Round::Missed).count()
}

/// In half points.
fn buchholz(history: &[Round], adjusted: &[usize]) -> usize {
    let own = 2 * history::points(history);
    let of_round = |round: &Round| match *round {
        Round::Game { won: None, .. } => 0,
        Round::Game { opponent, .. } => adjusted[opponent],
        Round::Forfeit { opponent, .. } => adjusted[opponent].min(own),
        Round::Bye | Round::Missed => own.min(history.len()),
    };
    history.iter().map(of_round).sum()
}

/// The last round of a knockout that the player was in, and whether they did not come to it, lost it, are playing
/// it or won it.
fn stage_reached(history: &[Round]) -> [usize; 3] {
    let Some(last) = history.iter().rposition(|&round| round != Round::Missed) else { return [0; 3] };
    let showing = match history[last] {
        Round::Forfeit { won: false, .. } => 0,
        Round::Game { won: None, .. } => 2,
        _ => 1,
    };
    [last + 1, history[last].points(), showing]
}

impl Tournament {
    /// Every player, the best first. Of those who share a rank, absentees come last.
    pub fn standings(&self) -> Vec<Standing> {
        let histories = histories(self);
        let points: Vec<_> = histories.iter().map(|history| history::points(history)).collect();
        // The tie-breaks of a Swiss wait for the round in play.
        let is_in_play = !self.is_ended
            && self.rounds.last().into_iter().flatten().any(|pairing| pairing.result.is_none());
        let counted = self.rounds.len() - usize::from(is_in_play);
        let adjusted: Vec<_> = histories.iter().map(|history| adjusted_points(&history[..counted])).collect();
        let keyed_row = |(player, history): (usize, &Vec<Round>)| {
            let beaten =
                || history.iter().filter(|round| round.points() == 1).filter_map(|round| round.opponent());
            let (half_points, starts) = (buchholz(&history[..counted], &adjusted), Starts::of(history));
            let row = Standing {
                player,
                rank: 0,
                points: points[player],
                buchholz: half_points as f64 / 2.0,
                progressive: history
                    .iter()
                    .zip((1..=counted).rev())
                    .map(|(round, rounds_left)| round.points() * rounds_left)
                    .sum(),
                direct: beaten().filter(|&opponent| points[opponent] == points[player]).count(),
                sonneborn_berger: beaten().map(|opponent| points[opponent]).sum(),
                starts: starts.started,
                games: starts.started + starts.replied,
            };
            let key = match self.system {
                System::Swiss => [row.points, half_points, row.progressive],
                System::RoundRobin => [row.points, row.direct, row.sonneborn_berger],
                System::Knockout => stage_reached(history),
            };
            let absences =
                history.iter().filter(|round| matches!(round, Round::Forfeit { won: false, .. })).count();
            (Reverse(key), absences, row)
        };
        let mut rows: Vec<_> = histories
            .iter()
            .enumerate()
            .filter(|&(player, _)| !self.players[player].is_removed)
            .map(keyed_row)
            .collect();
        rows.sort_by_key(|&(key, absences, _)| (key, absences));
        let ranked = |(key, _, row): &(_, _, Standing)| Standing {
            rank: 1 + rows.partition_point(|(other, ..)| other < key),
            ..*row
        };
        rows.iter().map(ranked).collect()
    }

    /// By player, the rank that they have won for good. Nobody has one before the end. In a knockout nor has anybody
    /// who is still in or did not come, nor anybody at all while a loser has gone on.
    pub fn places(&self) -> Vec<Option<usize>> {
        let mut places = vec![None; self.players.len()];
        if !self.is_finished() || !self.wrongly_advanced().is_empty() {
            return places;
        }
        let histories = histories(self);
        let is_decided = self.check_results().is_ok() && knockout::is_decided(self);
        for Standing { player, rank, games, points, .. } in self.standings() {
            let last = histories[player].iter().rfind(|&&round| round != Round::Missed);
            let is_settled = match (self.system, last) {
                (System::Knockout, Some(Round::Game { won: Some(false), .. })) => true,
                (System::Knockout, last) => is_decided && last.is_some_and(|round| round.points() == 1),
                _ => games + points > 0,
            };
            places[player] = is_settled.then_some(rank);
        }
        places
    }
}
