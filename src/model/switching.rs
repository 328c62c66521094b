//! Putting another game on the board. The one that was there is always kept.

use super::engine::generator::{Failure, Order, Wish};
use super::engine::{Level, Puzzle};
use super::game::{Game, GameId};
use super::library::{Deal, Fingerprint, Origin, Pick, Supply};
use super::screens::Screen;
use super::screens::play::Pen;
use super::{Effect, Model, Notice, Task};

/// Starts a game at `level`: at once from the library, or when the generator answers.
pub fn deal(model: &mut Model, level: Level) -> Vec<Effect> {
    let Pick { supply, skipped } = model.library.pick(level, &model.had, &mut model.random);
    let effects = match supply {
        Supply::Ready(deal) => start(model, *deal),
        Supply::ToGenerate(wanted) => order(model, wanted),
    };
    model.notice = skipped.map(Notice::Skipped).or(model.notice.take());
    effects
}

/// Has a puzzle generated, and waits for it.
pub fn order(model: &mut Model, order: Order) -> Vec<Effect> {
    model.go_to(Screen::Generating(order));
    vec![Effect::Work(Task::Generate(order))]
}

/// Starts the generated puzzle, unless the player has stopped waiting for it.
pub fn take_generated(
    model: &mut Model,
    order: Order,
    outcome: Result<Box<Puzzle>, Failure>,
) -> Vec<Effect> {
    if !model.is_waiting_for(&Task::Generate(order)) {
        return Vec::new();
    }
    match outcome {
        Ok(puzzle) => {
            if let Wish::Technique(technique, _) = order.wish {
                model.notice = Some(Notice::Needs(technique));
            }
            start(model, Deal::graded(*puzzle, Origin::Generated))
        }
        Err(failure) => {
            model.notice = Some(Notice::NotGenerated(failure));
            model.go_back();
            Vec::new()
        }
    }
}

/// Starts a game of `deal`.
pub fn start(model: &mut Model, deal: Deal) -> Vec<Effect> {
    let game = Game::new(GameId(model.random.next_seed()), deal, model.now);
    begin(model, game)
}

/// Starts `game`, which is new.
pub fn begin(model: &mut Model, game: Game) -> Vec<Effect> {
    model.had.insert(Fingerprint::of(game.deal().puzzle.givens()));
    model.level = game.deal().listed_level();
    if !model.game.is_solved() {
        model.notice.get_or_insert(Notice::OldGameKept);
    }
    switch_to(model, game)
}

/// Puts `game` on the board. It is saved last, which makes it the one to resume.
pub fn switch_to(model: &mut Model, game: Game) -> Vec<Effect> {
    (model.pen, model.hint) = (Pen::for_game(&game), None);
    let old = std::mem::replace(&mut model.game, game);
    model.show_board();
    let old_id = old.id();
    vec![Effect::Save(Box::new(old)), model.save(), Effect::Release(old_id)]
}
