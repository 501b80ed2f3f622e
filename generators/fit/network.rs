//! The network of `src/solver/order.rs` in floating point, and its training by AdaGrad.

use std::array;

use fastrand::Rng;
use sinapsis::solver::internals::{ROWS, WIDTH};

use crate::sample::{MoveSample, Sample};

type Row = [f32; WIDTH];

const RATE: f32 = 0.1;
/// The stored weights count in these fractions of one. Coarser steps make a smaller download.
const SCALE: f32 = 16.0;
/// How much of the loss is cross-entropy against the cheap moves. Expected regret alone stalls early.
const IMITATION: f32 = 0.1;

pub struct Network {
    rows: Vec<Row>,
    /// Each weight's sum of squared gradients.
    squares: Vec<Row>,
}

/// Even units add to the score, and odd ones take from it.
fn sign(unit: usize) -> f32 {
    if unit.is_multiple_of(2) { 1.0 } else { -1.0 }
}

fn score(sums: &Row) -> f32 {
    sums.iter().enumerate().map(|(unit, sum)| sign(unit) * sum.max(0.0)).sum()
}

fn softmax(scores: Vec<f32>) -> Vec<f32> {
    let max = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|score| (score - max).exp()).sum();
    scores.iter().map(|score| (score - max).exp() / total).collect()
}

impl Network {
    pub fn new(rng: &mut Rng) -> Self {
        let rows = (0..ROWS).map(|_| array::from_fn(|_| (rng.f32() - 0.5) * 0.05)).collect();
        Self { rows, squares: vec![[0.1; WIDTH]; ROWS] }
    }

    fn sums(&self, choice: &MoveSample) -> Row {
        choice
            .rows
            .iter()
            .fold([0.0; WIDTH], |sums, &row| array::from_fn(|unit| sums[unit] + self.rows[row][unit]))
    }

    /// One step down the gradient. `remaining` is the share of the training still to come.
    pub fn learn(&mut self, Sample { choices, weight }: &Sample, remaining: f32) {
        let sums: Vec<Row> = choices.iter().map(|choice| self.sums(choice)).collect();
        let probabilities = softmax(sums.iter().map(score).collect());
        let targets = softmax(choices.iter().map(|choice| -3.0 * choice.regret).collect());
        let expected: f32 =
            choices.iter().zip(&probabilities).map(|(choice, probability)| probability * choice.regret).sum();
        let rate = RATE * (2.0 * remaining).min(1.0);
        for (((choice, sums), probability), targets) in
            choices.iter().zip(sums).zip(probabilities).zip(targets)
        {
            let gradient =
                weight * (IMITATION * (probability - targets) + probability * (choice.regret - expected));
            let gradients: Row =
                array::from_fn(|unit| if sums[unit] > 0.0 { sign(unit) * gradient } else { 0.0 });
            for &row in &choice.rows {
                for ((value, square), gradient) in
                    self.rows[row].iter_mut().zip(&mut self.squares[row]).zip(gradients)
                {
                    *square += gradient * gradient;
                    *value -= rate * gradient / square.sqrt();
                }
            }
        }
    }

    /// The weighted mean regret of the move that scores highest.
    pub fn regret(&self, samples: &[Sample]) -> f32 {
        let regret = |sample: &Sample| {
            let scored = sample.choices.iter().map(|choice| (score(&self.sums(choice)), choice.regret));
            sample.weight * scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, regret)| regret)
        };
        samples.iter().map(regret).sum::<f32>() / samples.iter().map(|sample| sample.weight).sum::<f32>()
    }

    /// Row after row, a byte for each weight, with 128 for zero.
    pub fn bytes(&self) -> Vec<u8> {
        self.rows.iter().flatten().map(|weight| (weight * SCALE + 128.0).round() as u8).collect()
    }
}
