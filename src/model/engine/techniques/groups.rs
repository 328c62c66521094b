//! The search behind subsets, fish and almost locked sets: choose a few *members* that have only a
//! few *options* between them.
//!
//! - For naked subsets and ALSs, the members are cells and the options are their candidates.
//! - For hidden subsets, the members are digits and the options are their slots in a house.
//! - For fish, the members are lines and the options are the slots of one digit.

use arrayvec::ArrayVec;

use super::{CONTINUE, Flow};
use crate::model::board::{BitSet, CellSet, DigitSet};
use crate::model::engine::Position;

/// Some members, and the union of their options.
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

/// Enumerates the combinations of up to nine members that have at most `max_options` between them.
pub struct GroupSearch<Members, Options> {
    /// The members to choose from, each as a group of one.
    singles: ArrayVec<Group<Members, Options>, 9>,
    max_options: usize,
}

impl GroupSearch<CellSet, DigitSet> {
    /// A search among `cells`, which must lie in one house.
    pub fn of_cells(position: &Position, cells: CellSet, max_options: usize) -> Self {
        let single = |cell| Group::new(CellSet::only(cell), position.candidates(cell));
        Self::new(cells.iter().map(single), max_options)
    }
}

impl<Members: BitSet, Options: BitSet> GroupSearch<Members, Options> {
    /// A search among the members that have two options or more. One with a single option is a
    /// naked or hidden single, which an easier technique finds.
    pub fn new(singles: impl Iterator<Item = Group<Members, Options>>, max_options: usize) -> Self {
        Self::with_min_options(2, singles, max_options)
    }

    /// A search among the members that have at least `min_options`.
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

    /// Visits each group of `size` members, in the order of their bit masks.
    pub fn groups(
        &self,
        size: usize,
        mut visit: impl FnMut(Group<Members, Options>) -> Flow,
    ) -> Flow {
        self.extend(Group::default(), size, self.singles.len(), &mut visit)
    }

    /// Visits each group of one member or more.
    pub fn all_groups(&self, mut visit: impl FnMut(Group<Members, Options>)) {
        self.extend_by_any(Group::default(), self.singles.len(), &mut visit);
    }

    /// Visits each way to add `wanted` of the first `available` members to `group`.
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

    /// Visits each way to add one or more of the first `available` members to `group`.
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
