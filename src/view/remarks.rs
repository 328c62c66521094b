//! What the game has to say, in words.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use super::notices::{self, StatusMessage};
use super::{Appearance, words};
use crate::config::Role;
use crate::model::Model;
use crate::model::game::ColorTarget;
use crate::model::screens::Screen;
use crate::model::screens::kit::{Focus, Kit, Question};

/// Draws the most pressing remark on one line.
pub fn draw_line(model: &Model, appearance: &Appearance, area: Rect, canvas: &mut Canvas) {
    let Some(remark) = remarks(model, appearance).next() else { return };
    let forms = [format!(" {} ", remark.in_full()), format!(" {} ", remark.headline)];
    let text = forms.into_iter().find(|form| form.chars().count() <= area.width.into());
    let span = Span::styled(text.unwrap_or(remark.headline), appearance.theme.ink(remark.role));
    Line::from(span).centered().render(area, canvas);
}

/// As many remarks as fit whole in `area`, the most pressing first.
pub fn paragraphs(model: &Model, appearance: &Appearance, area: Rect) -> Vec<Line<'static>> {
    fit(remarks(model, appearance), appearance, area)
}

/// Every remark, whole.
pub fn sentences(model: &Model, appearance: &Appearance) -> Vec<String> {
    remarks(model, appearance).map(|remark| remark.in_full()).collect()
}

/// As many warnings as fit whole in `area`.
pub fn warnings(model: &Model, appearance: &Appearance, area: Rect) -> Vec<Line<'static>> {
    fit(remarks(model, appearance).filter(|remark| remark.role == Role::Warning), appearance, area)
}

fn fit(
    remarks: impl Iterator<Item = StatusMessage>,
    appearance: &Appearance,
    area: Rect,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for remark in remarks {
        let room = usize::from(area.height).saturating_sub(lines.len());
        let forms = [remark.in_full(), remark.headline.clone()];
        let mut forms = forms
            .iter()
            .map(|text| words::wrap(text, area.width, appearance.theme.ink(remark.role)));
        lines.extend(forms.find(|form| form.len() <= room).unwrap_or_default());
    }
    lines
}

fn remarks(model: &Model, appearance: &Appearance) -> impl Iterator<Item = StatusMessage> {
    let notice = model.notice().map(|notice| notices::remark(notice, appearance));
    let fault = model.save_fault().map(|cause| {
        StatusMessage::new(Role::Warning, "Not being saved.", format!("Cause: {cause}."))
    });
    let board = of_board(model, notice.is_none() && fault.is_none() && !appearance.is_plain);
    let mut remarks: Vec<StatusMessage> =
        [model.kit().question.map(of_question), notice, fault, board]
            .into_iter()
            .flatten()
            .collect();
    remarks.sort_by_key(|remark| remark.role != Role::Warning);
    remarks.into_iter()
}

fn of_board(model: &Model, has_room_for_rule: bool) -> Option<StatusMessage> {
    let game = model.game();
    if *model.screen() != Screen::Play || model.hint().is_some() {
        None
    } else if game.is_full_but_wrong() {
        Some(StatusMessage::new(
            Role::Warning,
            "The board is full, but not right yet.",
            "At least one digit is wrong.",
        ))
    } else if let Some(remark) = of_kit(model) {
        Some(remark)
    } else if game.history().moves().is_empty() && has_room_for_rule {
        Some(StatusMessage::new(Role::Muted, words::RULE, ""))
    } else {
        None
    }
}

fn of_question(question: Question) -> StatusMessage {
    let ask = |text: &str| StatusMessage::new(Role::Accent, text, "");
    match question {
        Question::Focus => ask("Focus on which digit?"),
        Question::Select => ask("Select the cells of which note?"),
        Question::Note => ask("Colour which note?"),
        Question::MarkColor(ColorTarget::Cell) => ask("Which colour?"),
        Question::MarkColor(ColorTarget::Note(digit)) => {
            ask(&format!("Which colour for the note {digit}?"))
        }
        Question::GiveUp => StatusMessage::new(Role::Warning, "Give up, and see the solution?", ""),
    }
}

/// The tools that are in use, if any.
fn of_kit(model: &Model) -> Option<StatusMessage> {
    let Kit { selected, focus: Focus { digit, is_on_pairs }, question, .. } = *model.kit();
    let (selected, savepoints) = (selected.cells().len(), model.game().history().savepoints());
    let has_no_pair = is_on_pairs && model.game().cells_with_two_notes().is_empty();
    let parts = [
        (selected > 0).then(|| format!("{selected} selected.")),
        digit.filter(|_| question != Some(Question::Focus)).map(|digit| format!("Focus: {digit}.")),
        is_on_pairs
            .then(|| if has_no_pair { "No cell has two notes." } else { "Pairs." }.to_owned()),
        (savepoints > 0).then(|| format!("{}.", words::counted(savepoints, "savepoint"))),
    ];
    let mut parts = parts.into_iter().flatten();
    Some(StatusMessage::new(Role::Muted, parts.next()?, Vec::from_iter(parts).join(" ")))
}
