//! A position's candidates, numbered, with the links between them laid out for following fast.
//!
//! The rules come down to *needs*: a cell needs one digit, and a house needs one of each. Every
//! candidate meets four needs, and is a rival of the others that meet them.

use std::ops::Not;

use arrayvec::ArrayVec;

use super::Rules;
use crate::model::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};
use crate::model::engine::{Claim, Position};

/// A candidate's number. The numbers go by cell, then by digit.
pub type Id = u16;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(u16);

/// A cell's need for a digit, or a house's need for some digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need(u16);

/// The candidates left to meet a need: `ONE` for each, plus the sum of their numbers, which are all
/// far smaller. So striking one out is a subtraction, and when one is left its number is simply there.
#[derive(Clone, Copy, Default)]
pub struct Tally(u16);

/// A tally for each need.
pub type Tallies = [Tally; Need::COUNT];

/// The links of one position.
pub struct Web {
    strands: Vec<Strand>,
    ids: [Id; Candidate::COUNT],
    members: Vec<ArrayVec<Id, 9>>,
    pub tallies: Tallies,
}

struct Strand {
    candidate: Candidate,
    /// Those of the cell, box, row and column.
    needs: [Need; 4],
    /// In the order of `needs`.
    rivals: ArrayVec<Id, 28>,
}

impl Fact {
    pub fn new(id: Id, holds: bool) -> Self {
        Self(id << 1 | u16::from(holds))
    }

    pub fn id(self) -> Id {
        self.0 >> 1
    }

    pub fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    /// The fact's place among the two of each candidate, counted from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Need {
    const COUNT: usize = Cell::COUNT + House::COUNT * Digit::COUNT;

    fn all_met_by(Candidate { cell, digit }: Candidate) -> [Self; 4] {
        let [own_box, row, column] =
            cell.houses().map(|house| Cell::COUNT + house.index() * Digit::COUNT + digit.index());
        [cell.index(), own_box, row, column].map(|index| Self(index as u16))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The house that has the need, unless a cell has.
    pub fn house(self) -> Option<House> {
        Some(House::from_index(self.index().checked_sub(Cell::COUNT)? / Digit::COUNT))
    }

    /// That one of the candidates which meet the need on an empty board is true.
    pub fn claim(self) -> Claim {
        match self.house() {
            Some(house) => {
                Claim::new(house.cells(), Digit::from_index(self.index() % Digit::COUNT), true)
            }
            None => Claim {
                cells: CellSet::only(Cell::from_index(self.index())),
                digits: DigitSet::ALL,
                holds: true,
            },
        }
    }
}

impl Tally {
    const ONE: u16 = 1 << 12;

    fn with(self, id: Id) -> Self {
        Self(self.0 + Self::ONE + id)
    }

    pub fn without(self, id: Id) -> Self {
        Self(self.0 - Self::ONE - id)
    }

    /// The candidate that is left, if just one is.
    pub fn sole(self) -> Option<Id> {
        Some(self.0.wrapping_sub(Self::ONE)).filter(|&id| id < Self::ONE)
    }
}

impl Web {
    pub fn new(position: &Position, rules: Rules) -> Self {
        let mut web = Self {
            strands: Vec::with_capacity(Candidate::COUNT / 2),
            ids: [0; Candidate::COUNT],
            members: vec![ArrayVec::new(); Need::COUNT],
            tallies: [Tally::default(); Need::COUNT],
        };
        if rules == Rules::OneDigit {
            // With two candidates that never fall, a cell never comes down to its last.
            web.tallies[..Cell::COUNT].fill(Tally::default().with(0).with(0));
        }
        for cell in position.empty_cells().iter() {
            position.candidates(cell).iter().for_each(|digit| web.add(Candidate { cell, digit }));
        }
        for (id, strand) in (0..).zip(&mut web.strands) {
            let Candidate { cell, digit } = strand.candidate;
            if rules != Rules::OneDigit {
                strand
                    .rivals
                    .extend(web.members[cell.index()].iter().copied().filter(|&other| other != id));
            }
            for cell in cell.peers_among(position.places(digit)) {
                strand.rivals.push(web.ids[Candidate { cell, digit }.index()]);
            }
        }
        web
    }

    fn add(&mut self, candidate: Candidate) {
        let (id, needs) = (self.strands.len() as Id, Need::all_met_by(candidate));
        for need in needs {
            self.members[need.index()].push(id);
            self.tallies[need.index()] = self.tallies[need.index()].with(id);
        }
        self.ids[candidate.index()] = id;
        self.strands.push(Strand { candidate, needs, rivals: ArrayVec::new() });
    }

    /// How many candidates there are.
    pub fn size(&self) -> usize {
        self.strands.len()
    }

    /// Every candidate's number.
    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        0..self.size() as Id
    }

    /// The numbers of `candidates`, which the position has.
    pub fn ids_of(&self, candidates: &CandidateSet) -> impl Iterator<Item = Id> {
        candidates.iter().map(|candidate| self.ids[candidate.index()])
    }

    pub fn candidate(&self, id: Id) -> Candidate {
        self.strands[usize::from(id)].candidate
    }

    pub fn claim(&self, fact: Fact) -> Claim {
        let Candidate { cell, digit } = self.candidate(fact.id());
        Claim::new(CellSet::only(cell), digit, fact.holds())
    }

    /// The needs that a candidate meets: those of its cell, box, row and column.
    pub fn needs(&self, id: Id) -> [Need; 4] {
        self.strands[usize::from(id)].needs
    }

    /// The candidates that meet `need`.
    pub fn members(&self, need: Need) -> &[Id] {
        &self.members[need.index()]
    }

    /// The candidates that are false if this one is true: those in its cell, box, row and column.
    pub fn rivals(&self, id: Id) -> &[Id] {
        &self.strands[usize::from(id)].rivals
    }
}
