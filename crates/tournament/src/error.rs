//! Why a call was refused.

/// Why a call was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// An argument names nothing, or asks for what cannot be done.
    #[error("{0}")]
    BadOption(String),
    /// A limit would be passed.
    #[error("a tournament has at most {0} {1}")]
    TooLong(usize, &'static str),
    /// A round cannot be paired while a result is missing.
    #[error("round {round} has no result on board {board}")]
    RoundOpen {
        /// The first round with a missing result.
        round: usize,
        /// Its first such board.
        board: usize,
    },
    /// A round robin or a knockout has no more rounds.
    #[error("the last round has been played")]
    Finished,
    /// A text is not a tournament.
    #[error("this is not a tournament: {0}")]
    Unreadable(String),
}

impl Error {
    pub(crate) fn bad_option(message: impl Into<String>) -> Self {
        Self::BadOption(message.into())
    }

    /// The stable name of the cause.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::BadOption(_) => "bad-option",
            Self::TooLong(..) => "too-long",
            Self::RoundOpen { .. } => "round-open",
            Self::Finished => "finished",
            Self::Unreadable(_) => "unreadable",
        }
    }
}
