//! `pegbot backup` and `pegbot restore`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::BadInput;
use crate::service::{Config, open_store};
use crate::store::Database;

pub async fn back_up(file: &Path, config: &Config) -> Result<()> {
    if file.exists() {
        return Err(
            BadInput(format!("{} exists already; choose a new name", file.display())).into()
        );
    }
    // Opening would create it, and a backup of nothing would look like success.
    if let Database::Sqlite(source) = config.database()
        && !source.exists()
    {
        return Err(BadInput(format!(
            "there is no database at {}; check PEGBOT_DATA_DIR",
            source.display()
        ))
        .into());
    }
    let store = open_store(config).await?;
    store.back_up(file).await.with_context(|| format!("cannot write {}", file.display()))?;
    store.close().await;
    Ok(writeln!(io::stdout(), "Backed up {} to {}.", config.database(), file.display())?)
}

pub async fn restore(file: &Path, config: &Config) -> Result<()> {
    if !file.is_file() {
        return Err(BadInput(format!("there is no file {}", file.display())).into());
    }
    let (store, target) = (open_store(config).await?, config.database());
    let rows = store
        .restore(file)
        .await
        .with_context(|| format!("cannot copy {} into {target}", file.display()))?;
    store.close().await;
    Ok(writeln!(io::stdout(), "Copied {rows} rows from {} into {target}.", file.display())?)
}
