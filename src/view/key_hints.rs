//! Which keys the footer offers on each screen, the most useful first, and what it calls them there.

use crate::model::Action::{self, *};
use crate::model::Model;
use crate::model::board::{Digit, Direction};
use crate::model::engine::Diagnosis;
use crate::model::game::ColorTarget;
use crate::model::screens::Screen;
use crate::model::screens::games::Games;
use crate::model::screens::kit::{Focus, Question};
use crate::model::screens::play::Mode;
use crate::model::screens::practice::{Practice, Stage};
use crate::model::tutor::{self, HintStage};

const MOVE: Action = Move(Direction::Down);
const WRITE: Action = Write(Digit::from_index(0));
const TURN: Action = Turn(Direction::Down);

/// An action, and its label if that is more particular here than the table's.
#[derive(Clone, Copy)]
pub struct KeyHint {
    pub action: Action,
    pub label: Option<&'static str>,
}

/// Lists offers as `action`, each with `=> label` and `, if condition` as needed, parted by `;`.
macro_rules! key_hints {
    ($($action:expr $(=> $label:expr)? $(, if $condition:expr)?);*) => {
        [$((true $(&& $condition)?).then(|| KeyHint { action: $action, label: None $(.or(Some($label)))? })),*]
            .into_iter().flatten().collect()
    };
}

pub fn on_screen(model: &Model) -> Vec<KeyHint> {
    match model.screen() {
        Screen::Play => on_board(model),
        Screen::Paused => key_hints![Pause => "resume"; NewGame; Action::Games; Help; Quit],
        Screen::Won => after_game(model),
        Screen::Replay(replay) => {
            let has_step = replay.hint.as_ref().and_then(tutor::Hint::step).is_some();
            let hint = if replay.hint.is_some() { "hide" } else { "hint" };
            key_hints![
                Lessons => "lesson", if has_step; MOVE => "step"; Hint => hint; PlayAgain; Cancel; Quit
            ]
        }
        Screen::Menu(_) => key_hints![MOVE; Confirm => "start"; Cancel],
        Screen::Daily(_) => {
            key_hints![MOVE => "level, day"; TURN => "week"; Confirm => "play"; Cancel]
        }
        Screen::Games(games) => in_games(games),
        Screen::Statistics(_) => key_hints![MOVE => "level"; NextEmpty => "games"; Cancel],
        Screen::Picking(_) => key_hints![MOVE; Confirm => "play"; Cancel],
        Screen::Editor => {
            let is_sound = matches!(model.draft().diagnosis, Some(Diagnosis::Valid(_)));
            key_hints![
                Confirm => "play", if is_sound; Undo; Erase; Shift(Direction::Left); Clear; MOVE;
                Cancel; Quit
            ]
        }
        Screen::Prompt(_) => key_hints![Confirm => "open"; Cancel],
        Screen::Sharing(_) => key_hints![Copy => "copy the next"; Cancel; Quit],
        Screen::Help(_) => key_hints![MOVE => "more keys"; Cancel; Quit],
        Screen::Generating(_) | Screen::Listing(_) => key_hints![Cancel; Quit],
        Screen::Contents(_) => key_hints![Confirm => "open"; MOVE; WholePuzzle; Cancel; Quit],
        Screen::Lesson(reading) => {
            let next = if reading.lesson.drills.is_empty() { "next lesson" } else { "practise" };
            key_hints![Confirm => next; WholePuzzle; MOVE => "read"; Lessons; Cancel; Quit]
        }
        Screen::Practice(practice) => in_drill(practice),
    }
}

