//! Which keys the footer offers on each screen, the most useful first, and what it calls them there.

use crate::model::Action::{self, *};
use crate::model::Model;
use crate::model::board::{Digit, Direction};
use crate::model::engine::Diagnosis;
use crate::model::game::Surface;
use crate::model::screens::Screen;
use crate::model::screens::games::Games;
use crate::model::screens::kit::{Focus, Question};
use crate::model::screens::play::Mode;
use crate::model::screens::practice::{Practice, Stage};
use crate::model::tutor::{self, Rung};

const MOVE: Action = Move(Direction::Down);
const WRITE: Action = Write(Digit::from_index(0));
const TURN: Action = Turn(Direction::Down);

/// An action, and its label if that is more particular here than the table's.
#[derive(Clone, Copy)]
pub struct Offer {
    pub action: Action,
    pub label: Option<&'static str>,
}

/// Lists offers as `action`, each with `=> label` and `, if condition` as needed, parted by `;`.
macro_rules! offers {
    ($($action:expr $(=> $label:expr)? $(, if $condition:expr)?);*) => {
        [$((true $(&& $condition)?).then(|| Offer { action: $action, label: None $(.or(Some($label)))? })),*]
            .into_iter().flatten().collect()
    };
}

pub fn on_screen(model: &Model) -> Vec<Offer> {
    match model.screen() {
        Screen::Play => on_board(model),
        Screen::Paused => offers![Pause => "resume"; NewGame; Action::Games; Help; Quit],
        Screen::Won => after_game(model),
        Screen::Replay(replay) => {
            let has_step = replay.hint.as_ref().and_then(tutor::Hint::step).is_some();
            let hint = if replay.hint.is_some() { "hide" } else { "hint" };
            offers![
                Lessons => "lesson", if has_step; MOVE => "step"; Hint => hint; PlayAgain; Cancel; Quit
            ]
        }
        Screen::Menu(_) => offers![MOVE; Confirm => "start"; Cancel],
        Screen::Daily(_) => {
            offers![MOVE => "level, day"; TURN => "week"; Confirm => "play"; Cancel]
        }
        Screen::Games(games) => in_games(games),
        Screen::Statistics(_) => offers![MOVE => "level"; NextEmpty => "games"; Cancel],
        Screen::Picking(_) => offers![MOVE; Confirm => "play"; Cancel],
        Screen::Editor => {
            let is_sound = matches!(model.draft().diagnosis, Some(Diagnosis::Sound(_)));
            offers![
                Confirm => "play", if is_sound; Undo; Erase; Shift(Direction::Left); Clear; MOVE;
                Cancel; Quit
            ]
        }
        Screen::Prompt(_) => offers![Confirm => "open"; Cancel],
        Screen::Sharing(_) => offers![Copy => "copy the next"; Cancel; Quit],
        Screen::Help(_) => offers![MOVE => "more keys"; Cancel; Quit],
        Screen::Generating(_) | Screen::Listing(_) => offers![Cancel; Quit],
        Screen::Contents(_) => offers![Confirm => "open"; MOVE; WholePuzzle; Cancel; Quit],
        Screen::Lesson(reading) => {
            let next = if reading.lesson.drills.is_empty() { "next lesson" } else { "practise" };
            offers![Confirm => next; WholePuzzle; MOVE => "read"; Lessons; Cancel; Quit]
        }
        Screen::Practice(practice) => in_drill(practice),
    }
}

