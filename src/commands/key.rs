//! `maitre key`.

use anyhow::Result;
use clap::{Args, Subcommand};
use maitre_engine::{Currency, Money};
use serde_json::{Value, json};

use super::{Database, plain, print};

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
                let input =
                    json!({"scope": scope, "venues": venue, "read_only": read_only, "name": name});
                let key = self.database.run("create_key", input)?;
                eprintln!("Created {}. The key is shown only once.", plain(&key["id"]));
                print(plain(&key["key"]))
            }
            Command::List { json: true } => {
                print(format_args!("{:#}", self.database.run("list_keys", json!({}))?))
            }
            Command::List { json: false } => {
                let listed = self.database.run("list_keys", json!({}))?;
                listed["keys"].as_array().into_iter().flatten().map(line).try_for_each(print)
            }
            Command::Rotate { id } => {
                print(plain(&self.database.run("rotate_key", json!({"id": id}))?["key"]))
            }
            Command::Credit { id, amount, currency } => {
                let amount = super::money::amount(&amount, currency)?;
                let grant = json!({"account": id, "amount_minor": amount.amount_minor, "currency": currency});
                let balance: Money = serde_json::from_value(
                    self.database.run("grant_credit", grant)?["balance"].take(),
                )?;
                print(format_args!("{id} has {balance}."))
            }
            Command::Revoke { id, take_over } => {
                let input = json!({"id": id, "take_over": take_over});
                let revoked = self.database.run("revoke_key", input)?;
                eprintln!("Revoked {id}.");
                for (list, words) in [("ended", "Also ended"), ("taken_over", "Kept")] {
                    let made = revoked[list].as_array().into_iter().flatten();
                    made.for_each(|id| eprintln!("{words} {}.", plain(id)));
                }
                Ok(())
            }
        }
    }
}

fn line(key: &Value) -> String {
    let [id, scope, created, name] = ["id", "scope", "created_at", "name"].map(|f| plain(&key[f]));
    let state = match (&key["revoked_at"], &key["read_only"]) {
        (Value::String(_), _) => "revoked",
        (_, Value::Bool(true)) => "read-only",
        _ => "active",
    };
    let rids = key["venues"].as_array().map(|rids| rids.iter().map(plain).collect::<Vec<_>>());
    let venues = rids.map_or("all venues".into(), |rids| format!("rid {}", rids.join(",")));
    format!("{id}  {scope:7}  {state:9}  {created:.10}  {venues}  {name}").trim_end().into()
}
