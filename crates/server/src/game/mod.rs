//! One live game and its rules of conduct. Nothing here reads a clock or touches a disk.

mod clock;
mod code;
mod live_game;
mod name;
mod rematch;
mod side;
#[cfg(test)]
mod tests;
mod token;
mod view;

pub use clock::{Millis, TimeControl};
pub use code::{Code, CodePrefix, random_characters};
pub use live_game::{Entrant, LiveGame, SentMove};
pub use name::Name;
pub use side::{BySide, Side};
pub use token::{Token, TokenHash};
pub use view::GameView;
