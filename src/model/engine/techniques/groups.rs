//! The search behind subsets, fish and almost locked sets: a few members with few options between them.
//!
//! The members are cells and the options their digits; or digits and their slots; or lines and the
//! slots of one digit.

use arrayvec::ArrayVec;

use super::{CONTINUE, Flow};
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
pub struct GroupSearch<Members, Options> {
    singles: ArrayVec<Group<Members, Options>, 9>,
    max_options: usize,
}

impl GroupSearch<CellSet, DigitSet> {
    /// The pool of `cells`, which lie in one house.
    pub fn of_cells(position: &Position, cells: CellSet, max_options: usize) -> Self {
        let single = |cell| Group::new(CellSet::only(cell), position.candidates(cell));
        Self::new(cells.iter().map(single), max_options)
    }
}

impl<Members: BitSet, Options: BitSet> GroupSearch<Members, Options> {
    /// A pool for groups with up to `max_options`. A member with one option is a single, and takes
    /// no part.
    pub fn new(singles: impl Iterator<Item = Group<Members, Options>>, max_options: usize) -> Self {
        Self::with_min_options(2, singles, max_options)
    }

    /// A pool of the members that have `min_options` options or more.
    pub fn with_min_options(
        min_options: usize,
        singles: impl Iterator<Item = Group<Members, Options>>,
        max_options: usize,
    ) -> Self {
        let fits = |single: &Group<_, Options>| {
            (min_options..=max_options).contains(&single.options.size())
        };
        Self { singles: singles.filter(fits).collect(), max_options }
    }

    /// Shows each group of `size` members, in the order of their bit masks.
    pub fn groups(
        &self,
        size: usize,
        mut visit: impl FnMut(Group<Members, Options>) -> Flow,
    ) -> Flow {
        self.extend(Group::default(), size, self.singles.len(), &mut visit)
    }

    /// Shows each group of one member or more.
    pub fn all_groups(&self, mut visit: impl FnMut(Group<Members, Options>)) {
        self.extend_by_any(Group::default(), self.singles.len(), &mut visit);
    }

    /// Shows each way to add `wanted` of the first `available` members to `group`.
    fn extend(
        &self,
        group: Group<Members, Options>,
        wanted: usize,
        available: usize,
        visit: &mut impl FnMut(Group<Members, Options>) -> Flow,
    ) -> Flow {
        if wanted == 0 {
            return visit(group);
        }
        for last in wanted - 1..available {
            let larger = group.join(self.singles[last]);
            if larger.options.size() <= self.max_options {
                self.extend(larger, wanted - 1, last, visit)?;
            }
        }
        CONTINUE
    }

    /// Shows each way to add any of the first `available` members to `group`.
    fn extend_by_any(
        &self,
        group: Group<Members, Options>,
        available: usize,
        visit: &mut impl FnMut(Group<Members, Options>),
    ) {
        for last in 0..available {
            let larger = group.join(self.singles[last]);
            if larger.options.size() <= self.max_options {
                visit(larger);
                self.extend_by_any(larger, last, visit);
            }
        }
    }
}
