//! The files of `simulate --save`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use sandtable::internal::engine::Game;
use sandtable::internal::storage::write_save;

/// Replaces nothing. If a different file has the game's name, gives the one that it got instead.
pub fn save(game: &Game, folder: &Path) -> Result<Option<PathBuf>, String> {
    let (stem, text) =
        (format!("{}-{}", game.setup().title.id, game.setup().seed), write_save(game));
    let (mut path, mut number) = (folder.join(format!("{stem}.json")), 1);
    loop {
        match fs::create_dir_all(folder).and_then(|()| write_if_free(&path, &text)) {
            Ok(true) => return Ok((number > 1).then_some(path)),
            Ok(false) => number += 1,
            Err(error) => return Err(format!("cannot write {}: {error}", path.display())),
        }
        path = folder.join(format!("{stem}-{number}.json"));
    }
}

/// Says whether the file now holds the text.
fn write_if_free(path: &Path, text: &str) -> io::Result<bool> {
    match File::create_new(path) {
        Ok(mut file) => {
            file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))?;
            Ok(true)
        }
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Ok(fs::read(path).is_ok_and(|there| there == text.as_bytes()))
        }
        Err(error) => Err(error),
    }
}
