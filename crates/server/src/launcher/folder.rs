//! The launcher's own files, beside the database.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Result, Write};
use std::net::IpAddr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

const MEMORY: &str = "launcher.json";

/// What lasts from one start to the next.
#[derive(Clone, Serialize, Deserialize)]
pub struct Memory {
    pub version: u32,
    /// Browsers keep their data by address, so each start tries this port first.
    pub port: Option<u16>,
    /// The page of the latest start.
    pub page: String,
    /// This computer's addresses that other devices have been given, the latest last.
    pub addresses: Vec<IpAddr>,
}

impl Default for Memory {
    fn default() -> Self {
        Self { version: 1, port: None, page: String::new(), addresses: Vec::new() }
    }
}

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn create(path: &Path) -> Result<Self> {
        fs::create_dir_all(path)?;
        std::path::absolute(path).map(Self)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// One launcher at a time starts or stops: the one that holds this.
    pub fn wait_for_turn(&self) -> Result<File> {
        let file = self.append_to("turn.lock")?;
        file.lock()?;
        Ok(file)
    }

    /// What the running launcher holds, or `None` if another does.
    pub fn claim(&self) -> Result<Option<File>> {
        let file = self.append_to("running.lock")?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    pub fn open_log(&self) -> Result<File> {
        self.append_to("log.txt")
    }

    fn append_to(&self, name: &str) -> Result<File> {
        // Windows locks no file that is open only for appending.
        File::options().create(true).read(true).append(true).open(self.0.join(name))
    }

    /// A file that is damaged counts as none, since it holds nothing that is worth a lost lesson.
    pub fn recall(&self) -> Result<Memory> {
        match fs::read(self.0.join(MEMORY)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Memory::default()),
            bytes => Ok(serde_json::from_slice(&bytes?).unwrap_or_default()),
        }
    }

    pub fn remember(&self, memory: &Memory) -> Result<()> {
        let draft = self.0.join(MEMORY).with_extension("new");
        let mut file = File::create(&draft)?;
        file.write_all(&serde_json::to_vec_pretty(memory)?)?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, self.0.join(MEMORY))
    }
}
