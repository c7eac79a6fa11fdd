//! The bot under load, as `docs/operating.md` reports it. Linux only: it reads `/proc`.
//!
//! `cargo bench --bench load -- [presses] [postgres] [scale] [kills] [soak]` runs the parts
//! named, or the first four. The stand-in for Discord shares the cores with the bot.

mod acknowledger;
mod crowd;
mod kills;
mod presses;
mod process;
mod scale;
#[allow(dead_code)]
#[path = "../../tests/support/mod.rs"]
mod support;

use support::{Bot, Postgres};

#[tokio::main]
async fn main() {
    let mut parts: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if parts.is_empty() {
        parts = ["presses", "postgres", "scale", "kills"].map(String::from).into();
    }
    for part in parts {
        match part.as_str() {
            acknowledger::ROLE => acknowledger::run().await,
            "presses" => presses::measure("SQLite", Bot::new().await).await,
            "postgres" => {
                if let Some(server) = Postgres::start() {
                    presses::measure(
                        "PostgreSQL",
                        Bot::new().await.with("PEGBOT_DATABASE_URL", &server.url()),
                    )
                    .await;
                }
            }
            "scale" => scale::measure().await,
            "kills" => kills::measure().await,
            "soak" => presses::soak().await,
            other => panic!("there is no part called {other}"),
        }
    }
}
