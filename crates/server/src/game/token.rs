//! The secret that holds a seat, or opens a class. Neither type can be printed, so neither can reach a log.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Sent to its player once, and never stored.
#[derive(Serialize)]
pub struct Token(String);

impl Token {
    pub fn random() -> Self {
        Self(hex::encode(rand::random::<[u8; 24]>()))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }
}

/// A token is long and random, so a fast hash with no salt is enough.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    pub fn to_hex(self) -> String {
        hex::encode(self.0)
    }
}
