//! A finished game, as it stood after some move.

use ratatui::text::Span;

use crate::config::Role;
use crate::model::Model;
use crate::model::game::{MistakeCheck, Slip};
use crate::model::screens::play::{Mode, Pen};
use crate::model::screens::replay::Replay;
use crate::model::tutor::{Advice, Hint};
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::passage::Passage;
use crate::view::{Look, words};

use super::hint;

pub fn draw(replay: &Replay, model: &Model, look: &Look, layout: &Layout, canvas: &mut Canvas) {
    let Replay { game, shown, hint } = replay;
    let place = format!("{}/{}", replay.moves(), game.history().in_force().len());
    let passage = Passage::new("Moves", Span::styled(place, look.theme.ink(Role::Text)), look);
    let (passage, bookmark) = match hint {
        Some(hint) => (tell_hint(passage, hint), hint.bookmark),
        None => (tell_move(passage, replay), Default::default()),
    };
    let sentence = passage.draw(bookmark, model, layout.panel, canvas);
    let cursor = shown
        .history()
        .last_in_force()
        .and_then(|last| last.edit.cell())
        .filter(|_| hint.is_none());
    let pen = cursor.map(|cursor| Pen { cursor, mode: Mode::Digits });
    Scene::of_marks(
        shown,
        |cell| shown.standing(cell, MistakeCheck::Solution),
        pen,
        model.assists(),
    )
    .showing(hint.as_ref().and_then(|hint| hint::picture(hint, sentence)))
    .draw(look, layout, canvas);
}

fn tell_move<'a>(passage: Passage<'a>, replay: &Replay) -> Passage<'a> {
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

fn tell_hint<'a>(passage: Passage<'a>, hint: &Hint) -> Passage<'a> {
    let passage = passage.title(Role::Text, words::advice(&hint.advice));
    match &hint.advice {
        Advice::Step(step, _) => passage.argue(step),
        Advice::Slip(Slip::Mistake { attempt, refutation, .. }) => {
            passage.go_on(Role::Text, words::refuted(*attempt, *refutation))
        }
        Advice::Awaited(_) | Advice::Slip(Slip::SparseNotes) => passage,
    }
}
