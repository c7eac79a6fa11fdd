//! A throwaway PostgreSQL server on loopback.

use std::io::Write;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    programs: PathBuf,
    directory: TempDir,
    port: u16,
}

impl Postgres {
    /// `None`, with a notice, where PostgreSQL is not installed. In CI that is a failure.
    pub fn start() -> Option<Postgres> {
        let Some(programs) = find_programs() else {
            assert!(
                std::env::var_os("CI").is_none(),
                "CI skips no test, and PostgreSQL is not installed"
            );
            let test = std::thread::current().name().unwrap_or("a test").to_owned();
            // Not `eprintln!`, whose output is hidden when a test passes.
            let notice = format!("SKIPPED {test}: PostgreSQL is not installed\n");
            std::io::stderr().write_all(notice.as_bytes()).unwrap();
            return None;
        };
        let directory = tempfile::tempdir().unwrap();
        if directory.path().metadata().unwrap().uid() == 0 {
            chown(&directory, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let server = Postgres { programs, directory, port: free_port() };
        server.must(
            "initdb",
            &["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"],
        );
        server.resume();
        Some(server)
    }

    /// Of an empty database.
    pub fn url(&self) -> String {
        format!("postgres://postgres@127.0.0.1:{}/postgres", self.port)
    }

    /// Stops at once, as in a crash.
    pub fn halt(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    pub fn resume(&self) {
        let options =
            format!("-p {} -c listen_addresses=127.0.0.1 -c unix_socket_directories=", self.port);
        self.must("pg_ctl", &["start", "--wait", "--log=log.txt", "-o", &options]);
    }

    fn must(&self, program: &str, arguments: &[&str]) {
        let output = self.run(program, arguments);
        assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Output {
        let owner = self.directory.path().metadata().unwrap();
        let mut command = Command::new(self.programs.join(program));
        command
            .args(arguments)
            .env("PGDATA", self.directory.path().join("data"))
            .current_dir(&self.directory);
        command.uid(owner.uid()).output().unwrap()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.halt();
    }
}

/// Below the ports that the system hands out, so that nothing takes it while the server is down.
fn free_port() -> u16 {
    let ports = std::iter::repeat_with(|| 10_000 + (getrandom::u32().unwrap() % 20_000) as u16);
    ports.take(100).find(|&port| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

/// On `PATH`, or where Debian keeps them.
fn find_programs() -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let debian = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let mut places =
        std::env::split_paths(&path).chain(debian.map(|version| version.path().join("bin")));
    places.find(|place| place.join("initdb").exists())
}
