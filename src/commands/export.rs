//! `maitre export`.

use std::{
    fs::File,
    io::{Write, copy, stdout},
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
        let write = |to: &mut dyn Write| {
            let mut export = block_on(async {
                let export = export_book(&maitre, &maitre.operator(), self.venue, what).await?;
                flush_audit(&maitre).await;
                Ok(export)
            })?;
            copy(&mut export, to)?;
            Ok(to.flush()?)
        };
        match &self.output {
            None => write(&mut stdout()),
            Some(path) => new_file(path, self.force, |draft| write(&mut File::create(draft)?)),
        }
    }
}
