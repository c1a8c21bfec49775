//! The panel beside the book. It shows one booking or enquiry, a form, or the stranded bookings.

use std::sync::Arc;

use askama::{Template, filters::HtmlSafe};
use maitre_booking::{
    EnquiryView, GetGuest, GuestView, ListMessages, ListStrandedReservations, MessageView,
    ReservationView, Sender, can_write_to,
};
use maitre_engine::{Alert, ConfirmationNumber, Contact, EnquiryKind, State, Venue};
use maitre_payments::{ChargeView, ListCharges};
use maitre_runtime::{Code, Cursor, Fields, Maitre, Result};

use super::{
    charges::describe_charge,
    day::ServiceDay,
    edit::form_values,
    find::own_booking,
    payments::deadlines,
    refusals::offers_override,
    sections::{self, plan_values, row_count, section_values},
    shifts::Shift,
    suggestions::filling,
};
use crate::pages::{
    Form, Page,
    fields::read_field,
    form::as_typed,
    guest::{
        language_choices,
        party_form::{ANSWER, UPGRADE},
    },
    host::{
        labels::{DisplayName, in_words, with_commas},
        party::Party,
    },
    idempotency_key,
    wording::capitalised,
};

const USUAL_BLOCK_MINUTES: &str = "360";

/// The fields of the query that list a closure's parties, each with the key of its heading.
const CLOSURE_LISTS: [(&str, &str); 4] = [
    ("unseated", "service-closure-unseated"),
    ("seated", "service-closure-seated"),
    ("untold", "service-closure-untold"),
    ("moved", "service-closure-moved"),
];

#[derive(Template)]
#[template(path = "host/service/panel.html")]
pub(super) struct Panel<'a> {
    day: &'a ServiceDay<'a>,
    content: Content<'a>,
    form: Form,
    venue: Arc<Venue>,
    maitre: Maitre,
}

