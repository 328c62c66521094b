//! The settings screen.

use ninefold::model::engine::Level;
use ninefold::model::game::{DigitStatus, MistakeCheck};
use ninefold::model::screens::Screen;
use ninefold::model::screens::menu::MenuChoice;
use ninefold::model::{Effect, Model, MouseAction, Msg, Preferences, Setting, ThemeName};
use strum::VariantArray;

use crate::support::*;

/// The keys that open the settings and select `setting`.
fn selecting(setting: Setting) -> Vec<Msg> {
    [vec![SETTINGS], vec![DOWN; setting as usize]].concat()
}

fn is_open(model: &Model) -> bool {
    matches!(model.screen(), Screen::Settings(_))
}

#[test]
fn the_settings_open_from_the_board_the_help_and_the_end_of_the_menu() {
    for names in ["O", "? O", "n up up up enter"] {
        assert!(is_open(&after(keys(names))), "{names}");
        for closing in [CANCEL, SETTINGS] {
            assert_eq!(*after([keys(names), vec![closing]].concat()).screen(), Screen::Play);
        }
    }
}

#[test]
fn each_change_is_saved_and_the_opposite_key_takes_it_back() {
    for &setting in Setting::VARIANTS {
        let mut model = after(selecting(setting));
        assert_eq!(send(&mut model, [LEFT]), [Effect::SaveSetting(setting)]);
        let differs = |&&other: &&Setting| {
            model.preferences().current(other).name != PREFERENCES.current(other).name
        };
        assert_eq!(Vec::from_iter(Setting::VARIANTS.iter().filter(differs)), [&setting]);
        send(&mut model, [RIGHT]);
        assert_eq!(model.preferences(), PREFERENCES);
    }
}

#[test]
fn mistake_checking_changes_at_once() {
    let mut model = after([vec![write(4)], selecting(Setting::Mistakes)].concat());
    assert_eq!(model.digit_status(cell("r1c2")), Some(DigitStatus::Incorrect));
    send(&mut model, [CONFIRM]);
    assert_eq!(model.assists().mistakes, MistakeCheck::Conflicts);
    assert_eq!(model.digit_status(cell("r1c2")), Some(DigitStatus::Correct));
}

#[test]
fn the_menu_offers_the_new_default_level() {
    let model = after([selecting(Setting::Difficulty), vec![RIGHT, NEW_GAME]].concat());
    let Screen::Menu(menu) = model.screen() else { panic!("the menu is not open") };
    assert_eq!(*menu.choices.selected(), MenuChoice::Level(Level::Medium));
}

#[test]
fn a_click_selects_a_setting_and_a_second_changes_it() {
    let click = || Msg::Mouse(MouseAction::ClickItem(Setting::Theme as usize));
    let mut model = after([SETTINGS, DOWN]);
    assert_eq!(send(&mut model, [click()]), []);
    send(&mut model, [click()]);
    assert_eq!(model.preferences(), Preferences { theme: ThemeName::Dark, ..PREFERENCES });
}

#[test]
fn the_clock_runs_unless_the_game_was_paused() {
    let seconds =
        |names| after([keys(names), vec![wait(5)]].concat()).game().stats().clock.as_secs();
    assert_eq!(["O", "p O", "p ? O", "p O esc"].map(seconds), [5, 0, 0, 0]);
}
