//! Writing a game to a file that is safe to replace.

use std::fs;
use std::io::{self, Write};

use atomic_write_file::AtomicWriteFile;

use super::folders::{SaveFolder, SaveLocation};
use super::{OpenGame, Store};
use crate::model::game::{Game, GameId, Summary};
use crate::runtime::clock;
use crate::runtime::storage::{data_folder, logs};

impl Store {
    /// Writes `game`, whole or not at all, and moves it to `solved/` if it is over.
    pub fn save(&mut self, game: &Game) -> io::Result<()> {
        let summary = game.summary();
        let is_filed = |open: &OpenGame| open.file.folder == SaveFolder::Solved;
        if self.open.get(&game.id()).is_some_and(|open| is_filed(open) && open.summary == summary) {
            return Ok(());
        }
        data_folder::create(self.folder())?;
        fs::create_dir_all(self.folders.folder(SaveFolder::Playing))?;
        if !self.open.get(&game.id()).is_some_and(|open| self.can_overwrite(open)) {
            let open = self.lock_free_name(summary)?;
            self.open.insert(game.id(), open);
        }
        let Self { folders, open, writer, .. } = self;
        let open = open.get_mut(&game.id()).expect("the game has just been given a file");

        let content = writer.encode(game, clock::since_1970());
        let mut file = AtomicWriteFile::open(folders.path(open.file))?;
        file.write_all(&content)?;
        let _ = folders.set_latest(open.file);
        file.commit()?;
        (open.content, open.summary) = (content, summary);

        if game.is_over() {
            let solved = open.file.in_folder(SaveFolder::Solved);
            fs::create_dir_all(folders.folder(SaveFolder::Solved))?;
            fs::rename(folders.path(open.file), folders.path(solved))?;
            folders.remove_lock_file(open.file);
            (open.file, open.lock) = (solved, None);
        }
        Ok(())
    }

    /// The name must be free in `solved/` too, as the file moves there when the game ends.
    fn can_overwrite(&self, open: &OpenGame) -> bool {
        open.lock.is_some()
            && self.is_unchanged(open)
            && !self.folders.exists(open.file.in_folder(SaveFolder::Solved))
    }

    /// Locks a name in `playing/` that no other save has: the game's own if possible, or else a new one.
    ///
    /// If the game's old file is still as it was left, it moves to that name, so that the game is not
    /// saved twice. Otherwise it may hold someone else's moves, and stays where it is.
    fn lock_free_name(&self, game: Summary) -> io::Result<OpenGame> {
        let previous = self.open.get(&game.id);
        let unchanged = previous.filter(|open| self.is_unchanged(open));
        let id = previous.map_or(game.id, |open| open.file.id);
        let preferred = SaveLocation { folder: SaveFolder::Playing, id, puzzle: game.puzzle };
        let is_free =
            [preferred, preferred.in_folder(SaveFolder::Solved)].into_iter().all(|file| {
                unchanged.is_some_and(|open| open.file == file) || !self.folders.exists(file)
            });
        let (file, lock) = match is_free.then(|| self.folders.lock(preferred)) {
            Some(Ok(lock)) => (preferred, lock),
            _ => {
                let file = SaveLocation { id: GameId(rand::random()), ..preferred };
                (file, self.folders.lock(file)?)
            }
        };
        // An unfinished game that was never locked here may be in play in another copy.
        let movable = unchanged.filter(|open| {
            open.lock.is_some() || open.file.folder == SaveFolder::Solved || open.file == file
        });
        if let Some(open) = movable.filter(|open| self.folders.exists(open.file)) {
            fs::rename(self.folders.path(open.file), self.folders.path(file))?;
        }
        if previous.is_none() && is_free {
            let _ = logs::append_played(self.folder(), &game);
        }
        let content = movable.map(|open| open.content.clone()).unwrap_or_default();
        Ok(OpenGame { file, content, summary: game, lock: Some(lock) })
    }
}
