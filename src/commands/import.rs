//! `maitre import`.

use std::{
    fs::File,
    io::{BufReader, IsTerminal},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use maitre_engine::Slug;
use maitre_sheets::{DateOrder, Options, Outcome, Report};
use maitre_transfer::{ImportOptions, Imported, Progress, finish_imports, import_file};

use super::{Database, block_on, parsed, print};

#[derive(Args)]
pub(crate) struct Import {
    /// Reservations or guests, as CSV, xlsx or Maitre's JSON
    file: PathBuf,
    #[arg(long, value_name = "KEY", value_parser = parsed::<Slug>)]
    venue: Slug,
    /// Report what would happen, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Whether 05/08 has its day or its month first, where the file does not show it
    #[arg(long, value_name = "dmy|mdy", value_parser = parsed::<DateOrder>)]
    date_order: Option<DateOrder>,
    /// For a file that is not Unicode, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// For a workbook with several tables
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// What a header or a status means, such as "Heads=party_size" or "Walked=cancelled"
    #[arg(long, value_name = "THEIRS=OURS", value_parser = pair)]
    map: Vec<(String, String)>,
    /// Import the rest, in place of nothing, if some rows cannot be read
    #[arg(long)]
    skip_bad_rows: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    database: Database,
}

fn pair(text: &str) -> Result<(String, String)> {
    let (theirs, ours) = text.rsplit_once('=').context("must be like Heads=party_size")?;
    Ok((theirs.into(), ours.into()))
}

impl Import {
    pub(crate) fn run(self) -> Result<()> {
        let Import {
            file: path,
            venue,
            dry_run,
            date_order,
            encoding,
            sheet,
            map,
            skip_bad_rows,
            ..
        } = self;
        let file = BufReader::new(File::open(&path).with_context(|| path.display().to_string())?);
        let options = ImportOptions {
            reading: Options { date_order, encoding, sheet, map },
            dry_run,
            skip_bad_rows,
        };
        let maitre = self.database.existing()?;
        let Imported { is_whole, report } = block_on(async {
            finish_imports(&maitre).await?;
            let outcome =
                import_file(&maitre, maitre.operator(), (venue, file), options, progress()).await;
            outcome.map_err(|error| {
                match (error.details.field.as_deref(), error.message.split_once(": ")) {
                    (Some("file"), Some((_, problem))) => {
                        anyhow!("{} {problem} Nothing was imported.", path.display())
                    }
                    (Some(option), Some((_, problem))) => {
                        anyhow!("--{} {problem} Nothing was imported.", option.replace('_', "-"))
                    }
                    _ => error.into(),
                }
            })
        })?;
        if self.json {
            print(serde_json::to_string(&report)?)?;
        } else {
            show(&report)?;
        }
        if let Some(bad) = report.outcomes.get(&Outcome::Bad).filter(|_| !is_whole) {
            let first = report.remarks.iter().find(|(_, lines)| lines.first() == bad.first());
            let why =
                first.map(|(words, _)| words.replace(char::is_control, " ")).unwrap_or_default();
            bail!(
                "{bad:.5} cannot be read ({why}). Nothing was imported. Correct that, or use --skip-bad-rows"
            );
        }
        let (verb, Report { reservations_added, guests_added, .. }) =
            (if dry_run { "Would add" } else { "Added" }, report);
        let plural = |count| if count == 1 { "" } else { "s" };
        let (s, also_s) = (plural(reservations_added), plural(guests_added));
        let sum =
            format!("{verb} {reservations_added} reservation{s} and {guests_added} guest{also_s}.");
        if self.json { Ok(()) } else { print(sum) }
    }
}

fn progress() -> impl FnMut(Progress) {
    let is_watched = std::io::stderr().is_terminal();
    let (every, end) = if is_watched { (100, "\x1b[K\r") } else { (1000, "\n") };
    let mut shown = Instant::now();
    move |Progress { step, done, rows }| {
        if shown.elapsed() >= Duration::from_millis(every) {
            eprint!("{step}: {} of {rows} rows{end}", done.min(rows));
            shown = Instant::now();
        }
        if is_watched && done >= rows {
            eprint!("\x1b[K");
        }
    }
}

/// Prints the report. Headers and statuses come from the file, so their control characters are
/// removed.
fn show(report: &Report) -> Result<()> {
    let print = |line: String| print(line.replace(char::is_control, " "));
    let column = |(header, field): &(String, Option<String>)| {
        Some(format!("{header} ({})", field.as_ref()?))
    };
    let unknown = report.unknown_columns().into_iter().map(String::from);
    for (title, names) in [
        ("Columns", report.columns.iter().filter_map(column).collect::<Vec<_>>()),
        ("Into the notes", unknown.collect()),
    ] {
        if !names.is_empty() {
            print(format!("{title}: {}", names.join(", ")))?;
        }
    }
    for (outcome, lines) in &report.outcomes {
        print(format!("{outcome} ({}): {lines}", lines.count()))?;
    }
    report.remarks.iter().try_for_each(|(words, lines)| print(format!("  {lines}: {words}")))
}
