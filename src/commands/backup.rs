//! `maitre backup` and `maitre restore`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use maitre_store::{KeptAccess, Location, Store, StoreError, tables::checks};

use super::{Database, new_file, open, print};

/// A lost database may have given guests numbers that its backup does not know of. This is more
/// than a night's backup would miss.
const NUMBERS_SKIPPED: i64 = 10_000;

#[derive(Args)]
pub(crate) struct Backup {
    /// The SQLite file to write
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    database: Database,
}

#[derive(Args)]
pub(crate) struct Restore {
    /// A backup, or another database: a file or a postgres:// URL
    from: Location,
    /// Replace the book that the database holds. Access that has ended since stays ended
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    database: Database,
}

fn existing(location: &Location) -> Result<Store> {
    Store::open_to_copy(location).with_context(|| format!("cannot open {location}"))
}

fn is_same(one: &Location, other: &Location) -> bool {
    match (one, other) {
        (Location::File(one), Location::File(other)) => {
            one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
        }
        _ => one == other,
    }
}

impl Backup {
    pub(crate) fn run(self) -> Result<()> {
        let (location, path) = (&self.database.location, &self.file);
        ensure!(
            !is_same(location, &Location::File(path.clone())),
            "that file is the database itself"
        );
        let store = existing(location)?;
        new_file(path, self.force, |draft| {
            Ok(store.copy_to(&Store::archive(draft.into())?, false).map(drop)?)
        })?;
        print(format_args!("The book is backed up in {}.", path.display()))
    }
}

impl Restore {
    pub(crate) fn run(self) -> Result<()> {
        let location = &self.database.location;
        ensure!(!is_same(location, &self.from), "that is the database itself");
        let source = existing(&self.from)?;
        if let Some(fault) = source.read(checks::damage)?.first() {
            bail!("{} is damaged, so nothing was changed: {fault}", self.from);
        }
        if let Location::File(path) = location
            && is_damaged(path)
        {
            ensure!(
                self.force,
                "{location} is damaged. Nothing was changed. Use --force to replace it"
            );
            set_aside(path)?;
        }
        let target = open(location)?;
        let kept = match source.copy_to(&target, self.force) {
            Err(StoreError::Occupied) => {
                bail!("{location} holds a book. Nothing was changed. Use --force to replace it")
            }
            outcome => outcome.context("nothing was changed")?,
        };
        if kept.is_none() {
            target.skip_confirmation_numbers(NUMBERS_SKIPPED)?;
        }
        print(format_args!("The book is restored to {location}."))?;
        report_access(kept)
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A write-ahead log whose database is gone counts too: it may hold bookings, and SQLite would delete it.
fn is_damaged(path: &Path) -> bool {
    if !path.exists() {
        return with_suffix(path, "-wal").exists();
    }
    let store = Store::open_to_copy(&Location::File(path.into()));
    match store.and_then(|store| store.read(checks::damage)) {
        Ok(faults) => !faults.is_empty(),
        Err(error) => matches!(error, StoreError::Damaged(_)),
    }
}

/// Renames a database and the files that SQLite keeps beside it.
fn set_aside(path: &Path) -> Result<()> {
    let aside = with_suffix(path, &format!(".damaged-{}", jiff::Timestamp::now().as_second()));
    for suffix in ["", "-wal", "-shm"] {
        let file = with_suffix(path, suffix);
        if file.exists() {
            std::fs::rename(&file, with_suffix(&aside, suffix))
                .with_context(|| format!("cannot rename {}", file.display()))?;
        }
    }
    print(format_args!(
        "What was left of the damaged database is kept as {}. Restart any server that has it open.",
        aside.display()
    ))
}

fn report_access(kept: Option<KeptAccess>) -> Result<()> {
    let Some(KeptAccess { keys, connections }) = kept else {
        eprintln!(
            "Keys, staff and agents are as they were in the backup. Any that were revoked since \
             work again: see `maitre key list`."
        );
        return Ok(());
    };
    if !keys.is_empty() {
        print("These keys and staff were revoked or changed after the backup, and stay so:")?;
    }
    for (id, name) in keys {
        print(format!("  {id}  {}", name.unwrap_or_default()).trim_end())?;
    }
    if connections > 0 {
        print(format_args!("Agents that stay disconnected: {connections}."))?;
    }
    Ok(())
}
