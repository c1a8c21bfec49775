//! One person's bookings at two venues at the same time.

use std::sync::Arc;

use maitre_engine::{Reservation, Rid, Venue};
use maitre_runtime::Result;
use maitre_store::{DinerFilter, Tx, tables::reservations};
use maitre_text::Locale;

/// More than one diner could have within three days.
const MOST_NEARBY: usize = 50;

/// Of the bookings that `whose` finds, those in the same name as `r` at other venues, whose turns
/// overlap its own. Only that person may be told of them.
pub fn overlapping(
    tx: &mut Tx,
    whose: DinerFilter,
    (r, venue): (&Reservation, &Venue),
    mut venue_of: impl FnMut(&mut Tx, Rid) -> Result<Arc<Venue>>,
) -> Result<Vec<(Reservation, Arc<Venue>)>> {
    let (day, own, mut found) = (r.sitting.day, r.sitting.minutes_in(venue.zone()), Vec::new());
    if !r.state.is_expected() {
        return Ok(found);
    }
    let nearby = DinerFilter { expected: Some((day.plus(-1), day.plus(1))), ..whose };
    for other in reservations::of_diner(tx, &nearby, MOST_NEARBY)? {
        if other.rid != r.rid && other.contact.is_same_person(&r.contact) {
            let venue = venue_of(tx, other.rid)?;
            let theirs = other.sitting.minutes_in(venue.zone());
            found.extend(
                (theirs.start < own.end && own.start < theirs.end).then_some((other, venue)),
            );
        }
    }
    Ok(found)
}

pub fn overlap_warning(other: &Reservation, venue: &Venue) -> String {
    let (number, when) = (other.number, Locale::PLAIN.date_time(&other.sitting.at));
    format!(
        "This overlaps booking {number} at {}, on {when}. Cancel the one that will not be used.",
        venue.file.name
    )
}
