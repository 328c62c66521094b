//! The one definition behind `DigitSet` and `CellSet`.

/// Defines `$set`, a set of `$member` with one bit of `$bits` for each of the `$count` members.
macro_rules! bit_set {
    ($(#[$documentation:meta])* $set:ident, $member:ident, $bits:ty, $count:expr) => {
        $(#[$documentation])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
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

            /// Whether `member` is in the set.
            pub const fn contains(self, member: $member) -> bool {
                self.0 & Self::only(member).0 != 0
            }

            /// Adds `member`, and says whether it was new.
            pub const fn insert(&mut self, member: $member) -> bool {
                let is_new = !self.contains(member);
                self.0 |= Self::only(member).0;
                is_new
            }

            /// Takes `member` out, and says whether it was there.
            pub const fn remove(&mut self, member: $member) -> bool {
                let was_there = self.contains(member);
                self.0 &= !Self::only(member).0;
                was_there
            }

            /// The number of members.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The lowest member.
            pub fn first(self) -> Option<$member> {
                (!self.is_empty()).then(|| $member::from_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            pub fn sole(self) -> Option<$member> {
                self.first().filter(|_| self.0 & (self.0 - 1) == 0)
            }

            /// The members, lowest first.
            pub fn iter(mut self) -> impl Iterator<Item = $member> {
                std::iter::from_fn(move || {
                    let member = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(member)
                })
            }
        }

        impl std::ops::BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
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

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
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
