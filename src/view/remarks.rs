//! What the game has to say, in words.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Look, keys, words};
use crate::config::Role;
use crate::model::engine::{Attempt, Conclusion};
use crate::model::game::{Edit, Slip};
use crate::model::screens::Screen;
use crate::model::screens::importing::MOST_OFFERED;
use crate::model::{Action, Model, Notice, Obstacle};

/// A headline that fits the narrowest screen, and more to add where there is room.
struct Remark {
    role: Role,
    headline: String,
    detail: String,
}

impl Remark {
    fn new(role: Role, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { role, headline: headline.into(), detail: detail.into() }
    }

    fn in_full(&self) -> String {
        format!("{} {}", self.headline, self.detail).trim_end().to_owned()
    }
}

/// Draws the most pressing remark on one line.
pub fn draw_line(model: &Model, look: &Look, area: Rect, buffer: &mut Buffer) {
    let Some(remark) = remarks(model, look).next() else { return };
    let forms = [format!(" {} ", remark.in_full()), format!(" {} ", remark.headline)];
    let text = forms.into_iter().find(|form| form.chars().count() <= area.width.into());
    let span = Span::styled(text.unwrap_or(remark.headline), look.theme.ink(remark.role));
    Line::from(span).centered().render(area, buffer);
}

/// As many remarks as fit whole in `area`, the most pressing first.
pub fn paragraphs(model: &Model, look: &Look, area: Rect) -> Vec<Line<'static>> {
    fit(remarks(model, look), look, area)
}

/// Every remark, whole.
pub fn sentences(model: &Model, look: &Look) -> Vec<String> {
    remarks(model, look)
        .filter(|remark| remark.headline != words::RULE)
        .map(|remark| remark.in_full())
        .collect()
}

/// As many warnings as fit whole in `area`.
pub fn warnings(model: &Model, look: &Look, area: Rect) -> Vec<Line<'static>> {
    fit(remarks(model, look).filter(|remark| remark.role == Role::Warning), look, area)
}

fn fit(remarks: impl Iterator<Item = Remark>, look: &Look, area: Rect) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for remark in remarks {
        let room = usize::from(area.height).saturating_sub(lines.len());
        let forms = [remark.in_full(), remark.headline.clone()];
        let mut forms =
            forms.iter().map(|text| words::wrap(text, area.width, look.theme.ink(remark.role)));
        lines.extend(forms.find(|form| form.len() <= room).unwrap_or_default());
    }
    lines
}

fn remarks(model: &Model, look: &Look) -> impl Iterator<Item = Remark> {
    let notice = model.notice().map(|notice| of_notice(notice, look));
    let fault = model
        .save_fault()
        .map(|cause| Remark::new(Role::Warning, "Not being saved.", format!("Cause: {cause}.")));
    let board = of_board(model, notice.is_none() && fault.is_none());
    let mut remarks: Vec<Remark> = [notice, fault, board].into_iter().flatten().collect();
    remarks.sort_by_key(|remark| remark.role != Role::Warning);
    remarks.into_iter()
}

fn of_board(model: &Model, has_nothing_else_to_say: bool) -> Option<Remark> {
    let game = model.game();
    if *model.screen() != Screen::Play || model.hint().is_some() {
        None
    } else if game.is_full_but_wrong() {
        Some(Remark::new(
            Role::Warning,
            "The board is full, but not right yet.",
            "At least one digit is wrong.",
        ))
    } else if game.history().moves().is_empty() && has_nothing_else_to_say {
        Some(Remark::new(Role::Muted, words::RULE, ""))
    } else {
        None
    }
}

fn of_notice(notice: &Notice, look: &Look) -> Remark {
    let aside = |headline: String| Remark::new(Role::Muted, headline, "");
    let warning = |headline: &str, detail: String| Remark::new(Role::Warning, headline, detail);
    match notice {
        Notice::StarterIsFixed => {
            warning("A starter cannot be changed.", "It is part of the puzzle.".into())
        }
        Notice::CellIsOccupied => warning("Erase the digit to write notes here.", String::new()),
        Notice::Undid(edit) => aside(format!("Undid {}.", describe(*edit))),
        Notice::Redid(edit) => aside(format!("Redid {}.", describe(*edit))),
        Notice::NothingToUndo => aside("Nothing to undo.".into()),
        Notice::NothingToRedo => aside("Nothing to redo.".into()),
        Notice::Concluded(conclusion) => match **conclusion {
            Conclusion::Place(_) => aside(format!("{conclusion}.")),
            Conclusion::Remove(_) => {
                Remark::new(Role::Muted, "Ruled out.", format!("{conclusion}."))
            }
        },
        Notice::Mended(Slip::Mistake { attempt: Attempt::Place(wrong), .. }) => {
            aside(format!("Erased the {} in {}.", wrong.digit, wrong.cell))
        }
        Notice::Mended(Slip::Mistake { attempt: Attempt::Strike(note), .. }) => {
            aside(format!("Put the {} back in {}.", note.digit, note.cell))
        }
        Notice::Mended(Slip::SparseNotes) => aside("Added the missing notes.".into()),
        Notice::Rewound(moves) => aside(format!("Took back {}.", words::counted(*moves, "move"))),
        Notice::Resumed => aside("Back where you left off.".into()),
        Notice::OldGameKept => {
            aside(match keys::main_key(look, Action::Games).filter(|_| !look.is_plain) {
                Some(key) => format!("Your last game is kept: press {key}."),
                None => "Your last game is kept.".into(),
            })
        }
        Notice::Needs(technique) => Remark::new(
            Role::Muted,
            format!("Needs: {}.", technique.title),
            "Your last game is kept.",
        ),
        Notice::NotRead(fault) => warning("No puzzle was read.", format!("Cause: {fault}.")),
        Notice::NotPlayable => warning("It cannot be played yet.", String::new()),
        Notice::ListCutShort => aside(format!("These are the first {MOST_OFFERED}.")),
        Notice::NotOpened(Obstacle::Gone) => {
            warning("That game is no longer there.", String::new())
        }
        Notice::NotOpened(Obstacle::InUse) => {
            warning("A saved game is open in another window.", "It was left alone.".into())
        }
        Notice::NotOpened(Obstacle::Damaged) => warning(
            "A saved game is damaged.",
            "It was left as it is, and is named when you quit.".into(),
        ),
        Notice::NotOpened(Obstacle::TooNew) => {
            warning("A saved game needs a newer ninefold.", "It was left as it is.".into())
        }
        Notice::Skipped(fault) => warning("A library puzzle was skipped.", format!("On {fault}.")),
        Notice::NotGenerated(failure) => {
            warning("No puzzle could be made.", format!("Cause: {failure}."))
        }
    }
}

fn describe(edit: Edit) -> String {
    match edit {
        Edit::Place(cell, digit) => format!("{digit} in {cell}"),
        Edit::ToggleNote(cell, digit) => format!("note {digit} in {cell}"),
        Edit::Erase(cell) => format!("erasing {cell}"),
        Edit::FillNotes => "filling in notes".to_owned(),
        Edit::Import => "the marks that came with the puzzle".to_owned(),
        Edit::RuleOut => "a hint's removals".to_owned(),
    }
}
