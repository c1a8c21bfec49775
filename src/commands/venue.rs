//! `maitre venue`.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use maitre_booking::{AppliedVenue, ApplyVenues, Outcome};
use maitre_engine::{Flag, MAX_FILE_BYTES, VenueFile, file_text, read_venue};
use maitre_runtime::{Error, Stranded};
use maitre_text::{FileKind, FileMistake};

use super::{Database, field, print};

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
        let applied =
            self.database.run(ApplyVenues { venues: field("venues", venues)?, force: Flag(force) });
        let applied = applied.map_err(|error| explain(error, &files))?;
        for AppliedVenue { key, rid, outcome, reseated, warning } in applied.venues {
            let outcome = match outcome {
                Outcome::Created => "created",
                Outcome::Updated => "updated",
                Outcome::Unchanged => "unchanged",
            };
            let reseated =
                if reseated > 0 { format!(", {reseated} re-seated") } else { String::new() };
            print(format_args!("{key} (rid {rid}): {outcome}{reseated}"))?;
            if let Some(warning) =
                warning.filter(|_| std::env::var_os("MAITRE_STRIPE_KEY").is_none())
            {
                eprintln!("{key}: {warning}");
            }
        }
        if !applied.stranded.is_empty() {
            eprintln!(
                "These bookings are kept, and need a host:{}\nTo cancel them and tell their guests, \
                 use the host stand, or cancel_stranded_reservations.",
                list(&applied.stranded)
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

/// Rewords a refusal for the command line, naming the file that it is about.
fn explain(error: anyhow::Error, files: &[PathBuf]) -> anyhow::Error {
    let Some(refusal) = error.downcast_ref::<Error>() else { return error };
    if let Some(stranded) = &refusal.details.stranded {
        let advice = "Nothing was changed. Move or cancel them first, or use --force to keep them";
        return anyhow::anyhow!("this would strand bookings:{}\n{advice}.", list(stranded));
    }
    let place = refusal.message.strip_prefix("venues[").and_then(|rest| rest.split_once("]."));
    let file = place.and_then(|(n, problem)| Some((files.get(n.parse::<usize>().ok()?)?, problem)));
    file.map(|(file, problem)| anyhow::anyhow!("{}: {problem}", file.display())).unwrap_or(error)
}

fn list(stranded: &[Stranded]) -> String {
    let line = |booking: &Stranded| {
        let Stranded { venue, confirmation_number, date_time, party_size, message, .. } = booking;
        let name = booking.last_name.as_deref().unwrap_or_default();
        format!(
            "\n  {venue}  {confirmation_number}  {date_time}  {name}, party of {party_size}: {message}"
        )
    };
    stranded.iter().map(line).collect()
}
