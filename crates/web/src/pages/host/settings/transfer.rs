//! Import, with its preview, and export.

use std::io::Cursor;

use askama::Template;
use axum::{body::Bytes, response::Response};
use maitre_runtime::{Error, Result};
use maitre_sheets::{Field, Options};
use maitre_transfer::{ImportOptions, Imported, import_file};

use super::{fingerprint::fingerprint, frame::Frame};
use crate::pages::{
    Form, Page, host::stand::Stand, inputs::translated_choices, wording::what_is_wrong,
};

#[derive(Template)]
#[template(path = "host/settings/transfer.html")]
struct TransferSection<'a> {
    stand: &'a Stand,
    form: Form,
    report: Option<Imported>,
    /// Of the file and the options that the report is about.
    fingerprint: String,
    is_preview: bool,
}

impl TransferSection<'_> {
    fn has_bad_rows(&self) -> bool {
        self.report.as_ref().is_some_and(|imported| !imported.is_whole)
    }

    /// What is wrong with the file, where the alert has only general words for it.
    fn english_detail(&self) -> Option<&str> {
        let error = self.form.problem.as_ref()?;
        let general = self.stand.say("problem-other").to_string();
        error
            .details
            .problem
            .as_deref()
            .filter(|_| what_is_wrong(error, self.stand.locale) == general)
    }

    fn date_orders(&self) -> Vec<(String, String)> {
        translated_choices(
            &[
                ("", "settings-as-the-file-shows"),
                ("dmy", "settings-day-first"),
                ("mdy", "settings-month-first"),
            ],
            self.stand.locale,
        )
    }

    fn encodings(&self) -> Vec<(String, String)> {
        translated_choices(
            &[
                ("", "settings-unicode"),
                ("windows-1252", "settings-western-european-windows"),
                ("macintosh", "settings-western-european-mac"),
                ("windows-1250", "settings-central-european"),
                ("windows-1251", "settings-cyrillic"),
                ("shift_jis", "settings-japanese"),
            ],
            self.stand.locale,
        )
    }

    /// What a column may be taken for. The first choice keeps the importer's `guess`.
    fn fields(&self, guess: &Option<String>) -> Vec<(String, String)> {
        let words = |name: &str| name.replace('_', " ");
        let guess = (
            String::new(),
            guess.as_deref().map_or(self.stand.say("settings-into-the-notes").into(), words),
        );
        [guess]
            .into_iter()
            .chain(Field::all().map(|field| (field.to_string(), words(&field.to_string()))))
            .collect()
    }
}

pub(super) async fn answer(page: &mut Page<'_>, frame: &Frame) -> Result<Response> {
    let (stand, file) = (&frame.stand, page.upload.take().unwrap_or_default());
    let (reading, skip_bad_rows) = (reading_options(&page.form), page.form.has("skip_bad_rows"));
    let Options { date_order, encoding, sheet, map } = &reading;
    let choices = format!("{:?}", (date_order, encoding, sheet, map, skip_bad_rows));
    let fingerprint = fingerprint(&[&file, choices.as_bytes()]);
    // Only what was previewed is imported. Any other file or options get a preview of their own.
    let is_preview = page.form.get("import") != fingerprint;
    let mut report = None;
    if page.is_post {
        let options = ImportOptions { reading, dry_run: is_preview, skip_bad_rows };
        let outcome = import(page, stand, file, options).await;
        report = page.noting(outcome);
    }
    let form = page.form.clone();
    frame.show(page, TransferSection { stand, form, report, fingerprint, is_preview })
}

async fn import(
    page: &mut Page<'_>,
    stand: &Stand,
    file: Bytes,
    options: ImportOptions,
) -> Result<Imported> {
    if file.is_empty() {
        return Err(Error::invalid("file", "must be chosen"));
    }
    let upload = (stand.venue.id.clone(), Cursor::new(file));
    import_file(&page.maitre(), page.actor(), upload, options, |_| ()).await
}

fn reading_options(form: &Form) -> Options {
    let given = |name| form.has(name).then(|| form.get(name).trim().to_owned());
    let typed = form.get("map").lines().filter_map(|line| line.rsplit_once('='));
    Options {
        date_order: form.get("date_order").parse().ok(),
        encoding: given("encoding"),
        sheet: given("sheet"),
        map: form
            .under("column.")
            .chain(typed)
            .map(|(theirs, ours)| (theirs.into(), ours.into()))
            .collect(),
    }
}

pub(in crate::pages::host) async fn download(page: &mut Page<'_>) -> Result<Response> {
    let (venue, file) = (page.route.get("venue"), page.route.get("file"));
    crate::http::download(&page.maitre(), &page.actor(), venue, file).await
}
