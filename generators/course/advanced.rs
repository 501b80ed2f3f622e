//! The chapters on regions, colours and fighting on. What their slides say, in
//! `www/site/features/learn/ideas.ts`, is made true here.

use sinapsis::rules::{Cell, Cells, Game, Lines, Move, Player, Position, RuleSet};
use sinapsis::solver::TranspositionTable;

use crate::criteria::{doubles_back, exits, problem};
use crate::patterns::{
    answers, are_twos_scarce, careful_moves, enters_odd_region, free_cells, has_win_in_one, is_dark, is_won,
    region, resistance, stock, takes_commoner_colour,
};
use crate::{Finder, Found, continued, has_choice};

/// The length of each exercise's win.
const REGION_WINS: [u32; 4] = [3, 3, 5, 5];
const COLOUR_WINS: [u32; 4] = [3, 5, 5, 7];
/// The tiles placed before each exercise that sets a trap. Two that punish a slip follow.
const TRAP_TILES: [u32; 2] = [16, 12];
const PUNISHING_WINS: [u32; 2] = [3, 5];

fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

/// The one move that `rule` allows, if it rules out the others.
fn only(position: &Position, rule: impl Fn(&Position, Move) -> bool) -> Option<Move> {
    let allowed: Vec<_> = position.legal_moves().filter(|&mv| rule(position, mv)).collect();
    (allowed.len() == 1 && position.legal_moves().count() > 1).then(|| allowed[0])
}

/// The line of a win in `plies`, if its only key is the only move that `rule` allows.
fn won_by_rule(
    position: &Position,
    plies: u32,
    rule: impl Fn(&Position, Move) -> bool,
    table: &mut TranspositionTable,
) -> Option<Vec<Move>> {
    let key = only(position, rule)?;
    Some(problem(position, plies, table)?.line).filter(|line| line[0] == key)
}

/// Those of a careful rival's answers to `mv` that throw the win away.
fn traps(position: &Position, mv: Move, table: &mut TranspositionTable) -> Vec<Move> {
    let next = position.after(mv);
    careful_moves(&next).into_iter().filter(|&answer| is_won(&next.after(answer), table)).collect()
}

/// In a lost position, the rule's move and its traps, if those are most of the answers, and after any other
/// move less than half are.
fn best_trap(position: &Position, table: &mut TranspositionTable) -> Option<(Move, Vec<Move>)> {
    let best = position.legal_moves().map(|mv| resistance(position, mv)).max()?;
    let key = only(position, |position, mv| resistance(position, mv) == best)?;
    let is_plain = position.legal_moves().all(|mv| answers(position, mv) <= answers(position, key))
        && position
            .tiles(Player::First)
            .counts()
            .iter()
            .filter(|&&count| i32::from(count) >= stock(position, key))
            .count()
            == 1
        && careful_moves(&position.after(key)).len() as i32 == answers(position, key);
    if !is_plain
        || answers(position, key) < 4
        || has_win_in_one(&position.after(key))
        || is_won(position, table)
    {
        return None;
    }
    let set = traps(position, key, table);
    let mut others = position.legal_moves().filter(|&mv| mv != key);
    let stands_out = 2 * set.len() as i32 > answers(position, key)
        && others.all(|mv| 2 * traps(position, mv, table).len() < careful_moves(&position.after(mv)).len());
    stands_out.then_some((key, set))
}

impl Finder {
    fn late_tiles(&self) -> std::ops::RangeInclusive<u32> {
        if self.rules == RuleSet::CLASSIC { 5..=10 } else { 18..=24 }
    }

