//! `maitre guest` and `maitre purge`.

use std::num::NonZeroU16;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, Subcommand};
use maitre_app::{EraseGuest, Erased, ExportGuest, Purged, Retention, purge_old};
use maitre_engine::{Flag, OrBlank};
use maitre_runtime::{Code, Error};
use serde_json::json;

use super::{Database, block_on, field, print};

#[derive(Args)]
pub(crate) struct Guest {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    database: Database,
}

#[derive(Subcommand)]
enum Command {
    /// Print all that is stored about a person, as JSON
    Export(Person),
    /// Erase a person everywhere. It cannot be undone
    Erase {
        #[command(flatten)]
        person: Person,
        /// Also cancel their bookings that are yet to come, with no fee and no mail
        #[arg(long)]
        cancel_upcoming: bool,
    },
}

#[derive(Args)]
struct Person {
    /// An email address, a phone number with its +, or a gpid
    who: String,
    /// With --last-name, says who is meant if several people use that address
    #[arg(long)]
    first_name: Option<String>,
    /// Says who is meant if several people use that address
    #[arg(long)]
    last_name: Option<String>,
}

impl Person {
    fn read(self) -> Result<ExportGuest> {
        let name =
            |name, given: Option<String>| field::<OrBlank<_>>(name, given.unwrap_or_default());
        let mut person = ExportGuest {
            gpid: None,
            email: None,
            phone: None,
            first_name: name("first_name", self.first_name)?.0,
            last_name: name("last_name", self.last_name)?.0,
        };
        match self.who {
            who if who.contains('@') => person.email = field("email", who)?,
            who if who.starts_with("gp_") => person.gpid = field("gpid", who)?,
            who => person.phone = field::<OrBlank<_>>("phone", who)?.0,
        }
        Ok(person)
    }
}

impl Guest {
    pub(crate) fn run(self) -> Result<()> {
        match self.command {
            Command::Export(person) => {
                print(format_args!("{:#}", json!(self.database.run(person.read()?)?)))
            }
            Command::Erase { person, cancel_upcoming } => {
                let ExportGuest { gpid, email, phone, first_name, last_name } = person.read()?;
                let erase = EraseGuest {
                    gpid,
                    email,
                    phone,
                    first_name,
                    last_name,
                    cancel_upcoming: Flag(cancel_upcoming),
                };
                let Erased { guests, reservations, accounts } =
                    self.database.run(erase).map_err(with_way_out)?;
                if guests + reservations + accounts == 0 {
                    let location = &self.database.location;
                    eprintln!("No guest, reservation or account in {location} has that address.");
                }
                print(format_args!(
                    "Erased. Guests: {guests}. Reservations: {reservations}. Accounts: {accounts}."
                ))
            }
        }
    }
}

fn with_way_out(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<Error>() {
        Some(refusal) if refusal.code == Code::InvalidTransition => {
            anyhow!("{} Cancel it first, or add --cancel-upcoming.", refusal.message)
        }
        _ => error,
    }
}

#[derive(Args)]
pub struct RetentionOptions {
    /// Delete reservations this many days after their day, and then guests who have none
    #[arg(long, env = "MAITRE_RETENTION_DAYS", value_name = "N")]
    retention_days: Option<NonZeroU16>,
    /// Delete the audit log's entries after this many days
    #[arg(long, env = "MAITRE_AUDIT_RETENTION_DAYS", value_name = "N")]
    audit_retention_days: Option<NonZeroU16>,
}

impl From<RetentionOptions> for Retention {
    fn from(retention: RetentionOptions) -> Retention {
        Retention {
            reservation_days: retention.retention_days,
            audit_days: retention.audit_retention_days,
        }
    }
}

#[derive(Args)]
pub(crate) struct Purge {
    #[command(flatten)]
    retention: RetentionOptions,
    #[command(flatten)]
    database: Database,
}

impl Purge {
    pub(crate) fn run(self) -> Result<()> {
        let (retention, maitre) = (Retention::from(self.retention), self.database.existing()?);
        ensure!(
            retention.reservation_days.or(retention.audit_days).is_some(),
            "no period is set, so nothing was deleted"
        );
        let Purged { reservations, guests, audit_entries } =
            block_on(async { Ok(purge_old(&maitre, retention).await?) })?;
        print(format_args!(
            "Deleted. Reservations: {reservations}. Guests: {guests}. Audit entries: {audit_entries}."
        ))
    }
}
