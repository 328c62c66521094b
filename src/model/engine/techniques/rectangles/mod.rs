//! Uniqueness in rectangles.
//!
//! If the four corners of a [`Rectangle`], none of them given, held just two digits, those could
//! trade places to make a second solution. So in a puzzle with one solution some corner holds
//! something else. Corners that have only the two digits are the *floor*; the others are the *roof*,
//! and their other digits *extras*. The argument does not need a corner to have both digits still.

mod reasons;

use super::groups::{CellGroup, Pool};
use super::{Flow, Found, GO_ON, simplest_first};
use crate::model::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, Rectangle, Shape};
use crate::model::engine::Position;

/// A rectangle that is in danger of holding just two digits.
#[derive(Clone, Copy)]
struct Danger {
    rectangle: Rectangle,
    digits: DigitSet,
    roof: CellSet,
    extras: DigitSet,
}

/// A danger, and what it takes to avoid it.
pub struct Escape {
    danger: Danger,
    way: Way,
    victims: CandidateSet,
}

enum Way {
    /// Type 1: the one corner that can hold something else must.
    LoneCorner,
    /// Types 2 and 5: the one extra digit is in the roof.
    LoneExtra(Digit),
    /// Type 3: the roof acts as one cell of a naked subset, with these others.
    Subset(House, CellSet),
    /// Type 4: the roof has this digit, so it cannot have the other.
    Confined(House, Digit),
    /// Type 6: two lines confine this digit to the rectangle, so it goes in the floor.
    Crossed(Shape, Digit),
    /// The row and column of this corner confine this digit to the rectangle.
    Hidden(Cell, Digit),
}

/// Unique rectangles of types 1 to 6.
pub fn unique(position: &Position, found: Found<Escape>) -> Flow {
    let mut escapes = Vec::new();
    for danger in dangers(position) {
        escapes.extend(danger.by_extras(position));
        if danger.roof.len() == 2 {
            escapes.extend(danger.by_confinement(position));
            danger.by_subsets(position, &mut escapes);
        }
    }
    simplest_first(escapes, found)
}

/// Hidden rectangles: a floor corner, and two strong links at the corner opposite.
pub fn hidden(position: &Position, found: Found<Escape>) -> Flow {
    for danger in dangers(position).filter(|danger| danger.roof.has_several()) {
        for corner in danger.floor().iter().map(|floor| danger.rectangle.opposite(floor)) {
            let lines = [Shape::Row, Shape::Column].map(|shape| corner.house(shape));
            for digit in danger.confined_by(position, lines).iter() {
                let victims =
                    position.candidates_among(CellSet::only(corner), danger.digits.without(digit));
                danger
                    .escape(Way::Hidden(corner, digit), victims)
                    .iter()
                    .try_for_each(&mut *found)?;
            }
        }
    }
    GO_ON
}

/// Avoidable rectangles: two or three corners are filled in already, though not given.
pub fn avoidable(position: &Position, found: Found<Escape>) -> Flow {
    let board = position.board();
    let escapes = Rectangle::all().filter_map(|rectangle| {
        let corners = rectangle.corners();
        let (roof, floor) = (corners & position.empty_cells(), corners - position.empty_cells());
        if !corners.is_within(position.blanks()) || !floor.has_several() || roof.is_empty() {
            return None;
        }
        let digits = board.digits_in(floor);
        let completes = |cell| {
            board[rectangle.opposite(cell)]
                .is_some_and(|digit| position.candidates(cell).contains(digit))
        };
        if digits.len() != 2 || !roof.iter().all(completes) {
            return None;
        }
        Danger { rectangle, digits, roof, extras: position.digits_in(roof) - digits }
            .by_extras(position)
    });
    simplest_first(escapes.collect(), found)
}

/// The cells that a deadly pattern could stand on. Unless there is one solution, none is deadly.
pub fn floors(position: &Position) -> CellSet {
    if position.is_unique() { position.cells_with(2) } else { CellSet::EMPTY }
}

