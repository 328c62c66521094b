//! The macro that defines the bit sets of digits, cells, houses and slots.

use std::ops::BitOr;

/// The operations that generic code needs from any kind of set.
pub trait BitSet: Copy + Default + BitOr<Output = Self> {
    /// The number of members.
    fn size(self) -> usize;
}

/// The number of set bits in each 9-bit value. A table is needed because baseline x86-64 has no
/// instruction that counts bits.
pub(super) const SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut bits = 0;
    while bits < sizes.len() {
        sizes[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    sizes
};

/// Defines `$set`, a set of `$member` with one bit of `$bits` for each of the `$count` members.
macro_rules! bit_set {
    ($(#[$documentation:meta])* $set:ident, $member:ident, $bits:ty, $count:expr) => {
        $(#[$documentation])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// The set of `member` alone.
            pub const fn only(member: $member) -> Self {
                Self(1 << member.index())
            }

            /// The set of those that pass `test`.
            pub fn from_test(mut test: impl FnMut($member) -> bool) -> Self {
                let bit = |index| <$bits>::from(test($member::from_index(index))) << index;
                Self((0..$count).map(bit).fold(0, |bits, bit| bits | bit))
            }

            /// The union. Unlike `|`, this can be used in constants.
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// This set and `member`.
            pub const fn with(self, member: $member) -> Self {
                self.union(Self::only(member))
            }

            /// This set without `member`.
            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !Self::only(member).0)
            }

            /// Whether every member is in `other` too.
            pub const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether some member is in `other` too.
            pub const fn overlaps(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether `member` is in the set.
            pub const fn contains(self, member: $member) -> bool {
                self.0 & Self::only(member).0 != 0
            }

            /// Adds `member`, and returns whether it was new.
            pub const fn insert(&mut self, member: $member) -> bool {
                let is_new = !self.contains(member);
                *self = self.with(member);
                is_new
            }

            /// Removes `member`, and returns whether it was there.
            pub const fn remove(&mut self, member: $member) -> bool {
                let was_there = self.contains(member);
                *self = self.without(member);
                was_there
            }

            /// The number of members.
            pub const fn len(self) -> usize {
                if $count == 9 {
                    super::bit_set::SIZES[self.0 as usize % 512] as usize
                } else {
                    self.0.count_ones() as usize
                }
            }

            /// Whether there is no member.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The lowest member.
            pub fn first(self) -> Option<$member> {
                (!self.is_empty()).then(|| $member::from_index(self.0.trailing_zeros() as usize))
            }

            /// Whether there are two members or more.
            pub const fn has_several(self) -> bool {
                !self.rest().is_empty()
            }

            /// Whether there is exactly one member.
            pub const fn is_single(self) -> bool {
                !self.is_empty() & !self.has_several()
            }

            /// The member, if there is exactly one.
            pub fn sole(self) -> Option<$member> {
                if self.is_single() { self.first() } else { None }
            }

            /// The members, if there are exactly two.
            pub fn pair(self) -> Option<[$member; 2]> {
                let second = self.rest().sole()?;
                Some([self.first()?, second])
            }

            /// The set without its lowest member.
            const fn rest(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }

            /// The members, lowest first.
            pub fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let member = self.first()?;
                    self = self.rest();
                    Some(member)
                })
            }
        }

        impl std::ops::BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                self.union(other)
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl std::ops::BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl super::bit_set::BitSet for $set {
            fn size(self) -> usize {
                self.len()
            }
        }

        /// The union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

pub(super) use bit_set;
