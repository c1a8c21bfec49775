//! Settings: the venue file by sections, and who has access.

mod editor;
mod lists;
mod moving;
mod sections;

use askama::Template;
use axum::response::Response;
use editor::Piece;
pub(super) use editor::slug;
use maitre_runtime::{Code, Error, Result};
pub(super) use moving::download;
use sections::{SECTIONS, Section};
use serde_json::{Value, json};

use super::{Stand, plan::Plan};
use crate::pages::{Form, Page, form::as_typed};

const OTHERS: [(&str, &str); 6] = [
    ("share", "Booking page"),
    ("staff", "Staff"),
    ("keys", "Keys"),
    ("webhooks", "Webhooks"),
    ("import", "Import and export"),
    ("audit", "Audit log"),
];
/// The bar and the menu of sections, around one section.
/// What was saved asks for cards, which the server cannot take.
const NO_CARDS: &str = "no-cards";

#[derive(Template)]
#[template(path = "host/settings.html")]
struct Settings<'a> {
    stand: &'a Stand,
    current: &'a str,
    title: &'a str,
    body: String,
}

fn menu() -> impl Iterator<Item = (&'static str, &'static str)> {
    SECTIONS.iter().map(|section| (section.name, section.title)).chain(OTHERS)
}

#[derive(Template)]
#[template(path = "host/editor.html")]
struct Editor<'a> {
    stand: &'a Stand,
    path: String,
    form: Form,
    pieces: Vec<Piece>,
    plan: Option<Plan>,
    is_saved: bool,
    lacks_cards: bool,
    /// Bookings that the change does not provide for, each in words.
    stranded: Option<Vec<String>>,
    /// How many a saved change has left unprovided for.
    still_stranded: usize,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let (stand, name) = (Stand::open(page).await?, page.segment(3));
    let (current, title) =
        menu().find(|(known, _)| *known == name).ok_or_else(|| Error::not_found("page"))?;
    if !stand.is_manager {
        return Err(Error::new(
            Code::Forbidden,
            "Only a manager or an owner can open the settings.",
        ));
    }
    let body = match SECTIONS.iter().find(|section| section.name == name) {
        Some(section) => edit(page, &stand, section).await?,
        None if current == "import" => moving::answer(page, &stand).await?,
        None => lists::answer(page, &stand, current).await?,
    };
    match body {
        Some(body) => stand.show(page, title, Settings { stand: &stand, current, title, body }),
        None => page.go_to(&format!(
            "{}?saved={}",
            page.path(),
            if page.query.get("saved") == NO_CARDS { NO_CARDS } else { "1" }
        )),
    }
}

/// None once it is saved.
async fn edit(page: &mut Page<'_>, stand: &Stand, section: &Section) -> Result<Option<String>> {
    let mut stored: Value = page.call("get_venue_file", json!({"venue": stand.venue.rid})).await?;
    let mut file = stored["file"].take();
    if page.is_post {
        file = editor::read(section.fields, "", &page.form, file);
        if !page.form.has("add") && !page.form.has("remove") {
            let (revision, force) = (page.form.get("revision"), page.form.has("force"));
            let params = json!({"file": file, "expected_revision": revision, "force": force});
            let saved = page.call::<Value>("update_venue", params).await;
            if let Some(saved) = page.noting(saved) {
                let is_warned = saved["venues"][0]["warning"].is_string();
                page.query = Form::default().with("saved", if is_warned { NO_CARDS } else { "1" });
                return Ok(None);
            }
        }
    }
    let (mut form, mut pieces) =
        (page.form.clone().or("revision", &stored["revision"]), Vec::new());
    if form.problem.as_ref().is_some_and(|error| error.code == Code::RevisionConflict) {
        form = form.with("revision", &stored["revision"]);
        form.explain_conflict(
            "Somebody else has changed the settings since you opened them. Open this section \
             again to see them, or save again to replace this section with what is below.",
        );
    }
    editor::show(section.fields, "", &form, &file, &mut pieces);
    let tables = file["tables"]
        .as_array()
        .into_iter()
        .flatten()
        .map_while(|table| serde_json::from_value(table.clone()).ok());
    let plan = (section.name == "floor").then(|| Plan::new(&tables.collect::<Vec<_>>()));
    let in_words = |booking: &Value| {
        let [at, name, party, why] = ["date_time", "last_name", "party_size", "message"]
            .map(|field| as_typed(&booking[field]));
        format!("{}, {name}, party of {party}: {why}", at.replace('T', " "))
    };
    let stranded = form.problem.as_ref().filter(|error| error.code == Code::WouldStrand);
    let stranded = stranded.map(|error| {
        json!(error.details.stranded).as_array().into_iter().flatten().map(in_words).collect()
    });
    let venue = json!({"venue": stand.venue.rid});
    let waiting: Vec<Value> =
        page.list("list_stranded_reservations", venue, "reservations").await?;
    let editor = Editor {
        still_stranded: waiting.len(),
        stand,
        path: page.path(),
        form,
        pieces,
        plan,
        is_saved: page.query.has("saved") && !page.is_post,
        lacks_cards: page.query.get("saved") == NO_CARDS,
        stranded,
    };
    editor.render().map(Some).map_err(Error::internal)
}