/// The empty rectangles with a floor, that two digits could still fill.
fn dangers(position: &Position) -> impl Iterator<Item = Danger> {
    let pairs = floors(position);
    let open =
        Rectangle::all().filter(|rectangle| rectangle.corners().is_within(position.empty_cells()));
    open.flat_map(move |rectangle| {
        (rectangle.corners() & pairs).iter().filter_map(move |first| {
            let (corners, digits) = (rectangle.corners(), position.candidates(first));
            let [low, high] = digits.pair()?.map(|digit| position.places(digit));
            let beside = corners & first.peers();
            let fits = |one, other| beside.is_within(one) && (corners - beside).is_within(other);
            let is_first_floor = (corners & pairs & low & high).first() == Some(first);
            (is_first_floor && (fits(low, high) || fits(high, low))).then(|| {
                let roof =
                    corners.iter().filter(|&cell| !position.candidates(cell).is_within(digits));
                Danger {
                    rectangle,
                    digits,
                    roof: roof.collect(),
                    extras: position.digits_in(corners) - digits,
                }
            })
        })
    })
}

impl Danger {
    fn floor(self) -> CellSet {
        self.rectangle.corners() - self.roof
    }

    fn escape(self, way: Way, victims: CandidateSet) -> Option<Escape> {
        (!victims.is_empty()).then_some(Escape { danger: self, way, victims })
    }

    /// Those of the two digits that each of `houses` can only have in the rectangle.
    fn confined_by(self, position: &Position, houses: impl IntoIterator<Item = House>) -> DigitSet {
        let outside = houses.into_iter().map(|house| house.cells() - self.rectangle.corners());
        self.digits - position.digits_in(outside.collect())
    }

    fn lines(self, shape: Shape) -> impl Iterator<Item = House> + Clone {
        self.rectangle.houses().iter().filter(move |house| house.shape() == shape)
    }

    fn by_extras(self, position: &Position) -> Option<Escape> {
        if self.roof.is_single() {
            return self.escape(Way::LoneCorner, position.candidates_among(self.roof, self.digits));
        }
        let extra = self.extras.sole()?;
        let victims = position.rivals(self.roof & position.places(extra), extra);
        self.escape(Way::LoneExtra(extra), CandidateSet::of(extra, victims))
    }

    fn by_confinement(self, position: &Position) -> impl Iterator<Item = Escape> {
        let from_roof = move |digits| position.candidates_among(self.roof, digits);
        let side_by_side = self.roof.shared_houses().flat_map(move |house| {
            let confined = self.confined_by(position, [house]).iter();
            confined.filter_map(move |digit| {
                self.escape(Way::Confined(house, digit), from_roof(self.digits.without(digit)))
            })
        });
        let is_diagonal = self.roof.shared_houses().next().is_none();
        let shapes = [Shape::Row, Shape::Column].into_iter().filter(move |_| is_diagonal);
        side_by_side.chain(shapes.flat_map(move |shape| {
            let confined = self.confined_by(position, self.lines(shape)).iter();
            confined.filter_map(move |digit| {
                self.escape(Way::Crossed(shape, digit), from_roof(DigitSet::only(digit)))
            })
        }))
    }

    fn by_subsets(self, position: &Position, escapes: &mut Vec<Escape>) {
        for house in self.roof.shared_houses().filter(|_| self.extras.has_several()) {
            let others = house.cells() - self.roof;
            let pool = Pool::of_cells(position, others, Digit::COUNT);
            pool.all_groups(|CellGroup { members, options }| {
                let digits = options | self.extras;
                if digits.len() != members.len() + 1 {
                    return;
                }
                let victims = digits.iter().map(|digit| {
                    let holders = (members | self.roof) & position.places(digit);
                    CandidateSet::of(digit, position.rivals(holders, digit) - members - self.roof)
                });
                escapes.extend(self.escape(Way::Subset(house, members), victims.collect()));
            });
        }
    }
}
