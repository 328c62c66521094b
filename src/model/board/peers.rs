//! Peers: cells that share a house, and so cannot hold the same digit. A cell *sees* its peers.

use super::{Cell, CellSet};

static PEERS: [CellSet; Cell::COUNT] = {
    let mut table = [CellSet::EMPTY; Cell::COUNT];
    let mut index = 0;
    while index < Cell::COUNT {
        let cell = Cell::from_index(index);
        let [own_box, row, column] = cell.houses();
        table[index] = own_box.cells().union(row.cells()).union(column.cells()).without(cell);
        index += 1;
    }
    table
};

impl Cell {
    /// The 20 other cells that share a house with this one.
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether `other` is a peer.
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }

    /// The peers that are in `cells`: those in the box, then in the row, then in the column.
    pub fn peers_among(self, cells: CellSet) -> impl Iterator<Item = Self> + Clone {
        let [own_box, row, column] = self.houses().map(|house| house.cells() & cells.without(self));
        own_box.iter().chain((row - own_box).iter()).chain((column - own_box).iter())
    }
}

impl CellSet {
    /// The cells that see every cell in this set.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The cells that see some cell in this set.
    pub fn peers(self) -> Self {
        self.iter().map(Cell::peers).collect()
    }
}
