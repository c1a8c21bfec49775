//! `maitre export`.

use std::{
    io::{BufWriter, Write, stdout},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::Args;
use maitre_app::flush_audit;
use maitre_engine::Slug;
use maitre_transfer::export_book;

use super::{Database, block_on, new_file, parsed};

#[derive(Args)]
pub(crate) struct Export {
    #[arg(default_value = "reservations", value_parser = ["reservations", "guests", "venue", "calendar"])]
    what: String,
    #[arg(long, value_name = "KEY", value_parser = parsed::<Slug>)]
    venue: Slug,
    /// For reservations and guests [default: json for an output of that name, or else csv]
    #[arg(long, value_parser = ["csv", "json"])]
    format: Option<String>,
    /// In place of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    database: Database,
}

impl Export {
    pub(crate) fn run(self) -> Result<()> {
        let is_json = self
            .output
            .as_ref()
            .is_some_and(|path| path.extension().is_some_and(|end| end == "json"));
        let usual = match &*self.what {
            "venue" => "yaml",
            "calendar" => "ics",
            _ if is_json => "json",
            _ => "csv",
        };
        let name = format!("{}.{}", self.what, self.format.as_deref().unwrap_or(usual));
        let what = name.parse().context("--format is for reservations and guests")?;
        let maitre = self.database.existing()?;
        let (actor, venue) = (maitre.operator(), self.venue);
        match &self.output {
            None => block_on(async {
                Ok(export_book(&maitre, &actor, venue, what, BufWriter::new(stdout()))
                    .await?
                    .flush()?)
            })?,
            Some(path) => new_file(path, self.force, |draft| {
                let file = BufWriter::new(std::fs::File::create(draft)?);
                block_on(async {
                    Ok(export_book(&maitre, &actor, venue, what, file).await?.flush()?)
                })
            })?,
        }
        block_on(async {
            flush_audit(&maitre).await;
            Ok(())
        })
    }
}
