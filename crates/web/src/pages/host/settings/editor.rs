//! Edits one section of the venue file. The file is held as JSON, since a half-typed one is not valid.

use askama::Template;
use axum::response::Response;
use maitre_booking::{GetVenueFile, ListStrandedReservations, StoredVenue, UpdateVenue};
use maitre_engine::{Day, Revision, VenueFile};
use maitre_runtime::{Code, Error, Result};
use serde_json::{Value, json};

use super::{
    arrangement::Arrangement,
    draw_form::{Element, draw_form},
    fault::Fault,
    fingerprint::fingerprint,
    frame::{Frame, reload_as_saved},
    new_rows::suggest_values,
    read_form::read_form,
    sections::Section,
    would_strand::{Agreed, WouldStrand},
};
use crate::pages::{Form, Page, fields::read_field, host::stand::Stand};

/// The query's `saved`, when the saved file asks for cards and the server cannot take them.
const NO_CARDS: &str = "no-cards";

#[derive(Template)]
#[template(path = "host/settings/editor.html")]
struct Editor<'a> {
    stand: &'a Stand,
    path: String,
    form: &'a Form,
    elements: Vec<Element>,
    plan: Option<Arrangement>,
    is_saved: bool,
    lacks_cards: bool,
    /// The special days that saving would close, if staff have yet to agree to that.
    would_close: Vec<Day>,
    would_strand: Option<WouldStrand<'a>>,
    /// How many bookings earlier changes have stranded.
    already_stranded: usize,
}

enum Saving {
    Done { lacks_cards: bool },
    WouldClose(Vec<Day>),
}

pub(super) async fn answer(
    page: &mut Page<'_>,
    frame: &Frame,
    section: &Section,
) -> Result<Response> {
    let stand = &frame.stand;
    let stored = page.run(GetVenueFile { venue: stand.venue_ref() }).await?;
    let mut file = as_editable(&stored.file)?;
    // The venue's revision would not do, since it also rises with each online stop.
    let version = fingerprint(&[file.to_string().as_bytes()]);
    let mut would_close = Vec::new();
    if page.is_post {
        file = read_form(section.fields, "", &page.form, file);
        suggest_values(page.form.get("add"), &mut file, &stored.file);
        if !page.form.has("add") && !page.form.has("remove") {
            let saving = save(page, file.clone(), &stored, &version).await;
            match page.noting(saving) {
                Some(Saving::Done { lacks_cards: true }) => {
                    return page.go_to(&format!("{}?saved={NO_CARDS}", page.path()));
                }
                Some(Saving::Done { .. }) => return reload_as_saved(page),
                Some(Saving::WouldClose(days)) => would_close = days,
                None => {}
            }
        }
    }
    let mut form = with_version(page.form.clone(), &version);
    let fault =
        form.problem.as_ref().and_then(|error| Fault::find(error, section, &file, form.locale));
    if let Some(fault) = &fault {
        form.explanation = Some(fault.with_labels.clone());
    }
    let stranded = page.run(ListStrandedReservations { venue: stand.venue_ref() }).await?;
    let editor = Editor {
        stand,
        path: page.path(),
        form: &form,
        elements: draw_form(section.fields, &form, &file, fault.as_ref()),
        plan: (section.name == "floor").then(|| Arrangement::new(&file, &stored.file)),
        is_saved: page.query.has("saved") && !page.is_post,
        lacks_cards: page.query.get("saved") == NO_CARDS,
        would_close,
        would_strand: WouldStrand::of(&form, "settings-save-anyway"),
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

async fn save(
    page: &mut Page<'_>,
    file: Value,
    stored: &StoredVenue,
    version: &str,
) -> Result<Saving> {
    let mut file: VenueFile = read_field("file", file)?;
    file.check().map_err(|it| Error::invalid(format!("file.{}", it.field), it.problem))?;
    if page.form.get("version") != version {
        return Err(Error::new(Code::RevisionConflict, "The settings have changed since."));
    }
    let closing = newly_closed(&stored.file, &file);
    if closing.iter().any(|day| !page.form.get("closing").contains(&day.to_string())) {
        return Ok(Saving::WouldClose(closing));
    }
    let Agreed { bookings, force } = Agreed::read(&page.form)?;
    let expected_revision = Some(Revision(stored.revision));
    let update = UpdateVenue { file, expected_revision, force, may_strand: Some(bookings) };
    let applied = page.run(update).await?;
    Ok(Saving::Done { lacks_cards: applied.venues.iter().any(|venue| venue.warning.is_some()) })
}

/// The special days that have no shift, apart from those that were already stored that way.
fn newly_closed(old: &VenueFile, new: &VenueFile) -> Vec<Day> {
    let closes = |file: &VenueFile, day| {
        file.special_day(day).is_some() && file.shifts_on(day).next().is_none()
    };
    let days = new.special_days.iter().map(|special| special.date);
    days.filter(|&day| closes(new, day) && !closes(old, day)).collect()
}

/// The form keeps the version that it was opened at. After a conflict it takes the current one,
/// so that saving again succeeds.
fn with_version(mut form: Form, current: &str) -> Form {
    if form.problem.as_ref().is_none_or(|error| error.code != Code::RevisionConflict) {
        return form.or("version", current);
    }
    form.explain_conflict(form.locale.say("settings-conflict"));
    form.with("version", current)
}
