//! Structured logs on standard error, with secrets struck out whoever writes them.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use secrecy::{ExposeSecret, SecretString};
use tracing::Level;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::Config;

pub fn start(config: &Config) {
    let secrets: Arc<[SecretString]> =
        [&config.token, &config.database_url].into_iter().flatten().cloned().collect();
    // Below warnings, libraries log whole requests. serenity's socket logs events that it cannot
    // parse, interaction tokens and all; its shard reports the same without the text.
    let filter = Targets::new()
        .with_default(config.log_level.min(Level::WARN))
        .with_target("pegbot", config.log_level)
        .with_target("serenity::gateway::ws", LevelFilter::OFF);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(move || Scrubbed(Arc::clone(&secrets), io::stderr()));
    let lines = match config.json_logs {
        true => lines.json().flatten_event(true).boxed(),
        false => lines.with_ansi(io::stderr().is_terminal()).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a bug; please report it")));
}

/// Each line of the log arrives in one write, so a secret is never split.
struct Scrubbed<W>(Arc<[SecretString]>, W);

impl<W: Write> Write for Scrubbed<W> {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let strike =
            |text: String, secret: &SecretString| text.replace(secret.expose_secret(), "[secret]");
        // A full disk must not turn a line of the log into a second failure.
        let _ = self
            .1
            .write_all(self.0.iter().fold(String::from_utf8_lossy(line).into(), strike).as_bytes());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_never_reaches_the_log() {
        let mut log = Scrubbed([SecretString::from("a.b.c")].into(), Vec::new());
        log.write_all(b"header: Bot a.b.c\n").unwrap();
        assert_eq!(log.1, b"header: Bot [secret]\n");
    }
}
