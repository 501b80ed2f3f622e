//! What a player is called.

use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

const MAX_CHARS: usize = 40;

/// One line of text, which may be empty.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Result<Self, Refusal> {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        let name = words.collect::<Vec<_>>().join(" ");
        if name.chars().count() > MAX_CHARS {
            return Err(Refusal::TooLong(format!("a name has at most {MAX_CHARS} characters")));
        }
        Ok(Self(name))
    }
}
