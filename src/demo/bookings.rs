//! Fills the demo's books: past days, today as far as it has got, and the days to come.

use std::{collections::HashMap, ops::Range};

use anyhow::Result;
use fastrand::Rng;
use maitre_engine::{
    Bounded, Day, Flag, Line, List, Minute, PartySize, Seating, State, Table, Text, Venue,
    minute_of,
};
use maitre_reservations::ListVenueReservations;
use maitre_runtime::{Maitre, VenueRef};
use maitre_transfer::{GuestRecord, ReservationRecord, seed_records};

use super::guests::Guest;

const DAYS_AHEAD: i64 = 14;
const EXTERNAL_REFERENCE: &str = "demo";
const COVERS_AT_A_SEATING: u16 = 16;

const PARTY_SIZES: [u8; 12] = [1, 2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 6];
const REQUESTS: [&str; 3] = ["A birthday", "Somewhere quiet, please", "We need to leave by nine"];
const ALLERGIES: [&str; 3] = ["peanuts", "shellfish", "gluten"];
const DIETS: [&str; 2] = ["vegetarian", "vegan"];
const TAGS: [&str; 3] = ["VIP", "neighbour", "wine"];
const SOURCES: [&str; 10] = [
    "Booking page",
    "Booking page",
    "Booking page",
    "Booking page: instagram",
    "Host stand",
    "Host stand",
    "Agent over MCP",
    "Agent over MCP",
    "Agent over the API",
    "Waitlist",
];

/// Fills each day that has no bookings yet, the nearest ones most heavily.
pub(super) async fn fill(maitre: &Maitre, venue: &Venue, past_days: i64) -> Result<()> {
    let (today, now) = (venue.today(maitre.now()), minute_of(maitre.now()));
    for ahead in -past_days..DAYS_AHEAD {
        let day = today.plus(ahead);
        if !has_booking(maitre, venue, day).await? {
            seed_records(maitre, &maitre.operator(), Vec::new(), bookings(venue, day, ahead, now))
                .await?;
        }
    }
    let tagged = TAGS.iter().cycle().take(12).enumerate().map(|(n, tag)| {
        let Guest { first_name, last_name, email, phone } = Guest::numbered(n);
        GuestRecord {
            venue: Some(venue.file.key.clone()),
            first_name: Some(first_name),
            last_name: Some(last_name),
            email: Some(email),
            phone,
            tags: List(vec![Line::stored(*tag)]),
            ..GuestRecord::default()
        }
    });
    Ok(seed_records(maitre, &maitre.operator(), tagged.collect(), Vec::new()).await?)
}

/// Whether the day has any booking. The demo's would have to be planned around one that somebody made.
async fn has_booking(maitre: &Maitre, venue: &Venue, day: Day) -> Result<bool> {
    let list = ListVenueReservations {
        date: Some(day),
        limit: Bounded::new(1),
        ..ListVenueReservations::new(VenueRef::Rid(venue.rid))
    };
    Ok(!maitre.run(maitre.operator(), list).await?.reservations.items.is_empty())
}

fn bookings(venue: &Venue, day: Day, ahead: i64, now: Minute) -> Vec<ReservationRecord> {
    let mut random = Rng::with_seed((venue.rid.0 * 1000 + ahead) as u64);
    let seatings = venue.seatings(day);
    let is_weekend = ["fri", "sat"].contains(&day.weekday().to_string().as_str());
    let per_table = if is_weekend { 3.0 } else { 2.2 } / (1.0 + ahead.max(0) as f64 / 2.0);
    let count = if seatings.is_empty() { 0.0 } else { venue.tables.len() as f64 * per_table };
    let (mut taken, mut covers) =
        (HashMap::<_, Vec<Range<Minute>>>::new(), vec![0; seatings.len()]);
    let booking = |_| {
        // The later of two draws: evenings fill before lunches do.
        let nth = random.usize(..seatings.len()).max(random.usize(..seatings.len() * 3 / 4));
        let (seating, size) =
            (&seatings[nth], random.choice(PARTY_SIZES).and_then(PartySize::new)?);
        let turn =
            seating.minute..seating.minute + i64::from(venue.turn_near(day, seating.at, size));
        let is_free = |table: &&Table| {
            let mut others = taken.get(&table.id).into_iter().flatten();
            (table.min..=table.max).contains(&size)
                && (table.online || turn.start < now)
                && others.all(|other| other.end <= turn.start || turn.end <= other.start)
        };
        let table = venue
            .tables
            .iter()
            .find(is_free)
            .filter(|_| covers[nth] + size.get() <= COVERS_AT_A_SEATING)?;
        covers[nth] += size.get();
        let state = state_at(now, &turn, table, &mut random);
        taken.entry(&table.id).or_default().push(turn);
        Some(record(venue, (seating, size, table), state, &mut random))
    };
    (0..count as usize).filter_map(booking).collect()
}

/// How far a party has got. Some are a little late, and some never came.
fn state_at(now: Minute, turn: &Range<Minute>, table: &Table, random: &mut Rng) -> State {
    match random.u8(..25) {
        _ if now < turn.start => State::Confirmed,
        0 if table.online => State::NoShow,
        1 | 2 if table.online => State::Cancelled,
        3..12 if table.online && now < turn.start + 20 => State::Confirmed,
        _ if now < turn.end => State::Seated,
        _ => State::Completed,
    }
}

fn record(
    venue: &Venue,
    (seating, party_size, table): (&Seating, PartySize, &Table),
    state: State,
    random: &mut Rng,
) -> ReservationRecord {
    let Guest { first_name, last_name, email, phone } = Guest::random(random);
    let source = if table.online { SOURCES[random.usize(..SOURCES.len())] } else { "Walk-in" };
    let mut sometimes = |labels: &[&str]| {
        List(Vec::from_iter(labels.get(random.usize(..40)).copied().map(Line::stored)))
    };
    let (allergies, dietary) = (sometimes(&ALLERGIES), sometimes(&DIETS));
    ReservationRecord {
        venue: Some(venue.file.key.clone()),
        date_time: seating.at.into(),
        party_size,
        state: Some(state),
        first_name: Some(first_name),
        last_name: Some(last_name),
        email: Some(email),
        phone,
        special_request: REQUESTS.get(random.usize(..24)).copied().map(Text::stored),
        allergies,
        dietary,
        needs: List::default(),
        area: None,
        tables: List(vec![table.id.clone()]),
        pinned: Flag(false),
        duration_minutes: None,
        notes: None,
        external_reference: Some(Line::stored(EXTERNAL_REFERENCE)),
        source: Some(Line::stored(source)),
        messages: List::default(),
    }
}
