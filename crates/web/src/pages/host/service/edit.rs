//! Changes to a booking: by its state buttons, by the panel's form, or by a drag on the timeline.

use maitre_booking::ReservationView;
use maitre_engine::{ConfirmationNumber, Day, List, LocalTime, OrBlank};
use maitre_reservations::{GetReservation, ModifyReservation};
use maitre_runtime::Result;
use maitre_text::Locale;
use serde_json::{Value, json};

use super::{payments::when_to_pay, typed_tables::typed_tables};
use crate::pages::{Form, Page, fields::read_field, host::stand::Stand};

/// Reads a booking, and gives what each of the panel's inputs starts with.
pub(super) async fn form_values(page: &mut Page<'_>, number: ConfirmationNumber) -> Result<Value> {
    let get = GetReservation { confirmation_number: number, manage_token: OrBlank(None) };
    let booking = page.run(get).await?;
    let language =
        Locale::of(&page.venue(booking.rid).await?.file, booking.extras.language).language();
    Ok(json!({
        "date": booking.service_day,
        "time": booking.date_time.clock(),
        "party_size": booking.party_size,
        "tables": booking.tables,
        "area": booking.area,
        "duration_minutes": booking.duration_minutes,
        "allergies": booking.extras.allergies,
        "special_request": booking.extras.special_request,
        "notes": booking.staff.and_then(|staff| staff.notes),
        "first_name": booking.contact.first_name,
        "last_name": booking.contact.last_name,
        "email": booking.contact.email,
        "phone": booking.contact.phone,
        "language": language,
    }))
}

/// A change of the form's booking, at the revision that the form was shown with.
fn empty_change(form: &Form) -> Result<ModifyReservation> {
    let change = ModifyReservation::new(form.field("confirmation_number")?);
    Ok(ModifyReservation { expected_revision: form.optional("expected_revision")?, ..change })
}

pub(super) async fn change_state(page: &mut Page<'_>) -> Result<ReservationView> {
    let form = &page.form;
    let change = ModifyReservation {
        state: form.optional("state")?,
        accept_fee: form.optional("accept_fee")?,
        waive_fee: form.or_default("waive_fee")?,
        ..empty_change(form)?
    };
    page.run(change).await
}

/// Saves the fields that were edited in the panel.
pub(super) async fn save(page: &mut Page<'_>, stand: &Stand) -> Result<ReservationView> {
    let number = page.form.field("confirmation_number")?;
    // A live reload gives the form a new revision and keeps what was typed in it, so the revision
    // alone does not show whether somebody else has changed the same field.
    let stored = form_values(page, number).await?;
    page.form.check_no_clash(&stored)?;
    let mut date_time = None;
    if page.form.is_changed("date") || page.form.is_changed("time") {
        date_time = read_field("date_time", page.typed_time(stand.venue.rid).await?.to_string())?;
    }
    let form = &page.form;
    let tables = if form.has("unpin") {
        Some(List::default())
    } else if form.is_changed("tables") {
        Some(typed_tables(form, stand)?.unwrap_or_default())
    } else {
        None
    };
    let (due_hours, waive_payment) = when_to_pay(form)?;
    let change = ModifyReservation {
        expected_revision: form.optional("expected_revision")?,
        due_hours,
        waive_payment,
        date_time,
        tables,
        area: form.edited_text("area")?,
        allergies: form.edited_list("allergies")?,
        party_size: form.edited("party_size")?,
        duration_minutes: form.edited("duration_minutes")?,
        special_request: form.edited_text("special_request")?,
        notes: form.edited_text("notes")?,
        overrides: form.or_default("override")?,
        ..form.contact_edits(number)?
    };
    page.run(change).await
}

/// Moves a party to the time and the table that it was dropped on.
pub(super) async fn move_party(page: &mut Page<'_>, stand: &Stand) -> Result<ReservationView> {
    let form = &page.form;
    let mut change = empty_change(form)?;
    if let (Ok(day), Ok(minute)) =
        (form.get("date").parse::<Day>(), form.get("minute").parse::<u16>())
    {
        change.date_time =
            read_field("date_time", LocalTime::after(day, minute.into()).to_string())?;
    }
    if let Some(table) = stand.settings.table_named(form.get("table")) {
        let party_size = form.optional("party_size")?.unwrap_or(table.max);
        change.tables = Some(List(stand.settings.tables_to_seat(party_size, table)));
    }
    page.run(change).await
}
