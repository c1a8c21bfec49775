//! Whether a notice that has waited in the outbox is still worth sending.

use jiff::SignedDuration;
use maitre_booking::whole_wait;
use maitre_engine::{EnquiryId, EnquiryState, State, Venue};
use maitre_payments::{deadline_of_checkout, reservation_of_checkout};
use maitre_runtime::{Result, Subject, WriteContext};
use maitre_store::tables::{enquiries, reservations};

use crate::mail::notice::{Notice, NoticeKind};

pub(super) fn is_stale(ctx: &mut WriteContext, notice: &Notice, venue: &Venue) -> Result<bool> {
    let since_start = ctx.now - venue.zone().instant(notice.at).0;
    Ok(match (notice.kind, notice.subject) {
        (NoticeKind::Reminder, Subject::Reservation(number)) => {
            let is_current = reservations::get(ctx.tx, number)?
                .is_some_and(|r| r.revision == notice.revision && r.stranded(venue).is_none());
            !is_current || since_start.is_positive()
        }
        (NoticeKind::Offered, Subject::Enquiry(id)) => {
            // The party may have been offered another table since.
            let offer = enquiries::get(ctx.tx, id)?
                .filter(|e| e.state_at(venue.zone(), ctx.now) == EnquiryState::Offered)
                .and_then(|e| e.offer);
            offer
                .is_none_or(|offer| (offer.at, Some(offer.expires_at)) != (notice.at, notice.until))
        }
        (NoticeKind::OnTheList | NoticeKind::TableReady, Subject::Enquiry(id)) => {
            let state = enquiries::get(ctx.tx, id)?.map(|e| e.state_at(venue.zone(), ctx.now));
            state != Some(EnquiryState::Waiting)
        }
        (NoticeKind::ToConfirm, Subject::Enquiry(id)) => {
            let state = enquiries::get(ctx.tx, id)?.map(|e| e.state_at(venue.zone(), ctx.now));
            state != Some(EnquiryState::Unconfirmed)
        }
        (NoticeKind::Waitlisted | NoticeKind::OfferMissed, Subject::Enquiry(id))
            if has_table(ctx, id)? =>
        {
            true
        }
        (NoticeKind::PrepaymentKept, Subject::Reservation(number)) => {
            let found = reservations::get(ctx.tx, number)?;
            !found.is_some_and(|r| r.state == State::NoShow && r.fee.is_some())
        }
        (NoticeKind::PaymentRequested | NoticeKind::PaymentReminder, Subject::Payment(id)) => {
            let asked = reservation_of_checkout(ctx.tx, id)?;
            deadline_of_checkout(ctx.tx, id, ctx.now)? != notice.until
                || asked.is_some_and(|r| r.stranded(venue).is_some())
        }
        // A notice about money is worth sending, however late.
        _ if notice.fee.is_some() => false,
        (NoticeKind::Message | NoticeKind::NotBooked, _) => false,
        _ => since_start > SignedDuration::from_hours(24),
    })
}

fn has_table(ctx: &mut WriteContext, id: EnquiryId) -> Result<bool> {
    let wait =
        enquiries::get(ctx.tx, id)?.map(|enquiry| whole_wait(ctx.tx, enquiry)).transpose()?;
    Ok(wait.unwrap_or_default().iter().any(|part| part.number.is_some()))
}
