//! `maitre backup` and `maitre restore`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use maitre_store::{KeptAccess, Location, Store, StoreError, tables::checks};

use super::{Database, new_file, open, print};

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
        let kept = match source.copy_to(&open(location)?, self.force) {
            Err(StoreError::Occupied) => {
                bail!("{location} holds a book. Nothing was changed. Use --force to replace it")
            }
            outcome => outcome.context("nothing was changed")?,
        };
        print(format_args!("The book is restored to {location}."))?;
        report_access(kept)
    }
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
