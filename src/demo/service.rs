//! What the staff of a demo restaurant have done today: sections, a note, marks and a list at the door.

use anyhow::Result;
use maitre_app::GetService;
use maitre_booking::{MarkParty, PlanShift, QuoteWait};
use maitre_engine::{
    Bounded, Flag, Line, List, Name, OrBlank, PartySize, Section, Table, Text, Venue,
};
use maitre_runtime::{Maitre, VenueRef};

const SERVERS: [&str; 4] = ["Ana", "Marco", "Yuki", "Tom"];
const TABLES_OF_A_SERVER: usize = 8;
const NOTE: &str = "No oysters today. A birthday cake is in the walk-in fridge.";
/// With fewer parties than this at their tables, nobody would wait.
const BUSY: usize = 5;
const AT_THE_DOOR: [(&str, PartySize, u16); 2] =
    [("Thorn", PartySize::of::<4>(), 25), ("Vetch", PartySize::of::<2>(), 15)];

/// Gives the number of parties that are seated now. A day whose shifts have plans is left as it is.
pub(super) async fn staff_today(maitre: &Maitre, venue: &Venue) -> Result<usize> {
    let own = || VenueRef::Rid(venue.rid);
    let service = maitre.run(maitre.operator(), GetService { venue: own(), date: None }).await?;
    let (now, seated) =
        (service.local_time, service.parties().filter(|party| party.is_seated()).count());
    if service.shift_plans.iter().any(|plan| !plan.sections.is_empty()) {
        return Ok(seated);
    }
    for (n, shift) in service.shifts.iter().enumerate() {
        let section = |(tables, server): (&[Table], &str)| Section {
            server: Name::stored(server),
            tables: List(tables.iter().map(|table| table.id.clone()).collect()),
        };
        let plan = PlanShift {
            venue: own(),
            date: None,
            shift: OrBlank(Some(Line::stored(shift.first_seating.to_string()))),
            note: (n + 1 == service.shifts.len()).then(|| Text::stored(NOTE)),
            sections: Some(List(
                venue.tables.chunks(TABLES_OF_A_SERVER).zip(SERVERS).map(section).collect(),
            )),
        };
        maitre.run(maitre.operator(), plan).await?;
    }
    for party in service.reservations.iter().step_by(2) {
        let minutes_left = i64::from(party.duration_minutes) - party.minutes_late(now);
        let arrived = (party.is_expected() && (-15..20).contains(&party.minutes_late(now)))
            .then_some(Flag(true));
        let bill_paid = (party.is_seated() && minutes_left < 25).then_some(Flag(true));
        if arrived.or(bill_paid).is_some() {
            let mark =
                MarkParty { confirmation_number: party.confirmation_number, arrived, bill_paid };
            maitre.run(maitre.operator(), mark).await?;
        }
    }
    for (name, party_size, minutes) in AT_THE_DOOR.into_iter().filter(|_| seated >= BUSY) {
        let wait = QuoteWait {
            venue: own(),
            party_size,
            last_name: Name::stored(name),
            phone: OrBlank(None),
            area: OrBlank(None),
            allergies: List::default(),
            needs: None,
            minutes: Bounded::new(minutes),
        };
        maitre.run(maitre.operator(), wait).await?;
    }
    Ok(seated)
}
