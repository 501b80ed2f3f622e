//! A whole copy of the database, whether its server is running, stopped or killed.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, ensure};
use rusqlite::{Connection, OpenFlags};

use super::FILE_NAME;

/// An earlier `copy` is replaced only by a finished one.
pub fn back_up(folder: &Path, copy: &Path) -> anyhow::Result<()> {
    let original =
        folder.join(FILE_NAME).canonicalize().with_context(|| format!("it holds no {FILE_NAME}"))?;
    ensure!(copy.canonicalize().ok().as_ref() != Some(&original), "the copy would replace the database");
    let unfinished = format!("{}.part", copy.to_str().context("the copy's name is not Unicode")?);
    File::create(&unfinished).with_context(|| format!("cannot write {unfinished}"))?;
    let written = || -> anyhow::Result<()> {
        Connection::open_with_flags(original, OpenFlags::SQLITE_OPEN_READ_WRITE)?
            .execute("VACUUM INTO ?", [&unfinished])?;
        File::options().write(true).open(&unfinished)?.sync_all()?;
        Ok(fs::rename(&unfinished, copy)?)
    };
    written().inspect_err(|_| drop(fs::remove_file(&unfinished)))
}
