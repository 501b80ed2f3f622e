//! The cheapest way to pair everyone, where a cost has several parts in order of weight.

/// Pairs the vertices `0..count`, an even number. The sum of an earlier part of `cost` outweighs all later ones.
///
/// `cost(a, b)` is asked once for each `a < b`, and the pairs come in that form. The parts are packed into an
/// `i128`, which holds those of the largest tournament with a factor of a thousand to spare.
pub fn cheapest_pairs<const PARTS: usize>(
    count: usize,
    mut cost: impl FnMut(usize, usize) -> [usize; PARTS],
) -> Vec<(usize, usize)> {
    let edges = || (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
    let costs: Vec<_> = edges().map(|(a, b)| cost(a, b)).collect();
    let radixes: [i128; PARTS] = std::array::from_fn(|part| {
        costs.iter().map(|parts| parts[part]).max().unwrap_or(0) as i128 * (count / 2) as i128 + 1
    });
    let mut matrix = vec![0; count * count];
    for ((a, b), parts) in edges().zip(&costs) {
        matrix[a * count + b] =
            parts.iter().zip(radixes).fold(0, |sum, (&part, radix)| sum * radix + part as i128);
    }
    let mates = integer_blossom::min_weight_perfect_matching(&matrix, count);
    mates.into_iter().enumerate().filter(|(a, b)| a < b).collect()
}
