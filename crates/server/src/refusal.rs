//! Why a request is not carried out.

use std::time::Duration;

use sinapsis::notation;

/// Its text is the `message` of the answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    BadOption(String),
    #[error("{0}")]
    TooLong(String),
    #[error("the request needs the token of a player in this game")]
    NoSeat,
    #[error("no game has that code")]
    UnknownGame,
    #[error("the server has no such route")]
    UnknownRoute,
    #[error("the request needs a key that this server knows")]
    NoKey,
    #[error("the coach has shut this key out")]
    ShutOut,
    #[error("there is no such class")]
    UnknownClass,
    #[error("joining is closed")]
    Closed,
    #[error("the desk has paused the game")]
    Paused,
    #[error("the game has begun")]
    Begun,
    #[error("the seat is taken")]
    Full,
    #[error("that tile is not yours to place now")]
    NotYourTurn,
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over yet")]
    NotOver,
    #[error(transparent)]
    Engine(#[from] notation::Error),
    #[error("too many {what} from this address; wait and try again")]
    SlowDown { what: &'static str, wait: Duration },
    #[error("{0}")]
    Busy(&'static str),
}

impl Refusal {
    /// The HTTP status, and the stable name of the cause.
    pub const fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            Self::BadOption(_) => (400, "bad-option"),
            Self::NoSeat => (401, "no-seat"),
            Self::NoKey => (401, "no-key"),
            Self::ShutOut => (403, "shut-out"),
            Self::UnknownClass => (404, "unknown-class"),
            Self::UnknownGame => (404, "unknown-game"),
            Self::UnknownRoute => (404, "unknown-route"),
            Self::Full => (409, "full"),
            Self::Closed => (409, "closed"),
            Self::Paused => (409, "paused"),
            Self::Begun => (409, "begun"),
            Self::NotYourTurn => (409, "not-your-turn"),
            Self::GameOver => (409, "game-over"),
            Self::NotOver => (409, "not-over"),
            Self::TooLong(_) => (413, "too-long"),
            Self::Engine(error) => (422, error.code()),
            Self::SlowDown { .. } => (429, "slow-down"),
            Self::Busy(_) => (503, "busy"),
        }
    }
}
