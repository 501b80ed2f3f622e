//! The launcher takes the server's options, with other defaults.

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches};

use crate::options::Options;

pub struct LaunchOptions {
    pub server: Options,
    /// Only if it was given.
    pub port: Option<u16>,
}

impl LaunchOptions {
    /// Exits with a message if the arguments are wrong.
    pub fn parse_from(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> Self {
        let mut command = Options::command()
            .name("Sinapsis")
            .about("Serves Sinapsis to a classroom, and opens a page with its address")
            .mut_arg("host", |host| host.default_value("0.0.0.0"))
            .mut_arg("port", |port| port.hide_default_value(true).help("The port to use from now on"))
            .mut_arg("data", |data| {
                data.hide_default_value(true)
                    .help("Where games and classes are kept [default: ~/sinapsis-data]")
            })
            .mut_arg("backup", |backup| backup.hide(true));
        let matches = command.clone().get_matches_from(arguments);
        let is_given = |name| matches.value_source(name) == Some(ValueSource::CommandLine);
        let mut server = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        if server.backup.is_some() {
            command.error(clap::error::ErrorKind::UnknownArgument, "sinapsis-server makes backups").exit();
        }
        if !is_given("data") {
            server.data = std::env::home_dir().unwrap_or_default().join(&server.data);
        }
        Self { port: is_given("port").then_some(server.port), server }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_click_serves_the_network_from_the_home_folder() {
        let LaunchOptions { server, port } = LaunchOptions::parse_from(["Sinapsis"]);
        assert_eq!((server.host.as_str(), port), ("0.0.0.0", None));
        assert_eq!(server.data, std::env::home_dir().unwrap().join("sinapsis-data"));
    }
}
