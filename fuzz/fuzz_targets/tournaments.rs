//! Any text is refused, or gives a tournament that can be ranked, paired, written and read back.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sinapsis_tournament::Tournament;

fuzz_target!(|text: &str| {
    let Ok(mut tournament) = text.parse::<Tournament>() else { return };
    assert_eq!(tournament.standings().len(), tournament.players().len());
    _ = tournament.pair_round();
    assert_eq!(tournament.to_string().parse(), Ok(tournament));
});
