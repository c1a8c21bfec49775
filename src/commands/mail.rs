//! `maitre mail`.

use anyhow::Result;
use clap::Args;
use maitre_notify::{DeliveryView, ListMail};
use maitre_store::DeliveryState;
use serde_json::json;

use super::{Database, field, print};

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
        let listed = self.database.run(ListMail {
            to: field("to", self.to.unwrap_or_default())?,
            state: field("state", self.state)?,
            limit: field("limit", self.limit)?,
            cursor: Default::default(),
            fields: Default::default(),
        })?;
        if self.json {
            return print(format_args!("{:#}", json!(listed)));
        }
        for delivery in listed.deliveries.items.into_iter().rev() {
            let DeliveryView { to, due_at: at, kind, state, result, subject, text, .. } = delivery;
            let [result, subject, text] = [result, subject, text].map(Option::unwrap_or_default);
            match state == DeliveryState::Kept {
                true => print(format_args!("To: {to}\nDate: {at}\nSubject: {subject}\n\n{text}"))?,
                false => print(format_args!("{at}  {kind}  {to}  {result}"))?,
            }
        }
        Ok(())
    }
}
