//! The six characters by which a game is found.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// No two look alike on a projector, and without vowels a code spells no word.
const ALPHABET: &[u8] = b"23456789CDFHJKMNPQRTVWXY";
const LENGTH: usize = 6;

/// Endless characters for a code.
pub fn random_characters() -> impl Iterator<Item = char> {
    std::iter::repeat_with(|| ALPHABET[rand::random_range(0..ALPHABET.len())].into())
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Code(String);

impl Code {
    pub fn random(prefix: Option<CodePrefix>) -> Self {
        Self(
            prefix
                .map(|prefix| char::from(prefix.0))
                .into_iter()
                .chain(random_characters())
                .take(LENGTH)
                .collect(),
        )
    }

    /// `None` if no game can have this code.
    pub fn parse(text: &str) -> Option<Self> {
        let code = text.to_ascii_uppercase();
        (code.len() == LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte))).then_some(Self(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The first character of all of one server's codes.
#[derive(Clone, Copy)]
pub struct CodePrefix(u8);

impl FromStr for CodePrefix {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_ascii_uppercase().as_bytes() {
            [byte] if ALPHABET.contains(byte) => Ok(Self(*byte)),
            _ => Err(format!("expected one of {}", ALPHABET.escape_ascii())),
        }
    }
}
