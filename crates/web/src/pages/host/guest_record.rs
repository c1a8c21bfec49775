//! One guest: their details and history, and merging, exporting or erasing them.

mod duplicates;

use askama::Template;
use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use maitre_app::{EraseGuest, ExportGuest};
use maitre_booking::{GetGuest, GuestView, MergeGuests, UpdateGuest};
use maitre_engine::{Bounded, Gpid, OrBlank, Revision};
use maitre_reservations::ListVenueReservations;
use maitre_runtime::{Error, Result};
use serde_json::{Value, json};

use super::{
    labels::DisplayName,
    party::Party,
    stand::{Stand, Tab},
};
use crate::pages::{Form, Page};

#[derive(Template)]
#[template(path = "host/guest_record.html")]
struct GuestPage<'a> {
    stand: &'a Stand,
    form: Form,
    guest: GuestView,
    /// Latest first.
    history: Vec<Party<'a>>,
    /// Those that the query's `merge` finds, or with none, the likely duplicates.
    mergeable: Vec<GuestView>,
    query: Form,
    is_saved: bool,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, Some(Tab::Guests)).await?;
    let gpid = page.route.field("gpid")?;
    if page.form.has("export") {
        return export(page, gpid).await;
    } else if page.form.has("erase") {
        let erased = erase(page, gpid).await;
        if page.noting(erased).is_some() {
            return page.go_to(&format!("{}/guests", stand.home));
        }
    } else if page.is_post {
        let is_merge = page.form.has("duplicate");
        let saved = if is_merge { merge(page, gpid).await } else { update(page, gpid).await };
        if page.noting(saved).is_some() {
            return page.go_to(&format!("{}?saved=1", page.path()));
        }
    }
    show(page, &stand, gpid).await
}

async fn show(page: &mut Page<'_>, stand: &Stand, gpid: Gpid) -> Result<Response> {
    let guest = page.run(GetGuest { gpid }).await?;
    let bookings = ListVenueReservations {
        gpid: OrBlank(Some(guest.gpid)),
        limit: Some(Bounded::of::<1000>()),
        ..ListVenueReservations::new(stand.venue_ref())
    };
    let mut bookings = page.run(bookings).await?.reservations.items;
    bookings.reverse();
    let query = page.form.emptied().or_all(&page.query);
    let mergeable = duplicates::find(page, stand, &guest, query.get("merge")).await?;
    let mut form = page.form.over(&form_values(&guest));
    form.explain_conflict(stand.say("guests-conflict"));
    let (title, history) = (guest.contact.full_name(), Party::all(&bookings, stand.locale)?);
    let is_saved = page.query.has("saved") && !page.is_post;
    stand.show(page, &title, GuestPage { stand, form, guest, history, mergeable, query, is_saved })
}

/// What each of the form's inputs starts with.
fn form_values(guest: &GuestView) -> Value {
    json!({
        "first_name": guest.contact.first_name,
        "last_name": guest.contact.last_name,
        "email": guest.contact.email,
        "phone": guest.contact.phone,
        "notes": guest.notes,
        "other_names": guest.aliases.other_names,
        "other_emails": guest.aliases.other_emails,
        "other_phones": guest.aliases.other_phones,
        "allergies": guest.allergies,
        "tags": guest.tags,
    })
}

/// Saves only the fields that were edited, and refuses if somebody else has changed one of them.
async fn update(page: &mut Page<'_>, gpid: Gpid) -> Result<GuestView> {
    let stored = page.run(GetGuest { gpid }).await?;
    let form = &page.form;
    form.check_no_clash(&form_values(&stored))?;
    let update = UpdateGuest {
        gpid,
        first_name: form.edited("first_name")?,
        last_name: form.edited("last_name")?,
        email: form.edited_text("email")?,
        phone: form.edited_text("phone")?,
        notes: form.edited_text("notes")?.map(|notes| notes.0.unwrap_or_default()),
        other_names: form.edited_list("other_names")?,
        other_emails: form.edited_list("other_emails")?,
        other_phones: form.edited_list("other_phones")?,
        allergies: form.edited_list("allergies")?,
        tags: form.edited_list("tags")?,
        marketing_consent: None,
        expected_revision: Some(Revision(stored.revision)),
    };
    page.run(update).await
}

async fn merge(page: &mut Page<'_>, gpid: Gpid) -> Result<GuestView> {
    page.run(MergeGuests { gpid, duplicate: page.form.field("duplicate")? }).await
}

async fn erase(page: &mut Page<'_>, gpid: Gpid) -> Result<()> {
    let cancel_upcoming = page.form.or_default("cancel_upcoming")?;
    page.run(EraseGuest { gpid: Some(gpid), cancel_upcoming, ..EraseGuest::default() }).await?;
    Ok(())
}

async fn export(page: &mut Page<'_>, gpid: Gpid) -> Result<Response> {
    let records = page.run(ExportGuest { gpid: Some(gpid), ..ExportGuest::default() }).await?;
    let json = serde_json::to_string_pretty(&records).map_err(Error::internal)?;
    let headers = [(header::CONTENT_DISPOSITION, r#"attachment; filename="guest.json""#)];
    Ok((headers, json).into_response())
}
