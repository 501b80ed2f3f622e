//! The command line.

use std::path::PathBuf;

use crate::game::CodePrefix;

/// Serves Sinapsis, with live games and classes.
#[derive(clap::Parser)]
#[command(version, args_override_self = true)]
pub struct Options {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
    /// The address to listen on; 0.0.0.0 lets in the whole network
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,
    /// Where games and classes are kept
    #[arg(long, value_name = "FOLDER", default_value = "sinapsis-data")]
    pub data: PathBuf,
    /// Copy the folder's database to this file and exit. The server may be running
    #[arg(long, value_name = "FILE")]
    pub backup: Option<PathBuf>,
    /// Take each client's address from the end of X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// Start every code with this character, by which a proxy finds this server among several
    #[arg(long, value_name = "CHARACTER")]
    pub code_prefix: Option<CodePrefix>,
    /// The most games that are stored
    #[arg(long, value_name = "COUNT", default_value_t = 1_000_000)]
    pub max_games: usize,
    /// The size of the database at which classes can store no more
    #[arg(long, value_name = "COUNT", default_value_t = 10_000)]
    pub max_megabytes: u32,
    /// The most open connections, of which half may be event streams
    #[arg(long, value_name = "COUNT", default_value_t = 16_000, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    pub max_connections: u32,
}
