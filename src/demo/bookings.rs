//! Fills the demo's books, through the same operations that any caller uses.

use anyhow::Result;
use fastrand::Rng;
use maitre_engine::{Bounded, Day, Email, Flag, Line, List, Name, OrBlank, PartySize, Text, Venue};
use maitre_reservations::{BookReservation, ListVenueReservations};
use maitre_runtime::{Code, Maitre, VenueRef};

const DAYS: i64 = 14;
const EXTERNAL_REFERENCE: &str = "demo";
const FIRST_NAMES: [&str; 16] = [
    "Amara", "Ben", "Chiara", "Dev", "Elif", "Farid", "Greta", "Hana", "Ivo", "Jun", "Kofi",
    "Lena", "Mateo", "Noor", "Oscar", "Priya",
];
const LAST_NAMES: [&str; 16] = [
    "Alder", "Birch", "Cedar", "Cypress", "Elm", "Fir", "Hazel", "Holly", "Juniper", "Larch",
    "Linden", "Maple", "Myrtle", "Rowan", "Spruce", "Willow",
];
const PARTY_SIZES: [u8; 12] = [1, 2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 6];
const REQUESTS: [&str; 3] = ["A birthday", "Somewhere quiet, please", "We need to leave by nine"];
const ALLERGIES: [&str; 3] = ["peanuts", "shellfish", "gluten"];

/// Books the coming days that have no demo bookings yet, the nearest ones most heavily.
pub(super) async fn fill(maitre: Maitre, venue: Venue) -> Result<()> {
    let today = venue.today(maitre.now());
    for (ahead, day) in (0..DAYS).map(|ahead| (ahead, today.plus(ahead))) {
        if has_demo_booking(&maitre, &venue, day).await? {
            continue;
        }
        for booking in bookings(&venue, day, ahead) {
            match maitre.run(maitre.operator(), booking).await {
                Err(error) if matches!(error.code, Code::Unavailable | Code::Internal) => {
                    Err(error)?
                }
                // The time has passed, or the room is full, as on any real night.
                _ => {}
            }
        }
    }
    Ok(())
}

async fn has_demo_booking(maitre: &Maitre, venue: &Venue, day: Day) -> Result<bool> {
    let list = ListVenueReservations {
        venue: VenueRef::Rid(venue.rid),
        date: Some(day),
        from_date: None,
        to_date: None,
        state: List::default(),
        updated_after: None,
        query: OrBlank(None),
        external_reference: OrBlank(Some(Line::stored(EXTERNAL_REFERENCE))),
        gpid: OrBlank(None),
        limit: Bounded::new(1),
        cursor: OrBlank(None),
        fields: List::default(),
    };
    Ok(!maitre.run(maitre.operator(), list).await?.reservations.items.is_empty())
}

fn bookings(venue: &Venue, day: Day, ahead: i64) -> Vec<BookReservation> {
    let mut random = Rng::with_seed((venue.rid.0 * DAYS + ahead) as u64);
    let seatings = venue.seatings(day);
    let is_weekend = ["fri", "sat"].contains(&day.weekday().to_string().as_str());
    let per_table = if is_weekend { 2.2 } else { 1.4 } / (1.0 + ahead as f64 / 3.0);
    let count = if seatings.is_empty() { 0.0 } else { venue.tables.len() as f64 * per_table };
    let booking = |_| {
        // The later of two draws: evenings fill before lunches do.
        let seating =
            random.usize(..seatings.len()).max(random.usize(..seatings.len() * 3 / 4 + 1));
        let (first, last) = (FIRST_NAMES[random.usize(..16)], LAST_NAMES[random.usize(..16)]);
        let email = format!("{first}.{last}@example.com").to_lowercase();
        BookReservation {
            venue: Some(VenueRef::Rid(venue.rid)),
            date_time: Some(seatings[seating.min(seatings.len() - 1)].at.into()),
            party_size: random.choice(PARTY_SIZES).and_then(PartySize::new),
            first_name: OrBlank(Some(Name::stored(first))),
            last_name: OrBlank(Some(Name::stored(last))),
            email: OrBlank(Some(Email::stored(email))),
            special_request: OrBlank(REQUESTS.get(random.usize(..24)).copied().map(Text::stored)),
            allergies: List(Vec::from_iter(
                ALLERGIES.get(random.usize(..36)).copied().map(Line::stored),
            )),
            external_reference: OrBlank(Some(Line::stored(EXTERNAL_REFERENCE))),
            notify: Some(Flag(false)),
            ..BookReservation::default()
        }
    };
    (0..count as usize).map(booking).collect()
}
