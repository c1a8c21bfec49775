//! What guests' records and bookings say of allergies, diets and needs, for many guests at once.

use jiff::Timestamp;
use maitre_engine::{Extras, Gpid, Labels, LocalTime};

use crate::{Result, Tx, select::Select};

const ALL: usize = i32::MAX as usize;

/// Leaves out the many bookings that say nothing, by the index that has this condition.
const SAYS_SOMETHING: &str =
    r#"extras NOT LIKE '{"special_request":null,"allergies":[],"dietary":[],"needs":[]%'"#;

/// The allergies on the records of these guests. Guests with none are left out.
pub fn allergies_on_record(tx: &mut Tx, guests: &[Gpid]) -> Result<Vec<(Gpid, Labels)>> {
    let mut select = Select::from("guests", "gpid, allergies");
    select.and_among("gpid IN (?) AND allergies <> '[]'", Some(guests));
    select.first(tx, "gpid", ALL, |row| Ok((row.take()?, row.json()?)))
}

/// What these guests' bookings say of a request, an allergy, a diet or a need. What several say alike
/// is given once, with when the first of them was made and the earliest time that one is for. What
/// was said last comes first.
pub fn said_on_bookings(
    tx: &mut Tx,
    guests: &[Gpid],
) -> Result<Vec<(Gpid, Timestamp, LocalTime, Extras)>> {
    let mut select = Select::from("reservations", "gpid, MIN(created_at), MIN(date_time), extras");
    select.and_among("gpid IN (?)", Some(guests));
    select.and(SAYS_SOMETHING, []);
    select.group_by("gpid, extras");
    select.first(tx, "MAX(date_time) DESC, MAX(number) DESC", ALL, |row| {
        Ok((row.take()?, row.take()?, row.take()?, row.json()?))
    })
}
