//! Any text is refused as a rule set and as a move, or gives one that is written and read back unchanged.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sinapsis::notation;

fuzz_target!(|text: &str| {
    if let Ok(rules) = notation::rule_set(text) {
        assert_eq!(notation::rule_set(&notation::name(rules)), Ok(rules));
    }
    for record in ["classic:", "faisca: f3 c3"] {
        let before = notation::read(record, None).expect("a legal game");
        let mut game = before.clone();
        match notation::play(&mut game, text) {
            Ok(_) => assert_eq!(notation::read(&notation::write(&game), None), Ok(game)),
            Err(_) => assert_eq!(game, before),
        }
    }
});
