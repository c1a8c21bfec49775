//! The panel beside the book. It shows one booking or enquiry, a form, or the stranded bookings.

use askama::{Template, filters::HtmlSafe};
use maitre_booking::{
    EnquiryView, ListMessages, ListStrandedReservations, MessageView, ReservationView, Sender,
    can_write_to,
};
use maitre_engine::{Alert, EnquiryKind, State};
use maitre_payments::{ChargeView, ListCharges};
use maitre_runtime::{Cursor, Fields, Maitre, Result, VenueRef};

use super::{
    charges::describe_charge,
    day::ServiceDay,
    edit::form_values,
    payments::{deadlines, deadlines_or_none},
};
use crate::pages::{
    Form, Page,
    host::{labels::DisplayName, party::Party},
    idempotency_key,
    wording::capitalised,
};

const USUAL_BLOCK_MINUTES: &str = "360";
/// The fields of the query that list a closure's parties, each with its heading.
const CLOSURE_LISTS: [(&str, &str); 4] = [
    ("unseated", "No table is free for these"),
    ("seated", "Still seated there"),
    ("untold", "These chose it, and could not be written to"),
    ("moved", "Re-seated"),
];

#[derive(Template)]
#[template(path = "host/service/panel.html")]
pub(super) struct Panel<'a> {
    day: &'a ServiceDay<'a>,
    content: Content<'a>,
    form: Form,
    maitre: Maitre,
}

enum Content<'a> {
    /// Its messages and charges are newest first.
    Party {
        party: &'a Party<'a>,
        messages: Vec<MessageView>,
        charges: Vec<ChargeView>,
    },
    Enquiry(&'a EnquiryView),
    Stranded(Vec<ReservationView>),
    /// The parties that a closure affected, under each heading that has any.
    ClosedArea(Vec<(&'static str, Vec<&'a Party<'a>>)>),
    New(NewEntry),
}

/// What a form in the panel adds to the book.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NewEntry {
    Booking,
    WalkIn,
    Wait,
    Block,
    Closure,
}

impl NewEntry {
    const ALL: [NewEntry; 5] =
        [NewEntry::Booking, NewEntry::WalkIn, NewEntry::Wait, NewEntry::Block, NewEntry::Closure];

    /// Its value in the query's `new`.
    fn name(self) -> &'static str {
        match self {
            NewEntry::Booking => "booking",
            NewEntry::WalkIn => "walk-in",
            NewEntry::Wait => "wait",
            NewEntry::Block => "block",
            NewEntry::Closure => "closure",
        }
    }
}

impl HtmlSafe for Panel<'_> {}

impl<'a> Panel<'a> {
    /// None if the query asks for no panel.
    pub(super) async fn open(page: &mut Page<'_>, day: &'a ServiceDay<'a>) -> Result<Option<Self>> {
        let (form, content) = if let Some(party) = day.party(page.query.get("party")) {
            let stored = form_values(page, party.confirmation_number).await?;
            (page.form.over(&stored), Content::of_party(page, party).await?)
        } else {
            let Some(content) = Content::of_other(page, day).await? else { return Ok(None) };
            let is_block = matches!(content, Content::New(NewEntry::Block));
            let minutes = if is_block { USUAL_BLOCK_MINUTES } else { "" };
            let form = page.form.clone().or("date", day.service.date).or("party_size", 2);
            let form = form.or("area", content.area(page).unwrap_or_default());
            (form.or("tables", page.query.get("tables")).or("duration_minutes", minutes), content)
        };
        let form = form.or("idempotency_key", idempotency_key());
        Ok(Some(Panel { day, content, form, maitre: page.maitre() }))
    }

    /// The venue's areas as choices. With `or_any`, the first choice is no area.
    fn areas(&self, or_any: bool) -> Vec<(String, String)> {
        let areas = self.day.stand.settings.areas().into_iter();
        let any = or_any.then(|| (String::new(), "Any".into()));
        any.into_iter().chain(areas.map(|area| (area.to_string(), capitalised(area)))).collect()
    }

    fn asks_for_cards(&self) -> bool {
        self.day.stand.takes_cards && self.day.stand.settings.asks_for_cards
    }

    fn offers_override(&self) -> bool {
        self.form.problem.as_ref().is_some_and(|error| error.code.may_yield_to_override())
    }

    fn can_write_to(&self, booking: &ReservationView) -> bool {
        can_write_to(&self.maitre, &booking.contact)
    }
}

impl<'a> Content<'a> {
    /// What the query asks for, when that is not a party.
    async fn of_other(page: &mut Page<'_>, day: &'a ServiceDay<'a>) -> Result<Option<Self>> {
        let is_named = |one: &&EnquiryView| one.enquiry_id.to_string() == page.query.get("enquiry");
        if let Some(enquiry) = day.service.enquiries.iter().find(is_named) {
            Ok(Some(Content::Enquiry(enquiry)))
        } else if page.query.get("new") == "stranded" {
            let list = page.run(ListStrandedReservations { venue: day.stand.venue_ref() }).await?;
            Ok(Some(Content::Stranded(list.reservations)))
        } else if page.query.get("new") == "closed" {
            let list = |(field, title)| {
                (title, page.query.get(field).split(',').filter_map(|it| day.party(it)).collect())
            };
            let mut lists: Vec<(_, Vec<_>)> = CLOSURE_LISTS.map(list).into();
            lists.retain(|(_, parties)| !parties.is_empty());
            Ok(Some(Content::ClosedArea(lists)))
        } else {
            let new = NewEntry::ALL.into_iter().find(|new| new.name() == page.query.get("new"));
            Ok(new.map(Content::New))
        }
    }

    /// The area that its form starts with.
    fn area(&self, page: &Page) -> Option<String> {
        match self {
            Content::Enquiry(enquiry) => enquiry.area.as_ref().map(ToString::to_string),
            _ => Some(page.query.get("area").into()),
        }
    }

    async fn of_party(page: &mut Page<'_>, party: &'a Party<'a>) -> Result<Self> {
        let confirmation_number = Some(party.confirmation_number);
        let mut charges = Vec::new();
        if party.card.is_some() {
            let list = ListCharges {
                venue: VenueRef::Rid(party.rid),
                confirmation_number,
                state: None,
                limit: None,
                cursor: Cursor::default(),
                fields: Fields::default(),
            };
            charges = page.run(list).await?.charges.items;
        }
        let list = ListMessages { confirmation_number, ..ListMessages::default() };
        Ok(Content::Party { party, messages: page.run(list).await?.messages.items, charges })
    }
}

/// The form that cancels stranded bookings names them, so it cancels none that the host has not seen.
fn numbers(bookings: &[ReservationView]) -> String {
    bookings.iter().map(|one| one.confirmation_number.to_string()).collect::<Vec<_>>().join(",")
}
