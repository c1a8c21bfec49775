//! How much of one venue's book one caller may take, so that nobody can empty a dining room.

use maitre_engine::{CallerId, Day, Enquiry, Venue};
use maitre_store::EnquiryFilter;

use super::open_enquiries;
use crate::{
    Code, Error, Result,
    limits::{
        BOOKINGS_IN_ALL, BOOKINGS_ON_ONE_DAY, HOLDS_WITH_BOOK_KEY, HOLDS_WITH_NO_KEY,
        OPEN_ENQUIRIES_ON_A_DAY, OPEN_ENQUIRIES_WITH_NO_KEY,
    },
    runtime::WriteContext,
};

pub(crate) fn check_holds(ctx: &mut WriteContext, venue: &Venue) -> Result<()> {
    if ctx.caller.hosts(venue.rid) {
        return Ok(());
    }
    let most = if ctx.caller.is_vouched_for() { HOLDS_WITH_BOOK_KEY } else { HOLDS_WITH_NO_KEY };
    let mut holds = ctx.tx.live_holds(venue.rid, ctx.now)?;
    holds.retain(|hold| hold.made_by == *ctx.caller.id());
    match holds.iter().map(|hold| hold.expires_at).min().filter(|_| holds.len() >= most) {
        Some(first_expiry) => {
            let message = format!("You already have {most} holds at this venue.");
            Err(Error::new(Code::RateLimited, message)
                .hint("Book or cancel one of your holds, or wait for one to expire.")
                .retry_after((first_expiry - ctx.now).as_secs() as u32 + 1))
        }
        None => Ok(()),
    }
}

/// A booking counts against whoever made it, whoever now books or moves it.
pub(crate) fn check_bookings(
    ctx: &mut WriteContext,
    venue: &Venue,
    day: Day,
    maker: &CallerId,
    is_move: bool,
) -> Result<()> {
    if ctx.caller.is_vouched_for() {
        return Ok(());
    }
    let days = ctx.tx.days_booked_from(venue.rid, maker, venue.today(ctx.now))?;
    let on_that_day = days.iter().filter(|&&booked| booked == day).count();
    if on_that_day < BOOKINGS_ON_ONE_DAY && (is_move || days.len() < BOOKINGS_IN_ALL) {
        return Ok(());
    }
    let message = format!(
        "With no key, one address or diner may have {BOOKINGS_ON_ONE_DAY} bookings on a day at a venue, \
         and {BOOKINGS_IN_ALL} in all."
    );
    let mut error = Error::new(Code::RateLimited, message).retry_after(24 * 60 * 60);
    error.retryable = false;
    Err(error.hint("Cancel one of them, use a key, or contact the venue."))
}

pub(crate) fn check_enquiries(ctx: &mut WriteContext, venue: &Venue, new: &Enquiry) -> Result<()> {
    let (now, that_day) = (ctx.now, open_enquiries(ctx.tx, venue.rid, new.day)?);
    let is_open = |enquiry: &&Enquiry| enquiry.state_at(venue.zone(), now).is_open();
    let is_twin = |old: &Enquiry| {
        (&old.made_by, old.kind, old.at, &old.contact)
            == (&new.made_by, new.kind, new.at, &new.contact)
    };
    if that_day.iter().filter(is_open).any(is_twin) {
        let error = Error::new(
            Code::DuplicateBooking,
            "You have already asked for that time for this guest.",
        );
        return Err(error.hint("Wait for the answer. Do not ask again."));
    }
    let filter =
        EnquiryFilter { only_open: true, made_by: Some(&new.made_by), ..Default::default() };
    let own = ctx
        .tx
        .enquiries(venue.rid, &filter, OPEN_ENQUIRIES_ON_A_DAY)?
        .iter()
        .filter(is_open)
        .count();
    let message = if that_day.len() >= OPEN_ENQUIRIES_ON_A_DAY {
        "That day has as many waiting parties as it can take.".into()
    } else if own >= OPEN_ENQUIRIES_WITH_NO_KEY && !ctx.caller.is_vouched_for() {
        format!("You already have {OPEN_ENQUIRIES_WITH_NO_KEY} open enquiries at this venue.")
    } else {
        return Ok(());
    };
    Err(Error::new(Code::RateLimited, message)
        .hint("Withdraw one, or try another day.")
        .retry_after(60 * 60))
}
