//! `npm run course`: writes the example and the exercises of each chapter to `www/site/model/course/positions.json`,
//! and the wins to finish to `finishes.json` beside it.

mod advanced;
mod criteria;
mod finishes;
#[path = "../strategy/patterns.rs"]
mod patterns;
mod stages;

use std::error::Error;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use criteria::{beats_shorter_tiles, illustrates, problem};
use fastrand::Rng;
use sinapsis::notation;
use sinapsis::puzzle::Theme;
use sinapsis::rules::{Game, Lines, Move, RuleSet};
use sinapsis::solver::TranspositionTable;
use sinapsis::solver::internals::CanonicalKey;

const SEED: u64 = 2005;
const MAX_GAMES: u32 = 20_000_000;
/// With fewer moves, a guess would solve an exercise.
const MIN_MOVES: usize = 3;
/// The length and the most endings of each of a chapter's wins, after its win in one.
const LADDER: [(u32, u32); 3] = [(3, 1), (3, 2), (5, 2)];

type Found<T> = Result<T, &'static str>;

/// Finds one rule set's positions in seeded random games, none of them twice.
struct Finder {
    rules: RuleSet,
    rng: Rng,
    table: TranspositionTable,
    used: Vec<CanonicalKey>,
    entries: Vec<String>,
}

impl Finder {
    /// What `accept` makes of the first game that suits it, among those that stop after one of `tiles`.
    fn find<T>(
        &mut self,
        tiles: RangeInclusive<u32>,
        accept: impl Fn(&Game, &mut TranspositionTable) -> Option<T>,
    ) -> Found<(Game, T)> {
        for _ in 0..MAX_GAMES {
            let Some(game) = self.random_game(tiles.clone()) else { continue };
            let key = CanonicalKey::of(game.position());
            if let Some(found) = accept(&game, &mut self.table).filter(|_| !self.used.contains(&key)) {
                self.used.push(key);
                return Ok((game, found));
            }
        }
        Err("no random game suits a chapter")
    }

    fn random_game(&mut self, tiles: RangeInclusive<u32>) -> Option<Game> {
        let mut game = Game::new(self.rules);
        for _ in 0..self.rng.u32(tiles) {
            let count = game.position().legal_moves().count() as u32;
            let mv = game.position().legal_moves().nth(self.rng.u32(..count.max(1)) as usize)?;
            game.play(mv.from(), mv.to()).ok()?;
        }
        Some(game)
    }

    /// `plies` counts an example's last tiles, which it shows being played, or the tiles of an exercise's
    /// win. It is 0 where an exercise asks for one good move.
    fn add(&mut self, chapter: &str, kind: &str, game: &Game, plies: usize) {
        self.add_marked(chapter, kind, game, plies, &[]);
    }

    /// `marks` are more fields, which name cells.
    fn add_marked(&mut self, chapter: &str, kind: &str, game: &Game, plies: usize, marks: &[(&str, String)]) {
        let (rules, record) = (notation::name(self.rules), notation::write(game));
        eprintln!("{rules}, {chapter}: {kind} {record}");
        let texts = [("rules", rules.as_str()), ("chapter", chapter), ("kind", kind), ("record", &record)];
        let texts = texts.into_iter().chain(marks.iter().map(|(name, cells)| (*name, cells.as_str())));
        let fields: String = texts.map(|(name, text)| format!("    \"{name}\": \"{text}\",\n")).collect();
        self.entries.push(format!("  {{\n{fields}    \"plies\": {plies}\n  }}"));
    }

