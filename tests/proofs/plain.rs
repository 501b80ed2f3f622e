//! A full search with no pruning, which shares only the rules with the solver.

use std::collections::HashMap;

use sinapsis::rules::{Lines, Position};

#[derive(Clone, Copy)]
pub struct Value {
    /// The length of the game with best play, odd for a win.
    pub plies: u32,
    /// The endings of the smallest proof, and the least length of its longest line.
    pub proof: (u32, u32),
}

impl Value {
    pub fn wins(self) -> bool {
        self.plies % 2 == 1
    }
}

#[derive(Default)]
pub struct Plain(HashMap<Position, Value>);

impl Plain {
    pub fn value(&mut self, position: &Position) -> Value {
        if let Some(&value) = self.0.get(position) {
            return value;
        }
        let children: Vec<_> = position.legal_moves().map(|mv| self.value(&position.after(mv))).collect();
        let lost = || children.iter().filter(|child| !child.wins());
        let value = match lost().map(|child| child.proof).min() {
            Some((endings, longest)) => Value {
                plies: 1 + lost().map(|child| child.plies).min().unwrap(),
                proof: (endings, longest + 1),
            },
            None => Value {
                plies: children.iter().map(|child| child.plies + 1).max().unwrap_or(0),
                proof: (
                    children.iter().map(|child| child.proof.0).sum::<u32>().max(1),
                    children.iter().map(|child| child.proof.1 + 1).max().unwrap_or(0),
                ),
            },
        };
        self.0.insert(*position, value);
        value
    }
}

/// The distances from the forced cell to the empty cells in its row and column, up to three.
pub fn needed(position: &Position) -> Vec<Lines> {
    let from = position.forced_cell().unwrap();
    let is_needed = |lines: &Lines| {
        position.empty_cells().any(|cell| {
            let apart = [cell.column().abs_diff(from.column()), cell.row().abs_diff(from.row())];
            apart == [0, lines.steps()] || apart == [lines.steps(), 0]
        })
    };
    Lines::ALL.into_iter().filter(is_needed).collect()
}
