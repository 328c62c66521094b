//! The board once the game is over, and the review beside it.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::model::board::Digit;
use crate::model::game::{GameStatus, StartKind, Summary};
use crate::model::tutor::Stall;
use crate::model::{Action, Model};
use crate::view::Appearance;
use crate::view::board::Scene;
use crate::view::board::characters::digits::Font;
use crate::view::canvas::{Canvas, ClickTarget};
use crate::view::layout::Layout;
use crate::view::text::{keys, words};
use crate::view::widgets::status;

/// In a panel with fewer rows, a large time would crowd out the stalls.
const ROWS_FOR_LARGE_TIME: u16 = 20;

/// A line, and the key that a click on it stands for.
type ClickableLine = (Line<'static>, Option<Action>);

pub fn draw(model: &Model, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
    Scene::of_game(model).draw(appearance, layout, canvas);
    let (area, text_style) = (layout.panel, |role| appearance.theme.text_style(role));
    let wrap = |texts: Vec<String>, role| {
        texts.into_iter().flat_map(move |text| words::wrap(&text, area.width, text_style(role)))
    };
    let plain =
        |lines: Vec<Line<'static>>| Vec::from_iter(lines.into_iter().map(|line| (line, None)));
    let headline = achievements(model).into_iter().flat_map(|(text, is_good_news)| {
        let style =
            if is_good_news { text_style(Role::Warning).bold() } else { text_style(Role::Text) };
        words::wrap(&text, area.width, style)
    });
    let details = [vec![words::mistakes_and_help(model.game().stats())], puzzle(model)].concat();
    let mut blocks: Vec<Vec<ClickableLine>> = vec![
        plain(heading(model, appearance, area).into_iter().chain(headline).collect()),
        plain(status::warnings(model, appearance, Rect { height: area.height / 4, ..area })),
        plain(wrap(details, Role::Muted).collect()),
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
        .flat_map(|block| block.into_iter().chain(has_gaps.then(ClickableLine::default)));
    for (area, (line, action)) in area.rows().zip(rows) {
        line.render(area, canvas);
        action.into_iter().for_each(|action| canvas.add_target(area, ClickTarget::Action(action)));
    }
}

/// "Solved in" and the time, which is in large digits if `area` has room for them.
fn heading(model: &Model, appearance: &Appearance, area: Rect) -> Vec<Line<'static>> {
    let (game, theme) = (model.game(), &appearance.theme);
    let time = words::clock(game.stats().clock);
    if game.is_given_up() {
        return vec![Line::styled(
            format!("Given up in {time}"),
            theme.text_style(Role::Warning).bold(),
        )];
    }
    let style = theme.text_style(Role::Success);
    let large = Font::Heavy.clock(&time);
    let has_room =
        area.height >= ROWS_FOR_LARGE_TIME && large[0].chars().count() <= area.width.into();
    if !(has_room && appearance.glyphs.is_unicode) {
        return vec![Line::styled(format!("Solved in {time}"), style.bold())];
    }
    let large = large.into_iter().map(|row| Line::styled(row, style));
    [Line::styled("Solved in", style.bold())].into_iter().chain(large).collect()
}

/// The puzzle's level, its date if it is a daily, and its rating once that is known.
pub fn puzzle(model: &Model) -> Vec<String> {
    let rating = model.play().review().rating.map(|rating| format!("SE rating {rating}"));
    let levels =
        words::levels(model.game().graded_puzzle()).into_iter().filter(|line| !line.is_empty());
    levels.chain(rating).collect()
}

/// How the time compares with the player's best, and their daily streak, each with whether it is good news.
pub fn achievements(model: &Model) -> Vec<(String, bool)> {
    let records = &model.catalog().records;
    // The records know whether the puzzle was also seen in another window, so they are asked first.
    let game = records.game(model.game().id()).filter(|listed| !listed.is_unfinished()).copied();
    let (is_listed, game) = (game.is_some(), game.unwrap_or(model.game().summary()));
    let seconds = |time: Duration| time.as_secs();
    let gap = |time, best| words::clock(Duration::from_secs(seconds(time).abs_diff(seconds(best))));
    let comparison = match (game.counted_time(), records.best_other_time(&game)) {
        _ if !is_listed => None,
        _ if let Some(reason) = why_no_time(&game) => Some(reason.to_owned()),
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
    let is_best = game.counted_time().is_some_and(|time| {
        records.best_other_time(&game).is_none_or(|best| seconds(time) < seconds(best))
    });
    let is_earned_day = is_listed && game.status == GameStatus::Solved && game.stats.is_on_its_day;
    let streak = is_earned_day.then(|| records.streak().current).filter(|&days| days > 0);
    let streak =
        streak.map(|days| (format!("Daily streak: {}.", words::counted(days, "day")), true));
    comparison.map(|text| (text, is_best)).into_iter().chain(streak).collect()
}

/// Why a solve without help sets no time, if it does not.
fn why_no_time(game: &Summary) -> Option<&'static str> {
    match game.stats.start {
        _ if game.status != GameStatus::Solved || game.stats.is_helped() => None,
        StartKind::FirstSight => None,
        StartKind::Repeat => Some("You had seen this puzzle, so it sets no time."),
        StartKind::PartlySolved => Some("It came partly solved, so it sets no time."),
    }
}

/// `3m12s, move 34`. Written as `03:12`, the stall's length would be mistaken for the time it began.
pub fn when(stall: &Stall) -> String {
    let (seconds, number) = (stall.duration.as_secs(), stall.moves + 1);
    match seconds / 60 {
        0 => format!("{seconds}s, move {number}"),
        minutes => format!("{minutes}m{:02}s, move {number}", seconds % 60),
    }
}

/// As many stalls as fit whole in `height`, the selected one among them.
fn stalls(model: &Model, appearance: &Appearance, width: u16, height: usize) -> Vec<ClickableLine> {
    let Some(stalls) = &model.play().review().stalls else { return Vec::new() };
    let rows_of = |(index, stall): (usize, &Stall)| -> Vec<ClickableLine> {
        let action = Action::Write(Digit::from_index(index));
        let style = if index == stalls.index() {
            appearance.theme.selected(Role::Cursor)
        } else {
            appearance.theme.text_style(Role::Accent)
        };
        let key = Span::styled(keys::name(appearance, action), style.bold());
        let first = Line::from_iter([
            key,
            Span::styled(format!(" {}", when(stall)), appearance.theme.text_style(Role::Muted)),
        ]);
        let content = words::wrap(
            words::hint_title(&stall.hint.content),
            width - 2,
            appearance.theme.text_style(Role::Text),
        );
        let indented =
            content.into_iter().map(|line| Line::styled(format!("  {line}"), line.style));
        [first].into_iter().chain(indented).map(|line| (line, Some(action))).collect()
    };
    let mut shown: Vec<Vec<ClickableLine>> =
        stalls.items().iter().enumerate().map(rows_of).collect();
    while shown.len() > 1 && shown.iter().map(Vec::len).sum::<usize>() >= height {
        shown.remove(if stalls.index() + 1 < shown.len() { shown.len() - 1 } else { 0 });
    }
    let title = if shown.len() == stalls.items().len() {
        "Longest stalls".into()
    } else {
        format!("Stall {} of {}", stalls.index() + 1, stalls.items().len())
    };
    let heading = Line::styled(title, appearance.theme.text_style(Role::Accent).bold());
    [(heading, None)].into_iter().chain(shown.concat()).collect()
}
