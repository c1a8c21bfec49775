//! `maitre guest` and `maitre purge`.

use std::num::NonZeroU16;

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use maitre_app::{Purged, Retention, purge_old};
use serde_json::{Value, json};

use super::{Database, block_on, print};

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
        /// Also cancel their bookings that are yet to come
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
    fn params(&self) -> Value {
        let field = match &self.who {
            who if who.contains('@') => "email",
            who if who.starts_with("gp_") => "gpid",
            _ => "phone",
        };
        json!({field: self.who, "first_name": self.first_name, "last_name": self.last_name})
    }
}

impl Guest {
    pub(crate) fn run(self) -> Result<()> {
        match self.command {
            Command::Export(person) => {
                print(format_args!("{:#}", self.database.run("export_guest", person.params())?))
            }
            Command::Erase { person, cancel_upcoming } => {
                let mut params = person.params();
                params["cancel_upcoming"] = cancel_upcoming.into();
                let erased = self.database.run("erase_guest", params)?;
                let [guests, reservations, accounts] =
                    ["guests", "reservations", "accounts"].map(|name| &erased[name]);
                print(format_args!(
                    "Erased. Guests: {guests}. Reservations: {reservations}. Accounts: {accounts}."
                ))
            }
        }
    }
}

#[derive(Args)]
pub struct Periods {
    /// Delete reservations this many days after their day, and then guests who have none
    #[arg(long, env = "MAITRE_RETENTION_DAYS", value_name = "N")]
    retention_days: Option<NonZeroU16>,
    /// Delete the audit log's entries after this many days
    #[arg(long, env = "MAITRE_AUDIT_RETENTION_DAYS", value_name = "N")]
    audit_retention_days: Option<NonZeroU16>,
}

impl From<Periods> for Retention {
    fn from(periods: Periods) -> Retention {
        Retention {
            reservation_days: periods.retention_days,
            audit_days: periods.audit_retention_days,
        }
    }
}

#[derive(Args)]
pub(crate) struct Purge {
    #[command(flatten)]
    periods: Periods,
    #[command(flatten)]
    database: Database,
}

impl Purge {
    pub(crate) fn run(self) -> Result<()> {
        let (retention, maitre) = (Retention::from(self.periods), self.database.existing()?);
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
