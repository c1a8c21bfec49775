//! `maitre mail`.

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::{Database, plain, print};

#[derive(Args)]
pub(crate) struct Mail {
    /// Only what is for this email address or phone number
    #[arg(long, value_name = "ADDRESS")]
    to: Option<String>,
    /// Which to show. The local mailbox is what is kept
    #[arg(long, default_value = "kept")]
    #[arg(value_parser = ["kept", "pending", "sent", "failed", "dropped"])]
    state: String,
    /// How many of the latest to show
    #[arg(long, value_name = "N", default_value = "10")]
    limit: u16,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    database: Database,
}

impl Mail {
    pub(crate) fn run(self) -> Result<()> {
        let filter = json!({"to": self.to, "state": self.state, "limit": self.limit});
        let listed = self.database.run("list_mail", filter)?;
        if self.json {
            return print(format_args!("{listed:#}"));
        }
        for delivery in listed["deliveries"].as_array().into_iter().flatten().rev() {
            let fields = ["to", "due_at", "kind", "result", "subject", "text"];
            let [to, at, kind, result, subject, text] = fields.map(|field| plain(&delivery[field]));
            match delivery["state"] == "kept" {
                true => print(format_args!("To: {to}\nDate: {at}\nSubject: {subject}\n\n{text}"))?,
                false => print(format_args!("{at}  {kind}  {to}  {result}"))?,
            }
        }
        Ok(())
    }
}
