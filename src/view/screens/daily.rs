//! The puzzles of one day, and how far each has come.

use crate::model::Model;
use crate::model::engine::Level;
use crate::model::library::Daily;
use crate::model::screens::daily::Calendar;
use crate::view::canvas::Canvas;
use crate::view::card::Card;
use crate::view::layout::Layout;
use crate::view::{Look, figures, remarks, words};

pub fn draw(calendar: &Calendar, model: &Model, look: &Look, layout: &Layout, canvas: &mut Canvas) {
    let (Calendar { date, levels }, career) = (calendar, model.career());
    let row = |&level: &Level| {
        let game = career.game_of(Daily { date: *date, level });
        let [progress, time] = game
            .map(|game| [words::progress(game), words::clock(game.tally.clock)])
            .unwrap_or_default();
        [format!("{:12}  {progress:>8} {time:>8}", words::level(level)), String::new()]
    };
    let day =
        if *date == career.today() { "today".to_owned() } else { date.strftime("%A").to_string() };
    let title = format!("Daily: {day}, {date}");
    let card = Card::list(&title, levels, row, look, layout.page);
    Card { footnote: figures::streak(career.streak()), ..card }.draw(look, layout.page, canvas);
    remarks::draw_line(model, look, layout.status, canvas);
}
