//! Won positions to finish against perfect play, in stages that start ever earlier.

use sinapsis::notation;
use sinapsis::rules::Game;
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse};

use crate::{Finder, Found, has_choice, stages};

const POSITIONS_PER_STAGE: usize = 5;

/// Whether it is won, in `plies` tiles unless that is 0, and can be thrown away at once.
fn is_to_finish(game: &Game, plies: u32, table: &mut TranspositionTable) -> bool {
    let verdicts = analyse(game.position(), Search { plies: plies > 0, ..Search::UNLIMITED }).complete(table);
    let wins: Vec<_> = verdicts.iter().filter(|(_, verdict)| verdict.result == Outcome::Win).collect();
    // In Faísca nearly every second tile keeps the win.
    let can_fail = wins.len() < verdicts.len() || game.moves().len() == 1;
    can_fail
        && wins
            .iter()
            .map(|(_, verdict)| verdict.plies.unwrap_or(0))
            .min()
            .is_some_and(|least| plies == 0 || least == plies)
}

impl Finder {
    /// The rule set's entry in `finishes.json`.
    pub fn finishes(&mut self) -> Found<String> {
        let mut stages = Vec::new();
        for (tiles, plies) in stages::of(self.rules) {
            let mut games = Vec::new();
            if tiles == 0 {
                games.push(Game::new(self.rules));
            }
            while tiles > 0 && games.len() < POSITIONS_PER_STAGE {
                let accept = |game: &Game, table: &mut _| {
                    (has_choice(game) && is_to_finish(game, plies, table)).then_some(())
                };
                games.push(self.find(tiles..=tiles, accept)?.0);
            }
            let records: Vec<_> =
                games.iter().map(|game| format!("      \"{}\"", notation::write(game))).collect();
            stages.push(format!("    [\n{}\n    ]", records.join(",\n")));
        }
        Ok(format!("  \"{}\": [\n{}\n  ]", notation::name(self.rules), stages.join(",\n")))
    }
}
