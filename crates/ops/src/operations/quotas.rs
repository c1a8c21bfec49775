//! How much of one venue's book one caller may take, so that nobody can empty a dining room.

use maitre_engine::{Day, Reservation, Venue};

use crate::{Code, Error, Result, runtime::Desk};

const HOLDS_WITH_NO_KEY: usize = 3;
const HOLDS_WITH_BOOK_KEY: usize = 50;

/// Upcoming bookings from one address with no key.
const BOOKINGS_ON_ONE_DAY: usize = 4;
const BOOKINGS_IN_ALL: usize = 20;

pub(super) fn check_holds(desk: &mut Desk, venue: &Venue) -> Result<()> {
    if desk.caller.hosts(venue.rid) {
        return Ok(());
    }
    let most = if desk.caller.has_key() { HOLDS_WITH_BOOK_KEY } else { HOLDS_WITH_NO_KEY };
    let mut holds = desk.tx.live_holds(venue.rid, desk.now)?;
    holds.retain(|hold| hold.made_by == *desk.caller.id());
    match holds.iter().map(|hold| hold.expires_at).min().filter(|_| holds.len() >= most) {
        Some(first_expiry) => {
            let message = format!("You already have {most} holds at this venue.");
            Err(Error::new(Code::RateLimited, message)
                .hint("Book or cancel one of your holds, or wait for one to expire.")
                .retry_after((first_expiry - desk.now).as_secs() as u32 + 1))
        }
        None => Ok(()),
    }
}

/// A booking that is `moving` to `day` counts against the address that made it, whoever moves it.
pub(super) fn check_bookings(
    desk: &mut Desk,
    venue: &Venue,
    day: Day,
    moving: Option<&Reservation>,
) -> Result<()> {
    if desk.caller.has_key() {
        return Ok(());
    }
    let maker = moving.map_or(desk.caller.id(), |reservation| &reservation.made_by);
    let days = desk.tx.days_booked_from(venue.rid, maker, venue.today(desk.now))?;
    let on_that_day = days.iter().filter(|&&booked| booked == day).count();
    if on_that_day < BOOKINGS_ON_ONE_DAY && (moving.is_some() || days.len() < BOOKINGS_IN_ALL) {
        return Ok(());
    }
    let message = format!(
        "With no key, one address may have {BOOKINGS_ON_ONE_DAY} bookings on a day at a venue, \
         and {BOOKINGS_IN_ALL} in all."
    );
    let mut error = Error::new(Code::RateLimited, message).retry_after(24 * 60 * 60);
    error.retryable = false;
    Err(error.hint("Cancel one of them, use a key, or contact the venue."))
}
