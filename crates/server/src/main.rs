//! `sinapsis-server`, for a terminal or a service manager.

use std::process::ExitCode;

fn main() -> ExitCode {
    let Err(error) = sinapsis_server::run_command() else { return ExitCode::SUCCESS };
    eprintln!("sinapsis-server: {error:#}");
    ExitCode::FAILURE
}
