//! The rules worked out afresh from the path of a game, with no bitboard and no state.

pub type Coordinates = (i32, i32);

pub struct Model {
    pub columns: i32,
    pub rows: i32,
    pub shared: bool,
    pub tiles: [u8; 3],
    /// The first tile's cell, then each cell pointed at.
    pub path: Vec<Coordinates>,
}

impl Model {
    pub fn placed(&self) -> usize {
        self.path.len().saturating_sub(1)
    }

    /// How many tiles of length `steps` are open to `player`, who is 0 or 1.
    pub fn left(&self, player: usize, steps: i32) -> u8 {
        let used = (0..self.placed()).filter(|&tile| {
            (self.shared || tile % 2 == player)
                && distance(self.path[tile], self.path[tile + 1]) == Some(steps)
        });
        self.tiles[steps as usize - 1] - used.count() as u8
    }

    /// Why the move is illegal, leaving aside whether the game is over.
    pub fn fault(&self, from: Coordinates, to: Coordinates) -> Option<&'static str> {
        let on_board = |(column, row): Coordinates| column < self.columns && row < self.rows;
        if !on_board(from) || !on_board(to) {
            return Some("off-board");
        }
        if self.path.last().is_some_and(|&at| at != from) {
            return Some("wrong-cell");
        }
        match distance(from, to) {
            None => Some("not-in-line"),
            Some(_) if self.path.contains(&to) => Some("occupied"),
            Some(steps) if self.left(self.placed() % 2, steps) == 0 => Some("no-tile-left"),
            Some(_) => None,
        }
    }

    pub fn moves_with(&self, fault: Option<&str>) -> Vec<(Coordinates, Coordinates)> {
        every_pair().filter(|&(from, to)| self.fault(from, to) == fault).collect()
    }
}

/// Any two cells of the largest board, in sorted order.
pub fn every_pair() -> impl Iterator<Item = (Coordinates, Coordinates)> {
    let cells = || (0..6).flat_map(|column| (0..6).map(move |row| (column, row)));
    cells().flat_map(move |from| cells().map(move |to| (from, to)))
}

fn distance(from: Coordinates, to: Coordinates) -> Option<i32> {
    let (across, up) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
    (across.min(up) == 0 && (1..=3).contains(&(across + up))).then_some(across + up)
}
