//! The panel's forms that add to the book: a booking, a walk-in, a place in the queue, a block
//! or a closed area.

use maitre_booking::{
    BlockTables, BlockView, CloseArea, ClosedArea, EnquiryView, QuoteWait, ReservationView,
    inputs::required,
};
use maitre_engine::{Labels, OrBlank};
use maitre_reservations::{BookReservation, SeatWalkIn};
use maitre_runtime::Result;

use super::{payments::when_to_pay, typed_tables::typed_tables};
use crate::pages::{Page, fields::read_field, host::stand::Stand};

pub(super) async fn book(page: &mut Page<'_>, stand: &Stand) -> Result<ReservationView> {
    let time = page.typed_time(stand.venue.rid).await?;
    let form = &page.form;
    let (due_hours, waive_payment) = when_to_pay(form)?;
    let booking = BookReservation {
        due_hours,
        waive_payment,
        area: form.or_default("area")?,
        venue: Some(stand.venue_ref()),
        date_time: read_field("date_time", time.to_string())?,
        party_size: form.optional("party_size")?,
        first_name: form.or_default("first_name")?,
        last_name: form.or_default("last_name")?,
        phone: form.or_default("phone")?,
        email: form.or_default("email")?,
        special_request: form.or_default("special_request")?,
        allergies: form.or_default("allergies")?,
        tables: typed_tables(form, stand)?,
        overrides: form.or_default("override")?,
        ..BookReservation::default()
    };
    page.run_once(booking).await
}

pub(super) async fn seat_walk_in(page: &mut Page<'_>, stand: &Stand) -> Result<ReservationView> {
    let form = &page.form;
    let walk_in = SeatWalkIn {
        venue: stand.venue_ref(),
        party_size: form.field("party_size")?,
        last_name: form.or_default("last_name")?,
        tables: typed_tables(form, stand)?,
        duration_minutes: form.optional("duration_minutes")?,
        overrides: form.or_default("override")?,
        first_name: OrBlank(None),
        phone: OrBlank(None),
        gpid: OrBlank(None),
        area: form.or_default("area")?,
        allergies: Labels::default(),
        needs: None,
    };
    page.run_once(walk_in).await
}

pub(super) async fn quote_wait(page: &mut Page<'_>, stand: &Stand) -> Result<EnquiryView> {
    let form = &page.form;
    let quote = QuoteWait {
        venue: stand.venue_ref(),
        party_size: form.field("party_size")?,
        last_name: form.field("last_name")?,
        phone: form.or_default("phone")?,
        minutes: form.optional("minutes")?,
    };
    page.run_once(quote).await
}

pub(super) async fn block_tables(page: &mut Page<'_>, stand: &Stand) -> Result<BlockView> {
    let time = page.typed_time(stand.venue.rid).await?;
    let form = &page.form;
    let block = BlockTables {
        venue: stand.venue_ref(),
        date_time: read_field("date_time", time.to_string())?,
        tables: required(typed_tables(form, stand)?, "tables")?,
        duration_minutes: form.field("duration_minutes")?,
        reason: form.or_default("reason")?,
    };
    page.run_once(block).await
}

pub(super) async fn close_area(page: &mut Page<'_>, stand: &Stand) -> Result<ClosedArea> {
    let form = &page.form;
    let closure = CloseArea {
        venue: stand.venue_ref(),
        area: form.field("area")?,
        date: form.field("date")?,
        from: form.optional("from")?,
        to: form.optional("to")?,
        reason: form.or_default("reason")?,
    };
    page.run_once(closure).await
}
