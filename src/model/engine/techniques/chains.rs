//! Alternating chains. The techniques differ only in the links that they may use.

use std::ops::RangeInclusive;

use super::graph::{Graph, Node, StrongLink, WeakLinks, pinched};
use super::{Flow, Found, GO_ON, Pattern, simplest_first};
use crate::model::board::{Candidate, CandidateSet, CellSet, Crossing, Digit, House};
use crate::model::engine::step::phrases::{pinch, so};
use crate::model::engine::{Conclusion, Evidence, Ground, Link, Position};

/// Strong links, each weakly linked to the next. One of the two ends is true.
pub struct Chain {
    links: Vec<StrongLink>,
    /// Whether the ends are weakly linked too, and the conclusion draws on that.
    is_loop: bool,
    conclusion: Conclusion,
}

/// Chains of one digit.
pub fn x(position: &Position, found: Found<Chain>) -> Flow {
    let links: Vec<_> = in_houses(position).collect();
    find(position, &links, WeakLinks::InHouses, 2..=usize::MAX, found)
}

/// Chains of cells with two candidates.
pub fn xy(position: &Position, found: Found<Chain>) -> Flow {
    let links: Vec<_> = in_cells(position).collect();
    find(position, &links, WeakLinks::InHouses, 2..=usize::MAX, found)
}

/// Alternating inference chains and nice loops: both kinds of link, mixed.
pub fn alternating(position: &Position, found: Found<Chain>) -> Flow {
    let links: Vec<_> = in_cells(position).chain(in_houses(position)).collect();
    find(position, &links, WeakLinks::InHousesAndCells, 2..=usize::MAX, found)
}

/// The same, where some node is a digit's places in the crossing of a box and a line.
pub fn grouped(position: &Position, found: Found<Chain>) -> Flow {
    let links: Vec<_> =
        in_cells(position).chain(in_houses(position)).chain(between_groups(position)).collect();
    find(position, &links, WeakLinks::InHousesAndCells, 2..=usize::MAX, &mut |chain| {
        let has_group =
            chain.links.iter().flat_map(|link| link.ends).any(|node| node.cells.has_several());
        if has_group { found(chain) } else { GO_ON }
    })
}

/// Shows the chains whose number of strong `links` is one of `lengths`.
pub(super) fn find(
    position: &Position,
    links: &[StrongLink],
    weak_links: WeakLinks,
    lengths: RangeInclusive<usize>,
    found: Found<Chain>,
) -> Flow {
    Graph::new(position, links, weak_links).search(lengths, |paths| {
        let chains = paths.into_iter().map(|links| Chain::new(position, links, weak_links));
        simplest_first(chains.collect(), Chain::size, found)
    })
}

fn in_cells(position: &Position) -> impl Iterator<Item = StrongLink> {
    position.cells_with(2).iter().filter_map(|cell| {
        let ends = position
            .candidates(cell)
            .pair()?
            .map(|digit| Node { digit, cells: CellSet::only(cell) });
        Some(StrongLink { ends, ground: Ground::LastDigit })
    })
}

fn in_houses(position: &Position) -> impl Iterator<Item = StrongLink> {
    House::all().flat_map(move |house| {
        Digit::all().filter_map(move |digit| {
            Some(in_house(house, digit, position.conjugates(house, digit)?.map(CellSet::only)))
        })
    })
}

/// A digit's places in a house, where they fall into two crossings.
fn between_groups(position: &Position) -> impl Iterator<Item = StrongLink> {
    Crossing::all().iter().flat_map(move |&Crossing { house, other, slots: shared, .. }| {
        let straddling = position
            .digits_where(house, |slots| (slots & shared).has_several() & !slots.is_within(shared));
        straddling.iter().filter_map(move |digit| {
            let places = position.places_in(house, digit);
            let rest = places - other.cells();
            (rest.shared_houses().count() > 1)
                .then(|| in_house(house, digit, [places - rest, rest]))
        })
    })
}

fn in_house(house: House, digit: Digit, parts: [CellSet; 2]) -> StrongLink {
    StrongLink { ends: parts.map(|cells| Node { digit, cells }), ground: Ground::LastPlace(house) }
}

impl Chain {
    pub(super) fn new(position: &Position, links: Vec<StrongLink>, weak_links: WeakLinks) -> Self {
        let [start, end] = ends_of(&links);
        let victims = pinched([start, end], position);
        let is_mixed = weak_links == WeakLinks::InHousesAndCells;
        let closes =
            is_mixed && (end.claim(true).candidates() - start.excludes(position)).is_empty();
        let joints = links
            .windows(2)
            .filter(|_| closes)
            .map(|pair| pinched([pair[0].ends[1], pair[1].ends[0]], position));
        let all_round = joints.collect::<CandidateSet>() | victims;
        let conclusion = match start.cells.sole() {
            Some(cell) if start == end => Conclusion::Place(Candidate::new(cell, start.digit)),
            _ => Conclusion::Remove(all_round),
        };
        Self { links, is_loop: all_round != victims, conclusion }
    }

    pub(super) fn size(&self) -> usize {
        self.links.iter().map(|link| link.size()).sum()
    }

    /// Goes along the chain, from its start being false to its end being true.
    fn walk(&self, position: &Position) -> Evidence {
        let mut evidence = Evidence::default();
        for link in &self.links {
            if let Ground::AlmostLocked(cells) = link.ground {
                evidence = super::almost_locked::introduce(evidence, cells, position);
            }
        }
        let mut last: Option<Node> = None;
        for link in &self.links {
            if let Some(last) = last {
                evidence = evidence.follow(rivalry(last, link.ends[0]));
            }
            evidence = evidence.follow(link.link());
            last = Some(link.ends[1]);
        }
        evidence
    }
}

/// The first and the last node of a chain.
fn ends_of(links: &[StrongLink]) -> [Node; 2] {
    [links[0].ends[0], links[links.len() - 1].ends[1]]
}

fn rivalry(from: Node, to: Node) -> Link {
    Link { from: from.claim(true), to: to.claim(false), ground: Ground::Rivalry }
}

impl Pattern for Chain {
    fn conclusion(&self) -> Conclusion {
        self.conclusion
    }

    fn argue(&self, position: &Position) -> Evidence {
        let [start, end] = ends_of(&self.links);
        let (evidence, victims) = (self.walk(position), self.conclusion.candidates().cells());
        match self.conclusion {
            Conclusion::Place(Candidate { cell, digit }) => evidence
                .say(format!("Supposing that {cell} is not {digit} shows that it is."))
                .say(so(self.conclusion)),
            _ if self.is_loop => evidence
                .follow(rivalry(end, start))
                .say(
                    "That closes a loop, which holds all the way round one way or the other. Wherever it \
                     passes between two candidates that rule each other out, one of the two is true.",
                )
                .say(so(self.conclusion)),
            Conclusion::Remove(removed) if removed.digits() == start.claim(true).digits && start.digit == end.digit => {
                evidence.say(pinch(start.cells | end.cells, start.digit, victims))
            }
            Conclusion::Remove(_) => evidence
                .say(format!("So {}, or {}, or both.", start.claim(true), end.claim(true)))
                .say("A candidate that each of them rules out, in its cell, row, column or box, is false.")
                .say(so(self.conclusion)),
        }
    }
}
