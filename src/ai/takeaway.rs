//! The one thing that a player should take from a game.
//!
//! It asks only about short endings, so it is known long before a [`review`](super::review) is.

use super::defeat::describe_defeat;
use super::moment::{Moment, Point, Turn, turns_from_last};
use crate::rules::{EndReason, Game, Move, Player, Position, RuleSet};
use crate::solver::{Oracle, PartialResult, Search, Task, free_cells};

/// The longest win that anybody is expected to see, in tiles.
pub const MAX_REACH: u32 = 9;
/// A win is hard from the player's reach on. Past it by more than this, finding its move was luck.
const PRAISE_MARGIN: u32 = 4;
/// Up to this many free cells, it is cheap to solve every move.
const MAX_CELLS_FOR_PRAISE: u32 = 20;
/// A move that loses at once is blamed only if another does not lose within this many tiles.
const SAFE_PLIES: u32 = 6;

/// What a review leads with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Takeaway {
    /// The moment to open on, if there is anything to say.
    pub lead: Option<Moment>,
    /// The winner's hardest move, whoever is addressed.
    pub praise: Option<Moment>,
}

/// What `player`, who sees wins of up to `reach` tiles, should take from `game`. With no `player` it
/// addresses the loser or, if the game is not over, whoever missed the shortest win.
///
/// ```
/// use sinapsis::ai::{Point, takeaway};
/// use sinapsis::solver::{Search, TranspositionTable};
///
/// let game = sinapsis::notation::read("a1 b1 b2 b3 a3 a2 a4 c4", None)?;
/// let found = takeaway(&game, None, 3, Search::UNLIMITED).complete(&mut TranspositionTable::new());
/// assert_eq!(found.lead.map(|lead| (lead.tile, lead.point)), Some((7, Point::MissedWin { plies: 3 })));
/// # Ok::<(), sinapsis::notation::Error>(())
/// ```
pub fn takeaway(game: &Game, player: Option<Player>, reach: u32, search: Search) -> Task<Takeaway> {
    let (game, reach) = (game.clone(), reach.min(MAX_REACH));
    let loser = game.position().end().map(|end| end.winner.other());
    let player = player.or(loser);
    let has_lost = loser.is_some() && player == loser;
    let defeat = describe_defeat(&game).filter(|_| has_lost);
    let initial = Takeaway { lead: defeat, praise: None };
    Task::new(search, initial, move |oracle, partial: PartialResult<Takeaway>| async move {
        let turns = turns_from_last(&game);
        let of =
            |player| -> Vec<Turn> { turns.iter().filter(|turn| turn.player() == player).copied().collect() };
        let (praise, kept) = match loser {
            Some(loser) => judge_winner(&oracle, &of(loser.other()), reach).await,
            None => (None, None),
        };
        partial.edit().praise = praise;
        let own = player.map_or_else(|| turns.clone(), of);
        let mut lead = praise.filter(|_| !has_lost);
        if lead.is_none() {
            lead = shortest_missed_win(&oracle, &own, reach).await;
        }
        if let Some(end) = game.position().end().filter(|_| lead.is_none() && has_lost) {
            lead = careless_move(&oracle, &own, end.reason).await;
        }
        if lead.is_none() && has_lost {
            lead = lost_opening(&oracle, &own).await;
        }
        partial.edit().lead = lead.or(if has_lost { defeat } else { kept });
    })
}

/// Of equally short ones, the latest.
async fn shortest_missed_win(oracle: &Oracle, turns: &[Turn], mut reach: u32) -> Option<Moment> {
    let mut shortest = None;
    for turn in turns {
        if let Some(plies) = oracle.length(&turn.position, true, reach).await
            && !oracle.move_wins(&turn.position, turn.played).await
        {
            shortest = Some(turn.moment(Point::MissedWin { plies }));
            reach = plies.saturating_sub(2);
        }
    }
    shortest
}

/// The winner's deepest hard move, and the earliest tile from which they are proven to have kept the win.
async fn judge_winner(oracle: &Oracle, turns: &[Turn], reach: u32) -> (Option<Moment>, Option<Moment>) {
    let (mut praise, mut kept, mut min_plies) = (None, None, reach.max(3));
    for turn in turns {
        let position = &turn.position;
        let is_cheap =
            free_cells(position) <= MAX_CELLS_FOR_PRAISE || position.after(turn.played).end().is_some();
        if !is_cheap || !oracle.move_wins(position, turn.played).await {
            break;
        }
        kept = Some(turn.moment(Point::KeptWin));
        let others: Vec<Move> = position.legal_moves().filter(|&mv| mv != turn.played).collect();
        let plies = oracle.length(position, true, reach + PRAISE_MARGIN).await;
        let Some(plies) = plies.filter(|&plies| plies >= min_plies && others.len() >= 2) else { continue };
        if !any_wins(oracle, position, &others).await {
            praise = Some(turn.moment(Point::HardMove { plies, moves: others.len() as u32 + 1 }));
            min_plies = plies;
        }
    }
    (praise, kept)
}

async fn any_wins(oracle: &Oracle, position: &Position, moves: &[Move]) -> bool {
    for &mv in moves {
        if oracle.move_wins(position, mv).await {
            return true;
        }
    }
    false
}

/// The loser's last tile, if they had a much longer defence.
async fn careless_move(oracle: &Oracle, turns: &[Turn], ending: EndReason) -> Option<Moment> {
    let last = turns.first()?;
    let (mut safer, mut horizon) = (None, SAFE_PLIES - 1);
    for mv in last.position.legal_moves().collect::<Vec<_>>() {
        // The longest defence, as far as anybody sees.
        while horizon <= MAX_REACH && !oracle.holds(&last.position.after(mv), horizon).await {
            (safer, horizon) = (Some(mv), horizon + 2);
        }
    }
    safer.map(|safer| last.moment(Point::Careless { safer, ending }))
}

/// Classic's first two tiles follow a rule that can be learnt, however long the win is.
async fn lost_opening(oracle: &Oracle, turns: &[Turn]) -> Option<Moment> {
    let (first, later) = turns.split_last()?;
    if first.position.rules() != RuleSet::CLASSIC || first.position.is_composed() {
        return None;
    }
    for turn in later {
        if oracle.wins(&turn.position).await {
            return None;
        }
    }
    let threw_win =
        oracle.wins(&first.position).await && !oracle.move_wins(&first.position, first.played).await;
    threw_win.then(|| first.moment(Point::Opening))
}
