//! Almost locked sets: N cells of one house with N + 1 digits. Without any one digit, such a set
//! needs all the others, which makes a strong link between each two of its digits.

use super::chains::{self, Chain};
use super::graph::{Node, StrongLink, WeakLinks};
use super::groups::{CellGroup, Pool};
use super::{Flow, Found, Pattern, simplest_first};
use crate::model::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, Shape};
use crate::model::engine::step::phrases::{and, count, limited, pinch, sharing, so};
use crate::model::engine::{Claim, Conclusion, Evidence, Ground, Link, Position};

/// An almost locked set.
#[derive(Clone, Copy)]
struct Set {
    cells: CellSet,
    /// The digits that rule something out. The others can play no part.
    digits: DigitSet,
    /// What each digit rules out, wherever in the set it goes.
    rivals: CandidateSet,
}

/// ALS-XZ: two sets with a digit that only one of them can have, or two such digits.
pub enum Pair {
    /// Either set lacks the restricted digit, so one has any other that they share.
    Single(Chain),
    /// Each set lacks one restricted digit, so both are locked.
    Double { sets: [CellSet; 2], restricted: DigitSet, victims: CandidateSet },
}

/// A *stem* cell, each of whose digits locks a set, its *petal*, that has one same other digit.
pub struct Blossom {
    stem: Cell,
    petals: Vec<StrongLink>,
    digit: Digit,
    victims: CellSet,
}

/// ALS-XZ.
pub fn pairs(position: &Position, found: Found<Pair>) -> Flow {
    let (sets, mut pairs) = (sets(position), Vec::new());
    for (index, first) in sets.iter().enumerate() {
        for second in
            sets[..index].iter().filter(|second| (first.digits & second.digits).has_several())
        {
            add_pairs(position, [first, second], &mut pairs);
        }
    }
    simplest_first(pairs, Pair::size, found)
}

/// ALS-XY-Wings: chains of three sets.
pub fn wings(position: &Position, found: Found<Chain>) -> Flow {
    chains::find(position, &strong_links(position), WeakLinks::InHouses, 3..=3, found)
}

/// Chains of four sets or more.
pub fn chains(position: &Position, found: Found<Chain>) -> Flow {
    chains::find(position, &strong_links(position), WeakLinks::InHouses, 4..=usize::MAX, found)
}

/// Death blossoms.
pub fn blossoms(position: &Position, found: Found<Blossom>) -> Flow {
    let (sets, mut blossoms) = (sets(position), Vec::new());
    for stem in (position.empty_cells() - position.cells_with(1)).iter() {
        let locked_by = |digit| {
            let is_locked =
                |set: &&Set| set.rivals.cells_of(digit).contains(stem) && !set.cells.contains(stem);
            (digit, sets.iter().filter(is_locked).collect())
        };
        let choices: Vec<(Digit, Vec<&Set>)> =
            position.candidates(stem).iter().map(locked_by).collect();
        for digit in (DigitSet::ALL - position.candidates(stem)).iter() {
            let reach = |(_, sets): &(_, Vec<&Set>)| {
                sets.iter().map(|set| set.rivals.cells_of(digit)).collect()
            };
            let mut targets =
                choices.iter().map(reach).fold(CellSet::ALL, |all, reach| all & reach);
            while let Some(target) = targets.first() {
                let blossom = Blossom::new(position, stem, &choices, target, digit);
                targets = targets - blossom.victims;
                blossoms.push(blossom);
            }
        }
    }
    simplest_first(
        blossoms,
        |blossom| blossom.petals.iter().map(|petal| petal.size()).sum::<usize>(),
        found,
    )
}

/// Every set that can link two digits, smallest first.
fn sets(position: &Position) -> Vec<Set> {
    let mut groups = Vec::new();
    for house in House::all() {
        Pool::of_cells(position, house.cells(), Digit::COUNT).all_groups(|group| {
            // A set in a line and in a box is listed under the box alone.
            let is_home = || {
                house.shape() == Shape::Box || group.members.shared_houses().next() == Some(house)
            };
            if group.options.len() == group.members.len() + 1 && is_home() {
                groups.push(group);
            }
        });
    }
    groups.sort_by_key(|group| group.options.len());
    groups
        .into_iter()
        .map(|group| Set::new(position, group))
        .filter(|set| set.digits.has_several())
        .collect()
}

fn strong_links(position: &Position) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for set in sets(position) {
        for high in set.digits.iter() {
            let lower = set.digits.iter().take_while(|&low| low < high);
            links.extend(lower.map(|low| set.link(position, [low, high])));
        }
    }
    links
}

