//! Composes a problem to order, by trying seeded set-ups. `docs/proofs.md` gives the method.

mod request;

use fastrand::Rng;
pub use request::{InvalidRequest, MAX_PROBLEM_PLIES, ProblemRequest};

use super::theme::themes;
use crate::ai::{Advice, advise};
use crate::rules::{Game, Move, Position};
use crate::solver::{Outcome, Proof, Search, Task, TranspositionTable, Verdict, analyse, prove, solve};

/// A [`Composer`] gives up after this many set-ups.
pub const MAX_SETUPS: u32 = 200_000;
const EXACT: Search = Search { plies: true, ..Search::UNLIMITED };

/// A search for a composed position that exactly one first move wins, in exactly the tiles asked for.
/// Some other first move is legal and, unless the win takes one tile, does not lose to the next tile.
///
/// ```
/// use sinapsis::puzzle::{Composer, ProblemRequest, Theme};
/// use sinapsis::rules::RuleSet;
/// use sinapsis::solver::TranspositionTable;
///
/// let request = ProblemRequest { rules: RuleSet::CLASSIC, plies: 5, theme: Some(Theme::DeadEnd), seed: 1 };
/// let mut composer = Composer::new(request, f64::INFINITY)?;
/// composer.step(&mut TranspositionTable::new(), &|| 0.0, f64::INFINITY);
/// assert_eq!(composer.solution().unwrap().moves().len(), 5);
/// # Ok::<(), sinapsis::puzzle::InvalidRequest>(())
/// ```
pub struct Composer {
    request: ProblemRequest,
    rng: Rng,
    setups_left: u32,
    time_left_ms: f64,
    /// The set-up that is being tried, and at last its solution.
    game: Game,
    stage: Stage,
}

/// The tests of one set-up, the cheap ones first.
enum Stage {
    Drawing,
    Length(Task<Verdict>),
    Uniqueness(Task<Vec<(Move, Verdict)>>),
    Theme(Task<Proof>),
    Solving(Task<Advice>),
    Found,
    GivenUp,
}

impl Composer {
    /// Searches nothing yet. It gives up after `time_ms` in [`Self::step`], or after [`MAX_SETUPS`].
    pub fn new(request: ProblemRequest, time_ms: f64) -> Result<Self, InvalidRequest> {
        request.validate()?;
        Ok(Self {
            request,
            rng: Rng::with_seed(request.seed.into()),
            setups_left: MAX_SETUPS,
            time_left_ms: time_ms,
            game: Game::new(request.rules),
            stage: Stage::Drawing,
        })
    }

    /// Searches for about `slice_ms`, as [`Task::step`] does. True once it has found a problem or given up.
    pub fn step(&mut self, table: &mut TranspositionTable, clock: &dyn Fn() -> f64, slice_ms: f64) -> bool {
        let start = clock();
        loop {
            if let Some(stage) = self.advance(table) {
                self.stage = stage;
            }
            if matches!(self.stage, Stage::Found | Stage::GivenUp) {
                return true;
            }
            let spent = clock() - start;
            if spent >= self.time_left_ms {
                self.stage = Stage::GivenUp;
            } else if spent >= slice_ms {
                self.time_left_ms -= spent;
                return false;
            }
        }
    }

    /// The game from the problem's set-up with best play, once one is found.
    pub fn solution(&self) -> Option<&Game> {
        matches!(self.stage, Stage::Found).then_some(&self.game)
    }

    /// Does a little work, and gives the next stage if this one is over.
    fn advance(&mut self, table: &mut TranspositionTable) -> Option<Stage> {
        let (position, ProblemRequest { plies, theme, .. }) = (*self.game.position(), self.request);
        let next = match &mut self.stage {
            Stage::Drawing => return self.draw(),
            Stage::Length(task) => (tick(task, table)?.plies == Some(plies))
                .then(|| Stage::Uniqueness(analyse(&position, Search::UNLIMITED))),
            Stage::Uniqueness(task) => {
                let wins =
                    tick(task, table)?.iter().filter(|(_, verdict)| verdict.result == Outcome::Win).count();
                (wins == 1).then(|| match theme {
                    Some(_) => Stage::Theme(prove(&position, Search::UNLIMITED)),
                    None => Stage::Solving(advise(&position, EXACT)),
                })
            }
            Stage::Theme(task) => themes(&position, &tick(task, table)?)
                .contains(&theme?)
                .then(|| Stage::Solving(advise(&position, EXACT))),
            Stage::Solving(task) => match tick(task, table)?.step {
                Some(mv) => {
                    let is_played = self.game.play(mv.from(), mv.to()).is_ok();
                    is_played.then(|| Stage::Solving(advise(self.game.position(), EXACT)))
                }
                None => Some(Stage::Found),
            },
            Stage::Found | Stage::GivenUp => return None,
        };
        next.or(Some(Stage::Drawing))
    }

    fn draw(&mut self) -> Option<Stage> {
        let Some(setups_left) = self.setups_left.checked_sub(1) else { return Some(Stage::GivenUp) };
        self.setups_left = setups_left;
        self.game = self.request.random_setup(&mut self.rng)?.into();
        let position = self.game.position();
        let is_real = |&mv: &Move| self.request.plies == 1 || !can_win_at_once(&position.after(mv));
        (position.legal_moves().filter(is_real).count() > 1).then(|| Stage::Length(solve(position, EXACT)))
    }
}

/// Runs the shortest slice of `task`, and gives its answer once it is finished.
fn tick<T: Clone>(task: &mut Task<T>, table: &mut TranspositionTable) -> Option<T> {
    task.step(table, &|| 0.0, 0.0).then(|| task.answer())
}

fn can_win_at_once(position: &Position) -> bool {
    position.legal_moves().any(|mv| position.after(mv).end().is_some())
}
