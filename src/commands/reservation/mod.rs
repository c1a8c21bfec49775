//! `maitre reservation`: the concierge.

mod chat;

use std::{
    io::{BufRead, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use clap::{Args, Subcommand};
use serde_json::{Value, json};
use url::Url;

use super::{USUAL_URL, call_server, print, web_url};

#[derive(Args)]
#[command(after_help = "The key, if there is one, is read from MAITRE_API_KEY.")]
pub(crate) struct Reservation {
    #[command(subcommand)]
    command: Command,
    #[arg(long, env = "MAITRE_URL", default_value = USUAL_URL, value_parser = web_url, global = true)]
    url: Url,
}

#[derive(Subcommand)]
enum Command {
    /// Talk until a table is booked, then print the conversation as JSON
    Run {
        /// JSON with diner, location and request. With none, it asks
        #[arg(long)]
        file: Option<PathBuf>,
    },
    /// Begin a conversation
    Create {
        /// JSON with diner, location and request
        #[arg(long)]
        file: PathBuf,
    },
    /// Read a conversation
    Get { id: String },
    /// Page through its options
    Options {
        id: String,
        #[arg(long, value_name = "N")]
        offset: Option<u16>,
        #[arg(long, value_name = "N")]
        limit: Option<u16>,
    },
    /// Read one option
    Option { id: String, option_id: String },
    /// Answer its current turn
    Message {
        id: String,
        #[arg(long, value_name = "N")]
        revision: u32,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        content: String,
    },
    /// End it, and cancel its booking
    Cancel {
        id: String,
        #[arg(long, value_name = "N")]
        revision: u32,
        /// The amount_minor of a fee that the diner accepts
        #[arg(long, value_name = "N")]
        accept_fee: Option<u64>,
    },
    /// Show how sentences are read: JSON lines of text, now and asked. It needs no server
    Parse {
        /// Show each message's acts, as the concierge reads them
        #[arg(long)]
        acts: bool,
    },
}

impl Reservation {
    pub(crate) fn run(self) -> Result<()> {
        let (action, params) = match self.command {
            Command::Parse { acts: true } => return parse(maitre_language::parse_acts_line),
            Command::Parse { acts: false } => return parse(maitre_language::parse_line),
            Command::Run { file } => {
                return chat::run(&self.url, file.as_deref().map(read).transpose()?);
            }
            Command::Create { file } => ("create_reservation", read(&file)?),
            Command::Get { id } => ("poll_reservation", json!({"reservation_id": id})),
            Command::Options { id, offset, limit } => (
                "list_reservation_options",
                json!({"reservation_id": id, "offset": offset, "limit": limit}),
            ),
            Command::Option { id, option_id } => {
                ("get_reservation_option", json!({"reservation_id": id, "option_id": option_id}))
            }
            Command::Message { id, revision, content } => (
                "send_reservation_message",
                json!({"reservation_id": id, "expected_revision": revision, "content": content}),
            ),
            Command::Cancel { id, revision, accept_fee } => (
                "cancel_conversation",
                json!({"reservation_id": id, "expected_revision": revision, "accept_fee": accept_fee}),
            ),
        };
        print(format_args!("{:#}", call_server(&self.url, action, params)?))
    }
}

fn read(path: &Path) -> Result<Value> {
    let json =
        || Ok(serde_json::from_str(std::fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?);
    Result::<Value>::with_context(json(), || path.display().to_string())
}

fn parse(read_line: fn(&str) -> Result<String, String>) -> Result<()> {
    let mut output = BufWriter::new(std::io::stdout().lock());
    let mut input = std::io::BufReader::new(std::io::stdin().lock());
    for number in 1.. {
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            break;
        }
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            writeln!(
                output,
                "{}",
                read_line(line).map_err(|problem| anyhow!("line {number}: {problem}"))?
            )?;
        }
        // A program that sends one line at a time waits for each answer.
        if input.buffer().is_empty() {
            output.flush()?;
        }
    }
    Ok(output.flush()?)
}
