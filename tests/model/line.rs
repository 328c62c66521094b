//! What the history keeps up to date with each move agrees with going through all the moves.

use ninefold::formats::save;
use ninefold::model::board::{Cell, Grid};
use ninefold::model::game::{Edit, Game, GameId, Marks, Move, Rewind};
use proptest::prelude::*;

use crate::support::*;

/// The moves that no return has abandoned.
fn line_of(game: &Game) -> Vec<&Move> {
    let mut line = Vec::new();
    for made in game.history().applied() {
        match made.edit {
            Edit::Return(kept) => line.truncate(kept),
            _ => line.push(made),
        }
    }
    line
}

/// The marks before any move of `line`, and then after each.
fn boards_along(line: &[&Move]) -> Vec<Grid<Marks>> {
    let mut boards = vec![Grid::<Marks>::default()];
    for made in line {
        let mut marks = boards[boards.len() - 1];
        made.changes.iter().for_each(|change| marks[change.cell] = change.after);
        boards.push(marks);
    }
    boards
}

fn is_sound(marks: &Grid<Marks>) -> bool {
    let solution = board(SOLUTION);
    Cell::all().all(|cell| marks[cell].entry.is_none() || marks[cell].entry == solution[cell])
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn savepoints_and_rewinds_lead_where_the_moves_say(
        messages in prop::collection::vec(prop::sample::select(keys("1 4 x x tab m m M R u u r")), 0..120)
    ) {
        let mut model = after([]);
        for message in messages {
            send(&mut model, [message]);
            let (game, line) = (model.game(), line_of(model.game()));
            let (boards, now) = (boards_along(&line), Grid::from_fn(|cell| game.marks(cell)));
            prop_assert_eq!(boards[line.len()], now);

            let savepoints = (1..=line.len()).filter(|&kept| line[kept - 1].edit == Edit::Savepoint);
            prop_assert_eq!(game.history().savepoints(), savepoints.clone().count());
            let target = savepoints.rev().find(|&kept| boards[kept] != now);
            prop_assert_eq!(game.return_to_savepoint(), target.map(Edit::Return));

            let kept = boards.iter().rposition(is_sound).unwrap();
            let rewind = line.get(kept).map(|first| Rewind {
                edit: Edit::Return(kept),
                moves: line.len() - kept,
                first_mistake: first.edit,
            });
            prop_assert_eq!(game.rewind(), rewind);
        }
    }
}

#[test]
fn a_save_may_return_to_a_move_that_is_no_savepoint() {
    let text = saved_text(after(keys("1 m tab 4 m tab 3 M")).game());
    let edited = text.replace("return 4", "return 3");
    let savepoints =
        |text: &str| save::parse(GameId(1), text.as_bytes()).unwrap().history().savepoints();
    assert_eq!([savepoints(&text), savepoints(&edited)], [2, 1]);
}
