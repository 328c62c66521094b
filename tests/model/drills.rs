use ninefold::formats::course::BUILT_IN;
use ninefold::model::board::{Candidate, CandidateSet};
use ninefold::model::engine::{Attempt, Conclusion, DeadEnd, Puzzle, Refutation};
use ninefold::model::screens::Screen;
use ninefold::model::screens::practice::{Practice, Stage};
use ninefold::model::tutor::{Drill, DrillError, LessonEvent, LessonLogEntry};
use ninefold::model::{Action, Effect, Model, Msg};

use crate::support::*;

fn practice(model: &Model) -> &Practice {
    let Screen::Practice(practice) = model.screen() else { panic!("{:?}", model.screen()) };
    practice
}

fn try_out(model: &mut Model, Candidate { cell, digit }: Candidate) -> Vec<Effect> {
    let arrows = route(practice(model).pen.cursor, cell);
    send(model, arrows.into_iter().chain([Msg::Act(Action::Write(digit))]))
}

/// What the instances of the technique place or, if it is not one that places, remove.
fn answers(drill: &Drill) -> CandidateSet {
    let is_asked_for = |conclusion: &&Conclusion| {
        matches!(conclusion, Conclusion::Place(_)) == drill.is_placement()
    };
    drill
        .technique
        .conclusions(&drill.position)
        .iter()
        .filter(is_asked_for)
        .map(Conclusion::candidates)
        .collect()
}

fn truths(drill: &Drill) -> CandidateSet {
    let puzzle = Puzzle::prove(*drill.position.board()).unwrap();
    let truths: CandidateSet =
        puzzle.solution().placements().map(|(cell, digit)| Candidate { cell, digit }).collect();
    truths & *drill.position.all_candidates()
}

fn drill_of(name: &str) -> Drill {
    let lesson = BUILT_IN.lesson_named(name).unwrap();
    Drill::new(lesson.technique.unwrap(), &lesson.example)
}

#[test]
fn in_every_drill_any_one_conclusion_of_any_instance_counts_with_the_keys_as_they_start() {
    for lesson in BUILT_IN.0.iter().filter(|lesson| !lesson.drills.is_empty()) {
        let mut start = after([learn(&lesson.name), CONFIRM]);
        for _ in &lesson.drills {
            for answer in answers(&practice(&start).drill).iter() {
                let mut model = start.clone();
                let effects = try_out(&mut model, answer);
                let Stage::Solved(step, _) = &practice(&model).stage else {
                    panic!("{}: {answer:?}", lesson.name)
                };
                assert_eq!(Some(step.technique), lesson.technique);
                assert_eq!(
                    effects,
                    [Effect::Record(LessonLogEntry(LessonEvent::Found, lesson.name.clone()))]
                );
            }
            send(&mut start, [CONFIRM]);
        }
    }
}

#[test]
fn every_other_strike_is_told_to_be_false_or_true_but_unjustified() {
    let drill = drill_of("swordfish");
    for candidate in (*drill.position.all_candidates() - answers(&drill)).iter() {
        let verdict = drill.judge(Attempt::Strike(candidate));
        let is_false_move = truths(&drill).contains(candidate);
        assert!(if is_false_move {
            matches!(verdict, Err(DrillError::Wrong(_)))
        } else {
            verdict == Err(DrillError::Unjustified)
        });
    }
}

#[test]
fn placing_the_single_that_a_removal_leaves_counts_and_any_other_true_digit_does_not() {
    let drill = drill_of("unique-rectangle");
    let verdict =
        |name, value| drill.judge(Attempt::Place(Candidate::new(cell(name), digit(value))));
    assert!(verdict("r1c2", 5).is_ok());
    let far_off = truths(&drill).digits_in(cell("r9c9")).sole().unwrap();
    assert_eq!(
        drill.judge(Attempt::Place(Candidate::new(cell("r9c9"), far_off))),
        Err(DrillError::Unjustified)
    );
}

#[test]
fn a_false_move_is_told_why() {
    let drill = drill_of("hidden-single-box");
    let verdict =
        |name, value| drill.judge(Attempt::Place(Candidate::new(cell(name), digit(value))));
    assert_eq!(verdict("r9c5", 8), Err(DrillError::Wrong(Refutation::Clash(cell("r7c5")))));
    assert_eq!(
        verdict("r1c2", 2),
        Err(DrillError::Wrong(Refutation::DeadEnd(DeadEnd::Cell(cell("r1c6")), board(""))))
    );
    assert_eq!(verdict("r1c1", 2), Err(DrillError::Filled));
}

#[test]
fn a_hint_or_a_false_move_means_that_it_was_not_found_unaided() {
    let start = after([learn("pointing"), CONFIRM]);
    let drill = practice(&start).drill.clone();
    let [answer, truth] =
        [answers(&drill), truths(&drill)].map(|candidates| candidates.iter().next().unwrap());
    let [mut hinted, mut mistaken, mut shown] = [start.clone(), start.clone(), start];
    send(&mut hinted, [HINT, CANCEL]);
    try_out(&mut mistaken, truth);
    let effects = [
        try_out(&mut hinted, answer),
        try_out(&mut mistaken, answer),
        send(&mut shown, vec![HINT; 4]),
    ];
    assert_eq!(effects, [[], [], []]);
    assert!(
        [hinted, mistaken, shown]
            .iter()
            .all(|model| matches!(practice(model).stage, Stage::Solved(..)))
    );
}

#[test]
fn the_lesson_can_be_read_again_from_a_drill_which_is_then_as_it_was() {
    let start = after([learn("x-wing"), CONFIRM, DOWN, HINT]);
    for way_back in [CANCEL, CONFIRM] {
        let mut model = start.clone();
        send(&mut model, [LESSONS]);
        assert!(matches!(model.screen(), Screen::Lesson(_)));
        send(&mut model, [way_back]);
        assert_eq!(practice(&model), practice(&start));
    }
}

#[test]
fn a_digit_after_the_focus_key_is_no_answer() {
    let mut model = after([Msg::Learn(BUILT_IN.lesson_named("x-wing")), CONFIRM]);
    send(&mut model, keys("f 4"));
    assert_eq!(
        (practice(&model).focus, &practice(&model).stage),
        (Some(digit(4)), &Stage::Looking)
    );
    send(&mut model, keys("f esc"));
    assert_eq!(practice(&model).focus, None);
}
