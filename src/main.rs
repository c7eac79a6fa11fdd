//! Peg solitaire for Discord. `docs/architecture.md` shows the way round.

mod cli;
mod clock;
mod config;
mod discord;
mod lane;
mod logging;
mod metrics;
mod model;
mod play;
mod service;
mod store;
mod text_file;

fn main() -> std::process::ExitCode {
    cli::main()
}