    pub fn add_regions(&mut self) -> Found<()> {
        // Three cells on one side and two on the other, all of which get filled.
        let (game, (line, other)) = self.find(self.late_tiles(), |game, table| {
            let start = game.position();
            let other = only(start, |start, mv| region(start, mv).count() == 2)?;
            let is_plain = free_cells(start).count() == 5
                && start.legal_moves().count() == 2
                && has_win_in_one(&start.after(other));
            let line = won_by_rule(start, 3, |start, mv| is_plain && region(start, mv).count() == 3, table)?;
            let is_apart = region(start, line[0]).all(|cell| !region(start, other).contains(cell));
            let is_clear = exits(&start.after(line[0])).len() == 1
                && exits(continued(game.clone(), &line).position()).is_empty()
                && !doubles_back(start, &line);
            (is_apart && is_clear).then_some((line, other))
        })?;
        let [odd, even] = [line[0], other].map(|mv| names(region(game.position(), mv)));
        let marks = [("ringed", odd), ("other", other.to().to_string()), ("otherRinged", even)];
        self.add_marked("regions", "example", &continued(game, &line), 3, &marks);
        for plies in REGION_WINS {
            let (game, _) = self.find(self.late_tiles(), |game, table| {
                let start = game.position();
                only(start, enters_odd_region).filter(|&key| region(start, key).count() == plies as usize)?;
                won_by_rule(start, plies, enters_odd_region, table)
            })?;
            self.add("regions", "exercise", &game, plies as usize);
        }
        Ok(())
    }

    pub fn add_colours(&mut self) -> Found<()> {
        let twos = |position: &Position| position.tiles(position.to_move()).counts()[Lines::Two as usize];
        // The last 2 chooses the colours for good, and the rival runs out of cells of theirs.
        let (game, (line, other)) = self.find(self.late_tiles(), |game, table| {
            let start = game.position();
            let key = only(start, takes_commoner_colour).filter(|key| key.lines() == Lines::Two)?;
            let other = start.legal_moves().find(|&mv| mv != key)?;
            let is_plain = twos(start) == 1 && twos(&start.after(key)) == 0;
            let line =
                won_by_rule(start, 3, |start, mv| is_plain && takes_commoner_colour(start, mv), table)?;
            let is_clear =
                exits(continued(game.clone(), &line).position()).is_empty() && !doubles_back(start, &line);
            is_clear.then_some((line, other))
        })?;
        let of_colour = |game: &Game, dark: bool| -> Cells {
            free_cells(game.position())
                .filter(|&cell| is_dark(cell) == dark)
                .fold(Cells::default(), Cells::with)
        };
        let marks =
            [("ringed", names(of_colour(&game, is_dark(line[0].to())))), ("other", other.to().to_string())];
        self.add_marked("colours", "example", &continued(game, &line), 3, &marks);
        for plies in COLOUR_WINS {
            let (game, _) = self.find(self.late_tiles(), |game, table| {
                let start = game.position();
                let is_fair = has_choice(game) && are_twos_scarce(start);
                is_fair.then(|| won_by_rule(start, plies, takes_commoner_colour, table))?
            })?;
            self.add_marked(
                "colours",
                "exercise",
                &game,
                plies as usize,
                &[("ringed", names(of_colour(&game, true)))],
            );
        }
        Ok(())
    }

    pub fn add_fighting_on(&mut self) -> Found<()> {
        let targets = |moves: &[Move]| names(moves.iter().map(|mv| mv.to()));
        let (game, (key, set, forcing)) = self.find(16..=16, |game, table| {
            let start = game.position();
            let forcing = start.legal_moves().find(|&mv| answers(start, mv) == 1)?;
            best_trap(start, table).map(|(key, set)| (key, set, forcing))
        })?;
        let marks = [("ringed", targets(&set)), ("other", forcing.to().to_string())];
        self.add_marked("fighting-on", "example", &continued(game, &[key, set[0]]), 2, &marks);
        for tiles in TRAP_TILES {
            let (game, (key, set)) = self.find(tiles..=tiles, |game, table| {
                has_choice(game).then(|| best_trap(game.position(), table))?
            })?;
            let marks = [("ringed", targets(&set)), ("key", key.to().to_string())];
            self.add_marked("fighting-on", "exercise", &game, 0, &marks);
        }
        for plies in PUNISHING_WINS {
            let (game, _) = self.find(18..=22, |game, table| {
                let is_fair = game.position().to_move() == Player::First && has_choice(game);
                is_fair.then(|| problem(game.position(), plies, table))??;
                is_won(&game.position_after(game.moves().len() - 1), table).then_some(())
            })?;
            self.add("fighting-on", "exercise", &game, plies as usize);
        }
        Ok(())
    }
}