enum Content<'a> {
    Booking(Box<Booking>),
    Enquiry(&'a EnquiryView),
    Stranded(Vec<ReservationView>),
    /// The parties that a closure affected, under each heading that has any.
    ClosedArea(Vec<(&'static str, Vec<&'a Party<'a>>)>),
    Plan(Shift<'a>),
    New(NewEntry),
}

/// A booking of any day. Its messages and charges are newest first.
struct Booking {
    view: ReservationView,
    guest: Option<GuestView>,
    messages: Vec<MessageView>,
    charges: Vec<ChargeView>,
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
    /// By its value in the query's `new`.
    fn named(name: &str) -> Option<NewEntry> {
        Some(match name {
            "booking" => NewEntry::Booking,
            "walk-in" => NewEntry::WalkIn,
            "wait" => NewEntry::Wait,
            "block" => NewEntry::Block,
            "closure" => NewEntry::Closure,
            _ => return None,
        })
    }
}

impl HtmlSafe for Panel<'_> {}

impl<'a> Panel<'a> {
    /// None if the address asks for no panel. `typed` is one of its forms that was refused, or is blank.
    pub(super) async fn open(
        page: &mut Page<'_>,
        day: &'a ServiceDay<'a>,
        typed: Form,
    ) -> Result<Option<Self>> {
        let Some(content) = Content::read(page, day).await? else { return Ok(None) };
        let (venue, here) = (page.venue(day.stand.venue.rid).await?, &day.here);
        let form = match &content {
            Content::Booking(booking) => typed.over(&form_values(&booking.view, &venue)),
            Content::Plan(shift) => typed.over(&plan_values(shift.plan, day.stand)),
            Content::Enquiry(enquiry) => {
                typed.or("area", enquiry.area.as_deref().unwrap_or_default())
            }
            Content::New(new) => {
                let minutes = if *new == NewEntry::Block { USUAL_BLOCK_MINUTES } else { "" };
                let form = typed
                    .or("date", day.service.date)
                    .or("party_size", 2)
                    .or("duration_minutes", minutes);
                form.or("area", here.panel("area")).or("tables", here.panel("tables"))
            }
            Content::Stranded(_) | Content::ClosedArea(_) => typed,
        };
        // A spent key would refuse the next party too.
        let is_spent = form.problem.as_ref().is_some_and(|it| it.code == Code::IdempotencyConflict);
        let form = match is_spent {
            true => form.with("idempotency_key", idempotency_key()),
            false => form.or("idempotency_key", idempotency_key()),
        };
        Ok(Some(Panel { day, content, form, venue, maitre: page.maitre() }))
    }

    /// What is typed in a panel is kept for as long as this stays the same.
    fn id(&self) -> String {
        match &self.content {
            Content::Booking(booking) => format!("party-{}", booking.view.confirmation_number),
            Content::Enquiry(enquiry) => format!("enquiry-{}", enquiry.enquiry_id),
            Content::Plan(shift) => {
                format!("plan-{}-{}", self.day.service.date, shift.plan.first_seating.minutes())
            }
            _ if self.is_for_tapped_table() => {
                format!("{}-{}", self.day.here.panel("new"), self.day.here.panel("tables"))
            }
            _ => self.day.here.panel("new").into(),
        }
    }

    /// The name that its draft is kept under. A party's edits go with its panel, so that none is saved unawares.
    fn draft_name(&self) -> Option<String> {
        match &self.content {
            Content::New(_) => Some(self.day.here.panel("new").into()),
            Content::Plan(_) | Content::Stranded(_) => Some(self.id()),
            Content::Booking(_) | Content::Enquiry(_) | Content::ClosedArea(_) => None,
        }
    }

    fn is_for_tapped_table(&self) -> bool {
        !self.day.here.panel("tables").is_empty()
    }

    fn party<'b>(&'b self, booking: &'b Booking) -> Result<Party<'b>> {
        let mut party = self.day.as_party(&booking.view)?;
        party.guest = booking.guest.as_ref();
        Ok(party)
    }

    /// The venue's areas as choices. With `or_any`, the first choice is no area.
    fn areas(&self, or_any: bool) -> Vec<(String, String)> {
        let areas = self.day.stand.settings.areas().into_iter();
        let any = or_any.then(|| (String::new(), self.day.say("service-any").into()));
        any.into_iter().chain(areas.map(|area| (area.to_string(), capitalised(area)))).collect()
    }

    fn languages(&self) -> Vec<(String, String)> {
        [vec![(String::new(), self.day.say("service-our-language").into())], language_choices()]
            .concat()
    }

    fn deadlines(&self, or_none: bool) -> Vec<(String, String)> {
        deadlines(self.day.stand.locale, or_none)
    }

    fn asks_for_cards(&self) -> bool {
        self.day.stand.takes_cards && self.day.stand.settings.asks_for_cards
    }

    fn can_write_to(&self, contact: &Contact) -> bool {
        can_write_to(&self.maitre, contact)
    }

    /// Fills the form with the sections that the shift last had.
    fn last_sections(&self, shift: &Shift) -> String {
        let values =
            section_values(&shift.plan.last_sections, row_count(shift.plan), self.day.stand);
        let typed: Vec<_> = values.iter().map(|(name, value)| (name, as_typed(value))).collect();
        filling(typed.iter().map(|(name, value)| (name.as_str(), value.as_str())))
    }
}

impl<'a> Content<'a> {
    async fn read(page: &mut Page<'_>, day: &'a ServiceDay<'a>) -> Result<Option<Self>> {
        let here = &day.here;
        if let Ok(number) = read_field("party", here.panel("party")) {
            return Ok(Booking::read(page, day, number)
                .await?
                .map(|it| Content::Booking(Box::new(it))));
        }
        let is_named = |one: &&EnquiryView| one.enquiry_id.to_string() == here.panel("enquiry");
        Ok(match here.panel("new") {
            "" => day.service.enquiries.iter().find(is_named).map(Content::Enquiry),
            "plan" => day.current_shift().map(Content::Plan),
            "stranded" => {
                let list =
                    page.run(ListStrandedReservations { venue: day.stand.venue_ref() }).await?;
                Some(Content::Stranded(list.reservations))
            }
            "closed" => {
                let list = |(field, title)| {
                    (title, here.panel(field).split(',').filter_map(|it| day.party(it)).collect())
                };
                let mut lists: Vec<(_, Vec<_>)> = CLOSURE_LISTS.map(list).into();
                lists.retain(|(_, parties)| !parties.is_empty());
                Some(Content::ClosedArea(lists))
            }
            name => NewEntry::named(name).map(Content::New),
        })
    }
}

impl Booking {
    async fn read(
        page: &mut Page<'_>,
        day: &ServiceDay<'_>,
        number: ConfirmationNumber,
    ) -> Result<Option<Booking>> {
        let Some(view) = own_booking(page, day, number).await? else { return Ok(None) };
        let (confirmation_number, mut guest, mut charges) = (Some(number), None, Vec::new());
        if let Some(gpid) = view.gpid {
            guest = Some(page.run(GetGuest { gpid }).await?);
        }
        if view.card.is_some() {
            let (venue, cursor, fields) =
                (day.stand.venue_ref(), Cursor::default(), Fields::default());
            let list = ListCharges {
                venue,
                confirmation_number,
                state: None,
                limit: None,
                cursor,
                fields,
            };
            charges = page.run(list).await?.charges.items;
        }
        let messages = page
            .run(ListMessages { confirmation_number, ..ListMessages::default() })
            .await?
            .messages
            .items;
        Ok(Some(Booking { view, guest, messages, charges }))
    }
}

/// The form that cancels stranded bookings names them, so it cancels none that the host has not seen.
fn numbers(bookings: &[ReservationView]) -> String {
    bookings.iter().map(|one| one.confirmation_number.to_string()).collect::<Vec<_>>().join(",")
}
