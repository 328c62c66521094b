//! What follows for one digit within one band.
//!
//! A band is three rows: 27 cells, one bit each, row by row. Its rows and boxes cut it into nine
//! triads of three cells. A digit takes one triad in each row and each box, which leaves just six
//! arrangements, so one table look-up finds every triad that the digit can no longer use.

/// A set of cells of one band.
pub type Band = u32;

/// How many cells a band has.
pub const SIZE: usize = 27;
/// Every cell of a band.
pub const ALL: Band = (1 << SIZE) - 1;

const FIRST_ROW: Band = 0o000_000_777;
const FIRST_BOX: Band = 0o007_007_007;
const FIRST_COLUMN: Band = 0o001_001_001;

/// The six ways to take one triad from each row and each box. An octal digit is a row's triads.
const ARRANGEMENTS: [usize; 6] = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];

/// Builds a table with an entry for each set of nine things.
macro_rules! table {
    ($entry:ident) => {{
        let mut table = [0; 512];
        let mut set = 0;
        while set < table.len() {
            table[set] = $entry(set);
            set += 1;
        }
        table
    }};
}

static TRIADS_OF_ROW: [u8; 512] = table!(triads_of_row);
static USABLE_CELLS: [Band; 512] = table!(usable_cells);
static CLAIMED_CELLS: [Band; 512] = table!(claimed_cells);

/// `places`, less the triads that fit no arrangement. Empty if the digit cannot be arranged.
pub fn arrangeable(places: Band) -> Band {
    let [top, middle, bottom] = rows(places).map(|row| usize::from(TRIADS_OF_ROW[row as usize]));
    places & USABLE_CELLS[top | middle << 3 | bottom << 6]
}

/// The cells that the digit loses in the other bands: the columns to which a box here confines it.
pub fn claimed_columns(places: Band) -> Band {
    let [top, middle, bottom] = rows(places);
    CLAIMED_CELLS[(top | middle | bottom) as usize]
}

/// The places that are alone in their row. Every row must have a place.
pub fn alone_in_row(places: Band) -> Band {
    let [top, middle, bottom] = rows(places).map(|row| if row & (row - 1) == 0 { row } else { 0 });
    top | middle << 9 | bottom << 18
}

/// The cells in the same row or box as the cell at `offset`, that cell included.
pub const fn row_and_box(offset: usize) -> Band {
    FIRST_ROW << (offset / 9 * 9) | FIRST_BOX << (offset % 9 / 3 * 3)
}

/// The cells in the same column as the cell at `offset`.
pub const fn column(offset: usize) -> Band {
    FIRST_COLUMN << (offset % 9)
}

/// The offset of each cell in `cells`.
pub fn offsets(mut cells: Band) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let offset = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(offset)
    })
}

fn rows(cells: Band) -> [Band; 3] {
    [cells & FIRST_ROW, cells >> 9 & FIRST_ROW, cells >> 18 & FIRST_ROW]
}

const fn triads_of_row(row: usize) -> u8 {
    (row & 0o007 != 0) as u8 | ((row & 0o070 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2
}

const fn usable_cells(triads: usize) -> Band {
    let mut usable = 0;
    let mut index = 0;
    while index < ARRANGEMENTS.len() {
        if ARRANGEMENTS[index] & !triads == 0 {
            usable |= ARRANGEMENTS[index];
        }
        index += 1;
    }
    let mut cells = 0;
    while usable != 0 {
        cells |= 0o7 << (3 * usable.trailing_zeros());
        usable &= usable - 1;
    }
    cells
}

const fn claimed_cells(columns: usize) -> Band {
    let mut claimed = 0;
    let mut first_column = 0;
    while first_column < 9 {
        let in_box = columns as Band & 0o7 << first_column;
        if in_box.is_power_of_two() {
            claimed |= in_box * FIRST_COLUMN;
        }
        first_column += 3;
    }
    claimed
}
