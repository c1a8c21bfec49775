//! Finds parties by name, phone, email, confirmation number or table: on this day, and then on others.

use askama::{Template, filters::HtmlSafe};
use maitre_booking::{EnquiryView, ReservationView};
use maitre_engine::{Alert, Bounded, ConfirmationNumber, Contact, Day, State};
use maitre_places::fold;
use maitre_reservations::ListVenueReservations;
use maitre_runtime::{Code, Result};

use super::{day::ServiceDay, edit::read_booking};
use crate::pages::{
    Page,
    fields::read_field,
    host::{labels::DisplayName, party::Party},
};

const PAST_DAYS: i64 = 90;
/// Of the days to come, and again of the past.
const MOST_ON_OTHER_DAYS: usize = 15;

#[derive(Template)]
#[template(path = "host/service/found.html")]
pub(super) struct Found<'a> {
    day: &'a ServiceDay<'a>,
    parties: Vec<&'a Party<'a>>,
    waiting: Vec<&'a EnquiryView>,
    /// Those to come, and then the past ones, nearest first.
    other_days: Vec<ReservationView>,
}

impl HtmlSafe for Found<'_> {}

impl<'a> Found<'a> {
    /// None if nothing is sought.
    pub(super) async fn search(
        page: &mut Page<'_>,
        day: &'a ServiceDay<'a>,
    ) -> Result<Option<Self>> {
        let (sought, today) = (day.here.find.as_str(), day.service.today);
        if sought.is_empty() {
            return Ok(None);
        }
        let is_sought = |party: &&Party| {
            party.tables.iter().any(|id| id.matches(sought))
                || party.confirmation_number.to_string() == sought
                || matches(&party.contact, sought)
        };
        let mut other_days = bookings(page, day, (today, None)).await?;
        let past = bookings(page, day, (today.plus(-PAST_DAYS), Some(today.plus(-1)))).await?;
        other_days.truncate(MOST_ON_OTHER_DAYS);
        other_days.extend(past.into_iter().rev().take(MOST_ON_OTHER_DAYS));
        other_days.extend(by_number(page, day).await?);
        Ok(Some(Found {
            day,
            parties: day.parties.iter().filter(is_sought).collect(),
            waiting: day
                .service
                .enquiries
                .iter()
                .filter(|party| matches(&party.contact, sought))
                .collect(),
            other_days,
        }))
    }
}

/// Each word that is sought begins a word of the contact, as in the store's searches. Digits may come
/// anywhere, and a phone's leading zero does not count.
fn matches(contact: &Contact, sought: &str) -> bool {
    let addresses =
        [contact.email.as_deref(), contact.phone.as_deref()].map(Option::unwrap_or_default);
    let (own, sought) =
        (fold(&format!("{} {}", contact.full_name(), addresses.join(" "))), fold(sought));
    let is_found = |word: &str| match word.bytes().all(|byte| byte.is_ascii_digit()) {
        true => own.contains(
            Some(word.trim_start_matches('0')).filter(|it| !it.is_empty()).unwrap_or("0"),
        ),
        false => own.split(' ').any(|own| own.starts_with(word)),
    };
    !sought.is_empty() && sought.split(' ').all(is_found)
}

async fn bookings(
    page: &mut Page<'_>,
    day: &ServiceDay<'_>,
    (from, to_date): (Day, Option<Day>),
) -> Result<Vec<ReservationView>> {
    // One letter would find half of the book.
    if day.here.find.chars().count() < 2 {
        return Ok(Vec::new());
    }
    let list = ListVenueReservations {
        query: read_field("query", &*day.here.find)?,
        from_date: Some(from),
        to_date,
        limit: Some(Bounded::of::<200>()),
        ..ListVenueReservations::new(day.stand.venue_ref())
    };
    let mut found = page.run(list).await?.reservations.items;
    found.retain(|booking| day.party(booking.confirmation_number).is_none());
    Ok(found)
}

/// The venue's booking on another day whose confirmation number is sought.
async fn by_number(page: &mut Page<'_>, day: &ServiceDay<'_>) -> Result<Option<ReservationView>> {
    let Ok(number) = read_field("party", &*day.here.find) else { return Ok(None) };
    Ok(own_booking(page, day, number).await?.filter(|_| day.party(number).is_none()))
}

/// None if the venue has no such booking.
pub(super) async fn own_booking(
    page: &mut Page<'_>,
    day: &ServiceDay<'_>,
    number: ConfirmationNumber,
) -> Result<Option<ReservationView>> {
    match read_booking(page, number).await {
        Err(error) if matches!(error.code, Code::NotFound | Code::Forbidden) => Ok(None),
        outcome => Ok(Some(outcome?).filter(|booking| booking.rid == day.stand.venue.rid)),
    }
}
