//! Points, tie-breaks and ranks. Buchholz and the progressive score follow FIDE's C.07.

use std::cmp::Reverse;

use serde::Serialize;

use crate::history::{self, Round, histories};
use crate::starts::Starts;
use crate::{System, Tournament};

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
        Round::Game { opponent, .. } => adjusted[opponent],
        Round::Forfeit { opponent, .. } => adjusted[opponent].min(own),
        Round::Bye | Round::Missed => own.min(history.len()),
    };
    history.iter().map(of_round).sum()
}

/// The last round of a knockout that the player was in, and whether they lost it, are playing it or won it.
fn stage_reached(history: &[Round]) -> [usize; 3] {
    let Some(last) = history.iter().rposition(|&round| round != Round::Missed) else { return [0; 3] };
    [last + 1, history[last].points(), matches!(history[last], Round::Game { won: None, .. }).into()]
}

impl Tournament {
    /// Every player, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        let histories = histories(self);
        let points: Vec<_> = histories.iter().map(|history| history::points(history)).collect();
        let adjusted: Vec<_> = histories.iter().map(|history| adjusted_points(history)).collect();
        let keyed_row = |(player, history): (usize, &Vec<Round>)| {
            let beaten =
                || history.iter().filter(|round| round.points() == 1).filter_map(|round| round.opponent());
            let (half_points, starts) = (buchholz(history, &adjusted), Starts::of(history));
            let row = Standing {
                player,
                rank: 0,
                points: points[player],
                buchholz: half_points as f64 / 2.0,
                progressive: history
                    .iter()
                    .zip((1..=history.len()).rev())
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
            (Reverse(key), row)
        };
        let mut rows: Vec<_> = histories.iter().enumerate().map(keyed_row).collect();
        rows.sort_by_key(|(key, _)| *key);
        let ranked = |(key, row): &(_, Standing)| Standing {
            rank: 1 + rows.partition_point(|(other, _)| other < key),
            ..*row
        };
        rows.iter().map(ranked).collect()
    }
}
