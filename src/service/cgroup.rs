//! The memory that a container or a systemd unit allows this process.

use std::path::Path;

/// For all but the searches: the process itself, pictures, and the database's pages.
const KEPT_BACK: usize = 96 << 20;
/// Enough to build an English table.
const LEAST_FOR_SEARCHES: usize = 48 << 20;

/// What searches may use together, if there is a limit.
pub fn memory_for_searches() -> Option<usize> {
    let limit = memory_limit(
        &std::fs::read_to_string("/proc/self/cgroup").ok()?,
        Path::new("/sys/fs/cgroup"),
    )?;
    Some(limit.saturating_sub(KEPT_BACK).max(LEAST_FOR_SEARCHES))
}

/// The lowest limit of the process's group and those above it, in either version of cgroups.
fn memory_limit(membership: &str, mount: &Path) -> Option<usize> {
    let limits = membership.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (mount, files): (_, &[&str]) = match controllers {
            "" => (mount.to_owned(), &["memory.max", "memory.high"]),
            _ if controllers.split(',').any(|it| it == "memory") => {
                (mount.join("memory"), &["memory.limit_in_bytes"])
            }
            _ => return None,
        };
        let groups =
            Path::new(group.trim_start_matches('/')).ancestors().map(|group| mount.join(group));
        let files = groups.flat_map(|group| files.iter().map(move |file| group.join(file)));
        files.filter_map(|file| std::fs::read_to_string(file).ok()?.trim().parse().ok()).min()
    });
    limits.min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_limit_on_the_way_up_counts() {
        let mount = tempfile::tempdir().unwrap();
        for (file, text) in [
            ("system.slice/memory.max", "900\n"),
            ("system.slice/pegbot.service/memory.max", "max\n"),
            ("system.slice/other.service/memory.high", "5\n"),
            ("memory/memory.limit_in_bytes", "700\n"),
        ] {
            let file = mount.path().join(file);
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, text).unwrap();
        }
        for (membership, limit) in [
            ("0::/system.slice/pegbot.service\n", Some(900)),
            ("0::/system.slice/other.service\n", Some(5)),
            ("4:cpu:/docker/ab\n3:memory:/docker/ab\n", Some(700)),
            ("0::/\n", None),
        ] {
            assert_eq!(memory_limit(membership, mount.path()), limit, "{membership}");
        }
    }
}
