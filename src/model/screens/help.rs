//! The list of keys.

use crate::model::action::Action;
use crate::model::request::Request;
use crate::model::tutor::Pager;

/// The help screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// Which page is open.
    pub pager: Pager,
}

impl Help {
    pub(in crate::model) fn act(&mut self, action: Action) -> Vec<Request> {
        match action {
            Action::Move(direction) | Action::TurnPage(direction) => self.pager.turn(direction),
            Action::Confirm | Action::Cancel => return vec![Request::Back],
            _ => return vec![Request::Unhandled],
        }
        Vec::new()
    }
}
