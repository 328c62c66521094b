//! One node of the search: each digit's places, as three bands of bits.

use super::band::{self, Band};
use crate::model::board::{Board, Cell, Digit};

const BANDS: usize = 3;

/// The state has no solution.
pub struct Contradiction;

/// A digit in a cell.
#[derive(Clone, Copy)]
pub struct Candidate {
    band: usize,
    offset: usize,
    digit: usize,
}

/// Where each digit can still go. A solved cell stays among the places of its own digit.
#[derive(Clone)]
pub struct State {
    places: [[Band; Digit::COUNT]; BANDS],
    /// `places` as they were when last examined, so that only changes are examined again.
    examined: [[Band; Digit::COUNT]; BANDS],
    unsolved: [Band; BANDS],
}

impl State {
    pub fn new(board: &Board) -> Self {
        let mut state = Self {
            places: [[band::ALL; Digit::COUNT]; BANDS],
            examined: [[band::ALL; Digit::COUNT]; BANDS],
            unsolved: [band::ALL; BANDS],
        };
        for (cell, digit) in board.placements() {
            let (band, offset) = (cell.index() / band::SIZE, cell.index() % band::SIZE);
            state.place(Candidate { band, offset, digit: digit.index() });
        }
        state
    }

    /// The digits of a solved state.
    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for (band, places) in self.places.iter().enumerate() {
            for (digit, &cells) in Digit::all().zip(places) {
                for offset in band::offsets(cells) {
                    board[Cell::from_index(band * band::SIZE + offset)] = Some(digit);
                }
            }
        }
        board
    }

    /// Makes `candidate` the only place in its row and box. The rest follows in [`Self::propagate`],
    /// and so does the contradiction if the candidate was already gone.
    pub fn place(&mut self, Candidate { band, offset, digit }: Candidate) {
        self.places[band][digit] &= !band::row_and_box(offset) | 1 << offset;
    }

    pub fn remove(&mut self, Candidate { band, offset, digit }: Candidate) {
        self.places[band][digit] &= !(1 << offset);
    }

    /// Applies singles and locked candidates until none is left.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            while self.examine_changes()? {}
            if !self.place_naked_singles()? {
                return Ok(());
            }
        }
    }

    /// A candidate worth trying, or `None` if every cell is solved.
    ///
    /// A cell with few digits keeps the search narrow, and one with many unsolved peers tells most.
    pub fn guess(&self) -> Option<Candidate> {
        if self.unsolved == [0; BANDS] {
            return None;
        }
        let pairs: [Band; BANDS] = std::array::from_fn(|band| {
            let [_, two_or_more, three_or_more] = self.cells_by_digit_count(band);
            two_or_more & !three_or_more
        });
        let (band, offset) = cells(pairs)
            .max_by_key(|&(band, offset)| self.unsolved_peers(band, offset))
            .or_else(|| {
                cells(self.unsolved).min_by_key(|&(band, offset)| self.digits(band, offset).count())
            })?;
        Some(Candidate { band, offset, digit: self.digits(band, offset).next()? })
    }

    /// Follows up each digit whose places in a band have changed, and says whether any had.
    fn examine_changes(&mut self) -> Result<bool, Contradiction> {
        let mut found_change = false;
        for band in 0..BANDS {
            for digit in 0..Digit::COUNT {
                if self.places[band][digit] != self.examined[band][digit] {
                    self.examine(band, digit)?;
                    found_change = true;
                }
            }
        }
        Ok(found_change)
    }

    fn examine(&mut self, band: usize, digit: usize) -> Result<(), Contradiction> {
        let places = band::arrangeable(self.places[band][digit]);
        if places == 0 {
            return Err(Contradiction);
        }
        let claimed = band::claimed_columns(places);
        self.places[(band + 1) % BANDS][digit] &= !claimed;
        self.places[(band + 2) % BANDS][digit] &= !claimed;

        let solved = band::alone_in_row(places);
        self.unsolved[band] &= !solved;
        for rival in &mut self.places[band] {
            *rival &= !solved;
        }
        self.places[band][digit] = places;
        self.examined[band][digit] = places;
        Ok(())
    }

    /// Places the digit of each unsolved cell that has just one, and says whether any had.
    fn place_naked_singles(&mut self) -> Result<bool, Contradiction> {
        let mut found_single = false;
        for band in 0..BANDS {
            let [_, two_or_more, _] = self.cells_by_digit_count(band);
            for offset in band::offsets(self.unsolved[band] & !two_or_more) {
                let digit = self.digits(band, offset).next().ok_or(Contradiction)?;
                self.place(Candidate { band, offset, digit });
                found_single = true;
            }
        }
        Ok(found_single)
    }

    /// The cells of `band` with at least one, two and three digits.
    fn cells_by_digit_count(&self, band: usize) -> [Band; 3] {
        self.places[band].iter().fold([0; 3], |[one, two, three], places| {
            [one | places, two | one & places, three | two & places]
        })
    }

    fn digits(&self, band: usize, offset: usize) -> impl Iterator<Item = usize> {
        (0..Digit::COUNT).filter(move |&digit| self.places[band][digit] >> offset & 1 == 1)
    }

    fn unsolved_peers(&self, band: usize, offset: usize) -> u32 {
        let [above, below] =
            [1, 2].map(|step| self.unsolved[(band + step) % BANDS] & band::column(offset));
        let beside = self.unsolved[band] & band::row_and_box(offset);
        // Shifted clear of each other, the three sets take one count.
        (u64::from(beside) << 32 | u64::from(above << 1 | below)).count_ones()
    }
}

/// The band and offset of each cell in `bands`.
fn cells(bands: [Band; BANDS]) -> impl Iterator<Item = (usize, usize)> {
    (0..BANDS).flat_map(move |band| band::offsets(bands[band]).map(move |offset| (band, offset)))
}
