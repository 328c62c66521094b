//! Wings: two cells of two candidates each, tied so that one of them must take the digit that they share.

use super::{Flow, Found, GO_ON, Pattern};
use crate::model::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, House};
use crate::model::engine::step::phrases::{and, confined, limited, or, pinch};
use crate::model::engine::{Conclusion, Evidence, Position};

/// Two wings, and what ties them.
pub struct Wing {
    wings: [Cell; 2],
    tie: Tie,
    digit: Digit,
    victims: CellSet,
}

enum Tie {
    /// A cell that sees both wings, and holds their other digits.
    Pivot(Cell),
    /// A house in which the wings' other digit has two places, each seeing one wing.
    Bridge(House, Digit, [Cell; 2]),
}

/// A pivot with candidates XY, that sees a wing XZ and a wing YZ.
pub fn xy(position: &Position, found: Found<Wing>) -> Flow {
    pivoted(position, 2, found)
}

/// The same with a pivot XYZ, which may then be the Z itself.
pub fn xyz(position: &Position, found: Found<Wing>) -> Flow {
    pivoted(position, 3, found)
}

fn pivoted(position: &Position, pivot_size: usize, found: Found<Wing>) -> Flow {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(pivot_size).iter() {
        let held = position.candidates(pivot);
        let fits = |&wing: &Cell| (position.candidates(wing) & held).len() == pivot_size - 1;
        let mut wings = pivot.peers_among(pairs).filter(fits);
        while let Some(first) = wings.next() {
            for second in wings.clone() {
                let [left, right] = [first, second].map(|wing| position.candidates(wing));
                let Some(digit) = (left & right).sole() else { continue };
                if held.with(digit) != left | right {
                    continue;
                }
                let holders = CellSet::from_iter([pivot, first, second]) & position.places(digit);
                let victims = position.rivals(holders, digit);
                if !victims.is_empty() {
                    found(&Wing {
                        wings: [first, second],
                        tie: Tie::Pivot(pivot),
                        digit,
                        victims,
                    })?;
                }
            }
        }
    }
    GO_ON
}

/// Two wings WZ that cannot both be W, as that would leave some house with no place for it.
pub fn w(position: &Position, found: Found<Wing>) -> Flow {
    let pairs = position.cells_with(2);
    for first in pairs.iter() {
        let Some([low, high]) = position.candidates(first).pair() else { continue };
        let twins = (pairs & position.places_of_all(position.candidates(first))) - first.peers();
        for second in twins.iter().filter(|&second| second > first) {
            let wings = [first, second];
            for (digit, other) in [(low, high), (high, low)] {
                let victims = position.rivals(CellSet::from_iter(wings), digit);
                if !victims.is_empty()
                    && let Some(tie) = bridge(position, wings, other)
                {
                    found(&Wing { wings, tie, digit, victims })?;
                }
            }
        }
    }
    GO_ON
}

fn bridge(position: &Position, [first, second]: [Cell; 2], digit: Digit) -> Option<Tie> {
    House::all().find_map(|house| {
        let [low, high] = position.conjugates(house, digit)?;
        let spans = |&[near, far]: &[Cell; 2]| first.sees(near) && second.sees(far);
        [[low, high], [high, low]]
            .into_iter()
            .find(spans)
            .map(|ends| Tie::Bridge(house, digit, ends))
    })
}

impl Pattern for Wing {
    fn conclusion(&self) -> Conclusion {
        Conclusion::removing(self.digit, self.victims)
    }

    fn argue(&self, position: &Position) -> Evidence {
        let (digit, wings) = (self.digit, CellSet::from_iter(self.wings));
        let others = self.wings.map(|wing| or(position.candidates(wing).without(digit).iter()));
        let (evidence, ties, holders) = match self.tie {
            Tie::Pivot(pivot) => {
                let cells = wings.with(pivot);
                let evidence = Evidence::of(position.candidates_among(cells, DigitSet::ALL))
                    .say(limited(pivot, position));
                let evidence = if position.candidates(pivot).contains(digit) {
                    evidence.say(format!("It may be the {digit} itself."))
                } else {
                    evidence
                };
                (evidence, [pivot; 2], cells & position.places(digit))
            }
            Tie::Bridge(house, other, ends) => {
                let cells = CellSet::from_iter(ends);
                let evidence = Evidence::of(CandidateSet::of(other, wings | cells))
                    .within([house])
                    .say(confined(house, other, cells));
                (evidence, ends, wings)
            }
        };
        let case = |side: usize| {
            let (tie, wing, other) = (ties[side], self.wings[side], &others[side]);
            let house = and(CellSet::from_iter([tie, wing]).shared_houses().last());
            format!(
                "If {tie} is {other}, then {wing} is not, as they share {house}. That leaves {wing} just the {digit}."
            )
        };
        evidence.contrasting(CandidateSet::of(digit, holders)).say(case(0)).say(case(1)).say(pinch(
            holders,
            digit,
            self.victims,
        ))
    }
}
