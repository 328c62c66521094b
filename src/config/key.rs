//! Keys, normalised so that a key is the same however the terminal or the config file spells it.

use std::fmt;
use std::str::FromStr;

use crokey::OneToThree;
use crossterm::event::{KeyCode, KeyModifiers};

/// A key with its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

/// Text that names no key.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(r#"expected a key, such as "u", "U", "ctrl-u", "alt-left", "space" or "f2""#)]
pub struct NoSuchKey;

impl Key {
    /// The key that a terminal reports as `code` and `modifiers`.
    pub fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let is_control = modifiers == KeyModifiers::CONTROL;
        let (code, modifiers) = match code {
            // A terminal sends the same byte for each of these as for the named key.
            KeyCode::Char('h') if is_control => (KeyCode::Backspace, KeyModifiers::NONE),
            KeyCode::Char('i') if is_control => (KeyCode::Tab, KeyModifiers::NONE),
            KeyCode::Char('m') if is_control => (KeyCode::Enter, KeyModifiers::NONE),
            KeyCode::Char('[') if is_control => (KeyCode::Esc, KeyModifiers::NONE),
            // The character already says what Shift did, and French keyboards need Shift for
            // digits.
            KeyCode::Char(_) => (code, modifiers - KeyModifiers::SHIFT),
            KeyCode::BackTab => (KeyCode::Tab, modifiers | KeyModifiers::SHIFT),
            _ => (code, modifiers),
        };
        Self { code, modifiers }
    }

    /// The key's code, if no modifier is held.
    pub fn unmodified(self) -> Option<KeyCode> {
        self.modifiers.is_empty().then_some(self.code)
    }

    /// The character that the key types, if no modifier is held.
    pub fn character(self) -> Option<char> {
        self.unmodified()?.as_char()
    }

    /// This key with its letter, if it is one, in lower case.
    pub fn to_lowercase(self) -> Self {
        let letter = self.code.as_char().and_then(|symbol| symbol.to_lowercase().next());
        letter.map_or(self, |letter| Self::new(KeyCode::Char(letter), self.modifiers))
    }

    /// The key's name for a message, unless it is a control character, an invisible one or a lone accent.
    pub fn printable_name(self) -> Option<String> {
        let is_printable =
            |symbol: char| symbol.is_ascii_punctuation() || symbol.escape_debug().len() == 1;
        self.code.as_char().is_none_or(is_printable).then(|| self.words().join("+"))
    }

    /// The names of the modifiers and then of the key, as printed on a keyboard.
    pub fn words(self) -> Vec<String> {
        const MODIFIERS: [(KeyModifiers, &str); 4] = [
            (KeyModifiers::CONTROL, "Ctrl"),
            (KeyModifiers::SUPER, "Cmd"),
            (KeyModifiers::ALT, "Alt"),
            (KeyModifiers::SHIFT, "Shift"),
        ];
        let name = match self.code {
            KeyCode::Char(' ') => "Space".to_owned(),
            KeyCode::Char(symbol) if self.modifiers == KeyModifiers::CONTROL => {
                symbol.to_uppercase().collect()
            }
            KeyCode::Char(symbol) => symbol.to_string(),
            KeyCode::F(number) => format!("F{number}"),
            // `Debug` gives the same name on every system, which crossterm's `Display` does not.
            named => format!("{named:?}"),
        };
        let held = MODIFIERS.iter().filter(|(modifier, _)| self.modifiers.contains(*modifier));
        held.map(|(_, word)| (*word).to_owned()).chain([name]).collect()
    }
}

impl From<char> for Key {
    fn from(symbol: char) -> Self {
        Self::new(KeyCode::Char(symbol), KeyModifiers::NONE)
    }
}

impl FromStr for Key {
    type Err = NoSuchKey;

    fn from_str(text: &str) -> Result<Self, NoSuchKey> {
        // crokey would read "U" as "u", and not read "é" at all.
        if let Ok(symbol) = text.parse::<char>() {
            return if symbol.is_control() { Err(NoSuchKey) } else { Ok(symbol.into()) };
        }
        // The screen shows "Ctrl+Z", so that spelling is accepted as well as "ctrl-z".
        let (modifiers, last) =
            text.split_at(text.floor_char_boundary(text.len().saturating_sub(1)));
        let parsed =
            crokey::parse(&(modifiers.replace(['+', '_'], "-") + last)).map_err(|_| NoSuchKey)?;
        let OneToThree::One(code) = parsed.codes else { return Err(NoSuchKey) };
        Ok(Self::new(code, parsed.modifiers))
    }
}

/// The key's name in `[keys]`.
impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = self.words().join("-");
        match (self.code, self.modifiers) {
            (KeyCode::Char(symbol), KeyModifiers::NONE) if symbol != ' ' => symbol.fmt(formatter),
            (KeyCode::Char(symbol), _) if symbol.is_uppercase() => {
                write!(formatter, "shift-{}", name.to_lowercase())
            }
            _ => name.to_lowercase().fmt(formatter),
        }
    }
}
