use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sinapsis_tournament::{Error, Outcome, System, Tournament};

use crate::{enter_results, with_players};

const OUTCOMES: [Option<Outcome>; 6] = [
    None,
    Some(Outcome::First),
    Some(Outcome::Second),
    Some(Outcome::FirstByForfeit),
    Some(Outcome::SecondByForfeit),
    Some(Outcome::BothAbsent),
];

/// Some of its arguments are out of range.
fn random_operation(tournament: &mut Tournament, rng: &mut Rng) -> Result<(), Error> {
    let players = tournament.players().len();
    let (a, b) = (rng.usize(..=players), rng.usize(..=players));
    let (round, board) =
        (tournament.rounds().len().saturating_sub(rng.usize(..3)), rng.usize(..=players / 2));
    match rng.u8(..16) {
        0 => tournament.add("Late", ["", "North"][a % 2]).map(drop),
        1 => tournament.set_present(a, rng.bool()),
        2 => tournament.rename(a, "\"Zé\" </script>", "South"),
        3 => tournament.swap(a, b),
        4 => tournament.fill_bye(a),
        5 => tournament.unpair_round(),
        6 => tournament
            .pair_by_hand(&[(a, Some(b)), (board, None), (round, None)][..rng.usize(..=3)])
            .map(drop),
        7 | 8 => tournament.set_result(round, board, OUTCOMES[rng.usize(..6)]),
        9 => {
            let pairing = tournament.rounds().get(round).and_then(|pairings| pairings.get(board));
            let winner = pairing.map_or(Some(b), |pairing| pairing.players().nth(a % 3));
            tournament.set_game(round, board, rng.usize(..3), winner)
        }
        10 => tournament.set_best_of(rng.usize(..4)).and_then(|()| tournament.plan_rounds(a).or(Ok(()))),
        11 | 12 => {
            enter_results(tournament, rng);
            Ok(())
        }
        _ => {
            let round = tournament.pair_round()?.to_vec();
            assert!(
                round
                    .iter()
                    .flat_map(|pairing| pairing.players())
                    .all(|player| tournament.players()[player].present)
            );
            Ok(())
        }
    }
}

fn system() -> impl Strategy<Value = System> {
    prop_oneof![Just(System::Swiss), Just(System::RoundRobin), Just(System::Knockout)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_sequence_of_operations_leaves_a_sound_tournament(system in system(), players in 0..12usize, seed: u32) {
        let (mut tournament, rng) = (with_players(system, players, seed), &mut Rng::with_seed(seed.into()));
        for _ in 0..60 {
            let before = tournament.clone();
            if random_operation(&mut tournament, rng).is_err() {
                prop_assert_eq!(&tournament, &before);
            }
            // Reading refuses a player who is paired twice, and a result that does not fit its games.
            prop_assert_eq!(&tournament.to_string().parse::<Tournament>()?, &tournament);
            let standings = tournament.standings();
            let wins = tournament.rounds().iter().flatten().filter_map(|pairing| pairing.winner()).count();
            // A round robin's byes against the empty slot score nothing once a late arrival has taken it.
            let byes = tournament.rounds().iter().flatten().filter(|pairing| pairing.second.is_none()).count();
            let void = if system == System::RoundRobin { byes } else { 0 };
            prop_assert!((wins - void..=wins).contains(&standings.iter().map(|row| row.points).sum::<usize>()));
            prop_assert!(standings.is_sorted_by_key(|row| row.rank) && standings.len() == tournament.players().len());
        }
        // With everyone back, a Swiss can always be paired, and the others come to an end.
        tournament.add("Last", "")?;
        (0..tournament.players().len()).try_for_each(|player| tournament.set_present(player, true))?;
        let ending = (0..40).find_map(|_| {
            enter_results(&mut tournament, rng);
            tournament.pair_round().err()
        });
        prop_assert_eq!(ending, (system != System::Swiss).then_some(Error::Finished));
    }

    #[test]
    fn a_damaged_file_is_refused_or_can_be_played_on(system in system(), seed: u32) {
        let (mut tournament, rng) = (with_players(system, 7, seed), &mut Rng::with_seed(seed.into()));
        (0..20).for_each(|_| drop(random_operation(&mut tournament, rng)));
        let mut letters: Vec<char> = tournament.to_string().chars().collect();
        let digits: Vec<_> = (0..letters.len()).filter(|&i| letters[i].is_ascii_digit()).collect();
        letters[digits[rng.usize(..digits.len())]] = rng.digit(10);
        match String::from_iter(letters).parse::<Tournament>() {
            Ok(mut read) => (0..20).for_each(|_| drop((random_operation(&mut read, rng), read.standings()))),
            Err(error) => prop_assert_eq!(error.code(), "unreadable"),
        }
    }
}
