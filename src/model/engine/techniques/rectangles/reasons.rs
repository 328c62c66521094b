//! The rectangles, in words.

use super::{Danger, Escape, Way};
use crate::model::board::{Cell, CellSet, Digit, House, Shape};
use crate::model::engine::step::phrases::{and, confined, count, houses, or, pinch, so};
use crate::model::engine::techniques::Pattern;
use crate::model::engine::{Conclusion, Evidence, Position};

impl Escape {
    /// The danger, which is the same for every way out of it.
    fn warn(&self, position: &Position) -> Evidence {
        let Danger { rectangle, digits, roof, extras } = self.danger;
        let (corners, floor) = (rectangle.corners(), self.danger.floor());
        let filled = floor - position.empty_cells();
        let evidence = Evidence::of(position.candidates_among(corners, digits))
            .contrasting(position.candidates_among(roof, extras))
            .leaning_on(filled)
            .say(format!(
                "{} lie in two rows, two columns and two boxes, and none of them was given.",
                and(corners.iter())
            ))
            .say(format!(
                "If they held only {}, the two digits could trade places to give a second solution, \
                 and this puzzle has just one.",
                and(digits.iter())
            ));
        let (floor, digits) = (and(floor.iter()), or(digits.iter()));
        evidence.say(if filled.is_empty() {
            format!("{floor} can only be {digits}.")
        } else {
            format!("{floor} are already {digits}.")
        })
    }
}

impl Pattern for Escape {
    fn effort(&self) -> usize {
        match self.way {
            Way::LoneCorner => 0,
            Way::LoneExtra(_) => 1,
            Way::Confined(..) => 2,
            Way::Crossed(..) | Way::Hidden(..) => 3,
            Way::Subset(_, cells) => 3 + cells.len(),
        }
    }

    fn conclusion(&self) -> Conclusion {
        Conclusion::Remove(self.victims)
    }

    fn argue(&self, position: &Position) -> Evidence {
        let (Danger { roof, .. }, warning) = (self.danger, self.warn(position));
        let any_roof = or(roof.iter());
        let evidence = match self.way {
            Way::LoneCorner => warning.say(format!("That leaves {any_roof} to be something else.")),
            Way::LoneExtra(extra) => {
                let holders = roof & position.places(extra);
                return warning
                    .say(format!("{any_roof} must be something else, and their one other candidate is {extra}."))
                    .say(pinch(holders, extra, self.victims.cells()));
            }
            Way::Subset(house, cells) => self.danger.argue_subset(warning, house, cells, position),
            Way::Confined(house, digit) => self.danger.argue_confined(warning, house, digit),
            Way::Crossed(shape, digit) => self.danger.argue_crossed(warning, shape, digit),
            Way::Hidden(corner, digit) => self.danger.argue_hidden(warning, corner, digit),
        };
        evidence.say(so(self.conclusion()))
    }
}

impl Danger {
    fn other_than(self, digit: Digit) -> String {
        or(self.digits.without(digit).iter())
    }

    fn argue_subset(
        self,
        warning: Evidence,
        house: House,
        cells: CellSet,
        position: &Position,
    ) -> Evidence {
        let (all, size) = (position.digits_in(cells) | self.extras, count(cells.len() + 1));
        let (any_roof, helpers, digits) =
            (or(self.roof.iter()), and(cells.iter()), and(all.iter()));
        warning
            .within([house])
            .contrasting(position.candidates_among(cells, all))
            .say(format!("So {any_roof} is something else: {}.", or(self.extras.iter())))
            .say(format!("That cell and {helpers} can then only hold {digits}."))
            .say(format!("That is {size} digits for {size} cells of {house}, which uses them up."))
    }

    fn argue_confined(self, warning: Evidence, house: House, digit: Digit) -> Evidence {
        let other = self.other_than(digit);
        warning.within([house]).say(confined(house, digit, self.roof)).say(format!(
            "If either were {other}, the other would be {digit}, and all four would hold just those."
        ))
    }

    fn argue_crossed(self, warning: Evidence, shape: Shape, digit: Digit) -> Evidence {
        let (any_roof, other) = (or(self.roof.iter()), self.other_than(digit));
        warning
            .within(self.lines(shape))
            .say(format!(
                "In {}, the {digit}s can only go in these corners.",
                houses(self.lines(shape).collect())
            ))
            .say(format!(
                "If {any_roof} were {digit}, both would be, and the other two would be {other}."
            ))
    }

    fn argue_hidden(self, warning: Evidence, corner: Cell, digit: Digit) -> Evidence {
        let lines = [Shape::Row, Shape::Column].map(|shape| corner.house(shape));
        let beside = and((self.rectangle.corners() & corner.peers()).iter());
        let (other, across) = (self.other_than(digit), self.rectangle.opposite(corner));
        warning
            .within(lines)
            .say(format!("In {}, the {digit}s can only go in these corners.", and(lines)))
            .say(format!(
                "If {corner} were {other}, {beside} would be {digit}, and {across} would be {other}."
            ))
    }
}
