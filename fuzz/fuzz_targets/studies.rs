//! Any text is refused at a place within it, or gives studies that can be written and read back.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sinapsis::notation::{self, MAX_TEXT_BYTES};

fuzz_target!(|text: &str| {
    if text.len() > MAX_TEXT_BYTES {
        return;
    }
    let game = notation::read(text, None).ok();
    match notation::read_studies(text, None) {
        Ok(studies) => {
            assert_eq!(game, (studies.len() == 1).then(|| studies[0].tree.main_game()));
            let written = notation::write_studies(&studies).expect("what was read can be written");
            assert_eq!(notation::read_studies(&written, None), Ok(studies));
        }
        Err(error) => {
            assert_eq!(game, None);
            assert!(error.span.is_some_and(|span| text.get(span).is_some()));
        }
    }
});
