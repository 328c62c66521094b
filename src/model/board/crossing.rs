//! Where a box and a line meet.

use std::sync::LazyLock;

use super::{CellSet, House, HouseKind, SlotSet};

/// The three cells that a box and a line share. Each crossing is listed twice, once from each
/// house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    /// The house that the crossing is listed from.
    pub house: House,
    /// The house that crosses it.
    pub other: House,
    /// The slots of `house` that are in `other`.
    pub slots: SlotSet,
    /// The slots of `other` that are in `house`.
    pub other_slots: SlotSet,
}

static CROSSINGS: LazyLock<Vec<Crossing>> = LazyLock::new(|| {
    let from_boxes = [(HouseKind::Box, HouseKind::Column), (HouseKind::Box, HouseKind::Row)];
    let kinds = from_boxes.into_iter().chain(from_boxes.map(|(first, second)| (second, first)));
    let pairs = kinds.flat_map(|(first, second)| {
        first.houses().flat_map(move |house| second.houses().map(move |other| (house, other)))
    });
    pairs.filter_map(|(house, other)| Crossing::of(house, other)).collect()
});

impl Crossing {
    fn of(house: House, other: House) -> Option<Self> {
        house.cells().overlaps(other.cells()).then(|| Self {
            house,
            other,
            slots: house.slots_of(other.cells()),
            other_slots: other.slots_of(house.cells()),
        })
    }

    /// Each box with the columns that cross it, then each box with the rows.
    pub fn from_boxes() -> &'static [Self] {
        &CROSSINGS[..CROSSINGS.len() / 2]
    }

    /// Each column with the boxes that cross it, then each row.
    pub fn from_lines() -> &'static [Self] {
        &CROSSINGS[CROSSINGS.len() / 2..]
    }

    /// The crossings listed from boxes, and then those listed from lines.
    pub fn all() -> &'static [Self] {
        &CROSSINGS
    }

    /// The cells that the two houses share.
    pub fn cells(self) -> CellSet {
        self.house.cells() & self.other.cells()
    }
}
