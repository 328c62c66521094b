//! The settings screen, at the sizes where its list has least room.

use ninefold::model::board::Direction;
use ninefold::model::{Action, Model, Msg, Setting, Setup};
use ninefold::view::{Background, ClickTarget, target_at};
use ratatui::layout::Rect;
use strum::VariantArray;

use super::{appearance, draw, lines};
use crate::support::*;

const SIZES: [(u16, u16); 4] = [(40, 15), (40, 20), (64, 23), (80, 24)];

fn text(model: &Model, size: (u16, u16)) -> String {
    lines(&draw(model, &appearance("", Background::Black), size)).join("\n")
}

#[test]
fn the_selected_setting_is_shown_with_its_whole_value() {
    for size in SIZES {
        for &setting in Setting::VARIANTS {
            for choice in PREFERENCES.choices(setting).iter().filter(|it| it.as_bool().is_none()) {
                let start = Setup { preferences: choice.result, ..setup() };
                let model =
                    after_from(start, [vec![SETTINGS], vec![DOWN; setting as usize]].concat());
                assert!(text(&model, size).contains(&choice.name), "{setting} at {size:?}");
            }
        }
    }
}

#[test]
fn a_paused_game_stays_hidden() {
    let other = Setup { game: game_of(1, &PUZZLE.replacen('.', "1", 1)), ..setup() };
    let [first, second] = [after(keys("a p O")), after_from(other, keys("p O"))];
    for size in SIZES {
        assert_eq!(text(&first, size), text(&second, size));
    }
}

#[test]
fn a_failure_to_save_is_shown() {
    let model = after([SETTINGS, RIGHT, Msg::SettingNotSaved("permission denied".into())]);
    assert!(SIZES.into_iter().all(|size| text(&model, size).contains("Not saved")));
}

#[test]
fn the_rows_and_the_arrows_can_be_clicked() {
    let (model, area) = (after([SETTINGS]), Rect::new(0, 0, 80, 24));
    let appearance = appearance("", Background::Black);
    let screen = lines(&draw(&model, &appearance, (area.width, area.height)));
    let target_on = |word: &str| {
        let (y, line) = screen.iter().enumerate().find(|(_, line)| line.contains(word))?;
        let x = line[..line.find(word)?].chars().count();
        target_at(&model, &appearance, area, (x as u16, y as u16).into())
    };
    let arrow = |direction| Some(ClickTarget::Action(Action::Move(direction)));
    assert_eq!(target_on("Check"), Some(ClickTarget::Item(Setting::Mistakes as usize)));
    assert_eq!([target_on("<"), target_on(">")], [arrow(Direction::Left), arrow(Direction::Right)]);
}
