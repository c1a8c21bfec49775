//! Asking a guest to pay by a deadline, and reminding them.

use jiff::SignedDuration;
use maitre_booking::warnings_about_booking;
use maitre_engine::{Reservation, Terms, Venue};
use maitre_runtime::{Result, Subject, WriteContext};
use maitre_text::Locale;

use super::{
    notice::{Notice, NoticeKind},
    tell_guest,
};

/// The reminder comes half-way to the deadline, but with no more than this to go.
const LONGEST_NOTICE: SignedDuration = SignedDuration::from_hours(24);
const SHORTEST_NOTICE: SignedDuration = SignedDuration::from_mins(20);

pub(super) fn ask_for_payment(
    ctx: &mut WriteContext,
    checkout: i64,
    (venue, r): (&Venue, &Reservation),
    terms: &Terms,
) -> Result<()> {
    let Some(request) = r.pending_payment() else { return Ok(()) };
    let locale = Locale::of(&venue.file, r.extras.language);
    let notice = |kind| Notice {
        subject: Subject::Payment(checkout),
        fee: Some(request.amount).filter(|sum| sum.amount_minor > 0),
        until: Some(request.due_at),
        warnings: warnings_about_booking(locale, venue, r),
        ..Notice::of_reservation(kind, r).with_order(locale, venue, &r.extras, terms)
    };
    // An undo ends the checkout, and this is then stale.
    let due = ctx.actor.takes_effect_at(ctx.now);
    tell_guest(ctx, &r.contact, &notice(NoticeKind::PaymentRequested), due)?;
    let time_left = ((request.due_at - ctx.now) / 2).min(LONGEST_NOTICE);
    if time_left < SHORTEST_NOTICE {
        return Ok(());
    }
    tell_guest(ctx, &r.contact, &notice(NoticeKind::PaymentReminder), request.due_at - time_left)
}
