//! Opening a database and bringing its schema up to date.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Executor};
use url::Url;

use super::values::Fields;
use super::{Result, Store, StoreError};

static MIGRATOR: Migrator = sqlx::migrate!("src/store/migrations");

/// How long a statement waits for a connection or a lock before the member is asked to retry.
const PATIENCE: Duration = Duration::from_secs(5);
const SQLITE_READERS: u32 = 4;
const POSTGRES_CONNECTIONS: u32 = 10;

/// `FULL` makes an acknowledged jump survive a power cut. `secure_delete` makes forgetting real.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; \
                            PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";
const POSTGRES_SETUP: &str = "SET lock_timeout = '5s'; SET client_min_messages = warning";

#[derive(Clone, Debug)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(SecretString),
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Database::Sqlite(file) => file.display().fmt(f),
            Database::Postgres(url) => match Url::parse(url.expose_secret()) {
                Ok(url) => write!(f, "postgres://{}{}", url.host_str().unwrap_or(""), url.path()),
                Err(_) => f.write_str("PostgreSQL"),
            },
        }
    }
}

impl Store {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(database: &Database) -> Result<Store> {
        let options = match database {
            Database::Sqlite(file) => {
                std::fs::create_dir_all(file.parent().unwrap_or(Path::new("")))?;
                sqlite_options(file, "rwc")?
            }
            Database::Postgres(url) => url.expose_secret().parse()?,
        };
        sqlx::any::install_default_drivers();
        let is_sqlite = matches!(database, Database::Sqlite(_));
        // Two processes that find SQLite empty race to set it up, and the loser may go again.
        match prepare(&options, is_sqlite).await {
            Err(StoreError::Sql(_) | StoreError::Migration(_)) if is_sqlite => {
                tokio::time::sleep(Duration::from_millis(250)).await;
                prepare(&options, is_sqlite).await?;
            }
            done => done?,
        }
        Ok(if is_sqlite {
            let reader = pool(options.clone(), SQLITE_READERS, true);
            Store { reader, writer: pool(options, 1, true), is_sqlite }
        } else {
            let both = pool(options, POSTGRES_CONNECTIONS, false);
            Store { reader: both.clone(), writer: both, is_sqlite }
        })
    }
}

pub(super) fn sqlite_options(file: &Path, mode: &str) -> Result<AnyConnectOptions> {
    let url = Url::from_file_path(std::path::absolute(file)?).expect("the path is absolute");
    Ok(format!("sqlite://{}?mode={mode}", url.path()).parse()?)
}

async fn prepare(options: &AnyConnectOptions, is_sqlite: bool) -> Result<()> {
    let connecting = tokio::time::timeout(2 * PATIENCE, options.connect());
    let mut connection = connecting.await.map_err(std::io::Error::from)??;
    let known = MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or(0);
    if let Some(newer) = schema_version(&mut connection).await.filter(|&found| found > known) {
        return Err(StoreError::TooNew(newer));
    }
    if is_sqlite {
        connection.execute("PRAGMA journal_mode = WAL").await?;
    }
    MIGRATOR.run(&mut connection).await.map_err(StoreError::Migration)?;
    Ok(connection.close().await?)
}

/// `None` for a database that pegbot has not set up.
pub(super) async fn schema_version(connection: &mut AnyConnection) -> Option<i64> {
    let newest = sql!("SELECT MAX(version) AS version FROM _sqlx_migrations").fetch_one(connection);
    newest.await.ok()?.field("version").ok()?
}

fn pool(options: AnyConnectOptions, size: u32, is_sqlite: bool) -> AnyPool {
    let setup = if is_sqlite { SQLITE_SETUP } else { POSTGRES_SETUP };
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(PATIENCE)
        // Only a server can go away under an idle connection.
        .test_before_acquire(!is_sqlite)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(setup).await.map(drop) })
        })
        .connect_lazy_with(options)
}
