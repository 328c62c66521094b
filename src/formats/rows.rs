//! Gathering rows into grids of nine.
//!
//! Blank lines may part grids, or bands, or every row. So rows are held until a gap finds a whole
//! number of grids in hand. A grid with a row too few or too many is then reported as such, and does
//! not shift the rows of those after it.

use super::row::{Row, Token};
use super::{BadLine, Cause};
use crate::model::board::{Digit, Grid};

/// With no gap in this many rows, the first nine are taken to be a grid.
const MOST_HELD: usize = 900;

/// Nine rows, and the line of each.
pub struct Rows {
    pub lines: [usize; 9],
    pub tokens: Grid<Token>,
}

pub type Gathered = Result<Rows, BadLine>;

type Numbered = (usize, Row);

#[derive(Default)]
pub struct Gatherer {
    held: Vec<Numbered>,
    /// How many of those came before the last gap.
    before_gap: usize,
}

impl Gatherer {
    pub fn push(&mut self, line: usize, row: Row) -> Vec<Gathered> {
        // A few digits between grids only number them.
        let follows_number = matches!(&self.held[..], [.., (_, last)] if last.length < 4 && count(&self.held) % 9 == 1);
        if follows_number && row.cells.is_ok() {
            self.held.pop();
        }
        self.held.push((line, row));
        if self.held.len() < MOST_HELD {
            return Vec::new();
        }
        let mut rows = counted(std::mem::take(&mut self.held));
        (self.held, self.before_gap) = (rows.split_off(rows.len() / 9 * 9), 0);
        into_grids(rows)
    }

    /// Takes a blank line.
    pub fn gap(&mut self) -> Vec<Gathered> {
        let mut grids = self.drop_misfits();
        if count(&self.held) >= 9 {
            grids.extend(self.end());
        }
        self.before_gap = self.held.len();
        grids
    }

    /// Takes anything that no grid goes on past.
    pub fn end(&mut self) -> Vec<Gathered> {
        if self.held.is_empty() {
            return Vec::new();
        }
        let mut grids = self.drop_misfits();
        self.before_gap = 0;
        grids.extend(into_grids(counted(std::mem::take(&mut self.held))));
        grids
    }

    /// Reports the rows before the last gap, if with those after it they are more than a grid.
    fn drop_misfits(&mut self) -> Vec<Gathered> {
        let count = count(&self.held);
        if count <= 9 || count.is_multiple_of(9) {
            return Vec::new();
        }
        let before_gap = std::mem::take(&mut self.before_gap).min(self.held.len());
        into_grids(counted(self.held.drain(..before_gap).collect()))
    }
}

/// Whether each of `rows` is one. A doubtful row is, unless there are grids enough without it or
/// the others write their blanks another way. Nor is a line of column numbers over a whole grid.
fn are_rows(rows: &[Numbered]) -> impl Iterator<Item = bool> {
    let sure = || rows.iter().map(|(_, row)| row).filter(|row| !row.is_doubtful);
    let numbers = |first: u8| {
        std::array::from_fn(|index| {
            Digit::new(first + index as u8).map_or(Token::Blank, Token::Digit)
        })
    };
    let has_header = sure().count() % 9 == 1
        && rows.len() > 9
        && rows[0].1.cells.as_ref().is_ok_and(|cells| [numbers(0), numbers(1)].contains(cells));
    let (is_enough, blank) = (
        (sure().count() - usize::from(has_header)).is_multiple_of(9),
        sure().find_map(|row| row.blank),
    );
    let is_row = move |row: &Row| {
        !row.is_doubtful || !is_enough && blank.is_none_or(|blank| row.blank == Some(blank))
    };
    rows.iter().enumerate().map(move |(index, (_, row))| is_row(row) && !(has_header && index == 0))
}

fn count(rows: &[Numbered]) -> usize {
    are_rows(rows).filter(|&is_row| is_row).count()
}

fn counted(rows: Vec<Numbered>) -> Vec<Numbered> {
    let are_rows: Vec<bool> = are_rows(&rows).collect();
    rows.into_iter().zip(are_rows).filter_map(|(row, is_row)| is_row.then_some(row)).collect()
}

fn into_grids(rows: Vec<Numbered>) -> Vec<Gathered> {
    if rows.iter().all(|(_, row)| row.cells.is_err()) && rows.len() != 9 {
        // These are lines gone wrong, and no grid.
        let fault = |(line, row): Numbered| {
            let too_short = Cause::Puzzle(super::line::SyntaxError::Length(row.length));
            Err(row.cells.err().filter(|_| row.length == 9).unwrap_or(too_short).at(line))
        };
        return rows.into_iter().map(fault).collect();
    } else if !rows.len().is_multiple_of(9) {
        return vec![Err(Cause::RowCount(rows.len()).at(rows[0].0))];
    }
    let (grids, mut rows) = (rows.len() / 9, rows.into_iter());
    (0..grids).map(|_| into_grid(rows.by_ref().take(9).collect())).collect()
}

fn into_grid(rows: Vec<Numbered>) -> Gathered {
    let lines = std::array::from_fn(|row| rows[row].0);
    let rows = rows.into_iter().map(|(line, row)| row.cells.map_err(|cause| cause.at(line)));
    let rows: Vec<[Token; 9]> = rows.collect::<Result<_, _>>()?;
    Ok(Rows { lines, tokens: Grid::from_fn(|cell| rows[cell.row()][cell.column()]) })
}
