//! Edits one section of the venue file. The file is held as JSON, since a half-typed one is not valid.

use askama::Template;
use axum::response::Response;
use maitre_booking::{Applied, GetVenueFile, ListStrandedReservations, UpdateVenue};
use maitre_engine::{Table, VenueFile};
use maitre_runtime::{Code, Error, Result, Stranded};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    draw_form::{Element, draw_form},
    frame::{Frame, reload_as_saved},
    read_form::read_form,
    sections::Section,
};
use crate::pages::{
    Form, Page,
    fields::read_field,
    host::{floor_plan::FloorPlan, stand::Stand},
};

/// The query's `saved`, when the saved file asks for cards and the server cannot take them.
const NO_CARDS: &str = "no-cards";

#[derive(Template)]
#[template(path = "host/settings/editor.html")]
struct Editor<'a> {
    stand: &'a Stand,
    path: String,
    form: &'a Form,
    elements: Vec<Element>,
    plan: Option<FloorPlan>,
    is_saved: bool,
    lacks_cards: bool,
    /// The bookings for whose sake the change was refused.
    would_strand: Option<&'a [Stranded]>,
    /// How many bookings earlier changes have stranded.
    already_stranded: usize,
}

pub(super) async fn answer(
    page: &mut Page<'_>,
    frame: &Frame,
    section: &Section,
) -> Result<Response> {
    let stand = &frame.stand;
    let stored = page.run(GetVenueFile { venue: stand.venue_ref() }).await?;
    let mut file = as_editable(&stored.file)?;
    if page.is_post {
        file = read_form(section.fields, "", &page.form, file);
        if !page.form.has("add") && !page.form.has("remove") {
            let saved = save(page, file.clone()).await;
            match page.noting(saved) {
                Some(saved) if saved.venues.iter().any(|venue| venue.warning.is_some()) => {
                    return page.go_to(&format!("{}?saved={NO_CARDS}", page.path()));
                }
                Some(_) => return reload_as_saved(page),
                None => {}
            }
        }
    }
    let form = with_revision(page.form.clone(), stored.revision);
    let refusal = form.problem.as_ref().filter(|error| error.code == Code::WouldStrand);
    let stranded = page.run(ListStrandedReservations { venue: stand.venue_ref() }).await?;
    let editor = Editor {
        stand,
        path: page.path(),
        form: &form,
        elements: draw_form(section.fields, &form, &file),
        plan: (section.name == "floor").then(|| FloorPlan::new(&readable_tables(&file), &[])),
        is_saved: page.query.has("saved") && !page.is_post,
        lacks_cards: page.query.get("saved") == NO_CARDS,
        would_strand: refusal.map(|error| error.details.stranded.as_deref().unwrap_or_default()),
        already_stranded: stranded.reservations.len(),
    };
    frame.show(page, editor)
}

/// The file as JSON, with its facts as rows.
fn as_editable(file: &VenueFile) -> Result<Value> {
    let mut editable = serde_json::to_value(file).map_err(Error::internal)?;
    let rows = file.facts.iter().map(|fact| json!({"topic": fact.topic, "text": fact.text}));
    editable["facts"] = rows.collect();
    Ok(editable)
}

async fn save(page: &mut Page<'_>, file: Value) -> Result<Applied> {
    let update = UpdateVenue {
        file: read_field("file", file)?,
        expected_revision: page.form.optional("revision")?,
        force: page.form.or_default("force")?,
    };
    page.run(update).await
}

/// The form keeps the revision that it was opened at. After a conflict it takes the current one,
/// so that saving again succeeds.
fn with_revision(mut form: Form, current: i64) -> Form {
    if form.problem.as_ref().is_none_or(|error| error.code != Code::RevisionConflict) {
        return form.or("revision", current);
    }
    form.explain_conflict(
        "Somebody else has changed the settings since you opened them. Open this section \
         again to see them, or save again to replace this section with what is below.",
    );
    form.with("revision", current)
}

/// The file's tables, up to the first that is not valid as it was typed.
fn readable_tables(file: &Value) -> Vec<Table> {
    let rows = file["tables"].as_array().into_iter().flatten();
    rows.map_while(|row| Table::deserialize(row).ok()).collect()
}
