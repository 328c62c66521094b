//! The list of lessons, and one lesson being read.

use std::ops::ControlFlow::Continue;

use super::{Screen, SelectList, practice};
use crate::model::board::Direction;
use crate::model::engine::generator::GenerateRequest;
use crate::model::engine::{Position, Step, Symmetry, ladder};
use crate::model::tutor::{Hint, Lesson, LessonEvent, LessonLogEntry, Pager};
use crate::model::{Action, Effect, Model, Notice, switching};

/// Every lesson.
pub type Contents = SelectList<&'static Lesson>;

/// A lesson, with its example worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The lesson.
    pub lesson: &'static Lesson,
    /// Its example.
    pub position: Position,
    /// The step to be seen there.
    pub step: Step,
    /// How far it has been read.
    pub pager: Pager,
}

/// Opens the lesson on what the player is looking at or, if that is no technique, the list.
pub(in crate::model) fn open(model: &mut Model) -> Vec<Effect> {
    let course = model.course();
    let hint = match &model.screen {
        Screen::Play => model.hint.as_ref(),
        Screen::Won => model.review.stalls.as_ref().map(|stalls| &stalls.selected().hint),
        screen => screen.hint(),
    };
    let hinted = hint.and_then(Hint::step).and_then(|step| course.lesson_on(step.technique));
    match (&model.screen, hinted) {
        (_, Some(lesson)) => return read(model, lesson),
        (Screen::Practice(practice), _) => return read(model, practice.lesson),
        (Screen::Contents(_), _) => model.go_back(),
        (Screen::Lesson(reading), _) => open_contents(model, Some(reading.lesson)),
        _ => open_contents(model, None),
    }
    Vec::new()
}

/// Opens the list at `selected`, or else at the first lesson that is not seen yet.
fn open_contents(model: &mut Model, selected: Option<&Lesson>) {
    let is_new = |lesson: &Lesson| model.record.count(LessonEvent::Seen, lesson) == 0;
    let is_preferred =
        |&lesson: &&Lesson| selected.map_or_else(|| is_new(lesson), |selected| selected == lesson);
    let contents = Contents::new(model.course().0.iter().collect(), is_preferred);
    model.show_board();
    model.go_to(Screen::Contents(contents));
}

/// Opens the list and, over it, the lesson if there is one.
pub(in crate::model) fn begin(model: &mut Model, lesson: Option<&'static Lesson>) -> Vec<Effect> {
    model.notice.take_if(|notice| *notice == Notice::Resumed);
    open_contents(model, lesson);
    lesson.map_or_else(Vec::new, |lesson| read(model, lesson))
}

fn read(model: &mut Model, lesson: &'static Lesson) -> Vec<Effect> {
    let (_, position) = lesson.example.prove();
    let step = ladder::next_step(&position, &|| Continue(())).expect("an example is not solved");
    model.go_to(Screen::Lesson(Box::new(Reading {
        lesson,
        position,
        step,
        pager: Pager::default(),
    })));
    let is_new = model.record.count(LessonEvent::Seen, lesson) == 0;
    is_new.then(|| record(model, LessonEvent::Seen, lesson)).into_iter().collect()
}

/// Adds to the player's record.
pub(super) fn record(model: &mut Model, event: LessonEvent, lesson: &Lesson) -> Effect {
    let milestone = LessonLogEntry(event, lesson.name.clone());
    model.record.add(milestone.clone());
    Effect::Record(milestone)
}

/// Starts a game that needs what `lesson` teaches. With no symmetry to keep, rare ones come sooner.
pub(super) fn play_whole(model: &mut Model, lesson: &Lesson) -> Vec<Effect> {
    let request = GenerateRequest {
        target: lesson.target(),
        symmetry: Symmetry::None,
        seed: model.random.next_seed(),
    };
    switching::request(model, request)
}

pub(in crate::model) fn act_in_contents(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Contents(contents) = &mut model.screen else { return Vec::new() };
    let selected = *contents.selected();
    match action {
        Action::Confirm => return read(model, selected),
        Action::WholePuzzle => return play_whole(model, selected),
        Action::Move(Direction::Left) | Action::Turn(Direction::Up) => {
            contents.leap(Direction::Up, |lesson| lesson.level)
        }
        Action::Move(Direction::Right) | Action::Turn(_) => {
            contents.leap(Direction::Down, |lesson| lesson.level)
        }
        Action::Move(direction) => contents.step(direction),
        _ => {}
    }
    Vec::new()
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Lesson(reading) = &mut model.screen else { return Vec::new() };
    let lesson = reading.lesson;
    match action {
        Action::Move(direction) | Action::Turn(direction) => reading.pager.turn(direction),
        Action::WholePuzzle => return play_whole(model, lesson),
        Action::Confirm if lesson.drills.is_empty() => {
            return begin(model, model.course().after(lesson));
        }
        Action::Confirm => practice::open(model, lesson),
        _ => {}
    }
    Vec::new()
}
