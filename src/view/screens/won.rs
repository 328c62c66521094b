//! The board once the game is over, and the review beside it.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::model::board::Digit;
use crate::model::tutor::Stall;
use crate::model::{Action, Model};
use crate::view::board::Scene;
use crate::view::canvas::{Canvas, ClickTarget};
use crate::view::layout::Layout;
use crate::view::{Appearance, keys, remarks, words};

/// A line, and the key that a click on it stands for.
type Row = (Line<'static>, Option<Action>);

pub fn draw(model: &Model, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
    Scene::of_game(model, None).draw(appearance, layout, canvas);
    let (area, ink) = (layout.panel, |role| appearance.theme.ink(role));
    let (title, role) = if model.game().is_given_up() {
        ("Given up", Role::Warning)
    } else {
        ("Solved", Role::Success)
    };
    let heading = Line::styled(
        format!("{title} in {}", words::clock(model.game().stats().clock)),
        ink(role).bold(),
    );
    let wrap = |texts: Vec<String>, role| {
        texts.into_iter().flat_map(move |text| words::wrap(&text, area.width, ink(role)))
    };
    let plain =
        |lines: Vec<Line<'static>>| Vec::from_iter(lines.into_iter().map(|line| (line, None)));
    let mut blocks: Vec<Vec<Row>> = vec![
        plain([heading].into_iter().chain(wrap(puzzle(model), Role::Muted)).collect()),
        plain(remarks::warnings(model, appearance, Rect { height: area.height / 4, ..area })),
        plain(wrap(outcome(model), Role::Text).collect()),
    ];
    let taken = blocks.iter().map(Vec::len).sum::<usize>();
    blocks.push(stalls(
        model,
        appearance,
        area.width,
        usize::from(area.height).saturating_sub(taken),
    ));
    let has_gaps = blocks.iter().map(|block| block.len() + 1).sum::<usize>() <= area.height.into();
    let rows = blocks
        .into_iter()
        .filter(|block| !block.is_empty())
        .flat_map(|block| block.into_iter().chain(has_gaps.then(Row::default)));
    for (area, (line, action)) in area.rows().zip(rows) {
        line.render(area, canvas);
        action.into_iter().for_each(|action| canvas.offer(area, ClickTarget::Action(action)));
    }
}

/// Its level, its day if it has one, and its rating.
pub fn puzzle(model: &Model) -> Vec<String> {
    let rating = model.review().rating.map_or("...".to_owned(), |rating| rating.to_string());
    let levels = words::levels(model.game().deal()).into_iter().filter(|line| !line.is_empty());
    levels.chain([format!("SE rating {rating}")]).collect()
}

/// How the time compares with the player's best, and the mistakes and help.
pub fn outcome(model: &Model) -> Vec<String> {
    let game = model.game().summary();
    let seconds = |time: Duration| time.as_secs();
    let gap = |time, best| words::clock(Duration::from_secs(seconds(time).abs_diff(seconds(best))));
    let digit_status = match (game.unaided_time(), model.records().best_besides(&game)) {
        _ if model.records().games.is_empty() => None,
        (Some(_), None) => Some("Your first unaided solve at this level.".to_owned()),
        (Some(time), Some(best)) if seconds(time) < seconds(best) => {
            Some(format!("A new best, by {}.", gap(time, best)))
        }
        (Some(time), Some(best)) if seconds(time) == seconds(best) => {
            Some("Equal to your best.".to_owned())
        }
        (Some(time), Some(best)) => {
            Some(format!("{} over your best, {}.", gap(time, best), words::clock(best)))
        }
        (None, best) => best.map(|best| format!("Unaided best: {}.", words::clock(best))),
    };
    digit_status.into_iter().chain([words::stats(game.stats)]).collect()
}

/// `3m12s, move 34`. As `03:12`, its length would be taken for its moment.
pub fn when(stall: &Stall) -> String {
    let (seconds, number) = (stall.duration.as_secs(), stall.moves + 1);
    match seconds / 60 {
        0 => format!("{seconds}s, move {number}"),
        minutes => format!("{minutes}m{:02}s, move {number}", seconds % 60),
    }
}

/// As many stalls as fit whole in `height`, the selected one among them.
fn stalls(model: &Model, appearance: &Appearance, width: u16, height: usize) -> Vec<Row> {
    let Some(stalls) = &model.review().stalls else { return Vec::new() };
    let rows_of = |(index, stall): (usize, &Stall)| -> Vec<Row> {
        let action = Action::Write(Digit::from_index(index));
        let style = if index == stalls.index() {
            appearance.theme.chip(Role::Cursor)
        } else {
            appearance.theme.ink(Role::Accent)
        };
        let key = Span::styled(keys::name(appearance, action), style.bold());
        let first = Line::from_iter([
            key,
            Span::styled(format!(" {}", when(stall)), appearance.theme.ink(Role::Muted)),
        ]);
        let advice = words::wrap(
            words::advice(&stall.hint.advice),
            width - 2,
            appearance.theme.ink(Role::Text),
        );
        let indented = advice.into_iter().map(|line| Line::styled(format!("  {line}"), line.style));
        [first].into_iter().chain(indented).map(|line| (line, Some(action))).collect()
    };
    let mut shown: Vec<Vec<Row>> = stalls.items().iter().enumerate().map(rows_of).collect();
    while shown.len() > 1 && shown.iter().map(Vec::len).sum::<usize>() >= height {
        shown.remove(if stalls.index() + 1 < shown.len() { shown.len() - 1 } else { 0 });
    }
    let title = if shown.len() == stalls.items().len() {
        "Longest stalls".into()
    } else {
        format!("Stall {} of {}", stalls.index() + 1, stalls.items().len())
    };
    let heading = Line::styled(title, appearance.theme.ink(Role::Accent).bold());
    [(heading, None)].into_iter().chain(shown.concat()).collect()
}
