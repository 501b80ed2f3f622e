//! Why a position is won, as reasons that are read from its proof.
