//! `maitre key`.

use anyhow::Result;
use clap::{Args, Subcommand};
use maitre_engine::{Currency, Flag, List, OrBlank, Rid};
use maitre_identity::{CreateKey, Handover, KeyView, ListKeys, RevokeKey, RotateKey};
use maitre_metering::GrantCredit;
use serde_json::json;

use super::{Database, field, print};

#[derive(Args)]
pub(crate) struct Key {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    database: Database,
}

#[derive(Subcommand)]
enum Command {
    /// Make a key and print it. It cannot be shown again
    Create {
        /// book: its own bookings. host: a venue's book and guests. manager: also its settings. admin: everything
        #[arg(long, value_parser = ["book", "host", "manager", "admin"])]
        scope: String,
        /// Limit it to this venue. May be repeated [default: every venue]
        #[arg(long, value_name = "KEY")]
        venue: Vec<String>,
        /// Let it change nothing
        #[arg(long)]
        read_only: bool,
        /// What it is for
        #[arg(long)]
        name: Option<String>,
    },
    /// List the keys, without their secrets
    List {
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
    },
    /// Give a key a new secret and print it. The old one stops working
    Rotate { id: String },
    /// Add credit to a key, for a server that charges for actions
    Credit {
        id: String,
        /// Such as 5 or 2.50
        amount: String,
        #[arg(long, env = "MAITRE_ACTION_CURRENCY", value_name = "CODE", default_value = "USD", value_parser = super::parsed::<Currency>)]
        currency: Currency,
    },
    /// End a key or a staff account for good, and the keys and webhooks that it made
    Revoke {
        id: String,
        /// Keep the keys and webhooks that it made working
        #[arg(long)]
        take_over: bool,
    },
}

impl Key {
    pub(crate) fn run(self) -> Result<()> {
        match self.command {
            Command::Create { scope, venue, read_only, name } => {
                let created = self.database.run(CreateKey {
                    scope: field("scope", scope)?,
                    venues: field("venues", venue)?,
                    read_only: Flag(read_only),
                    name: field::<OrBlank<_>>("name", name.unwrap_or_default())?.0,
                })?;
                eprintln!("Created {}. The key is shown only once.", created.id);
                created.key.into_iter().try_for_each(print)
            }
            Command::List { json: true } => {
                print(format_args!("{:#}", json!(self.database.run(ListKeys {})?)))
            }
            Command::List { json: false } => {
                self.database.run(ListKeys {})?.keys.iter().map(line).try_for_each(print)
            }
            Command::Rotate { id } => {
                let rotated = self.database.run(RotateKey { id: field("id", id)? })?;
                rotated.key.into_iter().try_for_each(print)
            }
            Command::Credit { id, amount, currency } => {
                let amount = super::money::amount(&amount, currency)?;
                let granted = self.database.run(GrantCredit {
                    account: field("account", &id)?,
                    amount_minor: field("amount_minor", amount.amount_minor)?,
                    currency: Some(currency),
                })?;
                print(format_args!("{id} has {}.", granted.balance))
            }
            Command::Revoke { id, take_over } => {
                let revoke = RevokeKey {
                    id: field("id", &id)?,
                    venues: List::default(),
                    take_over: Flag(take_over),
                };
                let Handover { ended, taken_over } = self.database.run(revoke)?.handover;
                eprintln!("Revoked {id}.");
                ended.iter().for_each(|id| eprintln!("Also ended {id}."));
                taken_over.iter().for_each(|id| eprintln!("Kept {id}."));
                Ok(())
            }
        }
    }
}

fn line(key: &KeyView) -> String {
    let (id, scope, created) = (&key.id, key.scope, key.created_at.to_string());
    let name = key.name.as_deref().unwrap_or_default();
    let state = match (key.revoked_at, key.read_only) {
        (Some(_), _) => "revoked",
        (None, true) => "read-only",
        (None, false) => "active",
    };
    let rids = key.venues.as_ref().map(|rids| rids.iter().map(Rid::to_string).collect::<Vec<_>>());
    let venues = rids.map_or("all venues".into(), |rids| format!("rid {}", rids.join(",")));
    format!("{id}  {scope:7}  {state:9}  {created:.10}  {venues}  {name}").trim_end().into()
}
