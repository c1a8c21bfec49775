//! `maitre venue`.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use maitre_engine::{MAX_FILE_BYTES, VenueFile, file_text, read_venue};
use maitre_runtime::Error;
use maitre_text::{FileKind, FileMistake};
use serde_json::{Value, json};

use super::{Database, plain, print};

#[derive(Args)]
pub(crate) struct Venue {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    database: Database,
}

#[derive(Subcommand)]
enum Command {
    /// Create or update venues from YAML or JSON files, all or none
    Apply {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Go on even if bookings would be stranded. None is ever dropped
        #[arg(long)]
        force: bool,
    },
}

impl Venue {
    pub(crate) fn run(self) -> Result<()> {
        let Command::Apply { files, force } = self.command;
        let named = |path: &PathBuf| read(path).with_context(|| path.display().to_string());
        let venues = files.iter().map(named).collect::<Result<Vec<_>>>()?;
        let applied = self.database.run("apply_venues", json!({"venues": venues, "force": force}));
        let applied = applied.map_err(|error| explain(error, &files))?;
        for venue in applied["venues"].as_array().into_iter().flatten() {
            let (key, outcome) = (plain(&venue["key"]), plain(&venue["outcome"]));
            let reseated = venue["reseated"].as_u64().filter(|&count| count > 0);
            let reseated = reseated.map(|count| format!(", {count} re-seated")).unwrap_or_default();
            print(format_args!("{key} (rid {}): {outcome}{reseated}", venue["rid"]))?;
            if let Some(warning) = venue["warning"]
                .as_str()
                .filter(|_| std::env::var_os("MAITRE_STRIPE_KEY").is_none())
            {
                eprintln!("{key}: {warning}");
            }
        }
        if applied["stranded"] != json!([]) {
            eprintln!(
                "These bookings are kept, and need a host:{}\nTo cancel them and tell their guests, \
                 use the host stand, or cancel_stranded_reservations.",
                list(&applied["stranded"])
            );
        }
        Ok(())
    }
}

fn read(path: &Path) -> Result<VenueFile> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let venue = file_text(&bytes, MAX_FILE_BYTES).and_then(read_venue);
    Ok(venue.map_err(|error| FileMistake::new(error, FileKind::Venue))?)
}

/// Puts a refusal in terms of the files.
fn explain(error: anyhow::Error, files: &[PathBuf]) -> anyhow::Error {
    let Some(refusal) = error.downcast_ref::<Error>() else { return error };
    if let Some(stranded) = &refusal.details.stranded {
        let advice = "Nothing was changed. Move or cancel them first, or use --force to keep them";
        return anyhow::anyhow!("this would strand bookings:{}\n{advice}.", list(&json!(stranded)));
    }
    let place = refusal.message.strip_prefix("venues[").and_then(|rest| rest.split_once("]."));
    let file = place.and_then(|(n, problem)| Some((files.get(n.parse::<usize>().ok()?)?, problem)));
    file.map(|(file, problem)| anyhow::anyhow!("{}: {problem}", file.display())).unwrap_or(error)
}

fn list(stranded: &Value) -> String {
    let line = |booking: &Value| {
        let fields =
            ["venue", "confirmation_number", "date_time", "last_name", "party_size", "message"];
        let [venue, number, at, name, party, why] = fields.map(|field| plain(&booking[field]));
        format!("\n  {venue}  {number}  {at}  {name}, party of {party}: {why}")
    };
    stranded.as_array().into_iter().flatten().map(line).collect()
}
