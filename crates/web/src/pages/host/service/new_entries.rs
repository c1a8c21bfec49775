//! The forms that add to the book: a booking, a walk-in, a place in the queue, a party that was
//! waiting, a block or a closed area.

use maitre_booking::{BlockTables, CloseArea, QuoteWait, inputs::required};
use maitre_engine::{Flag, OrBlank};
use maitre_reservations::{AcceptRequest, BookReservation, GetEnquiry, LeaveWaitlist, SeatWalkIn};
use maitre_runtime::Result;

use super::{
    actions::{Done, Next, undo_block},
    edit::{dropped_on, tables_for},
    payments::when_to_pay,
    typed_tables::typed_tables,
    undo::Undo,
};
use crate::pages::{
    Page,
    fields::read_field,
    guest::party_form::{given_answers, upgrades},
    host::stand::Stand,
};

pub(super) async fn book(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let (time, venue) =
        (page.typed_time(stand.venue.rid).await?, page.venue(stand.venue.rid).await?);
    let form = &page.form;
    let (due_hours, waive_payment) = when_to_pay(form)?;
    let booking = BookReservation {
        due_hours,
        waive_payment,
        venue: Some(stand.venue_ref()),
        date_time: read_field("date_time", time.to_string())?,
        party_size: form.optional("party_size")?,
        area: form.or_default("area")?,
        gpid: form.or_default("gpid")?,
        first_name: form.or_default("first_name")?,
        last_name: form.or_default("last_name")?,
        phone: form.or_default("phone")?,
        email: form.or_default("email")?,
        language: form.optional("language")?,
        notify: form.has("is_silent").then_some(Flag(false)),
        special_request: form.or_default("special_request")?,
        allergies: form.or_default("allergies")?,
        dietary: form.or_default("dietary")?,
        needs: form.list("needs")?,
        upgrades: upgrades(form)?,
        answers: given_answers(form, &venue)?,
        notes: form.or_default("notes")?,
        tables: typed_tables(form, stand)?,
        duration_minutes: form.optional("duration_minutes")?,
        overrides: form.or_default("override")?,
        ..BookReservation::default()
    };
    let made = page.run_once(booking).await?;
    Ok(Done::of_party(&made, stand, Undo::of_booking(&made, &page.form)?)?
        .then(Next::Day(made.service_day)))
}

pub(super) async fn seat_walk_in(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let form = &page.form;
    let walk_in = SeatWalkIn {
        venue: stand.venue_ref(),
        party_size: form.field("party_size")?,
        gpid: form.or_default("gpid")?,
        first_name: OrBlank(None),
        last_name: form.or_default("last_name")?,
        phone: form.or_default("phone")?,
        area: form.or_default("area")?,
        allergies: form.or_default("allergies")?,
        needs: form.list("needs")?,
        tables: typed_tables(form, stand)?,
        duration_minutes: form.optional("duration_minutes")?,
        overrides: form.or_default("override")?,
    };
    let made = page.run_once(walk_in).await?;
    Done::of_party(&made, stand, Undo::of_booking(&made, &page.form)?)
}

pub(super) async fn quote_wait(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let form = &page.form;
    let quote = QuoteWait {
        venue: stand.venue_ref(),
        party_size: form.field("party_size")?,
        last_name: form.field("last_name")?,
        phone: form.or_default("phone")?,
        area: form.or_default("area")?,
        allergies: form.or_default("allergies")?,
        needs: form.list("needs")?,
        minutes: form.optional("minutes")?,
    };
    let party = page.run_once(quote).await?;
    let undo =
        Undo::Leave(LeaveWaitlist { enquiry_id: party.enquiry_id, manage_token: OrBlank(None) });
    Ok(Done::of_enquiry("service-quoted", &party, stand, Some(undo)))
}

/// Books a request or a party on the waitlist, or seats one that is at the door.
pub(super) async fn accept(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let form = page.form.clone();
    let (enquiry_id, (due_hours, waive_payment)) = (form.field("enquiry_id")?, when_to_pay(&form)?);
    let tables = match dropped_on(&form, stand) {
        Some(table) => {
            let party = page.run(GetEnquiry { enquiry_id, manage_token: OrBlank(None) }).await?;
            Some(tables_for(party.party_size, table, stand))
        }
        None => typed_tables(&form, stand)?,
    };
    let (area, overrides) = (form.or_default("area")?, form.or_default("override")?);
    let accept = AcceptRequest {
        enquiry_id,
        date_time: None,
        tables,
        area,
        due_hours,
        waive_payment,
        overrides,
    };
    let made = page.run(accept).await?;
    Done::of_party(&made, stand, Undo::of_booking(&made, &form)?)
}

pub(super) async fn block_tables(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let time = page.typed_time(stand.venue.rid).await?;
    let form = &page.form;
    let block = BlockTables {
        venue: stand.venue_ref(),
        date_time: read_field("date_time", time.to_string())?,
        tables: required(typed_tables(form, stand)?, "tables")?,
        duration_minutes: form.field("duration_minutes")?,
        reason: form.or_default("reason")?,
    };
    Ok(Done::new(
        stand.say("service-blocked"),
        undo_block(stand, page.run_once(block).await?.block_id),
    ))
}

pub(super) async fn close_area(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let (form, date) = (&page.form, page.form.field("date")?);
    let closure = CloseArea {
        venue: stand.venue_ref(),
        area: form.field("area")?,
        date,
        from: form.optional("from")?,
        to: form.optional("to")?,
        reason: form.or_default("reason")?,
    };
    let closed = page.run_once(closure).await?;
    let done =
        Done::new(stand.say("service-area-closed"), undo_block(stand, closed.block.block_id));
    Ok(done.then(Next::ClosedArea(date, Box::new(closed))))
}
