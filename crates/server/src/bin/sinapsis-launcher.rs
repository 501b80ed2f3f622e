//! The program that a teacher double-clicks.

fn main() -> std::process::ExitCode {
    sinapsis_server::launch()
}
