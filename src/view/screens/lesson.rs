//! A lesson, beside its example.

use ratatui::text::Span;

use crate::config::Role;
use crate::model::Model;
use crate::model::screens::lessons::Reading;
use crate::view::Appearance;
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::overlay::HintOverlay;
use crate::view::passage::PagedText;

pub fn draw(
    reading: &Reading,
    model: &Model,
    appearance: &Appearance,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let Reading { lesson, position, step, pager } = reading;
    let level = lesson.level.map(|level| format!("level {}", level.number())).unwrap_or_default();
    let how = if lesson.level.is_some() { "How to spot it" } else { "How to do it" };
    let next = match model.course().after(lesson) {
        _ if !lesson.drills.is_empty() => "the drills",
        Some(_) => "the next lesson",
        None => "the list",
    };
    let passage = PagedText::new(
        "Lesson",
        Span::styled(level, appearance.theme.ink(Role::Muted)),
        appearance,
    )
    .title(Role::Text, &lesson.title)
    .go_on(Role::Text, &lesson.what)
    .title(Role::Accent, "Why it works")
    .go_on(Role::Text, &lesson.why)
    .title(Role::Accent, how)
    .go_on(Role::Text, &lesson.how)
    .title(Role::Accent, "On this board")
    .argue(step)
    .say(Role::Muted, format!("{{confirm}} opens {next}, and {{whole-puzzle}} a whole puzzle."))
    .mind_notes(lesson, layout);
    let sentence = passage.draw(*pager, model, layout.panel, canvas);
    let scene = Scene::of_position(position, lesson.shows_notes, None, model.assists());
    scene
        .showing(Some(HintOverlay::of_step(step, sentence, position)))
        .draw(appearance, layout, canvas);
}
