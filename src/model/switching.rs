//! Putting another game on the board. The one that was there is kept, unless the player has deleted it.

use super::engine::generator::{GenerateError, GenerateRequest, Target};
use super::engine::{Level, Puzzle};
use super::game::{Game, GameId};
use super::library::{Fingerprint, GradedPuzzle, Origin, Pick, Supply};
use super::screens::kit::Kit;
use super::screens::play::Pen;
use super::screens::{Screen, replay, won};
use super::{Effect, Model, Notice, OpenError, Task};

/// What a saved game is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Resume,
    StepThrough,
    PlayAgain,
}

/// Has a saved game read, unless it is the one on the board.
pub fn open(model: &mut Model, id: GameId, purpose: Purpose) -> Vec<Effect> {
    if id == model.game.id() {
        return put_to_use(model, model.game.clone(), purpose);
    }
    let is_new = model.opening.replace((id, purpose)).is_none_or(|(awaited, _)| awaited != id);
    is_new.then_some(Effect::Open(id)).into_iter().collect()
}

/// Puts a game that has been read to its use, if the player is still waiting for it.
pub fn take_opened(
    model: &mut Model,
    id: GameId,
    outcome: Result<Box<Game>, OpenError>,
) -> Vec<Effect> {
    let mut effects = match (model.opening.take_if(|(awaited, _)| *awaited == id), outcome) {
        (Some((_, purpose)), Ok(game)) => put_to_use(model, *game, purpose),
        (Some(_), Err(open_error)) => {
            model.notice = Some(Notice::NotOpened(open_error));
            Vec::new()
        }
        (None, _) => Vec::new(),
    };
    effects.extend((id != model.game.id()).then_some(Effect::Release(id)));
    effects
}

fn put_to_use(model: &mut Model, game: Game, purpose: Purpose) -> Vec<Effect> {
    match purpose {
        Purpose::PlayAgain => return start_again(model, &game),
        Purpose::StepThrough => replay::open(model, game, None),
        Purpose::Resume if game.id() == model.game.id() => model.show_board(),
        Purpose::Resume => {
            model.notice = (!game.is_over()).then_some(Notice::Resumed);
            return switch_to(model, game);
        }
    }
    Vec::new()
}

/// Starts a game at `level`: at once from the library, or when the generator answers.
pub fn deal(model: &mut Model, level: Level) -> Vec<Effect> {
    let Pick { supply, skipped } = model.library.pick(level, &model.played, &mut model.random);
    let effects = match supply {
        Supply::Ready(deal) => start(model, *deal),
        Supply::ToGenerate(wanted) => request(model, wanted),
    };
    model.notice = skipped.map(Notice::Skipped).or(model.notice.take());
    effects
}

/// Has a puzzle generated, and waits for it.
pub fn request(model: &mut Model, request: GenerateRequest) -> Vec<Effect> {
    model.go_to(Screen::Generating(request));
    vec![Effect::Work(Task::Generate(request))]
}

/// Starts the generated puzzle, unless the player has stopped waiting for it.
pub fn take_generated(
    model: &mut Model,
    request: GenerateRequest,
    outcome: Result<Box<Puzzle>, GenerateError>,
) -> Vec<Effect> {
    if !model.is_waiting_for(&Task::Generate(request)) {
        return Vec::new();
    }
    match outcome {
        Ok(puzzle) => {
            if let Target::Technique(technique, _) = request.target {
                model.notice = Some(Notice::Needs(technique));
            }
            start(model, GradedPuzzle::graded(*puzzle, Origin::Generated))
        }
        Err(failure) => {
            model.notice = Some(Notice::NotGenerated(failure));
            model.go_back();
            Vec::new()
        }
    }
}

/// Starts a game of `deal`.
pub fn start(model: &mut Model, deal: GradedPuzzle) -> Vec<Effect> {
    let game = Game::new(GameId(model.random.next_seed()), deal, model.now);
    begin(model, game)
}

/// Starts the puzzle of `earlier` afresh.
pub fn start_again(model: &mut Model, earlier: &Game) -> Vec<Effect> {
    let game = earlier.again(GameId(model.random.next_seed()), model.now);
    begin(model, game)
}

/// Starts `game`, which is new.
pub fn begin(model: &mut Model, game: Game) -> Vec<Effect> {
    model.played.insert(Fingerprint::of(game.deal().puzzle.givens()));
    model.level = game.deal().listed_level();
    if !model.game.is_over() && !model.is_discarding {
        model.notice.get_or_insert(Notice::OldGameKept);
    }
    switch_to(model, game)
}

/// Puts `game` on the board. It is saved last, which makes it the one to resume.
pub fn switch_to(model: &mut Model, game: Game) -> Vec<Effect> {
    (model.pen, model.kit, model.hint) = (Pen::for_game(&game), Kit::default(), None);
    let old = std::mem::replace(&mut model.game, game);
    let (old_id, is_discarded) = (old.id(), model.is_discarding);
    model.show_board();
    let mut effects = if is_discarded {
        vec![model.save(), Effect::Delete(old_id)]
    } else {
        vec![Effect::Save(Box::new(old)), model.save(), Effect::Release(old_id)]
    };
    effects.extend(won::begin(model));
    effects
}
