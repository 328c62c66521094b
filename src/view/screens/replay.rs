//! A finished game, as it stood after some move.

use ratatui::text::Span;

use crate::config::Role;
use crate::model::Model;
use crate::model::game::{MarkError, MistakeCheck};
use crate::model::screens::play::{Mode, Pen};
use crate::model::screens::replay::Replay;
use crate::model::tutor::{Hint, HintContent};
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::passage::PagedText;
use crate::view::{Appearance, words};

use super::hint;

pub fn draw(
    replay: &Replay,
    model: &Model,
    appearance: &Appearance,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let Replay { game, shown, hint } = replay;
    let place = format!("{}/{}", replay.moves(), game.history().in_force().len());
    let passage =
        PagedText::new("Moves", Span::styled(place, appearance.theme.ink(Role::Text)), appearance);
    let (passage, pager) = match hint {
        Some(hint) => (tell_hint(passage, hint), hint.pager),
        None => (tell_move(passage, replay), Default::default()),
    };
    let sentence = passage.draw(pager, model, layout.panel, canvas);
    let cursor = shown
        .history()
        .last_in_force()
        .and_then(|last| last.edit.cell())
        .filter(|_| hint.is_none());
    let pen = cursor.map(|cursor| Pen { cursor, mode: Mode::Digits });
    Scene::of_marks(
        shown,
        |cell| shown.digit_status(cell, MistakeCheck::Solution),
        pen,
        model.assists(),
    )
    .showing(hint.as_ref().and_then(|hint| hint::overlay(hint, sentence)))
    .draw(appearance, layout, canvas);
}

fn tell_move<'a>(passage: PagedText<'a>, replay: &Replay) -> PagedText<'a> {
    let passage = passage.go_on(Role::Muted, words::level(replay.game.deal().level));
    let passage = match replay.shown.history().last_in_force() {
        None => passage.title(Role::Text, "The start"),
        Some(last) => passage
            .title(Role::Text, format!("At {}", words::clock(last.clock)))
            .go_on(Role::Text, words::edit(last.edit)),
    };
    match replay.game.history().in_force().get(replay.moves()) {
        Some(_) => passage.say(Role::Muted, "{hint} shows what there was to find here."),
        None if replay.game.is_given_up() => passage,
        None => passage.title(Role::Success, "Solved"),
    }
}

fn tell_hint<'a>(passage: PagedText<'a>, hint: &Hint) -> PagedText<'a> {
    let passage = passage.title(Role::Text, words::advice(&hint.advice));
    match &hint.advice {
        HintContent::Step(step, _) => passage.argue(step),
        HintContent::MarkError(MarkError::Mistake { attempt, refutation, .. }) => {
            passage.go_on(Role::Text, words::refuted(*attempt, *refutation))
        }
        HintContent::Awaited(_) | HintContent::MarkError(MarkError::SparseNotes) => passage,
    }
}
