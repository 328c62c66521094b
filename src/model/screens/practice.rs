//! Drills, one after another. The game in play is left as it is.

use super::play::{Mode, Pen};
use super::{Screen, lessons};
use crate::model::board::{Candidate, Cell, Digit};
use crate::model::engine::{Attempt, Random, Step};
use crate::model::tutor::{Drill, DrillError, Hint, Lesson, LessonEvent, Pager};
use crate::model::{Action, Effect, Model};

/// A drill in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    /// The lesson that it belongs to.
    pub lesson: &'static Lesson,
    /// The drill.
    pub drill: Drill,
    /// Where the player is writing, and how.
    pub pen: Pen,
    /// The digit whose notes are picked out.
    pub focus: Option<Digit>,
    /// How it stands.
    pub stage: Stage,
    /// How far the text beside it has been read.
    pub pager: Pager,
    /// Whether there has been no hint and no false move.
    pub is_unaided: bool,
    /// Which of the lesson's positions it is.
    number: usize,
}

/// How a drill stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is looking.
    Looking,
    /// The next digit says what to focus on.
    Focusing,
    /// Their last move did not solve it.
    Missed(Attempt, DrillError),
    /// They are having a hint.
    Hinted(Hint),
    /// This step was found by this move, or else shown.
    Solved(Box<Step>, Option<Attempt>),
}

impl Practice {
    fn new(lesson: &'static Lesson, number: usize, random: &mut Random) -> Option<Self> {
        let number = number.checked_rem(lesson.drills.len())?;
        let drill = Drill::new(lesson.technique?, &lesson.drills[number].transformed(random));
        let cursor = drill.position.empty_cells().first().unwrap_or(Cell::at(0, 0));
        let pen =
            Pen { cursor, mode: if drill.is_placement() { Mode::Digits } else { Mode::Notes } };
        Some(Self {
            lesson,
            drill,
            pen,
            focus: None,
            stage: Stage::Looking,
            pager: Pager::default(),
            is_unaided: true,
            number,
        })
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.pager) = (stage, Pager::default());
    }

    fn attempt(&mut self, attempt: Attempt) {
        let stage = match self.drill.judge(attempt) {
            Ok(step) => Stage::Solved(Box::new(step.clone()), Some(attempt)),
            Err(miss) => Stage::Missed(attempt, miss),
        };
        self.is_unaided &= !matches!(stage, Stage::Missed(_, DrillError::Wrong(_)));
        self.enter(stage);
    }

    fn focus_on(&mut self, digit: Option<Digit>) {
        self.focus = digit;
        self.enter(Stage::Looking);
    }

    fn press_hint(&mut self) {
        self.is_unaided = false;
        let Stage::Hinted(hint) = &mut self.stage else {
            let (technique, position) =
                (std::slice::from_ref(self.drill.technique), self.drill.position.clone());
            return self.enter(Stage::Hinted(Hint::among(technique, position, self.pen.cursor)));
        };
        if hint.climb().is_break()
            && let Some(step) = hint.step().cloned()
        {
            self.enter(Stage::Solved(Box::new(step), None));
        }
    }
}

/// Starts a drill, or goes back to the one from which `lesson` was opened.
pub(super) fn open(model: &mut Model, lesson: &'static Lesson) {
    if let Some(Screen::Practice(_)) = model.beneath.last() {
        return model.go_back();
    }
    let first = model.random.below(lesson.drills.len());
    if let Some(practice) = Practice::new(lesson, first, &mut model.random) {
        model.go_to(Screen::Practice(Box::new(practice)));
    }
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Practice(practice) = &mut model.screen else { return Vec::new() };
    let (lesson, Pen { cursor, mode }) = (practice.lesson, practice.pen);
    match (action, &mut practice.stage) {
        (Action::Cancel, Stage::Hinted(_)) => practice.enter(Stage::Looking),
        (Action::Write(digit), Stage::Focusing) => practice.focus_on(Some(digit)),
        (Action::Focus | Action::Erase | Action::Cancel, Stage::Focusing) => {
            practice.focus_on(None)
        }
        (Action::Cancel, _) => model.go_back(),
        (Action::WholePuzzle, _) => return lessons::play_whole(model, lesson),
        (Action::Confirm, _) => {
            if let Some(next) = Practice::new(lesson, practice.number + 1, &mut model.random) {
                **practice = next;
            }
        }
        (Action::Turn(direction), Stage::Hinted(hint)) => hint.pager.turn(direction),
        (Action::Turn(direction), _) | (Action::Move(direction), Stage::Solved(..)) => {
            practice.pager.turn(direction)
        }
        (_, Stage::Solved(..)) => {}
        (Action::Hint, _) => practice.press_hint(),
        (Action::Focus, _) => practice.enter(Stage::Focusing),
        (Action::Write(digit), _) => {
            let attempt = if mode == Mode::Digits { Attempt::Place } else { Attempt::Strike };
            practice.attempt(attempt(Candidate::new(cursor, digit)));
            if practice.is_unaided && matches!(practice.stage, Stage::Solved(..)) {
                return vec![lessons::record(model, LessonEvent::Found, lesson)];
            }
        }
        _ => practice.pen.act(action, practice.drill.position.empty_cells()),
    }
    Vec::new()
}
