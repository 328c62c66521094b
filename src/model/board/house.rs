//! Boxes, columns and rows, and the nine slots of each.

use std::fmt;

use super::bit_set::bit_set;
use super::{Cell, CellSet};

/// Nine cells that must hold each digit once. Houses are ordered boxes, columns, rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// The kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum HouseKind {
    Box,
    Column,
    Row,
}

/// A cell's index within a house, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

impl House {
    /// How many houses there are.
    pub const COUNT: usize = 27;

    /// The house of this kind at `index`, counted from 0. An index past 8 is a bug.
    pub const fn new(kind: HouseKind, index: usize) -> Self {
        assert!(index < 9);
        Self::from_index(kind as usize * 9 + index)
    }

    /// The house at `index`, counted from 0. An index past 26 is a bug.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// The boxes, then the columns, then the rows.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The house's index among all 27, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The house's number among those of its kind, counted from 1.
    pub const fn number(self) -> usize {
        self.index() % 9 + 1
    }

    /// Whether this is a box, a column or a row.
    pub const fn kind(self) -> HouseKind {
        [HouseKind::Box, HouseKind::Column, HouseKind::Row][self.index() / 9]
    }

    /// The house's nine cells.
    pub const fn cells(self) -> CellSet {
        TABLES.cells[self.index()]
    }

    /// The cell in `slot`.
    pub const fn cell(self, slot: Slot) -> Cell {
        TABLES.cell_in_slot[self.index()][slot.index()]
    }

    /// The cells in `slots`.
    pub fn cells_in(self, slots: SlotSet) -> CellSet {
        slots.iter().map(|slot| self.cell(slot)).collect()
    }

    /// The slots that `cells` take up.
    pub fn slots_of(self, cells: CellSet) -> SlotSet {
        SlotSet::from_test(|slot| cells.contains(self.cell(slot)))
    }
}

impl HouseKind {
    /// The nine houses of this kind, in reading order.
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        (0..9).map(move |index| House::new(self, index))
    }
}

impl Slot {
    /// The slot at `index`, counted from 0. An index past 8 is a bug.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 9);
        Self(index as u8)
    }

    /// The slot's index in its house, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Cell {
    /// The cell's box, row and column, with its slot in each.
    pub const fn house_slots(self) -> [(House, Slot); 3] {
        TABLES.house_slots[self.index()]
    }

    /// The cell's box, row and column.
    pub const fn houses(self) -> [House; 3] {
        let [(own_box, _), (row, _), (column, _)] = self.house_slots();
        [own_box, row, column]
    }

    /// The cell's house of this kind.
    pub const fn house(self, kind: HouseKind) -> House {
        let [own_box, row, column] = self.houses();
        [own_box, column, row][kind as usize]
    }
}

impl CellSet {
    /// The houses that hold all of these cells: box, then row, then column.
    pub fn shared_houses(self) -> impl Iterator<Item = House> + Clone {
        let houses = self.first().into_iter().flat_map(Cell::houses);
        houses.filter(move |house| self.is_within(house.cells()))
    }
}

impl HouseSet {
    /// The cells of all these houses.
    pub fn cells(self) -> CellSet {
        self.iter().map(House::cells).collect()
    }
}

/// Lookup tables between cells and houses, computed at compile time.
struct HouseTables {
    house_slots: [[(House, Slot); 3]; Cell::COUNT],
    cells: [CellSet; House::COUNT],
    cell_in_slot: [[Cell; 9]; House::COUNT],
}

static TABLES: HouseTables = {
    let mut tables = HouseTables {
        house_slots: [[(House(0), Slot(0)); 3]; Cell::COUNT],
        cells: [CellSet::EMPTY; House::COUNT],
        cell_in_slot: [[Cell::at(0, 0); 9]; House::COUNT],
    };
    let mut index = 0;
    while index < 3 * Cell::COUNT {
        let cell = Cell::from_index(index / 3);
        let (row, column) = (cell.row(), cell.column());
        let house = match index % 3 {
            0 => House::new(HouseKind::Box, row / 3 * 3 + column / 3),
            1 => House::new(HouseKind::Row, row),
            _ => House::new(HouseKind::Column, column),
        };
        let slot = Slot::from_index(tables.cells[house.index()].len());
        tables.house_slots[cell.index()][index % 3] = (house, slot);
        tables.cells[house.index()].insert(cell);
        tables.cell_in_slot[house.index()][slot.index()] = cell;
        index += 1;
    }
    tables
};

impl fmt::Display for House {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.kind(), self.number())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

bit_set! {
    /// A set of houses.
    HouseSet, House, u32, House::COUNT
}

bit_set! {
    /// Some of the slots of one house.
    SlotSet, Slot, u16, 9
}
