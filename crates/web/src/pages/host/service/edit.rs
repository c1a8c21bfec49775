//! Changes to a booking: by its state buttons, by the panel's form, or by a drag.

use maitre_app::SOON_MINUTES;
use maitre_booking::{ReservationView, TableIds};
use maitre_engine::{
    ConfirmationNumber, Day, List, LocalTime, OrBlank, PartySize, State, Table, Venue, minute_of,
};
use maitre_reservations::{GetReservation, ModifyReservation};
use maitre_runtime::{Error, Result};
use maitre_text::Locale;
use serde_json::{Value, json};

use super::{
    actions::{Done, Next},
    payments::when_to_pay,
    typed_tables::typed_tables,
    undo::Undo,
};
use crate::pages::{
    Form, Page,
    fields::read_field,
    guest::party_form::{ANSWER, UPGRADE, fields_of, given_answers, upgrades},
    host::stand::Stand,
};

pub(super) async fn read_booking(
    page: &mut Page<'_>,
    number: ConfirmationNumber,
) -> Result<ReservationView> {
    page.run(GetReservation { confirmation_number: number, manage_token: OrBlank(None) }).await
}

/// What each of the panel's inputs starts with.
pub(super) fn form_values(booking: &ReservationView, venue: &Venue) -> Value {
    let mut values = json!({
        "date": booking.service_day,
        "time": booking.date_time.clock(),
        "party_size": booking.party_size,
        "tables": booking.tables,
        "area": booking.area,
        "duration_minutes": booking.duration_minutes,
        "allergies": booking.extras.allergies,
        "dietary": booking.extras.dietary,
        "needs": booking.extras.needs,
        "notes": booking.staff.as_ref().and_then(|staff| staff.notes.as_ref()),
        "first_name": booking.contact.first_name,
        "last_name": booking.contact.last_name,
        "email": booking.contact.email,
        "phone": booking.contact.phone,
        "language": Locale::of(&venue.file, booking.extras.language).language(),
    });
    for (name, value) in fields_of(&booking.extras, venue) {
        values[name] = value;
    }
    values
}

/// The form's booking as it stands, and a change of it at the revision that the form was shown with.
async fn begin_change(
    page: &mut Page<'_>,
    stand: &Stand,
) -> Result<(ReservationView, ModifyReservation)> {
    let number = page.form.field("confirmation_number")?;
    let before = Some(read_booking(page, number).await?).filter(|it| it.rid == stand.venue.rid);
    let form = &page.form;
    let change = ModifyReservation {
        expected_revision: form.optional("expected_revision")?,
        overrides: form.or_default("override")?,
        ..form.contact_edits(number)?
    };
    Ok((before.ok_or_else(|| Error::not_found("reservation"))?, change))
}

/// Shows the booking's day afterwards, if the change has moved it to another.
async fn apply(
    page: &mut Page<'_>,
    stand: &Stand,
    before: ReservationView,
    change: ModifyReservation,
) -> Result<Done> {
    let after = page.run(change).await?;
    let next = if after.service_day == before.service_day {
        Next::Book
    } else {
        Next::Day(after.service_day)
    };
    // A fee that has been waived cannot be charged after all.
    let has_waived = before.fee.is_some() && after.fee.is_none() && before.state == after.state;
    // No change takes a name off a booking.
    let (old, new) = (&before.contact, &after.contact);
    let has_added_name = old.first_name.is_none() && new.first_name.is_some()
        || old.last_name.is_none() && new.last_name.is_some();
    let mut done = Done::of_party(
        &after,
        stand,
        Undo::Change { before: Box::new(before), revision: after.revision },
    )?;
    done.undo.take_if(|_| has_waived || has_added_name);
    Ok(done.then(next))
}

pub(super) async fn change_state(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let (before, change) = begin_change(page, stand).await?;
    let form = &page.form;
    let change = ModifyReservation {
        state: form.optional("state")?,
        accept_fee: form.optional("accept_fee")?,
        waive_fee: form.or_default("waive_fee")?,
        ..change
    };
    apply(page, stand, before, change).await
}

/// Saves the fields that were edited in the panel.
pub(super) async fn save(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let (before, change) = begin_change(page, stand).await?;
    let venue = page.venue(before.rid).await?;
    // A live reload gives the form a new revision and keeps what was typed in it, so the revision
    // alone does not show whether somebody else has changed the same field.
    page.form.check_no_clash(&form_values(&before, &venue))?;
    let mut date_time = None;
    if page.form.is_changed("date") || page.form.is_changed("time") {
        date_time = read_field("date_time", page.typed_time(before.rid).await?.to_string())?;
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
        due_hours,
        waive_payment,
        date_time,
        tables,
        area: form.edited_text("area")?,
        allergies: form.edited_list("allergies")?,
        dietary: form.edited_list("dietary")?,
        needs: form.edited_list("needs")?,
        upgrades: form.changes_under(UPGRADE).then(|| upgrades(form)).transpose()?,
        answers: form.changes_under(ANSWER).then(|| given_answers(form, &venue)).transpose()?,
        party_size: form.edited("party_size")?,
        duration_minutes: form.edited("duration_minutes")?,
        special_request: form.edited_text("special_request")?,
        notes: form.edited_text("notes")?,
        ..change
    };
    apply(page, stand, before, change).await
}

/// Moves a party to the time and the table that it was dropped on. Dropped on the floor, a party that
/// has arrived or is due soon also sits down.
pub(super) async fn move_party(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let (before, mut change) = begin_change(page, stand).await?;
    let form = &page.form;
    if let (Ok(day), Ok(minute)) =
        (form.get("date").parse::<Day>(), form.get("minute").parse::<i16>())
    {
        change.date_time =
            read_field("date_time", LocalTime::after(day, minute.into()).to_string())?;
    }
    change.tables =
        dropped_on(form, stand).map(|table| tables_after_drop(&before, table, form, stand));
    let minutes_early = minute_of(before.starts_at.0) - minute_of(page.maitre().now());
    let is_here = before.visit().arrived_at.is_some() || minutes_early < SOON_MINUTES;
    if form.has("seats") && before.is_expected() && is_here {
        change.state = Some(State::Seated);
    }
    apply(page, stand, before, change).await
}

pub(super) fn dropped_on<'a>(form: &Form, stand: &'a Stand) -> Option<&'a Table> {
    stand.settings.table_named(form.get("table"))
}

pub(super) fn tables_for(size: PartySize, table: &Table, stand: &Stand) -> TableIds {
    List(stand.settings.tables_to_seat(size, table))
}

/// A party at joined tables keeps them if it is dropped on one. If the table that it is dropped on is
/// too small for it, that only takes the place of the one that it was dragged from.
fn tables_after_drop(
    party: &ReservationView,
    table: &Table,
    form: &Form,
    stand: &Stand,
) -> TableIds {
    let tables = tables_for(party.party_size, table, stand);
    let is_too_small = tables.len() == 1 && table.max < party.party_size;
    if party.tables.contains(&table.id) && (is_too_small || form.has("seats")) {
        return List(party.tables.clone());
    } else if !is_too_small || party.tables.len() < 2 || !form.has("from_table") {
        return tables;
    }
    let kept = party.tables.iter().filter(|id| ***id != *form.get("from_table"));
    List(kept.chain([&table.id]).cloned().collect())
}
