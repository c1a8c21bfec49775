//! Import, with its preview, and export.

use std::io::Cursor;

use askama::Template;
use axum::response::Response;
use maitre_runtime::{Error, Result};
use maitre_sheets::{Field, Options};
use maitre_transfer::{ImportOptions, Imported, import_file};

use super::frame::Frame;
use crate::pages::{Form, Page, host::stand::Stand, inputs::choices};

#[derive(Template)]
#[template(path = "host/settings/transfer.html")]
struct TransferSection<'a> {
    stand: &'a Stand,
    form: Form,
    imported: Option<Imported>,
}

impl TransferSection<'_> {
    fn has_bad_rows(&self) -> bool {
        self.imported.as_ref().is_some_and(|imported| !imported.is_whole)
    }

    fn date_orders(&self) -> Vec<(String, String)> {
        choices(&[("", "As the file shows"), ("dmy", "Day first"), ("mdy", "Month first")])
    }

    fn encodings(&self) -> Vec<(String, String)> {
        choices(&[
            ("", "Unicode"),
            ("windows-1252", "Western European (Windows)"),
            ("macintosh", "Western European (Mac)"),
            ("windows-1250", "Central European"),
            ("windows-1251", "Cyrillic"),
            ("shift_jis", "Japanese"),
        ])
    }

    /// What a column may be taken for. The first choice keeps the importer's `guess`.
    fn fields(&self, guess: &Option<String>) -> Vec<(String, String)> {
        let words = |name: &str| name.replace('_', " ");
        let guess = (String::new(), guess.as_deref().map_or("Into the notes".into(), words));
        [guess]
            .into_iter()
            .chain(Field::all().map(|field| (field.to_string(), words(&field.to_string()))))
            .collect()
    }
}

pub(super) async fn answer(page: &mut Page<'_>, frame: &Frame) -> Result<Response> {
    let (stand, mut imported) = (&frame.stand, None);
    if page.is_post {
        let outcome = import(page, stand).await;
        imported = page.noting(outcome);
    }
    frame.show(page, TransferSection { stand, form: page.form.clone(), imported })
}

async fn import(page: &mut Page<'_>, stand: &Stand) -> Result<Imported> {
    let (form, file) = (page.form.clone(), page.upload.take().filter(|file| !file.is_empty()));
    let file = Cursor::new(file.ok_or_else(|| Error::invalid("file", "must be chosen"))?);
    let given = |name| form.has(name).then(|| form.get(name).trim().to_owned());
    let typed = form.get("map").lines().filter_map(|line| line.rsplit_once('='));
    let reading = Options {
        date_order: form.get("date_order").parse().ok(),
        encoding: given("encoding"),
        sheet: given("sheet"),
        map: form
            .under("column.")
            .chain(typed)
            .map(|(theirs, ours)| (theirs.into(), ours.into()))
            .collect(),
    };
    let options = ImportOptions {
        reading,
        dry_run: !form.has("import"),
        skip_bad_rows: form.has("skip_bad_rows"),
    };
    let venue = stand.venue.id.clone();
    import_file(&page.maitre(), page.actor(), (venue, file), options, |_| ()).await
}

pub(in crate::pages::host) async fn download(page: &mut Page<'_>) -> Result<Response> {
    let (venue, file) = (page.route.get("venue"), page.route.get("file"));
    crate::http::download(&page.maitre(), &page.actor(), venue, file).await
}