    fn add_chapter(&mut self, theme: Theme) -> Found<()> {
        // Few empty cells are left, so that a child can take them all in.
        let tiles = if self.rules == RuleSet::CLASSIC { 5..=11 } else { 18..=24 };
        let themed = |game: &Game, plies, table: &mut TranspositionTable| {
            problem(game.position(), plies, table).filter(|problem| problem.is_about(theme))
        };
        let plies = if theme == Theme::TwoHands { 1 } else { 3 };
        let (game, problem) = self.find(tiles.clone(), |game, table| {
            themed(game, plies, table)
                .filter(|problem| problem.endings == 1 && illustrates(theme, game.position(), &problem.line))
        })?;
        self.add(theme.name(), "example", &continued(game, &problem.line), problem.line.len());

        // With a length used up, classic's small board hardly ever offers three moves and a win in one.
        let is_cramped = theme == Theme::RunOut && self.rules == RuleSet::CLASSIC;
        // Three of the themes take three tiles, so each win in one is the end of a win in three.
        let (_, last_move) = self.find(tiles.clone(), |game, table| {
            let later = continued(
                game.clone(),
                &themed(game, 3, table).filter(|found| found.endings == 1)?.line[..2],
            );
            criteria::problem(later.position(), 1, table)
                .filter(|_| is_cramped || has_choice(&later))
                .map(|_| later)
        })?;
        self.add(theme.name(), "exercise", &last_move, 1);

        for (plies, endings) in LADDER {
            let (game, _) = self.find(tiles.clone(), |game, table| {
                has_choice(game).then(|| themed(game, plies, table))?.filter(|found| found.endings <= endings)
            })?;
            self.add(theme.name(), "exercise", &game, plies as usize);
        }
        Ok(())
    }

    fn add_opening(&mut self) -> Found<()> {
        let is_classic = self.rules == RuleSet::CLASSIC;
        // The tiles already placed in the example, and in each exercise that asks for one move.
        let (lines, placed) = if is_classic { (Lines::Two, [1; 4]) } else { (Lines::Three, [3, 3, 5, 7]) };
        let choice = |finder: &mut Self, tiles| {
            finder.find(tiles..=tiles, |game, table| {
                let position = game.position();
                let mv = position.legal_moves().find(|mv| mv.lines() == lines)?;
                beats_shorter_tiles(position, lines, table).then_some(mv)
            })
        };
        let (game, mv) = choice(self, placed[0])?;
        let example = continued(game, &[mv]);
        self.add("opening", "example", &example, if is_classic { 2 } else { 1 });

        let (game, _) =
            self.find(6..=8, |game, table| has_choice(game).then(|| problem(game.position(), 1, table))?)?;
        self.add("opening", "exercise", &game, 1);
        if is_classic {
            self.add("opening", "exercise", &Game::new(self.rules), 0);
        }
        for &tiles in &placed[if is_classic { 2 } else { 1 }..] {
            let (game, _) = choice(self, tiles)?;
            self.add("opening", "exercise", &game, 0);
        }
        Ok(())
    }
}

fn has_choice(game: &Game) -> bool {
    game.position().legal_moves().count() >= MIN_MOVES
}

fn continued(mut game: Game, line: &[Move]) -> Game {
    for mv in line {
        game.play(mv.from(), mv.to()).expect("the line comes from this position");
    }
    game
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut entries, mut finishes) = (Vec::new(), Vec::new());
    for rules in RuleSet::PRESETS {
        let (rng, table) = (Rng::with_seed(SEED), TranspositionTable::new());
        let mut finder = Finder { rules, rng, table, used: Vec::new(), entries: Vec::new() };
        for theme in Theme::ALL.into_iter().filter(|theme| theme.applies_to(rules)) {
            finder.add_chapter(theme)?;
        }
        finder.add_opening()?;
        finder.add_regions()?;
        finder.add_colours()?;
        if rules == RuleSet::FAISCA {
            finder.add_fighting_on()?;
        }
        finishes.push(finder.finishes()?);
        entries.append(&mut finder.entries);
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/site/model/course");
    fs::write(folder.join("finishes.json"), format!("{{\n{}\n}}\n", finishes.join(",\n")))?;
    Ok(fs::write(folder.join("positions.json"), format!("[\n{}\n]\n", entries.join(",\n")))?)
}
