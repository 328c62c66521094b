//! The one table of actions. Default keys, names in `config.toml`, footer and help all come from it.

use crate::model::Action;
use crate::model::board::{Digit, Direction};

/// An action, its name in `[keys]`, and its default keys.
#[derive(Debug)]
pub struct Binding {
    /// The action.
    pub action: Action,
    /// Its name in `[keys]`.
    pub name: &'static str,
    /// Its default keys. The footer shows the first.
    pub keys: &'static [&'static str],
}

/// An action, or a family of them that is explained as one.
#[derive(Debug)]
pub struct Command {
    /// A word for the footer.
    pub label: &'static str,
    /// A phrase for the help screen.
    pub description: &'static str,
    /// The actions.
    pub bindings: &'static [Binding],
}

/// Lists commands as `label description { name = [keys] => action, … }`.
macro_rules! commands {
    ($($label:literal $description:literal { $($name:literal = $keys:expr => $action:expr),+ $(,)? })*) => {
        &[$(Command {
            label: $label,
            description: $description,
            bindings: &[$(Binding { action: $action, name: $name, keys: &$keys }),+],
        }),*]
    };
}

const fn write(value: usize) -> Action {
    Action::Write(Digit::from_index(value - 1))
}

/// Every command, in the order of the help screen.
pub static COMMANDS: &[Command] = commands! {
    "move" "Move, wrapping round" {
        "left" = ["left", "h"] => Action::Move(Direction::Left),
        "down" = ["down", "j"] => Action::Move(Direction::Down),
        "up" = ["up", "k"] => Action::Move(Direction::Up),
        "right" = ["right", "l"] => Action::Move(Direction::Right),
    }
    "next" "Next empty cell" { "next-empty" = ["tab"] => Action::NextEmpty }
    "previous" "Previous empty cell" { "previous-empty" = ["shift-tab"] => Action::PreviousEmpty }
    "place" "Place a digit or note" {
        "digit-1" = ["1"] => write(1), "digit-2" = ["2"] => write(2), "digit-3" = ["3"] => write(3),
        "digit-4" = ["4"] => write(4), "digit-5" = ["5"] => write(5), "digit-6" = ["6"] => write(6),
        "digit-7" = ["7"] => write(7), "digit-8" = ["8"] => write(8), "digit-9" = ["9"] => write(9),
    }
    "erase" "Erase" { "erase" = ["x", "0", "backspace", "delete"] => Action::Erase }
    "notes" "Notes mode on and off" { "notes" = ["space"] => Action::ToggleNotes }
    "fill all" "Fill in all notes" { "fill-notes" = ["a"] => Action::FillNotes }
    "undo" "Undo" { "undo" = ["u"] => Action::Undo }
    "redo" "Redo" { "redo" = ["r"] => Action::Redo }
    "hint" "Hint, then more of it" { "hint" = ["i"] => Action::Hint }
    "read" "Read back and on" {
        "read-back" = [",", "pageup"] => Action::Turn(Direction::Up),
        "read-on" = [".", "pagedown"] => Action::Turn(Direction::Down),
    }
    "lessons" "Lessons and drills" { "lessons" = ["L"] => Action::Lessons }
    "puzzle" "A puzzle for a lesson" { "whole-puzzle" = ["w"] => Action::WholePuzzle }
    "pause" "Pause" { "pause" = ["p"] => Action::Pause }
    "clock" "Hide or show the clock" { "clock" = ["t"] => Action::ToggleClock }
    "new" "New game, or restart" { "new-game" = ["n"] => Action::NewGame }
    "games" "Your unfinished games" { "games" = ["g"] => Action::Games }
    "open" "Open a file of puzzles" { "open" = ["o"] => Action::Open }
    "copy" "Copy puzzle, position" { "copy" = ["y"] => Action::Copy }
    "clear" "Clear a typed puzzle" { "clear" = ["X"] => Action::Clear }
    "shift" "Shift typed cells" {
        "shift-back" = ["<"] => Action::Shift(Direction::Left),
        "shift-on" = [">"] => Action::Shift(Direction::Right),
    }
    "choose" "Choose from a list" { "confirm" = ["enter"] => Action::Confirm }
    "back" "Back, or end a hint" { "cancel" = ["esc"] => Action::Cancel }
    "help" "Help" { "help" = ["?"] => Action::Help }
    "suspend" "Suspend to the shell" { "suspend" = ["ctrl-z"] => Action::Suspend }
    "quit" "Save and quit" { "quit" = ["q", "ctrl-c"] => Action::Quit }
};

/// Every binding of every command.
pub fn bindings() -> impl Iterator<Item = &'static Binding> {
    COMMANDS.iter().flat_map(|command| command.bindings)
}

/// The command that `action` belongs to.
pub fn command_of(action: Action) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.bindings.iter().any(|binding| binding.action == action))
}