fn on_board(model: &Model) -> Vec<KeyHint> {
    let (kit, history, mode) = (model.kit(), model.game().history(), model.pen().mode);
    let (write, other_mode) =
        if mode == Mode::Notes { ("note", "digits") } else { ("place", "notes") };
    let (has_moves, has_digit) = (history.last_in_force().is_some(), kit.focus.digit.is_some());
    match (kit.question, model.hint()) {
        (Some(question), _) => in_question(question),
        (_, Some(hint)) => key_hints![
            Hint => next_rung(hint), if hint.query().is_none();
            Confirm => "rewind", if hint.is_about_mistake();
            Lessons => "lesson", if hint.step().is_some();
            MOVE; WRITE => write; ToggleNotes => other_mode; Cancel => "close"; Quit
        ],
        _ if !kit.selected.cells().is_empty() => key_hints![
            WRITE => write; Color; Erase;
            Select => if kit.selected.is_gathering() { "stop adding" } else { "add, drop" };
            StrikeFocused, if has_digit; Undo, if has_moves; Cancel => "let go"; Quit
        ],
        _ if kit.focus != Focus::default() => key_hints![
            PlaceFocused, if has_digit; StrikeFocused, if has_digit; NextEmpty;
            StepFocus(Direction::Right); Color; Pairs; SelectNoted; Undo, if has_moves;
            Cancel => "end"; Quit
        ],
        _ => key_hints![
            MOVE, if mode == Mode::Digits && !has_moves; WRITE => write;
            Hint, if mode == Mode::Digits; ToggleNotes => other_mode;
            FillNotes, if mode == Mode::Notes; Hint, if mode == Mode::Notes;
            Return, if history.savepoints() > 0;
            Undo, if has_moves; Erase, if has_moves; Redo, if history.undone() > 0;
            NewGame; Lessons; Pause; Action::Games; Action::Focus; Help; Quit
        ],
    }
}

fn in_question(question: Question) -> Vec<KeyHint> {
    match question {
        Question::Focus => {
            key_hints![WRITE => "digit"; StepFocus(Direction::Right) => "step"; Confirm => "keep"; Cancel]
        }
        Question::Select => key_hints![WRITE => "note"; Cancel],
        Question::Note => key_hints![WRITE => "note"; Color => "cell"; Cancel],
        Question::MarkColor(surface) => {
            key_hints![Erase => "none"; Color => if surface == ColorTarget::Cell { "a note" } else { "cell" }; Cancel]
        }
        Question::GiveUp => key_hints![Confirm => "give up"; Cancel => "play on"],
    }
}

fn next_rung(hint: &tutor::Hint) -> &'static str {
    if hint.stage == HintStage::Why { "apply" } else { "more" }
}

fn after_game(model: &Model) -> Vec<KeyHint> {
    let has_stalls = model.review().stalls.is_some();
    key_hints![
        Confirm => if has_stalls { "next" } else { "next puzzle" };
        Undo, if model.game().is_given_up(); Hint => "see stall", if has_stalls;
        Lessons => if has_stalls { "its lesson" } else { "lessons" };
        Move(Direction::Left) => "replay"; NewGame; Action::Games; Help; Quit
    ]
}

fn in_games(games: &Games) -> Vec<KeyHint> {
    if games.is_deleting {
        return key_hints![Confirm => "delete"; Cancel => "keep"];
    }
    let open = if games.list.selected().is_unfinished() { "resume" } else { "replay" };
    key_hints![Confirm => open; Erase => "delete"; PlayAgain => "play again"; NextEmpty => "stats"; Cancel]
}

fn in_drill(practice: &Practice) -> Vec<KeyHint> {
    let (write, other_mode) =
        if practice.pen.mode == Mode::Notes { ("strike", "digits") } else { ("place", "notes") };
    let (hint, cancel) = match &practice.stage {
        Stage::Solved(..) => return key_hints![Confirm => "another"; WholePuzzle; Cancel; Quit],
        Stage::Focusing => return key_hints![WRITE => "digit"; Cancel => "none"],
        Stage::Hinted(hint) => (next_rung(hint), "close"),
        Stage::Looking | Stage::Missed(..) => ("hint", "back"),
    };
    key_hints![
        Hint => hint; Action::Focus, if practice.lesson.shows_notes; WRITE => write;
        Confirm => "skip"; WholePuzzle; ToggleNotes => other_mode; MOVE; Cancel => cancel; Quit
    ]
}