fn add_pairs(position: &Position, [first, second]: [&Set; 2], pairs: &mut Vec<Pair>) {
    let shared = first.digits & second.digits;
    let is_restricted =
        |&digit: &Digit| first.node(position, digit).cells.is_within(second.rivals.cells_of(digit));
    let restricted: DigitSet = shared.iter().filter(is_restricted).collect();
    let pinched = |digit| first.rivals.cells_of(digit) & second.rivals.cells_of(digit);
    if restricted.has_several() {
        let victims = CandidateSet::from_fn(|digit| {
            let locked = first.rivals.cells_of(digit) | second.rivals.cells_of(digit);
            if restricted.contains(digit) { pinched(digit) } else { locked }
        });
        let sets = [first.cells, second.cells];
        pairs.extend((!victims.is_empty()).then_some(Pair::Double { sets, restricted, victims }));
    } else if let Some(tie) = restricted.first() {
        for digit in shared.without(tie).iter().filter(|&digit| !pinched(digit).is_empty()) {
            let links =
                vec![first.link(position, [digit, tie]), second.link(position, [tie, digit])];
            pairs.push(Pair::Single(Chain::new(position, links, WeakLinks::InHouses)));
        }
    }
}

/// Says what makes `cells` an almost locked set.
pub(super) fn introduce(mut evidence: Evidence, cells: CellSet, position: &Position) -> Evidence {
    evidence.cells |= cells;
    if let Some(cell) = cells.sole() {
        return evidence.say(limited(cell, position));
    }
    evidence.say(format!(
        "{} and can only hold {}: a set of {} cells that can do without just one of its {} digits.",
        sharing(cells),
        and(position.digits_in(cells).iter()),
        count(cells.len()),
        count(cells.len() + 1)
    ))
}

impl Set {
    fn new(position: &Position, CellGroup { members: cells, options }: CellGroup) -> Self {
        let rivals = CandidateSet::from_fn(|digit| {
            if options.contains(digit) {
                position.rivals(cells & position.places(digit), digit)
            } else {
                CellSet::EMPTY
            }
        });
        Self { cells, digits: rivals.digits(), rivals }
    }

    fn node(&self, position: &Position, digit: Digit) -> Node {
        Node { digit, cells: self.cells & position.places(digit) }
    }

    fn link(&self, position: &Position, digits: [Digit; 2]) -> StrongLink {
        let ground = if self.cells.is_single() {
            Ground::LastDigit
        } else {
            Ground::AlmostLocked(self.cells)
        };
        StrongLink { ends: digits.map(|digit| self.node(position, digit)), ground }
    }
}

impl Pair {
    fn size(&self) -> usize {
        match self {
            Self::Single(chain) => chain.size(),
            Self::Double { sets: [first, second], .. } => first.len() + second.len(),
        }
    }
}

impl Pattern for Pair {
    fn conclusion(&self) -> Conclusion {
        match self {
            Self::Single(chain) => chain.conclusion(),
            Self::Double { victims, .. } => Conclusion::Remove(*victims),
        }
    }

    fn argue(&self, position: &Position) -> Evidence {
        let (sets, restricted) = match *self {
            Self::Single(ref chain) => return chain.argue(position),
            Self::Double { sets, restricted, .. } => (sets, restricted),
        };
        let cells = sets[0] | sets[1];
        let mut evidence = Evidence::of(position.candidates_among(cells, DigitSet::ALL))
            .contrasting(position.candidates_among(cells, restricted));
        for set in sets {
            evidence = introduce(evidence, set, position);
        }
        for digit in restricted.iter() {
            let house = and((cells & position.places(digit)).shared_houses().last());
            evidence = evidence.say(format!(
                "Their places for {digit} all lie in {house}, so just one of the two can have it."
            ));
        }
        evidence
            .say(format!(
                "Neither can do without both {}, so each has one of them, and all its other digits.",
                and(restricted.iter())
            ))
            .say(so(self.conclusion()))
    }
}

impl Blossom {
    /// The blossom of the smallest petals that take `digit` from `target`.
    fn new(
        position: &Position,
        stem: Cell,
        choices: &[(Digit, Vec<&Set>)],
        target: Cell,
        digit: Digit,
    ) -> Self {
        let petal = |(tie, sets): &(Digit, Vec<&Set>)| {
            let set = sets.iter().find(|set| set.rivals.cells_of(digit).contains(target))?;
            Some(set.link(position, [*tie, digit]))
        };
        let petals: Vec<StrongLink> = choices.iter().filter_map(petal).collect();
        let victims = position.rivals(Self::holders(&petals), digit);
        Self { stem, petals, digit, victims }
    }

    fn holders(petals: &[StrongLink]) -> CellSet {
        petals.iter().map(|petal| petal.ends[1].cells).collect()
    }
}

impl Pattern for Blossom {
    fn conclusion(&self) -> Conclusion {
        Conclusion::removing(self.digit, self.victims)
    }

    fn argue(&self, position: &Position) -> Evidence {
        let mut evidence = Evidence::default().say(limited(self.stem, position));
        for petal in &self.petals {
            if let Ground::AlmostLocked(cells) = petal.ground {
                evidence = introduce(evidence, cells, position);
            }
            let from = Claim::new(CellSet::only(self.stem), petal.ends[0].digit, true);
            let to = petal.ends[0].claim(false);
            evidence =
                evidence.follow(Link { from, to, ground: Ground::Rivalry }).follow(petal.link());
        }
        evidence.say(pinch(Self::holders(&self.petals), self.digit, self.victims))
    }
}
