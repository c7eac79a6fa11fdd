//! `pegbot doctor`.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};

use super::one_line;
use crate::service::{Config, open_store, sign_in};

pub async fn run(config: &Config) -> Result<()> {
    let checks = [
        ("settings", Ok("all values are valid".into())),
        ("data directory", data_directory(config)),
        ("database", database(config).await),
        ("token", discord(config).await),
    ];
    for (name, found) in &checks {
        match found {
            Ok(detail) => writeln!(io::stdout(), "ok    {name}: {detail}")?,
            Err(error) => writeln!(io::stdout(), "FAIL  {name}: {}", one_line(error))?,
        }
    }
    match checks.iter().filter(|(_, found)| found.is_err()).count() {
        0 => Ok(()),
        failed => bail!("{failed} of {} checks failed", checks.len()),
    }
}

fn data_directory(config: &Config) -> Result<String> {
    let directory = &config.data_dir;
    std::fs::create_dir_all(directory)
        .and_then(|()| tempfile::tempfile_in(directory)?.write_all(&[0; 4096]))
        .with_context(|| {
            format!("cannot write to {}; fix that, or set PEGBOT_DATA_DIR", directory.display())
        })?;
    Ok(format!("{} can be written", directory.display()))
}

async fn database(config: &Config) -> Result<String> {
    let store = open_store(config).await?;
    store
        .verify()
        .await
        .with_context(|| format!("cannot use the database {}", config.database()))?;
    store.close().await;
    Ok(format!("{} is sound and up to date", config.database()))
}

async fn discord(config: &Config) -> Result<String> {
    let (_, identity, gateway) = sign_in(config, Default::default()).await?;
    Ok(format!(
        "Discord knows it as {}; shards {}; invite with {}",
        identity.name,
        gateway.shards,
        identity.invite_link()
    ))
}
