//! The search behind subsets, fish and almost locked sets: a few members with few options between them.
//!
//! The members are cells and the options their digits; or digits and their slots; or lines and the
//! slots of one digit.

use arrayvec::ArrayVec;

use super::{Flow, GO_ON};
use crate::model::board::{BitSet, CellSet, DigitSet};
use crate::model::engine::Position;

/// Some members, and all the options that they have.
#[derive(Clone, Copy, Debug, Default)]
pub struct Group<Members, Options> {
    pub members: Members,
    pub options: Options,
}

/// Cells, and the digits that they can hold.
pub type CellGroup = Group<CellSet, DigitSet>;

impl<Members: BitSet, Options: BitSet> Group<Members, Options> {
    pub fn new(members: Members, options: Options) -> Self {
        Self { members, options }
    }

    fn join(self, other: Self) -> Self {
        Self::new(self.members | other.members, self.options | other.options)
    }
}

/// Up to nine members to choose from, each as a group of one.
pub struct Pool<Members, Options> {
    singles: ArrayVec<Group<Members, Options>, 9>,
    most_options: usize,
}

impl Pool<CellSet, DigitSet> {
    /// The pool of `cells`, which lie in one house.
    pub fn of_cells(position: &Position, cells: CellSet, most_options: usize) -> Self {
        let single = |cell| Group::new(CellSet::only(cell), position.candidates(cell));
        Self::new(cells.iter().map(single), most_options)
    }
}

impl<Members: BitSet, Options: BitSet> Pool<Members, Options> {
    /// A pool for groups with up to `most_options`. A member with one option is a single, and takes
    /// no part.
    pub fn new(
        singles: impl Iterator<Item = Group<Members, Options>>,
        most_options: usize,
    ) -> Self {
        Self::with_fewest(2, singles, most_options)
    }

    /// A pool of the members that have `fewest` options or more.
    pub fn with_fewest(
        fewest: usize,
        singles: impl Iterator<Item = Group<Members, Options>>,
        most_options: usize,
    ) -> Self {
        let fits =
            |single: &Group<_, Options>| (fewest..=most_options).contains(&single.options.size());
        Self { singles: singles.filter(fits).collect(), most_options }
    }

    /// Shows each group of `size` members, in the order of their bit masks.
    pub fn groups(
        &self,
        size: usize,
        mut found: impl FnMut(Group<Members, Options>) -> Flow,
    ) -> Flow {
        self.extend(Group::default(), size, self.singles.len(), &mut found)
    }

    /// Shows each group of one member or more.
    pub fn all_groups(&self, mut found: impl FnMut(Group<Members, Options>)) {
        self.branch(Group::default(), self.singles.len(), &mut found);
    }

    /// Shows each way to add `wanted` of the first `available` members to `group`.
    fn extend(
        &self,
        group: Group<Members, Options>,
        wanted: usize,
        available: usize,
        found: &mut impl FnMut(Group<Members, Options>) -> Flow,
    ) -> Flow {
        if wanted == 0 {
            return found(group);
        }
        for last in wanted - 1..available {
            let larger = group.join(self.singles[last]);
            if larger.options.size() <= self.most_options {
                self.extend(larger, wanted - 1, last, found)?;
            }
        }
        GO_ON
    }

    /// Shows each way to add any of the first `available` members to `group`.
    fn branch(
        &self,
        group: Group<Members, Options>,
        available: usize,
        found: &mut impl FnMut(Group<Members, Options>),
    ) {
        for last in 0..available {
            let larger = group.join(self.singles[last]);
            if larger.options.size() <= self.most_options {
                found(larger);
                self.branch(larger, last, found);
            }
        }
    }
}
