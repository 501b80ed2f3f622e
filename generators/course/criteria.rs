//! What a position needs to stand in a chapter.

use sinapsis::puzzle::{Theme, themes};
use sinapsis::rules::{Lines, Move, Player, Position};
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse, prove};

/// A position with one winning move.
pub struct Problem {
    /// The first line of its smallest proof, which is as long as best play.
    pub line: Vec<Move>,
    pub endings: u32,
    pub themes: Vec<Theme>,
}

impl Problem {
    /// Whether it has `theme`, and ends in one way however the rival defends. With at most two endings,
    /// each kind of ending that occurs is a theme.
    pub fn is_about(&self, theme: Theme) -> bool {
        let kinds = [Theme::Counting, Theme::DeadEnd, Theme::RunOut];
        self.themes.contains(&theme) && kinds.iter().filter(|kind| self.themes.contains(kind)).count() == 1
    }
}

/// `None` unless exactly one of several moves wins, in exactly `plies` tiles.
pub fn problem(position: &Position, plies: u32, table: &mut TranspositionTable) -> Option<Problem> {
    if position.legal_moves().count() < 2 || !wins_within(position, plies) {
        return None;
    }
    if plies > 1 && wins_within(position, plies - 2) || winning_moves(position, table).len() != 1 {
        return None;
    }
    let proof = prove(position, Search::UNLIMITED).complete(table);
    let branches = std::iter::successors(proof.branches.as_ref()?.first(), |branch| branch.replies.first());
    let line: Vec<_> = branches.map(|branch| branch.mv).collect();
    let endings = proof.endings?;
    (line.len() == plies as usize).then(|| Problem { line, endings, themes: themes(position, &proof) })
}

/// A plain search, which rules most positions out for less than a full one.
fn wins_within(position: &Position, plies: u32) -> bool {
    position.legal_moves().any(|mv| {
        let next = position.after(mv);
        next.legal_moves().all(|defence| plies > 1 && wins_within(&next.after(defence), plies - 2))
    })
}

fn winning_moves(position: &Position, table: &mut TranspositionTable) -> Vec<Move> {
    let verdicts = analyse(position, Search::UNLIMITED).complete(table);
    verdicts.into_iter().filter(|(_, verdict)| verdict.result == Outcome::Win).map(|(mv, _)| mv).collect()
}

/// Whether every move with `lines` wins and every shorter one loses, of which there are at least two.
pub fn beats_shorter_tiles(position: &Position, lines: Lines, table: &mut TranspositionTable) -> bool {
    let shorter = position.legal_moves().filter(|mv| mv.lines() < lines).count();
    shorter >= 2 && {
        let winning = winning_moves(position, table);
        let mut judged = position.legal_moves().filter(|mv| mv.lines() <= lines);
        judged.all(|mv| winning.contains(&mv) == (mv.lines() == lines))
    }
}

/// The ways to point at an empty cell, whether or not there is a tile for them.
pub fn exits(position: &Position) -> Vec<Move> {
    position.pseudo_legal_moves().filter(|mv| position.empty_cells().contains(mv.to())).collect()
}

/// The slides draw each move beside the ways on from it, and arrows that double back are hard to read.
pub fn doubles_back(start: &Position, line: &[Move]) -> bool {
    let mut position = *start;
    line.iter().any(|&mv| {
        position = position.after(mv);
        let (columns, rows) = mv.direction().delta();
        exits(&position).iter().any(|exit| exit.direction().delta() == (-columns, -rows))
    })
}

/// Whether all that the chapter of `theme` says of its example, in `www/site/features/learn/ideas.ts`, is true of
/// a `line` from `start` that has that theme and one ending.
pub fn illustrates(theme: Theme, start: &Position, line: &[Move]) -> bool {
    let (winner, loser) = (start.to_move(), start.to_move().other());
    let count = |player: Player, lines: Lines| start.tiles(player).counts()[lines as usize];
    let needed = exits(&line.iter().fold(*start, |position, &mv| position.after(mv)));
    let needs_only = |lines: Lines| needed.iter().all(|mv| mv.lines() == lines);
    let next = start.after(line[0]);
    if doubles_back(start, line) {
        return false;
    }
    match (theme, line) {
        (Theme::TwoHands, [_]) => needs_only(needed[0].lines()) && count(winner, needed[0].lines()) == 2,
        (Theme::Counting, &[_, reply, _]) => {
            let exits = exits(&next);
            exits.len() == 2
                && exits
                    .iter()
                    .all(|&mv| mv == reply || needs_only(mv.lines()) && count(loser, mv.lines()) == 0)
        }
        (Theme::DeadEnd, &[_, reply, last]) => {
            let in_reach = Move::all_from(start.rules(), last.to()).map(Move::to);
            in_reach.filter(|&cell| start.empty_cells().contains(cell)).eq([reply.to()])
                && exits(&next).len() == 1
        }
        (Theme::Forcing, [key, _, _]) => {
            let answers = |mv| start.after(mv).legal_moves().count();
            exits(&next).len() == 1
                && start.legal_moves().all(|mv| mv == *key || answers(mv) > 1)
                && start.legal_moves().any(|mv| answers(mv) > 2)
        }
        (Theme::RunOut, &[_, reply, _]) => count(loser, reply.lines()) == 1 && needs_only(reply.lines()),
        (Theme::LastTile, &[_, _, last]) => {
            count(winner, last.lines()) == 1 && start.legal_moves().any(|mv| mv.lines() == last.lines())
        }
        _ => false,
    }
}