fn on_board(model: &Model) -> Vec<Offer> {
    let (kit, history, mode) = (model.kit(), model.game().history(), model.pen().mode);
    let (write, other_mode) =
        if mode == Mode::Notes { ("note", "digits") } else { ("place", "notes") };
    let (has_moves, has_digit) = (history.last_in_force().is_some(), kit.focus.digit.is_some());
    match (kit.question, model.hint()) {
        (Some(question), _) => in_question(question),
        (_, Some(hint)) => offers![
            Hint => next_rung(hint), if hint.query().is_none();
            Confirm => "rewind", if hint.is_about_mistake();
            Lessons => "lesson", if hint.step().is_some();
            MOVE; WRITE => write; ToggleNotes => other_mode; Cancel => "close"; Quit
        ],
        _ if !kit.selected.cells().is_empty() => offers![
            WRITE => write; Color; Erase;
            Select => if kit.selected.is_gathering() { "stop adding" } else { "add, drop" };
            StrikeFocused, if has_digit; Undo, if has_moves; Cancel => "let go"; Quit
        ],
        _ if kit.focus != Focus::default() => offers![
            PlaceFocused, if has_digit; StrikeFocused, if has_digit; NextEmpty;
            StepFocus(Direction::Right); Color; Pairs; SelectNoted; Undo, if has_moves;
            Cancel => "end"; Quit
        ],
        _ => offers![
            MOVE, if mode == Mode::Digits && !has_moves; WRITE => write;
            Hint, if mode == Mode::Digits; ToggleNotes => other_mode;
            FillNotes, if mode == Mode::Notes; Hint, if mode == Mode::Notes;
            Return, if history.savepoints() > 0;
            Undo, if has_moves; Erase, if has_moves; Redo, if history.undone() > 0;
            NewGame; Lessons; Pause; Action::Games; Action::Focus; Help; Quit
        ],
    }
}

fn in_question(question: Question) -> Vec<Offer> {
    match question {
        Question::Focus => {
            offers![WRITE => "digit"; StepFocus(Direction::Right) => "step"; Confirm => "keep"; Cancel]
        }
        Question::Select => offers![WRITE => "note"; Cancel],
        Question::Note => offers![WRITE => "note"; Color => "cell"; Cancel],
        Question::Tint(surface) => {
            offers![Erase => "none"; Color => if surface == Surface::Cell { "a note" } else { "cell" }; Cancel]
        }
        Question::GiveUp => offers![Confirm => "give up"; Cancel => "play on"],
    }
}

fn next_rung(hint: &tutor::Hint) -> &'static str {
    if hint.rung == Rung::Why { "apply" } else { "more" }
}

fn after_game(model: &Model) -> Vec<Offer> {
    let has_stalls = model.review().stalls.is_some();
    offers![
        Confirm => if has_stalls { "next" } else { "next puzzle" };
        Undo, if model.game().is_given_up(); Hint => "see stall", if has_stalls;
        Lessons => if has_stalls { "its lesson" } else { "lessons" };
        Move(Direction::Left) => "replay"; NewGame; Action::Games; Help; Quit
    ]
}

fn in_games(games: &Games) -> Vec<Offer> {
    if games.is_deleting {
        return offers![Confirm => "delete"; Cancel => "keep"];
    }
    let open = if games.list.selected().is_unfinished() { "resume" } else { "replay" };
    offers![Confirm => open; Erase => "delete"; PlayAgain => "play again"; NextEmpty => "stats"; Cancel]
}

fn in_drill(practice: &Practice) -> Vec<Offer> {
    let (write, other_mode) =
        if practice.pen.mode == Mode::Notes { ("strike", "digits") } else { ("place", "notes") };
    let (hint, cancel) = match &practice.stage {
        Stage::Solved(..) => return offers![Confirm => "another"; WholePuzzle; Cancel; Quit],
        Stage::Focusing => return offers![WRITE => "digit"; Cancel => "none"],
        Stage::Hinted(hint) => (next_rung(hint), "close"),
        Stage::Looking | Stage::Missed(..) => ("hint", "back"),
    };
    offers![
        Hint => hint; Action::Focus, if practice.lesson.shows_notes; WRITE => write;
        Confirm => "skip"; WholePuzzle; ToggleNotes => other_mode; MOVE; Cancel => cancel; Quit
    ]
}
